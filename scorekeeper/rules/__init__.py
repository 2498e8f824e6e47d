"""Whist itself. Standard library only."""
