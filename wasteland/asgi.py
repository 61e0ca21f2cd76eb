import os

from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

from .gate import Gate
from .live.streams import Streams

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wasteland.settings")

application = Gate(
    ServeStaticASGI(
        Streams(get_asgi_application()),
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=r"\.[0-9a-f]{12}\.",
    )
)
