"""Finding a clause's subject, and its verb where that is none that the reader knows."""

from itertools import pairwise

from . import vocabulary as v
from .clauses import Clause
from .inflection import is_inflected, is_ing
from .tokens import Token
from .verbs import ATTACKS, MOVES, QUIET

_NOUN_PHRASES = v.SUPPLIES | v.MAGIC | v.HOOVES | v.AMMUNITION | v.words("fresh new")
_DEEDS = v.words("reload move maneuver dodge sprint")
_OPENERS = v.DETERMINERS - {"no"}
_PRONOUNS = v.FIRST_PERSON | v.THIRD_PERSON | v.words("it you")
_INDEFINITE = v.words("""something someone somebody somepony everything everyone everybody
    everypony nobody nopony""")
_SOME = v.words("both all one neither")
_LINKS = v.FINITE - {"will"} | v.words("has had have keeps kept begins began starts started")
_HELPERS = v.FUTURE | v.words("to im try tries tried proceeds proceed do does did")
_NO_VERB = (
    (
        v.COMMON
        | v.STATIVE
        | v.words("much can per today damn damned stupid poor bloody fucking lucky")
    )
    - v.SCENERY
    - v.BODY
    - {"finish", "kill"}
)
_GOVERNED = v.ARTICLES | v.PREPOSITIONS | v.DIRECTIONS | v.OBJECTS | v.SELVES
_BELONGINGS = v.INWARD | v.SHOTS | v.HOOVES | v.BODY | v.MAGIC
_GRAMMAR = (
    v.COMMON - v.BODY - v.SCENERY
    | _HELPERS
    | v.BRIDGES
    | v.words("""start starts started
    begin begins began keep keeps kept continue continues continued resume resumes lets 's""")
)
_KNOWN = v.COMMON - v.SCENERY | v.MAGIC | v.HOOVES | v.SUPPLIES | v.BRIDGES | v.WISHES | _HELPERS


def subject_of(clause: Clause) -> Token | None:
    """The word that best says who or what acts. An order and a fragment have none."""
    if clause.is_bare:
        return None
    if clause.tokens[0].word == "there" and clause.words & v.STATIVE:
        return clause.tokens[0]
    lead = [it for it in clause.lead if it.tag != "cost" and not v.is_adverb(it.word)]
    if not lead or (not lead[1:] and lead[0].word == "the"):  # `the other 2 AP`, less its cost
        return None
    first = lead[0]
    if first.word in _PRONOUNS or first.word in _INDEFINITE:
        return first
    if first.word in ("both", "each") and lead[-1].tag == "who" and clause.verb:
        return lead[-1]
    # `Somewhere behind him Velvet is reloading`
    helped = [it for it in lead if it.word not in v.AUXILIARIES]
    if first.word in v.PREPOSITIONS and clause.verb and helped[-1].tag == "who" and helped[2:]:
        return helped[-1]
    if first.tag != "who" and first.word not in _OPENERS:
        return _bare_noun(clause, lead)
    is_deed = len(lead) < 6 and any(it.sense in _DEEDS for it in [*lead[1:3], lead[-1]])
    if first.word in ("a", "an", "another") and is_deed and not clause.verb:
        return None
    if not clause.verb and any(it.word in v.SHOTS or it.sense in ATTACKS for it in lead[:3]):
        acts = any(
            one.word in v.SHOTS and two.word not in v.COMMON and is_inflected(two.word)
            for one, two in pairwise(lead[:4])
        )
        return None if first.word in ("a", "an", "another") and not acts else first
    for place, token in enumerate(lead[:4]):
        if token.word in v.PREPOSITIONS:
            break
        if token.word in v.ROUNDS and first.word in ("this", "that", "my"):
            return None
        if token.tag == "who" or token.word in v.EPITHETS:
            owns = [it.word for it in lead[place + 1 : place + 2]] == ["'s"]
            owned = any(it.tag == "gear" or it.word in _BELONGINGS for it in lead)
            return lead[place + 1] if owns and owned else token
    return first


