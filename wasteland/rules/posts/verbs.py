"""Verbs in every tense, by what they mean in a fight."""

from .inflection import forms, slips, tenses
from .vocabulary import words

# A phrase's words are joined by hyphens; articles and possessives inside it are passed over.
# `_` stands for an object of a few words: `let-_-have-it`.
_SENSES = {
    "shoot": """shoot fire snipe pull-trigger squeeze-trigger open-fire return-fire squeeze-off
        let-off pop-off unload headshot gun-down open-up take-potshot call-shot aim-shot snap-off
        crack-off let-fly pick-off pepper gun-_-down pick-_-off light-_-up blow-_-away blast-away
        fire-off fire-away plink discharge let-rip loose-off rattle-off work-trigger tongue-trigger
        bite-trigger press-trigger tug-trigger depress-trigger spit-lead sling-lead pump-trigger
        take-pop hose hose-down send-one-downrange snap-shot let-one-fly make-fire fan-hammer
        thumb-off touch-off loose-_-off let-_-speak let-_-talk let-_-bark let-_-roar let-_-sing
        let-_-rip let-_-fly lay-down-fire lay-fire""",
    "blast": "blast",
    "empty": "empty",
    "again": """do-same follow-suit do-it-again do-so-again do-that-again follow-it-up
        follow-that-up rinse-and-repeat""",
    "cut": """stab slash slice cut knife shank hack-at impale skewer thrust carve chop gut slit jab
        swipe shiv run-_-through slice-into lacerate gash pierce cleave gouge stab-at lay-_-open""",
    "swing": """swing bash smash club whack bludgeon clobber slam batter wallop thwack bonk bop
        clonk conk biff whomp""",
    "kick": """punch kick buck stomp headbutt bite uppercut trample applebuck ram pummel tail-whip
        roundhouse sucker-punch deck kick-out body-slam sock stamp-on stomp-on backhoof hoof-_-in
        knee-_-in elbow-_-in boot haymaker hoof-_-across dropkick hindkick forehoof-punch
        rear-kick""",
    "attack": """attack atk melee hit strike finish-off lash-out smack nail lay-into tear-into
        rip-into lash-into let-_-have-it finish-_-off assault engage have-at go-to-town take-_-down
        take-_-out take-crack return-favor return-favour retaliate counterattack go-after finish-job
        go-at beat-on beat-up wail-on whale-on bring-_-down""",
    "wound": """crack clip wing nick graze wound maul savage mangle smite lash rip tear-_-up
        mess-_-up work-_-over rough-_-up lay-_-out light-into pounce-on set-upon fall-upon
        fall-on
        open-_-up shred rake perforate ventilate""",
    "burn": """burn fry scorch sear roast torch cook melt vaporize vaporise disintegrate atomize
        atomise lase laser lazer incinerate toast sizzle singe barbecue drill cap spray stitch mow
        mow-down mow-_-down pelt blaze blaze-away blow dust smoke blam dakka nuke riddle plug""",
    "thump": """clout brain thump thrash crush bean paste
        swat wham cosh cudgel crown pulverize pulverise squash squish splat beat knock""",
    "slap": "slap slug clock belt cuff lamp knee elbow hoof",
    "prick": """poke prick spear lance fillet dice hew sever bayonet puncture disembowel eviscerate
        behead decapitate stabby""",
    "kill": """kill murder slay execute dispatch end finish destroy wreck waste hurt punish silence
        deal-with take-care-of handle put-_-down answer repay pay-_-back greet introduce treat
        reward""",
    "throw": "throw toss lob hurl chuck fling pitch bowl huck yeet",
    "cast": "cast zap conjure",
    "deliver": """put send land deliver give take make pump sink drive plunge bury let loose
        unleash stick jam plant-_-in lodge embed shove-_-into slip-_-between launch hammer pound
        tag hand offer spend feed-_-lead slot park deposit gift serve dump sling-_-at add-one
        add-another whip-_-across rake-_-across drag-_-across draw-_-across ram-_-into sweep thread
        run-_-across grant lend split divide spread queue""",
    "aim": """aim point level train turn target line-up sight take-aim draw-bead raise focus lunge
        bring lift heft cock whirl-on shoulder track cover-_-with menace brandish wave sight-in
        zero-in settle swing-_-around swing-_-round swing-_-toward swing-_-towards bring-_-to-bear
        lock-on heave find pick-target round-on jam-_-under jam-_-against press-_-against press-_-to
        shove-_-under take-other-one squeeze line-_-up spin-up get-_-in-sights put-_-in-sights
        turn-attention shift-aim shift-fire switch-target switch-targets pick select single-out
        settle-on settle-for set-sights fix-on home-in square-up swing-around swing-round
        swing-back fall-back-on draw-down shove-_-against push-_-against put-_-against zero
        track-_-with swivel steady-_-on draw-_-bead concentrate-on focus-on eyeball bear-down
        bring-_-up swing-_-across swing-_-over swing-_-up swing-_-onto""",
    "draw": """draw unholster unsheathe unsheath unsling equip eq switch swap trade exchange
        unshoulder unstrap clear-leather arm-himself arm-herself arm-myself quickdraw unsnap
        transition unbuckle unpack re-equip redraw rearm strap-on buckle-on slip-on""",
    "fetch": """pull whip grab ready levitate float yank produce retrieve get-out take-out
        bring-out reach-for go-for snatch change fish break-out slide-out wield take-up tug
        slip-out dig dig-out haul unhook unclip snag seize flick-out bust-out rummage shrug-_-off
        shrug-off swing-_-off slip-_-off slip-_-from slide-_-from lift-_-from lift-_-off
        take-_-from take-_-off get-_-off get-_-ready unlimber ease pluck scoop scoop-up fetch
        extract unfold unwrap withdraw-_-from pull-out whip-out fumble fumble-for arm slide-_-out
        slip-_-out shake-_-loose wrench-_-from flip-open snap-open flick-open flip-out
        bring-_-out get-_-out reach-back""",
    "stow": """holster sheathe stow put-away drop lower sling put-_-away tuck-_-away let-_-fall
        let-_-drop let-_-hang set-_-down set-_-aside stash pocket eject discard sheath reholster
        resheathe shoulder-_-away ditch abandon toss-_-aside throw-_-aside toss-_-away throw-_-away
        swing-out swing-cylinder""",
    "reload": """reload rld load re-load rechamber top-off top-up top-_-off top-_-up refill recharge
        restock rack-in replace-mag replace-magazine""",
    "move": """move mv run gallop dash trot advance retreat approach reposition rush walk canter
        flee back-away back-off back-up fall-back pull-back drop-back-to drop-back-toward
        close-distance close-in close-gap withdraw make-way get-closer get-close relocate hurry
        scramble crawl movement leg-it make-run make-break backpedal back-pedal make-for
        beat-retreat put-_-distance put-distance gain-distance get-_-distance get-distance
        give-ground fall-in flank disengage skedaddle hightail book-it gtfo get-clear get-away
        take-off take-stairs break-for close-on close-with press-forward push-forward push-up
        move-up regroup head-for take-_-step take-step take-_-steps get-out-of get-moving
        shift-position change-position jump-clear leap-clear dive-clear roll-clear roll-away
        spring-back peel-off break-off break-away bug-out run-for-it take-position close-to-melee
        close-to-range close-range take-up-position dart-off gun-it scarper bail vamoose scram
        scoot-back amble lumber bolt-for make-dash make-tracks make-beeline beeline pull-away
        draw-back draw-closer draw-near work-way pick-way edge-away get-over-to get-next-to
        get-in-close get-in-range get-into-range get-into-position get-up-close get-back-to
        cut-across cut-through cut-left cut-right take-to-heels hoof-it beat-_-retreat beat-it
        high-tail haul-ass haul-flank haul-tail open-distance open-range widen-gap create-distance
        make-distance make-space cover-distance cover-ground cross-to return-to join rejoin chase
        pursue swing-wide circle-around change-places shift-over follow-after pound-across
        thunder-across tear-across crunch-across stomp-over stomp-toward stomp-towards stomp-across
        push-through shoulder-through burst-through burst-into leave-cover break-cover
        break-from-cover thunder-toward thunder-towards come-closer come-around-corner
        come-round-corner leave-room leave-building take-high-ground start-for start-toward
        position-myself position-himself position-herself make-myself-scarce make-himself-scarce
        make-herself-scarce go-left go-right take-wing take-flight pop-over bank-away bank-left
        bank-right bank-toward land-beside land-near land-behind land-next-to thunder-up
        thunder-down dart-between stomp-off""",
    "step": """step head leap jump creep sneak circle dart race bolt slip edge back vault hop climb
        limp hobble stride scurry scamper jog bound barrel march stalk lope trudge stagger stumble
        shuffle sidle slink skirt weave clamber scuttle hustle sidestep zigzag wade storm tiptoe
        stroll saunter inch cross barge dance skip spring shift pad prowl hasten speed zip strafe
        pace wander lurch plod tread tramp traipse careen career hurtle streak bustle skitter
        slither swim ascend descend exit enter swerve veer drift shamble waddle prance trek skulk
        splash slosh squelch clatter clomp clop skate slalom navigate ford plough plow breeze glide
        swagger strut sashay mosey scrabble wriggle worm squirm backtrack double-back recede flap
        flutter hover flit sail wing-over lollop shimmy toddle pelt-across tumble-across""",
    "duck": """duck dive crouch hunker slide roll get huddle flatten press tuck dip shelter squat
        kneel tumble skid cower scoot settle-in settle-down wedge sink-down plop flop hunch curl
        nestle burrow lie lay-low disappear vanish shrink slump-down""",
    "cover": """cover take-cover seek-cover find-cover take-shelter hunker-down take-refuge
        seek-shelter seek-refuge find-shelter go-to-ground duck-down get-out-of-sight get-head-down
        make-_-small take-up-cover grab-cover grab-some-cover hug-cover end-turn-behind
        end-turn-in-cover hug-wall put-_-between-me put-_-between-himself put-_-between-herself
        put-_-between-myself""",
    "fly": "fly soar swoop",
    "use": "use activate switch-on turn-on flick-on power-up fire-up trigger deploy",
    "dose": """drink chug quaff gulp swig inject apply swallow eat down pop administer feed guzzle
        knock-back toss-back throw-back slam-back gobble munch chew sip drain consume imbibe huff
        pour slurp glug slam-down crunch shoot-up dose medicate swill scarf wolf nibble smear neck
        take-pull-of take-swig take-sip
        slather wrap bind dab sprinkle suck""",
    "heal": "heal bandage patch treat-wound treat-wounds tend-wounds",
    "dodge": "dodge evade",
    "hide": """hide conceal-himself conceal-herself conceal-myself melt-into-shadows
        fade-into-shadows vanish-into-shadows""",
    "hack": "hack break-into-terminal crack-terminal",
    "prone": "prone go-prone drop-prone fall-prone lie-down hit-dirt hit-deck drop-to-ground",
    "stand": "stand-up get-up get-back-up stand-back-up get-to-hooves rise-to-hooves",
    "sprint": "sprint break-into-sprint",
    "charge": "charge",
    "maneuver": """maneuver manoeuvre manuever aerial-maneuver aerial-manoeuvre aerial-maneuvers
        aerial-manoeuvres barrel-roll""",
    "monologue": "monologue",
    "pass": """pass hold-fire hold-position hold-action do-nothing skip-turn skip-round stay-put
        hold-ground stand-ground end-turn sit-tight hold wait bank bide-time stand-by sit-_-out
        stay-_-hoof""",
    "task": """barricade open close shut search loot repair fix disarm unlock lockpick pick-lock
        pick-up drag push shove tackle grapple trip wrestle plant ignite flip block intimidate
        distract untie carry pin choke surrender guard overwatch break-down pry jimmy hotwire
        disable sabotage bar bolt-door topple overturn unchain unbar rig steal pickpocket do-that
        do-so do-just-that signal put-out turn-tail keep-head-down""",
    "talk": """talk say shout yell call tell scream whisper mutter ask order warn cry speak
        bark motion gesture dare beg bellow holler murmur mumble reply snap-back announce declare
        promise vow insist explain quip joke whistle plead drawl drone mention add note thank
        apologize apologise chant sing scoff jeer rasp croak stammer shriek howl screech command
        urge suggest state remark observe admit agree argue complain grumble taunt insult mock
        goad squawk rumble wail""",
    "idle": """look glare stare watch see spot notice glance eye face grin smile smirk snarl growl
        curse swear laugh sigh nod wink ignore leave hate know hear feel meet spit spin frown wince
        scowl sneer study squint grit flinch trust think take-breath draw-breath take-moment
        take-look take-fire take-damage let-out catch-breath hold-breath run-out-of run-hoof
        keep-eye keep-eyes shoot-look shoot-glance shoot-glare roll-eyes narrow remember recall
        wonder realize realise decide hope pray love like need want miss reckon breathe exhale
        inhale chuckle grimace shrug shake shudder tremble scan survey peer listen steady brace gasp
        groan grunt hiss roar blink taste smell forget learn lean prop rest whirl pivot wheel pause
        hesitate grip clutch tighten clench squeeze-_-shut check wipe adjust lick flick swish twitch
        snort cough pant wheeze sweat bleed shiver swallow-hard stamp paw rear square-shoulders
        set-jaw set-hooves set-teeth plant-hooves dig-hooves crack-neck roll-shoulders roll-neck
        bare tip-hat count choose judge gauge size-up weigh figure guess suppose believe doubt
        expect fear dread regret admire recognize recognise understand mean care worry seem sound
        ache throb sting recoil reel sway stiffen tense relax calm compose collect gather steel
        summon concentrate channel light-horn light-up-horn peek pop-up pop-out lean-out peep gaze
        glower regard salute cackle giggle hum sniff gag retch mourn tire savor savour enjoy endure
        take-stock take-time make-mind make-up-mind make-choice make-decision make-sure give-nod
        give-_-nod give-_-look give-_-grin give-_-wink let-_-go lock-eyes close-eye close-eyes
        shut-eyes open-eyes close-one-eye work-bolt rack cycle-bolt rack-bolt chamber-round
        rack-round work-lever work-action keep-head keep-distance keep-calm
        hold-still step-over-body step-over-corpse
        tilt furrow twist crease mop scratch rub spare-glance cast-glance toss-mane toss-head
        throw-head raise-eyebrow raise-voice bite-lip bite-back hold-tongue blow-out suck-in
        take-in-scene waste-no-time lose-patience find-footing catch-sight get-idea stop-short
        turn-back-on save conserve reserve picture imagine envision dream mull ponder muse reflect
        debate contemplate calculate estimate assess sense perceive witness behold view inspect
        examine gape gawk ogle leer beam pout blush weep sob whimper moan yelp yawn sneeze twirl
        fidget tap drum flex stretch straighten bristle quiver flatten-ears pin-ears lay-ears
        fold-ears perk prick-ears freeze falter waver balk cringe wobble totter slump sag droop
        settle-nerves swallow-fear swallow-pride take-deep-breath draw-_-breath take-_-breath
        take-beat take-chance take-risk take-note take-pity take-offense take-offence
        take-it-personally make-face make-noise make-sound make-note make-mental-note make-peace
        make-it-count make-_-count give-up give-thanks give-_-smile give-_-glare give-_-glance
        give-_-shrug give-_-salute get-angry get-feeling get-point get-to-work lose-count lose-track
        lose-temper keep-cool keep-quiet keep-low keep-mouth-shut keep-count hold-steady hold-on
        hold-nerve cock-head cock-ear cock-eyebrow lower-head lower-voice lower-horn lift-head
        lift-chin raise-head raise-brow raise-hoof turn-head draw-conclusion draw-line
        pull-himself-together pull-herself-together pull-myself-together pull-face pull-hat
        shift-weight shift-grip shift-stance bite-tongue bite-down bite-cheek kick-himself
        kick-herself kick-myself strike-pose run-tongue run-numbers run-dry run-low fight-back-tears
        choke-back choke-down-fear push-_-aside shove-_-aside swallow-_-down shake-_-off brush
        dust-_-off owe deserve detest despise loathe resent envy pity forgive blame prefer mind bet
        swear-off wake sit lack own possess survive live suffer stink reek take-knee shrug-off-blow
        oblige pull-punches draw-fire keep-_-eye keep-_-eyes give-_-time give-_-chance
        give-_-opening buy-time buy-_-time use-to feint fake bluff reach-across hunt wrap-_-in-magic
        pull-pin yank-pin keep-_-trained keep-_-pointed keep-_-aimed drink-in draw-himself
        draw-herself draw-myself shove-it-down push-it-down take-blow follow-lead follow-example
        let-_-be skid-to-halt skid-to-stop slide-to-halt slide-to-stop""",
}

