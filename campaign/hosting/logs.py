import logging
import re
from time import gmtime

from campaign.core.outages import outage

LINK = re.compile(r"/(seat|join|welcome|knock|rescue|webhooks)/[\w/-]+")
TOKEN = re.compile(r"\b[0-9a-f]{32}\b")
# Postgres quotes the row that it refused, which may be a GM's secret.
QUOTED_ROW = re.compile(r"^(DETAIL|CONTEXT): .*", re.MULTILINE)


class Discreet(logging.Formatter):
    """A link signs its reader in, so none may reach a log, even in a traceback."""

    converter = staticmethod(gmtime)

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%SZ")

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if outage(error):
            # No bug is at fault, so a traceback would only bury the cause.
            line = f"{record.getMessage()}: {error}".partition("\n")[0]
            brief = {"msg": line, "args": None, "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | brief)
        text = LINK.sub(r"/\1/…", super().format(record))
        return QUOTED_ROW.sub(r"\1: …", TOKEN.sub("…", text))
