"""Set phrases that would mislead if read word by word, and what each comes to."""

import re

_FALLBACK = r"(?:fallback|backup|alt|alternate|secondary|second choice)(?: target)?"
_FALLBACKS = "fallback backup alt secondary second_choice"
_STATUS = "status|inventory|equipped|equipment|holding|in hand|name|character|position|condition"
_BLOW = "stab|slash|shoot|fire|punch|kick|hack|chop|swing|buck"
_THIS_ROUND = r"(?:th(?:e|is) )?(?:round|turn)(?: \d{1,3})?"
_OPENING = r"(?:^|(?<=[.!?] ))"

# Each has the words to look for first, which spare most posts its pattern. `_` is a space.
_BOOKKEEPING = (
    (":", r"^\W{0,3}(?:rolls?|rolled|dice|damage|to hit) ?:(?!.*\bap\b)[ \dd+,]+", ""),
    (":", rf"^\W{{0,3}}(?:{_STATUS}|hp|health|ammo)\W{{0,2}}:(?!.*\b(?:ap|actions?|if)\b).*", ""),
    (":", r"^\W{0,3}\w{1,20}(?: \w{1,20})?: ?(?:none|n/a|no|-)[. ]*$", ""),
    ("/", r"\b(?:hp|health|ammo|mag) ?:? ?\d{1,4} ?/ ?\d{1,4}", ""),
    ("/", r"\b\d{1,4}/\d{1,4} (?:hp|ammo|rounds)\b", ""),
    ("costs", r"\bcosts (\d\d?)(?=[^\w\n]*$|[,.] )", r"\1 AP"),
    ("last_point", r"\b(last|remaining) point\b(?= (?:goes|is|on))", r"\1 AP"),
    ("total in_all", r"(?<=, )(\d\d?) (?:total|in all)\b", r"total \1"),
    ("same_as", r"\bsame as (?:last \w+|before)(?=[:,] )", ""),
    ("?", r"(?<=ap),? (?:right|yes|correct|i think|yeah)\?", "."),
    ("for_the", r"\b(\d) for the (draw|stab|shot|slash|swing|move|reload|cover)\b", r"\2 (\1 AP)"),
    ("@", r"@ ?(\d) ?ap\b(?! each)", r"\1 AP each"),
    ("action:", r"\b(?:1st|2nd|3rd|\dth|first|second|third|fourth) action:", ""),
    ("1 2", r"^\W{0,3}(?:a(?=\d:)|act(?:ion)? ?#?)[12](?:/2)? ?[:.)–—-]", "•"),
    ("edited", r"\(edited\)|^last edited by .*", ""),
    ("step_ action_", r"\b(?:step|action) (?:one|two|three|four|five)[,:]", ""),
    ("should_be", r",? that should be (?=\w+ ap\b)", ". Total "),
    ("_/_", r"(?<=\d) / (?=[1-4] ?ap)", " - "),
    (":3 <3", r"(?<!\S)(?:>?:|<)3(?!\S| ap)", ""),
    ("_a_p", r"(?<=\w) a p\b", " AP"),
    ("moves", r"^\W{0,3}moves(?::(?=\W*$)|$(?=\n•))", "Actions:"),
    (
        "moves",
        rf"^\W{{0,3}}moves (?:(?:for )?{_THIS_ROUND}|for (?-i:[A-Z])[\w ]{{1,30}}):",
        "Actions:",
    ),
    ("'s_move", r"(?<='s )moves?(?=:\W*$)", "actions"),
    ("+", r"(?<=\()(\d)(?: ?\+ ?\1){1,6} ?ap(?=\))", r"\1 AP each"),
    ("ap?", r"(?<=ap)\?(?=\))", ""),
    ("+", r"(?<![\w+] )(?<![\w+])\d(?: ?\+ ?\d)+ ?= ?(?=\d)", "Total "),
    ("+", r"(?<=ap: )\d(?: ?\+ ?\d)+(?! ?[=+\d])", ""),
    ("+", r"\+(?:\d\d\b|\d(?= (?:to|from|bonus)))", ""),
    ("(- [-", r"[(\[]-(\d\d?)[)\]]", r"(\1 AP)"),
    ("ap_per", r"(?<=ap )per (?:shot|kick|punch|buck|slash|strike|blow|bolt|cast|move)\b", "each"),
    (
        "left remain unspent spare unused",
        r"^(?:left(?: ?over)?|remain(?:ing|der)|unspent|spare|unused) ?:? ?\(?(\d\d?)\)?$",
        r"AP left: \1",
    ),
    ("remain", r"\((\d\d?) remains?\)", r"(\1 AP left)"),
    (":", r"(?<= ):[a-z_]{3,20}:(?= |$)", ""),
    ("_weapon:", r"(?<=draw) weapon:", ""),
    ("-> →", r"[(\[](?:ap:? ?)?\d\d? ?(?:->|→) ?(\d\d?)(?: ?ap)?[)\]]", r"(\1 AP left)"),
    ("=", r"(?<=[)\]]) ?= ?(\d\d?(?:/\d\d?)?)[ .]*$", r". Total \1"),
    ("@", r"@(?:gm|dm)\b", ""),
    (
        "round turn",
        r"(?=[rt])\b(?<!\ba )(?<!one )(?:round|turn) #?(?:\d{1,3}|one|two|three|four|five|six)"
        r"(?= ?(?:[-–—:.,|)\]]|$))",
        "",
    ),
    (
        "edit",
        r"\bedit(?:ed)?\W{1,3}(?:(?:to|for|just|fix|fixed|fixing|a|my|some|the) ){0,4}"
        r"(?:typos?|spelling|formatting|grammar|tags|ap|maths?)(?: fix(?:ed)?)?"
        r"(?=[^\w\n]{0,4}$|, (?:action|no|same|sorry))",
        "",
    ),
    (
        "that's thats should",
        r"(?=[ts])\b(?:that'?s|should be) (?:exactly )?(\d\d?|five|six|seven)(?=\W{0,4}\Z)",
        r"total \1 AP",
    ),
    ("short words sum", rf"{_OPENING}(?:in short|in other words|to sum up)[,:]", "\nSummary:"),
    (
        "that's that_is that_makes",
        rf"{_OPENING}(?:so,? )?(?:to be clear,? )?that(?:'s| is| makes)"
        r"(?= (?:\w+ ){1,2}(?:shots?|attacks?|stabs?) (?:at|on)\b)",
        "\nSummary:",
    ),
)
_SPELLINGS = (
    ("in'", r"\b([a-z]{2,12})in'(?!\w)(?<!again')", r"\1ing"),
    ("geing", r"\b(charg|dodg)eing\b", r"\1ing"),
    ("and_than", r"\band than\b", "and then"),
    ("an'", r"\ban'(?!\w)", "and"),
    ("im_", r"\bim(?= (?:gonna|going|\w+ing)\b)", "I'm"),
    ("'im", r"(?<!\w)'im\b", "him"),
    ("mah", r"\bmah\b", "my"),
    ("ah", r"\b(?-i:Ah)(?='| [a-z])", "I"),
    ("hes thats", r"\b(s?he|that)s\b", r"\1's"),
    ("/me", r"^ ?/me\b", "I"),
    ("9 nine", r"(?=[9n])\b(?:9|nine)[ -]?(?:mill?|mm|millimet(?:er|re))\b", "9mm"),
    (".", r"\b(alt|vs|mrs?|ms|dr|sgt|ca?pt|lt|col|cmdr|cpl|pvt|gen|prof|st)\.", r"\1 "),
    ("ea. no.", r"\b(ea(?=\. [a-z])|no(?=\. ?\d))\.", r"\1 "),
    ("miss_", r"(?-i:Miss (?=[A-Z]))", ""),
    ("s.a.t.s", r"\bs\.a\.t\.s\b\.?", "SATS"),
)
_WEAPONS = (
    (
        "_shot",
        r"(?=[hg])\b(?:ha(?:s|d|ve)|gets?|got) an? (?:clean|clear|good|perfect|easy|open) shot\b"
        r"(?! off)",
        "lines up a shot",
    ),
    ("_hook", r"\b(?:a )?left hook(?:,| and) (?:a )?right hook\b", "two punches"),
    ("_hook", r"\b(?:left|right) hook\b", "punch"),
    (
        "t_round l_round",
        r"\b(first|last|final) round(?: in the \w+)?(?= (?:into|goes (?:to|at|into))\b)",
        r"\1 bullet",
    ),
    (
        "horn_and",
        r"(?<=magic|force) (?:leap|fl[ie]|burst|shoot|arc|streak)\w* from (?:my|his|her) horn and",
        "",
    ),
    (
        "last_",
        r"\b((?:spend|use)s? (?:my|his|her)) last (?:round|cartridge)(?= on )",
        r"\1 last bullet",
    ),
    ("called", r"(?:(?<=, )|(?<=\()|(?<=is ))called (?:to|at|on)(?= )", "aiming at"),
    ("twenty", r"\btwenty[ -]two\b", ".22"),
    ("horn_b", r"\bhorn (?=bolts?\b|blasts?\b)", "magic "),
    ("cola", r"\b(?:sparkle[ -])?cola (?=machine|wagon|cart|sign|billboard|crate|truck)", ""),
    ("line_of", r"\bline of fire\b", "sight"),
    ("long_", r"(?=l)\blong (?:gun|arm)\b", "rifle"),
    ("cannon", r"\b(?:hand|hoof) cannon\b", "handgun"),
    ("_fire", r"(?=[cs])\b(?:cover(?:ing)?|suppressi(?:ve|ng|on)) fire\b", "fire"),
    (
        "the_hammer",
        r"\b(?:thumb|cock|pull|eas)\w* (?:back the hammer|the hammer back)(?: o[fn]\b)?",
        "cocks",
    ),
    (
        "magic arcane",
        r"(?=[ma])\b(magic(?:al)?|arcane) (?:missile|spear|dart|arrow|hammer|blade)(s?)\b",
        r"\1 bolt\2",
    ),
)
_BETWEEN = r"between (?:me|us|(?:my|him|her)self) and (?:the )?\w+(?: \d)?"
_PLACES = (
    ("range", r"\brange(?::| is| of)? ?(\d{2,4})(?= ?(?:[.,;)]|$))", r"at \1 feet"),
    ("@", r"@ ?(?=\d+ ?(?:ft|feet))", "at "),
    ("_up_", r"(?=g)\bg[eo]t(s?) up (?=(?:the|that|on|onto|to) )", r"move\1 up "),
    ("_back_", r"\b(?:s[iau]nk|fade|ease|melt|shr[iau]nk)(s?)d? back (?=into|behind)", r"duck\1 "),
    ("_stand", r"\bgo(es)? (?:and |to )?stands?\b", r"go\1 over"),
    (
        "proceed",
        r"\bproceed(s|ed)? (?=(?:to|into) (?:the |(?-i:[A-Z]))|toward|down|up |across)",
        r"walk\1 ",
    ),
    ("_tail", r"\bturn(?:s|ed)? tail,? and (?=r[au]n|fle|gallop|bolt)", ""),
    ("so_close", r"\bso close\b(?! (?:the|it|in)\b)", "too close"),
    ("between", rf"\b(?:distance|space|room|ground) {_BETWEEN}", "distance"),
    ("between", rf"\b{_BETWEEN}", "between me"),
)
_COUNTS = (
    ("two-", r"\btwo-(?:legged|hoofed|hooved)\b", "hoof"),
    ("two- three- twin-", r"\b(two|three|twin)-(?=\w+ed\b)", r"\1"),
    ("(", r"\b(one(?= \(1)|two(?= \(2)|three(?= \(3)) \(\d\)(?= [a-z])", r"\1"),
    (
        "moves move_actions",
        r"\b(?:spend|us|tak|mak)e?(s?)(?:ing)? (two|three|four|\d) move(?:s| actions)\b",
        r"move\1 \2 times",
    ),
    (
        "moves move_a",
        r"(?:^|(?<=[.:] ))(two|three|four) move(?:s| actions)(?= to| straight|[.,])",
        r"move \1 times",
    ),
    ("only_on", r",? and only on(?:e|ce)\b(?! \w)", ""),
    ("burst", r"\b(a|one|two|three|four|five|six|\d) (?-i:b)urst(s?)\b(?! of)", r"\1 shot\2"),
    ("barrels", r"\bboth barrels\b", "many shots"),
    ("double", r"\bdouble[ -]move\b", "move twice"),
    ("dozen", r"\b(?:a )?half[ -](?:a )?dozen\b", "six"),
    (
        "up_to",
        r"\bup to (?=\w+ [^.\n]{0,60}\b(?:stop|quit|hold)\w* [\w ]{0,9}(?:once|if|when)\b)",
        "",
    ),
    (
        "bunch loads lots up_to",
        r"\b(?:a bunch(?: of)?|(?<!two )lo(?:ad|t)s of|up to(?= \w+ (?:times|shots)))\b",
        "many",
    ),
    (
        "till until",
        r"(?=k)\bke(?:eps?|pt) (?:on )?(\w+ing)\b(?=[^.!?\n]{0,80}til)",
        r"\1 repeatedly",
    ),
    (",", rf"\b({_BLOW}), \1,(?: and)? \1\b(?!,? (?:and )?\1)", r"\1 three times"),
    ("for_free", r"\bfor free\b", "(0 AP)"),
    ("_left", r"\b(spen\w+|us\w+) what(?:'s| is) left\b", r"\1 all remaining AP"),
    ("as_well", r"\b(?:might|may) as well\b", ""),
    ("as_well", r"\bas well\b(?! as)", "too"),
    ("left_and_right", r"\bleft and right\b", "repeatedly"),
    ("or_less", r"\bmore or less\b", "roughly"),
    ("for_once", r"\bfor once\b", ""),
    ("at_least", r"\bat least one\b", "something"),
    ("once_again", r"\bonce again,? (?=(?-i:[A-Z])|he |she )", ""),
    ("and_again and_over", r"\b(again|over) and \1\b(?: again)?", "repeatedly"),
)
_ORDER = (
    ("one_", r"(?=o)\bone (?:by one|at a time|(?:\w+ )?after (?:the |an)other)\b", "in a row"),
    ("the_other", r"\bone,? (?:and )?then the other\b(?! [a-z])", "each of them"),
    ("to_back to-back", r"\bback[ -]to[ -]back\b", "in a row"),
    ("order", r"(?=i)\bin (?!reverse)\w+ order\b", "in a row"),
    ("on_the_", r"\b(?<=[a-z\d] )on the (?:run|move)(?= ?(?:[.,!]|$))", "while moving"),
    ("followed", r"\bfollowed (?:up |\w+ly )?(?:by|with)\b(?! \w+ing (?:it|him|her)\b)", "then"),
    ("aimed meant", r"\b((?:shot|round)s?,|all|both) (?:aimed|meant) (?:at|for)\b", r"\1 at"),
    (
        "_then 1_through",
        r"(?<=, )1 (?:(?:and )?then 2(?: then 3)?|through \d)(?=[.,!]|$)",
        "in a row",
    ),
    (
        "_with",
        r"(?=f)\bfollow(s|ed)? (?:it |that |this )?(?:up )?with (?=an? |two |three )",
        r"then delivers ",
    ),
    ("up_with", r"\bfollow(s|ed)? up with (?=the |my |his |her )", r"then attack\1 with "),
    ("going", r"\b(?:going|working) (?:left to right|right to left)(?=[:,])", ""),
    ("prior_to", r"\bprior to\b", "before"),
    ("only_after", r"\b(?:but )?only after\b", "but after"),
    ("not_before not_until", r"\bnot (?:before|until)\b", "after"),
    (
        "once after not_until",
        r"\b(?:once|after) (i|s?he)(?:'ve|'s| ha\w+) (?=\w*(?:load|drawn|moved|taken))",
        r"after \1 ",
    ),
    ("chance", r"\bwhen (?:i|s?he) (?:gets?|ha(?:s|ve)) (?:a|the) chance\b", "later"),
    ("some_point after_this", r"\b(?:at some point|after this(?= ?[.!]))", "later"),
    ("back_", rf"{_OPENING}back (?:home|then)\b", "Earlier"),
    ("fight battle", r"\bafter th(?:e|is) (?:fight|battle)\b", "later"),
    ("round", r"(?<=\. )(?:in )?round \d+,? (?=\w+(?:'ll| will) )", "later "),
    ("having", r",? having (?=(?:reloaded|drawn|moved|taken)\b[^,.\n]{0,80}(?:\.|$))", " after "),
    ("way_to", r"\bon (?:my|his|her|the) way (?=to)", "while moving "),
    (
        "on_to onto",
        r"\bmov(e|es|ed|ing) on(?: to (?=the )| ?to (?=(?-i:[A-Z])))(?![^.,\n]{1,30} if )",
        "turns to ",
    ),
)
_MOODS = (
    ("tempting", r"\btempting as it (?:is|was|may be|might be) to\b", "not to"),
    ("stop", r"(?=[dw])\b(?:does|did|wo|will)(?:n't| not) stop (?:me|him|her) from\b", ", I am"),
    ("rather_than", r"\brather than (?=(?:at )?(?:the \w+|(?-i:[A-Z])))", ", not "),
    ("enough_to", r"\b(?:just )?(?:long|far) enough to\b", "and"),
    ("had_", r"\bhad (?=(?:his|her|my|the) [\w. ]{1,20} out (?:in|before) )", "got "),
    (
        "to_dodge",
        r"\b(?:(?:g[eo]t|ma[dk]e)s? ready|(?:read|brac)\w+ \w+self) to (?=dodge\b)",
        "",
    ),
    ("back_to_hack", r"\b(?:go|get|went|got)(?:e?s)? back to hacking\b", "hacks"),
    ("head_down", rf"{_OPENING}head down,(?= (?:\w+ \w+ing, )?(?:i|s?he|(?-i:[A-Z])\w+) )", ""),
    ("hesitate", r"\b(?:do|does|did)(?:n'?t| not) hesitate to\b", ""),
    ("forget", r"\b(?:do|does|did)(?:n'?t| not) forget to\b", ""),
    ("no_time", r"\bwast\w+ no time(?: in)?(?= \w+ing\b)", ""),
    ("settl", r"\bsettle[sd]? for(?= \w+ing\b)", ""),
    ("no_choice", r"\b(?:(?:has|have|had|with) )?no choice but to\b", ""),
    ("help_but", r"\b(?:can|could)(?:'t|n't|not) help but\b", ""),
    ("the_h the_f", r"\bthe (?:hell|fuck|heck|hay) (?=out|away|back|down|behind)", ""),
    (
        "dead? down? already?",
        rf"{_OPENING}(?:is )?(?:s?he |it )?(?:already )?(?:dead|down)(?: already)?\? (?:then )?",
        "If he is dead, ",
    ),
    (
        "dead? down? already?",
        rf"{_OPENING}(?:is )?([\w ]{{1,30}}?) (?:already )?(?:dead|down)(?: already)?\? then ",
        r"If \1 is dead, ",
    ),
    ("if_", r",? if (?:i can count|i've counted right|my (?:maths?|sums) (?:is|are) right)\b", ""),
    ("still_on", r"(?<=still )on (?:his|her|its) (?:hooves|feet)\b", "standing"),
    (
        "over_to on_to",
        r"\b(?:carry|roll|spill|mov|go)ing (?:over|on) to(?= [^.,\n]{1,30} if )",
        "or",
    ),
    ("on_the", r"(?<=already )on the (?:floor|ground)\b", "down"),
    ("the_trigger", r"\bas (?:fast|quickly) as \w+ (?:can|could) pull the trigger\b", ""),
    ("have_h", r"^(have [^.\n]{1,80} (?:then|and)) have h(?:im|er)\b", r"\1"),
    ("heads", r"\bheads[ -]up(?=[,:!.])", ""),
    ("should_like", r"\bshould like\b", "would like"),
    ("moving_on", rf"{_OPENING}moving on(?=[,:.])", ""),
    ("carry_on", r"\bcarry on with\b", "attack"),
    ("cease", r"\bcease(s?) fir(?:e|ing)\b", r"hold\1 fire"),
    ("the_dust snuffed", r"\b(?:(?:bit|bitten|bites) the dust|snuffed it)\b", "dead"),
    ("_out", r"\bbefore (?:i|s?he) runs? out(?= ?[,.!]|$)", ""),
    ("let's_go", r"\blet's go with\b", ""),
    ("from_me", r"\b(get(?:s|ting) [\w ]{1,30}) from me\b", r"\1"),
    (
        "if_that",
        r",? if that(?:'s| is) (?:ok(?:ay)?|all ?right|fine|cool|allowed)(?: with \w+)?",
        "",
    ),
    ("if_you if_i_may if_poss", r",? if (?:you please|i may|possible)\b", ""),
    ("this_", rf"{_OPENING}this (?:turn|round) (?=(?-i:[A-Z])\w+ )", "This round, "),
    ("back_to", r"\bback to (?:work|bed|school|class|sleep|studying)\b", "brb"),
    ("failing_that", r"\bfailing that,? (?=if\b)", ""),
    ("see_if", r"\bsee if\b", "see whether"),
    ("long_as", r"\b(?:so|as) long as\b", "if"),
    ("should", r"(?<=[a-z] )should (?=s?he |it )", "if "),
    ("by_then", r" by then\b", ""),
    ("i.e.", r"\bi\.e\.", "that is"),
    ("ko'd", r"\bko'd\b", "dead"),
    ("ing_back_to", r"\bfalling back (?:to|on)(?= [^.,\n]{1,30}\bif\b)", "or"),
    ("if_not", r"\bif not(?= ?[,:]| i | s?he )", "otherwise"),
    (
        "_isn't _not",
        r"(still (?:alive|standing|up|breathing)\b[^.;\n]{0,60}[.;] )"
        r"if (?:s?he|it)(?: isn't| is not|'s not)(?= ?[,:])",
        r"\1otherwise",
    ),
    ("event", r"\bin the (?:\w+ )?event(?: that)?\b", "if"),
    ("threat out_of", r"(?=[no])\b(?:no longer a threat|out of the (?:picture|fight))\b", "dead"),
    (
        "no",
        r"\b(?:no (?:fallback|backup target|retarget)|or nobody)(?= ?(?:[.)\]]|$))",
        "else hold",
    ),
    (
        _FALLBACKS,
        r"(?:^|(?<=[.,;(]))([\w #]{1,30})(?: is|'s) (?:my|the|his|her) "
        r"(?:fallback|backup(?= t|\.|$))(?: target)?",
        r" fallback: \1",
    ),
    (
        _FALLBACKS,
        rf"\b(?:with |(?<=\()|(?<=, )(?!with |then |and ))([\w #]{{1,30}}) as (?:\w+ )?{_FALLBACK}"
        r"(?: for (?:both|all|each)(?: shots)?)?",
        r"fallback: \1",
    ),
    (_FALLBACKS, rf"\b{_FALLBACK}(?: ?:| is\b|(?<=target)(?= (?-i:[A-Z])))", "fallback:"),
)
_IDIOMS = [
    ([it.replace("_", " ") for it in cues.split()], re.compile(pattern, re.I | re.M), plain)
    for kind in (_BOOKKEEPING, _SPELLINGS, _WEAPONS, _PLACES, _COUNTS, _ORDER, _MOODS)
    for cues, pattern, plain in kind
]


_PASSAGE = re.compile(r".{1,1000}[^\n]*\n?", re.S)


def reworded(text: str) -> str:
    """A long post goes a few lines at a time, since the whole of it has nearly every cue."""
    return "".join(map(_reworded, _PASSAGE.findall(text)))


def _reworded(text: str) -> str:
    said = text.lower()
    for cues, pattern, plain in _IDIOMS:
        if any(cue in said for cue in cues):
            text = pattern.sub(plain, text)
    return text
