"""The stylesheet and the scripts, compressed once at start, so that there is no build step.

Scripts are plain modules. Their addresses share the build's name, so old and new never mix.
"""

import gzip
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

LIBRARIES = ("django_htmx/htmx-2.min.js", "vendor/idiomorph.min.js")
CSS_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
# Only those on lines of their own, which can be found without parsing.
COMMENT = re.compile(r"^ *(?://.*|/\*(?s:.*?)\*/)\n?", re.MULTILINE)


@dataclass(frozen=True)
class Bundle:
    content_type: str
    plain: bytes
    gzipped: bytes


@cache
def bundles() -> dict[str, Bundle]:
    static = settings.ASSETS / "static"
    libraries = [Path(str(finders.find(name))).read_text("utf-8") for name in LIBRARIES]
    scripts = {path.name: _read(path) for path in sorted((static / "js").glob("*.js"))}
    scripts["libraries.js"] = "\n;".join(libraries)
    return {
        "tenfoot.css": _bundle("text/css", _stylesheet(static / "css" / "tenfoot.css")),
        **{name: _bundle("text/javascript", text) for name, text in scripts.items()},
    }


def _bundle(content_type: str, text: str) -> Bundle:
    return Bundle(f"{content_type}; charset=utf-8", text.encode(), gzip.compress(text.encode()))


def _read(path: Path) -> str:
    return COMMENT.sub("", path.read_text("utf-8"))


def _stylesheet(path: Path) -> str:
    return CSS_IMPORT.sub(lambda found: _stylesheet(path.with_name(found[1])), _read(path))
