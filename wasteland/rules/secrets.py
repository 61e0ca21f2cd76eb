"""Who may know what. Every line of the log is worded through a Reader."""

from typing import TYPE_CHECKING

from .conditions import Condition
from .damage import Blow, Harm
from .events import Event
from .fight import Fight

if TYPE_CHECKING:
    from .system import System

_PLAIN_TO_SEE = ("down", "dead", "back up")


class Reader:
    """The GM, or any player or spectator: all of those share one view of the log."""

    def __init__(self, fight: Fight, system: "System", *, gm: bool) -> None:
        self.fight = fight
        self.gm = gm
        self.unit = system.unit
        self.sharing = "open" if gm else fight.options.enemy_health

    def sees(self, who: str) -> bool:
        combatant = self.fight.combatants.get(who)
        return combatant is not None and (self.gm or not combatant.unseen)

    def knows(self, who: str) -> bool:
        """Whether this reader may know someone's exact numbers."""
        combatant = self.fight.combatants.get(who)
        return self.sharing == "open" or (combatant is not None and combatant.side == "party")

    def reads(self, event: Event) -> bool:
        return self.gm or not (event.secret or (event.private and not self.knows(event.who)))

    def name(self, who: str) -> str:
        return self.fight.name_of(who)

    def ending(self, condition: Condition) -> str:
        if condition.anchor and not self.sees(condition.anchor):
            return "for a while"
        return condition.ending(self.name)

    def outcome(self, who: str, harm: Harm) -> str:
        if self.knows(who) or self.sharing == "numbers":
            return harm.outcome or (f"{harm.hp} left" if harm.hp is not None else "")
        return harm.outcome if self.sharing != "nothing" or harm.outcome in _PLAIN_TO_SEE else ""

    def blow(self, who: str, blow: Blow, harm: Harm) -> tuple[str, str]:
        """The working of a hit's damage, and its result."""
        rolled = blow.rolled_working if self.knows(who) else str(blow.before_dt)
        if not self.knows(blow.target):
            # What got through would give the DT away as surely as printing it.
            if not self.knows(who):
                return "", ""
            total = f"{blow.before_dt} damage" + ("" if blow.dt is None else " before DT")
            return ("" if rolled == str(blow.before_dt) else f"{rolled} ="), total
        working = f"{rolled}{blow.dt_working} ="
        if wounds := harm.wound_working(blow.dealt):
            return f"{working} {blow.dealt};", wounds
        return working, str(blow.dealt)
