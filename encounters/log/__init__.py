"""The log: stored events, worded for whoever is reading."""
