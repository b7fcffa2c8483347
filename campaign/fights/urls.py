from django.urls import path

from campaign.fights.views import blows, foes, harm, rounds, staging

urlpatterns = [
    path("fights/", staging.prepared, name="prepared"),
    path("fights/new/", staging.edit_fight, name="edit_fight"),
    path("fights/foes/", foes.add_foes, name="add_foes"),
    path("fights/foes/suggest/", foes.suggest_foes, name="suggest_foes"),
    path("fights/foes/read/<slug:key>/", foes.fight_preview, name="fight_preview"),
    path("fights/<slug:key>/", staging.edit_fight, name="edit_fight"),
    path("fights/<slug:key>/start/", staging.start_prepared, name="start_prepared"),
    path("fights/<slug:key>/pause/", staging.pause_fight, name="pause_fight"),
    path("fights/<slug:key>/end/", staging.end_fight, name="end_fight"),
    path("groups/<slug:key>/", staging.group, name="group"),
    path("groups/<slug:key>/edit/", staging.edit_group, name="edit_group"),
    path("groups/<slug:key>/attack/", blows.assail, name="assail"),
    path("creatures/<slug:key>/attack/", blows.attack, name="attack"),
    path("creatures/<slug:key>/acted/", rounds.mark_acted, name="mark_acted"),
    path("prompts/<slug:key>/defend/", blows.defend, name="defend"),
    path("prompts/<slug:key>/rule/", blows.rule_on_attack, name="rule_on_attack"),
    path("prompts/<slug:key>/fate/", rounds.decide_fate, name="decide_fate"),
    path("reaction/", rounds.reaction, name="reaction"),
    path("morale/", rounds.morale, name="morale"),
    path("blast/", harm.harm, name="harm"),
    path("foe-saves/", blows.foe_saves, name="foe_saves"),
]
