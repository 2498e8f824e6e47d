"""Sheets as HTML, PDF and Word. Start at `printout.Printout`."""
