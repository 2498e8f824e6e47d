"""Alembic migrations. `storage.upgrade` runs them."""
