"""A stand-in for Discord, on loopback."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

TOKEN = "Xq7-never_to_be_seen"
HANG_UP = "hang up"


class StandIn(ThreadingHTTPServer):
    """It gives each of `answers` in turn, and then `status`. Hanging up keeps the message."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = f"{self.origin}/api/webhooks/1/{TOKEN}"
        self.answers, self.status, self.calls, self.messages = [], 200, [], []

    @property
    def texts(self):
        return [message["content"] for message in self.messages]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, headers = server.answers.pop(0) if server.answers else (server.status, {})
        if not 0 < len(message["content"].encode("utf-16-le")) <= 4000:
            status = 400
        if status in (200, HANG_UP):
            server.messages.append(message)
        server.calls.append(self.path)
        if status != HANG_UP:
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps({"message": self.path}).encode())

    def log_message(self, *args):
        pass


@contextmanager
def standing_in():
    with StandIn() as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
