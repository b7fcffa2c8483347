from campaign.core import game_app


class CharactersConfig(game_app.GameApp):
    default = True
    name = "campaign.characters"
