from importlib import import_module

from campaign.core import game_app


class AccountsConfig(game_app.GameApp):
    default = True
    name = "campaign.accounts"

    def ready(self) -> None:
        super().ready()
        import_module("campaign.accounts.users")  # It listens for changes to accounts.
