"""All the SQL, for SQLite and PostgreSQL. Start at `database.open_database`."""
