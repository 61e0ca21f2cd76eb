"""Deciding what kind of action a clause is, from its verb and what goes with it."""

from . import vocabulary as v
from .scene import Scene
from .tokens import Token
from .verbs import ATTACKS, MOVES, NAMED_DEEDS

_SWAPS = v.words("draw fetch swing deliver duck step kick cut dose attack task") | {""}
_SUPPLIES = v.SUPPLIES | {f"{it}s" for it in v.SUPPLIES}
_APPLYING = v.words("use dose heal deliver throw pass cut")
_LIGHT = v.words("deliver use dose throw aim attack") | {""}
_PLAIN = v.COMMON | v.MAGIC | v.HOOVES
_LEAVES = ("slip", "slid", "break", "broke", "get", "got", "bust")
_EXITS = v.words("door window gate back of through")
_TO_IT = [["to", owner, ""] for owner in ("the", "my", "his", "her")]
_EMERGES = v.words("comes came slid slides")
_OWNING = v.words("had has have 've")
_CLEARS = ("leap", "jump", "vault", "cross", "hop")
_CONCEALING = v.words("behind under beneath")


def sense_of(verb: Token | None, tokens: list[Token], scene: Scene, *, named_foe: bool) -> str:
    """An attack's manner, a deed's name, or a sense that is no action. Empty if unknown."""
    sense = verb.sense if verb else ""
    rest = [it for it in tokens if it is not verb]
    said = {it.word for it in rest}
    if sense in ("idle", "talk"):
        return (_blow("", rest) if sense == "talk" and "with" in said else "") or sense
    gear = {it.sense for it in rest if it.tag in ("gear", "lacking")}
    supplies = "item" in gear or not said.isdisjoint(_SUPPLIES)
    at_foe = named_foe or bool(said & {"him", "them"}) or {"into", "it"} <= said
    if sense in ("shoot", "throw", "deliver", "cast") and said & v.GLANCES and "with" not in said:
        return "idle"
    fresh = said & {"fresh", "new", "full"} and not named_foe
    changes = sense in _SWAPS and (sense in ("draw", "fetch") or said & {"in", "into", "home"})
    loads = said & v.AMMUNITION and changes and not at_foe and not said & {"left", "empty", "spent"}
    renews = fresh and "one" in said
    if sense != "stow" and ((fresh and said & v.LOADS) or loads or (renews and changes)):
        return "reload"
    if sense == "stow" and said & v.AMMUNITION:
        return sense
    if verb and verb.word.startswith("duck") and "under" in said and not said & v.SCENERY:
        return "cover" if said & v.SHELTER else "idle"
    if gear and said & {"out", "free", "clear"} and {it.word for it in tokens} & _EMERGES:
        return "fetch"
    if "spell" in gear:
        return "spell"
    if supplies and sense in ("fetch", "draw", "stow"):
        return "fetch item"
    if supplies and (sense in _APPLYING or (not sense and _is_label(rest))):
        return "item"
    if supplies and sense in ("duck", "task") and said & {"into", "to"} and not at_foe:
        return "item"
    if supplies and sense in ("", "task", "kick") and not at_foe:
        if any(it.tag == "cost" for it in rest) and not sense:
            return "item"
        return "fetch item" if said.isdisjoint(v.AUXILIARIES | {"of", "left"}) else ""
    settles = verb and verb.word.startswith("settl") and not named_foe
    if said & _CONCEALING and (settles or (sense in ("", "task", "fetch") and said & v.SELVES)):
        return "cover"
    if sense == "dose" and verb and not _takes_something(verb, rest):
        return ""
    if verb and verb.word.startswith("squeez") and not rest:
        return "shoot"
    if said & {"sights", "crosshairs", "crosshair"} and sense in ("", "deliver", "duck"):
        return (_blow(sense, rest) if sense else "") or "aim"
    if not (sense or at_foe) and said & _OWNING and said & v.SHOTS:
        return ""
    if sense in ("stow", "task") and named_foe and "with" in said and (blow := _blow("", rest)):
        return blow
    if sense == "heal":
        return "item" if not said & v.MAGIC else ""
    if sense in ("duck", "fly") and named_foe and "at" in said and said & v.SHOTS:
        return "shoot"
    if sense in _LIGHT and (blow := _blow(sense, rest)):
        return blow
    if (
        sense == "aim"
        and at_foe
        and verb
        and verb.word.startswith(("bring", "brought"))
        and "down" in said
    ):
        return "attack"
    if (
        sense in MOVES
        and verb
        and _has_object(verb, tokens)
        and (gear or "aim" in said)
        and "with" not in said
    ):
        return "aim"
    if verb and verb.word == "back" and [it.word for it in rest if it.start > verb.start] in _TO_IT:
        return "draw" if "weapon" in gear else "move"
    if verb and verb.word == "back" and "at" in said:
        return "idle"
    if verb and verb.word.startswith("pop") and named_foe:
        return "shoot"
    if sense == "deliver" and (at_foe or {"her", "a"} <= said) and said & v.HOOVES:
        return "kick"
    if sense == "deliver" and "weapon" in gear and ("home" in said or said & v.BODY - {"back"}):
        return "attack"
    if not verb or sense in ("use", "deliver", "dose"):
        consumes = verb and sense != "deliver" and not verb.word.startswith(("pop", "down"))
        if sense == "deliver" and named_foe and not gear and not said & v.TOWARDS:
            return "aim"
        return _without_a_verb(sense, rest, at_foe=at_foe) or (
            "task" if consumes or (sense == "dose" and "it" in said) else ""
        )
    if sense == "duck" and "weapon" in gear and "out" in said:
        return "fetch"
    if sense == "fetch" and said & v.MAGIC and not gear:
        return "aim"
    if sense == "fetch" and gear and "with" in said and (at_foe or said & v.BODY):
        return "attack"
    if verb.word.startswith(("crawl", "scrambl")) and said & _CONCEALING:
        return "cover"
    if sense == "stow" and (said & {"favor", "favour", "for"}) and _weapons(rest) > 1:
        return "draw"
    if sense == "task" and named_foe and gear and "with" in said and said & v.BODY:
        return "attack"
    if sense == "fetch" and not gear and verb.word.startswith(_LEAVES) and said & _EXITS:
        return "move"
    if sense in ("fetch", "draw", "stow"):
        if at_foe and sense == "draw" and not gear and "to" in said:
            return "aim"
        if verb.word.startswith("drop") and said & _CONCEALING:
            return "cover"
        return sense if "weapon" in gear or sense == "draw" else ""
    if sense == "cover":
        shields = verb.word.startswith("cover") and _has_object(verb, tokens)
        return "" if shields else sense
    if verb.word.startswith(_CLEARS) and rest[-2:-1] and rest[-2].word in ("the", "a"):
        said.add("across")
    if sense in MOVES or sense in ("duck", "hide", "throw"):
        return _movement(sense, said, scene, armed=bool(gear))
    if sense == "empty":
        return "shoot" if at_foe or gear or said & v.LOADS else "idle"
    if sense == "hack" and at_foe:
        return "cut"
    return sense


