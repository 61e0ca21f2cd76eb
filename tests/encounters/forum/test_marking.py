import pytest

from encounters.forum.marking import marked


@pytest.mark.parametrize(
    ("post", "quotations", "expected"),
    [
        ("I shoot him, then hoof it.", ["I shoot him"], "«I shoot him», then hoof it."),
        ("Move. Move. Move.", ["Move", "Move"], "«Move». «Move». Move."),
        (
            "Take cover after I reload.",
            ["I reload", "take cover"],
            "«Take cover» after «I reload».",
        ),
        (
            "[*]Shoot [color=red]Raider 1[/color] twice\nThe raider flinches.",
            ["Shoot Raider 1 twice"],
            "[*]«Shoot [color=red]Raider 1[/color] twice»\nThe raider flinches.",
        ),
        ('"I fire," she warns. I fire.', ["I fire"], '"I fire," she warns. «I fire».'),
        ("[quote]I fire[/quote] I fire.", ["I fire"], "[quote]I fire[/quote] «I fire»."),
        (
            "I shoot Raider 1. Raider 2 snarls.",
            ["I shoot Raider 1"] * 2,
            "«I shoot Raider 1». Raider 2 snarls.",
        ),
        ("move > fire\ncover", ["move", "fire"], "«move» > «fire»\ncover"),
        ("Reworded since.", ["fire at will", ""], "Reworded since."),
        ("", ["anything"], ""),
    ],
)
def test_the_words_that_were_read_are_marked_in_the_whole_post(post, quotations, expected):
    runs = marked(post, quotations)
    assert "".join(f"«{text}»" if read else text for text, read in runs) == expected
