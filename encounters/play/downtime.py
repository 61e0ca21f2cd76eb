"""Tending to the party between fights, through the same rules and forms as in one."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from characters import armoury, records, vitals
from characters.models import CarriedItem, Character, Sheet
from wasteland.campaigns.changes import changing
from wasteland.campaigns.models import Campaign, JournalEntry
from wasteland.rules import downtime, engine, limits
from wasteland.rules.actions import Action
from wasteland.rules.commands import Command, Queue
from wasteland.rules.dice import SeededDice
from wasteland.rules.entrant import Vitals, enter
from wasteland.rules.fight import Fight
from wasteland.rules.gear import Item
from wasteland.rules.refusal import Refused

from ..log.entries import passages
from .dice import TrueDice


def party_of(campaign: Campaign, *, lock: bool = False) -> list[Sheet]:
    characters = Character.objects.whole().filter(campaign=campaign, archived=False)
    return list(characters.select_for_update(of=["self"]) if lock else characters)


def as_fight(campaign: Campaign, party: list[Sheet]) -> Fight:
    """The party by themselves. Each combatant's id is their sheet's."""
    combatants = {
        each.pk: enter(records.entrant_of(each, campaign), each.pk, each.pk) for each in party
    }
    table = engine.scratch(replace(campaign.new_fight(), combatants=combatants, started=True))
    for combatant in table.fight.roster:
        table.system.judge(table, combatant)
    return table.fight


def tend(*, campaign: Campaign, command: Command) -> None:
    with changing(campaign.pk):
        party = party_of(campaign, lock=True)
        before = as_fight(campaign, party)
        after, events = downtime.apply(before, command, TrueDice())
        for character in party:
            if (combatant := after[character.pk]) != before[character.pk]:
                if any(each.anchor for each in combatant.conditions):
                    raise Refused("There are no turns between fights. Give it rounds.", "ends")
                state = vitals.after_fight(vitals.snapshot(character), combatant)
                # A chem taken before the door is kicked in must still be working behind it.
                state["vitals"] |= {"conditions": msgspec.to_builtins(combatant.conditions)}
                vitals.write(character, state)
        for each in passages([("", event) for event in events], engine.reader(after, gm=True)):
            text = " ".join(
                [
                    f"{each.who} {each.heading}{':' * bool(each.rolls)}",
                    *(line.detail for _, line in each.rolls),
                ]
            )
            JournalEntry.objects.create(campaign=campaign, text=text.strip(), secret=each.secret)


def rest(*, campaign: Campaign) -> None:
    with changing(campaign.pk):
        party = party_of(campaign, lock=True)
        fight = as_fight(campaign, party)
        for character in party:
            now = replace(fight[character.pk], out="")
            reloads = [
                Queue(who=now.id, action=Action("reload", each.name))
                for each in now.sheet.weapons
                if each.magazine
            ]
            alone = replace(fight, combatants={now.id: now})
            for reload in reloads:
                alone, _ = downtime.apply(alone, reload, SeededDice(0))
            state = vitals.after_fight(vitals.snapshot(character), alone[now.id])
            rested = replace(
                downtime.rested(msgspec.convert(character.vitals, Vitals)),
                fired=state["vitals"].get("fired", {}),
            )
            vitals.write(character, state | {"vitals": msgspec.to_builtins(rested)})
        JournalEntry.objects.create(
            campaign=campaign, text="The party rests: healed, cured and reloaded."
        )


def deal_luck(*, campaign: Campaign) -> None:
    with changing(campaign.pk):
        for character in party_of(campaign, lock=True):
            if character.vitals.pop("luck_spent", 0):
                character.save(update_fields=["vitals"])
        JournalEntry.objects.create(
            campaign=campaign, text="A new game night: luck cards are dealt again."
        )


def hand_out(*, campaign: Campaign, to: list[str], item: Item, giver: str = "") -> None:
    """Give each of them `item.count`: from nowhere, or out of another character's pack."""
    with changing(campaign.pk):
        party = {each.pk: each for each in party_of(campaign, lock=True)}
        if {*to, giver} - {*party, ""}:
            raise Refused("One of them is no longer in the party.")
        if giver:
            _add(party[giver], item, -item.count * len(to))
        for key in to:
            _add(party[key], item, item.count)
            source = f", from {party[giver].name}" if giver else ""
            JournalEntry.objects.create(
                campaign=campaign,
                text=f"{party[key].name} is given {item.count} × {item.name}{source}.",
            )


def _add(character: Sheet, item: Item, count: int) -> None:
    carried = list(character.items.all())
    row = next((each for each in carried if each.name.casefold() == item.name.casefold()), None)
    if row is None:
        if len(carried) >= limits.GEAR:
            raise Refused(
                f"{character.name} already carries the limit of {limits.GEAR} kinds of item."
            )
        row = CarriedItem(sheet=character, **records.columns_of(replace(item, count=0, worn=False)))
        armoury.link([row], character.campaign)
    if row.count + count < 0:
        raise Refused(f"{character.name} has only {row.count} × {item.name}.", "count")
    if row.count + count > limits.AMOUNT:
        raise Refused(f"Nobody carries more than {limits.AMOUNT:,} of anything.", "count")
    row.count += count
    row.worn = row.worn and row.count > 0
    row.save()
    character.version += 1
    character.save(update_fields=["version"])


def once(*, campaign: Campaign, request_id: str, work: Callable[[], None]) -> None:
    """A retry or a double click must not drink a second potion."""
    request_id = "".join(filter(str.isalnum, request_id))[:12]
    with changing(campaign.pk):
        Campaign.objects.select_for_update(no_key=True).get(pk=campaign.pk)
        if request_id and campaign.journal.filter(request=request_id).exists():
            return
        latest = campaign.journal.values_list("pk", flat=True).first() or 0
        work()
        campaign.journal.filter(pk__gt=latest).update(request=request_id)
