"""The WebKit that tests can run is newer than many phones', so the sources are read as well."""

import re

import pytest

from campaign.hosting.bundles import bundles

TOO_NEW = {
    "tenfoot.css": r"color-mix|light-dark|@starting-style|@scope|@property|&|\d(r?lh)\b|text-wrap"
    r"|field-sizing|:user-(in)?valid|\((width|height) *[<>]",
    "tenfoot.js": r"\(\?<[=!]|\.(groupBy|withResolvers|fromAsync|showPopover|checkVisibility)\("
    r"|AbortSignal\.any|URL\.(parse|canParse)|requestIdleCallback|\.(union|difference)\("
    r"|\.(keys|values|entries)\(\)\.(map|filter|some|find)",
}
# Home Wi-Fi is plain HTTP.
HTTPS_ONLY = r"randomUUID|crypto\.subtle|navigator\.(clipboard|locks|serviceWorker)"


def source(name):
    ending = name.partition(".")[2]
    return "\n".join(
        each.plain.decode() for at, each in bundles().items() if at.endswith(f".{ending}")
    )


@pytest.mark.parametrize("name", TOO_NEW)
def test_nothing_is_newer_than_safari_16_or_needs_https(name):
    assert not [found[0] for found in re.finditer(f"{TOO_NEW[name]}|{HTTPS_ONLY}", source(name))]


def test_only_a_grid_or_a_flex_box_aligns_its_content():
    rules = re.findall(r"[^{}]*align-content[^{}]*", source("tenfoot.css"))
    assert rules
    assert not [rule for rule in rules if not re.search(r"display:(inline-)?(grid|flex)", rule)]
