"""A static file server that sends the headers of netlify.toml."""

import contextlib
import errno
import sys
import tomllib
from fnmatch import fnmatchcase
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from standoff.site.errors import SiteError

DEFAULT_PORT = 8000

# The system's own table is often wrong about these, and browsers are strict.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteServer(ThreadingHTTPServer):
    """Serves `folder` on this computer alone, under the path `prefix`. Port 0 takes a free one."""

    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, netlify_toml: Path, port: int, prefix: str = "/") -> None:
        self.folder = folder
        self.prefix = prefix
        self.rules = tomllib.loads(netlify_toml.read_text(encoding="utf-8"))["headers"]
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            raise SiteError(f"Cannot serve on port {port}: {cause}.") from error

    @property
    def url(self) -> str:
        return f"http://localhost:{self.server_port}{self.prefix}"

    def headers_for(self, path: str) -> dict[str, str]:
        headers = {"Cache-Control": "public, max-age=0, must-revalidate"}
        for rule in self.rules:
            if fnmatchcase("/" + path.removeprefix(self.prefix), rule["for"]):
                headers |= rule["values"]
        return headers

    def run(self) -> None:
        """Print the address and serve until interrupted."""
        print(f"Standoff is at {self.url} (Ctrl+C stops it)", flush=True)
        with self, contextlib.suppress(KeyboardInterrupt):
            self.serve_forever()


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer

    def handle(self) -> None:
        self.directory = str(self.server.folder)
        # A browser drops its downloads when a page closes.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def send_head(self) -> Any:
        if not self.path.startswith(self.server.prefix):
            return self.send_error(HTTPStatus.NOT_FOUND)
        # A file's date says nothing of its version: an older build may be served after a newer.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def translate_path(self, path: str) -> str:
        return super().translate_path("/" + path.removeprefix(self.server.prefix))

    def guess_type(self, path: Any) -> str:
        return CONTENT_TYPES.get(Path(path).suffix) or super().guess_type(path)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        if code == HTTPStatus.OK:
            for name, value in self.server.headers_for(urlsplit(self.path).path).items():
                self.send_header(name, value)

    def log_message(self, *_: Any) -> None:
        """Stay quiet: the address is all that the user needs to see."""
