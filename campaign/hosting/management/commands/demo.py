from typing import Any

from campaign.hosting import sample
from campaign.hosting.command import DataCommand


class Command(DataCommand):
    help = "Load the sample campaign, if it is missing."

    def handle(self, **options: Any) -> None:
        self.migrate()
        campaign = sample.load()
        self.say(f"The sample campaign, {campaign}, is ready. Open it with: tenfoot serve --demo")
