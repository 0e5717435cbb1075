"""What people write: score sheets and tables of results, typed or in a spreadsheet."""
