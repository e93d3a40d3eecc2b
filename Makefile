PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
SCRIPTS := src/pegwise/web/static/js
WORKER := src/pegwise/web/static/worker
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)
apt_install = $(AS_ROOT) apt-get update -qq && $(AS_ROOT) env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $(1)

.PHONY: run test lint browser kernels test-hosting test-webkit test-firefox books prove pictures messages

run: .venv/installed
	$(BIN)/pegwise serve $(ARGS)

test: lint browser kernels
	command -v curl || ($(call apt_install,curl))
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

lint: .venv/tools-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deno lint --quiet $(SCRIPTS) $(WORKER)
	$(BIN)/deno fmt --check --quiet $(SCRIPTS) $(WORKER)
	$(BIN)/deno check --quiet $(SCRIPTS)
	$(BIN)/deno check --quiet --config $(WORKER)/deno.json $(WORKER)

test-hosting: .venv/tools-installed
	command -v nginx || test -x /usr/sbin/nginx || ($(call apt_install,nginx-light openssl))
	command -v caddy || ($(call apt_install,caddy))
	$(BIN)/pytest -m hosting tests/hosting

test-webkit: kernels
	(command -v WebKitWebDriver && command -v xvfb-run) || ($(call apt_install,webkit2gtk-driver xvfb xauth))
	$(INSTALL) '.[webkit]'
	xvfb-run --auto-servernum $(BIN)/pytest -m webkit tests/webkit $(ARGS)

test-firefox: .venv/tools-installed
	$(INSTALL) '.[firefox]'
	$(BIN)/pytest -m firefox tests/firefox

books: .venv/installed
	$(BIN)/python -m pegwise.solver.upkeep.make_books $(ARGS)

prove: .venv/installed
	$(BIN)/python -m pegwise.solver.upkeep.prove_books $(ARGS)

messages: .venv/installed
	$(BIN)/python -m tools.messages $(ARGS)

pictures: browser
	$(BIN)/python -m tools.pictures

# Chromium on PATH, else Playwright's own, else Debian's.
browser: .venv/tools-installed
	command -v chromium || command -v chromium-browser || $(BIN)/playwright install chromium \
		|| ($(call apt_install,chromium fonts-noto-color-emoji))

# Compiled once here, and not by every test process at the same time.
kernels: .venv/tools-installed
	$(BIN)/python -c "from pegwise.solver.native.machine import warm_up; warm_up()"

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	touch $@

.venv/tools-installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[test]'
	touch $@

$(BIN)/pip:
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Pegwise needs Python 3.11 or later.')"
	$(PYTHON) -m venv .venv
