from django import forms

from wasteland.rules.commands import Command, Several
from wasteland.rules.fight import Fight
from wasteland.rules.forecast import numbers
from wasteland.rules.forecast.playout import Tactics
from wasteland.rules.refusal import Refused
from wasteland.rules.words import counted

from ..forecast.jobs import Question
from .base import CommandForm

_FIRE = [("spread", "Spread"), ("focus", "Focused")]


class QuestionForm(forms.Form):
    party_fire = forms.ChoiceField(required=False, choices=_FIRE)
    enemy_fire = forms.ChoiceField(required=False, choices=_FIRE)
    charted = forms.CharField(required=False)
    goal = forms.IntegerField(
        label="The chance to balance for", required=False, min_value=1, max_value=99
    )

    def question(self, fight: Fight) -> Question:
        given = self.cleaned_data
        fire = Tactics(given["party_fire"] or "spread", given["enemy_fire"] or "spread")
        kinds = [] if fight.started else numbers.enemy_kinds(fight)
        kind = given["charted"] if given["charted"] in kinds else next(iter(kinds), "")
        return Question(fire, kind, given["goal"] if kind else None)


class ResizeForm(CommandForm):
    about = ""

    kind = forms.CharField()
    count = forms.IntegerField()

    def command(self) -> Command:
        kind, count = self.cleaned_data["kind"], self.cleaned_data["count"]
        if commands := numbers.resizing(self.fight, kind, count):
            return Several(commands=commands, called=f"Making it {counted(count, kind)}")
        raise Refused(f"The roster already has {counted(count, kind)}.")
