"""What records must agree on, beyond the references that a database enforces."""

from collections.abc import Iterator

from campaign.characters.models import Character, Item
from campaign.characters.sheets import catalog_of
from campaign.core.models import Game, Record
from campaign.core.records import Records
from campaign.fights.models import Group
from campaign.npcs.models import Npc
from campaign.sessions.models import PlaySession
from campaign.tabletop.models import Creature
from rules.options import PRESETS


def loose_ends(records: Records) -> Iterator[str]:
    def keys(model: type[Record]) -> set[str]:
        rows = model._base_manager.filter(campaign=records.campaign)
        return set(rows.values_list("key", flat=True))

    if not keys(Game):
        yield "it has no game"
        return
    if records.game.preset not in PRESETS:
        yield f"there is no preset called “{records.game.preset}”"
    if records.game.session_key not in {"", *keys(PlaySession)}:
        yield "the session under way is missing"
    for each in Character.objects.filter(campaign=records.campaign):
        if each.employer and each.employer.employer_id:
            yield f"{each} serves another retainer"
        try:
            catalog_of(records).character_class(each.class_key)
        except KeyError:
            yield f"{each}'s class is missing"
    for item in Item.objects.filter(campaign=records.campaign):
        if (item.character_id is None) == (item.stash_id is None):
            yield f"{item.name} needs one holder"
    creatures, npcs = keys(Creature), keys(Npc)
    for group in Group.objects.filter(campaign=records.campaign):
        if not creatures.issuperset(group.members) or group.band.npc not in {"", *npcs}:
            yield f"someone in {group} is missing"
