"""Editing a combatant in mid-fight."""

from typing import Any, Literal

from msgspec import UNSET, UnsetType, to_builtins

from .. import effects, harm, limits, naming, reading
from ..combatant import Combatant, Side
from ..fight import Fight, Who
from ..means import require_weapon
from ..refusal import Refused, require_between
from ..sheet import Sheet, named
from ..table import Table
from ..words import split_number
from .base import Command, names


class Edit(Command, frozen=True, kw_only=True):
    """Whatever is left out stays as it is."""

    who: Who
    name: limits.Name | None = None
    side: Side | None = None
    hidden: bool | None = None
    status: Literal["standing", "down", "dead", "unconscious", "fled", "surrendered"] | None = None
    position: limits.Label | None = None
    drawn: str | UnsetType | None = UNSET
    hp_left: int | None = None
    wounds: dict[str, int] = {}
    loaded: dict[str, int] = {}
    luck_spent: limits.Amount | None = None
    sheet: dict[str, Any] = {}
    """Keys of a combatant in the encounter file. `special` and `skills` are merged."""

    def run(self, table: Table) -> None:
        for combatant in table.fight.each(self.who):
            before, was_out = _numbers(combatant), combatant.out
            self._edit_identity(table, combatant)
            self._edit_sheet(combatant)
            self._edit_state(combatant)
            after = _numbers(combatant)
            changes = [
                f"{what} {before.get(what, 0)} → {after.get(what, 0)}"
                for what in before | after
                if before.get(what, 0) != after.get(what, 0)
            ]
            if changes and table.fight.started:
                table.tell(
                    "edited", combatant.id, ", ".join(changes), secret=combatant.side != "party"
                )
            self._edit_status(table, combatant)
            if combatant.out != was_out:
                table.tell("out" if combatant.out else "back", combatant.id, combatant.out)

    def _edit_identity(self, table: Table, combatant: Combatant) -> None:
        fight = table.fight
        if self.name is not None and self.name != combatant.name:
            naming.require_free(fight, self.name, combatant)
            table.tell("edited", combatant.id, f"was called {combatant.name}", secret=True)
            combatant.name, combatant.unnumbered = self.name, False
            combatant.kind = split_number(self.name)[0]
        if self.hidden is False:
            effects.reveal(table, combatant)
        elif self.hidden and not combatant.hidden:
            combatant.hidden = True
            table.tell("hides", combatant.id)
            if not fight.started:
                naming.give_up_number(fight, combatant)
        if self.side and self.side != combatant.side:
            combatant.side = self.side
            table.tell("side", combatant.id, self.side)
        if self.position is not None and self.position != combatant.position:
            combatant.position = self.position
            table.tell("position", combatant.id, self.position or "nowhere in particular")

    def _edit_sheet(self, combatant: Combatant) -> None:
        if not self.sheet:
            return
        old = to_builtins(combatant.sheet)
        merged = {
            key: old.get(key, {}) | value
            if key in ("special", "skills") and isinstance(value, dict)
            else value
            for key, value in self.sheet.items()
        }
        lost = combatant.sheet.max_hp - combatant.hp
        sheet = combatant.sheet = reading.convert(old | merged, Sheet, "sheet")
        combatant.hp = min(combatant.hp, sheet.max_hp) if lost else sheet.max_hp
        combatant.wounds = {
            at: wounds for at, wounds in combatant.wounds.items() if at in sheet.body
        }
        in_hand = named(sheet.weapons, combatant.drawn or "")
        combatant.drawn = in_hand.name if in_hand else None

    def _edit_state(self, combatant: Combatant) -> None:
        if self.hp_left is not None:
            require_between(
                self.hp_left, 0, combatant.sheet.max_hp, f"{combatant.name}’s hit points", "hp_left"
            )
            combatant.hp = self.hp_left
        for at, wounds in self.wounds.items():
            require_between(wounds, 0, limits.COST, "Wounds", "wounds")
            combatant.wounds = combatant.wounds | {harm.require_location(combatant, at): wounds}
        combatant.wounds = {at: wounds for at, wounds in combatant.wounds.items() if wounds}
        for name, rounds in self.loaded.items():
            weapon = require_weapon(combatant, name)
            require_between(
                rounds, 0, weapon.magazine or 0, f"The rounds in {weapon.name}", "loaded"
            )
            combatant.fired = combatant.fired | {weapon.name: (weapon.magazine or 0) - rounds}
        if self.drawn is not UNSET:
            combatant.drawn = require_weapon(combatant, self.drawn).name if self.drawn else None
        if self.luck_spent is not None:
            combatant.luck_spent = self.luck_spent

    def _edit_status(self, table: Table, combatant: Combatant) -> None:
        if self.status and self.status != "standing":
            harm.put_out(table, combatant, self.status)
            return
        mended = (self.hp_left or self.wounds) and combatant.out in ("down", "dead")
        if self.status or mended:
            combatant.out = ""
        table.system.judge(table, combatant)
        if self.status and combatant.out:
            raise Refused(
                f"{combatant.name} is too badly hurt to stand. Heal them first.", "status"
            )

    def label(self, fight: Fight) -> str:
        verb = "Editing" if self.hidden is None else "Hiding" if self.hidden else "Revealing"
        return f"{verb} {names(fight, self.who)}"


def _numbers(combatant: Combatant) -> dict[str, object]:
    """What an edit may change, by the name that the log gives it."""
    sheet = combatant.sheet
    dt = (
        {f"{at} DT": dt for at, dt in sheet.dt.items()}
        if isinstance(sheet.dt, dict)
        else {"DT": sheet.dt}
    )
    numbers: dict[str, object] = {
        "hit points": combatant.hp,
        "maximum hit points": sheet.max_hp,
        "level": sheet.level,
        "natural damage": sheet.natural_damage,
        "damage per wound": sheet.damage_per_wound or 0,
        "luck cards spent": combatant.luck_spent,
        "in hand": combatant.drawn or "nothing",
        **dt,
        **to_builtins(sheet.special),
        **sheet.skills,
        **{f"{at} wounds": wounds for at, wounds in combatant.wounds.items()},
        **{item.name: combatant.count(item) for item in sheet.items},
    }
    for weapon in sheet.weapons:
        numbers[f"{weapon.name} damage"] = weapon.damage
        numbers[f"{weapon.name} AP"] = weapon.ap
        numbers[f"{weapon.name} rounds"] = combatant.loaded(weapon) or 0
    return numbers
