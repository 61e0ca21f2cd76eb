from itertools import groupby

from wasteland.rules.fight import Fight
from wasteland.rules.projection import gm_view

from ..board.headline import headline_of, round_name
from ..models import Encounter
from .entries import passages, read_events


def log_as_text(encounter: Encounter, fight: Fight) -> str:
    """The GM's whole log, and where everyone stands."""
    view = gm_view(fight)
    lines = [f"{encounter.name} ({view.system.title} rules)"]
    for number, logged in groupby(read_events(encounter, view.reader), lambda each: each[1].round):
        lines += ["", round_name(number)]
        for passage in passages(logged, view.reader):
            lines.append(
                f"  {passage.who} {passage.heading}" if passage.who else f"  {passage.heading}"
            )
            lines += [f"    {line.detail}" for _, line in passage.rolls]
    lines += ["", f"{headline_of(view).spoken}."]
    lines += [
        f"  {each.name}: {view.health[each.id].text}{f', {each.out}' * bool(each.out)}"
        for each in fight.lineup
    ]
    # Users' text must not steer the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines) + "\n"
