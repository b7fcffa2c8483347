from django.urls import path

from campaign.journeys.views import dungeon, road, tables

urlpatterns = [
    path("delve/", dungeon.delve, name="delve"),
    path("delve/secret/", dungeon.secret_roll, name="secret_roll"),
    path("lights/", dungeon.lights, name="lights"),
    path("apart/", dungeon.set_apart, name="set_apart"),
    path("rejoin/", dungeon.rejoin, name="rejoin"),
    path("travel/", road.travel, name="travel"),
    path("terrains/", road.terrains, name="terrains"),
    path("tables/", tables.tables, name="tables"),
    path("tables/new/", tables.edit_table, name="edit_table"),
    path("tables/<slug:key>/", tables.edit_table, name="edit_table"),
    path("tables/<slug:key>/use/", tables.use_table, name="use_table"),
]
