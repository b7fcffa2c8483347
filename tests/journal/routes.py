from campaign.core.pictures import store_picture
from campaign.journal.saving import save_page, show_handout
from tests.access.roles import GM, OWNER, PLAYING, SEATED, each
from tests.support.pictures import a_picture

ROUTES = [
    *each("journal suggest_links", "GET", PLAYING),
    ("edit_page", "GET POST", PLAYING),
    ("journal_page", "GET", PLAYING, "inn"),
    ("edit_page", "GET POST", PLAYING, "inn"),
    ("page_version", "GET POST", PLAYING, "inn", "2"),
    ("page_picture", "GET", SEATED, "inn", "{picture}"),
    ("remove_page", "POST", OWNER, "inn"),
    ("show_handout", "POST", GM),
    ("show_handout", "GET POST", GM, "inn"),
    *each("withdraw_page withdraw_versions", "POST", GM, "inn"),
]


def plant(table):
    picture = store_picture(table.campaign, a_picture())
    save_page(
        table.gm, "lair", {"title": "SECRET lair", "audience": "gm", "body": "[[Inn]] [[Bran]]"}
    )
    save_page(
        table.gm,
        "whisper",
        {"title": "SECRET letter", "audience": "chosen", "readers": table.bea.key},
    )
    save_page(table.gm, "inn", {"title": "Inn", "audience": "gm", "body": "SECRET first draft"})
    body = f"Warm. %%SECRET comment [[Mira]]%% ![](picture:{picture})"
    save_page(
        table.gm,
        "inn",
        {"audience": "public", "body": body, "secret": "SECRET cellar", "owner": table.alex.key},
    )
    show_handout(table.gm, "inn")
    return {"picture": picture}
