"""The GM's forms for a round that takes days."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django import forms
from django.http import QueryDict

from wasteland.rules import limits
from wasteland.rules.commands import Command, Standing
from wasteland.rules.fight import Fight

from ..board.headline import round_name
from ..forum.markup import MARKUPS
from .standing import STANDING_CHOICES


class DeadlineForm(forms.Form):
    deadline = forms.DateTimeField(
        label="A new deadline, in your own time",
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )
    zone = forms.CharField(required=False, widget=forms.HiddenInput({"data-zone": True}))
    lift = forms.BooleanField(label="No deadline", required=False)

    def __init__(self, data: QueryDict | None, fight: Fight) -> None:
        super().__init__(data, auto_id="dialog-%s")
        self.party = [each for each in fight.lineup if each.side == "party"]
        for each in self.party:
            self.fields[each.id] = forms.ChoiceField(
                label=f"If {each.name} misses it",
                required=False,
                choices=STANDING_CHOICES,
                initial=each.standing_order,
            )

    def clean(self) -> None:
        typed: datetime | None = self.cleaned_data.get("deadline")
        if typed is None:
            return
        try:
            self.cleaned_data["deadline"] = typed.replace(
                tzinfo=ZoneInfo(self.cleaned_data.get("zone") or "UTC")
            )
        except (ZoneInfoNotFoundError, ValueError, OSError):
            self.add_error(
                "deadline", "Your browser gave a time zone that this server does not know."
            )
        if not 2000 < typed.year < 3000:
            self.add_error("deadline", f"The year {typed.year} must be a slip.")

    def orders(self) -> tuple[Command, ...]:
        return tuple(
            Standing(who=each.id, order=self.cleaned_data[each.id])
            for each in self.party
            if each.id in self.changed_data
        )


class PostOutForm(forms.Form):
    post = forms.ChoiceField()
    markup = forms.ChoiceField(
        label="As", choices=[(key, each.title) for key, each in MARKUPS.items()]
    )
    record = forms.ChoiceField(
        label="Record of rolls",
        required=False,
        choices=[("spoiler", "In a spoiler block"), ("link", "As a link"), ("", "Left out")],
    )
    narration = forms.CharField(
        label="Your narration",
        help_text="A round’s is kept, for the transcript. Any other post’s is not.",
        required=False,
        max_length=limits.NOTES,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, data: Any, fight: Fight, *, has_record: bool) -> None:
        super().__init__(data, auto_id="dialog-%s")
        rounds = range(fight.round, -1 if fight.ambush else 0, -1)
        others = [
            ("opening", "The opening post"),
            ("intentions", "The enemies’ intentions"),
            ("transcript", "The whole fight"),
        ]
        self.fields["post"] = forms.ChoiceField(
            choices=[*((str(number), round_name(number)) for number in rounds), *others]
        )
        if not has_record:
            del self.fields["record"]
