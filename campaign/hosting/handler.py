"""The ASGI application: static files, then Django on a fixed pool of threads."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, TypeVar

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.core.signals import request_started
from django.db import close_old_connections, reset_queries
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from servestatic import ServeStaticASGI

from campaign.core.outages import outage
from campaign.core.views.errors import plain_trouble
from campaign.hosting.sizes import TooLarge, limited, megabytes_for

T = TypeVar("T")

THREADS = 8

logger = logging.getLogger(__name__)


class PooledHandler(ASGIHandler):
    """Every view is synchronous, and only a stream's body runs on the event loop.

    The stock handler gives each request a new thread, and with it a new database connection,
    and crosses to that thread and back for every middleware.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # `in_thread` does their work, and each would cost a trip to yet another thread.
        for receiver in (reset_queries, close_old_connections):
            request_started.disconnect(receiver)
        self.threads = ThreadPoolExecutor(THREADS, thread_name_prefix="request")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        def head() -> HttpRequest:
            return ASGIRequest(scope, BytesIO())

        receive = limited(scope, receive, lambda: self.in_thread(megabytes_for, head()))
        try:
            await self.handle(scope, receive, send)
        except TooLarge as refusal:
            await self.send_response(plain_trouble(head(), str(refusal), 413), send)
        except Exception as error:
            # An upload can fill the disk before any view has run.
            if not (cause := outage(error)):
                raise
            logger.exception("Could not receive a request")
            await self.send_response(plain_trouble(head(), cause, 503), send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await self.in_thread(self.get_response, request)

    async def in_thread(self, work: Callable[[HttpRequest], T], request: HttpRequest) -> T:
        def run() -> T:
            try:
                return work(request)
            finally:
                # Drops this thread's connection if it broke, and has it checked on its next use.
                close_old_connections()

        return await asyncio.get_running_loop().run_in_executor(self.threads, run)


def build_application() -> Any:
    application = ServeStaticASGI(PooledHandler())
    for finder in get_finders():
        for storage in finder.storages.values():  # type: ignore[attr-defined]
            application.add_files(storage.location, settings.STATIC_URL)
    return application
