"""How long a hit takes to reach seven viewers: the GM, five players and the display."""

import argparse
import platform
import re
import statistics
import tempfile
from contextlib import ExitStack
from os import cpu_count
from time import perf_counter, sleep
from uuid import uuid4

from tests.support.postgres import find_programs, postgres
from tests.support.remote import Remote
from tests.support.server import serving

TARGET_MS = 35
WARM_UP = 20


def player_links(gm, origin):
    seats = gm.get(f"{gm.home}seats/").text
    keys = re.findall(r'Player[^<]*</span>.*?/seats/(\w+)/"', seats, re.DOTALL)
    pages = (gm.get(f"{gm.home}seats/{key}/").text for key in keys)
    return [origin + re.search(r"/seat/\w+/", page)[0] for page in pages]


def measure(database_url, hits):
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(
            serving("--demo", "--data-dir", folder, DATABASE_URL=database_url)
        )
        gm = stack.enter_context(Remote(server.link("GM")))
        watching = [(server.link("GM"), "gm"), (server.link("Display"), "display")]
        watching += [(link, "play") for link in player_links(gm, server.origin)]
        assert len(watching) == 7
        streams = [
            stack.enter_context(stack.enter_context(Remote(link)).watching(screen))
            for link, screen in watching
        ]
        targets = re.findall(r'id="hp-(\w+)"', next(streams[0])["party"])
        for stream in streams[1:]:
            next(stream)
        # So that no two hits draw the same row, which would flatter the cache.
        for key in targets:
            fields = {"name": key, "hp": 90_000, "max_hp": 90_000, "state": "up"}
            gm.act(f"records/creature/{key}/", **fields, wound_rolls=0, first_aids=0)
        return [_hit(gm, streams, targets, n) for n in range(WARM_UP + hits)][WARM_UP:]


def _hit(gm, streams, targets, number):
    rounds, turn = divmod(number, len(targets))
    key, hp = targets[turn], 90_000 - rounds - 1
    arrived = re.compile(rf'id="hp-{key}"[^>]*>\s*<span[^>]*><b>{hp}</b>')
    sleep(0.02)
    started = perf_counter()
    response = gm.act("hit-points/", uuid4().hex, who=key, way="damage", pad=1)
    assert response.status_code == 204, response.text
    for stream in streams:
        next(push for push in stream if arrived.search(push.get("party", "")))
    return (perf_counter() - started) * 1000


def report(name, times):
    p95 = statistics.quantiles(times, n=20)[-1]
    verdict = "within" if p95 <= TARGET_MS else "OVER"
    print(
        f"{name:9} median {statistics.median(times):5.1f} ms   p95 {p95:5.1f} ms   "
        f"worst {max(times):5.1f} ms   {verdict} the target of {TARGET_MS} ms"
    )


def main():
    parser = argparse.ArgumentParser(prog="bin/bench", description=__doc__)
    parser.add_argument("--hits", type=int, default=300)
    hits = parser.parse_args().hits
    print(f"{hits} hits, 7 viewers; {cpu_count()} cores, Python {platform.python_version()}")
    report("SQLite", measure("", hits))
    if programs := find_programs():
        with postgres(programs, durable=True) as url:
            report("Postgres", measure(url, hits))
    else:
        print("Skipped Postgres: its initdb program was not found.")


if __name__ == "__main__":
    main()
