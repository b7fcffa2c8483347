from django.urls import path

from campaign.core.views import box, corrections, taps, undo, versions

urlpatterns = [
    path("box/", box.box, name="box"),
    path("log/<slug:key>/undo/", undo.undo, name="undo"),
    path("taps/<slug:key>/", taps.tap, name="tap"),
    path("versions/", versions.stray_writing, name="stray_writing"),
    path("versions/<slug:kind>/<slug:key>/<slug:field>/", versions.versions, name="versions"),
    path("records/", corrections.records, name="records"),
    path("records/<slug:kind>/<slug:key>/", corrections.correct, name="correct"),
    path("records/<slug:kind>/<slug:key>/remove/", corrections.remove, name="remove"),
]
