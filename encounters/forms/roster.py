"""Forms that change who is in the fight, and where in its order."""

from typing import Any

from django import forms
from msgspec.structs import replace

from characters.bestiary import SearchForm
from characters.models import Character, Sheet
from characters.records import entrant_of
from wasteland.rules import entrant, limits
from wasteland.rules.combatant import Combatant
from wasteland.rules.commands import Command, Join
from wasteland.rules.refusal import Refused

from .base import CommandForm, die_field, named_choices


def is_character(combatant: Combatant) -> bool:
    return Character.objects.filter(pk=combatant.source).exists()


class JoinForm(CommandForm):
    title = "Bring someone in"
    body = "encounters/dialogs/join.html"
    button = ""
    about = ""

    sheet = forms.CharField(required=False, widget=forms.HiddenInput)
    like = forms.CharField(required=False, widget=forms.HiddenInput)
    count = forms.IntegerField(
        required=False, min_value=1, max_value=limits.COMBATANTS, widget=forms.HiddenInput
    )
    hidden = forms.BooleanField(label="Hidden from the players", required=False)
    die = die_field("Initiative die")

    @property
    def shelf(self) -> dict[str, Any]:
        search = SearchForm(self.params, self.campaign)
        present = [each.source for each in self.fight.roster]
        kinds = {
            each.kind: each.id
            for each in self.fight.roster
            if each.side != "party" and each.kind != each.name and not each.source
        }
        absent = Character.objects.filter(campaign=self.campaign, archived=False).exclude(
            pk__in=present
        )
        return {"search": search, "kinds": kinds, "absent": absent, **search.results()}

    def command(self) -> Command:
        given, campaign = self.cleaned_data, self.campaign
        count = given["count"] or 1
        if given["like"]:
            model = self.fight[given["like"]]
            if is_character(model):
                raise Refused(f"{model.name} is a character, and there is only one of them.")
            another = replace(
                entrant.entrant_of(model), name=model.kind, vitals=entrant.Vitals(), position=""
            )
            hidden = given["hidden"] or (model.hidden and not self.fight.started)
            return Join(
                combatant=replace(another, hidden=hidden),
                count=count,
                die=given["die"],
                source=model.source,
            )
        sheet = Sheet.objects.whole().open_to(campaign.pk).filter(pk=given["sheet"]).first()
        if sheet is None:
            raise Refused("That sheet is not in this campaign.")
        if sheet.is_character and any(each.source == sheet.pk for each in self.fight.roster):
            raise Refused(f"{sheet.name} is already in this fight.")
        newcomer = replace(entrant_of(sheet, campaign), hidden=given["hidden"])
        return Join(
            combatant=newcomer,
            count=None if sheet.is_character or sheet.unique else count,
            die=given["die"],
            source=sheet.pk,
        )


class RemoveForm(CommandForm):
    do = "remove"


class HideForm(CommandForm):
    do = "edit"

    hidden = forms.BooleanField(required=False)


class MoveForm(CommandForm):
    do = "move"
    title = "Move {who} in the order"
    about = "one"

    before = forms.CharField(label="To go just before", required=False, widget=forms.Select)

    def set_up(self) -> None:
        others = [
            each
            for each in self.fight.lineup
            if each.id != self.lead.id and each.initiative is not None
        ]
        self.offer("before", [*named_choices(others), ("", "Nobody: go last")])
        self.initial["before"] = others[0].id if others else ""
