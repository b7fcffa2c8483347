"""The longest and most repetitive pages merge in little time and memory."""

import subprocess
import sys

import pytest

MEASURE = """
import random, time
from tests.support.peak import peak
from campaign.core.merging import merge
random.seed(1)
base = {base}
theirs, mine = {theirs}, {mine}
began = time.process_time()
merge(*("\\n".join(lines) for lines in (base, theirs, mine)))
print(time.process_time() - began, peak())
"""
SEVENTH = "['new' if n % 7 == {} else line for n, line in enumerate(base)]"
SHUFFLED = "random.sample(base, len(base))"


@pytest.mark.parametrize(
    ("base", "theirs", "mine"),
    [
        ("[str(n % 200) for n in range(25_000)]", "[*base, 'end']", SEVENTH.format(0)),
        ("['abc'] * 25_000", SEVENTH.format(3), SEVENTH.format(0)),
        ("random.choices('ab', k=50_000)", SHUFFLED, SHUFFLED),
        ("random.choices(['', '', '', '', 'a'], k=83_000)", SHUFFLED, SHUFFLED),
        ("[chr(0x4E00 + n % 20_000) for n in range(50_000)]", SHUFFLED, SHUFFLED),
        ("[f'{n:x}' for n in range(20_000)]", SHUFFLED, "base[::-1]"),
    ],
)
def test_a_merge_takes_under_2_seconds_and_300_mb(base, theirs, mine):
    script = MEASURE.format(base=base, theirs=theirs, mine=mine)
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    seconds, megabytes = map(float, said.stdout.split())
    print(f"{seconds:.2f} s, {megabytes:.0f} MB")
    assert seconds < 2
    assert megabytes < 300
