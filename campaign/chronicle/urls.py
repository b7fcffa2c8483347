from django.urls import path

from campaign.chronicle.views import finding, party, rules, sessions
from campaign.core.views import versions

urlpatterns = [
    path("sessions/", sessions.sessions, name="sessions"),
    path("sessions/next/", sessions.edit_session, name="edit_session"),
    path("sessions/briefing/", sessions.briefing, name="briefing"),
    path("sessions/farewell/", sessions.farewell, name="farewell"),
    path("sessions/notes/<slug:key>/", sessions.session_note, name="session_note"),
    path("sessions/<slug:key>/", sessions.session, name="session"),
    path("sessions/<slug:key>/edit/", sessions.edit_session, name="edit_session"),
    path("sessions/<slug:key>/publish/", sessions.publish_recap, name="publish_recap"),
    path("sessions/<slug:key>/note/", sessions.add_session_note, name="add_session_note"),
    path("versions/", versions.stray_writing, name="stray_writing"),
    path("versions/<slug:kind>/<slug:key>/<slug:field>/", versions.versions, name="versions"),
    path("paper-copy/", party.paper_copy, name="paper_copy"),
    path("characters/<slug:key>/card/", party.character_card, name="character_card"),
    path("search/", finding.search, name="search"),
    path("log/filtered/", finding.history, name="history"),
    path("rules/", rules.rules, name="rules"),
    path("rules/new/", rules.edit_ruling, name="edit_ruling"),
    path("rules/<slug:key>/", rules.edit_ruling, name="edit_ruling"),
]
