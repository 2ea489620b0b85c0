"""The store in PostgreSQL, for many nodes."""
