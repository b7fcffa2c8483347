"""The costliest pages and pictures, against the real server: under 2 seconds and 300 MB each."""

import re
import resource
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from random import Random
from threading import Event, Thread

import pytest
from PIL import Image

from campaign.journal.models import LONGEST_BODY
from tests.support.forms import shown_in
from tests.support.programs import memory
from tests.support.remote import Remote
from tests.support.server import serving, tenfoot


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    tenfoot("demo", "--data-dir", folder := tmp_path_factory.mktemp("sample")).check_returncode()
    return folder


@pytest.fixture
def server(sample, tmp_path):
    """Each test has its own, since a process remembers only its highest use of memory."""
    shutil.copytree(sample, tmp_path, dirs_exist_ok=True)
    with serving("--demo", "--data-dir", tmp_path, DATABASE_URL="") as server:
        yield server


@pytest.fixture
def gm(server):
    with Remote(server.link("GM")) as gm:
        yield gm


def together(pid):
    """In MB: a process and those that it has started, with what they share counted once."""
    with suppress(OSError, TypeError):
        children = " ".join(
            each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children")
        )
        own = re.search(r"Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]
        return int(own) / 1024 + sum(map(together, children.split()))
    return 0


@contextmanager
def within_limits(server, name, requests=1):
    """By the server's own processor time, which other work on the machine does not add to."""

    def worked():
        fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
        return sum(map(int, fields[11:15])) / 100

    def watch():
        while not done.wait(0.05):
            peaks.append(together(server.process.pid))

    began, done, peaks = worked(), Event(), []
    Thread(target=watch).start()
    try:
        yield
    finally:
        done.set()
    seconds, megabytes = (worked() - began) / requests, max([memory(server.process), *peaks])
    print(f"{name}: {seconds:.2f} s, {megabytes:.0f} MB")
    assert seconds < 2, name
    assert megabytes < 300, name


def save(gm, path="journal/new/", form=None, picture=None, **changes):
    form = (form or shown_in(gm.get(gm.home + path))) | {"title": "Page"} | changes
    files = {"picture": ("picture", picture)} if picture else {"picture": ("", b"")}
    return gm.post(gm.home + path, data=form, files=files)


def filled(unit, start=""):
    return (start + unit * (LONGEST_BODY // len(unit)))[:LONGEST_BODY]


PAGES = {
    "tables with cells left out": filled(
        "|a" * 250 + "\n" + "|-" * 250 + "\n" + "x\n" * 250 + "\n"
    ),
    "one long reference": filled("[a] ", "[a]: /" + "x" * 50_000 + "\n\n"),
    "a long title": filled("![a] ", "[a]: / '" + "x" * 50_000 + "'\n\n"),
    "a table of numbers": filled("| 12 | 2d6 | 30 | Orc |\n", "|a|b|c|d|\n|-|-|-|-|\n"),
    "open brackets": filled("!["),
    "open addresses": filled("[a](", "[a]: b\n\n"),
    "open footnotes": filled("[^", "[^a]: b\n\n"),
    "links": filled("[[Bran]]"),
    "comments": filled("%%a%%"),
    "nested quotations": filled(">" * 19 + "a\nb\n"),
    "checklists": filled("- [ ] a\n"),
    "headings": filled("# a\n"),
    "emphasis": filled("**a*"),
    "letters that fold to many": filled("\ufdfa"),
}


def test_any_page_is_saved_shown_and_searched(server, gm):
    for name, text in PAGES.items():
        with within_limits(server, f"{name}, saved"):
            address = save(gm, body=text, secret=text).headers["HX-Redirect"]
        with within_limits(server, f"{name}, shown"):
            assert len(gm.get(address).raise_for_status().content) < 3 * 10**6
    with within_limits(server, "all, searched"):
        assert "Journal" in gm.get(f"{gm.home}search/?q=a").raise_for_status().text


def test_a_long_repetitive_page_merges(server, gm):
    lines = [str(number % 200) for number in range(25_000)]
    address = save(gm, body="\n".join(lines)).headers["HX-Redirect"]
    path = address.removeprefix(gm.home) + "edit/"
    stale = shown_in(gm.get(gm.home + path))
    save(gm, path, body="\n".join([*lines, "Theirs"]))
    lines[::7] = ["new"] * len(lines[::7])
    with within_limits(server, "merged"):
        save(gm, path, stale, body="\n".join(lines))
    assert shown_in(gm.get(gm.home + path))["body"] == "\n".join([*lines, "Theirs"])


def drawn(mode, size, kind, *, grain=0, **options):
    """With `grain`, it has as much detail as a photograph, and too many colors for a palette."""
    image = Image.new(mode, size)
    if grain:
        small = size[0] // grain, size[1] // grain
        noise = Random(1).randbytes(small[0] * small[1] * len(mode))
        image = Image.frombytes(mode, small, noise).resize(size, Image.Resampling.NEAREST)
    image.save(data := BytesIO(), kind, **options)
    return data.getvalue()


PHONE, HUGE = (8160, 6120), (10_000, 8000)
TAKEN = {
    "50 MP photo": lambda: drawn("RGB", PHONE, "JPEG", grain=6, quality=75),
    "50 MP progressive JPEG": lambda: drawn("RGB", PHONE, "JPEG", grain=40, progressive=True),
    "80 MP 1-bit PNG": lambda: drawn("1", HUGE, "PNG"),
    "80 MP palette PNG": lambda: drawn("P", HUGE, "PNG"),
    "80 MP 1-bit TIFF": lambda: drawn("1", HUGE, "TIFF", compression="group4"),
    "50 MP color PNG": lambda: drawn("RGB", PHONE, "PNG", grain=40, compress_level=1),
    "40 MP clear PNG": lambda: drawn("RGBA", (8000, 5000), "PNG", compress_level=1),
    "20,000 pixels wide": lambda: drawn("RGBA", (20_000, 2000), "PNG", compress_level=1),
    "33 MP lossless WebP": lambda: drawn(
        "RGB", (6600, 5000), "WEBP", grain=200, lossless=True, method=0
    ),
    "26 MP GIF": lambda: drawn("P", (6500, 4000), "GIF"),
    "12 MP AVIF": lambda: drawn("RGB", (4032, 3024), "AVIF", speed=10),
    "8.8 MP clear AVIF": lambda: drawn("RGBA", (4000, 2200), "AVIF", speed=10, subsampling="4:4:4"),
    "80 MP 1-bit BMP": lambda: drawn("1", HUGE, "BMP"),
}
REFUSED = {
    "80 MP WebP": lambda: drawn("RGB", HUGE, "WEBP", lossless=True, method=0),
    "80 MP clear PNG": lambda: drawn("RGBA", HUGE, "PNG", compress_level=1),
}


@pytest.mark.parametrize("name", TAKEN | REFUSED)
def test_three_large_pictures_at_once(server, gm, name):
    picture = (TAKEN | REFUSED)[name]()
    with (
        within_limits(server, f"{name}, {len(picture) / 2**20:.1f} MB", 3),
        ThreadPoolExecutor(3) as pool,
    ):
        answers = list(pool.map(lambda _: save(gm, picture=picture), range(3)))
    assert [each.status_code for each in answers] == [200 if name in TAKEN else 422] * 3
    assert ("megapixels" in answers[0].text) == (name in REFUSED)


MAPS = {
    "40 MP photo": lambda: drawn("RGB", (8000, 5000), "JPEG", grain=6, quality=75),
    **{name: TAKEN[name] for name in ("40 MP clear PNG", "20,000 pixels wide", "12 MP AVIF")},
    "20 MP WebP": lambda: drawn("RGB", (5000, 4000), "WEBP", grain=200, method=0),
    "12 MP color BMP": lambda: drawn("RGB", (4000, 3000), "BMP", grain=40),
    "40 MP palette BMP": lambda: drawn("P", (8000, 5000), "BMP"),
    "a PDF's page": lambda: drawn("RGB", (4000, 3000), "PDF", grain=40),
}


@pytest.mark.parametrize("name", MAPS)
def test_the_largest_map_is_taken_and_shown(server, gm, name):
    adventure = re.search(r"adventures/\w{12}/", gm.get(f"{gm.home}adventures/").text)[0]
    level = re.search(r"maps/\w+/", gm.get(gm.home + adventure).text)[0]
    files = {"file": ("map", MAPS[name]())}
    with within_limits(server, f"{name}, taken"):
        assert gm.post(f"{gm.home}{level}upload/", files=files).status_code == 204
    picture = re.search(rf"{level}picture/\w+/", gm.get(gm.home + level).text)[0]
    with within_limits(server, f"{name}, shown"):
        shown = gm.get(gm.home + picture)
    assert shown.headers["Content-Type"] == "image/jpeg", shown.text


def test_a_full_disk_leaves_no_part_of_a_picture(server, gm, tmp_path):
    form, picture = (
        shown_in(gm.get(f"{gm.home}journal/new/")),
        drawn("RGB", (400, 400), "PNG", grain=2),
    )
    before = set(tmp_path.glob("uploads/*/*"))
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1000, resource.RLIM_INFINITY))
    assert "disk is full" in save(gm, form=form, picture=picture).text
    assert set(tmp_path.glob("uploads/*/*")) == before
