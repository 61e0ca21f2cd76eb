"""Sheets, stat blocks and gear."""
