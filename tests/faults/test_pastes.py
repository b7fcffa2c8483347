"""The worst pastes within the limits are read, or refused, quickly."""

import time

import pytest

from rules.readers.kinds import READERS, Setting, read
from rules.readers.lines import LONGEST_LINE, MOST_CHARACTERS
from rules.readers.preview import Preview
from rules.readers.tables import reading as tables

PIECES = [
    "1", "1 ", "1,", "1-", "1 gp ", "1 gp, ", "a, ", "a ", "a", " ", "\t", "|", "1|", "(", "()",
    "(1 ", "[", "[[", "[a](", "*a ", "_a_", "`", "%%", '"', '",', "-", "- ", "> ", "1d6 ", "d",
    "one ", "one hundred ", "worth ", "each ", "ruby, ", "rope and ", "AC 1 (", "x1 ", ". ",
    "sleep, ", "lanturn, ", "3 gems (1, ", "really ", "(really ", "level 1 ", "Item,", "scroll of ",
    "~~a~~ ", "~~", "<s>", "sack (", "sack (rope), ", "scroll: a, ", "a and ", "5% ",
    "gp 1 ", "trap 1d6, ",
]  # fmt: skip


def pastes(kind):
    most = tables.MOST_CHARACTERS if kind == "table" else MOST_CHARACTERS
    for piece in PIECES:
        for length in (LONGEST_LINE - 20, 100):
            line = piece * (length // len(piece))
            yield "\n".join(f"{n} {line} x" for n in range(1, most // (length + 10)))
    yield ", ".join(f"{n}. a" for n in range(1, 250))
    yield "\n".join(" ".join(f"{n + 10 * column} a" for column in range(99)) for n in range(1, 11))
    yield "---\n" + "a: b\n- c\n" * (most // 10)
    yield "x" * 5_000_000


@pytest.mark.parametrize("kind", READERS)
def test_the_worst_paste_takes_under_two_seconds(kind):
    def seconds(text):
        start = time.process_time()
        read(kind, text, Setting(), Preview())
        return time.process_time() - start

    slowest = sorted(((seconds(text), text[:30]) for text in pastes(kind)), reverse=True)[:4]
    assert slowest[0][0] < 2, slowest
