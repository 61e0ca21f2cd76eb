"""Changes of mind. What was taken back must never stay in the queue unremarked."""

import re
from collections.abc import Iterator

from ..refusal import Refused
from .clauses import Clause
from .phrases import words_of
from .scene import Step, quoted
from .verbs import ACTIONS
from .vocabulary import NUMBERS

_WITHDRAWS = re.compile(
    r"\b(?:(?:scratch|scrap|strike|forget|cancel|ignore|disregard|belay) "
    r"(?:all )?(?:that|this|the above)(?! ?\w)|never ?mind|nvm|on second thoughts?"
    r"|(?:wait|actually),? no|no,? wait|chang\w+ (?:my|his|her) mind|change of plans?)\b"
)
_AMENDS = re.compile(
    r"\b(?:actually|correction|i meant?|make (?:that|it)|instead(?! of)|jk|kidding|oops|whoops"
    r"|cancel|disregard|retcon|should (?:be|have|read|say)|thinks? better|thought better"
    r"|(?:skip|forget|ignore|scratch|drop|remove) the (?:\w+ )?(?:shots?|reload|move|cover|attack))"
    r"\b"
)
_EDIT = re.compile(r"^\W*(?:edit(?:ed)?|eta|update)\b", re.M)
_ADDS = re.compile(r"\b(?:add|adding|also|too|as well)\b")
_CORRECTS = re.compile(r"\b(?:edit|correction|i meant|make that|scratch that|instead)\b")
_COUNT = re.compile(rf"\b(\d\d?|{'|'.join(NUMBERS)}) (?:shots|attacks|stabs)\b")
_ELSEWHEN = re.compile(r"\b(?:next|last|later|left|typos?|spelling)\b")


def in_notes(notes: list[str], steps: list[Step]) -> Iterator[str]:
    """A note out of character is no action, but it may show that the reading is wrong."""
    counts = [it.count for it in steps if it.action.kind == "attack"]
    for note in notes:
        said = note.lower()
        stated = {NUMBERS[it] if it in NUMBERS else int(it) for it in _COUNT.findall(said)}
        disagrees = _CORRECTS.search(said) or stated - {*counts, sum(counts)}
        if disagrees and not _ELSEWHEN.search(said):
            yield f"Does the note {quoted(note)} change the actions? If so, say it plainly."


class Revisions:
    def __init__(self, text: str) -> None:
        self.text = text
        self.editing = False
        """An edit that adds nothing has begun, so what follows may replace what came before."""

    def heed(self, clauses: list[Clause], steps: list[Step]) -> None:
        """Drop the one step that these words take back, or ask which they change."""
        if not (steps and clauses):
            return
        words = words_of(clauses, self.text)
        said = words.lower()
        self.editing |= bool(_EDIT.search(said)) and not _ADDS.search(said)
        withdraws = _WITHDRAWS.search(said)
        acts = any(it.sense in ACTIONS and it.doer == "me" for it in clauses)
        if withdraws and len(steps) == 1 and steps[0].action.kind == "attack":
            steps.clear()
            self.editing = False
            return
        matters = acts or any(it.tagged("who", "gear", "number", "times") for it in clauses)
        amends = _AMENDS.search(said)
        # `actually` and `instead` are common in a story, so they need something to change.
        is_plain = amends and amends[0] not in ("actually", "instead", "make it")
        if withdraws or is_plain or (matters and (amends or self.editing)):
            raise Refused(f"{quoted(words)} changes what came before. What is done in the end?")
