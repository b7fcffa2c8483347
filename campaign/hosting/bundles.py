"""The stylesheets and scripts, each joined into one file, so that there is no build step."""

import gzip
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

LIBRARIES = ("django_htmx/htmx-2.min.js", "vendor/idiomorph.min.js")
CSS_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
JS_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"\./(.+)";$', re.MULTILINE)
JS_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.MULTILINE)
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
    modules = "\n".join(_modules(static / "js" / "tenfoot.js", {}).values())
    ours = f'(() => {{\n"use strict";\nconst exported = {{}};\n{modules}\n}})();'
    return {
        "tenfoot.css": _bundle("text/css", _stylesheet(static / "css" / "tenfoot.css")),
        "tenfoot.js": _bundle("text/javascript", "\n;".join([*libraries, ours])),
        "theme.js": _bundle("text/javascript", _read(static / "js" / "theme.js")),
    }


def _bundle(content_type: str, text: str) -> Bundle:
    return Bundle(f"{content_type}; charset=utf-8", text.encode(), gzip.compress(text.encode()))


def _read(path: Path) -> str:
    return COMMENT.sub("", path.read_text("utf-8"))


def _stylesheet(path: Path) -> str:
    return CSS_IMPORT.sub(lambda found: _stylesheet(path.with_name(found[1])), _read(path))


def _modules(path: Path, joined: dict[Path, str]) -> dict[Path, str]:
    """Each module in a block of its own, after those that it imports."""
    if path not in joined:
        source = _read(path)
        for _, name in JS_IMPORT.findall(source):
            _modules(path.with_name(name), joined)
        names = ", ".join(JS_EXPORT.findall(source))
        source = JS_IMPORT.sub(lambda m: f"const {m[1]} = exported;" if m[1] else "", source)
        joined[path] = f"{{\n{JS_EXPORT.sub('', source)}\nObject.assign(exported, {{{names}}});\n}}"
    return joined
