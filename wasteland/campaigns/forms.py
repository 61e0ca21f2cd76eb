from typing import Any

from django import forms

from wasteland.rules import limits, reading
from wasteland.rules.attributes import ABBREVIATIONS, ATTRIBUTES, SKILLS, SPELLINGS
from wasteland.rules.conditions import Condition
from wasteland.validators import one_line

from .changes import changing
from .models import Campaign
from .option_fields import option_fields


class _NamedForm(forms.ModelForm[Campaign]):
    name = forms.CharField(max_length=limits.NAME, validators=[one_line])


class NewCampaignForm(_NamedForm):
    class Meta:
        model = Campaign
        fields = ["name", "rules"]
        help_texts = {
            "rules": "Game Warden: everyone declares with action points, then the round resolves. "
            "Percentile: turn by turn, two actions each."
        }


class CampaignForm(_NamedForm):
    own_skills = forms.CharField(
        label="The campaign’s own skills",
        required=False,
        max_length=limits.NOTES,
        widget=forms.Textarea({"rows": 2}),
        help_text="One to a line, with the attribute that governs it: “piloting: agility”.",
    )

    class Meta:
        model = Campaign
        fields = ["name", "players_edit", "roll_record"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        options = self.instance.new_fight().options
        self.option_names = list(fields := option_fields(options))
        self.fields.update(fields)
        self.initial["own_skills"] = "\n".join(
            f"{skill}: {attribute}" for skill, attribute in options.skills.items()
        )

    def clean_own_skills(self) -> dict[str, str]:
        skills = {}
        for line in filter(str.strip, self.cleaned_data["own_skills"].lower().splitlines()):
            skill, _, attribute = (" ".join(part.split()) for part in line.partition(":"))
            if attribute not in SPELLINGS or not 0 < len(skill) <= limits.NAME:
                raise forms.ValidationError(f"“{line}” is not a skill, a colon and an attribute.")
            one_line(skill)
            if skill in SKILLS or skill in ATTRIBUTES:
                raise forms.ValidationError(f"The rules already have “{skill}”.")
            skills[skill] = SPELLINGS[attribute]
        if len(skills) > limits.GEAR:
            raise forms.ValidationError(f"A campaign has at most {limits.GEAR} skills of its own.")
        return skills

    def save(self, commit: bool = True) -> Campaign:
        options = {name: self.cleaned_data[name] for name in self.option_names}
        self.instance.options = options | {"skills": self.cleaned_data["own_skills"]}
        with changing(self.instance.pk):
            # Only the form's own: an invite that was replaced meanwhile must not come back.
            self.instance.save(update_fields=[*self.Meta.fields, "options"])
        return self.instance


def _modifier(label: str, most: int = limits.MODIFIER) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=-most, max_value=most)


class ConditionForm(forms.Form):
    name = forms.CharField(max_length=limits.NAME, validators=[one_line])
    rounds = forms.IntegerField(
        required=False, min_value=1, max_value=limits.AMOUNT, help_text="Empty: until removed."
    )
    hurts = forms.IntegerField(
        label="Damage a turn", required=False, min_value=0, max_value=limits.AMOUNT
    )
    dt = _modifier("DT")
    budget = _modifier("AP or actions")
    attacks = _modifier("Attacks made")
    attacked = _modifier("Attacks received")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({name: _modifier(short, 30) for name, short in ABBREVIATIONS.items()})

    def condition(self) -> Condition:
        given = {name: value for name, value in self.cleaned_data.items() if value}
        changes = {name: given[name] for name in ATTRIBUTES if name in given}
        fields = {name: given[name] for name in Condition.__struct_fields__ if name in given}
        return reading.convert(fields | {"changes": changes}, Condition)
