"""Where an installation keeps its database, its secret key and its collected static files."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def locate() -> Path:
    chosen = os.environ.get("WASTELAND_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("wasteland", False)


def secret_key(folder: Path) -> str:
    """The key kept in the folder, made on first use."""
    path = folder / "secret-key"
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as file:
                file.write(secrets.token_urlsafe(50))
            # Written whole, then put in place: a crash leaves no half of a key behind.
            with suppress(FileExistsError):
                Path(file.name).rename(path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Wasteland cannot use its data folder, {folder}: {error.strerror}. "
            "Set WASTELAND_DATA_DIR to a folder that it can write to."
        ) from error
