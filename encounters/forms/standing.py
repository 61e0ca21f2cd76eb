from django import forms

from wasteland.rules.commands import Command
from wasteland.rules.tactics import STANDING_ORDERS

from .base import CommandForm

STANDING_CHOICES = [
    ("", "No standing order"),
    *((key, text.capitalize()) for key, text in STANDING_ORDERS.items()),
]


class StandingForm(CommandForm):
    title = "If {who} misses a round"

    order = forms.ChoiceField(
        label="Standing order", required=False, choices=STANDING_CHOICES, widget=forms.RadioSelect
    )

    def set_up(self) -> None:
        self.initial["order"] = self.lead.standing_order

    def command(self) -> Command:
        return self.build("standing", order=self.cleaned_data["order"])
