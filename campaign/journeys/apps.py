from campaign.core import game_app


class JourneysConfig(game_app.GameApp):
    default = True
    name = "campaign.journeys"
