"""The database backend that `serve` uses on PostgreSQL."""
