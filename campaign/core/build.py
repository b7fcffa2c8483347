from functools import cache
from hashlib import sha256

from django.conf import settings


@cache
def build() -> str:
    """Names this copy of the code. A page made by another copy reloads itself."""
    digest = sha256()
    sources = (
        *settings.PACKAGE.rglob("*.py"),
        *(settings.ASSETS / "templates").rglob("*.html"),
        *(settings.ASSETS / "static").rglob("*.*"),
    )
    for source in sorted(sources):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]
