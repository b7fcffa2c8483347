import shutil
import sys

import httpx
import pytest

from tests.support.server import ROOT, serving, tenfoot


@pytest.mark.slow
def test_a_change_restarts_the_server_and_an_error_is_shown(site, tmp_path):
    for folder in ("campaign", "rules", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    command, arguments = [sys.executable, "manage.py"], ("--reload", "--data-dir", site)
    with serving(*arguments, command=command, cwd=tmp_path, DATABASE_URL="") as server:
        assert httpx.get(server.origin, trust_env=False).status_code == 200
        views = tmp_path / "campaign" / "accounts" / "views" / "accounts.py"
        views.write_text(views.read_text("utf-8") + "\nrender = lambda *a, **k: 1 / 0\n", "utf-8")
        assert any("Ctrl-C" in line for line in server.process.stdout)
        response = httpx.get(server.origin, trust_env=False)
    assert (response.status_code, "ZeroDivisionError" in response.text) == (500, True)


def test_it_is_refused_where_others_could_read_its_errors(tmp_path):
    arguments = ("serve", "--reload", "--port", 0, "--data-dir", tmp_path)
    assert "only this machine" in tenfoot(*arguments, TENFOOT_URL="https://example.org").stderr
