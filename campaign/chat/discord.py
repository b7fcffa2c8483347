"""Calling a webhook. Nothing that the service or the HTTP library says is repeated, since
either may quote the address.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django.conf import settings

from campaign.chat.models import State

WEBHOOK = re.compile(
    r"https://(?:canary\.|ptb\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/\d+/[\w-]+"
    r"(?:\?thread_id=\d+)?",
    re.ASCII,
)
PATH = re.compile(r"(?:/[\w.~-]+)+(?:\?[\w=&-]+)?", re.ASCII)
LONGEST_MESSAGE = 2000
SUPPRESS_EMBEDS = 1 << 2
TIMEOUT = 10
LONGEST_WAIT = 24 * 3600


@dataclass(frozen=True)
class Outcome:
    state: State
    trouble: str = ""
    # The seconds that the service asks to be left alone.
    wait: float = 0
    is_gone: bool = False


UNANSWERED = Outcome(State.UNSURE, "Discord did not answer. Look in the channel for it.")


def is_allowed(address: str) -> bool:
    other = settings.CHAT_ORIGIN
    is_other = other and address.startswith(other) and PATH.fullmatch(address, len(other))
    return bool(is_other or WEBHOOK.fullmatch(address))


def send(address: str, text: str) -> Outcome:
    import httpx  # It is slow to load, and most sites never need it.

    # Unless it is asked to wait, Discord reports success for a message that it did not save.
    url = httpx.URL(address).copy_set_param("wait", "true")
    message = {"content": text, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    try:
        with httpx.stream(
            "POST", url, json=message, timeout=TIMEOUT, follow_redirects=False, trust_env=False
        ) as answer:
            return _outcome(answer.status_code, answer.headers)
    except (httpx.ConnectError, httpx.ConnectTimeout):
        return Outcome(State.WAITING, "Discord could not be reached.")
    except httpx.HTTPError:
        return UNANSWERED


def _outcome(status: int, headers: Mapping[str, str]) -> Outcome:
    if 200 <= status < 300:
        is_spent = headers.get("X-RateLimit-Remaining") == "0"
        return Outcome(State.SENT, wait=is_spent * _seconds(headers, "X-RateLimit-Reset-After"))
    if status == 429:
        return Outcome(State.WAITING, "Discord asked for a pause.", _seconds(headers))
    if status in (401, 404):
        return Outcome(State.WAITING, "Discord does not know the webhook.", is_gone=True)
    # A gateway gave up waiting, and what lay behind it may have gone on.
    if status in (504, 524):
        return UNANSWERED
    if status >= 500:
        return Outcome(State.WAITING, f"Discord is failing (error {status}).", _seconds(headers))
    if status < 400:
        return Outcome(State.REFUSED, "The address leads elsewhere, and Tenfoot does not follow.")
    advice = " A forum's webhook needs ?thread_id= and a post's number." if status == 400 else ""
    return Outcome(State.REFUSED, f"Discord refused it (error {status}).{advice}")


def _seconds(headers: Mapping[str, str], name: str = "Retry-After") -> float:
    found = re.fullmatch(r"[0-9]+(\.[0-9]+)?", headers.get(name, ""))
    return min(float(found[0]), LONGEST_WAIT) if found else 0
