"""An archive's zip file, as it was written or as someone has zipped it again."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any
from zipfile import ZipFile, ZipInfo

from campaign.archive.format import MANIFEST, MOST_BYTES, UPLOADS
from campaign.core.files import BROKEN_ZIP, unpacked_size
from campaign.core.outages import outage
from rules.refusal import Refusal

Line = dict[str, Any]
# A file's lines, by its name. Each call reads them afresh.
Files = Callable[[str], Iterator[Line]]
LONGEST_LINE = 8 * 2**20
PICTURE = re.compile(rf"pictures/([a-z0-9]{{1,12}}\.(?:{'|'.join(UPLOADS)}))")


class Damaged(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(f"That archive is damaged: {cause.rstrip('.')}. Nothing was restored.")


class Archive:
    def __init__(self, packed: ZipFile) -> None:
        self.packed = packed
        self.files = _beside_the_manifest(packed)
        try:
            with packed.open(self.files[MANIFEST]) as file:
                manifest = json.loads(file.read(LONGEST_LINE))
            self.format = int(manifest["format"])
            self.campaign, self.counts = dict(manifest["campaign"]), dict(manifest["counts"])
        except (ValueError, TypeError, KeyError, OverflowError) as error:
            raise Damaged(f"{MANIFEST} cannot be read") from error

    def lines(self, name: str) -> Iterator[Line]:
        """The manifest's lines go by "campaign". A file with no lines need not be there."""
        if name == "campaign":
            yield dict(self.campaign)
            return
        file, expected, number = f"{name}.jsonl", self.counts.get(name, 0), 0
        if expected and file not in self.files:
            raise Damaged(f"{file} is missing")
        for number, text in enumerate(self._texts(file), 1):
            try:
                line = json.loads(text)
            except (ValueError, RecursionError):
                line = None
            if not isinstance(line, dict):
                raise Damaged(f"{file}, line {number}: it is not a JSON object")
            yield line
        if number != expected:
            raise Damaged(f"{file} has {number} lines, and should have {expected}")

    def pictures(self) -> Iterator[tuple[str, IO[bytes]]]:
        """Only names that Tenfoot could have made, so that none can leave its folder."""
        pictures = list(filter(None, map(PICTURE.fullmatch, self.files)))
        if len(pictures) != (expected := self.counts.get("pictures", 0)):
            raise Damaged(f"it has {len(pictures)} pictures, and should have {expected}")
        for picture in pictures:
            with self.packed.open(self.files[picture[0]]) as file:
                yield picture[1], file

    def _texts(self, name: str) -> Iterator[bytes]:
        if name in self.files:
            with self.packed.open(self.files[name]) as file:
                yield from filter(bytes.strip, iter(lambda: file.readline(LONGEST_LINE), b""))


@contextmanager
def unpacked(source: IO[bytes]) -> Iterator[Archive]:
    try:
        with ZipFile(source) as packed:
            if unpacked_size(packed) > MOST_BYTES:
                raise Refusal("That archive is over 1 GB when unpacked, which is the limit.")
            yield Archive(packed)
    except (*BROKEN_ZIP, OSError) as error:
        if outage(error):
            raise
        raise Damaged(f"it is not a whole zip file ({error})") from error


def _beside_the_manifest(packed: ZipFile) -> dict[str, ZipInfo]:
    """Zipping a folder puts it all one level down, and Windows may write backslashes."""
    files = {each.filename.replace("\\", "/"): each for each in packed.infolist()}
    roots = [name.removesuffix(MANIFEST) for name in files if name.split("/")[-1] == MANIFEST]
    if not roots:
        raise Refusal(f"That is not a Tenfoot archive: it has no {MANIFEST}.")
    if len(roots) > 1:
        raise Refusal(f"That zip holds {len(roots)} archives. Zip and restore each by itself.")
    (root,) = roots
    return {name.removeprefix(root): each for name, each in files.items() if name.startswith(root)}
