"""What a post says. With nothing to say any more, it has no messages."""

import re
from collections.abc import Iterator

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from campaign.chat.discord import LONGEST_MESSAGE
from campaign.chat.models import Kind, Post, State
from campaign.core.comments import without_comments
from campaign.core.records import Records
from campaign.journal.markdown import as_markdown, without_links
from campaign.journal.mentions import FILE_LINK
from campaign.sessions.models import PlaySession, upcoming

MOST_MESSAGES = 10
THE_REST = "The rest is in Tenfoot, under Sessions."
CALLED_OFF = "The next game is called off."
HEARD = (State.SENT, State.UNSURE)
TIME = re.compile(r"<t:([0-9]+):F>")
# Links and pictures that lead nowhere outside Tenfoot.
OWN_LINK = re.compile(rf"!?\[([^\[\]\n]{{0,240}})(?:{FILE_LINK.pattern}|\]\(picture:\w+\))")
WEB_ADDRESS = re.compile(r"(https?://[^\s<>]+)")
# These would ping nobody, but would still be drawn as if they had.
MENTION = re.compile(r"(?<=@)(?=everyone|here)|(?<=<)(?=[@#])")


def messages_of(post: Post) -> list[str]:
    """Once some of a recap has gone, the rest stays as it was, unless it is withdrawn."""
    words = {Kind.NEXT_GAME: _next_game, Kind.RECAP: _recap, Kind.TEST: _test}[Kind(post.kind)]
    text = _unmentioned(words(post))
    if text and post.sent:
        return list(post.parts)
    parts = list(split(text))
    return parts if len(parts) <= MOST_MESSAGES else [*parts[: MOST_MESSAGES - 1], THE_REST]


def split(text: str) -> Iterator[str]:
    """At a paragraph, line or word. To be safe, an emoji counts as the two that it is in UTF-16."""
    while text := text.strip():
        units = text[:LONGEST_MESSAGE].encode("utf-16-le")[: 2 * LONGEST_MESSAGE]
        fits = units.decode("utf-16-le", "ignore")
        breaks = (fits.rfind(mark, len(fits) // 2) for mark in ("\n\n", "\n", " "))
        end = len(fits) if fits == text else next((at for at in breaks if at > 0), len(fits))
        yield text[:end].rstrip()
        text = text[end:]


def _next_game(post: Post) -> str:
    """Nothing, if it is what the chat last heard."""
    heard = Post.objects.filter(campaign=post.campaign, kind=post.kind, state__in=HEARD)
    last = "".join(heard.order_by("due").values_list("parts", flat=True).last() or [])
    name = f"**{as_markdown(post.campaign.name)}**"
    if (game := upcoming(Records(post.campaign))) and game.starts:
        # Discord shows these in each reader's zone.
        at = int(game.starts.timestamp())
        lines = [name, f"The next game is on <t:{at}:F> (<t:{at}:R>).", _as_typed(game.place)]
        text = "\n".join(filter(None, [*lines, _how_to_answer(post)]))
    else:
        promised = TIME.search(last)
        is_awaited = promised and int(promised[1]) > timezone.now().timestamp()
        text = f"{name}\n{CALLED_OFF}" if is_awaited else ""
    return "" if _unmentioned(text) == last else text


def _unmentioned(text: str) -> str:
    return MENTION.sub("\N{ZERO WIDTH SPACE}", text)


def _how_to_answer(post: Post) -> str:
    page = settings.PUBLIC_ORIGIN + reverse("sessions", args=[post.campaign.key])
    return f"Say whether you are coming: <{page}>" if settings.PUBLIC_ORIGIN else ""


def _as_typed(text: str) -> str:
    """A link to a call or a map must still work."""
    pieces = enumerate(WEB_ADDRESS.split(text))
    return "".join(piece if index % 2 else as_markdown(piece) for index, piece in pieces)


def _recap(post: Post) -> str:
    published = PlaySession.objects.filter(published=True, started__isnull=False)
    if not (session := published.filter(campaign=post.campaign, key=post.about).first()):
        return ""
    recap = OWN_LINK.sub(r"\1", without_links(without_comments(session.recap))).strip()
    return recap and f"**{as_markdown(post.campaign.name)}: {session}**\n\n{recap}"


def _test(post: Post) -> str:
    name = as_markdown(post.campaign.name)
    return f"Tenfoot will post the next game and the recaps of **{name}** here."
