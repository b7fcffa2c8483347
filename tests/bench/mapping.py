"""Reveals on a scanned map of 4,000 pixels a side."""

import asyncio
import re
from random import Random
from statistics import median
from time import perf_counter

from PIL import Image, ImageDraw

from campaign.adventures.actions.moving import enter_room
from campaign.characters.party import living
from campaign.core.records import Records
from campaign.hosting.sample.scripted_gm import ScriptedGm
from campaign.maps.actions.preparing import set_map_picture
from campaign.maps.actions.revealing import reveal_ground
from campaign.maps.pictures import store_map
from tests.adventures.keyed import bring_in
from tests.bench import staging
from tests.bench.wire import Line, Table
from tests.maps.mapped import YARD, saved
from tests.support.programs import memory, processor_time
from tests.support.server import serving

SIDE, SQUARE = 4000, 40
# Each round starts in the dark, and ends with this share of the width and of the height.
SHARES = (0.15, 0.3, 0.5, 0.75, 1)
PICTURE = re.compile(rb'<image href="/c/\w+/([^"]+)"')


def scanned_map():
    """Rooms on a grid, in hatched rock, under the grain of the paper."""
    image, chance = Image.new("L", (SIDE, SIDE), 225), Random(1)
    pen = ImageDraw.Draw(image)
    for _ in range(40_000):
        x, y = chance.randrange(SIDE), chance.randrange(SIDE)
        pen.line((x, y, x + chance.randint(-20, 20), y + chance.randint(-20, 20)), 40, 2)
    for number in range(120):
        x, y, across, down = (SQUARE * chance.randrange(n) for n in (92, 92, 9, 9))
        pen.rectangle((x, y, x + across + SQUARE, y + down + SQUARE), 245, 0, 6)
        pen.text((x + 20, y + 10), str(number), 0, font_size=SQUARE)
    for at in range(0, SIDE, SQUARE):
        pen.line((at, 0, at, SIDE), 170)
        pen.line((0, at, SIDE, at), 170)
    grainy = Image.blend(image, Image.effect_noise(image.size, 40), 0.1)
    return saved(Image.merge("RGB", (grainy, grainy, image)), "JPEG", quality=90)


def figures(rounds):
    gm = ScriptedGm(staging.table(fighting=False))
    room = bring_in(gm)["Yard"]
    gm.do(set_map_picture, room.level.key, store_map(gm.gm.campaign, scanned_map()))
    gm.do(enter_room, room.key)
    gm.do(reveal_ground, room.level.key, YARD)
    path = f"maps/{room.level.key}/reveal/"
    reveals, work, answers, sizes, resent = [], [], [], [], []

    party = [each.creature.key for each in living(Records(gm.gm.campaign))]

    async def receive(stream, line):
        """As a browser does: the push, and then any picture that it names for the first time."""
        came = b""
        while b":#map" not in came:
            came += await stream.reader.readuntil(b"\n\n")
        named = PICTURE.search(came)
        is_new = named and b"/seen/" in named[1]
        return len(came) + (len(await line.ask(named[1].decode())) if is_new else 0)

    async def play(table, lines, number):
        await table.sit()
        for line in lines:
            await line.open()
        streams = [stream for stream, _ in table.viewers]
        for share in (None, *SHARES):
            # No two rounds alike, or the server would have kept the answer.
            far = (share or 1) - number / 1000 * bool(share)
            form = {"points": f"0 0 {far} 0 {far} {far} 0 {far}", "hides": not share}
            started, worked = perf_counter(), processor_time(server.process)
            answer = await table.hand.timed(path, **form)
            received = await asyncio.gather(*map(receive, streams, lines))
            if share:
                reveals.append((perf_counter() - started) * 1000)
                work.append(processor_time(server.process) - worked)
                answers.append(answer)
                sizes.extend(received)
        await table.hand.ask("hit-points/", who=table.targets[0], way="damage", pad=1)
        resent.extend([b":#map" in await stream.next_log() for stream in streams])
        table.leave()
        for line in lines:
            line.writer.close()

    with serving() as server:
        for number, _ in enumerate(rounds):
            lines = [Line(server, seat) for seat in gm.gm.campaign.seats.all()]
            asyncio.run(play(Table(server, gm.gm, party), lines, number))
        yield "A reveal at 4,000 px to seven screens, p50", median(reveals), "ms"
        yield "The slowest reveal", max(reveals), "ms", 500
        yield "The server's processor time for a reveal, p50", median(work), "ms"
        yield "The same, at most", max(work), "ms"
        yield "A reveal's request, which has the lock, p50", median(answers), "ms"
        yield "The most that one screen got for a reveal", max(sizes) / 1000, "KB", 300
        yield "The server's peak memory over the reveals", memory(server.process), "MB", 400
        yield "Screens that a hit sent the map to", sum(resent), "", 0
