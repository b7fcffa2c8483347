import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.core.comments import comments_in, with_comments_of, without_comments
from campaign.journal.markdown import as_markdown, public_html
from campaign.journal.models import Page
from tests.journal.writing import all_about, text_of, write
from tests.support.forms import shown_in

COMMENTED = [
    "The miller is kind. %%He drowned the reeve.%%",
    "The miller is kind.\n%%\n# He\n\ndrowned the reeve.\n%%\n",
    "The miller is kind. %%He drowned the reeve.",
    "The miller is kind. <!-- He drowned the reeve. -->",
    "---\ndeed: drowned the reeve\n---\nThe miller is kind.",
    "| Who |\n|-|\n| The miller is kind. %%He | drowned%% |",
    "The [miller is kind](https://example.org '%%drowned%%')",
    "```\nThe miller is kind. %%He drowned the reeve.%%",
]


@pytest.mark.parametrize("text", COMMENTED)
def test_a_comment_is_the_gms_alone(gm, alex, text):
    key = write(gm, "Mill", text)
    gm.send("show_handout", key)
    seen = all_about(alex, key) + alex.open("search", q="miller").text
    assert ("miller is kind" in seen, "drowned" in seen) == (True, False)
    assert "Nothing matches" in alex.open("search", q="drowned").text
    assert "Mill" in gm.open("search", q="drowned").text


@pytest.mark.parametrize("text", COMMENTED[:6])
def test_the_gm_reads_a_comment_in_its_place_and_marked(gm, text):
    assert re.search(
        '(?s)class="comment secret".*GM only.*drowned', text_of(gm, write(gm, "Mill", text))
    )


def test_a_link_in_a_comment_is_no_backlink_for_players(gm, alex):
    inn = write(gm, "Inn")
    write(gm, "Murder", "%%At the [[Inn]]%%")
    assert ["Murder" in each.open("journal_page", inn).text for each in (gm, alex)] == [True, False]


def test_a_players_edit_leaves_the_comments_where_they_were(table, gm, alex):
    key = write(gm, "Mill", "---\ntags: [a]\n---\nHe is kind. %%Not so.%%\n%%A\nB%%\nThe end.")
    assert shown_in(alex.open("edit_page", key))["body"] == "He is kind. \nThe end."
    alex.edit("edit_page", key, body="First.\nHe is very kind. \nThe end.")
    assert table.one(Page).body == (
        "---\ntags: [a]\n---\nFirst.\nHe is very kind. %%Not so.%%\n%%A\nB%%\nThe end."
    )


def test_an_edit_under_view_as_keeps_the_comments(table, gm):
    key = write(gm, "Mill", "Kind. %%Not so.%%")
    gm.defaults["HTTP_TENFOOT_AS"] = table.alex.key
    gm.edit("edit_page", key, body="Very kind.")
    assert "%%Not so.%%" in table.one(Page).body


MARKS = st.lists(
    st.sampled_from(
        ["%%", "%", "`", "```\n", "\\", "\n", " ", "a", "<!--", "-->", "---\n", "k: v\n"]
    )
)


@given(MARKS.map("".join), MARKS.map("".join))
def test_no_edit_lays_a_comment_bare_or_loses_it(before, edited):
    stored = f"{before}\n%%SECRET%%\nEnd"
    if "SECRET" not in without_comments(stored):
        saved = with_comments_of(stored, edited)
        assert "SECRET" not in without_comments(saved)
        assert any("SECRET" in comment.text for comment in comments_in(saved))


@pytest.mark.parametrize(
    ("text", "has", "lacks"),
    [
        ("---\ntags: [town]\n---\nSaltby", "<p>Saltby</p>", "<h"),
        ("\ufeff---\r\ntags:\r\n  - town\r\n---\r\nSaltby", "<p>Saltby</p>", "town"),
        ("---\rtags: [town]\r---\rSaltby", "<p>Saltby</p>", "town"),
        ("---\nA scene.\n\n---\nAnother.", "A scene.", "---"),
        ("> [!warning] Loose stones\n> Go slowly.", "<strong>Loose stones</strong>", "[!"),
        ("> [!tip]-\n> Go slowly.", "<strong>Tip</strong>", "-"),
        ("- [ ] Rope\n- [x] Oil", 'checked="checked"', "[ ]"),
        ("| A |\n|-|\n| Locked<br>Trapped |", "Locked<br />", "&lt;"),
        ("| A |\n|-:|\n| 1 |", 'data-align="right"', "style"),
        ("A ==*bright* idea==.", "<mark><em>bright</em> idea</mark>", "=="),
        ("![[map.png|300]]", "<p>map.png</p>", "300"),
        ("A rumor. ^a1b2c3", "<p>A rumor.</p>", "^"),
        ("Old[^1]\n\n[^1]: Very", "Very", "[^"),
        ("# Log\n[[#Log]]", '<h2 id="on-log">Log</h2>\n<p><a href="#on-log">Log</a>', 'id="log"'),
        ("`%%` and\n```\n%% [[a|b]]\n```\nafter", "%% [[a|b]]\n</code></pre>\n<p>after", "\0"),
        (as_markdown("100%% ==sure== <!-- ^a"), "100%% ==sure== &lt;!-- ^a", "\\"),
    ],
)
def test_obsidians_marks_are_read(text, has, lacks):
    html = public_html(text)
    assert has in html
    assert lacks not in html


@pytest.mark.parametrize(
    "text",
    [
        ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "x\n" * 250 + "\n") * 6,
        "[a]: /" + "x" * 50_000 + "\n\n" + "[a] " * 12_000,
    ],
    ids=["table", "reference"],
)
def test_text_that_would_swell_is_shown_as_typed_without_its_comments(text):
    html = public_html(f"%%SECRET%%\n<b>\n\n{text}")
    assert len(html) < len(text) + 500
    assert ("as it was typed" in html, "SECRET" in html, "<b>" in html) == (True, False, False)


def test_a_full_page_of_tables_is_laid_out():
    row = "| 12 | **Orc** | 2d6 | 30' | [[Lair]] | 6 |\n"
    html = public_html("|a|b|c|d|e|f|\n|-|-|-|-|-|-|\n" + row * (99_000 // len(row)))
    assert html.count("<td>") == 6 * (99_000 // len(row))
