"""The ASGI application: static files, then Django on a fixed pool of threads."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from servestatic import ServeStaticASGI

# With the thread that draws the screens, fewer than the connections in Postgres's pool.
THREADS = 8


class PooledHandler(ASGIHandler):
    """Every view is synchronous, and only a stream's body runs on the event loop.

    The stock handler gives each request a new thread, and with it a new database connection,
    and crosses to that thread and back for every middleware.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.threads = ThreadPoolExecutor(THREADS, thread_name_prefix="request")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self.handle(scope, receive, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await asyncio.get_running_loop().run_in_executor(self.threads, self.respond, request)

    def respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            # Before the body is sent, or each open stream would hold a pooled connection.
            close_old_connections()


def build_application() -> Any:
    application = ServeStaticASGI(PooledHandler())
    for finder in get_finders():
        for storage in finder.storages.values():  # type: ignore[attr-defined]
            application.add_files(storage.location, settings.STATIC_URL)
    return application
