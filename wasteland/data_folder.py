"""Where an installation keeps its database, its secret key and its collected static files."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

_KEY = "secret-key"


def locate() -> Path:
    chosen = os.environ.get("WASTELAND_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("wasteland", False)


def secret_key(folder: Path) -> str:
    """The key kept in the folder, made on first use."""
    path = folder / _KEY
    with _using(folder):
        if not path.exists():
            keep_secret_key(folder, secrets.token_urlsafe(50))
        return path.read_text().strip()


def keep_secret_key(folder: Path, key: str) -> None:
    """Written whole, then put in place: a crash leaves no half of a key behind."""
    make(folder)
    with _using(folder):
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as file:
            file.write(key)
            file.flush()
            os.fsync(file.fileno())
        Path(file.name).replace(folder / _KEY)


def make(folder: Path) -> None:
    with _using(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"Wasteland cannot use its data folder, {folder}: {error.strerror}. "
            "Set WASTELAND_DATA_DIR to a folder that it can write to."
        ) from error
