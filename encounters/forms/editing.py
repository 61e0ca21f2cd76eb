"""Editing anyone's numbers, side or state in the middle of a fight."""

from typing import Any

from django import forms
from msgspec import to_builtins
from msgspec.structs import replace

from characters.fields import ThresholdFormField, dice_expression
from wasteland.rules import limits
from wasteland.rules.attributes import ABBREVIATIONS, MAX_RANK, MAX_SCORE
from wasteland.rules.commands import Command
from wasteland.rules.sheet import MAX_LEVEL
from wasteland.validators import one_line

from .base import CommandForm
from .roster import is_character

SIDES = [("party", "Party"), ("enemy", "Enemy"), ("neutral", "Neutral")]


class EditForm(CommandForm):
    """Only what was changed in the form is changed in the fight."""

    title = "Edit {who}"
    body = "encounters/dialogs/edit.html"

    def set_up(self) -> None:
        lead, started = self.lead, self.fight.started
        self.initial = {}
        # Until the start, a character's name is read from their sheet.
        if len(self.who) == 1 and (started or not is_character(lead)):
            self._add(
                "name", forms.CharField(max_length=limits.NAME, validators=[one_line]), lead.name
            )
        self._add("side", forms.ChoiceField(choices=SIDES), lead.side)
        if started:
            states = ("standing", "down", "dead", "unconscious", "fled", "surrendered")
            self._add(
                "status",
                forms.ChoiceField(choices=[(each, each.capitalize()) for each in states]),
                lead.out or "standing",
            )
        self._add(
            "position",
            forms.CharField(
                label="Where they stand",
                required=False,
                max_length=limits.NAME,
                validators=[one_line],
            ),
            lead.position,
        )
        self._add(
            "hidden",
            forms.BooleanField(label="Hidden from the players", required=False),
            lead.hidden,
        )
        # Before the start, the numbers are the sheet's, and are edited there.
        if started or not lead.source:
            self._add_numbers()

    def _add(self, name: str, field: forms.Field, initial: Any) -> None:
        field.initial, field.show_hidden_initial = (
            initial,
            not isinstance(field, ThresholdFormField),
        )
        self.fields[name] = field

    def _number(
        self, name: str, label: str, initial: int | None, low: int = 0, high: int = limits.AMOUNT
    ) -> None:
        # Overkill can pass a limit, and must not stop the rest of the form from saving.
        high = max(high, initial or 0)
        self._add(name, forms.IntegerField(label=label, min_value=low, max_value=high), initial)

    def _add_numbers(self) -> None:
        lead, sheet = self.lead, self.lead.sheet
        if self.system.counts_hit_points(self.fight):
            self._number("hp_left", "Hit points", lead.hp)
            self._number("sheet.hp", "Maximum", sheet.max_hp, 1)
        else:
            for at in sheet.body:
                self._number(
                    f"wounds.{at}", f"Wounds, {at}", lead.wounds.get(at, 0), high=limits.COST
                )
        self._add("sheet.dt", ThresholdFormField(label="DT", required=False), sheet.dt)
        self._number("sheet.level", "Level", sheet.level, high=MAX_LEVEL)
        self._number("sheet.natural_damage", "Natural damage", sheet.natural_damage)
        for name, short in ABBREVIATIONS.items():
            self._number(f"special.{name}", short, getattr(sheet.special, name), 1, MAX_SCORE)
        for skill in dict.fromkeys(
            [*(each.skill for each in sheet.weapons), *sheet.skills, "unarmed", "magic"]
        ):
            self._number(f"skills.{skill}", skill.capitalize(), lead.rank(skill), high=MAX_RANK)
        for weapon in sheet.weapons if len(self.who) == 1 else ():
            self._add(
                f"damage.{weapon.name}",
                forms.CharField(label=f"{weapon.name}: damage", validators=[dice_expression]),
                weapon.damage,
            )
            self._number(f"ap.{weapon.name}", f"{weapon.name}: AP", weapon.ap, high=limits.COST)
            if weapon.magazine:
                self._number(
                    f"loaded.{weapon.name}",
                    f"{weapon.name}: loaded",
                    lead.loaded(weapon),
                    high=weapon.magazine,
                )
        for item in sheet.items if len(self.who) == 1 else ():
            self._number(f"count.{item.name}", item.name, lead.count(item))

    def command(self) -> Command:
        keys: dict[str, Any] = {}
        parts: dict[str, dict[str, Any]] = {}
        for name in self.changed_data:
            group, _, key = name.partition(".")
            if key:
                parts.setdefault(group, {})[key] = self.cleaned_data[name]
            else:
                keys[name] = self.cleaned_data[name]
        lead = self.lead
        sheet = parts.get("sheet", {}) | {
            group: parts[group] for group in ("special", "skills") if group in parts
        }
        if "damage" in parts or "ap" in parts:
            sheet["weapons"] = [
                to_builtins(each)
                | {
                    key: parts[key][each.name]
                    for key in ("damage", "ap")
                    if each.name in parts.get(key, {})
                }
                for each in lead.sheet.weapons
            ]
        if counts := parts.get("count"):
            sheet["items"] = [
                replace(each, count=counts[each.name] + lead.used.get(each.name, 0))
                if each.name in counts
                else each
                for each in lead.sheet.items
            ]
        return self.build(
            "edit",
            **keys,
            sheet=to_builtins(sheet),
            wounds=parts.get("wounds", {}),
            loaded=parts.get("loaded", {}),
        )
