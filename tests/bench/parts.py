"""One function for each part of the benchmark. Each yields its figures."""

import asyncio
import subprocess
import sys
from contextlib import suppress
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep

from django.conf import settings
from django.core.management import call_command
from playwright.sync_api import sync_playwright

from campaign.hosting.data_folder import prepare, secret_key
from tests.bench import staging
from tests.bench.wire import Line, Table
from tests.support.browsing import follow, press
from tests.support.programs import chromium, memory, processor_ticks
from tests.support.server import TENFOOT, serving

WARM_UP = 20
PAUSE = 0.02
MOST_STOLEN = 0.03


def p95(times):
    return quantiles(times, n=20)[-1]


def repeat(line, times, path, **form):
    async def work():
        await line.open()
        taken = [
            (await line.timed(path, **form), await asyncio.sleep(PAUSE))[0]
            for _ in range(times + 5)
        ]
        line.writer.close()
        return taken[5:]

    return asyncio.run(work())


def hits(server, *gms, times=300):
    """With several tables, they take turns, so that the machine's moods fall on all alike."""

    async def work():
        for each in tables:
            await each.sit()
        taken = [[] for _ in tables]
        for _ in range(WARM_UP + times):
            for each, own in zip(tables, taken, strict=True):
                await asyncio.sleep(PAUSE)
                own.append(await each.hit())
        for each in tables:
            each.leave()
        return [own[WARM_UP:] for own in taken]

    tables = [Table(server, gm, staging.targets(gm)) for gm in gms]
    return asyncio.run(work())


def table():
    gm = staging.table()
    alex = gm.campaign.seats.get(name="Alex")
    with serving() as server:
        yield "An action to seven viewers, p95", p95(hits(server, gm)[0]), "ms", 35
        yield "The player's screen, p50", median(repeat(Line(server, alex), 100, "play/")), "ms", 10
        sheet = f"sheet/{next(staging.targets(gm))}/"
        yield (
            "The player's full sheet, p50",
            median(repeat(Line(server, alex), 100, sheet)),
            "ms",
            10,
        )
        yield "The GM screen, p50", median(repeat(Line(server, gm), 100, "gm/")), "ms", 20


def browser():
    gm_seat = staging.table()
    links = gm_seat.link, gm_seat.campaign.seats.get(name="Alex").link
    now = "performance.timeOrigin + performance.now()"
    with serving() as server, sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium())
        gm, alex = launched.new_page(), launched.new_page(viewport={"width": 390, "height": 844})
        for page, link in zip((gm, alex), links, strict=True):
            page.goto(server.origin + link)
            follow(page, "Continue")
        gm.evaluate(f"addEventListener('click', () => window.tapped = {now}, true)")
        watch = (
            "window.changed = new Promise(done => new MutationObserver((_, o) => "
            f"(o.disconnect(), done({now}))).observe(document.getElementById('own-hp'), "
            f"{{subtree: true, characterData: true}})); 0"
        )
        times = []
        for _ in range(WARM_UP + 60):
            press(gm, "Bran: ")
            alex.evaluate(watch)
            sleep(1)  # For the last change's flash to fade.
            gm.evaluate("setTimeout(() => document.querySelector('[name=pad]').click(), 100)")
            times.append(alex.evaluate("window.changed") - gm.evaluate("window.tapped"))
        yield "The GM's tap to a player's browser, p95", p95(times[WARM_UP:]), "ms", 55

        fresh = launched.new_context(storage_state=alex.context.storage_state()).new_page()
        fresh.goto(alex.url)
        fresh.wait_for_selector("body[data-connected]")
        fetched = fresh.evaluate(
            "performance.getEntries().filter(e => 'transferSize' in e).map(e => [e.name, "
            "e.transferSize])"
        )
        assert all(name.startswith(server.origin) for name, _ in fetched)
        yield (
            "First visit to the player's screen",
            sum(size for _, size in fetched) / 1000,
            "KB",
            45,
        )


def downtime():
    parties = [staging.wounded() for _ in range(5)]

    async def year(line):
        return await (await line.open()).timed("downtime/", span=365)

    with serving() as server:
        times = [asyncio.run(year(Line(server, gm))) for gm in parties]
    yield "A year of downtime for eight, median of 5", median(times), "ms", 1000


def history():
    short, long = staging.with_history(50), staging.with_history(500)
    with serving() as server:
        few, many = hits(server, short, long, times=200)
        yield (
            "An action at 500 sessions against 50, p50",
            100 * (median(many) / median(few) - 1),
            "%",
            20,
        )
        searches = [
            repeat(Line(server, long), 10, f"search/?q={q}")
            for q in ("bran", "no+such+thing", "went+on")
        ]
        yield "Search at 500 sessions, slowest p50 of 3", max(map(median, searches)), "ms", 150
    file = settings.DATA_DIR / "bench.zip"
    for name, *arguments in (("export", long.campaign.key, "--output", file), ("restore", file)):
        started, peak = perf_counter(), 0
        with subprocess.Popen([*TENFOOT, name, *arguments], stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                with suppress(StopIteration):
                    peak = memory(process)
                sleep(0.05)
        assert process.returncode == 0
        yield f"{name.capitalize()} at 500 sessions", perf_counter() - started, "s", 60
        yield f"{name.capitalize()}'s peak memory", peak, "MB", 300


def start():
    gm, times = staging.table(), []
    for _ in range(5):
        started = perf_counter()
        with serving() as server:
            asyncio.run(_first_page(Line(server, gm)))
            times.append(perf_counter() - started)
    yield "A second start to the GM screen, median of 5", median(times), "s", 2


async def _first_page(line):
    await (await line.open()).ask("gm/")


def club():
    async def work():
        for each in tables:
            await each.sit()
        for each in tables:
            await each.hit()
        started, running = perf_counter(), []
        for number, each in enumerate(Random(1).sample(tables, 100) * 6):
            await asyncio.sleep(started + number / 20 - perf_counter())
            running.append(asyncio.create_task(each.hit()))
        return await asyncio.gather(*running)

    gms = [staging.table() for _ in range(100)]
    with serving() as server:
        tables = [Table(server, gm, staging.targets(gm)) for gm in gms]
        yield "100 tables, 20 actions a second, p95", p95(asyncio.run(work())), "ms", 75
        yield "100 tables, the server's peak memory", memory(server.process), "MB", 300


def run(parts):
    prepare(settings.DATA_DIR)
    settings.SECRET_KEY = secret_key(settings.DATA_DIR)
    call_command("migrate", verbosity=0)
    with serving(command=[sys.executable, "-m", "tests.bench.bare"]) as server:
        bare = median(repeat(Line(server), 200, ""))
    print(f"  {'A bare view that writes one row, p50':48}{bare:8.1f} ms")
    for part in parts:
        before = processor_ticks()
        for label, figure, unit, target in globals()[part]():
            ratio = (
                f"{figure * {'ms': 1, 's': 1000}[unit] / bare:,.1f} × bare"
                if unit in ("ms", "s")
                else ""
            )
            verdict = "within" if figure <= target else "OVER"
            print(f"  {label:48}{figure:8.1f} {unit:3}{ratio:>17}   {verdict} {target}", flush=True)
        worked, stolen = (now - then for now, then in zip(processor_ticks(), before, strict=True))
        if stolen > worked * MOST_STOLEN:
            print(f"    The host took away {stolen / (worked + stolen):.0%} of that part's time.")
