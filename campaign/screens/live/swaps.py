"""From the panels that a page has to those it should have, as htmx's out-of-band swaps."""

from collections.abc import Collection

from campaign.screens.rendering import Panels, Partial


def swaps(had: Panels, panels: Panels) -> str:
    return "\n".join(
        swap
        for name, html in panels.items()
        if had.get(name) != html
        for swap in _within(f"#{name}", had.get(name, ""), html)
        or [_swap("morph", f"#{name}", html)]
    )


def _within(where: str, old: str, new: str) -> list[str]:
    """The swaps of the parts that changed, came or went. There are none if that is not enough."""
    were, are = _parts(old), _parts(new)
    kept = were.keys() & are
    if not kept or _frame(old, kept) != _frame(new, kept):
        return []
    found = [_swap("delete", f"{where} #{gone}") for gone in were if gone not in kept]
    added = ""
    for piece in _pieces(new):
        if not (name := _id(piece)):
            if added and piece:
                return []
        elif name not in kept:
            added += piece
        elif added or piece != were[name]:
            target = f"{where} #{name}"
            if added:
                found.append(_swap("beforebegin", target, added))
            if piece != were[name]:
                found += _within(target, were[name], piece) or [_swap("outerMorph", target, piece)]
            added = ""
    return [] if added else found


def _frame(html: str, kept: Collection[str]) -> str:
    """What surrounds the parts, with a mark in the place of each one that is kept."""
    marks = {name: f"<{name}>" for name in kept}
    return "".join(marks.get(name, "") if (name := _id(each)) else each for each in _pieces(html))


def _parts(html: str) -> dict[str, str]:
    return {name: piece for piece in _pieces(html) if (name := _id(piece))}


def _pieces(html: str) -> tuple[str, ...]:
    return html.pieces if isinstance(html, Partial) else ()


def _id(piece: str) -> str:
    return piece.id if isinstance(piece, Partial) else ""


def _swap(style: str, target: str, html: str = "") -> str:
    return f'<div hx-swap-oob="{style}:{target}">{html}</div>'
