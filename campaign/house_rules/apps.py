from campaign.core import game_app


class HouseRulesConfig(game_app.GameApp):
    default = True
    name = "campaign.house_rules"
