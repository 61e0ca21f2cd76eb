"""The Game Warden forum combat system, version 1.1."""
