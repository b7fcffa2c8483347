from django.urls import path

from campaign.house_rules.views import playing

urlpatterns = [
    path("house-rules/<slug:name>/press/", playing.press_rule, name="press_rule"),
    path("house-rules/<slug:name>/press/<slug:who>/", playing.press_rule, name="press_rule"),
    path("prompts/<slug:key>/house-rule/", playing.answer_rule, name="answer_rule"),
]