ATTACKS = words("shoot blast cut swing kick attack throw cast")
NAMED_DEEDS = words("dodge hide hack prone stand sprint charge maneuver monologue")
NOUNS = NAMED_DEEDS | words("move reload cover draw")
"""Deeds that may be named with no verb: `a quick reload`."""
VAGUE = words("unknown task") | {""}
"""Senses that leave it to the other words what is done."""
QUIET = words("idle talk stow pass")
MOVES = words("move step fly sprint charge")
ACTIONS = ATTACKS | NAMED_DEEDS | words("draw reload move cover fly use dose heal")
"""Senses that mean an action wherever they stand. The others need the right object."""

AIMED = {"wound": "attack", "burn": "blast", "thump": "swing", "prick": "cut"}
AIMED |= {"slap": "kick"}
"""Senses that are an attack of this manner when done to an opponent, and otherwise nothing."""
_MISSPELT = words("""shoot shoots attack attacks reload reloads draw draws fires cover switch punch
    slash slashes retreat stabs move moves take takes dodge dodges charge charges sprints""")


def _phrases() -> dict[str, list[tuple[list[str], str]]]:
    found: dict[str, list[tuple[list[str], str]]] = {}
    for sense, text in _SENSES.items():
        for phrase in text.split():
            verb, *rest = phrase.split("-")
            for form in forms(verb):
                found.setdefault(form, []).append((rest, sense))
    for verb in sorted(_MISSPELT):
        for slip in slips(verb):
            found.setdefault(slip, found[verb])
    return {form: sorted(them, key=lambda it: -len(it[0])) for form, them in found.items()}


