from campaign.core import game_app


class DowntimeConfig(game_app.GameApp):
    default = True
    name = "campaign.downtime"
