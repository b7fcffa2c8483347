from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404

from campaign.core import responses
from campaign.core.access import ANYONE, GM, PLAYING, Visit, seated
from campaign.core.folding import fold
from campaign.core.pictures import picture_response, store_picture
from campaign.core.responses import form_page, go_to, posted, uploaded
from campaign.journal import links, saving
from campaign.journal.forms import PageForm
from campaign.journal.markdown import PICTURE, Reader
from campaign.journal.models import (
    LONGEST_TITLE,
    Audience,
    Kind,
    Page,
    Writing,
    pages_seen_by,
    readable_by,
)

SUGGESTIONS = 8


def _find(visit: Visit, key: str) -> Page:
    return get_object_or_404(pages_seen_by(visit.seat), key=key)


def _rendered(visit: Visit, writing: Writing, page: Page) -> dict[str, str]:
    reader = Reader(visit.records, visit.seat)
    secret = reader.html(writing.secret, page) if visit.seat.is_gm else ""
    return {"title": writing.title, "body": reader.html(writing.body, page), "secret": secret}


@seated(PLAYING, "GET")
def journal(visit: Visit) -> HttpResponse:
    pages = pages_seen_by(visit.seat).values("key", "title", "kind", "audience")
    ordered = sorted(pages, key=lambda page: (Kind.values.index(page["kind"]), fold(page["title"])))
    return responses.page(visit, "journal/journal.html", pages=ordered)


@seated(PLAYING, "GET")
def journal_page(visit: Visit, key: str) -> HttpResponse:
    page = _find(visit, key)
    versions = page.revisions.filter(readable_by(visit.seat)).order_by("-number")
    return responses.page(
        visit,
        "journal/page.html",
        **_rendered(visit, page, page),
        key=key,
        kind=page.get_kind_display(),
        audience=page.audience,
        readers=[
            seat.name for seat in visit.records.seats.values() if seat.key in page.readers.split()
        ],
        can_edit=page.editable_by(visit.seat),
        can_remove=visit.seat.is_gm or page.owner == visit.seat.key,
        backlinks=links.backlinks(visit.seat, key, page.title),
        versions=versions.values("number", "author", "saved_at"),
    )


@seated(PLAYING, "GET", "POST")
def edit_page(visit: Visit, key: str = "") -> HttpResponse:
    def save(form: PageForm) -> HttpResponse:
        values, data = form.values(), form.cleaned_data
        if data["picture"]:
            values["body"] += f"\n\n![](picture:{store_picture(visit.campaign, data['picture'])})"
        taken = Page.objects.filter(campaign=visit.campaign, key=data["key"])
        if not key and taken.exclude(owner=visit.holder.key):
            raise PermissionDenied
        if saving.save_page(visit.holder, key or data["key"], values, data["number"]):
            messages.info(
                visit.request, "Someone else saved meanwhile. Both sets of changes are kept."
            )
        return go_to(visit, visit.url("journal_page", key or data["key"]))

    seat = visit.seat
    audience = Audience.GM if seat.is_gm else Audience.PUBLIC
    page = _find(visit, key) if key else Page(audience=audience.value, owner=seat.key)
    if not page.editable_by(seat):
        raise PermissionDenied("Only the GM changes a handout.")
    form = PageForm(posted(visit), uploaded(visit), page, seat, visit.records.players)
    return form_page(visit, form, "journal/edit.html", save, key=key, title=page.title)


@seated(PLAYING, "GET", "POST")
def page_version(visit: Visit, key: str, number: int) -> HttpResponse:
    page = _find(visit, key)
    old = get_object_or_404(page.revisions.filter(readable_by(visit.seat)), number=number)
    if visit.request.method == "GET":
        about = {
            "author": old.author,
            "saved_at": old.saved_at,
            "can_edit": page.editable_by(visit.seat),
        }
        return responses.page(
            visit, "journal/version.html", key=key, **about, **_rendered(visit, old, page)
        )
    if not page.editable_by(visit.seat):
        raise PermissionDenied
    names = ("title", "body", "secret") if visit.seat.is_gm else ("title", "body")
    saving.save_page(visit.holder, key, {name: getattr(old, name) for name in names})
    return go_to(visit, visit.url("journal_page", key))


@seated(ANYONE, "GET")
def page_picture(visit: Visit, key: str, picture: str) -> HttpResponse:
    page = _find(visit, key)
    seen = page.revisions.filter(readable_by(visit.seat), body__contains=f"picture:{picture}")
    if not PICTURE.fullmatch(f"picture:{picture}") or not (visit.seat.is_gm or seen.exists()):
        raise Http404
    return picture_response(visit.campaign, picture)


@seated(PLAYING, "POST")
def remove_page(visit: Visit, key: str) -> HttpResponse:
    page = _find(visit, key)
    if not visit.seat.is_gm and page.owner != visit.seat.key:
        raise PermissionDenied("That page is someone else's.")
    saving.set_removed(page, removed=True)
    messages.info(visit.request, f"“{page}” is in the trash, where the GM can bring it back.")
    return go_to(visit, visit.url("journal"))


@seated(GM, "POST")
def show_handout(visit: Visit, key: str = "") -> HttpResponse:
    saving.show_handout(visit.holder, _find(visit, key).key if key else "")
    return HttpResponse(status=204)


@seated(PLAYING, "GET")
def suggest_links(visit: Visit) -> HttpResponse:
    typed = fold(visit.request.GET.get("q", "")[:LONGEST_TITLE])
    names = {
        each.name for each in links.targets(visit.records, visit.seat) if typed in fold(each.name)
    }
    return JsonResponse({"names": sorted(names, key=fold)[:SUGGESTIONS]})
