"""Game files and spreadsheets, read and written."""
