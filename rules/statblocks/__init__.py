"""Reading monsters as books, blogs, spreadsheets and Foundry write them."""
