PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-postgresql test-faults lint bench lock

run: .venv/.runtime
	@$(BIN)/wasteland serve --demo

# Browser tests get a process of their own: Playwright's event loop trips Django's async guard.
test: .venv/.development
	$(BIN)/pytest -q -n 2
	$(BIN)/pytest -q -n 2 -p no:django -W ignore::pytest.PytestConfigWarning tests/browser -m "not slow"

test-postgresql: .venv/.development
	$(BIN)/python -m tests.postgres $(BIN)/pytest -q -n 2

test-faults: .venv/.development
	$(BIN)/pytest -q -n 2 -p no:django -W ignore::pytest.PytestConfigWarning tests/faults
	$(BIN)/pytest -q -n 2 -p no:django -W ignore::pytest.PytestConfigWarning tests/browser -m slow

lint: .venv/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djade --check --target-version 5.2 $$(find templates -name '*.html')
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

bench: .venv/.development
	$(BIN)/python -m tests.bench $(ONLY)

# Needs uv. Its own lock file is full of download addresses, so only the exports are kept.
lock:
	uv export --quiet --no-header --no-emit-project --no-dev -o requirements.lock
	uv export --quiet --no-header --no-emit-project -o requirements-dev.lock
	rm uv.lock

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Wasteland needs Python 3.11 or later. Try: make PYTHON=python3.12 run"; exit 1; }
	@$(PYTHON) -m venv .venv || \
		{ rm -rf .venv; echo "Python's venv is missing. On Debian or Ubuntu: apt install python3-venv"; exit 1; }

.venv/.runtime: requirements.lock pyproject.toml | $(BIN)/pip
	@echo "Installing Wasteland into .venv (once) ..."
	@$(INSTALL) --require-hashes -r requirements.lock
	@$(INSTALL) --no-deps --editable .
	@touch $@

.venv/.development: requirements-dev.lock .venv/.runtime
	@echo "Installing the test tools (once) ..."
	@$(INSTALL) --require-hashes -r requirements-dev.lock
	@touch $@
