"""What a line typed into the GM's box could mean, likeliest first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.module_loading import autodiscover_modules

from campaign.core.actions.notes import EVERYONE, GM_ONLY
from campaign.core.commands import SOURCES, Command, Do, Go, Show
from campaign.core.fitting import Fit, fit
from campaign.core.folding import fold
from campaign.core.forms.box import LONGEST_NOTE, dice_in, ruling_in
from campaign.core.records import Records
from rules.notation import read_dice
from rules.refusal import Refusal

MOST_MATCHES = 6
LONGEST_NAME = 120
SHORTEST_PREFIX = 3
NOTE = re.compile(r"note\s*[:\s]\s*(?=\S)", re.IGNORECASE)
ADDRESSED = re.compile(r"@(\S+)\s+(\S.*)", re.DOTALL)
# The box swallows the slash of "/roll", which is the key that reaches it.
ROLL = re.compile(r"r(?:oll)?\s+", re.IGNORECASE)
ONLY_YOU, ALL_SEE = "Only you see it", "Every player sees it"

autodiscover_modules("commands")


@dataclass(frozen=True)
class Readings:
    commands: list[Command]
    # The first would change the game on a guess, so Enter waits for a choice.
    in_doubt: bool = False


@dataclass(frozen=True)
class Match:
    command: Command
    fit: Fit
    said: str

    @property
    def rank(self) -> tuple[Fit, bool, bool]:
        """Between equal guesses, one that changes nothing comes first."""
        is_a_guess = isinstance(self.command, Do) and self.fit != Fit.EXACT
        return self.fit, is_a_guess, isinstance(self.command, Show | Go)


def read(records: Records, text: str) -> Readings:
    if not (text := text.strip()):
        return Readings([])
    if mark := NOTE.match(text):
        return Readings(_notes(text[mark.end() :]))
    certain = [*_rulings(text), *_rolls(text)] if len(text) <= LONGEST_NOTE else []
    matches = _matches(records, text)
    search = Go(f"Search everything for “{text}”", "search", values={"q": text}, icon="search")
    found = [match.command for match in matches[:MOST_MATCHES]]
    return Readings([*certain, *found, *_notes(text), search], not certain and _in_doubt(matches))


def _matches(records: Records, text: str) -> list[Match]:
    typed = fold(text)
    offered = list(_messages(records, text))
    if not offered and len(typed) <= LONGEST_NAME:
        offered = [command for source in SOURCES for command in source(records, typed)]
    matches = []
    for command in offered:
        said = typed if command.said is None else command.said
        names = [command.label, *command.also] if command.said is None else command.also
        if fits := [found for name in names if (found := fit(said, name)) is not None]:
            matches.append(Match(command, min(fits), said))
    return sorted(matches, key=lambda match: match.rank)


def _in_doubt(matches: list[Match]) -> bool:
    if not matches or not isinstance(matches[0].command, Do):
        return False
    best, *rest = matches
    is_tied = any(isinstance(each.command, Do) and each.fit == best.fit for each in rest)
    is_slight = best.fit != Fit.EXACT and len(best.said) < SHORTEST_PREFIX
    return is_tied or is_slight or (best.fit > Fit.BEGUN and not best.command.harmless)


def _rolls(text: str) -> Iterator[Command]:
    if (mark := ROLL.match(text)) and dice_in(text[mark.end() :]):
        text = text[mark.end() :]
    if text.isdecimal() or not (roll := dice_in(text)):
        return
    dice, label = roll
    try:
        words = f"{read_dice(dice)} for {label}" if label else str(read_dice(dice))
    except Refusal as refusal:
        yield _send(f"Roll {text}", text, GM_ONLY, "triangle-alert", str(refusal))
        return
    openly = _send(f"Roll {words}", text, EVERYONE, "dices", ALL_SEE)
    secretly = _send(f"Roll {words} in secret", text, GM_ONLY, "eye-off", ONLY_YOU)
    # Words after the dice may be a note that only began like a roll.
    yield from (secretly, openly) if label else (openly, secretly)


def _rulings(text: str) -> Iterator[Command]:
    if ruling := ruling_in(text):
        yield _send(f"Rule: {ruling}", text, EVERYONE, "scale", ALL_SEE)
        yield _send(f"Rule in secret: {ruling}", text, GM_ONLY, "eye-off", ONLY_YOU)


def _notes(text: str) -> list[Command]:
    return [
        _send(f"Note to yourself: {text}", text, GM_ONLY, "eye-off", ONLY_YOU, note="on"),
        _send(f"Tell everyone: {text}", text, EVERYONE, "megaphone", ALL_SEE, note="on"),
    ]


def _messages(records: Records, text: str) -> Iterator[Command]:
    """For "@alex You hear breathing" and "@all The door slams"."""
    if not (addressed := ADDRESSED.fullmatch(text)):
        return
    said, words = addressed.groups()
    yield Do(
        f"Tell everyone: {words}",
        "box",
        values={"text": words, "to": EVERYONE, "note": "on"},
        # Only in full, or "@al" would be as near to this as to Alex.
        also=[said] if fold(said) in ("all", "everyone") else [],
        said=said,
        icon="megaphone",
        hint=ALL_SEE,
    )
    for seat in records.players:
        yield Do(
            f"Whisper to {seat.name}: {words}",
            "box",
            values={"text": words, "to": seat.key, "note": "on"},
            also=[seat.name, *seat.name.split()],
            said=said,
            icon="message-circle",
            hint=f"Only {seat.name} and you see it",
        )


def _send(label: str, text: str, to: str, icon: str, hint: str, **more: str) -> Do:
    return Do(label, "box", values={"text": text, "to": to, **more}, icon=icon, hint=hint)
