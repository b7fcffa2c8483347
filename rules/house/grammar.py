"""The parser for `grammar.lark`. It is slow to build, so Lark keeps it beside the bytecode."""

import re
from functools import cache
from importlib.resources import files
from importlib.util import cache_from_source
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lark import Lark

STARTS = ["header", "sentence", "declaration"]


@cache
def lark_parser() -> "Lark":
    # Imported when the first rule is read, so that a table with none starts no slower.
    from lark import Lark

    grammar = files("rules.house").joinpath("grammar.lark").read_text("utf-8")
    terminals = sorted(set(re.findall(r"\b_?[A-Z][A-Z_]*\b", re.sub("//.*", "", grammar))))
    source = f"{grammar}\n%declare {' '.join(terminals)}"
    # Not in the temporary folder, where anyone could leave a pickle for it to load.
    kept = Path(cache_from_source(__file__)).with_suffix(".lark")
    return Lark(source, parser="lalr", lexer="basic", start=STARTS, cache=str(kept))
