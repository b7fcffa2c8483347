"""Starting Chromium, without the parts of it that no page needs."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import chromium

# Unlike localhost, this is an insecure origin, as a laptop on home Wi-Fi is.
HOST = "tenfoot.test"
# Each new window would start processes for its address bar, at more cost than most tests have.
WINDOW_DRESSING = """
    InitialWebUI PreloadTopChromeWebUI RenderDocument SpareRendererForSitePerProcess
    WebUIOmniboxAimPopup WebUIOmniboxFullPopup WebUIOmniboxPopup WebUIReloadButton
"""
# Chromium reads only the last such list, so ours repeats Playwright's.
OFF_IN_PLAYWRIGHT = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
"""
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    f"--disable-features={','.join((WINDOW_DRESSING + OFF_IN_PLAYWRIGHT).split())}",
]


@contextmanager
def launched():
    # With no windows to draw, the shell takes about half as much of the processor.
    path = chromium("chromium-headless-shell")
    # Long enough for a busy machine, and for a page that falls back on polling.
    expect.set_options(timeout=35_000)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop on this thread, which Django would take for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)
