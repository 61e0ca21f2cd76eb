"""Putting what was read into a campaign or the shared bestiary: all of it, or none."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from wasteland.campaigns.changes import changing
from wasteland.campaigns.models import Campaign
from wasteland.rules import gear, limits
from wasteland.rules.refusal import Refused
from wasteland.rules.sheet import MAGIC, UNARMED
from wasteland.rules.words import counted

from .. import armoury, records
from ..models import Character, Sheet, StatBlock, Weapon
from .namesakes import told_apart
from .reading import Reading

BATCH = 500
Progress = Callable[[int, int], object]
"""Told how many are done, and of how many."""


class Part:
    """An import's entries of one model, and what saving did with them."""

    def __init__(self, model: type[Any], entries: Sequence[Any], campaign: Campaign | None) -> None:
        self.model, self.entries, self.campaign = model, entries, campaign
        self.noun = str(model._meta.verbose_name)
        self.added: list[Any] = []
        self.updated: list[Any] = []

    def matches(self) -> list[tuple[Any, str | None]]:
        """Each entry, with the id of the row that has its name."""
        present = self.model.objects.filter(campaign=self.campaign, archived=False).order_by("pk")
        names = dict(present.values_list("pk", "name"))
        ids = {name.casefold(): key for key, name in told_apart(names.items()).items()}
        matches = []
        for entry in self.entries:
            key = ids.get(entry.name.casefold())
            # A namesake is numbered only for the table, and keeps the name that it has.
            is_numbered = key and names[key].casefold() != entry.name.casefold()
            matches.append((replace(entry, name=names[key]) if is_numbered else entry, key))
        return matches

    def add(self, entries: list[Any]) -> None:
        if self.model is Weapon:
            self.added += records.create_listed(pieces=entries, campaign=self.campaign)
        else:
            self.added += records.create_sheets(
                records=entries, campaign=self.campaign, characters=self.model is Character
            )

    def update(self, entries: dict[str, Any]) -> None:
        """Only what differs is written, so that the rest does not count as edited."""
        if self.model is Weapon:
            changes = [
                (row, records.listed_columns(entries[row.pk]))
                for row in Weapon.objects.filter(pk__in=entries)
                if records.gear_of(row, gear.Weapon) != entries[row.pk]
            ]
            armoury.update_listed(changes=changes)
            self.updated += [row for row, _ in changes]
        else:
            pairs = [
                (row, entries[row.pk])
                for row in Sheet.objects.whole().filter(pk__in=entries)
                if records.record_of(row) != entries[row.pk]
            ]
            records.update_sheets(pairs=pairs, campaign=self.campaign)
            self.updated += [row for row, _ in pairs]

    def outcome(self) -> list[str]:
        counts = {"added": len(self.added), "updated": len(self.updated)}
        counts["left unchanged"] = len(self.entries) - sum(counts.values())
        return [f"{counted(count, self.noun)} {how}" for how, count in counts.items() if count]


class Import:
    """A reading, and where it is bound. With no campaign, that is the shared bestiary."""

    def __init__(
        self, reading: Reading, campaign: Campaign | None, *, characters: bool = False
    ) -> None:
        self.reading, self.campaign, self.characters = reading, campaign, characters
        # Weapons go first, so that the sheets which carry them can follow them.
        parts = (
            Part(Weapon, reading.weapons, campaign),
            Part(Character if characters else StatBlock, reading.records, campaign),
        )
        self.parts = [part for part in parts if part.entries]
        self.entries = [entry for part in self.parts for entry in part.entries]

    def __str__(self) -> str:
        return " and ".join(counted(len(part.entries), part.noun) for part in self.parts)

    def problems(self) -> list[str]:
        """The reading's, or what the destination could not hold."""
        if self.reading.problems:
            return self.reading.problems
        found = [
            f"Name: “{each.name}” is what the rules call an attack with no weapon."
            for each in self.reading.weapons
            if each.name.lower() in (UNARMED, MAGIC)
        ]
        if self.characters and len(self.reading.records) > limits.COMBATANTS:
            found.append(f"A fight holds {limits.COMBATANTS}. Import these as stat blocks.")
        return found if self.entries else ["There is nothing to import."]

    def matches(self) -> list[tuple[Any, str | None]]:
        return [match for part in self.parts for match in part.matches()]

    def writing(self) -> AbstractContextManager[None]:
        return changing(self.campaign.pk) if self.campaign else transaction.atomic()

    def save(self, *, update: bool, progress: Progress = lambda done, total: None) -> None:
        """Without `update`, whatever is there already is left as it is."""
        if problems := self.problems():
            raise Refused("\n".join(problems))
        done = 0
        with self.writing():
            for part in self.parts:
                matches = part.matches()
                for start in range(0, len(matches), BATCH):
                    batch = matches[start : start + BATCH]
                    part.add([entry for entry, key in batch if key is None])
                    if update:
                        part.update({key: entry for entry, key in batch if key})
                    done += len(batch)
                    progress(done, len(self.entries))

    def outcome(self) -> str:
        return ", ".join(each for part in self.parts for each in part.outcome()) + "."
