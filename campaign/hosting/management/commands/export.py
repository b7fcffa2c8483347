from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings

from campaign.archive.exporting import export
from campaign.core.folding import fold
from campaign.core.models import Campaign
from campaign.hosting.command import DataCommand
from rules.refusal import Refusal


class Command(DataCommand):
    help = "Write a campaign to one zip file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "name",
            nargs="?",
            metavar="CAMPAIGN",
            help="Its name, or its key. Optional if there is only one.",
        )
        parser.add_argument("--output", type=Path, required=True, metavar="FILE")

    def handle(self, *, name: str | None, output: Path, **options: Any) -> None:
        self.migrate()
        campaign, partial = _find(name), Path(f"{output}.partial")
        try:
            with partial.open("wb") as file:
                export(campaign, file, self.show_progress)
            partial.replace(output)
        except OSError as error:
            raise Refusal(f"Cannot write {output}: {error.strerror}.") from error
        finally:
            with suppress(OSError):
                partial.unlink()
        self.say(f"Wrote {campaign} to {output}")


def _find(name: str | None) -> Campaign:
    campaigns = list(Campaign.objects.order_by("pk"))
    found = [
        each for each in campaigns if name is None or fold(name) in (fold(each.name), each.key)
    ]
    if len(found) == 1:
        return found[0]
    if not campaigns:
        raise Refusal(f"There is no campaign here. The data folder is {settings.DATA_DIR}.")
    problem = "Say which campaign, by name or key" if found else f"No campaign is called “{name}”"
    raise Refusal(f"{problem}: " + ", ".join(f"{each} ({each.key})" for each in found or campaigns))
