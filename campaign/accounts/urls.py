from django.contrib.auth import views as auth
from django.urls import path, reverse_lazy

from campaign.accounts.views import accounts, joining, seats

site_patterns = [
    path("", accounts.home, name="home"),
    path("sign-in/", accounts.sign_in, name="sign_in"),
    path("sign-out/", accounts.sign_out, name="sign_out"),
    # In place of the admin's own, which would leave the browser its links.
    path("admin/logout/", accounts.sign_out, name="admin_sign_out"),
    path(
        "password/",
        auth.PasswordChangeView.as_view(
            template_name="accounts/password.html", success_url=reverse_lazy("home")
        ),
        name="password",
    ),
    path("invitations/", accounts.invitations, name="invitations"),
    path("new/", accounts.new_campaign, name="new_campaign"),
    path("welcome/<slug:token>/", accounts.welcome, name="welcome"),
    path("seat/<slug:token>/", joining.seat_link, name="seat_link"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("join/<slug:token>/<slug:key>/", joining.knock, name="knock"),
    path("knock/<slug:token>/", joining.waiting_room, name="waiting_room"),
]

urlpatterns = [
    path("invite/", seats.invite, name="invite"),
    path("my-link/", seats.own_link, name="own_link"),
    path("joining/", seats.joining, name="joining"),
    path("knocks/<slug:key>/", seats.answer_knock, name="answer_knock"),
    path("spoken/", seats.spoken, name="spoken"),
    path("spoken/<slug:key>/", seats.spoken, name="spoken"),
    path("seats/", seats.seats, name="seats"),
    path("seats/<slug:key>/", seats.seat, name="seat"),
    path("seats/<slug:key>/reset/", seats.reset_link, name="reset_link"),
    path("seats/<slug:key>/revoke/", seats.revoke_seat, name="revoke_seat"),
]
