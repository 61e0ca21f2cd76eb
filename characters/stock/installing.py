from collections.abc import Mapping
from hashlib import sha256
from typing import Any

import msgspec
from django.db import transaction

from .. import armoury, records
from ..models import Item, StatBlock, StockReceipt, Weapon
from .catalogue import Catalogue, read_catalogue
from .editors import found_editors

Stocked = StatBlock | Weapon | Item


@transaction.atomic
def stock_bestiary(catalogue: Catalogue | None = None) -> None:
    """Install what is new, and upgrade what nobody has edited or deleted."""
    found_editors()
    catalogue = catalogue or read_catalogue()
    # All are surveyed before any is written: upgrading a weapon edits whatever carries it.
    shelves = [
        _Shelf(Weapon, catalogue.weapons),
        _Shelf(Item, catalogue.items),
        _Shelf(StatBlock, catalogue.stat_blocks),
    ]
    for shelf in shelves:
        shelf.restock()


class _Shelf:
    """The stock of one model, beside what this installation has of it."""

    def __init__(self, model: type[Stocked], stock: Mapping[str, Any]) -> None:
        self.model, self.stock = model, stock
        self.shared = model.objects.filter(campaign=None)
        receipts = StockReceipt.objects.in_bulk(map(self._key, stock))
        installed = self.shared.in_bulk(each.entry_id for each in receipts.values())
        self.new: list[str] = []
        self.outdated: dict[str, Any] = {}
        for name in stock:
            receipt = receipts.get(self._key(name))
            if receipt is None:
                self.new.append(name)
            elif receipt.digest != self._digest(name):
                entry = installed.get(receipt.entry_id)
                if entry and entry.version == receipt.version:
                    self.outdated[name] = entry

    def restock(self) -> None:
        if not self.new and not self.outdated:
            return
        # Someone's own entry of the same name stands in for the stock one, for good.
        taken = {name.casefold() for name in self.shared.values_list("name", flat=True)}
        added = [name for name in self.new if name.casefold() not in taken]
        self._write(added)
        ours = {each.name: each for each in self.shared.filter(name__in=added)}
        for name, entry in self.outdated.items():
            entry.refresh_from_db(fields=["version"])
            ours[name] = entry
        receipts = []
        for name in (*self.new, *self.outdated):
            receipt = StockReceipt(key=self._key(name), digest=self._digest(name))
            if name in ours:
                receipt.entry_id, receipt.version = ours[name].pk, ours[name].version
            receipts.append(receipt)
        StockReceipt.objects.bulk_create(
            receipts,
            update_conflicts=True,
            unique_fields=["key"],
            update_fields=["version", "digest"],
        )

    def _write(self, added: list[str]) -> None:
        new = [self.stock[name] for name in added]
        pairs = [(entry, self.stock[name]) for name, entry in self.outdated.items()]
        if self.model is StatBlock:
            records.create_sheets(records=new, campaign=None)
            records.update_sheets(pairs=pairs, campaign=None)
        else:
            records.create_listed(pieces=new, campaign=None)
            armoury.update_listed(
                changes=[(entry, records.listed_columns(piece)) for entry, piece in pairs]
            )

    def _key(self, name: str) -> str:
        return f"{self.model._meta.model_name}:{name}"

    def _digest(self, name: str) -> str:
        return sha256(msgspec.json.encode(self.stock[name], order="sorted")).hexdigest()
