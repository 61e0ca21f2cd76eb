"""The Fallout: Equestria RPG System, Core Rulebook, by Alex Georges."""
