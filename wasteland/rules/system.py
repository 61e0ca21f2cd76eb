"""What a rule system must say. A third system is a new folder with one of these."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from . import harm
from .actions import Action, Deed
from .amounts import Amount, amount_of
from .combatant import Combatant
from .conditions import Condition
from .damage import Harm
from .events import Event
from .fight import Fight, Pace
from .gear import Affliction, Remedy, Spell
from .means import Means
from .options import Options
from .table import Table

if TYPE_CHECKING:
    from .commands.base import Command
    from .commands.initiative import Initiative


class Derived(Struct, frozen=True):
    """A number on a sheet, with how it comes about."""

    label: str
    value: str
    formula: str = ""
    working: str = ""


class Preview(Struct, frozen=True, kw_only=True):
    """An attack before it is rolled."""

    chance: int
    needs: str
    """What the die must show: `die 43+`."""
    working: str
    """The damage, before its result: `18 − 6 DT =`."""
    low: int
    high: int
    expected: float
    """The mean harm of one attack, misses and criticals counted."""
    can_harm: bool


class Health(Struct, frozen=True):
    now: int
    full: int
    text: str
    marks: tuple[str, ...] = ()
    """Lasting harm, such as a crippled leg."""
    stance: str = ""


class System(ABC):
    slug: ClassVar[str]
    title: ClassVar[str]
    unit: ClassVar[str]
    """What the budget is counted in."""
    initiative_die: ClassVar[int]
    options_type: ClassVar[type[Options]]
    commands: ClassVar[tuple[type["Command"], ...]]
    events: ClassVar[tuple[type[Event], ...]]
    conditions: ClassVar[tuple[Condition, ...]]

    # The budget

    @abstractmethod
    def allowance(self, fight: Fight, combatant: Combatant) -> int:
        """The budget before conditions."""

    @abstractmethod
    def deeds(self, fight: Fight) -> dict[str, Deed]:
        """The actions known by name, `draw`, `reload`, `item` and `talk` among them."""

    @abstractmethod
    def spell_cost(self, spell: Spell) -> int: ...

    @abstractmethod
    def vet(self, fight: Fight, combatant: Combatant, action: Action) -> Action:
        """Refuse what this system does not allow to be declared, or return it as it is to be."""

    def budget(self, fight: Fight, combatant: Combatant) -> int:
        allowance = self.allowance(fight, combatant)
        if allowance and combatant.conditions:
            return max(0, allowance + sum(each.budget for each in combatant.conditions))
        return allowance

    def available(self, fight: Fight, combatant: Combatant) -> int:
        """What a queue may cost. After their turn, a combatant declares for the next round."""
        return max(0, self.budget(fight, combatant) - (0 if combatant.done else combatant.spent))

    # Turns

    @abstractmethod
    def roll_initiative(self, table: Table, command: "Initiative") -> None: ...

    @abstractmethod
    def seat(self, table: Table, newcomer: Combatant, die: int | None, shift: int) -> None:
        """Give a newcomer their place in the order."""

    @abstractmethod
    def initiative_working(self, fight: Fight, combatant: Combatant) -> str: ...

    @abstractmethod
    def up(self, fight: Fight) -> list[Combatant]:
        """Those standing whose queues the next `resolve` resolves."""

    @abstractmethod
    def resolve(self, table: Table, pace: Pace) -> None: ...

    @abstractmethod
    def go_on(self, table: Table, *, resumed: bool) -> None:
        """After any command, bring play to where it next waits for someone."""

    @abstractmethod
    def go_unasked(self, table: Table) -> None:
        """Do whatever play is waiting for, other than actions, as a forecast would have it."""

    def unattended(self, options: Options) -> Options:
        """The options for a fight with no GM to ask."""
        return options

    def before_action(self, table: Table, combatant: Combatant, action: Action) -> bool:
        """Whether the action goes ahead."""
        return True

    def perform(self, table: Table, combatant: Combatant, action: Action) -> bool:
        """Carry out a named action that is this system's own; False if it is not one."""
        return False

    def clock(self, rounds: int) -> str:
        """How long this many rounds last, if the system says."""
        return ""

    # Rolls

    @abstractmethod
    def means(self, fight: Fight, combatant: Combatant, name: str) -> Means: ...

    @abstractmethod
    def attack(
        self,
        table: Table,
        attacker: Combatant,
        action: Action,
        means: Means,
        targets: Sequence[Combatant],
    ) -> None: ...

    @abstractmethod
    def preview(
        self, fight: Fight, attacker: Combatant, action: Action, means: Means, target: Combatant
    ) -> Preview: ...

    @abstractmethod
    def check(
        self,
        table: Table,
        combatant: Combatant,
        skill: str,
        action: Action,
        *,
        deed: str,
        secret: bool = False,
    ) -> bool:
        """Roll and log a check of a skill or attribute, on the action's die and modifiers."""

    # Harm: hit points, unless a system says otherwise

    def counts_hit_points(self, fight: Fight) -> bool:
        return True

    def hurt(
        self, table: Table, combatant: Combatant, amount: int, at: str, record: Harm | None
    ) -> None:
        harm.lose_hit_points(table, combatant, amount, record)

    def heal(self, table: Table, combatant: Combatant, amount: int, record: Harm) -> None:
        harm.regain_hit_points(table, combatant, amount, record)

    def remedy(
        self, fight: Fight, user: Combatant, patient: Combatant, remedy: Remedy
    ) -> tuple[Amount, int]:
        """What an item or spell rolls to heal, and how much of that makes one unit of healing."""
        return amount_of(remedy.heals or "0", user), 0

    def judge(self, table: Table, combatant: Combatant) -> None:
        """Put someone out whose harm, as it now stands, is too much."""
        if not combatant.hp and not combatant.out:
            harm.put_out(table, combatant, "down")

    def health(self, fight: Fight, combatant: Combatant) -> Health:
        return Health(
            combatant.hp, combatant.sheet.max_hp, f"{combatant.hp}/{combatant.sheet.max_hp}"
        )

    def crippled(self, combatant: Combatant) -> list[str]:
        return []

    # Sheets and pages

    @abstractmethod
    def derived(self, fight: Fight, combatant: Combatant) -> list[Derived]: ...

    @abstractmethod
    def skill_number(self, fight: Fight, combatant: Combatant, skill: str) -> Derived: ...

    def desk(
        self, fight: Fight, combatant: Combatant, aim: Action, *, knows_target: bool
    ) -> object:
        """Whatever more this system's own templates show of someone choosing an action."""
        return None

    def condition(self, affliction: Affliction) -> Condition | None:
        if not isinstance(affliction, str):
            return affliction
        ready = (each for each in self.conditions if each.name.casefold() == affliction.casefold())
        return next(ready, None) or Condition(name=affliction)
