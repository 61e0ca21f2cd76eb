"""The log as HTML. The latest rounds come with the page; earlier ones load when opened."""

from collections.abc import Hashable
from functools import partial
from hashlib import blake2b

from django.db.models import Count, Max, QuerySet
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from msgspec import Struct

from wasteland.memo import Memo, Overtaken
from wasteland.rules.projection import View
from wasteland.rules.secrets import Reader
from wasteland.statements import compiled
from wasteland.templatetags.cards import card

from ..board.headline import round_name
from ..models import Encounter, LogEntry
from .entries import Logged, folded, passages, read_events, tally

OPEN_ROUNDS = 2
FOLDED_AT_ONCE = 10
"""At least as many rounds stay listed. Folding the rest keeps a long fight's page small."""
PAGE = 100
SPOKEN_LINES = 12


class RoundPage(Struct, frozen=True):
    html: SafeString
    tally: str
    spoken: str


class LogRound(Struct, frozen=True):
    number: int
    title: str
    time: str
    page: RoundPage | None


class Log(Struct, frozen=True):
    html: SafeString
    spoken: str
    digest: str
    """A page that sends this back already shows it."""


_logs: Memo[Log] = Memo(128)
_pages: Memo[RoundPage] = Memo(256)


def log_of(encounter: Encounter, view: View, about: str = "") -> Log:
    reader, fight = view.reader, view.fight
    cast = tuple((each.name, each.side, each.hidden) for each in reader.fight.combatants.values())
    wording = (encounter.pk, reader.gm, reader.sharing, about, cast)
    key = (wording, encounter.log_stamp, fight.round, fight.outcome)
    return _logs.get(key, lambda: _rounds(encounter, view, about, wording))


def _rounds(encounter: Encounter, view: View, about: str, wording: Hashable) -> Log:
    fight = view.fight
    marks = {row[0]: row[1:] for row in _marks(encounter.pk, fight.round - OPEN_ROUNDS + 1)}

    def page(number: int) -> RoundPage:
        in_play = number == fight.round and not fight.outcome
        key = (wording, number, marks.get(number), in_play)
        if number not in marks:
            return _pages.get("empty", lambda: _page_of([], view.reader, number))
        try:
            return _pages.get(key, partial(marked_page, number))
        except Overtaken:
            return round_page(encounter, view, number, about)

    def marked_page(number: int) -> RoundPage:
        made = round_page(encounter, view, number, about)
        if (number, *marks[number]) not in _marks(encounter.pk, number):
            raise Overtaken  # If it were kept, an undo could call it up.
        return made

    pages = {number: page(number) for number in _numbers(view, fight.round)[:OPEN_ROUNDS]}
    rounds = [_heading(view, number, each) for number, each in pages.items()]
    html = render_to_string("encounters/log.html", {"log": rounds})
    whole = html + earlier_rounds(encounter, view, fight.round - OPEN_ROUNDS, about)
    spoken = "\n".join(pages[number].spoken for number in reversed(pages))
    return Log(whole, spoken, blake2b(f"{whole}{spoken}".encode(), digest_size=8).hexdigest())


def earlier_rounds(encounter: Encounter, view: View, latest: int, about: str = "") -> SafeString:
    """Their headings, from `latest` back. Each loads its round when it is opened."""
    numbers = _numbers(view, min(latest, view.fight.round))
    last_folded = (numbers.start // FOLDED_AT_ONCE - 1) * FOLDED_AT_ONCE
    listed = numbers[: numbers.start - last_folded] if last_folded > 0 else numbers
    cards = [card("encounters/log.html#earlier", _heading(view, each)) for each in listed]
    if last_folded > 0:
        cards.append(card("encounters/log.html#earliest", last_folded))
    # Part of each one's id: what was loaded for another reader must not be kept.
    # It is put in last, so that every fight can share the same cards.
    edition = escape(f"{encounter.pk}{'g' * view.reader.gm}{about}")
    return mark_safe("".join(cards).replace("EDITION", edition))


def _numbers(view: View, latest: int) -> range:
    return range(latest, -1 if view.reader.fight.ambush else 0, -1)


def _heading(view: View, number: int, page: RoundPage | None = None) -> LogRound:
    before = number if view.reader.fight.ambush else number - 1
    start = view.system.clock(before)
    time = start and f"{start} to {view.system.clock(before + 1)}"
    return LogRound(number, round_name(number), time, page)


@compiled
def _marks(encounter_id: str, first: int) -> QuerySet[LogEntry, tuple[int, int, int]]:
    """Each round's number, how many lines it has and the latest: these change when it does."""
    recent = LogEntry.objects.in_force().filter(encounter=encounter_id, round__gte=first)
    marks: QuerySet[LogEntry, tuple[int, int, int]]
    marks = recent.order_by().values_list("round").annotate(Count("pk"), Max("pk"))
    return marks


def round_page(
    encounter: Encounter, view: View, number: int, about: str = "", page: int = 1
) -> RoundPage:
    return _page_of(read_events(encounter, view.reader, number), view.reader, number, about, page)


def _page_of(
    logged: list[Logged], reader: Reader, number: int, about: str = "", page: int = 1
) -> RoundPage:
    if about:
        logged = [each for each in logged if about in (each[1].who, each[1].whom)]
    shown = passages(logged, reader) if about else folded(logged, reader)
    context = {
        "passages": shown[(page - 1) * PAGE : page * PAGE],
        "number": number,
        "next_page": page + 1 if len(shown) > page * PAGE else None,
    }
    spoken = (
        " ".join(
            [each.who, f"{each.heading.rstrip('.')}.", *(line.detail for _, line in each.rolls)]
        )
        for each in shown[-SPOKEN_LINES:]
    )
    return RoundPage(
        render_to_string("encounters/log.html#passages", context), tally(logged), "\n".join(spoken)
    )
