from campaign.core import game_app


class MapsConfig(game_app.GameApp):
    default = True
    name = "campaign.maps"
