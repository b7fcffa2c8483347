from django.urls import path

from campaign.hosting import views

urlpatterns = [
    path("assets/<slug:made_by>/<str:name>", views.bundle, name="bundle"),
    path("rescue/<slug:uidb64>/<slug:token>/", views.rescue, name="rescue"),
]
