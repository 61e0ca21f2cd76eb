"""A post that has been read and not yet confirmed: its actions, and what each could be instead."""

from dataclasses import dataclass, field
from itertools import groupby

import msgspec

from wasteland.rules.actions import HOLD, Action
from wasteland.rules.describing import aim_notes, describe
from wasteland.rules.fight import Fight
from wasteland.rules.means import label_of, means_names
from wasteland.rules.posts.reader import read_post
from wasteland.rules.refusal import Refused
from wasteland.rules.systems import SYSTEMS
from wasteland.rules.words import counted

from .marking import marked


@dataclass
class Row:
    words: str
    action: Action | None = None
    target: str = ""
    times: int = 1

    @property
    def what(self) -> str:
        return f"{self.action.kind}:{self.action.using}" if self.action else ""

    @property
    def stored(self) -> str:
        return msgspec.json.encode(self.action).decode()


@dataclass
class Draft:
    fight: Fight
    who: str
    text: str
    author: str = ""
    rows: list[Row] = field(default_factory=list)
    questions: tuple[str, ...] = ()
    chosen: bool = False

    def read(self) -> None:
        self.rows, self.questions = [], ("Whose post is this? Choose, then read it again.",)
        if self.who:
            reading = read_post(self.fight, self.who, self.text)
            rows = [Row(each.words, each.action, each.action.target) for each in reading.actions]
            for gap in reversed(reading.gaps):
                rows[gap.place : gap.place] = [Row(gap.words, gap.attack)] * gap.times
            self.rows, self.questions = [*_folded(rows), Row("")], reading.questions
        self.chosen = not self.questions

    @property
    def actions(self) -> tuple[Action, ...]:
        for row in self.rows:
            about = f"“{row.words}”" if row.words else "the action that was added"
            if row.action and row.action.kind == "attack" and not row.target:
                raise Refused(f"Choose a target for {about}.")
            if row.target and not row.action and (self.questions or not row.words):
                raise Refused(f"Choose an action for {about}, or take its target away.")
        return tuple(row.action for row in self.rows if row.action for _ in range(row.times))

    @property
    def annotated(self) -> list[tuple[Row, str]]:
        return [(row, self._notes(row.action) if row.action else "") for row in self.rows]

    @property
    def passages(self) -> list[tuple[str, bool]]:
        return marked(self.text, (row.words for row in self.rows if row.action))

    @property
    def choices(self) -> dict[str, str]:
        combatant, deeds = self.fight[self.who], SYSTEMS[self.fight.rules].deeds(self.fight)
        sheet = combatant.sheet
        choices = {f"attack:{it}": f"Attack with {label_of(it)}" for it in means_names(combatant)}
        for verb, gear in (
            ("draw", sheet.weapons),
            ("reload", sheet.weapons),
            ("use", sheet.items),
            ("cast", [each for each in sheet.spells if not each.damage]),
        ):
            choices |= {f"{verb}:{it.name}": f"{verb.capitalize()} {it.name}" for it in gear}
        for name, deed in deeds.items():
            if name not in ("draw", "reload", "talk"):
                choices[f"other:{name}"] = deed.label
        for row in self.rows:
            if row.action:
                choices.setdefault(row.what, describe(row.action, deeds, self.fight.name_of)[0])
        return choices

    def _notes(self, action: Action) -> str:
        """What was read that the two lists do not show."""
        name_of, unit = self.fight.name_of, SYSTEMS[self.fight.rules].unit
        fallback = "holds fire" if action.fallback == HOLD else name_of(action.fallback)
        notes = [
            *aim_notes(action),
            *(f"also {name_of(each)}" for each in action.also),
            f"else {fallback}" * bool(action.fallback),
            "" if action.cost is None else counted(action.cost, unit),
        ]
        return ", ".join(filter(None, notes))


def _folded(rows: list[Row]) -> list[Row]:
    """Three shots are one row, so that one click corrects them all."""
    runs = groupby(rows, lambda row: (row.words, row.action, row.target))
    return [Row(*alike, len(list(run))) for alike, run in runs]
