from django.utils.safestring import SafeString

from campaign.characters.sight import Sight, in_sight
from campaign.core.log import entry_summary
from campaign.downtime.models import Calendar, almanac_in
from campaign.screens.memos import once, until_changed
from campaign.screens.panels.ailments import countdown
from campaign.screens.panels.log import last_change, newest_entry
from campaign.screens.rendering import View
from campaign.screens.scene import Scene
from campaign.tabletop.models import Timer
from campaign.tabletop.timers import Due
from rules.time import TURN, day_of, describe_moment


@once
def clock(scene: Scene) -> SafeString:
    game = scene.game
    session = game.session_number if game.session_key else None
    view = View(
        now=describe_moment(game.now), round=game.now % TURN + 1, session=session, date=_date(scene)
    )
    return scene.html("clock", view)


@until_changed(Calendar)
def _date(scene: Scene) -> str:
    almanac = almanac_in(scene)
    return almanac.describe(day_of(scene.game.now)) if almanac else ""


@once
def controls(scene: Scene) -> SafeString:
    last = last_change(scene)
    newest = newest_entry(scene)
    can_redo = newest and newest.kind == "core.undo" and newest.changed is not None
    view = View(
        in_session=bool(scene.game.session_key),
        next_session=scene.game.session_number,
        undo_key=last.key if last else "",
        undo_label=entry_summary(last) if last else "",
        redo_key=newest.key if newest and can_redo else "",
    )
    return scene.html("controls", view)


@once
def timers(scene: Scene, gm: bool, sight: Sight) -> SafeString:
    lines = tuple(
        View(
            key=timer.key, label=timer.label, countdown=countdown(scene, timer), secret=timer.secret
        )
        for timer in scene.all(Timer)
        if timer.kind in (Due.CUSTOM, Due.LIGHT)
        and (gm or not timer.secret)
        and (not timer.creature or in_sight(timer.creature, sight))
    )
    return scene.html("timers", View(lines=lines, gm=gm))
