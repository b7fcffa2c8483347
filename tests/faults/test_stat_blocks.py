"""The largest and most awkward bestiaries cost no more than their length demands."""

import subprocess
import sys

import pytest

MEASURE = """
import contextlib, time
from tests.support.peak import peak
from campaign.npcs.files import MOST_BYTES, read_text
from rules.refusal import Refusal
def filled(piece, head=""):
    return head + piece * ((MOST_BYTES - len(head)) // len(piece))
def seconds(text):
    began = time.process_time()
    with contextlib.suppress(Refusal):
        read_text(text)
    return time.process_time() - began
text = {text}
print(seconds(text[: len(text) // 10]), seconds(text))
print(peak())
"""


@pytest.mark.parametrize(
    "text",
    [
        r"'8 Goblins: AC 6; HD 1-1; hp 3; #AT 2 claws/1 bite; D 1-4/1-4/2-8; ML 7\n' * 5000",
        r"filled('layout: x\nname: Grub\nac: 5\n\n')",
        r"filled('a: b\n', 'name: x\n')",
        r"filled('a: b\na: b\na: b\n\n', 'name: x\n')",
        r"filled(',', 'layout: x\nname: Grub\nac: 5\nactions:\n  - [')",
        r"filled('4 HD: 240; ', 'Grub: AC 5, HD 4, XP: ')",
        r"filled('AC' + ' ' * 60)",
        r"filled('**a ', 'Grub: AC 5, HD 4. ')",
        r"filled('1/')",
    ],
)
def test_time_grows_with_length_alone_and_memory_stays_under_300_mb(text):
    script = MEASURE.format(text=text)
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    a_tenth, seconds, megabytes = map(float, said.stdout.split())
    print(f"{seconds:.2f} s, {megabytes:.0f} MB")
    assert seconds < 20 * a_tenth + 0.5
    assert megabytes < 300
