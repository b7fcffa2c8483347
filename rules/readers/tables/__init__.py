"""Random tables, as books, wikis and spreadsheets lay them out."""
