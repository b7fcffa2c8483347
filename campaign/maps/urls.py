from django.urls import path

from campaign.maps.views import looking, marking

urlpatterns = [
    path("mapping/", marking.mapping, name="mapping"),
    path("maps/<slug:key>/upload/", marking.upload, name="upload_map"),
    path("maps/<slug:key>/clean/", marking.upload, {"clean": True}, name="upload_clean_copy"),
    path("maps/<slug:key>/reveal/", marking.reveal, name="reveal_ground"),
    path("maps/<slug:key>/doors/<slug:across>/<slug:down>/", marking.secret_door, name="map_door"),
    path("maps/<slug:key>/patches/", marking.patch, name="paint_patch"),
    path("maps/<slug:key>/picture/<slug:picture>/", looking.whole, name="map_picture"),
    path("maps/<slug:key>/seen/", looking.players_view, name="players_map"),
    path("maps/<slug:key>/seen/<slug:seal>/", looking.seen, name="seen_map"),
    path("rooms/<slug:key>/pin/", marking.pin, name="pin_room"),
    path("rooms/<slug:key>/outline/", marking.outline, name="outline_room"),
]
