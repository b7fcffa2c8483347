"""An empty SQLite database, kept until a migration changes, since making one takes seconds."""

import hashlib
import shutil
from tempfile import TemporaryDirectory

import django
from filelock import FileLock

from tests.support.server import ROOT, tenfoot

CACHE = ROOT / ".database_cache"
NAME = "tenfoot.sqlite3"


def copy_migrated_database(folder):
    sources = [*ROOT.glob("campaign/*/migrations/*.py"), ROOT / "campaign" / "settings.py"]
    made_from = b"".join([django.__version__.encode(), *(p.read_bytes() for p in sorted(sources))])
    kept = CACHE / hashlib.sha256(made_from).hexdigest()
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "lock"):
        if not kept.exists():
            with TemporaryDirectory(dir=CACHE) as making:
                done = tenfoot("migrate", "--skip-checks", "--data-dir", making)
                assert done.returncode == 0, done.stderr
                shutil.move(f"{making}/{NAME}", kept)
    shutil.copyfile(kept, folder / NAME)
