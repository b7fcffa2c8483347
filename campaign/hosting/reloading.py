"""For developing: a server that starts again when the code changes, and shows its errors."""

from ipaddress import ip_address
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from watchfiles import run_process

import rules
from campaign.hosting import network
from rules.refusal import Refusal


def serve_and_reload(host: str, port: int, *, demo: bool) -> None:
    # Each start takes the port that the first was given, so that open pages find it again.
    with network.listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
    if settings.PUBLIC_ORIGIN or not ip_address(address).is_loopback:
        raise Refusal("--reload shows secrets in its error pages, so it serves only this machine.")
    folders = (settings.ASSETS / "templates", settings.ASSETS / "static")
    options = {"host": host, "port": port, "demo": demo}
    run_process(settings.PACKAGE, *rules.__path__, *folders, target=_serve, kwargs=options)


def _serve(**options: Any) -> None:
    django.setup()
    settings.DEBUG = True
    call_command("serve", **options)
