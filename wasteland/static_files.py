"""Static files are collected, bundled and compressed when the server starts: no build step."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

STYLESHEET = "css/wasteland.css"


class BundlingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Joins the stylesheet's imports into it, so that a phone asks for one file and not twenty."""

    def post_process(self, paths: dict[str, Any], *args: Any, **kwargs: Any) -> Iterator[Any]:
        sheet = Path(self.path(STYLESHEET))
        sheet.write_text(
            re.sub(
                r'@import url\("(.+)"\);',
                lambda found: (sheet.parent / found[1]).read_text("utf-8"),
                sheet.read_text("utf-8"),
            ),
            "utf-8",
        )
        yield from super().post_process(paths | {STYLESHEET: (self, STYLESHEET)}, *args, **kwargs)


def collect() -> None:
    """Collect into the data folder, unless what is there is already up to date."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / ".collected"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        stamp.parent.mkdir(parents=True, exist_ok=True)
        # htmx 4 and its extensions come with django-htmx, and are not used.
        call_command("collectstatic", "--no-input", "--clear", "-i", "*-4.*", verbosity=0)
        stamp.write_text(digest.hexdigest())
