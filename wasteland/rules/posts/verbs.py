"""Verbs in every tense, by what they mean in a fight."""

from collections.abc import Iterator

from .vocabulary import words

_IRREGULAR = {
    "shoot": "shot", "draw": "drew drawn", "take": "took taken", "run": "ran", "swing": "swung",
    "throw": "threw thrown", "strike": "struck", "drink": "drank drunk", "fly": "flew",
    "dive": "dove", "get": "got", "stand": "stood", "hide": "hid", "bite": "bit", "send": "sent",
    "hold": "held", "leap": "leapt", "creep": "crept", "sneak": "snuck", "bring": "brought",
    "give": "gave", "make": "made", "go": "went goes", "fall": "fell", "drive": "drove",
    "sink": "sank", "eat": "ate", "flee": "fled", "slide": "slid", "rise": "rose", "do": "does did",
    "see": "saw seen", "keep": "kept", "leave": "left", "say": "said", "tell": "told",
    "hear": "heard", "know": "knew", "feel": "felt", "meet": "met", "spit": "spat", "spin": "spun",
    "fling": "flung", "unsling": "unslung", "sling": "slung", "feed": "fed", "find": "found",
    "break": "broke", "catch": "caught", "swear": "swore", "think": "thought", "seek": "sought",
    "shake": "shook", "forget": "forgot",
}  # fmt: skip

# A phrase's words are joined by hyphens; articles and possessives inside it are passed over.
_SENSES = {
    "shoot": """shoot fire snipe plug pull-trigger squeeze-trigger open-fire return-fire squeeze-off
        let-off pop-off unload headshot gun-down open-up take-potshot
        call-shot aim-shot snap-off crack-off let-fly""",
    "blast": "blast",
    "empty": "empty",
    "again": "do-same",
    "cut": "stab slash slice cut knife shank hack-at impale skewer thrust carve chop gut slit jab",
    "swing": "swing bash smash club whack bludgeon clobber slam",
    "kick": "punch kick buck stomp headbutt bite uppercut trample applebuck",
    "attack": "attack hit strike finish-off lash-out smack nail",
    "throw": "throw toss lob hurl chuck fling",
    "cast": "cast zap",
    "deliver": "put send land deliver give take make pump sink drive plunge bury let loose unleash",
    "aim": """aim point level train turn target line-up sight take-aim draw-bead raise focus lunge
        bring lift heft cock whirl-on""",
    "draw": "draw unholster unsheathe unsheath unsling equip switch swap",
    "fetch": """pull whip grab ready levitate float yank produce retrieve get-out take-out bring-out
        reach-for go-for snatch change fish break-out slide-out wield""",
    "stow": "holster sheathe stow put-away drop lower sling",
    "reload": "reload load re-load rechamber",
    "move": """move run gallop dash trot advance retreat approach reposition rush walk canter flee
        back-away back-off back-up fall-back pull-back close-distance close-in close-gap withdraw
        make-way get-closer get-close relocate hurry scramble crawl movement leg-it
        make-run make-break""",
    "step": """step head leap jump creep sneak circle dart race bolt slip edge back vault hop climb
        limp hobble stride scurry scamper jog""",
    "duck": "duck dive crouch hunker slide roll get huddle",
    "cover": "cover take-cover seek-cover find-cover take-shelter hunker-down",
    "fly": "fly soar swoop",
    "use": "use activate",
    "dose": "drink chug quaff gulp swig inject apply swallow eat down pop administer feed",
    "heal": "heal bandage patch",
    "dodge": "dodge evade",
    "hide": "hide",
    "hack": "hack",
    "prone": "prone go-prone drop-prone fall-prone lie-down hit-dirt hit-deck drop-to-ground",
    "stand": "stand-up get-up get-back-up stand-back-up get-to-hooves rise-to-hooves",
    "sprint": "sprint",
    "charge": "charge",
    "maneuver": "maneuver manoeuvre aerial-maneuver aerial-manoeuvre barrel-roll",
    "monologue": "monologue",
    "pass": """pass hold-fire hold-position hold-action do-nothing skip-turn skip-round stay-put
        hold-ground stand-ground end-turn sit-tight hold wait bank""",
    "task": """barricade open close shut search loot repair fix disarm unlock lockpick pick-lock
        pick-up drag push shove tackle grapple trip wrestle plant ignite flip block intimidate
        distract untie carry pin choke taunt surrender guard overwatch""",
    "talk": """talk say shout yell call tell scream whisper mutter ask order signal warn cry speak
        bark motion gesture dare beg""",
    "idle": """look glare stare watch see spot notice glance eye face grin smile smirk snarl growl
        curse swear laugh sigh nod wink ignore leave hate know hear feel meet spit spin frown wince
        scowl sneer study squint grit flinch trust think take-breath draw-breath take-hit
        take-moment take-look take-fire take-damage let-out catch-breath hold-breath run-out-of
        run-hoof keep-eye keep-eyes shoot-look shoot-glance shoot-glare roll-eyes narrow
        remember recall wonder realize realise decide hope pray love like need want miss reckon
        breathe exhale inhale chuckle grimace shrug shake shudder tremble scan survey peer listen
        steady brace gasp groan grunt hiss roar blink taste smell forget learn
        lean prop rest whirl pivot wheel pause hesitate""",
}

ATTACKS = words("shoot blast cut swing kick attack throw cast")
NAMED_DEEDS = words("dodge hide hack prone stand sprint charge maneuver monologue")
QUIET = words("idle talk stow pass")
MOVES = words("move step fly sprint charge")
ACTIONS = ATTACKS | NAMED_DEEDS | words("draw reload move cover fly use dose heal")
"""Senses that mean an action wherever they stand. The others need the right object."""


_MISSPELT = ("shoot", "shoots", "attack", "attacks", "reload", "reloads", "draw", "draws", "fires")


def _forms(verb: str) -> Iterator[str]:
    stem = verb.removesuffix("e")
    yield from (verb, f"{verb}s", f"{stem}ed", f"{stem}ing", *_IRREGULAR.get(verb, "").split())
    if verb.endswith(("sh", "ch", "ss", "x")):
        yield f"{verb}es"
    elif verb.endswith("y"):
        yield from (f"{verb[:-1]}ies", f"{verb[:-1]}ied")
    elif verb[-1] in "bdglmnpt" and verb[-2] in "aeiou":
        yield from (f"{verb}{verb[-1]}ed", f"{verb}{verb[-1]}ing")


def _slips(verb: str) -> Iterator[str]:
    """Swapped, doubled and dropped letters. A changed one would make `shout` of `shoot`."""
    for at in range(1, len(verb)):
        yield verb[:at] + verb[at] + verb[at:]
        yield verb[:at] + verb[at + 1 : at + 2] + verb[at] + verb[at + 2 :]
        if len(verb) > 5:
            yield verb[:at] + verb[at + 1 :]


def _phrases() -> dict[str, list[tuple[list[str], str]]]:
    found: dict[str, list[tuple[list[str], str]]] = {}
    for sense, text in _SENSES.items():
        for phrase in text.split():
            verb, *rest = phrase.split("-")
            for form in _forms(verb):
                found.setdefault(form, []).append((rest, sense))
    for verb in _MISSPELT:
        for slip in _slips(verb):
            found.setdefault(slip, found[verb])
    return {form: sorted(them, key=lambda it: -len(it[0])) for form, them in found.items()}


PHRASES = _phrases()
"""By first word: the words that must follow and the sense that they make, longest first."""
PARTICIPLES = words("shot hit struck cut drawn thrown bit")
