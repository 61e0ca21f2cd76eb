"""Verbs in every tense, by what they mean in a fight."""

import re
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
    "shake": "shook", "forget": "forgot", "stick": "stuck", "tear": "tore", "lay": "laid",
    "light": "lit", "blow": "blew", "dig": "dug", "speak": "spoke", "come": "came", "ring": "rang",
    "kneel": "knelt", "choose": "chose", "stride": "strode", "slink": "slunk", "mean": "meant",
    "have": "has", "bleed": "bled", "understand": "understood", "weave": "wove",
}  # fmt: skip

# A phrase's words are joined by hyphens; articles and possessives inside it are passed over.
# `_` stands for an object of a few words: `let-_-have-it`.
_SENSES = {
    "shoot": """shoot fire snipe plug pull-trigger squeeze-trigger open-fire return-fire squeeze-off
        let-off pop-off unload headshot gun-down open-up take-potshot call-shot aim-shot snap-off
        crack-off let-fly pick-off pepper riddle perforate ventilate gun-_-down pick-_-off
        light-_-up blow-_-away blast-away fire-off fire-away plink discharge let-rip loose-off
        rattle-off work-trigger tongue-trigger bite-trigger press-trigger tug-trigger
        depress-trigger spit-lead sling-lead pump-trigger take-pop hose hose-down send-one-downrange
        snap-shot let-one-fly""",
    "blast": "blast",
    "empty": "empty",
    "again": "do-same follow-up follow-suit do-it-again do-so-again do-that-again",
    "cut": """stab slash slice cut knife shank hack-at impale skewer thrust carve chop gut slit jab
        swipe shiv run-_-through slice-into lacerate gash pierce cleave gouge""",
    "swing": "swing bash smash club whack bludgeon clobber slam batter wallop thwack",
    "kick": """punch kick buck stomp headbutt bite uppercut trample applebuck ram pummel tail-whip
        roundhouse sucker-punch deck kick-out body-slam sock stamp-on stomp-on backhoof hoof-_-in
        knee-_-in elbow-_-in boot haymaker""",
    "attack": """attack hit strike finish-off lash-out smack nail lay-into tear-into rip-into
        lash-into let-_-have-it finish-_-off assault engage have-at go-to-town take-_-down
        take-_-out take-crack return-favor return-favour retaliate counterattack go-after finish-job
        go-at beat-on beat-up wail-on whale-on""",
    "throw": "throw toss lob hurl chuck fling",
    "cast": "cast zap conjure",
    "deliver": """put send land deliver give take make pump sink drive plunge bury let loose unleash
        stick jam plant-_-in lodge embed shove-_-into slip-_-between launch hammer pound tag hand
        offer""",
    "aim": """aim point level train turn target line-up sight take-aim draw-bead raise focus lunge
        bring lift heft cock whirl-on shoulder track cover-_-with menace brandish wave sight-in
        zero-in settle swing-_-around swing-_-round swing-_-toward swing-_-towards bring-_-to-bear
        lock-on pick-target round-on jam-_-under jam-_-against press-_-against press-_-to
        shove-_-under take-other-one squeeze line-_-up spin-up get-_-in-sights put-_-in-sights
        turn-attention shift-aim shift-fire switch-target switch-targets pick select single-out
        settle-on settle-for set-sights fix-on home-in square-up swing-around swing-round swing-back
        fall-back-on draw-down shove-_-against push-_-against put-_-against""",
    "draw": """draw unholster unsheathe unsheath unsling equip switch swap trade exchange unshoulder
        unstrap clear-leather arm-himself arm-herself arm-myself quickdraw""",
    "fetch": """pull whip grab ready levitate float yank produce retrieve get-out take-out bring-out
        reach-for go-for snatch change fish break-out slide-out wield take-up tug slip-out dig
        dig-out haul unhook unclip snag seize flick-out bust-out rummage shrug-_-off shrug-off
        swing-_-off slip-_-off slip-_-from slide-_-from lift-_-from lift-_-off take-_-from
        take-_-off get-_-off get-_-ready unlimber ease""",
    "stow": """holster sheathe stow put-away drop lower sling put-_-away tuck-_-away let-_-fall
        let-_-drop let-_-hang set-_-down set-_-aside stash pocket eject discard""",
    "reload": "reload load re-load rechamber top-off top-up top-_-off top-_-up refill",
    "move": """move run gallop dash trot advance retreat approach reposition rush walk canter flee
        back-away back-off back-up fall-back pull-back close-distance close-in close-gap withdraw
        make-way get-closer get-close relocate hurry scramble crawl movement leg-it make-run
        make-break backpedal back-pedal make-for beat-retreat put-_-distance put-distance
        gain-distance get-_-distance get-distance give-ground fall-in flank disengage skedaddle
        hightail book-it gtfo get-clear get-away take-off take-stairs break-for close-on close-with
        press-forward push-forward push-up move-up regroup head-for take-_-step take-step
        take-_-steps get-out-of get-moving shift-position change-position jump-clear leap-clear
        dive-clear roll-clear roll-away spring-back peel-off break-off break-away bug-out run-for-it
        take-position close-to-melee close-to-range close-range take-up-position""",
    "step": """step head leap jump creep sneak circle dart race bolt slip edge back vault hop climb
        limp hobble stride scurry scamper jog bound barrel march stalk lope trudge stagger stumble
        shuffle sidle slink skirt weave clamber scuttle hustle sidestep zigzag wade storm tiptoe
        stroll saunter inch cross barge dance skip spring shift pad prowl hasten speed zip
        strafe""",
    "duck": """duck dive crouch hunker slide roll get huddle flatten press tuck dip shelter squat
        kneel tumble skid cower scoot settle-in settle-down wedge sink-down""",
    "cover": """cover take-cover seek-cover find-cover take-shelter hunker-down take-refuge
        seek-shelter seek-refuge find-shelter go-to-ground duck-down get-out-of-sight keep-head-down
        get-head-down""",
    "fly": "fly soar swoop",
    "use": "use activate",
    "dose": """drink chug quaff gulp swig inject apply swallow eat down pop administer feed guzzle
        knock-back toss-back throw-back slam-back gobble munch chew sip drain consume imbibe huff
        pour""",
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
        hold-ground stand-ground end-turn sit-tight hold wait bank bide-time stand-by sit-_-out
        stay-_-hoof""",
    "task": """barricade open close shut search loot repair fix disarm unlock lockpick pick-lock
        pick-up drag push shove tackle grapple trip wrestle plant ignite flip block intimidate
        distract untie carry pin choke taunt surrender guard overwatch""",
    "talk": """talk say shout yell call tell scream whisper mutter ask order signal warn cry speak
        bark motion gesture dare beg bellow holler murmur mumble reply answer snap-back announce
        declare promise vow insist explain quip joke whistle plead""",
    "idle": """look glare stare watch see spot notice glance eye face grin smile smirk snarl growl
        curse swear laugh sigh nod wink ignore leave hate know hear feel meet spit spin frown wince
        scowl sneer study squint grit flinch trust think take-breath draw-breath take-hit
        take-moment take-look take-fire take-damage let-out catch-breath hold-breath run-out-of
        run-hoof keep-eye keep-eyes shoot-look shoot-glance shoot-glare roll-eyes narrow remember
        recall wonder realize realise decide hope pray love like need want miss reckon breathe
        exhale inhale chuckle grimace shrug shake shudder tremble scan survey peer listen steady
        brace gasp groan grunt hiss roar blink taste smell forget learn lean prop rest whirl pivot
        wheel pause hesitate grip clutch tighten clench squeeze-_-shut check wipe adjust lick flick
        swish twitch snort cough pant wheeze sweat bleed shiver swallow-hard stamp paw rear
        square-shoulders set-jaw set-hooves set-teeth plant-hooves dig-hooves crack-neck
        roll-shoulders roll-neck bare tip-hat count choose judge gauge size-up weigh figure guess
        suppose believe doubt expect fear dread regret admire recognize recognise understand mean
        care worry seem sound ache throb sting recoil reel sway stiffen tense relax calm compose
        collect gather steel summon concentrate channel light-horn light-up-horn peek pop-up pop-out
        lean-out peep gaze glower regard salute cackle giggle hum sniff gag retch mourn tire savor
        savour enjoy endure take-stock take-time make-mind make-up-mind make-choice make-decision
        make-sure give-nod give-_-nod give-_-look give-_-grin give-_-wink let-_-go lock-eyes
        close-eye close-eyes shut-eyes open-eyes close-one-eye work-bolt rack-slide cycle-bolt
        rack-bolt keep-head keep-distance keep-calm hold-still step-over tilt furrow twist crease
        mop scratch rub spare-glance cast-glance toss-mane toss-head throw-head raise-eyebrow
        raise-voice bite-lip bite-back hold-tongue blow-out suck-in take-in-scene waste-no-time
        lose-patience find-footing catch-sight get-idea stop-short turn-back-on save conserve
        reserve""",
}

ATTACKS = words("shoot blast cut swing kick attack throw cast")
NAMED_DEEDS = words("dodge hide hack prone stand sprint charge maneuver monologue")
QUIET = words("idle talk stow pass")
MOVES = words("move step fly sprint charge")
ACTIONS = ATTACKS | NAMED_DEEDS | words("draw reload move cover fly use dose heal")
"""Senses that mean an action wherever they stand. The others need the right object."""


_DOUBLES = re.compile(r"[^aeiou]+[aeiou][bdgmnpt]")
_MISSPELT = ("shoot", "shoots", "attack", "attacks", "reload", "reloads", "draw", "draws", "fires")


def _forms(verb: str) -> Iterator[str]:
    stem = verb.removesuffix("e")
    yield from (verb, f"{verb}s", *_IRREGULAR.get(verb, "").split())
    # `hoping` is no form of `hop`.
    if not _DOUBLES.fullmatch(verb):
        yield from (f"{stem}ed", f"{stem}ing")
    if verb.endswith(("sh", "ch", "ss", "x")):
        yield f"{verb}es"
    elif verb.endswith("y"):
        yield from (f"{verb[:-1]}ies", f"{verb[:-1]}ied")
    elif verb[-1] in "bdglmnpt" and verb[-2] in "aeiou":
        yield from (f"{verb}{verb[-1]}ed", f"{verb}{verb[-1]}ing")


def _tenses(verbs: str) -> frozenset[str]:
    return frozenset(form for verb in verbs.split() for form in _forms(verb))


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
LANDINGS = _tenses("""go tear fly streak lance slam punch rip find sink bite flash slash come
    connect crash smash plunge lash arc zip whistle head race speed sail hurtle shoot leap follow
    carve slice thud drive bury dart""") | {"sped", "aimed", "meant", "for", "at", "into"}
"""What a bullet or a blade does on its way to a target."""
REPORTS = _tenses("crack bark roar boom thunder speak spit kick buck cough bang fire ring flash")
"""What a gun does when it goes off."""
PARTICIPLES = words("shot hit struck cut drawn thrown bit")
