import logging
import re

_SECRET_PATH = re.compile(r"(/(?:sign-in|join|seat|watch|rolls/\w+/\d+)/)[\w-]{16,}")


class WithoutTokens(logging.Formatter):
    """Links hold their secret in the path, and Django logs the path of a request that fails."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"\1…", super().format(record))
