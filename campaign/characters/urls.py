from django.urls import include, path

from campaign.characters.views import figures, paper, players

one_character = [
    path("claim/", players.claim, name="claim"),
    path("hand-over/", players.hand_over, name="hand_over"),
    path("here/", players.here, name="here"),
    path("figures/<slug:name>/", figures.figure, name="figure"),
]

urlpatterns = [
    path("from-paper/", paper.from_paper, name="from_paper"),
    path("from-paper/figures/", paper.table_figures, name="table_figures"),
    path("characters/<slug:key>/", include(one_character)),
]
