import pytest


@pytest.fixture
def small_site(tmp_path):
    site = tmp_path / "packaged" / "site"
    (site / "assets").mkdir(parents=True)
    (site / "index.html").write_text('<meta name="standoff-version" content="1">')
    (site / "assets" / "python-1.wasm").write_bytes(b"\0asm")
    return site
