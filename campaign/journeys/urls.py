from django.urls import path

from campaign.journeys.views import dungeon, road, tables

urlpatterns = [
    path("delve/", dungeon.delve, name="delve"),
    path("delve/rest/", dungeon.rest_a_turn, name="rest_a_turn"),
    path("delve/secret/", dungeon.secret_roll, name="secret_roll"),
    path("lights/", dungeon.lights, name="lights"),
    path("items/<slug:key>/light/", dungeon.light, name="light"),
    path("characters/<slug:key>/move-up/", dungeon.move_up, name="move_up"),
    path("apart/", dungeon.set_apart, name="set_apart"),
    path("rejoin/", dungeon.rejoin, name="rejoin"),
    path("travel/", road.travel, name="travel"),
    path("terrains/", road.terrains, name="terrains"),
    path("tables/", tables.tables, name="tables"),
    path("tables/new/", tables.edit_table, name="edit_table"),
    path("tables/<slug:key>/", tables.edit_table, name="edit_table"),
    path("tables/<slug:key>/use/", tables.use_table, name="use_table"),
    path("tables/<slug:key>/roll/", tables.roll_table, name="roll_table"),
    path("prompts/<slug:key>/fight/", tables.fight_encounter, name="fight_encounter"),
]
