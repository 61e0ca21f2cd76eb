"""`wasteland VERB`: each verb is a management command in the app that owns it."""

import errno
import os
import secrets
import sys
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

USAGE = """\
Wasteland, an unofficial encounter tracker for Fallout: Equestria roleplay.

  wasteland serve [FILE] [--demo] [--lan] [--port N]   run the web app
  wasteland play FILE... [--json]                      play encounter files
  wasteland forecast FILE [--runs N] [--seed S]        will this fight kill the party?
  wasteland import FILE [--campaign NAME] [--dry-run]  read sheets or a table of enemies
  wasteland backup FILE, wasteland restore FILE        everything, in one file
  wasteland invite, wasteland reset-password NAME      accounts, on a shared server

`wasteland VERB --help` says more. Django's own commands work too."""


def main() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(USAGE)
    elif sys.argv[1:] == ["--version"]:
        print(f"Wasteland {version('wasteland')}")
    else:
        manage()


def manage() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wasteland.settings")
    verb, *arguments = sys.argv[1:] or [""]
    if verb in ("play", "forecast") or (verb == "import" and "--dry-run" in arguments):
        # These need no set-up, and must leave the user's data alone.
        os.environ["DATABASE_URL"] = "sqlite://:memory:"
        os.environ["WASTELAND_SECRET_KEY"] = secrets.token_urlsafe(50)
    elif verb == "runserver":
        os.environ.setdefault("WASTELAND_DEBUG", "true")
    elif verb == "serve":
        os.environ["WASTELAND_SERVING"] = "true"
        os.environ["WASTELAND_LAN"] = str("--lan" in arguments)
    try:
        execute_from_command_line(
            [sys.argv[0], *filter(None, [verb[:2] + verb[2:].replace("-", "_")]), *arguments]
        )
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except OperationalError as error:
        sys.exit(f"Cannot use the database: {error}")
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        sys.exit("The disk is full. Free some space and try again.")
