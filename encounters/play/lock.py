from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from wasteland import statements
from wasteland.campaigns.changes import changing

from ..models import Encounter


@contextmanager
def locked(encounter: Encounter) -> Iterator[None]:
    """One transaction, whose first statement raises the revision: the lock on both databases."""
    with changing(encounter.campaign_id, play_only=True):
        statements.update(Encounter, encounter.pk, {"changed": timezone.now()}, raising="revision")
        encounter.catch_up()
        yield
