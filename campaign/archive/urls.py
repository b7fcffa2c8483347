from django.urls import path

from campaign.archive.views import campaigns, downloads, folder, trash

site_patterns = [path("restore/", campaigns.restore, name="restore")]

urlpatterns = [
    path("archive/", campaigns.archive, name="archive"),
    path("archive/campaign.zip", downloads.export, name="export"),
    path("archive/notes.zip", downloads.markdown_folder, name="markdown_folder"),
    path("archive/notes/", folder.bring_in_notes, name="bring_in_notes"),
    path("archive/saved-copy.html", downloads.save_a_copy, name="save_a_copy"),
    path("archive/party.csv", downloads.spreadsheet, {"which": "party"}, name="party_csv"),
    path("archive/ledger.csv", downloads.spreadsheet, {"which": "ledger"}, name="ledger_csv"),
    path("archive/destroy/", campaigns.destroy, name="destroy"),
    path("trash/", trash.trash, name="trash"),
    path("trash/<slug:kind>/<slug:key>/", trash.bring_back, name="bring_back"),
]
