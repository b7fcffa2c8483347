"""Reading the variables that say where Tenfoot is. Settings import this."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.http.request import split_domain_port

from rules.refusal import Refusal

LOCK_SECONDS = 20
USUAL_PORTS = {"http": 80, "https": 443}


def origin_in(variable: str) -> str:
    """Its value as a browser would write it in an Origin header, or nothing."""
    if not (text := os.environ.get(variable, "").strip()):
        return ""
    advice = f"{variable} must be an address such as https://tenfoot.example.org"
    try:
        url = urlsplit(text)
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError as error:
        raise Refusal(f"{advice}.") from error
    host, _ = split_domain_port(f"[{host}]" if ":" in host else host)
    if url.scheme not in USUAL_PORTS or not host or url.username:
        raise Refusal(f"{advice}.")
    if url.path.strip("/") or url.query or url.fragment:
        raise Refusal(f"{advice}, with no path after the host's name.")
    return f"{url.scheme}://{host}" + (
        "" if port in (None, USUAL_PORTS[url.scheme]) else f":{port}"
    )


def database(folder: Path) -> dict[str, Any]:
    """Each of a fixed number of threads keeps its connection, so there is no need of a pool."""
    url = os.environ.get("DATABASE_URL", "").strip()
    return (_postgres(url) if url else _sqlite(folder)) | {"CONN_MAX_AGE": None}


def _postgres(url: str) -> dict[str, Any]:
    if not url.startswith(("postgres://", "postgresql://")):
        raise Refusal("DATABASE_URL must start with postgres://. Leave it unset to use SQLite.")
    try:
        config: dict[str, Any] = dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        raise Refusal(
            "DATABASE_URL must be like postgres://user:password@host/name. "
            "If the password has punctuation, leave it out and set PGPASSWORD."
        ) from None
    ours = {
        "connect_timeout": 5,
        # Otherwise a query on a line that has silently died waits a quarter of an hour or more.
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 25_000,
        # An incremental sort would read a campaign's whole log to find its newest lines.
        "options": f"-c lock_timeout={LOCK_SECONDS}s -c enable_incremental_sort=off",
        # Every hit runs the same few queries, so Postgres should plan them once.
        "server_side_binding": True,
        "prepare_threshold": 1,
    }
    return config | {"OPTIONS": ours | config.get("OPTIONS", {})}


def _sqlite(folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "tenfoot.sqlite3",
        "OPTIONS": {
            # Taking the write lock at once makes simultaneous actions queue instead of fail.
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_SECONDS,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
