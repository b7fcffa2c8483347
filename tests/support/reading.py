import re
from html import unescape


def words(response):
    """A page as it reads, without its markup."""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())
