"""Measures each target in docs/speed.md, with every write durable."""

import argparse
import os
import platform
from contextlib import ExitStack

from tests.bench.checkouts import HERE, Measurer, exported
from tests.support.postgres import find_programs, postgres
from tests.support.programs import processor_ticks

PARTS = (
    "table",
    "browser",
    "downtime",
    "history",
    "house_rules",
    "adventures",
    "maps",
    "start",
    "club",
)
# The first release has none of these to compare with.
NEWER = ("house_rules", "adventures", "maps")
FIRST_RELEASE = "62e72ca"
# How many times the first release's figure each of these may be.
MOST_TIMES = {"The GM's tap to a player's browser, p50": 1.25}
MOST_STOLEN = 0.03
MILLISECONDS = {"ms": 1, "s": 1000}


def measure(parts, checkouts, rounds, most_times, programs=None):
    """Each checkout has a database of its own: on Postgres if given its programs, else SQLite."""
    with ExitStack() as stack:
        measurers = []
        for checkout in checkouts:
            url = stack.enter_context(postgres(programs, durable=True)).url if programs else ""
            measurers.append(stack.enter_context(Measurer(checkout, url, rounds)))
        bare = None
        for part in ("bare", *parts):
            before = processor_ticks()
            playing = measurers[:1] if part in NEWER else measurers
            for ours, *theirs in zip(*by_turns(playing, part), strict=True):
                line = f"  {ours.label:48}{ours.value:8.1f} {ours.unit:3}"
                line += compared(ours, *theirs) if theirs else against_bare(ours, bare)
                if ours.target is not None:
                    line += verdict(ours.value, ours.target)
                elif most := most_times.get(ours.label):
                    line += verdict(ours.value / theirs[0].value, most) + "×"
                print(line.rstrip(), flush=True)
                bare = bare or ours.value
            warn_of_stolen_time(before)


def by_turns(measurers, part):
    """A round of each in turn, so that the machine's moods fall on all alike."""
    playing, figures = list(measurers), {}
    while playing:
        for each in playing:
            figures[each] = each.play_a_round(part)
        playing = [each for each in playing if figures[each] is None]
    return [figures[each] for each in measurers]


def verdict(value, target):
    return f"   {'within' if value <= target else 'OVER'} {target}"


def compared(ours, theirs):
    # A percentage is a ratio already, and may be zero or less.
    ratio = "" if ours.unit == "%" else f"{ours.value / theirs.value:.2f}×"
    return f"{theirs.value:8.1f} {theirs.unit:3}{ratio:>7}"


def against_bare(figure, bare):
    if not bare or figure.unit not in MILLISECONDS:
        return " " * 17
    return f"{figure.value * MILLISECONDS[figure.unit] / bare:10,.1f} × bare"


def warn_of_stolen_time(before):
    worked, stolen = (now - then for now, then in zip(processor_ticks(), before, strict=True))
    if stolen > worked * MOST_STOLEN:
        print(f"    The host took away {stolen / (worked + stolen):.0%} of that part's time.")


def main():
    parser = argparse.ArgumentParser(prog="bin/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(PARTS)}. Default: all.")
    parser.add_argument("--against", metavar="COMMIT", help="Measure it too, by turns.")
    parser.add_argument("--rounds", type=int, default=5, help="Of each part. Default: 5.")
    options = parser.parse_args()
    parts = options.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    with ExitStack() as stack:
        checkouts, columns = [HERE], ""
        if options.against:
            checkouts.append(stack.enter_context(exported(options.against)))
            columns = f"{'This one':>8}{options.against[:10]:>12}{'Ratio':>11}"
        most_times = MOST_TIMES if (options.against or "").startswith(FIRST_RELEASE) else {}
        print(f"{os.cpu_count()} cores, Python {platform.python_version()}")
        print(f"\n{'SQLite':50}{columns}".rstrip(), flush=True)
        measure([part for part in parts if part != "club"], checkouts, options.rounds, most_times)
        if programs := find_programs():
            print(f"\n{'Postgres':50}{columns}".rstrip(), flush=True)
            measure(parts, checkouts, options.rounds, most_times, programs)
        else:
            print("Skipped Postgres: its initdb program was not found.")


main()
