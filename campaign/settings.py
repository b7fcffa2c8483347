"""Everything that a host can change comes from the environment: see docs/hosting.md."""

from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from campaign.hosting.data_folder import data_folder, secret_key
from campaign.hosting.environment import database, origin_in

PACKAGE = Path(__file__).parent
# A wheel carries templates/ and static/ inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_folder()

DEBUG = False
SECRET_KEY = secret_key(DATA_DIR)

PUBLIC_ORIGIN = origin_in("TENFOOT_URL")
_public = urlsplit(PUBLIC_ORIGIN)
# Without one, phones reach a laptop by whatever address it has tonight. No link is ever mailed.
ALLOWED_HOSTS = [split_domain_port(_public.netloc)[0] or "*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN] if PUBLIC_ORIGIN else []
# Set by `serve --lan`, for join links made on the laptop itself.
LAN_ORIGIN = ""
# Where a GM may have posts sent, besides Discord.
CHAT_ORIGIN = origin_in("TENFOOT_CHAT_ORIGIN")

if _public.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These two would bind the rest of the host's domain to HTTPS, which is not ours to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore this header on plain HTTP, and complain about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "rules",
    "campaign.core",
    "campaign.accounts",
    "campaign.journal",
    "campaign.tabletop",
    "campaign.characters",
    "campaign.npcs",
    "campaign.play",
    "campaign.sessions",
    "campaign.chat",
    "campaign.fights",
    "campaign.journeys",
    "campaign.downtime",
    "campaign.adventures",
    "campaign.maps",
    "campaign.house_rules",
    "campaign.town",
    "campaign.screens",
    "campaign.search",
    "campaign.archive",
    "campaign.hosting",
]

MIDDLEWARE = [
    "campaign.hosting.middleware.front_door.front_door",
    "django.middleware.security.SecurityMiddleware",
    "campaign.hosting.middleware.compression.CompressPages",
    "campaign.hosting.middleware.timeliness.timeliness",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.hosting.middleware.throttle.Throttle",
    "campaign.hosting.middleware.repeats.repeats",
]

ROOT_URLCONF = "campaign.urls"
FORM_RENDERER = "campaign.core.forms.base.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "campaign.core.templatetags.tenfoot",
                "campaign.core.templatetags.components",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
MEDIA_ROOT = DATA_DIR / "uploads"
DATA_UPLOAD_MAX_MEMORY_SIZE = 6 * 2**20
# A folder of notes is sent a file at a time.
DATA_UPLOAD_MAX_NUMBER_FILES = 2000

DATABASES = {"default": database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# Cookies ignore the port, so Django's usual names would clash with other sites on a laptop.
SESSION_COOKIE_NAME = "tenfoot_session"
CSRF_COOKIE_NAME = "tenfoot_csrf"
CSRF_FAILURE_VIEW = "campaign.core.views.errors.csrf_failure"
PASSWORD_RESET_TIMEOUT = 60 * 60
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator")
]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "campaign.hosting.logs.Discreet"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "campaign": {"level": "INFO"},
        "django": {"level": "WARNING"},
        # Its warnings are every refused ruling and mistyped form.
        "django.request": {"level": "ERROR"},
        # Below this, they name every address that they call, and a webhook's is a secret.
        "httpx": {"level": "WARNING"},
        "httpcore": {"level": "WARNING"},
    },
}
