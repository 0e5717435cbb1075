"""Files for other programs: web pages, pictures and spreadsheets."""
