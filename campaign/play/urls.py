from django.urls import include, path

from campaign.play.views import clock, falls, grit, harm, help, magic, options, rolls, talents

one_creature = [
    path("roll/<slug:what>/", rolls.roll, name="roll"),
    path("grit/", grit.adjust_grit, name="adjust_grit"),
    path("dead/", harm.mark_dead, name="mark_dead"),
    path("helpers/", help.helpers, name="helpers"),
    path("help/<slug:way>/<slug:patient>/", help.give_help, name="give_help"),
    path("fate/", harm.set_fate, name="set_fate"),
    path("missile/", magic.fire_missile, name="fire_missile"),
    path("thief-skill/", talents.thief_skill, name="thief_skill"),
    path("turn-undead/", talents.turn_undead, name="turn_undead"),
    path("identify-undead/", talents.identify_undead, name="identify_undead"),
]

one_prompt = [
    path("roll/", rolls.answer_roll, name="answer_roll"),
    path("wounds/", rolls.apply_wounds, name="apply_wounds"),
    path("declare/", rolls.declare, name="declare"),
    path("wound/modifier/", harm.modify_wound_roll, name="modify_wound_roll"),
]

urlpatterns = [
    path("creatures/<slug:key>/", include(one_creature)),
    path("prompts/<slug:key>/", include(one_prompt)),
    path("spells/<slug:key>/cast/", magic.cast, name="cast"),
    path("items/<slug:key>/use/", magic.use_item, name="use_item"),
    path("items/<slug:key>/read/", magic.read_scroll, name="read_scroll"),
    path("items/<slug:key>/copy/", magic.copy_spell, name="copy_spell"),
    path("skills/<slug:key>/use/", talents.use_skill, name="use_skill"),
    path("fall/", falls.fall, name="fall"),
    path("fall/odds/", falls.fall_odds, name="fall_odds"),
    path("hit-points/", harm.hit_points, name="hit_points"),
    path("ask/", rolls.ask_for_roll, name="ask_for_roll"),
    path("log/<slug:key>/overrule/", rolls.overrule, name="overrule"),
    path("clock/pass/", clock.pass_time, name="pass_time"),
    path("clock/set/", clock.set_clock, name="set_clock"),
    path("clock/rest/", clock.rest, name="rest"),
    path("options/", options.options, name="options"),
    path("options/<slug:preset>/", options.apply_preset, name="apply_preset"),
]
