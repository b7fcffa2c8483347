import logging
import re

LINK = re.compile(r"/(seat|join|welcome|knock)/[\w-]+")


class HideLinks(logging.Filter):
    """A link signs its reader in, so none may reach a log."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = LINK.sub(r"/\1/…", record.getMessage()), None
        return True
