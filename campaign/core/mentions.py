"""Finding the lines of the log that give a name away."""

import re
from collections.abc import Sequence
from functools import reduce
from operator import or_

from django.db.models import Q, QuerySet

from campaign.core.folding import fold
from campaign.core.log import entry_summary
from campaign.core.models import Entry

# The kinds of line that can name a foe, and an item.
OF_FOES = r"^(fights|npcs|play|tabletop)\."
OF_ITEMS = r"^(characters|downtime|fights|journeys|play)\."


def lines_naming(lines: QuerySet[Entry], names: Sequence[str], kinds: str = OF_FOES) -> list[Entry]:
    """Of those that Tenfoot wrote. What people jotted down is theirs."""
    written = lines.filter(kind__regex=kinds)
    likely = written.filter(reduce(or_, (Q(words__contains=fold(name)) for name in names)))
    wanted = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
    return [line for line in likely if wanted.search(entry_summary(line, for_gm=False))]
