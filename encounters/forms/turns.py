"""Forms that start play, move it on and end it."""

from django import forms

from wasteland.rules import limits
from wasteland.rules.commands import Amend, Begin, Command, Initiative, Resolve, Several
from wasteland.rules.describing import describe
from wasteland.rules.refusal import Refused

from .base import CommandForm, FacesField, die_field, named_choices


class BeginForm(CommandForm):
    about = ""

    def command(self) -> Command:
        return Begin()


class InitiativeForm(CommandForm):
    title = "Initiative"
    button = "Roll initiative"
    about = ""

    hold = forms.BooleanField(required=False, widget=forms.HiddenInput)
    squads = forms.BooleanField(label="Each squad shares one roll", required=False)
    ambush = forms.MultipleChoiceField(
        label="A surprise round: who has the drop?",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def set_up(self) -> None:
        self.offer("ambush", named_choices(self.fight.roster))
        if "surprise" not in self.params and "ambush" not in self.params:
            del self.fields["ambush"]
        for each in self.fight.roster:
            if each.die is None:
                self.fields[f"die-{each.id}"] = die_field(
                    f"{each.name}, d{self.system.initiative_die}"
                )

    def command(self) -> Command:
        given = self.given
        dice = {
            name.removeprefix("die-"): face
            for name, face in given.items()
            if name.startswith("die-")
        }
        return Initiative(
            dice=dice,
            squads=given["squads"],
            ambush=tuple(given.get("ambush", ())),
            announce=not given["hold"],
        )


class ResolveForm(CommandForm):
    """One click; or as a dialog, with a field for each die that the table has thrown."""

    title = "The table’s own dice"
    button = "Resolve"
    body = "encounters/dialogs/dice.html"
    about = ""

    pace = forms.ChoiceField(
        required=False,
        choices=[(each, each) for each in ("turn", "step", "queued")],
        widget=forms.HiddenInput,
    )

    def set_up(self) -> None:
        fight = self.fight
        self.throws: list[tuple[str, int, str]] = []
        if self.is_bound and "dialog" not in self.params:
            return
        deeds = self.system.deeds(fight)
        for each in self.system.up(fight) or fight.lineup:
            for action in (action for action in each.queue if action.kind == "attack"):
                name = f"{each.id}-{action.serial}"
                label = f"{each.name}: {' '.join(describe(action, deeds, fight.name_of))}"
                self.throws.append((each.id, action.serial, name))
                self.fields[f"roll-{name}"] = die_field(label)
                self.initial[f"roll-{name}"] = action.roll
                if (damage := self.system.means(fight, each, action.using).damage).dice:
                    self.fields[f"faces-{name}"] = FacesField(f"Damage: {damage}")

    def command(self) -> Command:
        given = self.given
        amends = [
            Amend(
                who=who,
                serial=serial,
                roll=given.get(f"roll-{name}"),
                damage_dice=given.get(f"faces-{name}", ()),
            )
            for who, serial, name in self.throws
            if f"roll-{name}" in given or f"faces-{name}" in given
        ]
        return Several(commands=(*amends, Resolve(pace=given.get("pace", "turn"))))


class CriticalForm(CommandForm):
    do = "critical"
    about = ""

    multiplier = forms.FloatField(required=False)
    damage = forms.IntegerField(required=False)
    typed = forms.BooleanField(required=False)

    def command(self) -> Command:
        given = self.given
        if not given.pop("typed"):
            given.pop("damage", None)
        elif not given:
            raise Refused("Type a multiplier, or the damage before DT.", "damage")
        return self.build(self.do, **given)


class ShiftForm(CommandForm):
    do = "shift"

    by = forms.CharField(label="Shift", max_length=10)

    def clean_by(self) -> int | str:
        by: str = self.cleaned_data["by"].replace("−", "-")
        try:
            return by if by in ("earliest", "latest") else int(by)
        except ValueError:
            raise forms.ValidationError(f"A shift is a whole number, not “{by}”.") from None


class LuckForm(CommandForm):
    do = "luck"
    about = "one"

    roll = die_field()

    def command(self) -> Command:
        return self.build(self.do, die=self.cleaned_data.get("roll"))


class DodgeForm(CommandForm):
    do = "dodge"
    about = "one"

    roll = die_field()


class StrikeForm(CommandForm):
    do = "strike"
    about = "one"

    serial = forms.IntegerField()


class EndForm(CommandForm):
    do = "end"
    title = "End the encounter"
    button = "End it"
    about = ""

    why = forms.CharField(
        label="How does it end?",
        required=False,
        max_length=limits.PHRASE,
        help_text="A parley, a retreat… You can undo this, or reopen the fight.",
    )


class ReopenForm(CommandForm):
    do = "reopen"
    about = ""
