import os
import sys
import webbrowser
from threading import Thread


def open_in_a_browser(address: str) -> None:
    """With no desktop, `webbrowser` would put a text browser over the server's own output."""
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform in ("darwin", "win32") or any(map(os.environ.get, desktop)):
        # Some browsers are waited for until they close.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
