from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

from campaign.accounts import urls as accounts
from campaign.archive import urls as archive
from campaign.core.buttons import BUTTONS

inside_a_campaign: list[URLPattern | URLResolver] = [
    # The busiest come first: routes are tried in order, and a stream keeps all that it tried.
    path("", include("campaign.screens.urls")),
    path("", include("campaign.play.urls")),
    path("", include("campaign.core.urls")),
    path("", include("campaign.accounts.urls")),
    path("", include("campaign.journal.urls")),
    path("", include("campaign.tabletop.urls")),
    path("", include("campaign.characters.urls")),
    path("", include("campaign.npcs.urls")),
    path("", include("campaign.sessions.urls")),
    path("", include("campaign.chat.urls")),
    path("", include("campaign.fights.urls")),
    path("", include("campaign.journeys.urls")),
    path("", include("campaign.downtime.urls")),
    path("", include("campaign.adventures.urls")),
    path("", include("campaign.maps.urls")),
    path("", include("campaign.house_rules.urls")),
    path("", include("campaign.town.urls")),
    path("", include("campaign.search.urls")),
    path("", include("campaign.archive.urls")),
    *BUTTONS,
]

urlpatterns = [
    *accounts.site_patterns,
    *archive.site_patterns,
    path("c/<slug:campaign>/", include(inside_a_campaign)),
    path("admin/", admin.site.urls),
    path("", include("campaign.hosting.urls")),
]

handler400 = "campaign.core.views.errors.bad_request"
handler403 = "campaign.core.views.errors.forbidden"
handler404 = "campaign.core.views.errors.not_found"
handler500 = "campaign.core.views.errors.server_error"
