"""Simulated photos of filled sheets, and the training of the net that reads them."""
