from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.text import Truncator

from campaign.adventures import files
from campaign.adventures.cards import Exit
from campaign.adventures.finding import Heading
from campaign.adventures.models import Adventure, Level, Room, RoomNote, Way
from campaign.adventures.models.key import LONGEST_NUMBER, LONGEST_TITLE
from campaign.adventures.pdfs import is_a_pdf
from campaign.adventures.quotes import tidied
from campaign.adventures.ways import MOST_EXITS
from campaign.core.forms.base import EditForm, offer
from campaign.core.forms.fields import CountField
from campaign.core.taps import digest
from campaign.journeys.models import RandomTable
from rules.adventures.module import Module, Part
from rules.adventures.seams import begun, seams

LONGEST_PASSAGE = 5000
FARTHEST = 10_000
SIDES = {"": "–"} | {
    side: side.capitalize() for side in ["north", "east", "south", "west", "up", "down"]
}


class SourceForm(forms.Form):
    file = forms.FileField(
        required=False,
        label="Upload a module",
        help_text="A PDF with text in it, Markdown, a zip of notes, or the JSON of Watabou's One "
        f"Page Dungeon or donjon. Up to {files.MOST_MEGABYTES} MB, 500 pages and 2,000 rooms.",
    )
    text = forms.CharField(
        required=False, strip=False, label="Or paste its text", widget=forms.Textarea({"rows": 9})
    )

    def read(self) -> tuple[Module, bytes]:
        """The module, and the file if it is a PDF, whose pages may be wanted as maps."""
        if not (upload := self.cleaned_data["file"]):
            return files.read_pasted(self.cleaned_data["text"]), b""
        module = files.read_file(data := upload.read(files.MOST_BYTES + 1))
        title = module.title or " ".join(upload.name.rsplit(".", 1)[0].replace("_", " ").split())
        return replace(module, title=title), data if is_a_pdf(data) else b""


class AdventureForm(EditForm):
    class Meta:
        model = Adventure
        fields = ["title", "timed"]
        help_texts = {"timed": "A turn, or more if the way is longer than the party's pace."}


class LevelForm(EditForm):
    table = forms.ChoiceField(required=False, label="Wandering table")

    field_order = ["name", "table"]

    class Meta:
        model = Level
        fields = ["name", "outdoors"]

    def __init__(self, data: Any, level: Level, tables: Sequence[RandomTable]) -> None:
        super().__init__(data, instance=level, initial={"table": level.table})
        offer(self, "table", {"": "The usual one"} | {each.key: each.name for each in tables})


class NewLevelForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_TITLE, label="The new level's name")


class RoomForm(EditForm):
    on = forms.ChoiceField(label="Level")

    field_order = ["number", "title", "on"]

    class Meta:
        model = Room
        fields = ["number", "title", "text"]
        help_texts = {
            "number": "With none, it is notes and not a place.",
            "text": "Start a line with > for words to read aloud. “A door leads to room 4” makes "
            "an exit.",
        }

    def __init__(self, data: Any, room: Room, levels: Sequence[Level], **initial: str) -> None:
        super().__init__(data, instance=room, initial={"on": room.level.key, **initial})
        self.fields["text"].widget.attrs["rows"] = 12
        offer(self, "on", {level.key: str(level) for level in levels})
        if len(levels) == 1:
            self.fields["on"].widget = forms.HiddenInput()

    def clean(self) -> dict[str, Any] | None:
        if not self.errors and not any(self.cleaned_data[name] for name in self.Meta.fields):
            self.add_error("number", "Give it a number or a title.")
        return super().clean()

    @property
    def changes(self) -> dict[str, Any]:
        return {name: value for name, value in super().changes.items() if name != "on"}


class NoteForm(EditForm):
    class Meta:
        model = RoomNote
        fields = ["text"]


class PassageForm(forms.Form):
    text = forms.CharField(max_length=LONGEST_PASSAGE, label="Words to read aloud")

    def clean_text(self) -> str:
        return tidied(self.cleaned_data["text"])


class SplitForm(forms.Form):
    at = forms.ChoiceField(
        label="The next room begins at",
        widget=forms.RadioSelect,
        error_messages={
            "required": "Choose the line that the next room begins at.",
            "invalid_choice": "Its text has changed since you opened this. Choose again.",
        },
    )
    number = forms.CharField(required=False, max_length=LONGEST_NUMBER, label="Its number")
    title = forms.CharField(required=False, max_length=LONGEST_TITLE, label="Its title")

    def __init__(self, data: Any, text: str) -> None:
        super().__init__(data)
        self.text, edition = text, digest(text)[:8]
        offer(self, "at", {f"{at}-{edition}": words for at, words in seams(text)})

    def parted(self) -> tuple[int, Part]:
        at = int(self.cleaned_data["at"].partition("-")[0])
        part, typed = begun(self.text[at:]), self.cleaned_data
        number, title = typed["number"] or part.key, typed["title"] or part.title
        return at, replace(part, key=number[:LONGEST_NUMBER], title=title[:LONGEST_TITLE])


class ExitsForm(forms.Form):
    """A row of fields for each exit that the room has, and one for another."""

    to = forms.ChoiceField(required=False, label="Add an exit to")
    back = forms.BooleanField(required=False, initial=True, label="It also leads back")

    def __init__(self, data: Any, exits: Sequence[Exit], others: Sequence[Heading]) -> None:
        super().__init__(data)
        self.exits, taken = exits, {each.way.to for each in exits}
        by_level: dict[str, dict[str, str]] = {}
        for each in (each for each in others if each.number and each.key not in taken):
            name = Truncator(str(each)).chars(50)
            by_level.setdefault(each.level_name or "Rooms", {})[each.key] = name
        offer(self, "to", {"": "Nowhere else"} | by_level)
        for way in (*(each.way for each in exits), Way("new")):
            self.fields |= {
                f"side-{way.to}": forms.ChoiceField(choices=SIDES, required=False, label="Side"),
                f"feet-{way.to}": CountField(0, FARTHEST, required=False, label="Feet"),
                f"secret-{way.to}": forms.BooleanField(required=False, label="Secret"),
                f"remove-{way.to}": forms.BooleanField(required=False, label="Remove"),
            }
            shown = {"side": way.side, "feet": way.feet or None, "secret": way.is_secret}
            self.initial.update({f"{name}-{way.to}": value for name, value in shown.items()})

    def rows(self) -> list[tuple[Exit, list[forms.BoundField]]]:
        return [(each, self._row(each.way.to)) for each in self.exits]

    def new_row(self) -> list[forms.BoundField]:
        return [*self._row("new")[:-1], self["back"]]

    def _row(self, key: str) -> list[forms.BoundField]:
        return [self[f"{name}-{key}"] for name in ("side", "feet", "secret", "remove")]

    def clean(self) -> None:
        if not self.errors:
            said = self.cleaned_data
            kept = [each.way.to for each in self.exits if not said[f"remove-{each.way.to}"]]
            self.added = [self._way("new", said["to"])] if said["to"] else []
            self.ways = [*(self._way(key, key) for key in kept), *self.added]
            if len(self.ways) > MOST_EXITS:
                self.add_error("to", f"A room can have {MOST_EXITS} exits.")

    def _way(self, row: str, to: str) -> Way:
        side, feet, secret, _ = (self.cleaned_data[each.name] for each in self._row(row))
        return Way(to, side, secret, feet or 0)
