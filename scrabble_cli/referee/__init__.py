"""This is the one referee that the commands, the table and the API all call. It returns values."""
