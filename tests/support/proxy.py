"""The real server behind a real nginx, with the manual's own configuration."""

import re
import subprocess
import time
from contextlib import contextmanager

from tests.support.postgres import free_port
from tests.support.programs import program
from tests.support.server import ROOT, serving_the_test_database


@contextmanager
def serving_https(folder, host="127.0.0.1"):
    """Gives the public origin, and the server. Its certificate is fullchain.pem in the folder."""
    port = free_port()
    public = f"https://{host}:{port}"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run([program("openssl"), *request.split(), *files], check=True, capture_output=True)
    with (
        serving_the_test_database(TENFOOT_URL=public) as server,
        nginx(folder, port, server.origin),
    ):
        yield public, server


@contextmanager
def nginx(folder, port, upstream):
    config = re.search(
        r"```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text("utf-8"), re.DOTALL
    )[1]
    for theirs, ours in (
        ("443", f"127.0.0.1:{port}"),
        ("/etc/tenfoot", str(folder)),
        ("http://127.0.0.1:8000", upstream),
    ):
        config = config.replace(theirs, ours, 2 if "etc" in theirs else 1)
    paths = "".join(
        f"{kind}_temp_path {folder}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http "
        f"{{ access_log off; {paths} {config} }}"
    )
    command = [program("nginx", "/usr/sbin/nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            while process.poll() is None and not (folder / "pid").exists():
                time.sleep(0.02)
            yield
        finally:
            process.terminate()
