from typing import Any

from django.apps.registry import Apps
from django.db.models.signals import post_migrate

from campaign.core import game_app


def forget_undo(*, apps: Apps | None = None, plan: Any = (), using: str, **kwargs: Any) -> None:
    """Undo data written for an older schema would silently restore the wrong thing."""
    if apps and plan and "undorecord" in apps.all_models["core"]:
        apps.get_model("core", "UndoRecord").objects.using(using).all().delete()


class CoreConfig(game_app.GameApp):
    default = True
    name = "campaign.core"
    verbose_name = "Campaigns"

    def ready(self) -> None:
        super().ready()
        post_migrate.connect(forget_undo, sender=self)
