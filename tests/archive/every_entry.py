"""One campaign in which everything has happened."""

from itertools import count

from django.db import transaction

from campaign.core.actions import undo
from campaign.core.models import Entry
from campaign.core.pictures import store_picture
from campaign.core.undo import standing
from campaign.fights.actions.defense import assail
from campaign.fights.actions.staging import start_prepared
from campaign.fights.models import Fight, Group
from campaign.hosting import sample
from campaign.hosting.sample.director import Director
from campaign.journal.saving import save_page
from tests.properties.world import World
from tests.support.pictures import a_picture
from tests.support.server import ROOT


def kinds_of_entry():
    return {f"{path.parts[-3]}.{path.stem}" for path in ROOT.glob("templates/*/entries/*.html")}


def campaign_with_every_entry():
    """The sample, with an entry of each kind that it lacks copied in from random play."""
    campaign = sample.load()
    gm = Director(campaign.seats.get(role="gm"))
    gm.do(undo.undo, standing(campaign).latest("version").entry.key)
    gm.do(undo.redo, campaign.entries.latest("pk").key)
    picture = store_picture(campaign, a_picture())
    save_page(
        gm.gm, "map", {"title": "Map", "audience": "public", "body": f"![](picture:{picture})"}
    )
    gm.do(start_prepared, Fight.objects.get(campaign=campaign).key)
    ogre = Group.objects.filter(campaign=campaign).latest("pk")
    gm.do(assail, ogre.key, {ogre.members[0]: gm.key("Bran")})
    seeds = count()
    while True:
        missing = kinds_of_entry() - set(campaign.entries.values_list("kind", flat=True))
        print(len(missing), *sorted(missing)[:30], flush=True)
        if not missing:
            return campaign
        with transaction.atomic():
            world = World(next(seeds))
            for _ in range(400):
                world.step()
            found = {row["kind"]: row for row in world.table.campaign.entries.values()}
            transaction.set_rollback(True)
        own = {"id": None, "campaign_id": campaign.pk, "session_key": "", "veil": ""}
        Entry.objects.bulk_create(Entry(**found[kind] | own) for kind in missing & set(found))
