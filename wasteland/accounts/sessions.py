"""Django's own sessions and sign-in, with the two queries that start every GM's click compiled."""

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from wasteland.statements import compiled

from .models import User


class SessionStore(db.SessionStore):
    def _validate_session_key(self, key: str | None) -> bool:
        """A cookie can hold a NUL, which PostgreSQL would not even look for."""
        return key is not None and len(key) >= 8 and key.isalnum()

    def load(self) -> dict[str, object]:
        for session in _sessions(self.session_key or ""):
            if session.expire_date > timezone.now():
                return self.decode(session.session_data)
        return super().load()


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(filter(self.user_can_authenticate, _users(user_id)), None)


@compiled
def _sessions(key: str) -> QuerySet[Session]:
    return Session.objects.filter(pk=key)


@compiled
def _users(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id)
