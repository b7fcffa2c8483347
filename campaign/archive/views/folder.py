from typing import Any

from django import forms
from django.http import HttpResponse

from campaign.archive.folder.files import MOST_MEGABYTES, files_in
from campaign.archive.folder.reading import read_folder
from campaign.core.access import GM, Visit, seated
from campaign.core.forms.tap import TapForm
from campaign.core.responses import form_page, page, posted, uploaded
from campaign.core.taps import tap_key
from campaign.core.uploads import large_upload
from campaign.journal.saving import add_pages


class NotesForm(forms.Form):
    # Django keeps only the last part of a file's name, so a folder's paths come beside its files.
    paths = forms.CharField(required=False, strip=False, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        folder, loose = (self.files.getlist(name) for name in ("folder", "files"))
        if not folder and not loose:
            raise forms.ValidationError("Choose a folder that has notes in it, or a zip of one.")
        paths = self.cleaned_data.get("paths", "").splitlines()
        if len(paths) != len(folder):
            paths = [file.name for file in folder]
        named = [*zip(paths, folder, strict=True), *((file.name, file) for file in loose)]
        return {"uploads": [(path, file.size, file) for path, file in named]}


@large_upload(megabytes=MOST_MEGABYTES)
@seated(GM, "GET", "POST")
def bring_in_notes(visit: Visit) -> HttpResponse:
    def bring_in(form: NotesForm) -> HttpResponse:
        haul = read_folder(visit.records, visit.seat, files_in(form.cleaned_data["uploads"]))
        tap = TapForm({"tap": tap_key(visit.request, visit.campaign)}).values([])[0]
        add_pages(visit.seat, haul.pages, tap)
        return page(visit, "archive/notes_brought_in.html", haul=haul)

    form = NotesForm(posted(visit), uploaded(visit))
    return form_page(visit, form, "archive/bring_in_notes.html", bring_in)
