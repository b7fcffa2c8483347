import re

import pytest
from django.conf import settings

from campaign.core.templatetags.components import icon
from campaign.hosting.bundles import bundles, joined

STATIC = settings.ASSETS / "static"


def written(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    return folder / "main.js"


def test_a_module_runs_once_and_before_those_that_import_it(tmp_path):
    script = joined(
        written(
            tmp_path,
            main='import "./left.js";\nimport { roll } from "./dice.js";\nroll("main");',
            left='import { roll } from "./dice.js";\nroll("left");',
            dice="export function roll() {}\nexport const SIDES = 6;",
        )
    )
    assert re.findall(r'modules\["(\w+).js"\] = (.*);', script) == [
        ("dice", "{ roll, SIDES }"),
        ("left", "{  }"),
        ("main", "{  }"),
    ]
    assert script.count('const { roll } = modules["dice.js"];') == 2


@pytest.mark.parametrize(
    ("other", "complaint"),
    [
        ('import "./main.js";', "main.js imports other.js imports main.js"),
        ("export let count = 0;", "other.js cannot be joined.*export let"),
        ('import * as all from "./third.js";', "other.js cannot be joined"),
    ],
)
def test_what_cannot_be_joined_is_named(tmp_path, other, complaint):
    with pytest.raises(ValueError, match=complaint):
        joined(written(tmp_path, main='import "./other.js";', other=other))


def test_every_script_and_stylesheet_is_served():
    sources = {path.name: path.read_text() for path in STATIC.glob("[cj]s*/*")}
    imported = re.findall(r'^@?import .*?([\w-]+\.\w+)";', "\n".join(sources.values()), re.M)
    assert set(sources) - set(imported) - set(bundles()) == set()


def test_every_icon_that_a_template_names_can_be_drawn():
    templates = "".join(path.read_text() for path in settings.ASSETS.glob("templates/**/*.html"))
    names = set(re.findall(r'(?:% icon |% blank | icon=| picture=)"([\w-]+)"', templates))
    assert "flame" in names
    assert all(re.fullmatch(r'<svg class="icon"[^>]*><\w+ .*</svg>', icon(name)) for name in names)
