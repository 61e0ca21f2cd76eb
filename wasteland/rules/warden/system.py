from collections.abc import Sequence

from msgspec.structs import replace

from ..actions import Action, Deed
from ..combatant import Combatant
from ..commands import Initiative
from ..conditions import COVER, READY_IN_ANY_SYSTEM, Condition
from ..fight import Fight, Pace
from ..gear import Spell
from ..means import Means
from ..options import Options
from ..refusal import Refused
from ..system import Derived, Preview, System
from ..table import Table
from ..words import figure, plus
from . import attacks, events, formulas, initiative, rounds
from .options import WardenOptions, options_of


class Warden(System):
    slug = "warden"
    title = "Game Warden"
    unit = "AP"
    initiative_die = initiative.DIE
    options_type = WardenOptions
    commands = (rounds.Critical,)
    events = (
        events.WardenInitiative,
        events.WardenTie,
        events.WardenAttack,
        events.WardenRuling,
        events.WardenCheck,
    )
    conditions = (
        Condition(name=COVER, attacked=-20, rounds=2),
        Condition(name="Stunned", budget=-4, rounds=2),
        *READY_IN_ANY_SYSTEM,
    )

    def allowance(self, fight: Fight, combatant: Combatant) -> int:
        return formulas.action_points(combatant)

    def deeds(self, fight: Fight) -> dict[str, Deed]:
        options = options_of(fight)
        deeds = (
            Deed("move", "Move", "moves", options.move_ap, moves=True),
            Deed(
                "cover",
                "Take cover",
                "takes cover",
                options.cover_ap,
                "−20 on attacks received, until the next round ends",
            ),
            Deed(
                "draw",
                "Draw",
                "draws",
                options.draw_ap,
                "Queued for you before an attack with another weapon",
            ),
            Deed("reload", "Reload", "reloads", options.reload_ap, "Refills the magazine"),
            Deed("item", "Use item", "uses an item", options.item_ap),
            Deed("stand", "Stand", "stands up", options.move_ap, "Ends being prone"),
            Deed("talk", "Talk", "talks", options.talk_ap),
        )
        return {deed.name: deed for deed in deeds}

    def spell_cost(self, spell: Spell) -> int:
        return spell.ap

    def vet(self, fight: Fight, combatant: Combatant, action: Action) -> Action:
        for key in ("at", "steps", "range", "cover", "sneak", "charge", "awake"):
            if getattr(action, key):
                raise Refused(f"The Game Warden system has no use for “{key}”.", key)
        return action

    def roll_initiative(self, table: Table, command: Initiative) -> None:
        initiative.roll(table, command)

    def seat(self, table: Table, newcomer: Combatant, die: int | None, shift: int) -> None:
        initiative.seat(table, newcomer, die, shift)

    def initiative_working(self, fight: Fight, combatant: Combatant) -> str:
        if combatant.die is None or combatant.initiative is None:
            return ""
        die, total = combatant.die, combatant.initiative
        return f"{die}{plus(total - die)} = {figure(total)}"

    def up(self, fight: Fight) -> list[Combatant]:
        if fight.waiting != "actions":
            return []
        return [each for each in fight.lineup if each.standing and not each.done]

    def resolve(self, table: Table, pace: Pace) -> None:
        rounds.resolve(table, pace)

    def go_on(self, table: Table, *, resumed: bool) -> None:
        if resumed:
            rounds.resume(table)

    def go_unasked(self, table: Table) -> None:
        (rounds.Critical() if table.fight.critical else Initiative()).run(table)

    def unattended(self, options: Options) -> Options:
        asks = isinstance(options, WardenOptions) and options.criticals != "off"
        return replace(options, criticals="auto") if asks else options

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
        return attacks.preview(fight, action, means, target)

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

    def derived(self, fight: Fight, combatant: Combatant) -> list[Derived]:
        return formulas.derived(combatant)

    def skill_number(self, fight: Fight, combatant: Combatant, skill: str) -> Derived:
        return formulas.skill_number(combatant, skill)
