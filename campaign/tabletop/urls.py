from django.urls import path

from campaign.tabletop import views

urlpatterns = [
    path("conditions/", views.add_condition, name="add_condition"),
    path("conditions/<slug:key>/", views.condition, name="condition"),
    path("creatures/<slug:key>/wounds/", views.add_wound, name="add_wound"),
    path("wounds/<slug:key>/", views.wound, name="wound"),
    path("timers/", views.add_timer, name="add_timer"),
    path("timers/<slug:key>/", views.timer, name="timer"),
]
