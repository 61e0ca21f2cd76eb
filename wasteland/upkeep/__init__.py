"""Keeping the data safe: migrations, backups and the health check."""
