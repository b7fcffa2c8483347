import logging
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from campaign.chat import discord as calling
from campaign.chat import outbox
from campaign.chat.forms import WebhookForm
from campaign.chat.models import Post, State
from campaign.chat.wording import THE_REST, split
from campaign.core.actions.undo import undo
from campaign.core.models import UndoRecord
from campaign.journal.saving import save_page
from campaign.sessions.actions import next_game
from campaign.sessions.actions.writing import write_up_session
from campaign.sessions.models import NextGame
from tests.support.archives import archive_of, contents
from tests.support.chat import HANG_UP, TOKEN, standing_in

FRIDAY = datetime(2099, 1, 2, 18, tzinfo=UTC)


@pytest.fixture
def discord(table, gm, settings):
    with standing_in() as server:
        settings.CHAT_ORIGIN = server.origin
        table.in_session()
        assert gm.send("connect_chat", address=server.address).status_code == 204
        yield server


def publish(table, recap="We fled.", **values):
    table.do(write_up_session, table.game.session_key, {"recap": recap, "published": True} | values)


def set_date(table, starts=FRIDAY, place=""):
    table.do(next_game.set_next_game, starts, "UTC", 4, place)


def later():
    """Let every wait run out, and send what can be sent."""
    Post.objects.filter(state__in=["waiting", "sending"]).update(due=timezone.now())
    while outbox.send_next() == 0:
        pass


def test_a_recap_is_posted_once_after_the_action_and_pings_nobody(table, gm, discord):
    page = lambda: gm.open("session", table.game.session_key).text  # noqa: E731
    publish(table, published=False)
    assert "A post cannot be withdrawn" in page()
    publish(table, "@everyone fled from <@&12>.")
    assert (outbox.send_next() > 0, discord.calls) == (True, [])
    later()
    publish(table, published=False)
    publish(table)
    later()
    (message,) = discord.messages
    assert message["content"].endswith("Session 1**\n\n@\u200beveryone fled from <\u200b@&12>.")
    assert message["allowed_mentions"] == {"parse": []}
    assert discord.calls[0].endswith("?wait=true")
    assert "has been posted" in page()


def test_no_secret_is_posted(table, discord):
    save_page(table.gm, "lair", {"title": "SECRET lair", "audience": "gm", "body": "SECRET"})
    recap = (
        "---\nplot: SECRET\n---\nWe found [[SECRET lair|a cave]] %%SECRET%% and <!-- SECRET -->"
        "[a door](SECRET%20lair.md). ![A map](picture:abc)"
    )
    publish(table, recap, prep="SECRET prep")
    set_date(table)
    later()
    assert discord.texts[0].endswith("\n\nWe found a cave  and a door. A map")
    assert len(discord.texts) == 2
    assert "SECRET" not in str(discord.messages)


def test_what_is_taken_back_before_it_leaves_never_goes(table, discord):
    publish(table, "The wrong one")
    publish(table, published=False)
    set_date(table)
    table.do(undo, table.last_deed)
    later()
    assert discord.calls == []
    publish(table, "With a typo")
    publish(table, "Mended")
    later()
    assert [text.split("\n")[-1] for text in discord.texts] == ["Mended"]


def test_the_chat_follows_the_date(table, discord):
    for change in (
        lambda: set_date(table, place="*Bea's* https://example.org/a_b"),
        lambda: table.do(next_game.reply, table.alex.key, coming=True),
        lambda: table.do(undo, table.last_deed),
        lambda: set_date(table, FRIDAY + timedelta(days=1)),
        lambda: table.do(next_game.call_off_game),
        lambda: table.do(undo, table.last_deed),
    ):
        change()
        later()
    assert [text.split("\n", 1)[1] for text in discord.texts] == [
        "The next game is on <t:4071060000:F> (<t:4071060000:R>).\n"
        "\\*Bea's\\* https://example.org/a_b",
        "The next game is on <t:4071146400:F> (<t:4071146400:R>).",
        "The next game is called off.",
        "The next game is on <t:4071146400:F> (<t:4071146400:R>).",
    ]


def test_a_game_that_was_played_is_not_called_off(table, discord, monkeypatch):
    set_date(table)
    later()
    monkeypatch.setattr(timezone, "now", lambda: FRIDAY + timedelta(days=1))
    set_date(table, FRIDAY + timedelta(days=7))
    table.do(undo, table.last_deed)
    later()
    assert (len(discord.texts), table.one(NextGame).starts) == (1, FRIDAY)


def test_a_long_recap_goes_on_from_where_it_failed(table, gm, discord):
    paragraphs = [f"{number} " + "🐀 " * 500 + "end" for number in range(3)]
    discord.answers = [(200, {}), (503, {}), (429, {"Retry-After": "65"})]
    publish(table, "\n\n".join(paragraphs))
    later()
    assert "A post has not reached" in gm.open("seats").text
    assert "Discord is failing (error 503)" in gm.open("chat").text
    later()
    assert 60 < outbox.send_next() <= 65
    later()
    assert "\n\n".join(discord.texts).split("\n\n")[1:] == paragraphs
    assert "A post has not reached" not in gm.open("seats").text


