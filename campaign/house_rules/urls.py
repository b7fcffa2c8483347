from django.urls import path

from campaign.house_rules.views import editing, playing, tables

urlpatterns = [
    path("house-rules/new/", editing.edit_rule, name="edit_rule"),
    path("house-rules/library/", editing.rule_library, name="rule_library"),
    path("house-rules/text/", editing.copy_rules, name="copy_rules"),
    path("house-rules/read/", editing.read_back, name="read_back"),
    path("house-rules/try/", editing.try_it, name="try_it"),
    path("house-rules/<slug:key>/edit/", editing.edit_rule, name="edit_rule"),
    path("house-rules/<slug:name>/press/", playing.press_rule, name="press_rule"),
    path("house-rules/<slug:name>/press/<slug:who>/", playing.press_rule, name="press_rule"),
    path("prompts/<slug:key>/house-rule/", playing.answer_rule, name="answer_rule"),
    path("tables/", tables.tables, name="tables"),
    path("tables/new/", editing.edit_table, name="edit_table"),
    path("tables/<slug:key>/", editing.edit_table, name="edit_table"),
    path("tables/<slug:key>/use/", tables.use_table, name="use_table"),
    path("tables/<slug:key>/pin/", tables.pin_table, name="pin_table"),
    path("do/roll_table/<slug:key>/", tables.roll_table, name="roll_table"),
]
