from django.urls import path

from campaign.adventures.views import pages

urlpatterns = [
    path("adventures/", pages.adventures, name="adventures"),
    path("adventures/<slug:key>/", pages.adventure, name="adventure"),
    path("rooms/<slug:key>/", pages.room, name="room"),
    path("rooms/<slug:key>/enter/", pages.enter_room, name="enter_room"),
]
