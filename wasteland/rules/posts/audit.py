"""A finished reading, laid beside the post's words for a second look.

The other checks trust the grammar, and so go wrong where it does. An audit trusts little of it.
"""

from .clauses import Clause
from .phrases import words_of
from .scene import Scene, Step
from .tokens import Token


class Audit:
    def __init__(self, scene: Scene, clauses: list[Clause], steps: list[Step], text: str) -> None:
        self.scene, self.clauses, self.steps, self.text = scene, clauses, steps, text
        self.sources = [(step, [it for it in clauses if self._made(it, step)]) for step in steps]
        self.attacks = [it for it in steps if it.action.kind == "attack"]
        self.read = {clause for _, own in self.sources for clause in own}

    def words(self, *clauses: Clause) -> str:
        return words_of(list(clauses), self.text)

    def is_spared(self, name: Token) -> bool:
        """Whether it is an opponent whom no attack goes to."""
        actions = (it.action for it in self.steps)
        hit = {key for it in actions for key in (it.target, it.fallback, *it.also)}
        return self.scene.is_hostile(name) and hit.isdisjoint(name.choices)

    def _made(self, clause: Clause, step: Step) -> bool:
        if step.start <= clause.tokens[0].start < step.start + len(step.words):
            return True
        # An action that is told twice keeps the first words, and the place of the second.
        is_retold = not self.text.startswith(step.words, step.start)
        return is_retold and self.words(clause) in step.words
