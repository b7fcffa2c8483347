from importlib import import_module
from pathlib import Path


def modules_named(name, *, but):
    """The module of this name in each folder of tests."""
    folders = sorted(path.parent.name for path in Path(__file__).parents[1].glob(f"*/{name}.py"))
    return [import_module(f"tests.{folder}.{name}") for folder in folders if folder != but]
