PYTHON ?= python3
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.DEFAULT_GOAL = demo
.PHONY: install demo serve test lint bench faults

install: .venv/.site

demo: .venv/.site
	$(BIN)/smg demo $(ARGS)

serve: .venv/.site
	$(BIN)/smg serve $(ARGS)

test: .venv/.test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --quiet $(ARGS)

bench: .venv/.test .venv/.bench
	$(BIN)/python -m tests.bench $(ARGS)

faults: .venv/.test
	$(BIN)/python -m tests.faults $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/django-admin makemigrations --check --dry-run --pythonpath . --settings tests.settings

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "smg needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.site: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	@touch $@
