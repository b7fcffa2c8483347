"""A visitor to a real server, with no browser."""

from contextlib import contextmanager
from itertools import takewhile

import httpx

from tests.support.partials import apply


class Remote(httpx.Client):
    def __init__(self, link, **options):
        url = httpx.URL(link)
        super().__init__(
            base_url=url.copy_with(path="/"),
            trust_env=False,
            limits=httpx.Limits(max_connections=None),
            **{"timeout": 90, **options},
        )
        self.link = link

    def __enter__(self):
        super().__enter__()
        self.get(self.link)
        self.headers["X-CSRFToken"] = self.cookies["tenfoot_csrf"]
        self.home = self.post(self.link).headers["Location"]
        self.headers["HX-Request"] = "true"
        return self

    def act(self, path, tap="", **data):
        return self.post(self.home + path, data=data, headers={"Tenfoot-Tap": tap})

    @contextmanager
    def listening(self, screen):
        """The HTML of each push."""
        with self.stream("GET", f"{self.home}live/{screen}/") as response:
            lines = response.iter_lines()  # Held here, since dropping it closes the stream.
            yield _pushes(lines)

    @contextmanager
    def watching(self, screen):
        """After each push, a dict of the panels that it changed."""
        page = {}
        with self.listening(screen) as pushes:
            yield (apply(page, html) for html in pushes)


def _pushes(lines):
    """Pings keep a stream from ever timing out, so a test that waits in vain is failed here."""
    pings = 0
    for line in lines:
        pings += line == "event: ping"
        assert pings < 4, "The stream has only pinged for a minute."
        if line == "event: panels":
            pings = 0
            yield "\n".join(data.removeprefix("data: ") for data in takewhile(bool, lines))
