import os

import django
from django.conf import settings
from servestatic import ServeStaticASGI

from .gate import Gate
from .handler import PooledHandler
from .live.streams import Streams

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wasteland.settings")
django.setup(set_prefix=False)

application = Gate(
    ServeStaticASGI(
        Streams(PooledHandler()),
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=r"\.[0-9a-f]{12}\.",
    )
)
