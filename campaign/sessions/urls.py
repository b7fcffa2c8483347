from django.urls import path

from campaign.sessions import next_game, views

urlpatterns = [
    path("session/start/", views.start_session, name="start_session"),
    path("session/end/", views.end_session, name="end_session"),
    path("next-game/", next_game.set_next_game, name="set_next_game"),
    path("next-game/reply/", next_game.reply, name="reply"),
    path("next-game.ics", next_game.calendar_file, name="calendar_file"),
    path("sessions/", views.sessions, name="sessions"),
    path("sessions/next/", views.edit_session, name="edit_session"),
    path("sessions/briefing/", views.briefing, name="briefing"),
    path("sessions/farewell/", views.farewell, name="farewell"),
    path("sessions/notes/<slug:key>/", views.session_note, name="session_note"),
    path("sessions/<slug:key>/", views.session, name="session"),
    path("sessions/<slug:key>/edit/", views.edit_session, name="edit_session"),
    path("sessions/<slug:key>/publish/", views.publish_recap, name="publish_recap"),
    path("sessions/<slug:key>/note/", views.add_session_note, name="add_session_note"),
]
