import os
import tempfile

os.environ["WASTELAND_SECRET_KEY"] = "for the tests alone"
os.environ["WASTELAND_DATA_DIR"] = tempfile.gettempdir()
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "sqlite://:memory:")

from wasteland.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
