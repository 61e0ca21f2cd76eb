import pytest
from django.db.models import QuerySet

from tests.factories import CampaignFactory
from wasteland.campaigns.models import JournalEntry
from wasteland.statements import compiled

pytestmark = pytest.mark.django_db


@compiled
def lines(campaign_id: str, text: str, after: int) -> QuerySet[JournalEntry]:
    entries = JournalEntry.objects.filter(campaign=campaign_id, text=text, pk__gt=after)
    return entries.filter(secret=False).select_related("campaign")


def test_a_compiled_query_answers_for_each_call_s_own_arguments(django_assert_num_queries):
    one, other = CampaignFactory(options={"hit_on": 40}), CampaignFactory()
    texts = ["Rested", "'; DROP TABLE %s --", "Rested"]
    first, hostile, last = (one.journal.create(text=text) for text in texts)
    other.journal.create(text="Rested", secret=True)
    with django_assert_num_queries(4):
        assert lines(one.pk, "Rested", 0) == [last, first]
        assert lines(one.pk, hostile.text, 0) == [hostile]
        assert lines(other.pk, "Rested", 0) == []
        assert lines(one.pk, "Rested", first.pk)[0].campaign.options["hit_on"] == 40


def test_a_query_that_changes_its_argument_cannot_be_compiled():
    @compiled
    def later(after: int):
        return JournalEntry.objects.filter(pk__gt=after + 100)

    with pytest.raises(TypeError, match="later must pass each argument"):
        later(1)
