from django.urls import path

from campaign.journal import views

urlpatterns = [
    path("journal/", views.journal, name="journal"),
    path("journal/new/", views.edit_page, name="edit_page"),
    path("journal/suggest/", views.suggest_links, name="suggest_links"),
    path("journal/put-away/", views.put_away, name="show_handout"),
    path("journal/<slug:key>/", views.journal_page, name="journal_page"),
    path("journal/<slug:key>/edit/", views.edit_page, name="edit_page"),
    path("journal/<slug:key>/show/", views.show_handout, name="show_handout"),
    path("journal/<slug:key>/withdraw/", views.withdraw_page, name="withdraw_page"),
    path(
        "journal/<slug:key>/versions/withdraw/", views.withdraw_versions, name="withdraw_versions"
    ),
    path("journal/<slug:key>/remove/", views.remove_page, name="remove_page"),
    path("journal/<slug:key>/versions/<int:number>/", views.page_version, name="page_version"),
    path("journal/<slug:key>/pictures/<slug:picture>/", views.page_picture, name="page_picture"),
]
