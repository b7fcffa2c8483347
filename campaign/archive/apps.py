from campaign.core import game_app


class ArchiveConfig(game_app.GameApp):
    default = True
    name = "campaign.archive"
