"""Splitting a pasted stretch of a thread by author."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from ..fight import Fight
from ..refusal import Refused
from . import markup
from .names import Names
from .tokens import scan
from .verbs import ACTIONS, PHRASES
from .vocabulary import ALTERNATIVES, FRONT_MATTER, HEADINGS, PREPOSITIONS

MOST_CHARACTERS = 200_000
_HEADER_LENGTH = 160
_PROFILE_LINES = 12

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = (
    rf"(?:today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:[a-z]{{3,9}},? )?"
    rf"(?:{_MONTH} \d\d?(?:[a-z]{{2}})?,? \d{{4}}|\d\d? {_MONTH},? \d{{4}})"
    r"|\d{1,4}[/.-]\d\d?[/.-]\d{1,4}|(?:\d{1,3} ?|an? )[a-z]{1,7}\.? ago)"
)
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?(?: [a-z]{3} ?[-+]?\d{0,2})?"
_WHEN = rf"(?:{_DAY}(?:,? (?:at |@ )?{_CLOCK})?|{_CLOCK})"
_DATED = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?:post ?)?(?:ed )?by (?P<author>.{{1,60}}?) (?:»|on|-|at) {_WHEN}",
        rf"(?P<author>.{{1,60}}?) ?(?:[—–·•|»,]| -) ?{_WHEN}(?: ?·? ?#\d+)?",
        rf"on {_WHEN},? (?P<author>[^<]{{1,60}}?)(?: <\S+>)? wrote:",
        r"(?:message|post|reply) #\d+ by (?P<author>.{1,60})",
        rf"(?P<author>@\S{{1,40}}) {_WHEN}",
        rf"(?:\[?{_WHEN}\]? )?<(?!(?:span|strong|del|strike|blockquote)>)"
        rf"(?P<author>[^<>/]{{3,60}})> (?P<rest>[^<]*)",
        rf"{_WHEN} - (?P<author>[^:]{{1,60}}): (?P<rest>.*)",
        rf"\[{_WHEN}\] (?P<author>[^:]{{1,60}})(?:: ?(?P<rest>.*))?",
    )
]
_INLINE = 3
"""The last layouts have the post on the header's line, which may then be long."""
_FURNITURE = re.compile(
    r"upvote|downvote|share|award|(?:player|gm), \d+ posts?"
    rf"|(?:· |at )?{_WHEN}(?: ?·? ?#\d+)?|#\d+|re: .*"
    r"|top|quote|reply|like|report|online|offline|new|\(edited\)"
    r"|(?:posts|joined|location|messages|reaction score|likes|gender|contact|registered|posted"
    r"|post count|last edit(?:ed)?)(?::.*| \d.*| by .*| [a-z]{3} \d.*)"
    r"|(?:[a-z-]{1,12} )?member|(?:global )?moderator|administrator|site admin"
    r"|(?:like|quote) reply",
    re.I,
)
_SIGNATURE = re.compile(r"_{5,}|--|-{8,}|\[sig\].*", re.I)
_LABELLED = re.compile(r"(?P<author>[^:\"“]{1,60}):(?: (?P<rest>.*))?")
_ATTRIBUTED = re.compile(
    r"(?P<author>(?!(?:i|he|she|they|and|then)\b)[^\s:\"“]{1,30}(?: [^\s:\"“]{1,30}){0,3}?)"
    r" (?:said|wrote|says|posted):(?: (?P<rest>[^\"“].*))?",
    re.I,
)
_NARRATORS = ("gm", "dm", "game master", "overmare", "narrator", "game warden")


class Post(Struct, frozen=True):
    who: str
    """A combatant's id, or empty when the author cannot be told."""
    author: str
    """As the thread wrote it."""
    text: str


def split_thread(fight: Fight, text: str) -> list[Post]:
    """The thread's posts. A character's later post replaces their earlier one."""
    if len(text) > MOST_CHARACTERS:
        raise Refused(f"Paste at most {MOST_CHARACTERS:,} characters at a time.", "text")
    cast = _Cast(fight)
    posts: dict[str | int, Post] = {}
    played: dict[str, str] = {}
    for place, (author, body) in enumerate(_sections(text.splitlines(), cast)):
        who = ""
        if author.casefold() not in _NARRATORS:
            who = cast.called(author) or cast.told_of(body) or played.get(author, "")
        if author:
            played[author] = who
        if who not in posts or _holds_an_action(body):
            posts[who or place] = Post(who, author, body)
    return list(posts.values())


