from dataclasses import replace
from typing import Any

from django import forms
from django.urls import reverse

from campaign.core.forms.base import ChangesOnly, EditForm
from campaign.core.forms.fields import SignedField, refusals_as_errors
from campaign.core.forms.pastes import Paste, PasteBox, PasteField
from campaign.core.forms.prose import ProseField
from campaign.core.merging import Edit
from campaign.core.records import Records
from campaign.house_rules.models import TIES, HouseRule
from campaign.house_rules.proofs import proofs_of
from campaign.journeys.models import RandomTable
from rules.house.reading import LONGEST_TITLE, read_rule
from rules.house.sharing import Shared, read_set, split_title, titled
from rules.readers.preview import Preview
from rules.readers.tables.table import write_table
from rules.refusal import Refusal

LONGEST_TEXT = 100_000
BOX = {"rows": 11, "autocapitalize": "off", "spellcheck": "false"}


class RuleForm(ChangesOnly, forms.Form):
    """The name is the first line of what is stored. A text that brings its own title keeps it."""

    name = forms.CharField(max_length=LONGEST_TITLE, required=False)
    text = ProseField(label="The rule", required=False, strip=False)
    secret = forms.BooleanField(required=False, label="Keep it secret from the players")
    tie = forms.ChoiceField(choices=TIES, required=False, label="Tied to")
    tied_to = forms.CharField(max_length=80, required=False, label="Its name")

    def __init__(self, data: Any, records: Records, row: HouseRule) -> None:
        name, text = split_title(row.text)
        settings = {"secret": row.secret, "tie": row.tie, "tied_to": row.tied_to}
        super().__init__(data, initial={"name": name, "text": text, **settings})
        self.records, self.row = records, row
        self.remember_initial()
        self.fields["text"].widget.attrs |= BOX
        self.fields["tied_to"].widget.attrs |= {"list": "tie-names", "autocomplete": "off"}
        if row.pk:
            where = [records.campaign.key, "houserule", row.key, "text"]
            self.fields["text"].widget.versions = reverse("versions", args=where)

    def typed(self, name: str) -> str:
        return str(self[name].value() or "").replace("\0", "").replace("\r\n", "\n").rstrip()

    def pasted(self) -> list[Shared]:
        """One rule, unless a whole set was pasted."""
        first, *rest = read_set(self.typed("text"))
        first = replace(first, title=first.title or " ".join(self.typed("name").split()))
        if not rest:
            tie = self.typed("tie") if self.typed("tie") in TIES else ""
            own = {"tie": tie, "tied_to": self.typed("tied_to").strip()} if tie else {}
            first = replace(first, secret=first.secret or bool(self["secret"].value()), **own)  # type: ignore[arg-type]
        return [first, *rest]

    def clean(self) -> None:
        try:
            self.rules = self.pasted()
            self._check()
        except Refusal as refusal:
            self.add_error("text", str(refusal))

    def _check(self) -> None:
        first, *rest = self.rules
        if self.row.pk and (rest or first.is_table):
            raise Refusal("Edit one rule at a time. A table of this one's starts with “## ”.")
        if not first.body.strip():
            raise Refusal("Write the rule, or start from an example.")
        for proof in proofs_of(self.records, self.rules, but=self.row.key):
            if proof.fault:
                raise Refusal(proof.refusal)
        if not first.title:
            self.add_error("name", "Give it a name.")
        elif self.row.pk:
            self._merge(first.text)

    def _merge(self, mine: str) -> None:
        """If another tab changed the same lines, the GM sees both before either is run."""
        name, body = (self.data.get(f"initial-{n}", self.initial[n]) for n in ("name", "text"))
        base, theirs = titled(name, ProseField(strip=False).to_python(body)), self.row.text
        self.edit = Edit(base, mine).onto(theirs, LONGEST_TEXT)
        if (merged := self.edit.text) in (mine, theirs):
            return
        lines = [len(text.splitlines()) for text in (merged, base, mine, theirs)]
        if lines[0] + lines[1] == lines[2] + lines[3] and _is_readable(merged):
            return
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["name"], self.data["text"] = split_title(merged)
        self.data["initial-name"], self.data["initial-text"] = split_title(theirs)
        raise Refusal(
            "This rule was changed somewhere else meanwhile. Both versions of the lines that "
            "differ are here: keep the ones you want, and save again."
        )

    @property
    def changes(self) -> dict[str, Any]:
        (rule,) = self.rules
        settings = {"secret": rule.secret, "tie": rule.tie, "tied_to": rule.tied_to}
        if not self.row.pk:
            return {"text": rule.text, "enabled": rule.enabled, **settings}
        changed = {*self.changed_data, *["tied_to"] * ("tie" in self.changed_data)}
        return {"text": self.edit} | {k: v for k, v in settings.items() if k in changed}


def _is_readable(text: str) -> bool:
    try:
        read_rule(text)
    except Refusal:
        return False
    return True


class TableField(PasteField):
    """With no brackets to run, a paste may be in any shape, and is asked about if it is unclear."""

    kind = "table"
    widget = PasteBox(BOX)
    bound_field_class = forms.BoundField  # type: ignore[assignment]
    runs_brackets = True

    def is_plain(self, paste: Paste) -> bool:
        return not self.runs_brackets or "[" not in paste.text

    def clean(self, value: Paste) -> Any:
        if self.is_plain(value):
            return super().clean(value)
        with refusals_as_errors():
            read_rule(value.text, "A table", table=True)
        return value.text

    def keep(self, found: Any, paste: Paste) -> str:
        """Answers are not stored, so a table that needed one is written out plainly."""
        unaided, preview = Paste(paste.text).read(self.kind, self.setting)
        return paste.text if unaided == found and not preview.doubts else write_table(found)

    def as_read(self, paste: Paste) -> tuple[str, Preview]:
        """The text that would be kept, and whatever has to be asked or pointed out."""
        if not self.is_plain(paste):
            return paste.text, Preview()
        found, preview = paste.read(self.kind, self.setting)
        preview.remarks = [each for each in preview.remarks if each.is_pressing or each.questions]
        return self.keep(found, paste) if found else "", preview


class TableForm(EditForm):
    text = TableField(label="Results")

    class Meta:
        model = RandomTable
        fields = ["name", "text", "pinned", "runs_brackets"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.box: TableField = self.fields["text"]  # type: ignore[assignment]
        self.box.widget.attrs |= BOX
        if self.instance.runs_brackets:
            del self.fields["runs_brackets"]
        else:
            self.box.runs_brackets = bool(self["runs_brackets"].value())

    def as_read(self) -> tuple[list[Shared], Preview]:
        typed = self["text"].value()
        text, preview = self.box.as_read(typed if isinstance(typed, Paste) else Paste(typed or ""))
        draft = RandomTable(text=text, runs_brackets=self.box.runs_brackets)
        name = str(self["name"].value() or "").replace("\0", "")[:LONGEST_TITLE]
        return [Shared(name, draft.notation, is_table=True)] if text else [], preview


class DrawForm(forms.Form):
    modifier = SignedField(required=False, min_value=-1000, max_value=1000)
    who = forms.SlugField(required=False, max_length=40)