PHRASES = _phrases()
"""By first word: the words that must follow and the sense that they make, longest first."""
LEMMAS = {
    form: verb
    for verb in dict.fromkeys(it.partition("-")[0] for it in " ".join(_SENSES.values()).split())
    for form in forms(verb)
}
LANDINGS = tenses("""go tear fly streak lance slam punch rip find sink bite flash slash come
    connect crash smash plunge lash arc zip whistle head race speed sail hurtle shoot leap follow
    carve slice thud drive bury dart burn sear scorch stab strike hit catch take smack thump crack
    ram hammer bore drill pierce cut meet land spit spray rake stitch sweep swing fall descend dig
    seek burst erupt crackle blast scream howl sing send put deliver""") | {
    "sped",
    "aimed",
    "meant",
    "for",
    "at",
    "into",
}
"""What a bullet or a blade does on its way to a target."""
REPORTS = tenses("""crack bark roar boom thunder speak spit kick buck cough bang fire ring flash
    chatter rattle stutter hum whine sing jump snap pop blaze spark hiss sizzle crackle discharge
    answer talk bellow""")
"""What a gun does when it goes off."""
STAYING = tenses("stay keep stand lie light uncork act hang recover")
"""What the author does in passing, beside an action."""
PARTICIPLES = words("shot hit struck cut drawn thrown bit")
