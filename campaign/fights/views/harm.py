"""A trap, a fireball or a poisoned needle, in one dialog."""

from django.http import HttpResponse

from campaign.characters.party import living
from campaign.characters.split_party import together
from campaign.core.access import GM, Visit, seated
from campaign.core.records import Records
from campaign.core.responses import do, form_page, posted
from campaign.fights.actions import effects
from campaign.fights.forms import HarmForm
from campaign.fights.models import Group
from campaign.fights.sides import members_of
from campaign.play.targets import visible_targets
from campaign.tabletop.models import Creature
from rules.effects import CONDITIONS


@seated(GM, "GET", "POST")
def harm(visit: Visit) -> HttpResponse:
    """The query may fill in any field: `?who=KEY&save=poison&damage=2d6&success=none`."""

    def deal(form: HarmForm) -> None:
        data = form.cleaned_data
        do(visit, effects.blast, data["who"], data["damage"], data["save"], **form.terms)

    query, targets = visit.request.GET, visible_targets(visit.records, None)
    form = HarmForm(posted(visit), targets, initial=query.dict() | {"who": query.getlist("who")})
    sides = _sides(visit.records, targets)
    return form_page(visit, form, "fights/harm.html", deal, sides=sides, conditions=CONDITIONS)


def _sides(records: Records, targets: list[Creature]) -> list[tuple[str, list[Creature]]]:
    """The party and each group of foes, so that a whole one is picked with a tap."""
    party = [each.creature for each in together(records, "")]
    others = [each.creature for each in living(records) if each.creature not in party]
    groups = [(each.band.monster.name, members_of(records, each)) for each in records.all(Group)]
    sides = [
        (name, [each for each in members if each in targets])
        for name, members in [("The party", party), *groups, ("Elsewhere", others)]
    ]
    return [(name, members) for name, members in sides if members]
