"""Reading the HTML partials of a poll or a stream, as htmx would."""

import re

SWAP = re.compile(r'<div hx-swap-oob="(\w+):([^"]+)">(.*?)</div>(?=\n<div hx-swap-oob=|\Z)', re.S)


def swaps_in(html):
    """Each swap's style, the ids that lead to its target, and its HTML."""
    return [
        (style, target.replace("#", "").split(), new) for style, target, new in SWAP.findall(html)
    ]


def panels_in(response):
    """A poll's panels, by name."""
    return apply({}, response.text)


def apply(page, html):
    """Swap these partials into a dict of panels, and return the panels that they changed."""
    changed = {}
    for style, (panel, *path), new in swaps_in(html):
        if path:
            old = page[panel]
            start, end = _find(old, path)
            assert style in ("outerMorph", "delete", "beforebegin")
            new = old[:start] + new + old[start if style == "beforebegin" else end :]
        page[panel] = changed[panel] = new
    return changed


def _find(html, path):
    start, end = 0, len(html)
    for name in path:
        (opening,) = re.compile(rf'<(\w+)[^>]* id="{name}"').finditer(html, start, end)
        start, depth = opening.start(), 0
        for tag in re.compile(rf"<(/?){opening[1]}\b[^>]*>").finditer(html, start):
            depth += -1 if tag[1] else 1
            if not depth:
                end = tag.end()
                break
    return start, end