def _weapons(tokens: list[Token]) -> int:
    return sum(it.tag in ("gear", "lacking") for it in tokens)


def _has_object(verb: Token, tokens: list[Token]) -> bool:
    """`cover Velvet` is not taking it, and `moves his rifle` is going nowhere."""
    after = tokens[tokens.index(verb) + 1 :][:1]
    return any(it.tag == "who" or it.word in v.OWNERS | {"the", "fire"} for it in after)


def _takes_something(verb: Token, rest: list[Token]) -> bool:
    """`swallows hard` takes nothing."""
    return any(it.start > verb.start and not v.is_adverb(it.word) for it in rest)


def _is_label(tokens: list[Token]) -> bool:
    """`Healing potion (2 AP)`, with no sentence around it."""
    said = {it.word for it in tokens}
    return not said & (v.FIRST_PERSON | v.THIRD_PERSON | v.AUXILIARIES | v.OWNERS | {"of", "left"})


def _blow(sense: str, rest: list[Token]) -> str:
    """The attack in a noun: `takes a shot`, `two stabs`, `throws a punch`."""
    for place, token in enumerate(rest):
        before = rest[place - 1].word if place else ""
        is_time = token.word == "round" and (
            before in ("this", "the", "for") or (not place and not sense)
        )
        if (before, token.word) == ("the", "bolt") and not sense:
            continue
        if sense == "aim" and (token.word in v.SHOTS or token.sense == "shoot"):
            return ""
        if (token.word in v.SHOTS and not is_time) or (
            before in ("double", "triple") and token.word[:3] == "tap"
        ):
            return "shoot"
        describes = token.word.endswith("ing") and before in v.ARTICLES
        if token.tag == "word" and token.sense in ATTACKS and not describes:
            return token.sense
        if token.word == "hook" and sense in ("throw", "deliver"):
            return "kick"
        if token.word in ("blow", "blows"):
            return "attack"
    return ""


def _without_a_verb(sense: str, rest: list[Token], *, at_foe: bool) -> str:
    said = {it.word for it in rest}
    armed = any(it.tag in ("gear", "lacking") for it in rest) or said & v.MAGIC or "unarmed" in said
    plain = all(it.tag != "word" or it.word in _PLAIN for it in rest)
    if at_foe and armed and (sense or plain):
        return "attack"
    if armed and plain and not sense and "away" in said:
        return "stow"
    if sense == "use" and armed:
        return "aim"
    if armed and (("out" in said and (sense or plain)) or {"from", "holster"} <= said):
        return "fetch"
    counted = any(it.tag in ("number", "times") for it in rest)
    if sense == "deliver" and counted and at_foe and said & {"in", "into"}:
        return "shoot"
    if plain and sense == "deliver" and ("another" in said or (counted and at_foe)):
        return "again"
    if plain and not sense and (said & v.AGAIN or (at_foe and (counted or "too" in said))):
        return "again"
    priced = any(it.tag == "cost" for it in rest)
    nouns = [it.sense for it in rest if it.tag == "word" and it.sense]
    for noun in nouns if sense or plain else ():
        if noun == "cover" and said & {"from", "of", "in", "still", "behind"} and not priced:
            return ""
        if noun in NAMED_DEEDS or noun in ("move", "reload", "cover", "draw"):
            return noun
        if noun == "step" and said & v.DIRECTIONS:
            return "move"
    return ""


def _movement(sense: str, said: set[str], scene: Scene, *, armed: bool) -> str:
    if sense == "throw" and (armed or not said & v.SELVES):
        return sense
    if sense == "hide" and ("hide" in scene.deeds or not said & (_CONCEALING | v.SHELTER)):
        return sense
    if said & v.SHELTER and not said & {"from", "of"}:
        return "cover"
    if sense in ("duck", "hide", "throw"):
        if said & _CONCEALING - {"under"}:
            return "cover"
        return "move" if said & {"to", "toward", "towards", "across"} else ""
    if sense == "step" and "behind" in said and not said & {"", "from", "to", "around"}:
        return "cover"
    if sense == "step" and not (said & v.DIRECTIONS or "for" in said):
        return ""
    return sense if sense in ("sprint", "charge") and sense in scene.deeds else "move"
