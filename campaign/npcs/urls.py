from django.urls import path

from campaign.npcs.views import bestiary, named, reading

urlpatterns = [
    path("bestiary/", bestiary.bestiary, name="bestiary"),
    path("bestiary/new/", bestiary.edit_monster, name="edit_monster"),
    path("bestiary/read/", reading.read_monsters, name="read_monsters"),
    path("bestiary/read/<slug:key>/", reading.preview, name="preview"),
    path("bestiary/read/<slug:key>/scale/", reading.choose_scale, name="choose_scale"),
    path("bestiary/read/<slug:key>/<int:number>/", reading.correct_reading, name="correct_reading"),
    path("bestiary/<slug:key>/", bestiary.monster, name="monster"),
    path("bestiary/<slug:key>/edit/", bestiary.edit_monster, name="edit_monster"),
    path("open-game-license/", bestiary.open_game_license, name="open_game_license"),
    path("npcs/", named.npcs, name="npcs"),
    path("npcs/new/", named.edit_npc, name="edit_npc"),
    path("npcs/passer-by/", named.passer_by, name="passer_by"),
    path("npcs/<slug:key>/", named.npc, name="npc"),
    path("npcs/<slug:key>/edit/", named.edit_npc, name="edit_npc"),
    path("npcs/<slug:key>/portrait/", named.npc_portrait, name="npc_portrait"),
    path("npcs/<slug:key>/statistics/", named.npc_statistics, name="npc_statistics"),
    path("npcs/<slug:key>/reveal/", named.reveal_npc, name="reveal_npc"),
]
