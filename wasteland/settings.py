"""Everything that differs between installations comes from the environment."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from . import data_folder, lan
from .rules import limits

django_stubs_ext.monkeypatch()
env = environ.Env()

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_folder.locate()

SERVING = env.bool("WASTELAND_SERVING", False)
DEBUG = env.bool("WASTELAND_DEBUG", False)
SECRET_KEY_IS_GIVEN = bool(os.environ.get("WASTELAND_SECRET_KEY"))
# Read directly: django-environ would take a key that starts with $ for a variable's name.
SECRET_KEY = os.environ.get("WASTELAND_SECRET_KEY") or data_folder.secret_key(DATA_DIR)
OPEN_REGISTRATION = env.bool("WASTELAND_OPEN_REGISTRATION", False)

LAN_ADDRESSES = lan.addresses() if env.bool("WASTELAND_LAN", False) else []
PUBLIC_URL = env.str("WASTELAND_URL", "").rstrip("/")
SITE = PUBLIC_URL or "http://127.0.0.1:8000"
try:
    _public_host = urlsplit(PUBLIC_URL).hostname
except ValueError as error:
    raise ImproperlyConfigured(f"WASTELAND_URL is not an address: {error}.") from None
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *LAN_ADDRESSES,
    *filter(None, [_public_host]),
    *env.list("WASTELAND_ALLOWED_HOSTS", cast=str.strip, default=[]),
]
TRUSTED_PROXIES = env.list(
    "WASTELAND_TRUSTED_PROXIES", cast=str.strip, default=["127.0.0.1", "::1"]
)
if PUBLIC_URL.startswith("https://"):
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    SECURE_REDIRECT_EXEMPT = ["^health/$"]

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "template_partials",
    "wasteland.accounts",
    "wasteland.campaigns",
    "wasteland.upkeep",
    "characters",
    "encounters",
]
MIDDLEWARE = [
    "wasteland.middleware.private_pages",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "wasteland.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "template_partials.templatetags.partials",
                "wasteland.templatetags.cards",
                "wasteland.templatetags.parts",
            ],
        },
    }
]
LIVE_RENDERER = "encounters.table.pushes.Pushes"
LIVE_PRESENCE = "wasteland.campaigns.presence.mark_present"
FORM_RENDERER = "wasteland.forms.Renderer"

DATABASES: dict[str, Any] = {
    "default": env.db_url_config(url)
    if (url := env.str("DATABASE_URL", ""))
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "wasteland.sqlite3"}
}
if DATABASES["default"].get("ENGINE", "").endswith("sqlite3"):
    # With SQLite's defaults, most concurrent writes fail as "database is locked".
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
elif DATABASES["default"].get("ENGINE", "").endswith("postgresql"):
    # Prepared statements: PostgreSQL took longer to plan a click's queries than to run them.
    _options = {"connect_timeout": 5, "server_side_binding": True, "prepare_threshold": 2}
    DATABASES["default"]["OPTIONS"] = _options | DATABASES["default"].get("OPTIONS", {})
else:
    raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")
if SERVING:
    DATABASES["default"]["CONN_MAX_AGE"] = None  # The server's few threads each keep a connection.
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["wasteland.accounts.sessions.Backend"]
SESSION_ENGINE = "wasteland.accounts.sessions"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "campaigns"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
# Cookies ignore the port, so another Django app on this machine must not share their names.
SESSION_COOKIE_NAME = "wasteland_session"
CSRF_FAILURE_VIEW = "wasteland.upkeep.views.stale_form"
CSRF_COOKIE_NAME = "wasteland_csrf"
# Links hold their secret in the path, which must never travel in a Referer.
SECURE_REFERRER_POLICY = "strict-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * limits.FILE_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
# Browsers ask for neither over plain HTTP, and they are slow to make at each upgrade.
SERVESTATIC_USE_BROTLI = SERVESTATIC_USE_ZSTD = False
STATICFILES_DIRS = [ASSETS / "static"]
if SERVING:
    STORAGES = {
        "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
        "staticfiles": {"BACKEND": "wasteland.static_files.BundlingStorage"},
    }

TIME_ZONE = "UTC"
USE_I18N = False
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"()": "wasteland.logs.WithoutTokens"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "level": "WARNING", "formatter": "safe"}
    },
    "root": {"handlers": ["stderr"]},
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
    },
}
