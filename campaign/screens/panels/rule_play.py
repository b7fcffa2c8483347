"""House rules in play: their questions' cards, and the GM's buttons."""

from django.utils.safestring import SafeString

from campaign.fights.models import Group
from campaign.fights.sides import members_of
from campaign.house_rules.actions.pressing import buttons_for
from campaign.house_rules.book import book_of, powers_of
from campaign.house_rules.questions import PICK, bookmark_in, query_in
from campaign.house_rules.run import Held
from campaign.play.hits import as_players_know_it, damage_of
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.models import Creature, Prompt
from rules.house.facts import Event


def question(scene: Scene, prompt: Prompt, gm: bool) -> View:
    run, query = bookmark_in(prompt.data).run, query_in(prompt)
    options = tuple(enumerate(query.options))
    return View(
        title=run.title if gm else run.public_title,
        who=_name(scene, query.who, gm),
        form=query.form,
        text=query.text,
        options=tuple((k, _name(scene, k, gm)) for _, k in options)
        if query.form == PICK
        else options,
        least=query.least,
        most=query.most,
        **_held(scene, run.held or Held(), gm),
    )


@remembered
def buttons(scene: Scene) -> SafeString:
    """Those for nobody in particular, and for foes. A character's are in its menu."""
    found = [(each.rule.title, each.name, "") for each in buttons_for(scene, None, gm=True)]
    for group in scene.all(Group):
        for foe in members_of(scene, group) if _has_buttons(scene, group) else ():
            own = (each for each in buttons_for(scene, foe, gm=True) if each.tie)
            found += [(f"{foe}: {each.rule.title}", each.name, foe.key) for each in own]
    return scene.html("gm/rule_buttons", tuple(found)) if found else NOTHING


def _has_buttons(scene: Scene, group: Group) -> bool:
    """Asked first, or the panel would be worked out again at every blow to any foe."""
    tied = (each for each in book_of(scene).get(Event.BUTTON, ()) if each.tie == "monster")
    return any(tied) or bool(powers_of(group.band.monster, Event.BUTTON))


def _held(scene: Scene, held: Held, gm: bool) -> dict[str, object]:
    if held.roll:
        return {"roll": held.roll if gm else held.roll.as_players_know_it()}
    if not (hit := held.hit):
        return {}
    known = hit if gm else as_players_know_it(hit)
    damage = damage_of(known, scene.rules).total if hit.rolled else None
    by, target = _name(scene, hit.by, gm), _name(scene, hit.target, gm)
    return {"hit": View(by=by, target=target, damage=damage)}


def _name(scene: Scene, key: str, gm: bool) -> str:
    return scene.get(Creature, key, even_removed=True).name_for(gm=gm) if key else ""
