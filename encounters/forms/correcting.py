from typing import Any

from django import forms
from django.http import QueryDict

from characters.fields import ThresholdFormField
from wasteland.rules.commands import Command, Edit
from wasteland.rules.events import Attacked, Event
from wasteland.rules.fight import Fight

from .base import FacesField, VerdictField, die_field


class CorrectionForm(forms.Form):
    """What was wrong with a line of the log. Only an attack has more to it than going back."""

    roll = die_field("The die was")
    damage_dice = FacesField("The damage dice were")
    modifier = forms.IntegerField(label="The modifier was", required=False)
    hits = VerdictField()
    dt = ThresholdFormField(required=False)
    afresh = forms.BooleanField(label="Roll afresh, instead of keeping the dice", required=False)

    def __init__(self, data: QueryDict | None, *, fight: Fight, event: Event) -> None:
        super().__init__(data, auto_id="dialog-%s")
        self.event = event
        self.is_attack = isinstance(event, Attacked) and bool(event.die)
        if not self.is_attack:
            self.fields = {"afresh": self.fields["afresh"]}
            return
        target = fight.combatants[event.whom]
        self.fields["dt"].label, self.initial["dt"] = f"{target.name}’s DT was", target.sheet.dt
        for name in ("roll", "damage_dice", "modifier"):
            self.fields[name].widget.attrs["placeholder"] = "as it is"

    def ruling(self) -> dict[str, Any]:
        given = {
            name: self.cleaned_data.get(name)
            for name in ("roll", "damage_dice", "modifier", "hits")
        }
        return {name: value for name, value in given.items() if value not in (None, ())}

    def edits(self) -> list[Command]:
        # The DT shown is the present one, which the GM may have mended since that line.
        if not self.is_attack or not self.data.get("dt", "").strip():
            return []
        return [Edit(who=self.event.whom, sheet={"dt": self.cleaned_data["dt"]})]
