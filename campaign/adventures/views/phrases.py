"""The dialog behind each button in a room's text. Nothing is done until the GM confirms it."""

import re
from dataclasses import asdict, replace
from random import SystemRandom

from django.http import HttpResponse

from campaign.adventures.actions import memory
from campaign.adventures.actions.phrases import do_brackets, roll_chance
from campaign.adventures.finding import whereabouts
from campaign.adventures.foes import figures_of
from campaign.adventures.models import Room
from campaign.adventures.phrase_forms import BracketsForm, ChanceForm, DiceForm
from campaign.adventures.phrases import spent_in, spots_of
from campaign.characters.party import living
from campaign.characters.split_party import together
from campaign.core.access import GM, Visit, seated
from campaign.core.actions.notes import EVERYONE, GM_ONLY, roll_dice
from campaign.core.records import Gone
from campaign.core.responses import do, form_page, page, posted, sent, show
from campaign.downtime.forms import TreasureForm
from campaign.downtime.views.treasure import treasure_dialog
from campaign.fights.forms import FoesForm
from campaign.fights.views.foes import foe_named, head_count, looks_of
from campaign.fights.views.staging import to_the_fight
from campaign.journal.article import texts
from campaign.journal.models import pages_seen_by
from campaign.journeys.models import RandomTable
from campaign.play.targets import visible_targets
from rules.adventures.live import offers
from rules.adventures.live.spotting import Spot
from rules.adventures.live.words import DIE
from rules.bands import shows_ascending
from rules.dice import RandomDice
from rules.house.readback import read_back
from rules.notation import read_dice


@seated(GM, "GET", "POST")
def phrase(visit: Visit, key: str, mark: str) -> HttpResponse:
    room = visit.records.get(Room, key)
    spots = spots_of(visit.records, room)
    if not (spot := next((each for each in spots if each.mark == mark), None)):
        raise Gone("phrase of the room's text")
    spent = spent_in(visit.records, room, spots).get(mark, "")
    match offer := spot.offer:
        case offers.Foes():
            return _foes(visit, room, spot, offer, spent)
        case offers.Treasure():
            return _treasure(visit, room, spot, offer, spent)
        case offers.Harm():
            return _harm(visit, offer)
        case offers.Test():
            asked = {"what": offer.what, "modifier": offer.modifier or ""}
            return show(visit.url("ask_for_roll", **asked))
        case offers.Roll():
            return _roll(visit, offer)
        case offers.Chance():
            return _chance(visit, offer)
        case offers.Brackets():
            return _brackets(visit, offer)
        case offers.Link():
            return _table(visit, offer.key) if offer.kind == "table" else _page(visit, offer.key)


def _foes(visit: Visit, room: Room, spot: Spot, foes: offers.Foes, spent: str) -> HttpResponse:
    def add(form: FoesForm) -> HttpResponse:
        name = form.cleaned_data["name"]
        known, npc = foe_named(records, name)
        # A new name that nobody knows is only another name for the same figures.
        if monster and (name == initial["name"] or not known):
            known = known if npc and known else replace(monster, name=name)
        band = form.band(known, records.rules, head_count(form), npc.key if npc else "")
        onward = to_the_fight(visit, "")
        do(visit, memory.fight_in_room, room.key, spot.mark, [band], again=again)
        return onward

    records, again = visit.records, bool(sent(visit, "again"))
    monster, doubts = figures_of(records, foes)
    hp = foes.hp or (monster.hp if monster and foes.block else ())
    count = foes.count or str(max(len(hp), 1))
    initial = {
        "name": monster.name if monster else foes.name,
        "count": count,
        # Another room's block may list hit points for its own few.
        "hp": ", ".join(map(str, hp)) if foes.hp or str(len(hp)) == count or len(hp) == 1 else "",
    }
    monster = monster and (replace(monster, hp=()) if foes.block else monster)
    form = FoesForm(posted(visit), initial=initial)
    form.fields["name"].required = True
    form.fields["ac"].help_text = "Ascending." if shows_ascending(records.rules) else "Descending."
    return form_page(
        visit,
        form,
        "adventures/phrases/foes.html",
        add,
        monster=monster,
        doubts=doubts,
        is_the_adventures=bool(foes.block),
        is_filled=True,
        look=looks_of(monster),
        spent=spent,
    )


def _treasure(
    visit: Visit, room: Room, spot: Spot, treasure: offers.Treasure, spent: str
) -> HttpResponse:
    def stow(form: TreasureForm) -> None:
        what, paste, who = (form.cleaned_data[name] for name in ("what", "lines", "who"))
        found = what, paste.text.split("\n"), who, paste.answers
        do(visit, memory.take_treasure, room.key, spot.mark, *found, again=again)

    records, again = visit.records, bool(sent(visit, "again"))
    inside = [apart for apart, here in whereabouts(records).items() if here.room == room]
    there = [each.creature.key for apart in inside or [""] for each in together(records, apart)]
    initial = {"lines": "\n".join(treasure.lines), "who": there}
    return treasure_dialog(visit, stow, initial, "adventures/phrases/treasure.html", spent=spent)


def _harm(visit: Visit, harm: offers.Harm) -> HttpResponse:
    """Dice in how long it lasts only fill the box, where the GM can change what came up."""

    def rolled(dice: re.Match[str]) -> str:
        return str(max(read_dice(dice[0]).roll(RandomDice(SystemRandom()), "").total, 1))

    lasts = re.sub(rf"^(?:{DIE}|[0-9]+-[0-9]+)", rolled, harm.lasts)
    filled = asdict(harm) | {"lasts": lasts, "half": "", "success": "half" if harm.half else "none"}
    return show(visit.url("harm", **{name: value for name, value in filled.items() if value}))


def _roll(visit: Visit, roll: offers.Roll) -> HttpResponse:
    def throw(form: DiceForm) -> HttpResponse | None:
        dice = form.cleaned_data["dice"]
        if sent(visit, "harm"):
            return show(visit.url("harm", damage=dice))
        return do(visit, roll_dice, dice, to=EVERYONE if sent(visit, "openly") else GM_ONLY)

    form = DiceForm(posted(visit), initial=asdict(roll))
    return form_page(visit, form, "adventures/phrases/roll.html", throw, heading="Roll")


def _chance(visit: Visit, chance: offers.Chance) -> HttpResponse:
    def throw(form: ChanceForm) -> None:
        do(visit, roll_chance, **form.cleaned_data, openly=bool(sent(visit, "openly")))

    form = ChanceForm(posted(visit), initial=asdict(chance))
    return form_page(visit, form, "adventures/phrases/roll.html", throw, heading="A chance")


def _brackets(visit: Visit, brackets: offers.Brackets) -> HttpResponse:
    def play(form: BracketsForm) -> None:
        do(visit, do_brackets, form.cleaned_data["words"], form.cleaned_data["who"])

    form = BracketsForm(
        posted(visit), visible_targets(visit.records, None), initial=asdict(brackets)
    )
    return form_page(visit, form, "form_dialog.html", play, heading="From the key", button="Do it")


def _table(visit: Visit, key: str) -> HttpResponse:
    table = visit.records.get(RandomTable, key)
    party = [each.creature for each in living(visit.records)]
    context = {"table": table, "reading": read_back(table.rule, []), "party": party}
    return page(visit, "adventures/phrases/table.html", **context)


def _page(visit: Visit, key: str) -> HttpResponse:
    if not (found := pages_seen_by(visit.seat).filter(key=key).first()):
        raise Gone("page")
    written = texts(visit.records, visit.seat, found, found)
    return page(visit, "adventures/phrases/page.html", key=key, **written)
