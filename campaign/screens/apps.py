from django.apps import AppConfig


class ScreensConfig(AppConfig):
    name = "campaign.screens"

    def ready(self) -> None:
        from campaign.core.changes import LISTENERS
        from campaign.screens.live import hub

        LISTENERS.append(hub.wake)
