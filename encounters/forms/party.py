"""Forms that only the party page has."""

from django import forms
from msgspec.structs import replace

from characters import armoury, records
from characters.models import Item
from wasteland.rules import gear, limits
from wasteland.rules.refusal import Refused
from wasteland.validators import one_line

from ..play.downtime import hand_out
from .base import CommandForm


class GiveForm(CommandForm):
    title = "Hand an item to {who}"
    button = "Hand it over"

    item = forms.ChoiceField(required=False)
    other = forms.CharField(
        label="Or something else, by name",
        required=False,
        max_length=limits.NAME,
        validators=[one_line],
    )
    count = forms.IntegerField(label="How many", initial=1, min_value=1, max_value=limits.AMOUNT)

    def set_up(self) -> None:
        """Each choice is an item, and whose pack it comes out of."""
        self.stock: dict[str, tuple[gear.Item, str]] = {
            f":{each.name}": (records.gear_of(each, gear.Item), "")
            for each in armoury.listed(Item, self.campaign)
        }
        for giver in (each for each in self.fight.roster if each not in self.who):
            self.stock |= {
                f"{giver.id}:{item.name}": (item, giver.id)
                for item in giver.sheet.items
                if item.count
            }
        labels = [
            (key, f"{item.name}, from {self.fight.name_of(giver)}" if giver else item.name)
            for key, (item, giver) in self.stock.items()
        ]
        self.offer("item", [("", "—"), *labels])

    def give(self) -> None:
        given = self.cleaned_data
        if bool(given["item"]) == bool(given["other"]):
            raise Refused("Choose an item, or name one, but not both.", "item")
        item, giver = self.stock.get(given["item"]) or (gear.Item(name=given["other"]), "")
        hand_out(
            campaign=self.campaign,
            to=[each.id for each in self.who],
            item=replace(item, count=given["count"]),
            giver=giver,
        )
