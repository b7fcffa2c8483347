from campaign.core import game_app


class PlayConfig(game_app.GameApp):
    default = True
    name = "campaign.play"
