"""Lists of complications, from text, spreadsheets and Foundry's roll tables."""
