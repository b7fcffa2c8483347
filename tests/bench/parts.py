"""One function for each part of the benchmark. Each takes rounds, and yields its figures."""

import asyncio
import json
import subprocess
import sys
from contextlib import suppress
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep

from django.conf import settings
from django.core.management import call_command
from playwright.sync_api import sync_playwright

from campaign.core.records import Records
from campaign.hosting.data_folder import prepare, secret_key
from rules.time import DAY
from tests.bench import staging
from tests.bench.wire import Line, Table
from tests.support.browsing import follow, press
from tests.support.programs import chromium, memory
from tests.support.server import TENFOOT, serving

WARM_UP = 10
PAUSE = 0.02
FLASH_FADES = 1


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


def hits(server, *gms, times):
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


def bare(rounds):
    with serving(command=[sys.executable, "-m", "tests.bench.bare"]) as server:
        times = [each for _ in rounds for each in repeat(Line(server), 40, "")]
    yield "A bare view that writes one row, p50", median(times), "ms"


def table(rounds):
    gm = staging.table()
    alex = gm.campaign.seats.get(name="Alex")
    pages = [
        ("The player's screen", alex, "play/", 10, []),
        ("The player's full sheet", alex, f"sheet/{next(staging.targets(gm))}/", 10, []),
        ("The GM screen", gm, "gm/", 20, []),
    ]
    actions = []
    with serving() as server:
        for _ in rounds:
            actions += hits(server, gm, times=60)[0]
            for _, seat, path, _, times in pages:
                times += repeat(Line(server, seat), 20, path)
    yield "An action to seven viewers, p50", median(actions), "ms"
    yield "An action to seven viewers, p95", p95(actions), "ms", 35
    for label, _, _, target, times in pages:
        yield f"{label}, p50", median(times), "ms", target


def browser(rounds):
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
        watch = f"""() => {{
            const shown = () => document.getElementById("own-hp").textContent, was = shown();
            window.changed = new Promise(done => new MutationObserver((_, observer) => {{
                if (shown() !== was) done({now}), observer.disconnect();
            }}).observe(document.body, {{subtree: true, childList: true, characterData: true}}));
        }}"""

        def tap(pause):
            press(gm, "Bran: ")
            alex.evaluate(watch)
            sleep(pause)
            gm.evaluate("setTimeout(() => document.querySelector('[name=pad]').click(), 100)")
            return alex.evaluate("window.changed") - gm.evaluate("window.tapped")

        for _ in range(WARM_UP):
            tap(0)
        times = []
        for _ in rounds:
            times += [tap(FLASH_FADES) for _ in range(8)]
            sleep(FLASH_FADES)
        yield "The GM's tap to a player's browser, p50", median(times), "ms"
        yield "The GM's tap to a player's browser, p95", p95(times), "ms", 55

        fresh = launched.new_context(storage_state=alex.context.storage_state())
        first, second = (_fetched(fresh.new_page(), alex.url) for _ in range(2))
    assert all(name.startswith(server.origin) for name in first)
    unfonted = sum(size for name, size in first.items() if not name.endswith(".woff2"))
    yield "First visit to the player's screen", sum(first.values()) / 1000, "KB", 110
    yield "First visit, without the fonts", unfonted / 1000, "KB", 50
    yield "Files fetched on a second visit", sum(map(bool, second.values())), "", 1


def _fetched(page, url):
    """The bytes that crossed the network, by address."""
    page.goto(url)
    page.wait_for_selector("body[data-connected]")
    return dict(
        page.evaluate(
            "document.fonts.ready.then(() => performance.getEntries()"
            ".filter(e => 'transferSize' in e).map(e => [e.name, e.transferSize]))"
        )
    )


def downtime(rounds):
    async def year(line):
        return await (await line.open()).timed("downtime/", span=365)

    times = []
    with serving() as server:
        for _ in rounds:
            gm = staging.wounded()
            began = Records(gm.campaign).game.now
            times.append(asyncio.run(year(Line(server, gm))))
            gm.campaign.refresh_from_db()
            assert Records(gm.campaign).game.now == began + 365 * DAY, "The clock was stopped."
    yield "A year of downtime for eight, p50", median(times), "ms", 1000


def history(rounds):
    short, long = staging.with_history(50), staging.with_history(500)
    with serving() as server:
        few, many = [], []
        for _ in rounds:
            with_few, with_many = hits(server, short, long, times=40)
            few += with_few
            many += with_many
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


def house_rules(rounds):
    plain, ruled = staging.table(), staging.with_house_rules()
    with serving() as server:
        none, fifty = [], []
        for _ in rounds:
            without, with_fifty = hits(server, plain, ruled, times=60)
            none += without
            fifty += with_fifty
    slower = 100 * (median(fifty) / median(none) - 1)
    yield "An action with 50 house rules against none, p50", slower, "%", 15


def adventures(rounds):
    # An older checkout has none of what this imports.
    from tests.bench import keys

    return keys.figures(rounds)


def maps(rounds):
    # An older checkout has none of what this imports.
    from tests.bench import mapping

    return mapping.figures(rounds)


def start(rounds):
    gm, times = staging.table(), []
    for _ in rounds:
        started = perf_counter()
        with serving() as server:
            asyncio.run(_first_page(Line(server, gm)))
            times.append(perf_counter() - started)
    yield "A second start to the GM screen, p50", median(times), "s", 2


async def _first_page(line):
    await (await line.open()).ask("gm/")


def club(rounds):
    """It is one long round."""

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
        yield "100 tables, the server's peak memory", memory(server.process), "MB", 350


def run(rounds):
    """A `Measurer` writes a line for each round that it wants played, and reads one in answer."""

    def answer(figures=None):
        print(json.dumps(figures), flush=True)

    def turns():
        for _ in range(rounds):
            answer()
            if not sys.stdin.readline():
                sys.exit()
            yield

    prepare(settings.DATA_DIR)
    settings.SECRET_KEY = secret_key(settings.DATA_DIR)
    call_command("migrate", verbosity=0)
    answer()
    for part in sys.stdin:
        answer(list(globals()[part.strip()](turns())))
