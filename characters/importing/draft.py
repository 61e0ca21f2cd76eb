"""A record or a weapon, as its values are gathered."""

from functools import partial
from typing import Any, TypeVar

from wasteland.rules import limits
from wasteland.rules.attributes import ATTRIBUTES
from wasteland.rules.gear import Weapon
from wasteland.rules.reading import convert
from wasteland.rules.refusal import Refused
from wasteland.rules.sheet import MAGIC, UNARMED

from ..records import Record
from . import cells, labels, weapons
from .findings import Findings

T = TypeVar("T")
_DEFAULTS = {"level": "1", "race": "earth pony", "hp": Record.SUGGESTED_HP, "dt": "0"}


class Draft:
    """A bad value is reported and left out, so that the rest can still be shown."""

    def __init__(self, place: str, findings: Findings, is_weapon: bool = False) -> None:
        self.place, self.findings, self.is_weapon = place, findings, is_weapon
        self.fields: dict[str, Any] = {}
        self._parts: dict[str, dict[str, Any]] = {"special": {}, "skills": {}, "dt": {}}
        self._gear: dict[str, list[dict[str, Any]]] = {"weapon": [], "item": [], "spell": []}
        self._spoilt: set[str] = set()

    def assume(self, what: str) -> None:
        self.findings.assume(self.place, what)

    def refuse(self, why: str) -> None:
        self.findings.refuse(self.place, why)

    def spoil(self, field: str, why: object, place: str = "") -> None:
        """The field was given, badly: no default is announced for it."""
        self._spoilt.update(ATTRIBUTES if field == "special" else [field])
        self.findings.refuse(place or self.place, f"{labels.title(field)}: {why}")

    def give(self, part: str, field: str, value: Any) -> None:
        first = self._parts.get(part, self.fields).setdefault(field, value)
        if first != value:
            self.spoil(field, f"it is given twice, as “{first}” and “{value}”.")

    def lacking(self) -> list[str]:
        """The attributes that nothing was said of."""
        given = self._parts["special"].keys() | self._spoilt
        return [name for name in ATTRIBUTES if name not in given]

    def carry(self, kind: str, texts: dict[str, str], place: str) -> None:
        assume = partial(self.findings.assume, place)
        piece = {}
        for field, text in texts.items():
            try:
                piece[field] = cells.read(field, text, assume)
            except Refused as refusal:
                self.findings.refuse(place, f"{labels.title(field)}: {refusal}")
        if "name" not in texts:
            self.findings.refuse(place, f"Name: the {kind} has none.")
        elif len(piece) == len(texts):
            try:
                if kind == "weapon":
                    self._arm(piece, assume)
                self._gear[kind].append(piece)
            except Refused as refusal:
                self.findings.refuse(place, str(refusal))

    def weapon(self) -> Weapon | None:
        return next((self._convert(each, Weapon) for each in self._gear["weapon"]), None)

    def record(self) -> Record | None:
        if not self.fields.get("name"):
            self.refuse("Name: there is none.")
            return None
        fields = {f"{kind}s": pieces for kind, pieces in self._gear.items()} | self.fields
        fields |= {part: values for part, values in self._parts.items() if values}
        if self._parts["dt"] and "dt" in self.fields:
            self.assume(f"DT {self.fields['dt']} is set aside for the DT by location.")
        for field, default in _DEFAULTS.items():
            if field not in fields and field not in self._spoilt:
                self.assume(f"{labels.title(field)} is not given, so it is {default}.")
        if lacking := self.lacking():
            self.assume(f"5 is taken for {', '.join(map(labels.title, lacking))}, not given.")
        if len(", ".join(map(str, fields.get("tags", ())))) > limits.PHRASE:
            self.spoil("tags", f"they come to more than {limits.PHRASE} characters.")
        return self._convert(fields, Record)

    def _arm(self, weapon: dict[str, Any], assume: cells.Assume) -> None:
        weapons.finish(weapon, assume)
        if not self.is_weapon and weapon["name"].casefold() in (UNARMED, MAGIC):
            weapon["name"] += " attack"
            assume(f"a weapon is renamed “{weapon['name']}”: the rules use the plain word.")

    def _convert(self, fields: dict[str, Any], kind: type[T]) -> T | None:
        try:
            return convert(fields, kind)
        except Refused as refusal:
            self.refuse(str(refusal))
            return None
