import pytest

from tests.rules.posts.scenes import WHO, scene
from tests.rules.talk import refused
from wasteland.rules.posts.thread import split_thread

HIS, HERS = "Concrete shoots Grapeshot.", "Velvet takes cover."


def split(text):
    fight = scene().fight
    return [(it.who and fight.name_of(it.who), it.text) for it in split_thread(fight, text)]


@pytest.mark.parametrize(
    "layout",
    [
        "{name} — Today at 9:12 PM\n{post}\n",
        "{name}: {post}\n",
        "[b]{name}[/b]\n{post}\n\n",
        "Re: Ambush\nPost by {user} » Mon Mar 03, 2025 9:12 pm\n\n{post}\n______\nMy blog\nTop\n",
        "{user}\nSenior Member\nPosts: 212\nJoined: Mar 3, 2021\n\n{post}\n\n",
        "u/{user} • 3h ago\n{post}\n\nUpvote\n12\nDownvote\nReply\nShare\n\n",
        "{user}\n · 5 hr. ago\n\n{post}\n\nReply\n",
        "[21:12] <{name}> {post}\n",
        "Message #14 by {user}\n{post}\n",
        "{name}\nplayer, 41 posts\nMon 3 Mar 2025\nat 21:12\n{post}\n\n",
        "On Mon, Mar 3, 2025 at 9:12 PM {name} <{user}@example.org> wrote:\n{post}\n\n",
        "3/3/25, 21:12 - {name}: {post}\n",
        "@{user} 9:12 PM\n{post}\n",
        "{name} said:\n{post}\n\n",
        "{user} wrote:\n{post}\n\n",
        "[b]{name} wrote:[/b] {post}\n",
    ],
)
def test_a_thread_is_split_by_author(layout):
    his = layout.format(name=WHO, user="dashfan88", post=HIS)
    hers = layout.format(name="Velvet", user="moth", post=HERS)
    assert split(his + hers) == [(WHO, HIS), ("Velvet Dusk", HERS)]


@pytest.mark.parametrize(
    "text",
    [
        f"{WHO} — Today at 9:12 PM\nVelvet Dusk said:\n> I run.\n{HIS}",
        f"Velvet Dusk wrote:\n> I run.\n{HIS}",
        f'Velvet said: "Run!"\n{HIS}',
    ],
)
def test_a_quote_is_no_header(text):
    [(who, post)] = split(text)
    assert who != "Velvet Dusk"
    assert post.endswith(HIS)


def test_a_later_post_replaces_an_earlier_unless_it_is_chatter():
    text = f"Concrete: I reload.\nConcrete: {HIS}\nConcrete: ((nice shot, brb))"
    assert split(text) == [(WHO, HIS)]


def test_a_post_with_no_header_is_one_post():
    assert split("I reload.\nGrapeshot: two shots") == [("", "I reload.\nGrapeshot: two shots")]


def test_a_long_thread_is_refused():
    with refused("200,000"):
        split("a" * 200_001)
