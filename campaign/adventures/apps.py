from campaign.core import game_app


class AdventuresConfig(game_app.GameApp):
    default = True
    name = "campaign.adventures"
