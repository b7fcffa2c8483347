"""From the panels that a page has to those it should have, as htmx's out-of-band swaps."""

from campaign.screens.rendering import Panels, Partial


def swaps(had: Panels, panels: Panels) -> str:
    return "\n".join(
        swap
        for name, html in panels.items()
        if had.get(name) != html
        for swap in _of_parts(f"#{name}", had.get(name), html) or [_swap("morph", f"#{name}", html)]
    )


def _of_parts(where: str, old: str | None, new: str) -> list[str]:
    """The swaps of the parts that changed, came or went. There are none if that is not enough."""
    if not (isinstance(old, Partial) and isinstance(new, Partial) and old.frame == new.frame):
        return []
    found = []
    for were, are in zip(old.lists, new.lists, strict=True):
        if [name for name in were if name in are] != [name for name in are if name in were]:
            return []
        found += [_swap("delete", f"{where} #{name}") for name in were if name not in are]
        added = ""
        for name, part in are.items():
            if name not in were:
                added += part
                continue
            target = f"{where} #{name}"
            if added:
                found.append(_swap("beforebegin", target, added))
            if part != were[name]:
                found += _of_parts(target, were[name], part) or [_swap("outerMorph", target, part)]
            added = ""
        if added:
            return []
    return found


def _swap(style: str, target: str, html: str = "") -> str:
    return f'<div hx-swap-oob="{style}:{target}">{html}</div>'
