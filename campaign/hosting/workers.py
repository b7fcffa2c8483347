"""Several servers on one port. Uvicorn's own supervisor cannot run a subclass of its server."""

import logging
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

import django
from django.conf import settings

from rules.refusal import Refusal

logger = logging.getLogger(__name__)


def supervise(count: int, listener: socket.socket, on_ready: Callable[[], object]) -> None:
    """Keep `count` workers running until Ctrl-C or SIGTERM."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: list[BaseProcess] = []
    try:
        with suppress(KeyboardInterrupt):
            _hire(workers, count, listener)
            on_ready()
            while wait([worker.sentinel for worker in workers]):
                for ended in [worker for worker in workers if not worker.is_alive()]:
                    logger.error("A worker ended with code %s. Starting another.", ended.exitcode)
                    workers.remove(ended)
                _hire(workers, count, listener)
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _hire(workers: list[BaseProcess], count: int, listener: socket.socket) -> None:
    context, starting = get_context("spawn"), []
    while len(workers) < count:
        ours, theirs = context.Pipe(duplex=False)
        with theirs:
            worker = context.Process(
                target=_work, args=(listener, theirs, count, settings.LAN_ORIGIN)
            )
            worker.start()
        workers.append(worker)
        starting.append(ours)
    for pipe in starting:
        try:
            with pipe:
                pipe.recv()
        except EOFError as error:
            raise Refusal("A worker could not start. The cause is just above.") from error


def _work(listener: socket.socket, ready: Connection, count: int, lan_origin: str) -> None:
    django.setup()
    settings.LAN_ORIGIN = lan_origin
    from campaign.hosting.server import Server  # It imports models, which need setup() first.

    Server(on_ready=lambda: ready.send(True), workers=count).serve_until_stopped(listener)
