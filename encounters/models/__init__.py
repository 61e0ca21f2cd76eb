from .fight import Combatant, Encounter, QueuedAction, Round
from .history import LogEntry, Roll, Step

__all__ = ["Combatant", "Encounter", "LogEntry", "QueuedAction", "Roll", "Round", "Step"]
