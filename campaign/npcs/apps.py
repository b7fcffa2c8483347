from campaign.core import game_app


class NpcsConfig(game_app.GameApp):
    default = True
    name = "campaign.npcs"
    verbose_name = "NPCs"
