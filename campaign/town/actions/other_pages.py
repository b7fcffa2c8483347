"""What the town adds to the pages of earlier apps."""

from campaign.downtime.regimen_form import KEPT_BUSY
from campaign.journal.article import APPENDICES
from campaign.sessions.agenda import AGENDA
from campaign.town import factions, orders

AGENDA.append(orders.agenda)
APPENDICES.append(factions.appendix)
KEPT_BUSY.append(orders.kept_busy)
