"""A browser's requests, without the browser."""

from litestar.testing import TestClient

from spacetable.web.app import create_app
from spacetable.web.limits import NO_LIMITS

SITE = "http://127.0.0.1:8021"


def visitor(host, local_only=True):
    client = TestClient(create_app(host, local_only=local_only, limits=NO_LIMITS), base_url=SITE)
    client.get("/")
    client.headers["x-csrftoken"] = client.cookies["csrftoken"]
    return client
