from encounters.forum.drafts import Draft
from tests.rules.posts.scenes import WHO, scene


def test_a_row_shows_all_that_was_read_of_its_attack():
    play = scene("percentile", "knife")
    draft = Draft(play.fight, play[WHO].id, "I charge Grapeshot and stab him in the head.")
    draft.read()
    row, notes = draft.annotated[0]
    assert (row.words, notes) == ("I charge Grapeshot, stab him in the head", "head, charging")
