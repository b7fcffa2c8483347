from campaign.core import game_app


class ChronicleConfig(game_app.GameApp):
    default = True
    name = "campaign.chronicle"
