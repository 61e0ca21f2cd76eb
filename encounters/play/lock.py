from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import F
from django.utils import timezone

from wasteland.campaigns.changes import changing

from ..models import Encounter


@contextmanager
def locked(encounter: Encounter) -> Iterator[None]:
    """One transaction, whose first statement raises the revision: the lock on both databases."""
    with changing(encounter.campaign_id):
        Encounter.objects.filter(pk=encounter.pk).update(
            revision=F("revision") + 1, changed=timezone.now()
        )
        encounter.refresh_from_db(fields=[*Encounter.PLAYED_FIELDS, "revision"])
        yield
