from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaign.characters.sight import Sight, in_sight
from campaign.core.log import entry_summary
from campaign.core.models import Game
from campaign.downtime.models import Calendar, almanac_in
from campaign.screens.panels.ailments import Countdown, countdown
from campaign.screens.panels.log import last_change, newest_entry
from campaign.screens.scene import Scene, once, until_changed
from campaign.tabletop.models import Timer
from campaign.tabletop.timers import Due
from rules.time import TURN, day_of, describe_moment


@dataclass(frozen=True)
class Clock:
    now: str
    round: int
    session: int | None
    date: str


@dataclass(frozen=True)
class Controls:
    in_session: bool
    next_session: int
    undo_key: str
    undo_label: str
    redo_key: str


@dataclass(frozen=True)
class TimerLine:
    key: str
    label: str
    countdown: Countdown | None
    secret: bool


@dataclass(frozen=True)
class Timers:
    lines: tuple[TimerLine, ...]
    gm: bool


@once
def clock(scene: Scene) -> SafeString:
    game = scene.game
    session = game.session_number if game.session_key else None
    view = Clock(describe_moment(game.now), game.now % TURN + 1, session, _date(scene))
    return scene.html("clock", view)


@until_changed(Game, Calendar)
def _date(scene: Scene) -> str:
    almanac = almanac_in(scene)
    return almanac.describe(day_of(scene.game.now)) if almanac else ""


@once
def controls(scene: Scene) -> SafeString:
    last = last_change(scene)
    newest = newest_entry(scene)
    view = Controls(
        in_session=bool(scene.game.session_key),
        next_session=scene.game.session_number,
        undo_key=last.key if last else "",
        undo_label=entry_summary(last) if last else "",
        redo_key=newest.key
        if newest and newest.kind == "core.undo" and newest.changed is not None
        else "",
    )
    return scene.html("controls", view)


@once
def timers(scene: Scene, gm: bool, sight: Sight) -> SafeString:
    lines = tuple(
        TimerLine(timer.key, timer.label, countdown(scene, timer), timer.secret)
        for timer in scene.all(Timer)
        if timer.kind in (Due.CUSTOM, Due.LIGHT)
        and (gm or not timer.secret)
        and (not timer.creature or in_sight(timer.creature, sight))
    )
    return scene.html("timers", Timers(lines, gm))
