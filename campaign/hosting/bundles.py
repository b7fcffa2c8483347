"""Stylesheets and scripts, joined and compressed once at start, so that there is no build step.

A page loads one of each, chosen by its seat. Their addresses share the build's name, so they are
kept for good, and old and new never mix.
"""

import gzip
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from rcssmin import cssmin
from rjsmin import jsmin

STYLESHEETS = ("tenfoot.css", "gm.css", "display.css", "pages.css", "saved.css", "map.css")
SCRIPTS = ("tenfoot.js", "gm.js", "display.js", "map.js")
LIBRARIES = ("django_htmx/htmx-2.min.js", "vendor/idiomorph.min.js")

CSS_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
JS_IMPORT = re.compile(r'^import (?:(\{[\w\s,]*\}) from )?"\./(.+)";$', re.MULTILINE)
JS_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function) (\w+))", re.MULTILINE)


@dataclass(frozen=True)
class Bundle:
    content_type: str
    plain: bytes
    gzipped: bytes | None = None


@cache
def bundles() -> dict[str, Bundle]:
    static = settings.ASSETS / "static"
    libraries = [_read(Path(str(finders.find(name)))) for name in LIBRARIES]
    styles = {name: cssmin(_stylesheet(static / "css" / name)) for name in STYLESHEETS}
    scripts = {name: jsmin(joined(static / "js" / name)) for name in SCRIPTS}
    scripts["theme.js"] = jsmin(_read(static / "js" / "theme.js"))
    scripts["libraries.js"] = "\n;".join(libraries)
    return {
        **{name: _text("text/css", text) for name, text in styles.items()},
        **{name: _text("text/javascript", text) for name, text in scripts.items()},
        **{font.name: Bundle("font/woff2", font.read_bytes()) for font in static.rglob("*.woff2")},
        "icon.svg": Bundle("image/svg+xml", (static / "icon.svg").read_bytes()),
    }


def joined(entry: Path) -> str:
    """A module and all that it imports, each in a scope of its own, in the order they would run.

    Thirty small files would cost a phone more in headers than in code.
    """
    done: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"{' imports '.join((*importers, name))}, which is a circle.")
        source = _read(entry.with_name(name))
        for _, needed in JS_IMPORT.findall(source):
            if needed not in done:
                add(needed, (*importers, name))
        body = JS_IMPORT.sub(
            lambda found: f'const {found[1]} = modules["{found[2]}"];' if found[1] else "",
            JS_EXPORT.sub("", source),
        )
        if stray := re.search(r"^(import|export)\b.*", body, re.MULTILINE):
            raise ValueError(f"{name} cannot be joined to the other scripts: {stray[0]}")
        exports = ", ".join(JS_EXPORT.findall(source))
        done[name] = f'{{\n{body}\nmodules["{name}"] = {{ {exports} }};\n}}\n'

    add(entry.name, ())
    return "const modules = {};\n" + "".join(done.values())


def _text(content_type: str, text: str) -> Bundle:
    return Bundle(f"{content_type}; charset=utf-8", text.encode(), gzip.compress(text.encode()))


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _stylesheet(path: Path) -> str:
    return CSS_IMPORT.sub(lambda found: _stylesheet(path.with_name(found[1])), _read(path))
