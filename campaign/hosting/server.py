import gc
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from campaign.hosting.handler import build_application
from campaign.screens.live import hub


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            build_application(),
            lifespan="off",
            ws="none",
            # Addresses carry sign-in links, so requests are not logged.
            access_log=False,
            log_config=None,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self.on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # Otherwise each full collection walks all of Django, and stalls whichever hit it meets.
        gc.freeze()
        self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        hub.close_streams()  # They never end by themselves, and Ctrl-C would wait for them.
        await super().shutdown(sockets)

    def serve_until_stopped(self, listener: socket.socket) -> None:
        with suppress(KeyboardInterrupt):
            self.run([listener])
