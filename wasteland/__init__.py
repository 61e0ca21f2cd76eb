"""Wasteland: an encounter tracker for Fallout: Equestria roleplay."""
