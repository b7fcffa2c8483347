from io import BytesIO
from zipfile import ZIP_STORED, ZipFile

from campaign.archive.exporting import export


def archive_of(campaign):
    export(campaign, file := BytesIO())
    return file.getvalue()


def contents(archive):
    with ZipFile(BytesIO(archive)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def zipped(files, compression=ZIP_STORED):
    with ZipFile(file := BytesIO(), "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
