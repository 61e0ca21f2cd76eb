"""Where in a post its actions came from, so that one that was missed stands out."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import groupby

from wasteland.rules.posts.markup import muffled

_WORD = re.compile(r"(\w+)")
_MOST_QUOTED = 60


def marked(post: str, quotations: Iterable[str]) -> list[tuple[str, bool]]:
    """The whole post, in runs, and whether each was read.

    The reader quotes a post without its markup, so the two are matched word by word.
    """
    pieces = _WORD.split(post)
    unread = [word.casefold() for word in _WORD.findall(muffled(post))]
    read = [False] * len(pieces)
    for quotation in quotations:
        if places := _places(unread, _WORD.findall(quotation.casefold())[:_MOST_QUOTED]):
            unread[places.start : places.stop] = [""] * len(places)
            read[2 * places.start + 1 : 2 * places.stop] = [True] * (2 * len(places) - 1)
    runs = groupby(zip(pieces, read, strict=True), lambda pair: pair[1])
    return [("".join(piece for piece, _ in run), was_read) for was_read, run in runs]


def _places(words: list[str], quoted: list[str]) -> range:
    """The same words in a row; or else the longest stretch shared, and what else is close by."""
    line = f" {' '.join(words)} "
    if quoted and (found := line.find(f" {' '.join(quoted)} ")) >= 0:
        first = line.count(" ", 0, found)
        return range(first, first + len(quoted))
    # With the post second, difflib passes over a long one's commonest words, and so stays quick.
    before, at, size = SequenceMatcher(None, quoted, words).find_longest_match()
    start, stop = max(0, at - 3 * before), at + size + 3 * (len(quoted) - before - size)
    *blocks, _ = SequenceMatcher(None, words[start:stop], quoted).get_matching_blocks()
    if 2 * sum(each.size for each in blocks) <= len(quoted):
        return range(0)
    return range(start + blocks[0].a, start + blocks[-1].a + blocks[-1].size)
