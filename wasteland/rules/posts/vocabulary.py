"""The small words that give a sentence its shape, and the nouns of a fight."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _ranked(text: str, first: int) -> dict[str, int]:
    return {word: number for number, word in enumerate(text.split(), first)}


NUMBERS = _ranked("zero one two three four five six seven eight nine ten eleven twelve", 0)
_DECADES = _ranked("twenty thirty forty fifty sixty seventy eighty ninety", 2)
TENS = {word: 10 * rank for word, rank in _DECADES.items()}
ORDINALS = _ranked("first second third fourth fifth sixth seventh eighth ninth tenth", 1)
ORDINALS |= _ranked("1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th", 1)
TIMES = {"once": 1, "twice": 2, "thrice": 3}
AMOUNTS = {"single": 1, "double": 2, "pair": 2, "couple": 2, "twin": 2, "triple": 3, "trio": 3}
AMOUNTS |= {"lone": 1, "solitary": 1}
UNCOUNTED = words("""few several many some repeatedly until till volley flurry barrage hail burst
    bursts rest remaining magazine mag clip everything dozen multiple series every half""")
AGAIN = words("again another more repeat ditto likewise")
EVERY = words("each both all every apiece")

OWNERS = words("my his her their its your our 's")
ARTICLES = words("a an the another") | OWNERS
DETERMINERS = ARTICLES | words("this that these those some any no each every")
FIRST_PERSON = words("i we")
THIRD_PERSON = words("he she they")
SELVES = words("myself himself herself")
OBJECTS = words("him her it them em")
EPITHETS = words("""stallion mare pony buck colt filly unicorn pegasus zebra merc mercenary
    gunslinger wastelander ranger courier scavenger""")
PEOPLE = EPITHETS | words("foal guard trader merchant stranger figure griffon captive slave child")
INSULTS = words("""bastard brute thing creature beast monster bug target enemy foe same fucker
    bitch sucker critter guy asshole scum scumbag jerk idiot fool freak fiend thug goon lunatic
    psycho maniac moron prick wretch fella fellow opponent""")
AUXILIARIES = words("""am is are was were be been being do does did will shall 'll 'm 're 've has
    have going gonna go goes went im ive""")
STATIVE = words("am 'm is 's was were had has have 'd 've are")
FINITE = words("is are was were would will can could seems seemed sounds feels felt")
"""After a noun or a gerund, these show that it is the subject."""
PASSIVE = words("am is are was were been being get gets got getting 'm 're had 'd")
ADVERBS = words("""then now just also still already first next finally last quick fast hard right
    straight square dead well too even only instead once so ok okay alright afterwards afterward
    lastly meanwhile simply yet please back off up out down over away around forward here there
    point blank anyway always often soon somehow nevertheless nonetheless however anyhow regardless
    therefore thus indeed very quite pls plz lol lmao kinda sorta promptly ahead somewhere nowhere
    elsewhere nearby overhead pew bang yolo welp ugh k kk yep yeah nope""")
QUALITIES = words("""quick swift clean hard vicious wild careful good solid rapid savage brutal
    more nasty heavy sharp steady hasty precise deep mighty powerful final single big great short
    long low high wide neat measured controlled deliberate desperate furious angry frantic hurried
    lazy lucky crushing backhand overhead overhand downward upward sideways fierce ferocious
    thunderous hefty meaty tight snap placed extra further additional parting""")
"""Said of a blow."""
TOWARDS = words("at on onto into to toward towards upon against for through vs in")
AT = words("at into to toward towards")
LANDMARKS = words("behind beside near past from by between under over above of around")
PREPOSITIONS = TOWARDS | LANDMARKS | words("with using w via across along inside")
DIRECTIONS = words("""to toward towards across closer back backward backwards away forward forwards
    into behind aside past around over up out through along onto down left right in inside upstairs
    downstairs outside indoors north south east west sideways uphill downhill ahead nearer""")

COORDINATORS = words("and then but so or nor before after plus & + /")
AFTER_A_NAME = COORDINATORS | words("with too instead")
AFTER_A_LETTER = AFTER_A_NAME | PREPOSITIONS | words("once twice again x")
SEQUENCE = words("then and > -> → + &")
SUBORDINATORS = words("""as while whilst when because since though although where who which whose
    whereas""")
RELATIVES = words("who which whose that")
CONDITIONS = words("if unless whenever")
ALTERNATIVES = words("else otherwise fallback backup failing secondary alt alternate alternatively")
NEGATIONS = words("""not never no nor without cannot dont doesnt dosent didnt wont cant neither skip
    skips skipping refuse refuses refused forgo forgoes stop stops stopped""")
MUSINGS = words("""could should might consider considers considered considering think thinks
    thought thinking tempted almost nearly wish wishes wished threaten threatens threatened
    threatening pretend pretends pretended ready urge remember remembers remembered remembering
    instead rather against resist resists resisted tempting imagine imagines imagined contemplates
    contemplated debates debated itching itches itched longs longed pass passes avoid avoids""")
HEDGES = words("""maybe perhaps probably may would 'd prepare prepares prepared preparing about plan
    plans planning planned hope hopes hoping either""")
ROUNDS = words("round turn rounds turns time post")
IDLENESS = words("action actions act anything nothing")
SUFFERS = words("get gets got take takes took eat eats ate receive receives catches earns")
FUTURE = words("will 'll going gonna shall")
WISHES = words("want wants wanted")
BRIDGES = words("""wish care to even bother bothers bothering time need dare want wants point yet
    able room intention intentions use sense way reason interest mood longer risk waste wasting""")
FALLEN = words("""dead down downed drop drops dropped dies die died falls fall fell fallen out
    killed kill kills gone finished finishes defeated dying unconscious slain toast corpse dealt
    handled eliminated incapacitated destroyed collapses collapsed keels downs beats croaks scrap
    scrapped junk wrecked slagged disabled deactivated offline paste mush history done floored
    flattened perishes perished expires expired succumbs crumples crumpled topples toppled ko kod
    neutralized neutralised dispatched deceased wasted smoked care goner
    squashed squished fried""")
STANDING = words("""standing alive up stands survives lives breathing upright kicking living
    twitching conscious survived functional operational moving survive""")
FRONT_MATTER = words("""round turn action actions combat summary mechanics tl dr ic edit post ap
    total cost costs used spent spend spends spending left remaining hp this is for that declared
    declaration thats leftover spare""")
CHATTER = words("""sorry apologies thanks btw irl gm dm posting delay weekend gn brb afk gtg bedtime
    homework commute exams exam goodnight cya ttyl bed dinner lunch vacation holiday posts english
    translator""")
REMARKS = words("""oh ooh ugh argh hmm umm uh um well fine sure alas damn dang wow yay haha hey
    yes obviously anyways boom blam gg ngl lol simple""")
GLANCES = words("insult retort look glance glare grin smile smirk wink scowl")
INWARD = words("""breath breaths prayer thought thoughts mind memory pain fear anger rage nerves
    nerve curses sweat dust blood moment silence luck chance ears ear lips brow hat voice tongue
    recoil target bolt slide trigger safety grip stance aim weight apology oath curse grin smile
    smirk laugh scream cry roar cigarette gaze expression scene situation odds options plan mistake
    lesson feeling urge instinct training sky sun wind rain air smoke grit ash stench smell noise
    sound heat cold ache attention aggro ire action life caution sats focus courage resolve temper
    patience panic instincts numbers habit motion gear mode trance past conclusions opening
    opportunity truth challenge decision fumes distraction confusion lull pause breather""")
"""What is done to these is colour."""
MEASURES = words("damage dmg hp dt yards meters metres paces squares")
HEADINGS = words("""action actions summary mechanics dr queue declaration declared orders
    mechanically recap""")

GUNS = words("""pistol revolver rifle shotgun carbine smg minigun launcher flamer flamethrower
    sniper magnum musket crossbow bow cannon blaster laser plasma repeater machinegun shotty lmg""")
BLADES = words("""knife sword machete axe hatchet spear dagger sledge sledgehammer hammer bat club
    crowbar cleaver baton chainsaw ripper katana shovel wrench switchblade pipe knuckles mace maul
    pike halberd scythe sabre saber rapier cutlass tomahawk pickaxe bayonet powerhoof""")
BOMBS = words("grenade dynamite molotov bomb mine rocket missile frag")
MISSILES = words("throwing thrown spear javelin tomahawk shuriken dart darts boomerang bolas")
"""Weapons that are no bombs, and may be thrown."""
ARMS = GUNS | BLADES | BOMBS
MAKES = words("""assault combat hunting service varmint lever sawed sawn submachine machine gauss
    silenced tesla gatling energy zebra throwing anti materiel""")
LOOKS = words("""old new big little small huge long short heavy light own spare other faithful
    loyal precious favorite favourite beloved good best fine poor sweet dear ancient antique worn
    beaten broken bent black grey gray silver steel iron brass wooden chrome cold hot warm wet red
    sharp keen blunt dull slim thin sleek compact massive enormous wicked cruel familiar reliable
    dependable stolen drawn damn damned stupid slick bare plain simple humble standard primary main
    backup fresh empty same bad normal regular usual melee mouth lit live primed""")
"""Said of a weapon without making it another one, as `dart` does of a gun."""
NICKNAMES = {
    nickname: words(kinds)
    for kinds, nicknames in {
        "pistol revolver": "handgun sidearm peashooter",
        "revolver magnum": "sixgun sixshooter wheelgun",
        "magnum .44 .357": "magnum",
        "sword sabre saber katana cutlass rapier longsword broadsword claymore": "sword",
        "sabre saber": "sabre saber",
        "knife switchblade dagger shiv stiletto": "knife",
        "axe ax hatchet tomahawk": "axe ax",
        "shotgun": "shotty shottie scattergun boomstick",
        "smg submachine": "smg submachine subgun",
        "sledgehammer sledge": "hammer sledge sledgehammer",
        "dynamite": "tnt stick sticks",
        "flamer flamethrower": "flamer flamethrower",
        "shovel": "shovel spade",
        "grenade": "nade nades",
        "molotov": "molly bottle",
    }.items()
    for nickname in nicknames.split()
}
"""Other words for a weapon, each with the words that its name may then have."""
ANY_GUN = words("gun firearm")
_VERMIN = "scorpion roach ant wasp bloatsprite mantis spider cazador parasprite"
_BEASTS = f"{_VERMIN} guai bear dog hound wolf gecko gator rat manticore hydra radhog mirelurk"
_ROBOTS = "protectapony protectron robot robronco robobrain sentinel sentry turret bot gutsy handy"
STRANGERS = words(f"""{_BEASTS} {_ROBOTS} griffon griffin gryphon alicorn hellhound ghoul zombie
    slaver raider bandit ganger sniper gunner guard soldier ranger paladin knight scout dragon
    minotaur changeling mutant radroach radscorpion lookout mole""") - {"handy", "gutsy"}
"""Those who might be in a fight. If none of them is, then words about one point at nobody."""
NEUTER = tuple(f" {it}" if len(it) < 4 else it for it in f"{_BEASTS} {_ROBOTS}".split())
"""Those that are `it`, so that a `he` after them is someone else."""
SPECIES = {
    noun: tuple(endings.split())
    for endings, nouns in {
        _VERMIN: "bug insect arachnid",
        _BEASTS: "beast creature animal critter monster",
        _ROBOTS: "robot bot machine automaton",
        "guai": "bear",
        "radhog": "hog boar",
        "wolf": "wolf",
        "dog hound": "dog mutt hound",
        "gecko gator": "lizard reptile",
        "ghoul": "zombie",
    }.items()
    for noun in nouns.split()
}
"""What else someone may be called, by how a word of their name ends."""
MAGIC = words("magic magical spell spells arcane telekinesis telekinetic mana energy")
HOOVES = words("""unarmed hoof hooves forehoof forehooves hindhooves hoofs hoofed hindlegs claws
    talons fist fists""")
SUPPLIES = words("""potion stimpak stimpack bandage medkit stealthbuck radaway buffout hydra
    mintals item medicine chem chems medx med elixir tonic cola stim salve poultice antidote
    antivenom radx jet stampede mintal syringe inhaler pill tablet vial drug painkiller brew
    draught pot whiskey whisky vodka beer booze""")
SUPPLIES |= {f"{it}s" for it in SUPPLIES}
SHOTS = words("""shot shots round rounds bullet bullets slug slugs shell shells lead bolt bolts
    beam beams lance lances ray rays buckshot pellets potshot potshots""")
AMMUNITION = words("""magazine magazines mag mags clip clips ammo ammunition cell cells battery
    batteries speedloader drum cylinder""")
LOADS = AMMUNITION | words("rounds shells bullets cartridge cartridges pack gem gems")
BLOWS = SHOTS | words("times time blow blows tap taps pull pulls squeeze squeezes")
SCENERY = words("""door doors gate lock crate crates barrel table window wall lever switch button
    terminal rope chain light lights lamp fence barricade generator flare flares ladder stairs
    hatch cage cages console computer safe locker box boxes cart wagon bridge valve alarm bell
    torch lantern campfire cable wire wires panel keypad shelf cabinet desk bench chair vent grate
    trap captive captives prisoner prisoners hostage hostages slave slaves radio beacon rock rocks
    brick bottle ropes chains cuffs shackles collar spotlight curtains cloud turnstile tripwire""")
NAMESAKES = SCENERY | words("hail flurry volley barrage")
"""Common words that may be a part of someone's name."""
HOLSTERS = words(
    "holster sheath scabbard sling saddlebag saddlebags bag bags belt pack harness boot"
)
CONCEALING = words("behind under beneath underneath")
SHELTER = words("cover shelter")

