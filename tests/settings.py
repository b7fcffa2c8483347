import atexit
import os
import shutil
import tempfile

from campaign.hosting.data_folder import data_folder, prepare

os.environ["TENFOOT_DATA_DIR"] = tempfile.mkdtemp(prefix="tenfoot-test-")
atexit.register(shutil.rmtree, data_folder(), ignore_errors=True)
prepare(data_folder())

from campaign import settings as real  # noqa: E402
from campaign.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# On SQLite, the file's real name, so that a server started on this data folder shares it.
_database = real.DATABASES["default"]
_is_file = "sqlite" in _database["ENGINE"]
_database["TEST"] = {"NAME": str(_database["NAME"]) if _is_file else f"test_tenfoot_{os.getpid()}"}
if _is_file:
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
