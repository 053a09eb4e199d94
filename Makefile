PYTHON ?= python3
OUT = dist
PORT = 8000
BIN := .venv/bin
VENV := .venv/.installed
export PYTHONPATH := py

.PHONY: run site test quick soak lint bench screenshots lock

run: $(VENV)
	$(BIN)/python -m standoff.site.build $(OUT) --serve $(PORT)

# The build installs the npm packages and fetches the browser's wheels by itself.
site: $(VENV)
	$(BIN)/python -m standoff.site.build $(OUT)

# The site is built first, so that the two workers find it in the cache. The slow browser
# tests go first, and the quick ones even out the end.
test: $(VENV)
	$(BIN)/python -m standoff.site.build build/tested
	$(BIN)/python -m pytest -n 2 --dist loadfile --no-loadscope-reorder --durations 8

# Every test that needs no browser and no built site.
quick: $(VENV)
	$(BIN)/python -m pytest -n 2 --dist worksteal --ignore tests/e2e --ignore tests/site

# The many seeds, the pacing of every ready fight, and the install from a git URL.
soak: $(VENV)
	$(BIN)/python -m standoff.site.build build/tested
	SOAK=1 $(BIN)/python -m pytest -n 2 --dist worksteal --ignore tests/e2e
	SOAK=1 $(BIN)/python -m pytest -m soak tests/e2e

lint: $(VENV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)
	$(BIN)/python -m bench

screenshots: $(VENV)
	$(BIN)/python -m bench.screenshots

# After a change to the dependencies in pyproject.toml or package.json. Needs uv.
COMPILE := uv pip compile -q pyproject.toml --no-annotate --custom-compile-command "make lock"
lock:
	$(COMPILE) --group dev --universal --python-version 3.11 -o requirements/dev.txt
	$(COMPILE) --group browser --python-version 3.14 --constraint requirements/dev.txt \
		--generate-hashes -o requirements/browser.txt
	npm install --package-lock-only

# Standoff itself is installed too, since games are found by their entry points.
$(VENV): requirements/dev.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Standoff needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-deps -r requirements/dev.txt
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@
