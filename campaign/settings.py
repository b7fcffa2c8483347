"""Everything that a host can change comes from the environment: see docs/hosting.md."""

import os
from pathlib import Path
from typing import Any

import dj_database_url
from csp.constants import NONE, SELF

from campaign.hosting.data_folder import data_folder, secret_key

PACKAGE = Path(__file__).parent
# A wheel carries templates/ and static/ inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_folder()

DEBUG = False
SECRET_KEY = secret_key(DATA_DIR)
# Phones reach a laptop by whatever address it has tonight, and no link is ever mailed.
ALLOWED_HOSTS = ["*"]
# Set by `serve --lan`, for join links made on the laptop itself.
LAN_ORIGIN = ""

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
    "campaign.sessions",
    "campaign.journal",
    "campaign.tabletop",
    "campaign.characters",
    "campaign.npcs",
    "campaign.play",
    "campaign.fights",
    "campaign.journeys",
    "campaign.downtime",
    "campaign.screens",
    "campaign.chronicle",
    "campaign.archive",
    "campaign.hosting",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "campaign.urls"
FORM_RENDERER = "campaign.core.forms.base.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["campaign.core.templatetags.tenfoot"],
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


def database(url: str | None) -> dict[str, Any]:
    if url:
        config = dict(dj_database_url.parse(url, conn_health_checks=True))
        ours = {
            "pool": {"min_size": 2, "max_size": 10, "timeout": 60},
            # Every hit runs the same few queries, so Postgres should plan them once.
            "server_side_binding": True,
            "prepare_threshold": 1,
        }
        return config | {"OPTIONS": {**ours, **config.get("OPTIONS", {})}}  # type: ignore[dict-item]
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "tenfoot.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Taking the write lock at once makes simultaneous actions queue instead of fail.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


DATABASES = {"default": database(os.environ.get("DATABASE_URL"))}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# Cookies ignore the port, so Django's usual names would clash with other sites on a laptop.
SESSION_COOKIE_NAME = "tenfoot_session"
CSRF_COOKIE_NAME = "tenfoot_csrf"
CSRF_FAILURE_VIEW = "campaign.core.views.errors.csrf_failure"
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
# Browsers ignore this header on plain HTTP, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"hide_links": {"()": "campaign.hosting.logs.HideLinks"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "level": "ERROR", "filters": ["hide_links"]}
    },
    "root": {"handlers": ["console"], "level": "ERROR"},
}
