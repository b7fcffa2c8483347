from campaign.core import game_app


class SessionsConfig(game_app.GameApp):
    default = True
    name = "campaign.sessions"
    # Django has an app of its own called "sessions".
    label = "play_sessions"
    verbose_name = "Play sessions"
