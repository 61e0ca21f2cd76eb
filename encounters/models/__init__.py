from .fight import Combatant, Encounter, QueuedAction, Round
from .forecast import Forecast
from .history import LogEntry, Roll, Step

__all__ = [
    "Combatant",
    "Encounter",
    "Forecast",
    "LogEntry",
    "QueuedAction",
    "Roll",
    "Round",
    "Step",
]
