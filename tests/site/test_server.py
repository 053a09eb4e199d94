from http.client import HTTPConnection

import pytest

from tests.browsers.shell import Server


@pytest.fixture
def get(small_site):
    server = Server(small_site)

    def request(path, **headers):
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request("GET", path.replace("~/", server.prefix), headers=headers)
        with connection.getresponse() as response:
            return response

    yield request
    server.stop()


def test_the_page_has_the_security_headers_and_is_never_stale(get):
    page = get("~/?from=chat", **{"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert page.status == 200
    assert "unsafe-inline" not in page.headers["Content-Security-Policy"]
    assert "max-age=0" in page.headers["Cache-Control"]


def test_assets_are_cached_for_good_and_have_the_type_that_browsers_demand(get):
    wasm = get("~/assets/python-1.wasm")
    assert wasm.headers["Content-Type"] == "application/wasm"
    assert wasm.headers.get_all("Cache-Control") == ["public, max-age=31536000, immutable"]


@pytest.mark.parametrize("path", ["~/assets/gone.js", "/index.html", "~/../private"])
def test_nothing_but_the_site_is_served_and_no_refusal_is_cached(get, small_site, path):
    (small_site.parent / "private").touch()
    response = get(path)
    assert response.status == 404
    assert "Cache-Control" not in response.headers
