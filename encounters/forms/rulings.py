"""Forms for the GM's word: harm, conditions, checks, notes and options."""

from typing import Any

from django import forms
from msgspec.structs import replace

from wasteland.campaigns.forms import ConditionForm
from wasteland.campaigns.option_fields import option_fields
from wasteland.rules import limits
from wasteland.rules.attributes import ATTRIBUTES, SKILLS
from wasteland.rules.commands import Command
from wasteland.rules.conditions import Condition

from .base import CommandForm, FacesField, die_field, named_choices


class HarmForm(CommandForm):
    title = "Hurt or heal {who}"
    body = "encounters/dialogs/harm.html"
    button = ""

    amount = forms.IntegerField(min_value=0, max_value=limits.AMOUNT)
    where = forms.CharField(label="Location", required=False, widget=forms.Select)
    less_dt = forms.BooleanField(label="Each takes off their own DT", required=False)

    def set_up(self) -> None:
        if self.system.counts_hit_points(self.fight):
            del self.fields["where"]
        else:
            self.offer(
                "where",
                [
                    ("", "Torso"),
                    *((at, at.capitalize()) for at in self.lead.sheet.body if at != "torso"),
                ],
            )
            self.fields["amount"].help_text = "Damage to hurt; a number of wounds to heal."

    def command(self) -> Command:
        given = self.cleaned_data
        if "heal" in self.params:
            return self.build("heal", amount=given["amount"])
        return self.build(
            "hurt", amount=given["amount"], at=given.get("where", ""), less_dt=given["less_dt"]
        )


class AfflictForm(CommandForm, ConditionForm):
    title = "Conditions on {who}"
    body = "encounters/dialogs/condition.html"
    button = "Add it"

    ends = forms.ChoiceField(label="Or until a turn", required=False)

    def set_up(self) -> None:
        self.initial = {}
        self.ready = {
            each.name: each for each in (*self.system.conditions, *self.campaign.own_conditions)
        }
        self.fields["name"].required = self.params.get("ready") not in self.ready
        turns = [
            (f"{edge}:{key}", f"{name}’s turn {edge}s")
            for key, name in named_choices(self.fight.lineup)
            for edge in ("start", "end")
        ]
        self.offer("ends", [("", "—"), *turns])

    @property
    def offered(self) -> list[tuple[str, str, str]]:
        return [self._described(each) for each in self.ready.values()]

    @property
    def borne(self) -> list[tuple[str, str, str]]:
        return list(
            dict.fromkeys(
                self._described(each) for bearer in self.who for each in bearer.conditions
            )
        )

    def _described(self, condition: Condition) -> tuple[str, str, str]:
        return (
            condition.name,
            condition.effect(self.system.unit),
            condition.ending(self.fight.name_of),
        )

    def command(self) -> Command:
        condition = self.ready.get(self.params.get("ready", "")) or self.condition()
        edge, _, anchor = self.cleaned_data["ends"].partition(":")
        if anchor or self.cleaned_data["rounds"]:
            ending: dict[str, Any] = {f"until_{edge}_of": anchor} if anchor else {}
            condition = replace(condition, rounds=self.cleaned_data["rounds"], until=None, **ending)
        return self.build("condition", condition=condition)


class CureForm(CommandForm):
    do = "cure"

    name = forms.CharField()


class CheckForm(CommandForm):
    title = "A check or a roll for {who}"
    body = "encounters/dialogs/check.html"
    button = ""

    skill = forms.CharField(required=False)
    modifier = forms.IntegerField(required=False)
    roll = die_field()
    secret = forms.BooleanField(label="In secret", required=False)
    expression = forms.CharField(
        label="Or any dice",
        required=False,
        max_length=limits.EXPRESSION,
        widget=forms.TextInput({"placeholder": "2d6+1"}),
    )
    damage_dice = FacesField("Their faces")
    steps = forms.IntegerField(label="Steps harder", required=False)

    def set_up(self) -> None:
        self.initial = {}

    @property
    def skills(self) -> list[tuple[str, str]]:
        names = sorted({*SKILLS, *self.fight.options.skills, *self.lead.sheet.skills})
        numbers = [
            (name, self.system.skill_number(self.fight, self.lead, name).value) for name in names
        ]
        return numbers + [(name, str(self.lead.score(name))) for name in ATTRIBUTES]

    def command(self) -> Command:
        given = self.given
        expression, faces = given.pop("expression", ""), given.pop("damage_dice", ())
        if "skill" in given:
            return self.build("check", **given)
        return self.build(
            "roll",
            who=self.lead.id,
            expression=expression,
            dice=faces,
            secret=given.get("secret", False),
        )


class NoteForm(CommandForm):
    title = "A note in the log"
    about = ""

    text = forms.CharField(
        label="Note", max_length=limits.NOTES, widget=forms.Textarea({"rows": 3})
    )
    public = forms.BooleanField(label="The players see it", required=False)

    def command(self) -> Command:
        return self.build(
            "note", text=self.cleaned_data["text"], secret=not self.cleaned_data["public"]
        )


class OptionsForm(CommandForm):
    title = "Options for this encounter"
    about = ""

    def set_up(self) -> None:
        self.initial = {}
        self.fields.update(option_fields(self.fight.options))

    def command(self) -> Command:
        return self.build("options", options=self.cleaned_data)
