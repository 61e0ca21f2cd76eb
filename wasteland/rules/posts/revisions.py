"""Changes of mind. What was taken back must never stay in the queue unremarked."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from .. import limits
from ..refusal import Refused
from .clauses import Clause
from .phrases import words_of
from .scene import Step, quoted
from .targets import Targets
from .verbs import ACTIONS
from .vocabulary import ALTERNATIVES, CONDITIONS, NUMBERS, words

_WITHDRAWS = re.compile(
    r"\b(?:(?:scratch|scrap|strike|forget|cancel|ignore|disregard|belay) "
    r"(?:all )?(?:that|this|the above)(?! ?\w)|nvm|on second thoughts?"
    r"|never ?mind(?! (?:the|my|his|her|what|how)\b)"
    r"|(?:wait|actually),? no|no,? wait|chang\w+ (?:my|his|her) mind|change of plans?"
    r"|correction(?=: (?:i )?(?:shoot|fire|attack|stab)))\b"
)
_AMENDS = re.compile(
    r"\b(?:actually|correction|i meant?|make (?:that|it)|instead(?! of)|jk|kidding|oops|whoops"
    r"|typo|minus|or rather|mistyped|my bad|cancel|disregard|retcon|thinks? better"
    r"|should (?:be(?! \d\d?(?: ?ap| exactly| total| in all))|have (?:been|said|read)|read|say)"
    r"|thought better"
    r"|(?:skip|forget|ignore|scratch|drop|remove) the (?:\w+ )?(?:shots?|reload|move|cover|attack))"
    r"\b"
)
_TAKES_BACK = re.compile(r"\b(?:take|taking) (?:(?:that|it) back|back (?:the|my|that))\b")
_RESTATES = re.compile(
    r"\b(?:make (?:that|it)|i meant?|(?:that|target) should (?:be|read|say)|correction:"
    r"|chang\w+ (?:that|it|(?:the |my )?target) to)",
    re.I,
)
_CONDITIONS = CONDITIONS | ALTERNATIVES | {"should", "or"}
_PADDING = words("at on the instead please sorry shot shots only just")
_EDIT = re.compile(r"^\W*(?:edit(?:ed)?|eta|update)\b", re.M)
_ADDS = re.compile(r"\b(?:add|adding|also|too|as well)\b")
_CORRECTS = re.compile(r"\b(?:edit|correction|i meant(?! to post)|(?:make|scratch) that|instead)\b")
_ORDERS = re.compile(r"// ?(?:shoot|fire|stab|attack|reload|draw|move|take cover|cover)\b")
_COUNT = re.compile(rf"\b(\d\d?|{'|'.join(NUMBERS)}) (?:shots|attacks|stabs)\b")
_FALLBACK = re.compile(r"\bif\b[^.,]{1,40}\b(?:already|dead|down|fallen|falls|drops|dies|gone)\b")
_ELSEWHEN = re.compile(r"\b(?:next|last|later|left)\b")


def in_notes(notes: list[str], steps: list[Step]) -> Iterator[str]:
    """A note out of character is no action, but it may show that the reading is wrong."""
    counts = [it.count for it in steps if it.action.kind == "attack"]
    falls_back = any(it.action.fallback for it in steps)
    for note in notes:
        said = note.lower()
        stated = {NUMBERS[it] if it in NUMBERS else int(it) for it in _COUNT.findall(said)}
        disagrees = _CORRECTS.search(said) or _ORDERS.match(said) or stated - {*counts, sum(counts)}
        is_a_fallback = counts and not falls_back and _FALLBACK.search(said)
        if (disagrees or is_a_fallback) and not _ELSEWHEN.search(said):
            yield f"Does the note {quoted(note)} change the actions? If so, say it plainly."


def _is_midway(clause: Clause, steps: list[Step]) -> bool:
    return not clause.is_last and any(it.sentence == clause.sentence for it in steps)


class Revisions:
    def __init__(self, text: str, targets: Targets) -> None:
        self.text, self.targets = text, targets
        self.declined = False
        """Something was considered and not done, for `instead` to refer to."""
        self.editing = False
        """An edit that adds nothing has begun, so what follows may replace what came before."""

    def amend(self, sentence: list[Clause], attacks: list[Step]) -> bool:
        """Apply `make that Raider 2` or `I meant twice`, if only one attack can be meant."""
        is_conditional = any(_CONDITIONS.intersection(it.joints) for it in sentence)
        if is_conditional or len({it.action for it in attacks}) != 1:
            return False
        start, end = sentence[0].tokens[0].start, sentence[-1].tokens[-1].end
        if not (cue := _RESTATES.search(self.text, start, end)):
            return False
        told = (it for clause in sentence for it in clause.tokens if it.start >= cue.end())
        # `Raider 2, not Raider 1`
        new = [it for it in takewhile(lambda it: it.word != "not", told) if it.word not in _PADDING]
        names = [it for it in self.targets.opponents(new) if len(it.choices) == 1][:1]
        counts = [it.number for it in new if it.tag in ("number", "times")][:1]
        acts = any(it.sense in ACTIONS and it.mood == "does" for it in sentence)
        if acts or not new or len(new) != len(names) + len(counts):
            return False
        if counts and (attacks[1:] or not 0 < counts[0] <= limits.QUEUE):
            return False
        for step in attacks:
            step.words = f"{step.words} … {self.text[cue.start() : end]}"
            if names:
                step.action = replace(step.action, target=names[0].choices[0])
            if counts:
                step.times, step.stated = counts[0], None
        self.targets.last = attacks[0].action.target
        self.targets.recent = names or self.targets.recent
        return True

    def heed(self, clauses: list[Clause], steps: list[Step]) -> None:
        """Drop the one step that these words take back, or ask which they change."""
        self.declined |= any(it.mood == "does not" for it in clauses)
        if not clauses:
            return
        told = words_of(clauses, self.text)
        said = told.lower()
        if not steps and not _TAKES_BACK.search(said):
            return
        self.editing |= bool(_EDIT.search(said)) and not _ADDS.search(said)
        withdraws = _WITHDRAWS.search(said)
        acts = any(it.sense in ACTIONS and it.doer == "me" for it in clauses)
        mends = not acts and any(it.tagged("times", "number", "who") for it in clauses)
        if withdraws and len(steps) == 1 and steps[0].action.kind == "attack" and not mends:
            steps.clear()
            self.editing = False
            return
        matters = acts or any(
            it.tagged("gear", "number", "times") or self.targets.opponents(it.tokens)
            for it in clauses
        )
        amends = _AMENDS.search(said)
        if amends and amends[0] == "instead" and self.declined:
            amends = None
        # `actually` and `instead` are common in a story, so they need something to change.
        is_plain = amends and amends[0] not in ("actually", "instead", "make it", "typo", "minus")
        # `Raider 2, sorry` has nothing to be sorry for but the name.
        is_plain = is_plain or ("sorry" in said and matters and not any(it.verb for it in clauses))
        is_plain = is_plain or (said == "sorry" and _is_midway(clauses[0], steps))
        withdraws = withdraws or _TAKES_BACK.search(said)
        if withdraws or is_plain or (matters and (amends or self.editing)):
            raise Refused(f"{quoted(told)} changes what came before. What is done in the end?")
