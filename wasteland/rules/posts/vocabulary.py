"""The small words that give a sentence its shape, and the nouns of a fight."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _ranked(text: str, first: int) -> dict[str, int]:
    return {word: number for number, word in enumerate(text.split(), first)}


NUMBERS = _ranked("zero one two three four five six seven eight nine ten eleven twelve", 0)
ORDINALS = _ranked("first second third fourth fifth sixth seventh eighth ninth tenth", 1)
ORDINALS |= _ranked("1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th", 1)
TIMES = {"once": 1, "twice": 2, "thrice": 3}
AMOUNTS = {"single": 1, "double": 2, "pair": 2, "couple": 2, "twin": 2, "triple": 3, "trio": 3}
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
    gunslinger wastelander""")
INSULTS = words("""bastard brute thing creature beast monster bug target enemy foe same fucker
    bitch sucker critter guy""")
AUXILIARIES = words("""am is are was were be been being do does did will shall 'll 'm 're 've has
    have going gonna go goes went""")
PASSIVE = words("am is are was were been being get gets got getting 'm 're had 'd")
ADVERBS = words("""then now just also still already first next finally last quick fast hard right
    straight square dead well too even only instead once so ok okay alright afterwards afterward
    lastly meanwhile simply yet please back off up out down over away around forward here there
    point blank anyway""")
QUALITIES = words("""quick swift clean hard vicious wild careful good solid rapid savage brutal more
    nasty heavy sharp steady hasty precise deep mighty powerful final single""")
"""Said of a blow."""
TOWARDS = words("at on onto into to toward towards upon against for through vs in")
LANDMARKS = words("behind beside near past from by between under over above of around")
PREPOSITIONS = TOWARDS | LANDMARKS | words("with using w via across along inside")
DIRECTIONS = words("""to toward towards across closer back backward backwards away forward forwards
    into behind aside past around over up out through along onto down left right in inside""")

COORDINATORS = words("and then but so or nor before after plus & + /")
SUBORDINATORS = words("as while whilst when because since though although where who which whose")
RELATIVES = words("who which whose that")
CONDITIONS = words("if unless whenever")
ALTERNATIVES = words("else otherwise fallback backup failing secondary alt alternate alternatively")
NEGATIONS = words("""not never no nor without cannot dont doesnt didnt wont cant neither skip skips
    skipping refuse refuses refused forgo forgoes stop stops stopped""")
MUSINGS = words("""could should might consider considers considered considering think thinks thought
    thinking tempted almost nearly wish wishes wished threaten threatens threatened threatening
    pretend pretends pretended ready urge remember remembers remembered remembering instead rather
    against resist resists resisted""")
HEDGES = words("""maybe perhaps probably may would 'd prepare prepares prepared preparing about plan
    plans planning planned hope hopes hoping either""")
IDLENESS = words("action actions act anything nothing")
SUFFERS = words("get gets got take takes took eat eats ate receive receives catches earns")
FUTURE = words("will 'll going gonna shall")
WISHES = words("want wants wanted")
BRIDGES = words("""to even bother bothers bothering time need dare want wants point yet able room
    intention intentions use sense way reason interest mood longer risk waste wasting""")
FALLEN = words("""dead down downed drop drops dropped dies die died falls fall fell fallen out
    killed kill kills gone finished finishes defeated dying unconscious slain toast corpse dealt
    handled eliminated incapacitated destroyed collapses collapsed keels downs beats croaks""")
STANDING = words("standing alive up stands survives lives breathing")
FRONT_MATTER = words("""round turn action actions combat summary mechanics tl dr ic edit post ap
    total cost costs used spent spend spends spending left remaining hp this is for that""")
CHATTER = words("sorry apologies thanks btw irl gm dm posting delay weekend")
GLANCES = words("look glance glare grin smile smirk wink scowl")
INWARD = words("""breath breaths prayer thought thoughts mind memory pain fear anger rage nerves
    sweat dust blood moment silence luck chance ears ear lips brow hat voice tongue recoil target
    bolt slide trigger safety grip stance aim weight apology oath curse grin smile smirk laugh
    scream cry roar cigarette gaze expression scene situation odds options plan mistake lesson
    feeling urge instinct training sky sun wind rain air smoke grit ash stench smell noise sound
    heat cold ache""")
"""What is done to these is colour."""
MEASURES = words("damage dmg hp dt yards meters metres paces squares")
HEADINGS = words("action actions summary mechanics dr queue declaration declared orders")

GUNS = words("""pistol revolver rifle shotgun carbine smg minigun launcher flamer flamethrower
    sniper magnum musket crossbow bow cannon blaster laser plasma repeater machinegun shotty lmg""")
BLADES = words("""knife sword machete axe hatchet spear dagger sledge sledgehammer hammer bat club
    crowbar cleaver baton chainsaw ripper katana shovel wrench switchblade pipe knuckles""")
BOMBS = words("grenade dynamite molotov bomb mine rocket missile frag")
ARMS = GUNS | BLADES | BOMBS
MAKES = words("""assault combat hunting service varmint lever sawed sawn submachine machine gauss
    silenced tesla gatling energy zebra""")
HANDGUNS = words("handgun sidearm")
ANY_GUN = words("gun firearm")
MAGIC = words("magic magical spell arcane telekinesis telekinetic mana energy")
HOOVES = words("""unarmed hoof hooves forehoof forehooves hindhooves hoofs hindlegs claws talons
    fist fists""")
SUPPLIES = words("""potion stimpak stimpack bandage medkit stealthbuck radaway buffout hydra
    mintals item medicine chem chems medx med elixir tonic cola""")
SHOTS = words("shot shots round rounds bullet bullets slug slugs shell shells lead bolt bolts")
AMMUNITION = words("magazine magazines mag mags clip clips ammo ammunition")
LOADS = AMMUNITION | words("rounds shells bullets cartridge cartridges")
BLOWS = SHOTS | words("times time blow blows tap taps")
SCENERY = words("""door doors gate lock crate crates barrel table window wall lever switch button
    terminal rope chain light lights lamp fence barricade generator""")
SHELTER = words("cover shelter")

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
BODY = frozenset(LOCATIONS) | words("""neck throat side flank shoulder back tail stinger carapace
    hide mouth teeth muzzle nose direction way armor armour shell spine claw pincer mane rump""")

FILLERS = (
    ADVERBS
    | PREPOSITIONS
    | DETERMINERS
    | AGAIN
    | QUALITIES
    | EVERY
    | BLOWS
    | words("""x two other same starting beginning succession row total
    good measure luck left hind front rear called aimed range distance center centre""")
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
