from django.urls import path

from campaign.adventures.views import pages, phrases

urlpatterns = [
    path("adventures/", pages.adventures, name="adventures"),
    path("adventures/<slug:key>/", pages.adventure, name="adventure"),
    path("rooms/<slug:key>/", pages.room, name="room"),
    path("rooms/<slug:key>/enter/", pages.enter_room, name="enter_room"),
    path("rooms/<slug:key>/phrases/<slug:mark>/", phrases.phrase, name="phrase"),
]
