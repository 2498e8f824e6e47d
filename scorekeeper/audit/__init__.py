"""A written sheet in, faults out. Start at `check.audit`."""
