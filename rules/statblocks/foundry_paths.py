"""Reaching into Foundry's data, where any part may be missing or of the wrong type."""

from typing import Any

from rules.statblocks.figures import read_number
from rules.typed import plain


def at(data: Any, path: str) -> str:
    for step in path.split("."):
        if not isinstance(data, dict):
            return ""
        # Older files say "data" for "system".
        data = data.get(step) if step != "system" else data.get(step) or data.get("data")
    if isinstance(data, float) and data.is_integer():
        data = int(data)
    if data is False or not isinstance(data, str | int | float):
        return ""
    # JSON can spell characters that no database stores.
    return str(data).replace("\0", "").encode(errors="replace").decode().strip()


def number_at(data: Any, path: str) -> int | None:
    return read_number(plain(at(data, path)[:20]))


def items_of(actor: dict[str, Any], *kinds: str) -> list[Any]:
    items = actor.get("items")
    return [item for item in items if at(item, "type") in kinds] if isinstance(items, list) else []
