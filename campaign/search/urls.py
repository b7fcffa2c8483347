from django.urls import path

from campaign.search import box, views

urlpatterns = [
    path("search/", views.search, name="search"),
    path("log/filtered/", views.history, name="history"),
    path("box/readings/", box.readings, name="box_readings"),
    path("box/answer/<slug:key>/", box.answer, name="box_answer"),
    path("box/spell/", box.look_up_spell, name="look_up_spell"),
]
