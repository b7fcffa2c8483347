"""Debian's WebKit and Firefox, which Playwright does not drive, behind one small interface."""

import base64
import json
import os
import re
import signal
import socket
import subprocess
import time
import zlib
from contextlib import closing, contextmanager, suppress

import websocket
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.remote.client_config import ClientConfig

from tests.support.programs import program

PATIENCE = 60
# MiniBrowser's toolbar would hold its window wider than a phone.
NARROW_TOOLBAR = "* { padding: 0; margin: 0; min-width: 0; }"
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    # Headless, it has no pointer. This is a fine one that can hover.
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
}
MIDDLE_OF_A_CONTROL = """
  const [name, within] = arguments;
  const words = (each) => (each.getAttribute("aria-label") ?? each.textContent).trim();
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(within);
  const controls = [...(scope?.querySelectorAll("button:enabled, a, input") ?? [])];
  const found = controls.find((each) => words(each) === name)
    ?? controls.find((each) => words(each).startsWith(name));
  if (!found || document.querySelector(".htmx-request")) return null;
  found.scrollIntoView({ block: "center" });
  const { left, top, width, height } = found.getBoundingClientRect();
  const middle = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return found.contains(document.elementFromPoint(...middle)) ? middle : null;
"""
# Two quick clicks in one place count as one.
BETWEEN_CLICKS = 0.4


class ScriptError(Exception):
    """Also what comes of asking a page that is being replaced."""


def wait_for(look, what):
    deadline, seen = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        with suppress(ScriptError, OSError):
            if seen := look():
                return seen
        time.sleep(0.1)
    raise AssertionError(f"Gave up waiting for {what}.")


class Window:
    def until(self, script, *arguments):
        return wait_for(lambda: self.run(script, *arguments), f"{script} {arguments}")

    def sees(self, selector, text):
        shown = "document.querySelector(arguments[0])?.textContent.replace(/\\s+/g, ' ')"
        self.until(f"return {shown}.includes(arguments[1])", selector, text)

    def press(self, *names, within="body"):
        """One real click each, with no second try. A name may be only the start of one."""
        for name in names:
            time.sleep(BETWEEN_CLICKS)
            self.click(*self.until(MIDDLE_OF_A_CONTROL, str(name), within))

    def sit(self, link, width, height):
        self.resize(width, height)
        self.go(link)
        self.press("Continue")
        self.until("return 'connected' in document.body.dataset")


class WebKit(Window):
    def __init__(self, driver):
        self.driver = driver

    def go(self, url):
        self.driver.get(url)

    def run(self, script, *arguments):
        try:
            return self.driver.execute_script(script, *arguments)
        except WebDriverException as error:
            raise ScriptError(error.msg) from error

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).pointer_down().pause(0.05).pointer_up()
        actions.perform()

    def resize(self, width, height):
        self.driver.set_window_size(width, height)
        self.until("return innerWidth === arguments[0]", width)

    def picture(self):
        return self.driver.get_screenshot_as_png()


class Firefox(Window):
    """Over WebDriver BiDi, which it speaks itself. Debian has no geckodriver."""

    def __init__(self, line):
        self.line, self.sent = line, 0
        self._send("session.new", capabilities={})
        self.tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self.sent += 1
        self.line.send(json.dumps({"id": self.sent, "method": method, "params": params}))
        while (answer := json.loads(self.line.recv())).get("id") != self.sent:
            pass
        if answer["type"] == "error":
            raise ScriptError(answer["message"])
        return answer["result"]

    def go(self, url):
        self._send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def run(self, script, *arguments):
        call = f"JSON.stringify(function () {{ {script} }}(...{json.dumps(arguments)}) ?? null)"
        target = {"context": self.tab}
        answer = self._send("script.evaluate", expression=call, target=target, awaitPromise=False)
        if answer["type"] == "exception":
            raise ScriptError(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self.tab, actions=[mouse])

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self.tab, viewport=size)

    def picture(self):
        taken = self._send("browsingContext.captureScreenshot", context=self.tab)
        return base64.b64decode(taken["data"])

    def pdf(self):
        return base64.b64decode(self._send("browsingContext.print", context=self.tab)["data"])


@contextmanager
def _running(command, home, **environment):
    """In a process group of its own, so that its helpers end with it."""
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")
    direct = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    with subprocess.Popen(
        command,
        env=direct | dict.fromkeys(folders, str(home)) | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit(home):
    server, screen = program("WebKitWebDriver"), program("Xvfb")
    (home / "gtk-3.0").mkdir()
    (home / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    x11 = [screen, "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with _running(x11, home) as display:
        environment = {
            "DISPLAY": f":{int(display.stdout.readline())}",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with _running([server, "--host=127.0.0.1", f"--port={port}"], home, **environment):
            wait_for(lambda: socket.create_connection(("127.0.0.1", port)), "WebKit").close()
            address = f"http://127.0.0.1:{port}"
            no_proxy = webdriver.Proxy({"proxyType": "direct"})
            config = ClientConfig(address, proxy=no_proxy, timeout=2 * PATIENCE)
            options = webdriver.WebKitGTKOptions()
            # With no options of its own, the driver starts the MiniBrowser that came with it.
            options.to_capabilities = lambda: {"browserName": "MiniBrowser"}
            with webdriver.Remote(address, options=options, client_config=config) as driver:
                yield WebKit(driver)


@contextmanager
def firefox(home):
    path = program("firefox-esr", "firefox")
    lines = [f'user_pref("{name}", {json.dumps(to)});' for name, to in FIREFOX_PREFERENCES.items()]
    (home / "user.js").write_text("\n".join(lines))
    with _running([path, "--headless", "--profile", home, "--remote-debugging-port=0"], home):
        where = json.loads(wait_for((home / "WebDriverBiDiServer.json").read_text, "Firefox"))
        address = (where["ws_host"], where["ws_port"])
        line = websocket.create_connection(
            "ws://{}:{}/session".format(*address),
            socket=socket.create_connection(address, 2 * PATIENCE),
            suppress_origin=True,
        )
        with closing(line):
            yield Firefox(line)


def pages_in(pdf):
    """Newer PDFs keep their pages' entries in compressed streams."""
    text = pdf
    for stream in re.findall(rb"stream\r?\n(.*?)endstream", pdf, re.DOTALL):
        with suppress(zlib.error):
            text += zlib.decompressobj().decompress(stream)
    return len(re.findall(rb"/Type\s*/Page\b", text))
