"""The files that were sent, whether loose, in a folder or in a zip."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath
from typing import IO

from campaign.core.files import File, is_theirs, path_of, unzipped
from rules.refusal import Refusal

MOST_MEGABYTES = 200


def files_in(uploads: Iterable[tuple[str, int, IO[bytes]]]) -> list[File]:
    """Each upload is a path, a size and a file. Paths start inside the folder that holds all."""
    sent = list(uploads)
    files = [
        file
        for name, size, upload in sent
        # A zip inside a folder is one of its attachments.
        for file in (
            unzipped(upload)
            if name.lower().endswith(".zip") and "/" not in name
            else [File(path_of(name), size, upload.read)]
        )
        if is_theirs(file.path)
    ]
    if sum(file.size for file in files) > MOST_MEGABYTES * 2**20:
        raise Refusal(f"That is over {MOST_MEGABYTES} MB, unpacked. Bring it in a part at a time.")
    is_wrapped = len({file.path.parts[0] for file in files}) == 1 and len(files[0].path.parts) > 1
    if is_wrapped:
        files = [replace(file, path=PurePosixPath(*file.path.parts[1:])) for file in files]
    return sorted(files, key=lambda file: (len(file.path.parts), file.path))
