from django.http import HttpResponse

from campaign.characters import drafts
from campaign.characters.actions import drafts as actions
from campaign.characters.actions import paper, profile
from campaign.characters.forms.making import NameForm, RandomForm, ScoresForm, SwapForm
from campaign.characters.models import Character
from campaign.characters.party import own_character
from campaign.characters.sheets import catalog_of
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import (
    attempt,
    do,
    form_dialog,
    go_to,
    page,
    posted,
    sent,
    submit,
    valid,
)
from rules.scores import describe_rolling

METHODS = {
    drafts.REVENGE: "Revenge Scores: 4d6, dropping the lowest",
    drafts.ROLLED: "Roll {}",
    drafts.BOUGHT: "Point buy",
}


@seated(PLAYING, "GET", "POST")
def new_character(visit: Visit) -> HttpResponse:
    if (method := sent(visit, "method")) in METHODS:
        return attempt(visit, lambda: _start(visit, method, None))
    rolling = describe_rolling(visit.records.rules)
    open_to_them = drafts.methods_for(visit.records, visit.seat)
    return page(
        visit,
        "characters/new.html",
        methods={name: METHODS[name].format(rolling) for name in open_to_them if name in METHODS},
        draft=drafts.draft_of(visit.records, visit.seat),
        form=RandomForm(None, catalog_of(visit.records)),
    )


@seated(PLAYING, "GET", "POST")
def typed_scores(visit: Visit) -> HttpResponse:
    def start(form: ScoresForm) -> HttpResponse | None:
        return _start(visit, drafts.REVENGE if avenging else drafts.TYPED, form.cleaned_data)

    avenging = drafts.avenged_by(visit.records, visit.seat)
    usual = f"Roll {describe_rolling(visit.records.rules)}."
    hint = "Revenge Scores: 4d6 each, dropping the lowest." if avenging else usual
    form = ScoresForm(posted(visit))
    return form_dialog(visit, form, "Scores from real dice", start, hint=hint, button="Next")


@seated(PLAYING, "GET", "POST")
def make_up(visit: Visit) -> HttpResponse:
    def make(form: RandomForm) -> HttpResponse | None:
        made = do(visit, paper.make_up, player=_player(visit), **form.cleaned_data)
        return None if visit.seat.is_gm else _show(visit, "play", made)

    form = RandomForm(posted(visit), catalog_of(visit.records))
    return form_dialog(visit, form, "A random character", make, button="Make one")


@seated(PLAYING, "POST")
def buy_scores(visit: Visit, key: str) -> HttpResponse:
    own_character(visit.records, visit.seat, key)
    return submit(visit, actions.buy_scores, key, valid(ScoresForm(visit.request.POST)))


@seated(PLAYING, "POST")
def swap_scores(visit: Visit, key: str) -> HttpResponse:
    own_character(visit.records, visit.seat, key)
    return submit(visit, actions.swap_scores, key, **valid(SwapForm(visit.request.POST)))


@seated(PLAYING, "POST")
def choose_class(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.choose_class, key, sent(visit, "class"))


@seated(GM, "POST")
def answer_leave(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.answer_leave, key, allow="allow" in visit.request.POST)


@seated(PLAYING, "POST")
def name_draft(visit: Visit, key: str) -> HttpResponse:
    """As soon as it is typed, so that the steps that follow are logged under it."""
    own_character(visit.records, visit.seat, key)
    name = valid(NameForm(visit.request.POST))["name"]
    return submit(visit, profile.change_profile, key, {"name": name} if name else {})


@seated(PLAYING, "POST")
def finish_draft(visit: Visit, key: str) -> HttpResponse:
    do(visit, actions.finish_draft, key, valid(NameForm(visit.request.POST))["name"])
    return go_to(visit, visit.url("play", key))


@seated(PLAYING, "POST")
def abandon_draft(visit: Visit, key: str) -> HttpResponse:
    do(visit, actions.abandon_draft, key)
    return go_to(visit, visit.url("campaign"))


def _player(visit: Visit) -> str:
    """A GM who is viewing as a player makes that player's character."""
    return "" if visit.seat.is_gm else visit.seat.key


def _start(visit: Visit, method: str, typed: dict[str, int] | None) -> HttpResponse:
    return _show(visit, "draft", do(visit, actions.start_draft, method, typed, _player(visit)))


def _show(visit: Visit, screen: str, character: Character | None) -> HttpResponse:
    """A repeated tap has no character to show, and goes home to the one that it made."""
    if character is None:
        return go_to(visit, visit.url("campaign"))
    return go_to(visit, visit.url(screen, character.creature.key))
