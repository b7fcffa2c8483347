from django.urls import path

from campaign.adventures.views import editing, pages, phrases, rooms

urlpatterns = [
    path("adventures/", pages.adventures, name="adventures"),
    path("adventures/bring-in/", pages.bring_in, name="bring_in"),
    path("adventures/new/", editing.edit_adventure, name="edit_adventure"),
    path("adventures/<slug:key>/", pages.adventure, name="adventure"),
    path(
        "adventures/<slug:key>/arrange/",
        pages.adventure,
        {"arranging": True},
        name="arrange_adventure",
    ),
    path("adventures/<slug:key>/keep/", pages.keep_adventure, name="keep_adventure"),
    path("adventures/<slug:key>/edit/", editing.edit_adventure, name="edit_adventure"),
    path("adventures/<slug:key>/remove/", editing.remove_adventure, name="remove_adventure"),
    path("adventures/<slug:key>/rooms/", pages.choose_room, name="choose_room"),
    path("adventures/<slug:key>/new-level/", editing.add_level, name="add_level"),
    path("levels/<slug:key>/edit/", editing.edit_level, name="edit_level"),
    path("levels/<slug:key>/new-room/", editing.add_room, name="add_room"),
    path("room-notes/<slug:key>/", editing.edit_note, name="edit_room_note"),
    path("rooms/", pages.choose_room, name="choose_room"),
    path("rooms/<slug:key>/edit/", editing.edit_room, name="edit_room"),
    path("rooms/<slug:key>/remove/", editing.remove_room, name="remove_room"),
    path("rooms/<slug:key>/exits/", editing.edit_exits, name="edit_exits"),
    path("rooms/<slug:key>/note/", editing.add_note, name="add_room_note"),
    path("rooms/<slug:key>/split/", editing.split_room, name="split_room"),
    path("rooms/<slug:key>/start-a-level/", editing.split_level, name="split_level"),
    path("rooms/<slug:key>/read-aloud/", rooms.read_aloud, name="read_aloud"),
    path("rooms/<slug:key>/", rooms.room, name="room"),
    path("rooms/<slug:key>/enter/", rooms.enter_room, name="enter_room"),
    path("rooms/<slug:key>/phrases/<slug:mark>/", phrases.phrase, name="phrase"),
]
