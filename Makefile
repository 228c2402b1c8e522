PYTHON ?= python3
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
FORMAT_CSS_AND_JS = DENO_NO_UPDATE_CHECK=1 $(BIN)/deno fmt --quiet --line-width 120 --ignore='**/*.svg' smg/site/static games/pages/static
MAKE_MIGRATIONS = $(BIN)/django-admin makemigrations --pythonpath . --settings tests.settings
# Tests are handed out one at a time, or one process would get all the slow ones in a folder.
PYTEST = $(BIN)/pytest --numprocesses auto --maxprocesses 4 --maxschedchunk 1 --quiet
QUICK_TESTS = tests/rules tests/wording tests/games/engine tests/games/rules tests/pages/orders tests/api/orders

IS_NEW_ENOUGH = import sys; sys.exit(sys.version_info < (3, 11))
VERSION = $(shell $(PYTHON) -c 'import sysconfig; print(sysconfig.get_python_version())')
NEEDS_PYTHON = smg needs Python 3.11 or later. Install one, and name it if need be: make PYTHON=python3.12
NEEDS_VENV = This Python lacks its venv module. On Debian or Ubuntu: sudo apt install python$(VERSION)-venv

.DEFAULT_GOAL = demo
.PHONY: install demo serve test quick coverage lint format migrations bench faults week prediction

install: .venv/.site

demo: .venv/.site
	$(BIN)/smg demo $(ARGS)

serve: .venv/.site
	$(BIN)/smg serve $(ARGS)

test: .venv/.test
	$(PYTEST) $(ARGS)

quick: .venv/.test
	$(PYTEST) $(QUICK_TESTS) $(ARGS)

coverage: .venv/.test
	$(PYTEST) --cov --cov-report term-missing:skip-covered $(ARGS)

bench: .venv/.test .venv/.bench
	$(BIN)/python -m tests.bench $(ARGS)

faults: .venv/.test
	$(BIN)/python -m tests.faults $(ARGS)

week: .venv/.test
	$(BIN)/python -m tests.week $(ARGS)

prediction: .venv/.test
	$(BIN)/python -m tests.prediction $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint smg games --lint --check
	$(FORMAT_CSS_AND_JS) --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(MAKE_MIGRATIONS) --check --dry-run

format: .venv/.lint
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/djlint smg games --reformat --quiet || true # It fails whenever it changes a file.
	$(FORMAT_CSS_AND_JS)

migrations: .venv/.lint
	$(MAKE_MIGRATIONS) $(ARGS)
	$(BIN)/ruff format .

# One that is half made, has been moved, or has lost its Python is made again.
ifneq ($(shell $(BIN)/python -c '$(IS_NEW_ENOUGH)' 2>/dev/null && $(BIN)/pip --version >/dev/null 2>&1 && echo works),works)
.PHONY: .venv/pyvenv.cfg
endif

.venv/pyvenv.cfg:
	@$(PYTHON) -c '$(IS_NEW_ENOUGH)' || { echo "$(NEEDS_PYTHON)" >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { echo "$(NEEDS_VENV)" >&2; exit 1; }
	rm -rf .venv
	$(PYTHON) -m venv .venv

.venv/.site: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) .
	@touch $@

.venv/.%: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) '.[$*]'
	@touch $@
