"""Following every link and opening every dialog, as a curious visitor would."""

import re
from collections import Counter
from html import unescape
from urllib.parse import parse_qs, urlsplit

from django.urls import resolve

WAY_ON = re.compile(r'\b(href|src|hx-get)="([^"#]+)')
# There is always a next month, and a hundred items open the same dialog.
MOST_OF_A_ROUTE = 4


def crawl(visitor, home, most=MOST_OF_A_ROUTE):
    """Each address within a campaign that its pages lead to, and how: `visitor` gets a page."""
    found, visits, queue = {home: "href"}, Counter(), [home]
    for address in queue:
        response = visitor(address)
        if getattr(response, "streaming", False):
            b"".join(response)
        yield address, found[address], response
        is_html = "html" in response.headers.get("Content-Type", "")
        for how, target in WAY_ON.findall(response.text) if is_html else ():
            target = unescape(target)
            target = urlsplit(address).path + target if target.startswith("?") else target
            if target.startswith(home) and target not in found and "as=" not in target:
                found[target] = how
                visits[route := route_of(target)] += 1
                if visits[route] <= most:
                    queue.append(target)


def route_of(address):
    """Each kind of record counts as a route of its own."""
    parts = urlsplit(address)
    match = resolve(parts.path)
    return match.route, match.kwargs.get("kind"), *parse_qs(parts.query).get("kind", ())
