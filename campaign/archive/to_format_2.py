"""The lines that format 2 works out from format 1's."""

from collections import defaultdict
from collections.abc import Iterator

from campaign.archive.unpacking import Files, Line
from campaign.journal.migrations._reading_0002 import last_cut, names_linked

HANDED_OVER = ("characters.player", "characters.lent")


def characters(older: Files) -> Iterator[Line]:
    handed = {e["about"] for e in older("log") if e["kind"] in HANDED_OVER and not e["undone"]}
    for each in older("characters"):
        is_run = any(each[name] for name in ("player", "borrower", "employer"))
        yield each | {
            "played": is_run or each["creature"] in handed,
            "awaits_mastery": not each["mastery"] and each["status"] != "draft",
        }


def items(older: Files) -> Iterator[Line]:
    flames = _flames(older)
    return (item | {"flame": flames.get(item["key"], "")} for item in older("items"))


def timers(older: Files) -> Iterator[Line]:
    housed = set(_flames(older).values())
    for timer in older("timers"):
        yield timer | {
            "data": timer["data"] | ({"in_item": True} if timer["key"] in housed else {})
        }


def _flames(older: Files) -> dict[str, str]:
    """Each burning lantern's timer, by the item that it goes into. Lit torches were used up."""
    bearers = {each["key"]: each["creature"] for each in older("characters")}
    lanterns = [i for i in older("items") if (i["base"], i["place"]) == ("Lantern", "carried")]
    flames: dict[str, str] = {}
    for timer in older("timers"):
        if timer["kind"] == "light" and timer["label"].endswith("lantern"):
            own = (i["key"] for i in lanterns if bearers.get(i["character"]) == timer["creature"])
            if unlit := next((key for key in own if key not in flames), None):
                flames[unlit] = timer["key"]
    return flames


def groups(older: Files) -> Iterator[Line]:
    known = {npc["key"] for npc in older("npcs")}
    for group in older("groups"):
        npc = group["data"].get("npc")
        yield group | {"npc": npc if npc in known else None}


def npcs(older: Files) -> Iterator[Line]:
    """A fight under way has the figures in use. A prepared one's count if there are no others."""
    theirs = [group for group in older("groups") if group["data"].get("npc")]
    slain = {c["key"] for c in older("creatures") if c["state"] == "dead" and not c["removed"]}
    for npc in older("npcs"):
        for group in theirs:
            if group["data"]["npc"] == npc["key"] and (group["members"] or not npc["statistics"]):
                figures = group["data"]["monster"]
                given = {name: v for name, v in figures.items() if v not in (None, "", [])}
                npc["statistics"] = figures | (npc["statistics"] or {}) | given
        unannounced = npc["creature"] in slain and not npc["dead"]
        yield npc | ({"dead": True, "withheld": ["dead"]} if unannounced else {})


def creatures(older: Files) -> Iterator[Line]:
    dead = {npc["creature"] for npc in older("npcs") if npc["dead"]}
    now = max((game["now"] for game in older("game")), default=0)
    for each in older("creatures"):
        lingers = each["key"] in dead and each["state"] != "dead" and not each["removed"]
        yield each | ({"state": "dead", "died_at": now} if lingers else {})


def campaign(older: Files) -> Iterator[Line]:
    """A handout used to leave the screens when its page stopped being public."""
    public = {p["key"] for p in older("pages") if p["audience"] == "public" and not p["removed"]}
    return (it if it["handout"] in public else it | {"handout": ""} for it in older("campaign"))


def pages(older: Files) -> Iterator[Line]:
    players = {seat["name"] for seat in older("seats") if seat["role"] == "player"}
    versions = defaultdict(list)
    for version in older("page_versions"):
        versions[version["page"]].append(version)
    for page in older("pages"):
        yield page | {"open_from": last_cut(versions[page["key"]], players)}


def page_links(older: Files) -> Iterator[Line]:
    """Links are now read in tables too, and those in comments are the GM's."""
    links = {(link["page"], link["name"]): link for link in older("page_links")}
    for page in older("pages"):
        for name, is_secret in names_linked(page["body"], page["secret"]).items():
            new = {"page": page["key"], "name": name, "target": ""}
            links.setdefault((page["key"], name), new)["is_secret"] = is_secret
    return iter(links.values())
