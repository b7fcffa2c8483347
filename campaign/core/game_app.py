from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from django.apps import AppConfig


class GameApp(AppConfig):
    """Loads the app's `actions` package, where its actions, steps and handlers register."""

    default = False

    def ready(self) -> None:
        spec = find_spec(f"{self.name}.actions")
        for module in iter_modules(spec.submodule_search_locations) if spec else ():
            import_module(f"{self.name}.actions.{module.name}")
