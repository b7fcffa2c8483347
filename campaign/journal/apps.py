from campaign.core import game_app


class JournalConfig(game_app.GameApp):
    default = True
    name = "campaign.journal"
