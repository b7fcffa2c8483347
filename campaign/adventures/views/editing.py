"""Writing by hand. The ways that a text speaks of are found here, before the lock is taken."""

import re
from copy import copy

from django.http import HttpResponse

from campaign.adventures import forms
from campaign.adventures.actions import arranging, writing
from campaign.adventures.cards import exits_of
from campaign.adventures.finding import contents, levels_of, positions_on
from campaign.adventures.models import Adventure, Level, Room, RoomNote
from campaign.adventures.outline import outline_of
from campaign.adventures.ways import newly_spoken_of, still_its_own, way_back
from campaign.core.access import GM, Visit, seated
from campaign.core.actions.corrections import correct, remove
from campaign.core.keys import new_key
from campaign.core.responses import do, form_dialog, form_page, go_to, posted
from campaign.journeys.models import RandomTable
from rules.adventures.module import MOST_ROOMS, Module
from rules.refusal import Refusal


@seated(GM, "GET", "POST")
def edit_adventure(visit: Visit, key: str = "") -> HttpResponse:
    def begin(form: forms.AdventureForm) -> HttpResponse:
        outline = outline_of(Module(form.cleaned_data["title"], ()))
        outline.adventure.timed = form.cleaned_data["timed"]
        made = do(visit, writing.add_adventure, outline)
        return go_to(visit, visit.url("adventure", made.key) if made else visit.url("adventures"))

    def save(form: forms.AdventureForm) -> None:
        do(visit, correct, Adventure, key, form.changes)

    if not key:
        return form_dialog(visit, forms.AdventureForm(posted(visit)), "A new adventure", begin)
    form = forms.AdventureForm(posted(visit), instance=copy(visit.records.get(Adventure, key)))
    return form_dialog(visit, form, "The adventure", save)


@seated(GM, "POST")
def remove_adventure(visit: Visit, key: str) -> HttpResponse:
    do(visit, remove, Adventure, key)
    return go_to(visit, visit.url("adventures"))


@seated(GM, "GET", "POST")
def add_level(visit: Visit, key: str) -> HttpResponse:
    def save(form: forms.LevelForm) -> None:
        do(visit, writing.add_level, key, form.cleaned_data)

    levels = levels_of(visit.records, visit.records.get(Adventure, key))
    level = Level(name=f"Level {len(levels) + 1}")
    form = forms.LevelForm(posted(visit), level, visit.records.all(RandomTable))
    return form_dialog(visit, form, "A new level", save)


@seated(GM, "GET", "POST")
def edit_level(visit: Visit, key: str) -> HttpResponse:
    def save(form: forms.LevelForm) -> None:
        do(visit, correct, Level, key, form.changes)

    level = visit.records.get(Level, key)
    form = forms.LevelForm(posted(visit), copy(level), visit.records.all(RandomTable))
    return form_dialog(visit, form, str(level), save, remove_at=visit.url("remove", "level", key))


@seated(GM, "GET", "POST")
def add_room(visit: Visit, key: str) -> HttpResponse:
    def save(form: forms.RoomForm) -> None:
        room.level = records.get(Level, form.cleaned_data["on"])
        if sum(bool(each.number) for each in contents(records, level.adventure)) >= MOST_ROOMS:
            raise Refusal(f"An adventure can have at most {MOST_ROOMS:,} rooms.")
        values = {name: form.cleaned_data[name] for name in form.Meta.fields}
        found = newly_spoken_of(records, room)
        do(visit, writing.add_room, room.key, room.level.key, values, found)

    records = visit.records
    level = records.get(Level, key)
    room = Room(key=new_key(), level=level)
    numbers = [int(n) for _, n in positions_on(records, level) if re.fullmatch("[0-9]{1,3}", n)]
    levels, number = levels_of(records, level.adventure), str(max(numbers, default=0) + 1)
    form = forms.RoomForm(posted(visit), room, levels, number=number)
    return form_dialog(visit, form, "A new room", save, size="wide")


@seated(GM, "GET", "POST")
def edit_room(visit: Visit, key: str) -> HttpResponse:
    def save(form: forms.RoomForm) -> None:
        on = form.cleaned_data["on"] if "on" in form.changed_data else was.level.key
        room.level = records.get(Level, on)
        do(visit, writing.edit_room, key, on, form.changes, newly_spoken_of(records, room, was))

    records = visit.records
    room = copy(was := records.get(Room, key))
    form = forms.RoomForm(posted(visit), room, levels_of(records, room.level.adventure))
    remove_at = visit.url("remove_room", key)
    return form_dialog(visit, form, f"Edit {was}", save, size="wide", remove_at=remove_at)


@seated(GM, "POST")
def remove_room(visit: Visit, key: str) -> HttpResponse:
    """Its own page is then gone."""
    onward = visit.url("adventure", visit.records.get(Room, key).level.adventure.key)
    do(visit, remove, Room, key)
    is_open = key in visit.request.headers.get("HX-Current-URL", "")
    return go_to(visit, onward) if is_open else HttpResponse(status=204)


@seated(GM, "GET", "POST")
def edit_exits(visit: Visit, key: str) -> HttpResponse:
    def save(form: forms.ExitsForm) -> None:
        two_way = form.added if form.cleaned_data["back"] else ()
        back = {way.to: [way_back(key, way)] for way in two_way}
        do(visit, writing.set_exits, key, form.ways, back)

    room = visit.records.get(Room, key)
    others = [each for each in contents(visit.records, room.level.adventure) if each.key != key]
    form = forms.ExitsForm(posted(visit), exits_of(visit.records, room), others)
    return form_page(visit, form, "adventures/exits.html", save, room=room)


@seated(GM, "GET", "POST")
def add_note(visit: Visit, key: str) -> HttpResponse:
    def save(form: forms.NoteForm) -> None:
        do(visit, writing.note_on_room, key, form.cleaned_data["text"])

    heading = f"A note on {visit.records.get(Room, key)}"
    form = forms.NoteForm(posted(visit))
    return form_dialog(visit, form, heading, save, hint="Only you see it. It is dated for you.")


@seated(GM, "GET", "POST")
def edit_note(visit: Visit, key: str) -> HttpResponse:
    def save(form: forms.NoteForm) -> None:
        do(visit, correct, RoomNote, key, form.changes)

    note = visit.records.get(RoomNote, key)
    form = forms.NoteForm(posted(visit), instance=copy(note))
    remove_at = visit.url("remove", "roomnote", key)
    return form_dialog(visit, form, f"A note on {note.room}", save, remove_at=remove_at)


@seated(GM, "GET", "POST")
def split_room(visit: Visit, key: str) -> HttpResponse:
    def save(form: forms.SplitForm) -> None:
        at, part = form.parted()
        second = Room(key=new_key(), level=room.level, number=part.key, text=part.text)
        kept, found = still_its_own(records, room, at), newly_spoken_of(records, second)
        do(visit, arranging.split_room, key, room.text, at, second.key, part, kept, found)

    records = visit.records
    room = records.get(Room, key)
    form = forms.SplitForm(posted(visit), room.text)
    return form_page(visit, form, "adventures/split.html", save, room=room)


@seated(GM, "GET", "POST")
def split_level(visit: Visit, key: str) -> HttpResponse:
    def save(form: forms.NewLevelForm) -> None:
        do(visit, arranging.split_level, key, form.cleaned_data["name"])

    heading = f"Start a level at {visit.records.get(Room, key)}"
    return form_dialog(visit, forms.NewLevelForm(posted(visit)), heading, save)