GRIPS = words("mouth teeth jaws muzzle magic grip aura field telekinesis")
"""Where a pony holds a weapon."""

LOCATIONS = {
    word: location
    for location, text in {
        "head": "head face skull eye eyes forehead jaw temple headshot headshots snout",
        "torso": "torso chest ribs gut guts belly stomach body heart mass",
        "wings": "wing wings",
        "horn": "horn",
        "leg": "leg legs knee knees kneecap",
        "foreleg": "foreleg forelegs",
        "hind leg": "hindleg",
    }.items()
    for word in text.split()
}
SIDES = {"left": "left", "right": "right", "front": "fore", "fore": "fore"}
SIDES |= dict.fromkeys(("hind", "rear", "back"), "hind")
BODY = frozenset(LOCATIONS) | words("""neck throat side flank shoulder back tail stinger carapace
    hide mouth teeth muzzle nose thigh hip hock withers chin cheek ear kidney kidneys groin
    helmet helm mask plates underbelly
    chassis housing fetlock ankle casing plating dome visor sensor optics joint joints shin pincers
    direction way armor armour shell spine claw pincer mane rump wiring lens mug barding core maw
    underside chestplate""")

FILLERS = (
    ADVERBS
    | PREPOSITIONS
    | DETERMINERS
    | AGAIN
    | QUALITIES
    | EVERY
    | BLOWS
    | words("""x ea two other same starting beginning succession row total
    order reverse number numerical sequence good measure luck left
    hind front rear called aimed range distance center centre""")
)
COMMON = (
    FILLERS | COORDINATORS | SUBORDINATORS | CONDITIONS | ALTERNATIVES | NEGATIONS | MUSINGS
    | HEDGES | AUXILIARIES | FALLEN | STANDING | FRONT_MATTER | BODY | OBJECTS | FIRST_PERSON
    | THIRD_PERSON | SCENERY | SHELTER | UNCOUNTED | frozenset(NUMBERS) | frozenset(ORDINALS)
    | frozenset(TIMES) | frozenset(AMOUNTS)
)  # fmt: skip
"""Never taken for a misspelt or shortened name."""


def is_adverb(word: str) -> bool:
    return word in ADVERBS or word.endswith("ly")
