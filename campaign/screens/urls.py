from django.urls import path

from campaign.screens.views import live, menus, pages, paper_copy, rules

urlpatterns = [
    path("", pages.home, name="campaign"),
    path("live/<slug:screen>/", live.live, name="live"),
    path("gm/", pages.gm, name="gm"),
    path("play/", pages.play, name="play"),
    path("play/<slug:key>/", pages.play, name="play"),
    path("play/<slug:key>/weapons/", menus.weapons, name="weapons"),
    path("play/<slug:key>/moves/<slug:menu>/", menus.moves_menu, name="moves"),
    path("sheet/", pages.sheet, name="sheet"),
    path("sheet/<slug:key>/", pages.sheet, name="sheet"),
    path("gear/", pages.sheet, {"part": "gear"}, name="gear"),
    path("gear/<slug:key>/", pages.sheet, {"part": "gear"}, name="gear"),
    path("print/<slug:key>/", pages.sheet, {"part": "print"}, name="print"),
    path("draft/<slug:key>/", pages.draft, name="draft"),
    path("party/", pages.roster, name="roster"),
    path("display/", pages.display, name="display"),
    path("maps/", pages.maps, name="maps"),
    path("maps/<slug:key>/", pages.level_map, name="level_map"),
    path("log/", pages.log, name="log"),
    path("log/before/<slug:key>/", pages.log, name="log"),
    path("paper-copy/", paper_copy.paper_copy, name="paper_copy"),
    path("rules/", rules.rules, name="rules"),
    path("rules/new/", rules.edit_ruling, name="edit_ruling"),
    path("rules/<slug:key>/", rules.edit_ruling, name="edit_ruling"),
    path("keys/", menus.keys, name="keys"),
    path("manifest.json", menus.manifest, name="manifest"),
    path("menu/", menus.player_menu, name="player_menu"),
    path("characters/<slug:key>/menu/", menus.character_menu, name="character_menu"),
]
