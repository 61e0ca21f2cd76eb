"""Each thing that can be done in a fight is a form, whose `command` is what the rules run."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from wasteland.campaigns.models import Campaign
from wasteland.rules import reading
from wasteland.rules.combatant import Combatant
from wasteland.rules.commands import SHARED, Command
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused
from wasteland.rules.systems import SYSTEMS
from wasteland.rules.words import squad_name


class CommandForm(forms.Form):
    do: ClassVar[str] = ""
    """The command's tag, where the fields are simply its keys."""
    title: ClassVar[str] = ""
    """A form with a title can be opened as a dialog. `{who}` stands for those it is about."""
    button = "Save"
    body: ClassVar[str] = ""
    """A template, where the plain list of fields will not do."""
    about: ClassVar[str] = "several"
    """Whether the command has a `who`: `several`, `one` or nobody."""

    def __init__(self, params: QueryDict, *, bound: bool, fight: Fight, campaign: Campaign) -> None:
        super().__init__(params if bound else None, initial=params.dict(), auto_id="dialog-%s")
        self.params, self.fight, self.campaign = params, fight, campaign
        self.system = SYSTEMS[fight.rules]
        keys = params.getlist("who") or params.getlist("sel")
        self.who = fight.each(tuple(keys)) if self.about else []
        self.set_up()

    def set_up(self) -> None:
        """Fit the fields to the fight."""

    @property
    def lead(self) -> Combatant:
        return self.who[0]

    @property
    def heading(self) -> str:
        return self.title.format(who=squad_name([each.name for each in self.who]))

    @property
    def given(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if value not in (None, "", [], ())
        }

    def command(self) -> Command:
        return self.build(self.do, **self.given)

    def build(self, verb: str, **keys: Any) -> Command:
        """By its tag, since a system's own commands are not to be imported by name."""
        kind = next((each for each in SHARED + self.system.commands if each.verb() == verb), None)
        if kind is None:
            raise Refused(f"The {self.system.title} system has no “{verb}”.")
        if self.about:
            keys.setdefault(
                "who", self.lead.id if self.about == "one" else [each.id for each in self.who]
            )
        return reading.convert(keys, kind)

    def refuse(self, refusal: Refused) -> None:
        visible = refusal.field in self.fields and not self[refusal.field].is_hidden
        self.add_error(refusal.field if visible else None, str(refusal))

    @property
    def complaint(self) -> str:
        """Every error in one line, for a form that is only a button."""
        return " ".join(
            f"{self[name].label}: {message}" if name in self.fields and error.code else message
            for name, errors in self.errors.as_data().items()
            for error in errors
            for message in error.messages
        )

    def offer(self, name: str, choices: Iterable[tuple[Any, str]]) -> None:
        field = self.fields[name]
        if isinstance(field, forms.ChoiceField):
            field.choices = list(choices)
        else:
            field.widget.choices = list(choices)


def named_choices(combatants: Iterable[Combatant]) -> list[tuple[str, str]]:
    return [(each.id, each.name) for each in combatants]


def die_field(label: str = "Die") -> forms.IntegerField:
    """The rules check the face, and say whose die it was."""
    return forms.IntegerField(
        label=label, required=False, widget=forms.NumberInput({"placeholder": "rolled for you"})
    )


class FacesField(forms.CharField):
    def __init__(self, label: str = "Damage dice") -> None:
        super().__init__(
            label=label,
            required=False,
            max_length=600,
            widget=forms.TextInput({"placeholder": "faces: 7 4"}),
        )

    def clean(self, value: Any) -> tuple[int, ...]:
        words = re.split(r"[\s,+]+", super().clean(value))
        if not all(re.fullmatch(r"[0-9]{0,4}", word) for word in words):
            raise forms.ValidationError(f"“{value}” is not a list of faces, such as 7 4.")
        return tuple(int(word) for word in words if word)


class VerdictField(forms.TypedChoiceField):
    def __init__(self) -> None:
        choices = [("", "As the die says"), ("hit", "It hits"), ("miss", "It misses")]
        super().__init__(
            label="The GM’s word",
            required=False,
            choices=choices,
            coerce=lambda word: word == "hit",
            empty_value=None,
        )
