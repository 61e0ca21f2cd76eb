import pytest
from django.template import Context, Template

from tests.encounters.clicks import skirmish
from tests.table.taps import Player
from wasteland.templatetags.cards import MemoNode


def test_a_memo_sees_only_what_it_names_and_follows_that():
    template = Template("{% memo hp name=who.name %}{{ name }} {{ hp }}{{ who }}{% endmemo %}")
    drawn = [template.render(Context({"hp": hp, "who": {"name": "<b>"}})) for hp in (9, 4, 9)]
    assert drawn == ["&lt;b&gt; 9", "&lt;b&gt; 4", "&lt;b&gt; 9"]


@pytest.mark.parametrize("rules", ["warden", "percentile"])
def test_no_memo_in_a_fight_s_pages_leaves_out_a_value_that_it_uses(as_gm, gm, rules, monkeypatch):
    remembered, compared = MemoNode.render, set()

    def both_ways(node, context):
        with context.push({name: value.resolve(context) for name, value in node.given.items()}):
            plainly = node.nodelist.render(context)
        assert remembered(node, context) == plainly
        compared.add(node)
        return plainly

    monkeypatch.setattr(MemoNode, "render", both_ways)
    board = skirmish(as_gm, gm, rules)
    amber, raiders = board["Amber"].id, [board["Raider 1"].id, board["Raider 2"].id]
    board.do("attack", sel=amber, target=raiders[0])
    board.do("attack", sel=raiders, target=amber)
    board.do("hide", sel=raiders[1], hidden="true")
    as_gm.get(f"{board.url}board/", {"sel": raiders, "log": "player", "odds": "1", "about": amber})
    board.do("resolve")
    board.undo()
    Player(board.encounter.campaign, "Amber").get()
    board.do("end")
    assert len(compared) >= 10
