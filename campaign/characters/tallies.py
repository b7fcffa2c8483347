from collections.abc import Mapping


def tallied(counts: Mapping[str, int], name: str, by: int) -> dict[str, int]:
    """A copy with one count changed. What falls to nothing is left out."""
    changed = {**counts, name: counts.get(name, 0) + by}
    return {each: count for each, count in changed.items() if count > 0}
