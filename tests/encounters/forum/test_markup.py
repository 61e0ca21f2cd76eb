import re
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from encounters.forum.markup import DISCORD_LIMIT, MARKUPS, Deadline, Entry, Heading, Prose, Spoiler

HOSTILE = "[url=http://evil.example]x[/url] **b** <i>h</i> @everyone <@123> www.evil.com ||s||"


def post(markup, *blocks):
    return "\n".join(MARKUPS[markup].messages(blocks))


@pytest.mark.parametrize("markup", MARKUPS)
@pytest.mark.parametrize(
    "block",
    [
        Heading(HOSTILE),
        Prose(HOSTILE),
        Entry(HOSTILE, HOSTILE, [HOSTILE]),
        Spoiler(HOSTILE, [HOSTILE]),
    ],
)
def test_no_link_or_ping_gets_through(markup, block):
    text = post(markup, block)
    assert "evil" in text
    assert not re.search(r"://|@\w|evil\.\w|www\.", text)


def test_bbcode_in_a_name_is_not_bbcode():
    assert post("bbcode", Entry("[i]Raider[/i]", "<b>")) == "[b](i)Raider(/i)[/b] ‹b›"


@pytest.mark.parametrize("markup", ["markdown", "discord"])
def test_markdown_in_prose_is_escaped(markup):
    assert post(markup, Prose("# a *b* `c` <d>")) == r"\# a \*b\* \`c\` \<d\>"
    assert post(markup, Prose("- list")) == r"\- list"
    assert post(markup, Prose("1. list")) == r"1\. list"


def test_discord_shows_a_deadline_in_each_readers_zone():
    deadline = Deadline(datetime(2030, 1, 2, 20, tzinfo=UTC))
    assert post("discord", deadline) == "Deadline: <t:1893614400:F>"
    assert post("bbcode", deadline) == "Deadline: Wed 02 Jan 2030, 20:00 UTC"


def test_discord_is_split_at_line_ends():
    lines = [f"Line {n} of the narration goes on for a while" for n in range(200)]
    messages = MARKUPS["discord"].messages([Prose("\n".join(lines))])
    assert len(messages) > 1
    assert "\n".join(messages).splitlines() == lines


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text("*@🐴 \na", min_size=1, max_size=5), st.integers(1, 3000))
def test_no_discord_message_is_too_long(text, times):
    for message in MARKUPS["discord"].messages([Entry("*" * 80, text * times, [text * times])]):
        assert len(message.encode("utf-16-le")) // 2 < DISCORD_LIMIT
