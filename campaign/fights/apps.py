from campaign.core import game_app


class FightsConfig(game_app.GameApp):
    default = True
    name = "campaign.fights"
