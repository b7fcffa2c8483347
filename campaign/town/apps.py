from campaign.core import game_app


class TownConfig(game_app.GameApp):
    default = True
    name = "campaign.town"
