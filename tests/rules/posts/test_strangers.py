"""No list of words is complete, so a word that is on none must not lose an action in silence."""

import pytest

from tests.rules.posts.scenes import read, scene

POSTS = [
    "I {} and shoot Grapeshot.",
    "Concrete {}s, then shoots Grapeshot.",
    "Concrete takes cover. He {}s.",
    "I shoot Raider 1, {}, and shoot him again.",
    "I'd like to {} Raider 2 and then take cover.",
    "{} > shoot Grapeshot > move",
    "Action 1: {} Raider 1\nAction 2: Move",
    "I kick Raider 2 (2 AP) and {} for the door (1 AP).",
    "Shoot Grapeshot (1 AP), {} it again (1 AP).",
    "I bank around the {} and shoot Grapeshot.",
    "He pulls his {} and takes cover.",
    "I trade the pistol for my {} and shoot Grapeshot.",
    "{} attack on the Radscorpion.",
    "Shoot Grapeshot, then a stab at {name}.",
    "Two at {name}, reload, one more at Grapeshot.",
    "I shoot Grapeshot {} times.",
]


@pytest.mark.parametrize("word", ["zorp", "blick", "frobnicate"])
@pytest.mark.parametrize("post", POSTS)
def test_an_unknown_word_in_an_actions_place_is_asked_about(post, word):
    assert read(scene("warden", "pistol"), post.format(word, name=word.title())).questions
