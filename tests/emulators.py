"""Storage emulators on 127.0.0.1, for the real s3fs and gcsfs clients.

Each test that takes the fixture `bucket` runs once for each store. The clients are set up through fsspec's
configuration and the environment, so the code under test and its child processes need only the URL.
They never look for credentials, a metadata server or a gRPC endpoint.
"""

import json
import os
import re
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from typing import Any, NamedTuple
from urllib.parse import unquote

import pytest

LOOPBACK = "127.0.0.1"

_OFFLINE = {
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "AWS_DEFAULT_REGION": "us-east-1",
    "NO_GCE_CHECK": "true",
    "GOOGLE_API_USE_CLIENT_CERTIFICATE": "false",
    # Read when gcsfs is imported. The extended client asks a gRPC service for each bucket's type.
    "GCSFS_EXPERIMENTAL_ZB_HNS_SUPPORT": "false",
    "NO_PROXY": LOOPBACK,
    "no_proxy": LOOPBACK,
}


class Bucket(NamedTuple):
    url: str
    """Of an empty bucket, such as s3://runs-1a2b."""
    store: Any
    """A client, for setting up and looking."""
    storage_options: dict
    requests: list
    """The method and decoded address of each request so far."""
    forbidden: list
    """Patterns. A request that matches one is answered with 403."""

    def read(self, url):
        return self.store.cat_file(url)

    def write(self, name, data):
        self.store.pipe_file(f"{self.url}/{name}", data)
        return f"{self.url}/{name}"

    def names(self):
        self.store.invalidate_cache()
        return sorted(path.partition("/")[2] for path in self.store.find(self.url))


@pytest.fixture(params=["s3", "gs"])
def bucket(request, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("AWS_", "GOOGLE_", "GCSFS_", "FSSPEC_"))]:
        monkeypatch.delenv(name)
    for name, value in _OFFLINE.items():
        monkeypatch.setenv(name, value)
    import fsspec

    scheme, name = request.param, f"runs-{uuid.uuid4().hex[:12]}"
    with (_s3 if scheme == "s3" else _gcs)(name, monkeypatch) as options:
        monkeypatch.setenv(f"FSSPEC_{scheme.upper()}", json.dumps(options))
        monkeypatch.setitem(fsspec.config.conf, scheme, options)
        store = fsspec.filesystem(scheme, **options)
        if scheme == "s3":
            store.mkdir(name)
        yield Bucket(f"{scheme}://{name}", store, options, *_watch(monkeypatch))
        type(store).clear_instance_cache()


def _watch(monkeypatch):
    """Both emulators are built on http.server, and neither has permissions."""
    requests, forbidden = [], []

    def parse_request(handler, parse=BaseHTTPRequestHandler.parse_request):
        if not parse(handler):
            return False
        part = " in part" if "Range" in handler.headers else ""
        requests.append(f"{handler.command} {unquote(handler.path)}{part}")
        if not any(re.search(pattern, requests[-1]) for pattern in forbidden):
            return True
        handler.send_error(403)
        return False

    monkeypatch.setattr(BaseHTTPRequestHandler, "parse_request", parse_request)
    return requests, forbidden


@contextmanager
def _s3(name, monkeypatch):
    from moto.server import ThreadedMotoServer

    server = ThreadedMotoServer(ip_address=LOOPBACK, port=0, verbose=False)
    server.start()
    try:
        endpoint = f"http://{LOOPBACK}:{server.get_host_and_port()[1]}"
        monkeypatch.setenv("AWS_ENDPOINT_URL", endpoint)
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", "dummy")
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "dummy")
        yield {"key": "dummy", "secret": "dummy", "endpoint_url": endpoint}
    finally:
        server.stop()


@contextmanager
def _gcs(name, monkeypatch):
    import gcsfs
    from gcp_storage_emulator.server import create_server

    assert gcsfs.GCSFileSystem is gcsfs.core.GCSFileSystem, "gcsfs was imported before its gRPC client was turned off"
    with create_server(LOOPBACK, 0, in_memory=True, default_bucket=name) as server:
        endpoint = f"http://{LOOPBACK}:{server._api._httpd.server_port}"
        monkeypatch.setenv("STORAGE_EMULATOR_HOST", endpoint)
        yield {"token": "anon", "project": "dummy", "endpoint_url": endpoint}
