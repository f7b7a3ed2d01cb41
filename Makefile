NEW_ENOUGH := -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null
PYTHON ?= python3 python3.14 python3.13 python3.12 python3.11 python
FOUND = $(firstword $(foreach each,$(PYTHON),$(shell $(each) $(NEW_ENOUGH) && echo $(each))))
NO_PYTHON := gmscreen needs Python 3.11 or later. Install it from python.org and try again, \
or name yours: make run PYTHON=/path/to/python
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
OLD_BROWSERS := tests/old_browsers

.PHONY: run test lint lint-pages screenshots docs bench

run: $(VENV)/has-app
	$(BIN)/gmscreen

test: $(VENV)/has-test
	$(BIN)/python -m pytest -n auto -rs

lint: $(VENV)/has-lint lint-pages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-pages: $(OLD_BROWSERS)/node_modules/installed
	node $(OLD_BROWSERS)/lint.test.js
	node $(OLD_BROWSERS)/lint.js gmscreen/sharing/page

screenshots: $(VENV)/has-test
	$(BIN)/python -m tests.tools.screenshots

docs: $(VENV)/has-test
	$(BIN)/python -m tests.tools.commands_page

bench: $(VENV)/has-test
	$(BIN)/python -m tests.benchmarks.run

# A .venv that is too old, or was left half made, is made again.
$(VENV)/has-app: pyproject.toml
	@$(BIN)/python -m pip --version >/dev/null 2>&1 && $(BIN)/python $(NEW_ENOUGH) || \
		$(or $(FOUND),$(error $(NO_PYTHON))) -m venv --clear $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	@echo done > $@

$(VENV)/has-test: $(VENV)/has-app
	$(BIN)/python -m pip install --quiet --editable ".[test]"
	@echo done > $@

$(VENV)/has-lint: $(VENV)/has-test
	$(BIN)/python -m pip install --quiet --editable ".[test,lint]"
	@echo done > $@

$(OLD_BROWSERS)/node_modules/installed: $(OLD_BROWSERS)/package.json
	cd $(OLD_BROWSERS) && npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	@echo done > $@
