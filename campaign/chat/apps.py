from campaign.core import game_app


class ChatConfig(game_app.GameApp):
    default = True
    name = "campaign.chat"
