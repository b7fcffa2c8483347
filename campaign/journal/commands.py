from collections.abc import Iterator

from campaign.core.commands import Command, Go, commands
from campaign.core.records import Records
from campaign.journal.models import Page


@commands
def pages(records: Records, typed: str) -> Iterator[Command]:
    yield Go("Journal", "journal", icon="book-open")
    yield Go("New page", "edit_page", icon="feather")
    kept = Page.objects.filter(campaign=records.campaign, removed=False)
    for key, title in kept.values_list("key", "title"):
        yield Go(title, "journal_page", [key], icon="book-open", hint="Journal")
