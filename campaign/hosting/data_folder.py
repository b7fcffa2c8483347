"""The folder that holds the database, the secret key and uploads. Settings import this."""

import os
import secrets
from pathlib import Path
from tempfile import TemporaryFile

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("TENFOOT_DATA_DIR")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("tenfoot", False)


def _key_file(folder: Path) -> Path:
    return folder / "secret-key"


def prepare(folder: Path) -> None:
    """Make the folder and its secret key. Raises OSError if it cannot be written."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    with TemporaryFile(dir=folder):
        pass
    key = _key_file(folder)
    key.touch(mode=0o600)
    if not key.read_text().strip():
        key.write_text(secrets.token_urlsafe(50))


def secret_key(folder: Path) -> str:
    """Until the folder is prepared, as under a type checker, a throwaway key will do."""
    key = _key_file(folder)
    return (key.read_text().strip() if os.access(key, os.R_OK) else "") or secrets.token_urlsafe(50)
