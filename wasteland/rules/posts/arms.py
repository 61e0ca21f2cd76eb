"""Choosing the weapon, hooves or magic that a clause means."""

import re

from ..refusal import Refused
from ..sheet import MAGIC, UNARMED
from ..words import listed
from . import vocabulary as v
from .clauses import Clause
from .phrases import Phrase
from .scene import Scene, quoted
from .tokens import Token

_INSTRUMENTAL = v.words("with using w via")
_LET_GO = re.compile(r"\bcasts? it at\b|\blets? fly\b", re.I)
_READYING = v.words("""grip steady brace rest prop clutch tighten clench adjust lean peer squint
    flick wrap pull yank bite choose twirl spin""")
"""What is done to a weapon that is about to be used, as looking at it or leaving it is not."""
_MANNERS = (
    v.words("""grin snarl roar yell shout growl grunt cry scream curse strength might force
    care precision fury rage anger abandon speed smile sigh flourish all everything""")
    | v.INWARD
)


class Arms:
    """Follows what is in hand as the post goes on."""

    def __init__(self, scene: Scene, text: str) -> None:
        self.scene, self.text = scene, text
        self.in_hand = scene.me.drawn or ""
        self.raised = ""
        """Named as about to be used: `levels his rifle`."""
        self.last_used = ""
        self.stowed: str | None = None
        self.spoken_of = ""
        """What `with it` would mean."""
        self.foreign: Token | None = None
        """The weapon last spoken of, if it is not on the sheet."""
        self.missed: list[Token] = []
        """Weapons that the author had to do with, and that are not on the sheet."""

    def note(self, clauses: list[Clause]) -> None:
        for clause in (it for it in clauses if it.doer != "other"):
            if (clause.doer, clause.mood) == ("me", "does"):
                self.missed += clause.tagged("lacking")
            for token in clause.tagged("gear", "lacking"):
                self.foreign = token if token.tag == "lacking" else None
            weapons = [it.choices for it in clause.tagged("gear") if it.sense == "weapon"]
            is_idle = clause.sense == "idle"
            if weapons and len(weapons[-1]) == 1:
                self.spoken_of = weapons[-1][0]
            elif clause.words & {"magic", "horn"} or (clause.lemma == "light" and is_idle):
                self.spoken_of = MAGIC

    def ready(self, phrase: Phrase, sense: str) -> None:
        """Note a weapon that is named for an attack to come, or is put away."""
        gripped = [it for it in phrase.head.tail if it.tag == "gear" and len(it.choices) == 1]
        if sense == "stow" and gripped:
            self.stowed = gripped[0].choices[0]
        elif sense == "idle" and gripped and phrase.head.lemma in _READYING:
            self.raised = gripped[0].choices[0]
        elif (sense == "aim" or phrase.head.is_bare) and (phrase.gear or phrase.said & v.MAGIC):
            self.raised = self.named(phrase.gear[0]) if phrase.gear else MAGIC

    def named(self, token: Token) -> str:
        said = self.text[token.start : token.end]
        if token.tag == "lacking":
            raise Refused(self.lacks(token))
        if len(token.choices) == 1:
            return token.choices[0]
        for likely in (self.raised, self.in_hand):
            if likely in token.choices:
                return likely
        raise Refused(f"Is {quoted(said)} {listed(token.choices, 'or')}?")

    def lacks(self, token: Token) -> str:
        said = quoted(self.text[token.start : token.end])
        return f"{self.scene.me.name} has no weapon called {said}. Which is meant?"

    def handled(self, phrase: Phrase) -> str:
        """The weapon that is drawn or reloaded, if one is named. Of a swap, the one taken up."""
        denied = [token for it in phrase.clauses if it.mood == "does not" for token in it.tokens]
        gear = [it for it in phrase.gear if it not in denied]
        if gear[1:] and gear[1].choices and set(gear[1].choices) <= set(gear[0].choices):
            return self.named(gear[1])
        if len(gear) > 1 and phrase.said & {"place", "instead"}:
            return self.named(gear[0])
        if len(gear) > 1 and not phrase.said & {"for", "to", "from", "favor", "favour"}:
            raise Refused(f"{quoted(phrase.words)} names more than one weapon. Which is meant?")
        words = [it.word for it in phrase.tokens]
        backwards = "from" in words and "to" not in words[words.index("from") :]
        return self.named(gear[0 if backwards else -1]) if gear else ""

    def for_attack(self, sense: str, tokens: list[Token], words: str) -> str:
        means = self._stated(sense, tokens, words)
        if sense == "attack" and not self.raised and any(it.word == "another" for it in tokens):
            means = means or self.last_used
        if not means and (means := self._implied(sense, words)) == self.stowed:
            raise Refused(f"{means} was put away. What is {quoted(words)} with?")
        if means in self.scene.weapons:
            self.in_hand = means
        self.raised, self.last_used = "", means
        return means

    def _stated(self, sense: str, tokens: list[Token], words: str) -> str:
        scene, said = self.scene, {it.word for it in tokens}
        gear = [it for it in tokens if it.tag in ("gear", "lacking")]
        for owner, mark, token in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if token in gear and mark.word == "'s" and owner.choices not in ((), (scene.me.id,)):
                raise Refused(f"Whose weapon is {quoted(words)} with? It must be on the sheet.")
        found = list(dict.fromkeys(map(self.named, gear)))
        if len(found) > 1:
            raise Refused(f"Is {quoted(words)} with {listed(found, 'or')}?")
        if found:
            misused = set(scene.blades if sense == "shoot" else scene.guns) - set(scene.missiles)
            clubbed = said & {"butt", "stock"} or sense in ("shoot", "cut", "kick", "throw")
            is_carried = sense == "kick" and "with" not in said and found[0] in scene.blades
            if (found[0] in misused and clubbed) or is_carried:
                raise Refused(f"Is {quoted(words)} an ordinary attack with {found[0]}?")
            return found[0]
        if said & v.MAGIC or (sense in ("blast", "shoot") and "horn" in _instruments(tokens)):
            return MAGIC
        is_bodily = sense != "shoot" and (sense != "cut" or ("with" in said and not self.in_hand))
        if (said & v.HOOVES or {"with", "legs"} <= said) and is_bodily:
            return UNARMED
        if _instruments(tokens):
            raise Refused(f"{scene.me.name} has no weapon that fits {quoted(words)}.")
        if self.foreign and re.search(r"\b(?:with it|it at)\b", words):
            raise Refused(self.lacks(self.foreign))
        is_meant = not (self.raised or self.in_hand) and "with it" in words.lower()
        return self.spoken_of if is_meant else ""

    def _implied(self, sense: str, words: str) -> str:
        scene = self.scene
        if sense == "kick":
            return self.in_hand if self.in_hand in scene.gauntlets else UNARMED
        if sense == "attack":
            if self.spoken_of in scene.weapons and not (self.raised or self.in_hand):
                raise Refused(f"Is {quoted(words)} with {self.spoken_of} or unarmed?")
            return self.raised or self.in_hand or UNARMED
        if sense == "again":
            return self.last_used
        is_let_go = sense in ("cast", "shoot") and _LET_GO.search(words)
        if is_let_go and self.in_hand in scene.missiles:
            return self.in_hand
        if sense == "cast" and "with it" in words and not (self.spoken_of or self.in_hand):
            raise Refused(f"{scene.me.name} has no weapon that fits {quoted(words)}.")
        if sense == "cast":
            is_zapper = scene.is_energy(self.raised or self.in_hand) and "zap" in words.lower()
            return (self.raised or self.in_hand) if is_zapper else MAGIC
        bolts = scene.is_energy(self.in_hand) or any("bow" in it.lower() for it in scene.guns)
        if not bolts and ("bolt" in words.lower() or "beam" in words.lower()):
            return MAGIC
        if self.raised == MAGIC and sense in ("shoot", "blast", "swing"):
            return MAGIC
        if sense == "blast" and self.spoken_of == MAGIC and self.in_hand and not self.raised:
            raise Refused(f"Is {quoted(words)} with magic or {self.in_hand}?")
        means = {"shoot": scene.guns, "blast": scene.guns, "throw": scene.missiles}
        means["swing"] = scene.blades + scene.gauntlets
        fitting = means.get(sense, scene.blades)
        for likely in (self.raised, self.in_hand):
            if likely in fitting:
                return likely
        is_hurled = sense in ("blast", "throw") or "lance" in words
        if self.spoken_of == MAGIC and not self.in_hand and is_hurled:
            return MAGIC
        if sense == "swing" or "jab" in words.lower():  # With no blade in hand, it may be a hoof.
            fitting = (*fitting, UNARMED)
        if len(fitting) == 1 and sense in ("shoot", "cut", "blast"):
            return fitting[0]
        if not fitting:
            raise Refused(f"{scene.me.name} has no weapon that fits {quoted(words)}.")
        raise Refused(f"Which weapon is {quoted(words)} with? Name it: {listed(fitting, 'or')}.")


def _instruments(tokens: list[Token]) -> set[str]:
    """The noun of `with my …`, where it is none that the reader knows."""
    for place, token in enumerate(tokens):
        if token.word in _INSTRUMENTAL:
            phrase = []
            for it in tokens[place + 1 :]:
                if it.tag not in ("word", "number") or it.word in v.PREPOSITIONS:
                    break
                phrase.append(it)
            known = any(it.word in v.BLOWS or it.word in _MANNERS or it.sense for it in phrase)
            is_manner = len(phrase) > 1 and phrase[0].word not in v.ARTICLES
            if not (known or is_manner):
                return {it.word for it in phrase if it.tag == "word"} - v.FILLERS - v.OBJECTS
    return set()
