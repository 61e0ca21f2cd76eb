"""The commands of every system. A system's own are in its folder."""

from .base import Command
from .declaring import Amend, Declare, Fallback, Queue, Ready, Reorder, Standing, Unqueue
from .editing import Edit
from .initiative import Initiative
from .resolving import Begin, End, Reopen, Resolve, Several
from .roster import Join, Move, Remove
from .rulings import Afflict, Check, Cure, Heal, Hurt, Note, Roll, SetOptions
from .squads import Fill, Order, Repeat

__all__ = [
    "SHARED", "Afflict", "Amend", "Begin", "Check", "Command", "Cure", "Declare", "Edit", "End",
    "Fallback", "Fill", "Heal", "Hurt", "Initiative", "Join", "Move", "Note", "Order", "Queue",
    "Ready", "Remove", "Reopen", "Reorder", "Repeat", "Resolve", "Roll", "SetOptions", "Several",
    "Standing", "Unqueue",
]  # fmt: skip

SHARED: tuple[type[Command], ...] = (
    Afflict, Amend, Begin, Check, Cure, Declare, Edit, End, Fallback, Fill, Heal, Hurt,
    Initiative, Join, Move, Note, Order, Queue, Ready, Remove, Reopen, Reorder, Repeat, Resolve,
    Roll, SetOptions, Standing, Unqueue,
)  # fmt: skip
