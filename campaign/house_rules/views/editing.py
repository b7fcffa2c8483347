"""The one editor, for rules and for random tables."""

from itertools import groupby
from typing import Any

from django.http import HttpResponse

from campaign.characters.party import living
from campaign.core.access import GM, Visit, seated
from campaign.core.responses import do, form_page, go_to, page, posted, sent
from campaign.house_rules.actions import editing
from campaign.house_rules.forms import RuleForm, TableForm
from campaign.house_rules.models import TIES, HouseRule
from campaign.house_rules.proofs import names_to_tie, proofs_of, rule_of
from campaign.house_rules.sharing import matched, whole_set
from campaign.house_rules.trying import try_rule
from campaign.journeys.actions.tables import save_table
from campaign.journeys.models import RandomTable
from rules.house import library
from rules.house.sharing import Shared, write_set
from rules.house.vocabulary import CHOICES
from rules.readers.preview import Preview
from rules.refusal import Refusal

Form = RuleForm | TableForm


@seated(GM, "GET", "POST")
def edit_rule(visit: Visit, key: str = "") -> HttpResponse:
    def save(form: RuleForm) -> HttpResponse:
        if len(form.rules) > 1 or form.rules[0].is_table:
            do(visit, editing.take_in_rules, form.rules)
            return go_to(visit, f"{visit.url('rules')}#house")
        rule = do(visit, editing.save_rule, form.changes, key)
        return go_to(visit, visit.url("rules") + (f"#rule-{rule.key}" if rule else ""))

    form = _rule_form(visit, key)
    # Merging may change the text that is read back.
    form.is_valid()
    return form_page(visit, form, "house_rules/editor.html", save, **_around(visit, form, key))


@seated(GM, "GET", "POST")
def edit_table(visit: Visit, key: str = "") -> HttpResponse:
    def save(form: TableForm) -> HttpResponse:
        table = do(visit, save_table, form.changes, key)
        return go_to(visit, visit.url("tables") + (f"#table-{table.key}" if table else ""))

    form = _table_form(visit, key)
    return form_page(visit, form, "house_rules/editor.html", save, **_around(visit, form, key))


@seated(GM, "POST")
def read_back(visit: Visit) -> HttpResponse:
    """It is a POST for its length, and changes nothing."""
    form, key = _sent_form(visit)
    return page(visit, "house_rules/as_read.html", **_reading(visit, form, key))


@seated(GM, "POST")
def try_it(visit: Visit) -> HttpResponse:
    form, key = _sent_form(visit)
    try:
        pasted, _ = _as_read(form)
        if len(pasted) != 1:
            raise Refusal("Try one rule at a time." if pasted else "Write something to try.")
        if fault := proofs_of(visit.records, pasted, but=key)[0].refusal:
            raise Refusal(fault)
        lines = try_rule(visit.campaign, visit.seat, rule_of(pasted[0]), sent(visit, "who"))
    except Refusal as refusal:
        return page(visit, "house_rules/tried.html", refusal=str(refusal))
    return page(visit, "house_rules/tried.html", lines=lines)


@seated(GM, "GET")
def copy_rules(visit: Visit) -> HttpResponse:
    return page(visit, "house_rules/copy.html", text=write_set(whole_set(visit.records)))


@seated(GM, "GET")
def rule_library(visit: Visit) -> HttpResponse:
    own = {rule.title: rule.key for rule in visit.records.all(HouseRule)}
    entries = library.entries(visit.records.rules)
    families = [
        (family, [(entry, own.get(entry.title)) for entry in some])
        for family, some in groupby(entries, lambda entry: entry.family)
    ]
    return page(visit, "house_rules/library.html", families=families)


def _rule_form(visit: Visit, key: str) -> RuleForm:
    row = visit.records.get(HouseRule, key) if key else HouseRule()
    if not key and (example := visit.request.GET.get("from")):
        row.text = library.find(example, visit.records.rules).credited
    return RuleForm(posted(visit), visit.records, row)


def _table_form(visit: Visit, key: str) -> TableForm:
    row = visit.records.get(RandomTable, key) if key else RandomTable()
    return TableForm(posted(visit), instance=row)


def _sent_form(visit: Visit) -> tuple[Form, str]:
    key, is_table = visit.request.GET.get("key", ""), visit.request.GET.get("kind") == "table"
    return (_table_form if is_table else _rule_form)(visit, key), key


def _as_read(form: Form) -> tuple[list[Shared], Preview]:
    if isinstance(form, TableForm):
        return form.as_read()
    return [each for each in form.pasted() if each.body.strip()], Preview()


def _reading(visit: Visit, form: Form, key: str) -> dict[str, Any]:
    try:
        pasted, preview = _as_read(form)
    except Refusal as refusal:
        return {"refusal": str(refusal)}
    is_set, is_table = len(pasted) > 1, isinstance(form, TableForm)
    proofs = proofs_of(visit.records, pasted, but=key)
    olds = [old if is_set else None for _, old in matched(visit.records, pasted)]
    tie = "" if isinstance(form, TableForm) else form.typed("tie")
    return {
        "proofs": list(zip(proofs, olds, strict=True)),
        "is_set": is_set,
        "is_table": is_table,
        "preview": preview,
        "examples": [] if pasted or is_table else library.examples(visit.records.rules),
        "tie_names": names_to_tie(visit.records, tie) if tie and tie in TIES else [],
    }


def _around(visit: Visit, form: Form, key: str) -> dict[str, Any]:
    is_table = isinstance(form, TableForm)
    kinds = groupby(CHOICES, lambda choice: choice.kind)
    return _reading(visit, form, key) | {
        "key": key,
        "is_table": is_table,
        "kind": "table" if is_table else "rule",
        "choices": [
            (kind, list(some))
            for kind, some in kinds
            if not (is_table and kind in ("When", "Only if", "Modifiers"))
        ],
        "party": [each.creature for each in living(visit.records)],
    }