def has_own_subject(clause: Clause) -> bool:
    """Whether the verb is not the subject's: `hears hooves running`, `makes him back off`."""
    told = [it for it in clause.lead if not v.is_adverb(it.word)]
    if not (clause.verb and told) or clause.sense in QUIET:
        return False
    if told[-1].word == "to":
        return told[1:] != [] and told[-2].word in ("him", "her", "them", "me")
    # `sees that Velvet is reloading`
    if told[-1].word in v.FINITE and told[1:] and told[-2].tag == "who":
        return told[-2] is not clause.subject and clause.subject is not None
    nearest = told[-1]
    is_participle = is_ing(clause.verb.word)
    if nearest.tag == "who":
        is_let = nearest is not clause.subject and any(it.sense == "deliver" for it in told[-2:-1])
        return is_let or (is_participle and not clause.subject)
    if nearest is clause.subject or nearest.tag != "word" or nearest.word in v.SHOTS:
        return False
    if nearest.word in v.OBJECTS:
        return True
    if nearest.word in _GRAMMAR or is_ing(nearest.word):
        return False
    if clause.subject:
        return any(it.tag == "verb" and it.sense == "idle" for it in told[:-1])
    is_plural = nearest.word.endswith("s") and not is_inflected(clause.verb.word)
    return is_participle or is_plural


def _bare_noun(clause: Clause, lead: list[Token]) -> Token | None:
    """`Blood is running` and `in the distance something moves` are not the author's doing."""
    first = lead[0]
    if first.word in v.SHOTS and first.word.endswith("s"):
        acts = any(it.word.isalpha() and it.word not in v.COMMON for it in clause.tokens[1:2])
        return first if acts else None
    if clause.verb and lead[-1].word in _SOME and is_inflected(clause.verb.word):
        return lead[-1] if lead[-1].word != "one" or not clause.tagged("who") else None
    # `green plasma splashes`, but not `two knife attacks`
    is_means = first.word == "with" or any(it.tag == "number" for it in lead)
    verb = clause.verb.word if clause.verb and not is_means else ""
    acts = verb.endswith("s") or (clause.sense in MOVES and is_inflected(verb))
    if lead[-1].tag in ("gear", "lacking") and acts:
        return lead[-1]
    if first.word == "with" or any(it.tag != "word" or it.word in v.SHOTS for it in lead[:3]):
        return None
    for noun, then in pairwise([*lead, clause.verb] if clause.verb else lead):
        if noun.word in _PRONOUNS or noun.word == "to" or noun.tag != "word":
            break
        if noun is first and is_inflected(noun.word) and "and" in clause.joints:
            break
        is_noun = (noun.word not in _KNOWN or noun.word == "time") and not is_ing(noun.word)
        if then.word in _LINKS and (is_noun or noun.sense):
            return noun
        acts = is_inflected(then.word) and (then.word not in _KNOWN or then.word in v.WISHES)
        if acts and (
            is_noun or noun.word in _INDEFINITE or (noun is not first and noun.word == "me")
        ):
            return noun
    return None


def guess_verb(clause: Clause) -> None:
    """Mark the word that stands where a verb would, if none there is known as an action."""
    told = [it for it in clause.tokens if not v.is_adverb(it.word) or it.word in v.DIRECTIONS]
    if clause.subject in told:
        told = told[told.index(clause.subject) + 1 :]
    while told and (told[0].word in _HELPERS or told[0].tag == "cost"):
        del told[0]
    if told[1:] and told[0].word in v.AUXILIARIES and is_ing(told[1].word):
        del told[0]
    if not told or told[0].word in _NO_VERB | v.CHATTER or told[0].tag != "word" or told[0].sense:
        return
    word = told[0].word
    if word in _NOUN_PHRASES:
        return
    governs = any(it.tag in ("who", "gear") or it.word in _GOVERNED for it in told[1:2])
    # What was taken for the verb is a noun: `clips him point blank`.
    if clause.verb and (not governs or told[1].word == "to"):
        return
    follows = not v.SEQUENCE.isdisjoint(clause.joints) or "after" in clause.joints
    is_listed = "," in clause.joints and word.endswith(("s", "ed")) and not told[1:]
    if clause.subject or governs or follows or is_listed:
        if clause.verb:
            clause.verb.tag = "word"
        clause.verb = told[0]
        clause.verb.tag, clause.verb.sense = "verb", "unknown"