class _Cast:
    def __init__(self, fight: Fight) -> None:
        self.names = Names({each.id: each.name for each in fight.roster})
        self.party = {each.id for each in fight.roster if each.side == "party"}
        self.squeezed = {"".join(parts): key for key, parts in self.names.words.items()}

    def called(self, author: str) -> str:
        """The one whom a user name is plainly after: `Concrete_Jungle88`, `Sam (Velvet)`."""
        words = [it.word for it in scan(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", author))]
        squeezed = "".join(words)
        if key := self.squeezed.get(squeezed) or self.squeezed.get(squeezed.rstrip("0123456789")):
            return key
        keys = {key for word in words for key in self.names.bearers(word)} & self.party
        return keys.pop() if len(keys) == 1 else ""

    def is_character(self, label: str) -> bool:
        """Only the party's names head a post unaided: `Grapeshot: 2 shots` is an order."""
        if label.casefold() in _NARRATORS:
            return True
        words = [it.word for it in scan(label.partition("(")[0])]
        is_name = "".join(words) in self.squeezed or all(map(self.names.bearers, words))
        return (
            (is_name or label.endswith(")")) and len(words) < 5 and self.called(label) in self.party
        )

    def told_of(self, body: str) -> str:
        """The one party member who opens the post's sentences, unless `I` does."""
        tokens = scan(markup.plain(body))
        subjects: Counter[str] = Counter()
        for place, token in enumerate(tokens):
            if token.word == "i":
                return ""
            before = tokens[place - 1] if place else None
            if not before or before.tag != "word" or before.word in ("when", "as", "so", "then"):
                subjects.update(self.party.intersection(self.names.bearers(token.word)))
        return next(iter(subjects)) if len(subjects) == 1 else ""


def _holds_an_action(body: str) -> bool:
    """Chatter is no action, and neither is `nice shot!`."""
    tokens = scan(markup.plain(body))
    for place, token in enumerate(tokens):
        before = tokens[place - 1].word if place else ""
        senses = {sense for _, sense in PHRASES.get(token.word, ())}
        acts = senses & (ACTIONS | {"pass"}) or token.word in ("shots", "cover")
        if token.tag == "cost" or (acts and before not in ("nice", "good", "great", *PREPOSITIONS)):
            return True
    return False


def _sections(lines: list[str], cast: _Cast) -> Iterator[tuple[str, str]]:
    bare = [markup.unformatted(line) if len(line) < _HEADER_LENGTH else "…" for line in lines]
    attributes = _is_attributed(lines, bare, cast)
    author, signed, quoting = "", False, 0
    body: list[str] = []
    for place, line in enumerate(lines):
        is_quoted = quoting or line.startswith(">")
        header = None if is_quoted else _header(lines, bare, place, cast, attributes=attributes)
        lower = line.lower()
        quoting = max(0, quoting + lower.count("[quote") - lower.count("[/quote"))
        is_furniture = _FURNITURE.fullmatch(bare[place])
        if header and (
            header[0] == author or not author or any(body) or not cast.is_character(header[0])
        ):
            if text := "\n".join(body).strip():
                yield author, text
            author, body, signed = header[0], [header[1]], False
        elif header:
            # A character's name right under a user's says whom they play.
            author, body = f"{author} ({header[0]})", [header[1]]
        elif author and _SIGNATURE.fullmatch(line.strip()):
            signed = True
        elif is_furniture and author and _is_profile(bare[place]):
            body = [] if sum(map(bool, body)) < 2 and len("".join(body)) < 30 else body
        elif not (signed or is_furniture or _is_score(bare, place)):
            body.append(line)
    if text := "\n".join(body).strip():
        yield author, text


def _is_attributed(lines: list[str], bare: list[str], cast: _Cast) -> bool:
    """Whether `Name said:` heads the posts. Under a header of any other kind, it opens a quote."""
    places = [place for place, line in enumerate(bare) if _ATTRIBUTED.fullmatch(line.lstrip("# "))]
    if not places:
        return False
    if any(_header(lines, bare, it, cast, attributes=False) for it in range(places[0])):
        return False
    below = (next(filter(None, lines[it + 1 : it + 3]), "") for it in places)
    is_quote = any(it.lower().startswith((">", '"', "“", "[quote")) for it in below)
    return "click to expand" not in "".join(bare).lower() and (len(places) > 1 or not is_quote)


def _is_score(bare: list[str], place: int) -> bool:
    return bare[place].isdecimal() and bare[place - 1].lower() == "upvote"


def _is_profile(line: str) -> bool:
    return line.lower().startswith(("posts", "joined", "messages", "registered", "post count"))


def _header(
    lines: list[str], bare: list[str], place: int, cast: _Cast, *, attributes: bool
) -> tuple[str, str] | None:
    """The author that a line announces, and any of the post that follows on it."""
    line = bare[place].lstrip("# ")
    if line == "…":
        line = markup.unformatted(lines[place])
    if not line or _FURNITURE.fullmatch(line):
        return None
    for pattern in _DATED if len(line) < _HEADER_LENGTH else _DATED[-_INLINE:]:
        if dated := pattern.fullmatch(line):
            return dated["author"].strip(), dated.groupdict().get("rest") or ""
    if said := _ATTRIBUTED.fullmatch(line):
        return (said["author"], said["rest"] or "") if attributes else None
    labelled = _LABELLED.fullmatch(line)
    if labelled and cast.is_character(labelled["author"]):
        return labelled["author"], labelled["rest"] or ""
    if len(line) > 60 or line[-1] in ".!?:":
        return None
    return (line, "") if cast.is_character(line) or _heads_a_profile(bare, place) else None


def _heads_a_profile(bare: list[str], place: int) -> bool:
    """A user's name, perhaps a rank, and then their post count or the post's date."""
    words = {it.word for it in scan(bare[place])}
    if (
        len(words) > 3
        or words & (HEADINGS | FRONT_MATTER | ALTERNATIVES)
        or _holds_an_action(bare[place])
    ):
        return False
    below = [it for it in bare[place + 1 : place + _PROFILE_LINES] if it][:3]
    above = bare[place - 1] if place else ""
    if above and not _FURNITURE.fullmatch(above):
        return False
    return any(_is_profile(it) for it in below) or any(
        re.fullmatch(_WHEN, it.lstrip("· "), re.I) for it in below[:2]
    )
