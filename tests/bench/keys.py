"""Bringing in a large adventure, and playing with one open."""

import asyncio
from statistics import median

from campaign.adventures.actions.moving import enter_room
from campaign.adventures.models import Room, Whereabouts
from campaign.hosting.sample.scripted_gm import ScriptedGm
from tests.bench import staging
from tests.bench.parts import PAUSE, hits
from tests.bench.wire import Line, Table
from tests.support.programs import memory
from tests.support.server import serving

ROOM = """### {n}. The vault of the {n}th king

> Water drips from a low roof onto a floor of cracked tiles, and something has been dragged away.

3 skeletons guard 120 gp and 2 garnets (50 gp each). The lid is needled: save vs poison or take 2d6
damage. There is a 1 in 6 chance each turn that 1d4 ghouls look in. {filler}
A door leads east to room {onward}.
"""
FILLER = "The walls are carved with a procession of mourners, none of whom has a face. " * 8
MODULE = "# The Hundred Kings\n\n" + "\n".join(
    f"## Level {level}\n\n"
    + "\n".join(ROOM.format(n=n, onward=n % 100 + 1, filler=FILLER) for n in range(1, 101))
    for level in (1, 2, 3)
)


def bring_in(server, gm):
    """How long it took, and the slowest of the hits that were dealt meanwhile."""
    return asyncio.run(_bring_in(Table(server, gm, staging.targets(gm)), Line(server, gm)))


async def _bring_in(table, line):
    await table.sit()
    await table.hit()
    await line.open()
    reading, waits = asyncio.create_task(line.timed("adventures/bring-in/", text=MODULE)), []
    while not reading.done():
        blow = {"who": next(table.targets), "way": "damage", "pad": 1}
        waits.append(await table.hand.timed("hit-points/", **blow))
        await asyncio.sleep(5 * PAUSE)
    table.leave()
    line.writer.close()
    return reading.result(), max(waits)


def figures(rounds):
    plain, keyed = staging.table(), staging.table()
    Whereabouts.objects.filter(campaign=plain.campaign).delete()
    imports, none, opened = [], [], []
    with serving() as server:
        bring_in(server, keyed)
        rooms = Room.objects.filter(campaign=keyed.campaign, title__startswith="The vault")
        assert rooms.count() == 300
        ScriptedGm(keyed).do(enter_room, rooms.first().key)
        for _ in rounds:
            imports.append(bring_in(server, staging.table()))
            without, within = hits(server, plain, keyed, times=60)
            none += without
            opened += within
        peak = memory(server.process)
    taken, waits = zip(*imports, strict=True)
    yield "Bringing in 300 rooms, p50", median(taken) / 1000, "s", 5
    yield "The slowest hit meanwhile, p50", median(waits), "ms"
    yield "The server's peak memory, bringing them in", peak, "MB", 400
    slower = 100 * (median(opened) / median(none) - 1)
    yield "An action in one of 300 rooms against none, p50", slower, "%", 10
