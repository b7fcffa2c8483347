from django.urls import path

from campaign.chat import views

urlpatterns = [
    path("chat/", views.chat, name="chat"),
    path("chat/connect/", views.connect_chat, name="connect_chat"),
    path("chat/disconnect/", views.disconnect_chat, name="disconnect_chat"),
    path("chat/try/", views.try_chat, name="try_chat"),
    path("chat/posts/<slug:key>/", views.settle_post, name="settle_post"),
]