def test_a_recap_is_at_most_ten_messages_and_stops_if_it_is_withdrawn(table, discord):
    discord.answers = [(200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "30.5"})]
    publish(table, "word " * 9000)
    later()
    assert table.one(Post).parts[9:] == [THE_REST]
    publish(table, published=False)
    later()
    assert (len(discord.calls), table.one(Post).state) == (1, State.DROPPED)


@given(st.lists(st.tuples(st.sampled_from(["a", " ", "\n", "🐀", "b c"]), st.integers(1, 2500))))
def test_splitting_loses_nothing_and_every_part_fits(runs):
    text = "".join(piece * times for piece, times in runs)
    parts = list(split(text))
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(0 < len(part.encode("utf-16-le")) <= 4000 for part in parts)


def test_a_service_that_is_down_is_tried_again(table, gm, discord):
    publish(table)
    discord.shutdown()
    discord.server_close()
    later()
    assert "could not be reached. Tenfoot will keep trying" in gm.open("chat").text


@pytest.mark.parametrize(("answer", "copies"), [("arrived", 1), ("again", 2)])
def test_a_post_with_no_answer_is_left_to_the_gm(table, gm, discord, answer, copies):
    discord.answers = [(HANG_UP, {})]
    publish(table)
    later()
    later()
    assert len(discord.calls) == 1
    assert "May have been posted" in gm.open("chat").text
    for _ in range(2):
        gm.send("settle_post", table.one(Post).key, **{answer: ""})
        later()
    assert (len(discord.texts), table.one(Post).state) == (copies, State.SENT)


def test_a_server_killed_while_sending_does_not_send_again(table, discord, monkeypatch):
    def send_and_die(*args, send=calling.send):
        send(*args)
        raise SystemExit

    publish(table)
    with monkeypatch.context() as patch:
        patch.setattr(calling, "send", send_and_die)
        with pytest.raises(SystemExit):
            later()
    later()
    assert (len(discord.calls), table.one(Post).state) == (1, State.UNSURE)


def test_of_two_workers_that_read_a_post_one_sends_it(table, discord):
    publish(table, "word " * 500)
    for seen in [outbox.next_in_line()[0] for _ in range(2)]:
        outbox.attempt(*seen)
    assert len(discord.calls) == 1


def test_a_redirect_is_not_followed(table, gm, discord):
    discord.answers = [(307, {"Location": f"{discord.origin}/elsewhere"})]
    publish(table)
    later()
    later()
    assert len(discord.calls) == 1
    assert "leads elsewhere" in gm.open("chat").text


def test_a_deleted_webhook_is_not_called_until_it_is_replaced(table, gm, discord):
    discord.answers = [(404, {})]
    publish(table)
    set_date(table)
    later()
    later()
    assert len(discord.calls) == 1
    assert "has been deleted" in gm.open("chat").text
    gm.send("connect_chat", address=f"{discord.origin}/api/webhooks/2/new")
    later()
    assert len(discord.texts) == 2


def test_nothing_goes_once_it_is_disconnected_or_no_longer_allowed(table, gm, discord, settings):
    publish(table)
    settings.CHAT_ORIGIN = ""
    later()
    assert "no longer allows" in gm.open("chat").text
    settings.CHAT_ORIGIN = discord.origin
    gm.send("disconnect_chat")
    gm.send("connect_chat", address=discord.address)
    later()
    assert discord.calls == []


def test_the_address_is_kept_nowhere_else(table, gm, discord, caplog):
    caplog.set_level(logging.DEBUG)
    discord.answers = [(500, {}), (400, {}), (HANG_UP, {})]
    for _ in range(3):
        gm.send("try_chat")
        later()
    pages = [gm.open(name, q=TOKEN[:6]) for name in ("chat", "connect_chat", "history", "search")]
    pages.append(gm.send("connect_chat", address=f"x{discord.address}"))
    kept = [list(model.objects.values()) for model in (UndoRecord, Post)]
    assert len(discord.calls) == 3
    for place in (caplog.text, contents(archive_of(table.campaign)), kept, *pages):
        assert TOKEN not in str(getattr(place, "text", place))


HOOK = "https://discord.com/api/webhooks/12/aB_-9"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (f" <{HOOK}>\n", HOOK),
        (f"{HOOK}/?wait=true", HOOK),
        (f"{HOOK}?thread_id=7", f"{HOOK}?thread_id=7"),
        (old := HOOK.replace("discord", "ptb.discordapp"), old),
        (own := "http://127.0.0.1:900/hooks/a", own),
        (HOOK.replace("https", "http"), None),
        (HOOK.replace(".com", ".com.example.org"), None),
        (HOOK.replace(".com", ".com@example.org"), None),
        (HOOK.replace(".com", ".com:8443"), None),
        (HOOK.replace("discord", "notdiscord"), None),
        (f"{HOOK}/../../../users", None),
        ("https://discord.com/channels/1/2", None),
        ("http://127.0.0.1:9001/hooks/a", None),
        ("http://127.0.0.1:900@example.org/a", None),
    ],
)
def test_only_discords_addresses_and_the_owners_are_taken(settings, typed, kept):
    settings.CHAT_ORIGIN = "http://127.0.0.1:900"
    form = WebhookForm({"address": typed})
    assert (form.is_valid(), form.cleaned_data.get("address")) == (bool(kept), kept)
