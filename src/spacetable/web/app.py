"""The web application: the API and the pages, behind their guards."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version

from litestar import Litestar
from litestar.config.compression import CompressionConfig
from litestar.config.csrf import CSRFConfig
from litestar.datastructures import State
from litestar.di import Provide
from litestar.middleware import DefineMiddleware
from litestar.middleware.rate_limit import RateLimitConfig
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.types import Middleware

from spacetable.tables import Host
from spacetable.tables.allowances import Allowance
from spacetable.tables.coach import MOST_HINTS_WAITING, Coach
from spacetable.tables.host import HOUR
from spacetable.tables.workshop import Bench, Jobs
from spacetable.web import api, bodies, errors, guards, pages
from spacetable.web.limits import (
    DEFAULT_LIMITS,
    MAX_BODY_BYTES,
    Limits,
    RequestCounts,
    address_of,
    forget_long_requests,
)
from spacetable.web.live import Watchers
from spacetable.web.site import Site
from spacetable.web.static_files import StaticFiles


def create_app(
    host: Host, *, local_only: bool = True, limits: Limits = DEFAULT_LIMITS, site: Site | None = None
) -> Litestar:
    """Serve a host's tables. `local_only`, or a whole `site`, says where the server can be reached."""
    watchers = Watchers(limits.sockets, limits.all_sockets)
    host.follow(watchers.announce, watchers.watched)
    starts = Allowance(limits.tables_an_address, HOUR)
    coach = Coach()
    bench, jobs = Bench(limits.bench_seconds), Jobs(limits.job_seconds)
    return Litestar(
        route_handlers=[*api.ROUTES, *pages.ROUTES],
        dependencies={"host": Provide(lambda: host, sync_to_thread=False)},
        state=State(
            {
                "site": site or Site(local_only),
                "watchers": watchers,
                "starts": starts,
                "coach": coach,
                "bench": bench,
                "jobs": jobs,
            }
        ),
        on_startup=[_add_threads_for_hints],
        on_shutdown=[coach.close, bench.close, jobs.close],
        guards=[guards.check_host, guards.check_origin],
        middleware=_middleware(host, limits),
        before_send=[guards.add_security_headers, forget_long_requests],
        stores={RateLimitConfig.store: RequestCounts()},
        request_class=bodies.StrictRequest,
        request_max_body_size=MAX_BODY_BYTES,
        compression_config=CompressionConfig("gzip", gzip_compress_level=4),
        exception_handlers={Exception: errors.error_response},
        after_exception=[errors.log_fault],
        logging_config=None,  # Litestar's would log paths, and a seat's path holds its token
        openapi_config=_openapi_config(),
    )


async def _add_threads_for_hints() -> None:
    """Handlers run on asyncio's threads. Two cores get six, which waiting hints alone could take."""
    usual = min(32, (os.cpu_count() or 1) + 4)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(usual + MOST_HINTS_WAITING))


def _middleware(host: Host, limits: Limits) -> list[Middleware]:
    csrf = DefineMiddleware(guards.BrowserCSRF, config=CSRFConfig(host.key("csrf")))
    if limits.requests_a_second is None:
        return [csrf, StaticFiles()]
    rate = RateLimitConfig(("second", limits.requests_a_second), identifier_for_request=address_of)
    return [rate.middleware, csrf, StaticFiles()]


def _openapi_config() -> OpenAPIConfig:
    return OpenAPIConfig(
        title="Spacetable",
        version=version("spacetable"),
        path="/api/schema",
        render_plugins=[JsonRenderPlugin()],  # the viewers all load from other sites
        use_handler_docstrings=True,
        components=Components(security_schemes={"seat": SecurityScheme(type="http", scheme="bearer")}),
        security=[{}, {"seat": []}],
    )
