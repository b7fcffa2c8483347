from campaign.core import game_app


class TabletopConfig(game_app.GameApp):
    default = True
    name = "campaign.tabletop"
