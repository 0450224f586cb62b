# Each target makes the virtual environment it needs from pinned versions.
PYTHON ?= python3

.PHONY: run test test-system lint bench pins clean

run: .venv-run/installed
	.venv-run/bin/bgrules serve $(ARGS)

test: .venv/installed
	.venv/bin/pytest -n auto $(ARGS)

# Needs the Debian packages in .ci/packages.txt, and Node.js.
test-system: .venv-ci/installed
	.venv-ci/bin/pytest tests/system $(ARGS)

lint: .venv-ci/installed
	.venv-ci/bin/ruff check .
	.venv-ci/bin/ruff format --check .
	.venv-ci/bin/mypy
	.venv-ci/bin/lint-imports --no-cache
	.venv-ci/bin/openapi-spec-validator openapi.yaml

# Needs wrk and Linux.
bench: .venv-run/installed
	.venv-run/bin/python -m tests.bench $(ARGS)

# Pins the versions anew from pyproject.toml. Needs uv; ARGS=--upgrade takes the newest.
COMPILE = uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(ARGS)
pins:
	$(COMPILE) pyproject.toml --group ci -o .ci/requirements.txt
	$(COMPILE) pyproject.toml --group test -c .ci/requirements.txt -o tests/requirements.txt
	$(COMPILE) pyproject.toml -c .ci/requirements.txt -o deploy/requirements.txt

clean:
	rm -rf .venv .venv-run .venv-ci

.venv-run/installed: deploy/requirements.txt
.venv/installed: tests/requirements.txt
.venv-ci/installed: .ci/requirements.txt
.venv-run/installed .venv/installed .venv-ci/installed: pyproject.toml
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "bgrules needs Python 3.11 or later: set PYTHON=")'
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --no-deps -r $(filter %.txt,$^)
	$(@D)/bin/pip install --quiet --no-deps --editable .
	touch $@
