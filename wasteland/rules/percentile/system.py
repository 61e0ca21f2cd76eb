from collections.abc import Sequence

from msgspec.structs import replace

from ..actions import Action, Deed
from ..amounts import Amount
from ..combatant import Combatant
from ..commands import Initiative
from ..conditions import READY_IN_ANY_SYSTEM, Condition
from ..damage import Harm
from ..fight import Fight, Pace
from ..gear import Item, Remedy, Spell
from ..means import Means
from ..system import Derived, Health, Preview, System
from ..table import Table
from . import attacks, deeds, desk, events, formulas, initiative, ladder, rounds, wounds
from .events import shift_working
from .options import PercentileOptions, options_of

SECONDS_A_ROUND = 6


class Percentile(System):
    slug = "percentile"
    title = "Percentile"
    unit = "action"
    initiative_die = initiative.DIE
    options_type = PercentileOptions
    commands = (initiative.Shift, initiative.Luck, deeds.Dodge, rounds.Act, rounds.Strike)
    events = (
        events.PercentileDie,
        events.PercentileInitiative,
        events.PercentileAttack,
        events.PercentileCheck,
    )
    conditions = (
        deeds.IN_COVER,
        Condition(name="Stunned", budget=-1, rounds=2),
        *READY_IN_ANY_SYSTEM,
    )

    def allowance(self, fight: Fight, combatant: Combatant) -> int:
        if fight.round:
            return formulas.ACTIONS
        return options_of(fight).surprise_actions if initiative.takes_part(fight, combatant) else 0

    def available(self, fight: Fight, combatant: Combatant) -> int:
        if combatant.done and not fight.round:  # They are declaring for the first full round.
            return self.budget(replace(fight, round=1), combatant)
        return super().available(fight, combatant)

    def deeds(self, fight: Fight) -> dict[str, Deed]:
        return deeds.DEEDS

    def spell_cost(self, spell: Spell) -> int:
        return spell.actions

    def vet(self, fight: Fight, combatant: Combatant, action: Action) -> Action:
        return deeds.vet(fight, combatant, action)

    def roll_initiative(self, table: Table, command: Initiative) -> None:
        initiative.roll(table, command)

    def seat(self, table: Table, newcomer: Combatant, die: int | None, shift: int) -> None:
        initiative.seat(table, newcomer, die, shift)

    def initiative_working(self, fight: Fight, combatant: Combatant) -> str:
        if combatant.die is None:
            return "" if initiative.takes_part(fight, combatant) else "Surprised"
        modifier = formulas.initiative_modifier(combatant)
        if combatant.initiative is not None:
            modifier = combatant.initiative - combatant.die - combatant.shift
        why = (
            "Quick Witted" if combatant.sheet.quick_witted else f"reach {formulas.reach(combatant)}"
        )
        return f"{shift_working(combatant.die, combatant.shift, modifier)} · {why}"

    def up(self, fight: Fight) -> list[Combatant]:
        return fight.standing(fight.acting) if fight.waiting == "actions" else []

    def resolve(self, table: Table, pace: Pace) -> None:
        rounds.resolve(table, pace)

    def go_on(self, table: Table, *, resumed: bool) -> None:
        rounds.go_on(table)

    def go_unasked(self, table: Table) -> None:
        initiative.roll_for_earliest(table)

    def before_action(self, table: Table, combatant: Combatant, action: Action) -> bool:
        return deeds.before_action(table, combatant, action)

    def perform(self, table: Table, combatant: Combatant, action: Action) -> bool:
        return deeds.perform(table, combatant, action)

    def clock(self, rounds: int) -> str:
        minutes, seconds = divmod(rounds * SECONDS_A_ROUND, 60)
        return f"{minutes}:{seconds:02}"

    def means(self, fight: Fight, combatant: Combatant, name: str) -> Means:
        return formulas.means(fight, combatant, name)

    def attack(
        self,
        table: Table,
        attacker: Combatant,
        action: Action,
        means: Means,
        targets: Sequence[Combatant],
    ) -> None:
        attacks.attack(table, attacker, action, means, targets)

    def preview(
        self, fight: Fight, attacker: Combatant, action: Action, means: Means, target: Combatant
    ) -> Preview:
        return attacks.preview(fight, attacker, action, means, target)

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
        return attacks.check(table, combatant, skill, action, deed=deed, secret=secret)

    def counts_hit_points(self, fight: Fight) -> bool:
        return options_of(fight).harm == "hit_points"

    def hurt(
        self, table: Table, combatant: Combatant, amount: int, at: str, record: Harm | None
    ) -> None:
        if self.counts_hit_points(table.fight):
            super().hurt(table, combatant, amount, at, record)
        else:
            wounds.wound(table, combatant, amount, at, record)

    def heal(self, table: Table, combatant: Combatant, amount: int, record: Harm) -> None:
        if self.counts_hit_points(table.fight):
            super().heal(table, combatant, amount, record)
        else:
            wounds.mend(combatant, amount, record)

    def remedy(
        self, fight: Fight, user: Combatant, patient: Combatant, remedy: Remedy
    ) -> tuple[Amount, int]:
        amount, _ = super().remedy(fight, user, patient, remedy)
        if self.counts_hit_points(fight):
            return amount, 0
        if isinstance(remedy, Item) and remedy.potion:
            return wounds.potion(user), 0
        return amount, wounds.per_wound(patient)

    def judge(self, table: Table, combatant: Combatant) -> None:
        if self.counts_hit_points(table.fight):
            super().judge(table, combatant)
        else:
            wounds.judge(table, combatant)

    def health(self, fight: Fight, combatant: Combatant) -> Health:
        health = (
            super().health(fight, combatant)
            if self.counts_hit_points(fight)
            else wounds.health(combatant)
        )
        if combatant.dodge is None:
            return health
        return replace(health, stance=f"Dodging {ladder.LABELS[combatant.dodge]}")

    def crippled(self, combatant: Combatant) -> list[str]:
        return wounds.crippled(combatant)

    def derived(self, fight: Fight, combatant: Combatant) -> list[Derived]:
        return formulas.derived(fight, combatant)

    def skill_number(self, fight: Fight, combatant: Combatant, skill: str) -> Derived:
        return formulas.skill_number(fight, combatant, skill)

    def desk(
        self, fight: Fight, combatant: Combatant, aim: Action, *, knows_target: bool
    ) -> desk.Desk:
        return desk.desk(
            fight, combatant, aim, self.budget(fight, combatant), knows_target=knows_target
        )
