"""The parser for `grammar.lark`. It is slow to build, so it is kept beside the bytecode."""

import os
import re
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.util import cache_from_source
from pathlib import Path
from pickle import UnpicklingError
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lark import Lark

STARTS = ["header", "sentence", "declaration"]


@cache
def lark_parser() -> "Lark":
    grammar = files("rules.house").joinpath("grammar.lark").read_text("utf-8")
    return parser_for(grammar, Path(cache_from_source(__file__)).parent)


def parser_for(grammar: str, folder: Path) -> "Lark":
    """A folder that cannot be written costs only time."""
    # Imported when the first rule is read, so that a table with none starts no slower.
    import lark

    digest = sha256(f"{lark.__version__} {STARTS} {grammar}".encode()).hexdigest()
    kept = folder / f"grammar.{digest[:16]}.pickle"
    with suppress(OSError, EOFError, UnpicklingError), kept.open("rb") as saved:
        return lark.Lark.load(saved)
    terminals = sorted(set(re.findall(r"\b_?[A-Z][A-Z_]*\b", re.sub("//.*", "", grammar))))
    source = f"{grammar}\n%declare {' '.join(terminals)}"
    parser = lark.Lark(source, parser="lalr", lexer="basic", start=STARTS)
    # Lark's own cache writes in place, where two processes could mix their copies.
    draft = kept.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        with draft.open("wb") as file:
            parser.save(file)
        draft.replace(kept)
    return parser
