"""Forms that queue actions. Players have these too, less the GM's dice and rulings."""

from typing import Any

from django import forms

from characters.display import remedy_does
from wasteland.rules import limits, reading
from wasteland.rules.actions import Action
from wasteland.rules.commands import Command
from wasteland.rules.commands.declaring import queued
from wasteland.rules.means import label_of, means_names
from wasteland.rules.words import counted

from ..board.aim import targets_for
from .base import CommandForm, FacesField, VerdictField, die_field, named_choices


class ActionForm(CommandForm):
    button = "Queue it"
    kind = ""

    now = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def keys(self) -> dict[str, Any]:
        return {"kind": self.kind} | self.given

    def command(self) -> Command:
        keys = self.keys()
        now = keys.pop("now", False)
        action = reading.convert(keys, Action)
        return (
            self.build("act", who=self.lead.id, action=action)
            if now
            else self.build("queue", action=action)
        )


class AttackForm(ActionForm):
    title = "Attack by {who}"
    kind = "attack"

    using = forms.CharField(label="With", required=False, widget=forms.Select)
    target = forms.CharField(required=False, widget=forms.Select)
    also = forms.MultipleChoiceField(
        label="Also caught in the area", required=False, widget=forms.CheckboxSelectMultiple
    )
    modifier = forms.IntegerField(required=False)
    roll = die_field()
    damage_dice = FacesField()
    hits = VerdictField()
    # Lined up on the page itself.
    fallback = forms.CharField(required=False, widget=forms.HiddenInput)
    at = forms.CharField(required=False, widget=forms.HiddenInput)
    range = forms.IntegerField(required=False, widget=forms.HiddenInput)
    cover = forms.IntegerField(required=False, widget=forms.HiddenInput)
    steps = forms.IntegerField(required=False, widget=forms.HiddenInput)
    sneak = forms.BooleanField(required=False, widget=forms.HiddenInput)
    charge = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def set_up(self) -> None:
        names = means_names(self.lead)
        targets = named_choices(targets_for(self.fight, self.lead))
        self.offer("using", [(name, label_of(name)) for name in names])
        self.offer("target", targets)
        self.offer("also", targets)
        if not any(self.system.means(self.fight, self.lead, name).area for name in names):
            del self.fields["also"]


class DeedForm(ActionForm):
    """An action from the system's table, or anything else with the cost that is agreed."""

    title = "Another action for {who}"
    body = "encounters/dialogs/deed.html"

    deed = forms.CharField(label="What do they do?", max_length=limits.PHRASE)
    cost = forms.IntegerField(
        required=False, min_value=0, max_value=limits.COST, help_text="Empty: the table’s cost."
    )

    @property
    def deeds(self) -> list[Any]:
        return [
            each
            for each in self.system.deeds(self.fight).values()
            if each.name not in ("draw", "reload", "item", "talk")
        ]

    def keys(self) -> dict[str, Any]:
        keys = self.given
        deed = keys.pop("deed")
        return keys | (
            {"kind": deed} if deed in ("reload", "talk") else {"kind": "other", "using": deed}
        )


class TalkForm(ActionForm):
    title = "{who} says…"
    kind = "talk"

    words = forms.CharField(label="What is said", required=False, max_length=limits.PHRASE)

    def keys(self) -> dict[str, Any]:
        keys = super().keys()
        return {"using": keys.pop("words", "")} | keys


class GearForm(ActionForm):
    """Drawing or reloading a weapon, using an item, casting a spell."""

    title = "Gear and spells of {who}"

    thing = forms.ChoiceField(label="What", widget=forms.RadioSelect)
    on = forms.CharField(label="An item or spell is for", required=False, widget=forms.Select)
    damage_dice = FacesField("Healing dice")

    def set_up(self) -> None:
        lead, system = self.lead, self.system
        deeds, in_a_fight = system.deeds(self.fight), bool(self.fight.sides)

        def choice(kind: str, name: str, label: str, cost: int, does: str = "") -> tuple[str, str]:
            price = counted(cost, system.unit) if in_a_fight else ""
            return f"{kind}:{name}", " · ".join(filter(None, (label, does, price)))

        items = [
            choice(
                "use",
                each.name,
                f"Take off {each.name}"
                if each.name in lead.worn
                else f"{each.name} ×{lead.count(each)}",
                deeds["item"].cost,
                remedy_does(each),
            )
            for each in lead.sheet.items
            if lead.count(each)
        ]
        spells = [
            choice(
                "cast", each.name, f"Cast {each.name}", system.spell_cost(each), remedy_does(each)
            )
            for each in lead.sheet.spells
            if not each.damage
        ]
        unlisted = [choice("other", "item", "An item that is not on the sheet", deeds["item"].cost)]
        weapons = [
            choice(verb, each.name, f"{verb.capitalize()} {each.name}", deeds[verb].cost)
            for verb in ("draw", "reload")
            for each in lead.sheet.weapons
            if (in_a_fight if verb == "draw" else each.magazine)
        ]
        choices = items + spells + unlisted + weapons
        self.button = "Queue it" if in_a_fight else "Do it"
        self.offer("thing", choices)
        wanted = self.params.get("first", "")
        self.initial["thing"] = next(
            (key for key, _ in choices if key.startswith(wanted)), choices[0][0]
        )
        others = sorted(
            (each for each in self.fight.lineup if each.id != lead.id),
            key=lambda each: each.side != lead.side,
        )
        self.offer("on", [("", "Themselves"), *named_choices(others)])

    def keys(self) -> dict[str, Any]:
        keys = self.given
        kind, _, name = keys.pop("thing").partition(":")
        target = keys.pop("on", "")
        return keys | {
            "kind": kind,
            "using": name,
            "target": target if kind in ("use", "cast") else "",
        }


class UnqueueForm(CommandForm):
    do = "unqueue"

    serial = forms.IntegerField()


class ReorderForm(UnqueueForm):
    do = "reorder"

    way = forms.CharField()


class ClearForm(CommandForm):
    do = "declare"


class FallbackForm(CommandForm):
    fallback = forms.CharField(required=False)

    def command(self) -> Command:
        return self.build("fallback", to=self.cleaned_data["fallback"])


class ReadyForm(CommandForm):
    do = "ready"

    ready = forms.BooleanField(required=False)


class RepeatForm(CommandForm):
    do = "repeat"


class RepeatAllForm(CommandForm):
    do = "repeat"
    about = ""


class FillForm(CommandForm):
    do = "fill"
    about = ""

    side = forms.CharField(required=False)


class OrderForm(CommandForm):
    do = "order"

    fire = forms.CharField()
    target = forms.CharField(required=False)


class AmendForm(CommandForm):
    title = "Dice and rulings for an action of {who}"
    about = "one"

    serial = forms.IntegerField(widget=forms.HiddenInput)
    roll = die_field()
    damage_dice = FacesField()
    modifier = forms.IntegerField(required=False)
    hits = VerdictField()

    def set_up(self) -> None:
        serial = self.params.get("serial", "")
        action = queued(self.lead, int(serial) if serial.isdecimal() and len(serial) < 9 else 0)
        self.initial = {
            **self.initial,
            "roll": action.roll,
            "damage_dice": " ".join(map(str, action.damage_dice)),
            "modifier": action.modifier or None,
            "hits": {None: "", True: "hit", False: "miss"}[action.hits],
        }

    def command(self) -> Command:
        return self.build(
            "amend", **self.cleaned_data | {"modifier": self.cleaned_data["modifier"] or 0}
        )
