from django.http import HttpResponse

from campaign.characters.actions import classes, levels, profile, roster
from campaign.characters.forms.sheet import ClassForm, EpitaphForm, ProfileForm, XpForm
from campaign.characters.models import Status
from campaign.characters.party import find_character, own_character
from campaign.characters.sheets import catalog_of
from campaign.core.access import ANYONE, GM, PLAYING, Visit, seated
from campaign.core.log import entry_html
from campaign.core.pictures import picture_response, store_picture
from campaign.core.responses import (
    attempt,
    do,
    form_dialog,
    page,
    posted,
    sent,
    show,
    submit,
    uploaded,
)


@seated(PLAYING, "GET", "POST")
def edit_profile(visit: Visit, key: str) -> HttpResponse:
    def save(form: ProfileForm) -> None:
        changes = form.changes
        if picture := changes.pop("picture", None):
            changes["portrait"] = store_picture(visit.campaign, picture)
        do(visit, profile.change_profile, key, changes)

    character = own_character(visit.records, visit.seat, key)
    name = str(character)
    form = ProfileForm(posted(visit), uploaded(visit), instance=character, initial={"name": name})
    if not visit.seat.is_gm:
        form.hide_comments()
    return form_dialog(visit, form, name, save, size="wide")


@seated(ANYONE, "GET")
def portrait(visit: Visit, key: str) -> HttpResponse:
    return picture_response(visit.campaign, find_character(visit.records, key).portrait)


@seated(PLAYING, "GET", "POST")
def add_xp(visit: Visit, key: str) -> HttpResponse:
    def add(form: XpForm) -> None:
        do(visit, levels.add_xp, key, **form.cleaned_data)

    character = own_character(visit.records, visit.seat, key)
    return form_dialog(visit, XpForm(posted(visit)), f"XP for {character}", add, button="Add")


@seated(PLAYING, "POST")
def gain_level(visit: Visit, key: str) -> HttpResponse:
    def gain() -> HttpResponse:
        do(visit, levels.gain_level, key, fixed="fixed" in visit.request.POST)
        return show(visit.url("new_level", key))

    return attempt(visit, gain)


@seated(PLAYING, "GET")
def new_level(visit: Visit, key: str) -> HttpResponse:
    own_character(visit.records, visit.seat, key)
    gains = visit.campaign.entries.visible_to(visit.seat).filter(undone=False, about=key)
    latest = gains.filter(kind="characters.level_gained").order_by("pk").last()
    words = entry_html(latest, for_gm=False) if latest else "No level has been gained."
    return page(visit, "characters/new_level.html", words=words)


@seated(GM, "GET", "POST")
def change_class(visit: Visit, key: str) -> HttpResponse:
    def change(form: ClassForm) -> None:
        do(visit, classes.change_class, key, **form.cleaned_data)

    character = find_character(visit.records, key)
    form = ClassForm(posted(visit), catalog_of(visit.records), character.class_key)
    hint = "XP, hit points, gear and figures set by hand stay. The rest follows the class."
    return form_dialog(visit, form, f"{character}'s class", change, hint=hint)


@seated(PLAYING, "POST")
def set_status(visit: Visit, key: str) -> HttpResponse:
    status = next((s for s in (Status.BENCHED, Status.RETIRED) if s == sent(visit, "status")), None)
    return submit(visit, roster.set_status, key, (status or Status.ACTIVE).value)


@seated(PLAYING, "GET", "POST")
def epitaph(visit: Visit, key: str) -> HttpResponse:
    def save(form: EpitaphForm) -> None:
        do(visit, profile.change_profile, key, form.changes)

    character = own_character(visit.records, visit.seat, key)
    form = EpitaphForm(posted(visit), instance=character)
    return form_dialog(visit, form, f"Here lies {character}", save)
