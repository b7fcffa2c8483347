"""A client light enough to share two cores with the server: HTTP over asyncio's streams."""

import asyncio
import re
from time import perf_counter
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse

from campaign.core import keyring
from campaign.core.keys import new_token

CSRF = "a" * 32
# A push with a line of the log: as HTML, or as the JSON that older commits send.
NEW_LINE = re.compile(rb'<li id="entry-|"log": ')


class Line:
    def __init__(self, server, seat=None):
        self.port, self.home, self.cookie = int(server.origin.rpartition(":")[2]), "/", ""
        if seat:
            keyring.keep(HttpRequest(), response := HttpResponse(), seat)
            self.cookie = f"{keyring.COOKIE}={response.cookies[keyring.COOKIE].coded_value}"
            self.home = seat.campaign.get_absolute_url()

    async def open(self):
        self.reader, self.writer = await asyncio.open_connection(
            "127.0.0.1", self.port, limit=2**22
        )
        return self

    async def ask(self, path, **form):
        """Any form makes it a POST, with a key as the page's script would give it."""
        body = urlencode(form)
        self.writer.write(
            f"{'POST' if form else 'GET'} {self.home}{path} HTTP/1.1\r\nHost: bench\r\n"
            f"Cookie: tenfoot_csrf={CSRF}; {self.cookie}\r\nX-CSRFToken: {CSRF}\r\n"
            f"Tenfoot-Tap: {new_token() if form else ''}\r\n"
            "Accept-Encoding: gzip\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        assert head[9:12] in (b"200", b"204", b"302"), head
        if length := re.search(rb"content-length: (\d+)", head, re.IGNORECASE):
            return await self.reader.readexactly(int(length[1]))
        return b""

    async def timed(self, path, **form):
        started = perf_counter()
        await self.ask(path, **form)
        return (perf_counter() - started) * 1000

    async def next_log(self):
        """Returns all that came, up to the push that has it."""
        came = b""
        while not NEW_LINE.search(push := await self.reader.readuntil(b"\n\n")):
            came += push
        return came + push


class Table:
    """The GM's hand, and seven viewers: the GM, five players and the display."""

    def __init__(self, server, gm, targets):
        screens = {"gm": "gm", "player": "play", "display": "display"}
        self.viewers = [
            (Line(server, seat), screens[seat.role]) for seat in gm.campaign.seats.all()
        ]
        self.hand, self.targets, self.busy = Line(server, gm), targets, asyncio.Lock()
        assert len(self.viewers) == 7

    async def sit(self):
        await self.hand.open()
        for line, screen in self.viewers:
            await (await line.open()).ask(f"live/{screen}/")
            await line.next_log()

    async def hit(self):
        started = perf_counter()
        async with self.busy:
            blow = {"who": next(self.targets), "way": "damage", "pad": 1}
            await self.hand.ask("hit-points/", **blow)
            for line, _ in self.viewers:
                await line.next_log()
        return (perf_counter() - started) * 1000

    def leave(self):
        for line in (self.hand, *(line for line, _ in self.viewers)):
            line.writer.close()
