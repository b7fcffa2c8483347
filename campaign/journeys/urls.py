from django.urls import path

from campaign.journeys.views import dungeon, road

urlpatterns = [
    path("delve/", dungeon.delve, name="delve"),
    path("delve/secret/", dungeon.secret_roll, name="secret_roll"),
    path("lights/", dungeon.lights, name="lights"),
    path("apart/", dungeon.set_apart, name="set_apart"),
    path("rejoin/", dungeon.rejoin, name="rejoin"),
    path("travel/", road.travel, name="travel"),
    path("terrains/", road.terrains, name="terrains"),
]
