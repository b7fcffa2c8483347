from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404

from campaign.core import responses
from campaign.core.access import ANYONE, GM, PLAYING, Visit, seated
from campaign.core.comments import without_comments
from campaign.core.folding import fold, in_order
from campaign.core.forms.tap import TapForm
from campaign.core.models import Role, Seat
from campaign.core.pictures import picture_response, store_picture
from campaign.core.responses import form_page, go_to, posted, uploaded
from campaign.core.taps import tap_key
from campaign.journal import links, pictures, saving
from campaign.journal.article import article, texts
from campaign.journal.forms import PageForm, ShowForm
from campaign.journal.models import LONGEST_TITLE, Audience, Kind, Page, pages_seen_by

SUGGESTIONS = 8


def _find(visit: Visit, key: str) -> Page:
    return get_object_or_404(pages_seen_by(visit.seat), key=key)


def _tap(visit: Visit) -> str:
    return TapForm({"tap": tap_key(visit.request, visit.campaign)}).values([])[0]


def _save(visit: Visit, key: str, values: dict[str, str], began_from: int = 0) -> bool:
    """Under View as, the GM edits what the player was shown, in the GM's own name."""
    return saving.save_page(visit.seat, key, values, began_from, _tap(visit), visit.holder.name)


def _is_resent(visit: Visit) -> bool:
    """Asked first, since what a tap did may have put its page or version out of reach."""
    return visit.request.method == "POST" and saving.is_spent(visit.campaign, _tap(visit))


@seated(PLAYING, "GET")
def journal(visit: Visit) -> HttpResponse:
    pages = pages_seen_by(visit.seat).values("key", "title", "kind", "audience")
    ordered = sorted(pages, key=lambda p: (Kind.values.index(p["kind"]), in_order(p["title"])))
    return responses.page(visit, "journal/journal.html", pages=ordered)


@seated(PLAYING, "GET")
def journal_page(visit: Visit, key: str) -> HttpResponse:
    panels = {"article": article(visit.records, visit.seat, _find(visit, key).key)}
    return responses.page(visit, "journal/page.html", screen="page", subject=key, panels=panels)


@seated(PLAYING, "GET", "POST")
def edit_page(visit: Visit, key: str = "") -> HttpResponse:
    def save(form: PageForm) -> HttpResponse:
        values, data = form.values(), form.cleaned_data
        taken = Page.objects.filter(campaign=visit.campaign, key=data["key"])
        if not key and taken.exclude(owner=seat.key):
            raise PermissionDenied
        pictures.refuse_unseen(seat, page, values["body"])
        for text, picture in form.pictures().items():
            values[text] += f"\n\n![](picture:{store_picture(visit.campaign, picture)})"
        # A new page's form, sent again with more in it, goes on from what it first saved.
        began_from = data["number"] or 1
        if _save(visit, key or data["key"], values, began_from):
            messages.info(
                visit.request, "Someone else saved meanwhile. Both sets of changes are kept."
            )
        if not seat.is_gm and without_comments(values["body"]) != values["body"]:
            messages.info(visit.request, "Your comments are kept, and only the GM can read them.")
        return go_to(visit, visit.url("journal_page", key or data["key"]))

    if key and _is_resent(visit):
        return go_to(visit, visit.url("journal_page", key))
    seat = visit.seat
    audience = Audience.GM if seat.is_gm else Audience.PUBLIC
    page = _find(visit, key) if key else Page(audience=audience.value, owner=seat.key)
    if not key and (asked := visit.request.GET).get("kind") in Kind.values:
        page.kind, page.title = asked["kind"], asked.get("title", "")
    if not page.editable_by(seat):
        raise PermissionDenied("Only the GM changes a handout.")
    form = PageForm(posted(visit), uploaded(visit), page, seat, visit.records.players)
    return form_page(visit, form, "journal/edit.html", save, key=key, title=page.title)


@seated(PLAYING, "GET", "POST")
def page_version(visit: Visit, key: str, number: int) -> HttpResponse:
    seat, page = visit.seat, _find(visit, key)
    old = get_object_or_404(page.versions_seen_by(seat), number=number)
    if visit.request.method == "GET":
        return responses.page(
            visit,
            "journal/version.html",
            key=key,
            author=old.author,
            saved_at=old.saved_at,
            can_edit=page.editable_by(seat),
            **texts(visit.records, seat, old, page),
        )
    if not page.editable_by(seat):
        raise PermissionDenied
    values = {"title": old.title, "body": old.body if seat.is_gm else without_comments(old.body)}
    values |= {"secret": old.secret} if seat.is_gm else {}
    _save(visit, key, values)
    return go_to(visit, visit.url("journal_page", key))


@seated(ANYONE, "GET")
def page_picture(visit: Visit, key: str, picture: str) -> HttpResponse:
    if not pictures.may_see(visit.seat, key, picture):
        raise Http404
    return picture_response(visit.campaign, picture)


@seated(PLAYING, "POST")
def remove_page(visit: Visit, key: str) -> HttpResponse:
    if not _is_resent(visit):
        page = _find(visit, key)
        if not visit.seat.is_gm and page.owner != visit.seat.key:
            raise PermissionDenied("That page is someone else's.")
        saving.set_removed(page, removed=True, tap=_tap(visit))
        messages.info(visit.request, f"“{page}” is in the trash, where the GM can bring it back.")
    return go_to(visit, visit.url("journal"))


@seated(GM, "GET", "POST")
def show_handout(visit: Visit, key: str) -> HttpResponse:
    """The GM first sees it as the table will."""

    def show(form: ShowForm) -> None:
        saving.show_handout(
            visit.holder, key, _tap(visit), keep=form.cleaned_data.get("keep", False)
        )

    if _is_resent(visit):
        return HttpResponse(status=204)
    page, table = _find(visit, key), Seat(campaign=visit.campaign, role=Role.DISPLAY)
    form = ShowForm(posted(visit), page)
    return form_page(
        visit, form, "journal/show.html", show, **texts(visit.records, table, page, page)
    )


@seated(GM, "POST")
def put_away(visit: Visit) -> HttpResponse:
    saving.show_handout(visit.holder, "", _tap(visit))
    return HttpResponse(status=204)


@seated(GM, "POST")
def withdraw_page(visit: Visit, key: str) -> HttpResponse:
    saving.withdraw_page(visit.holder, _find(visit, key), _tap(visit))
    return HttpResponse(status=204)


@seated(GM, "POST")
def withdraw_versions(visit: Visit, key: str) -> HttpResponse:
    saving.withdraw_versions(_find(visit, key), _tap(visit))
    return HttpResponse(status=204)


@seated(PLAYING, "GET")
def suggest_links(visit: Visit) -> HttpResponse:
    typed = fold(visit.request.GET.get("q", "")[:LONGEST_TITLE])
    names = {
        each.name for each in links.targets(visit.records, visit.seat) if typed in fold(each.name)
    }
    return JsonResponse({"names": sorted(names, key=in_order)[:SUGGESTIONS]})
