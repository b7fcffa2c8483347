import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process

import uvicorn
from django.conf import settings

from campaign.archive import backups
from campaign.chat.courier import Courier
from campaign.core.build import build
from campaign.hosting import garbage
from campaign.hosting.bundles import bundles
from campaign.hosting.handler import build_application
from campaign.screens.live import hub, relay

LOOPBACK = ["127.0.0.0/8", "::1"]
# In Docker, even a proxy on the same machine calls from one of these.
PRIVATE_NETWORKS = ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"]
OPEN_FILES = 10_000


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], object], workers: int = 1) -> None:
        config = uvicorn.Config(
            build_application(),
            http="h11",  # It limits the size of a request's head.
            lifespan="off",
            workers=workers,  # On Windows, several must be told to share their socket.
            ws="none",
            # Addresses carry sign-in links, so requests are not logged.
            access_log=False,
            log_config=None,
            server_header=False,
            forwarded_allow_ips=LOOPBACK + (PRIVATE_NETWORKS if settings.PUBLIC_ORIGIN else []),
            timeout_keep_alive=75,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self.on_ready = on_ready
        self.courier = Courier()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # Now, before an upgrade can replace the files that they read.
        build()
        bundles()
        _allow_many_streams()
        relay.start()
        backups.start_daily()
        self.courier.start()
        await super().startup(sockets)
        garbage.while_serving()
        # A thread back from the database otherwise waits 5 ms for each turn.
        sys.setswitchinterval(0.001)
        self.on_ready()

    async def on_tick(self, counter: int) -> bool:
        """A worker whose supervisor was killed must let go of the port."""
        supervisor = parent_process()
        return await super().on_tick(counter) or bool(supervisor and not supervisor.is_alive())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        hub.close_streams()  # They never end by themselves, and Ctrl-C would wait for them.
        await super().shutdown(sockets)
        self.courier.stop()

    def serve_until_stopped(self, listener: socket.socket) -> None:
        with suppress(KeyboardInterrupt):
            self.run([listener])


def _allow_many_streams() -> None:
    """Each stream is an open file, and a process usually starts with room for 1,024 or fewer."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
