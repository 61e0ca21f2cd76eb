import json

from encounters.forms import GM_VERBS
from tests.encounters.clicks import Board, skirmish_file
from tests.factories import CampaignFactory, encounter_from

MARKUP = "\"'><xss>"


def test_names_are_text_on_every_page(as_gm, gm, rules):
    text = json.dumps(skirmish_file(rules))
    for name in ("Amber", "Raider", "Pistol", "Potion", "Mend", "Skirmish"):
        text = text.replace(name, name + json.dumps(MARKUP)[1:-1])
    campaign = CampaignFactory(gm=gm, rules=rules, name=MARKUP, conditions=[{"name": MARKUP}])
    board = Board(as_gm, encounter_from(json.loads(text), campaign=campaign))
    amber, home = board[f"Amber{MARKUP}"], campaign.get_absolute_url()
    pages = [
        board.do("condition", who=amber.id, ready=MARKUP),
        board.do("note", text=MARKUP),
        board.do("talk", who=amber.id, words=MARKUP),
        board.do("fill"),
        board.post("attack", who=amber.id, target=MARKUP),
        *(board.open(verb, who=amber.id, serial=1) for verb, it in GM_VERBS.items() if it.title),
        board.do("resolve"),
        board.do("end", why=MARKUP),
        as_gm.post(f"{board.url}copy/", follow=True),
        *(as_gm.get(url) for url in ("/", board.url, home)),
        *(as_gm.get(f"{home}{path}/") for path in ("party", "conditions", "settings")),
        *(as_gm.get(f"{home}sheets/{amber.source}/{path}") for path in ("", "edit/")),
    ]
    assert [each.request["PATH_INFO"] for each in pages if "<xss>" in each.text] == []
    assert "&lt;xss&gt;" in pages[0].text
