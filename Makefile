PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4
DENO_TEST := $(BIN)/deno run --quiet --allow-all tests/client/run.ts
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)
apt_install = $(AS_ROOT) apt-get update -qq && $(AS_ROOT) env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $(1)

# The build takes the first `deno` on PATH, which must be the pinned one.
export PATH := $(CURDIR)/$(BIN):$(PATH)
export DENO_TLS_CA_STORE ?= system,mozilla
export DENO_NO_UPDATE_CHECK := 1

# The build writes this file last.
CLIENT := src/pegwise/web/static/js/licences.txt
# With the folders, whose times change when a file is removed.
CLIENT_SOURCES := $(shell find client/* -name generated -prune -o ! -name '.*' ! -name '*[~\#]' -print)
PYTHON_SOURCES := $(shell find src -name '*.py')
API_TYPES := client/generated/api.d.ts
# The slowest come first.
CHECKS := check-mypy check-deno-types check-deno-lint check-imports check-cycles check-deno-format check-ruff

.PHONY: run watch client lint $(CHECKS) test test-client test-python test-all test-thorough test-hosting test-webkit \
	test-firefox books course trees prove messages pictures browser kernels
.DELETE_ON_ERROR:

run: client
	$(BIN)/pegwise serve $(ARGS)

watch: .venv/tools-installed
	$(BIN)/python -m tools.watch $(ARGS)

client: $(CLIENT)

lint: .venv/tools-installed
	@$(MAKE) --no-print-directory --keep-going --jobs 4 $(CHECKS)

check-ruff: .venv/tools-installed
	$(BIN)/ruff check --quiet .
	$(BIN)/ruff format --check --quiet .

check-mypy: .venv/tools-installed
	$(BIN)/mypy --no-error-summary

check-imports: .venv/tools-installed
	report=$$($(BIN)/lint-imports) || { echo "$$report"; exit 1; }

# deno.json names the folders. Given `client` as an argument, Deno would check only the workspace's members in it.
check-deno-format: .venv/tools-installed
	$(BIN)/deno fmt --check

check-deno-lint: .venv/packages-installed
	$(BIN)/deno lint --quiet

check-deno-types: $(API_TYPES)
	$(BIN)/deno check --quiet client tools/client

check-cycles: .venv/packages-installed
	$(BIN)/deno run --quiet --allow-all tools/client/cycles.ts

test: .venv/tools-installed lint test-client test-python

test-client: $(API_TYPES) client kernels
	$(DENO_TEST) tests/client

test-python: browser client kernels
	command -v curl || ($(call apt_install,curl))
	$(PYTEST) $(ARGS)

# What `make test` leaves out.
test-all: test-thorough test-hosting test-webkit

# Outside the browser the quick tests run again too, since the profile makes many of them try harder.
test-thorough: $(API_TYPES) browser client kernels
	(command -v curl && command -v git) || ($(call apt_install,curl git))
	$(PYTEST) --hypothesis-profile thorough -m 'not (hosting or firefox or webkit)' --ignore tests/browser
	$(PYTEST) --hypothesis-profile thorough -m slow tests/browser
	PEGWISE_SEQUENCES=300 $(DENO_TEST) tests/client/sequences.test.ts

test-hosting: browser client
	command -v nginx || test -x /usr/sbin/nginx || ($(call apt_install,nginx-light openssl))
	command -v caddy || ($(call apt_install,caddy))
	command -v redis-server || ($(call apt_install,redis-server))
	$(BIN)/pytest -m hosting tests/hosting tests/rooms tests/web/test_room_routes.py

test-webkit: kernels client
	(command -v WebKitWebDriver && command -v xvfb-run) || ($(call apt_install,webkit2gtk-driver xvfb xauth))
	$(INSTALL) selenium
	xvfb-run --auto-servernum $(BIN)/pytest -m webkit tests/webkit $(ARGS)

test-firefox: .venv/tools-installed client
	$(INSTALL) selenium
	$(BIN)/pytest -m firefox tests/firefox

books: .venv/installed
	$(BIN)/python -m pegwise.solver.upkeep.make_books $(ARGS)

course: .venv/installed
	$(BIN)/python -m pegwise.course.make_book

trees: .venv/installed
	$(BIN)/python -m pegwise.opponents.trees

prove: .venv/installed
	$(BIN)/python -m pegwise.solver.upkeep.prove_books $(ARGS)

messages: .venv/installed
	$(BIN)/python -m tools.messages $(ARGS)

pictures: browser client
	$(BIN)/python -m tools.pictures

# Chromium on PATH, else Playwright's own, else Debian's.
browser: .venv/tools-installed
	command -v chromium || command -v chromium-browser || $(BIN)/playwright install chromium \
		|| ($(call apt_install,chromium fonts-noto-color-emoji))

# Compiled once here, and not by every test process at the same time.
kernels: .venv/tools-installed
	$(BIN)/python -c "from pegwise.solver.native.machine import warm_up; warm_up()"

$(CLIENT): $(CLIENT_SOURCES) deno.json deno.lock tools/build_client.py | .venv/installed
	$(BIN)/python -m tools.build_client

$(API_TYPES): $(PYTHON_SOURCES) tools/client_facts.py .venv/packages-installed
	$(BIN)/python -m tools.client_facts
	$(BIN)/deno run --quiet --allow-all openapi-typescript client/generated/openapi.json --output $@ \
		--default-non-nullable=false

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[client]'
	touch $@

.venv/tools-installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[client,test]'
	touch .venv/installed $@

# The npm packages of the checks, beside those of the build.
.venv/packages-installed: deno.json deno.lock .venv/tools-installed
	$(BIN)/deno install --quiet
	touch $@

$(BIN)/pip:
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Pegwise needs Python 3.11 or later.')"
	$(PYTHON) -m venv .venv
