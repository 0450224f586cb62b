# Each target makes the virtual environment it needs from pinned versions.
PYTHON ?= python3
SOURCES := $(shell find service -type f -not -name '*.pyc')

.PHONY: run test test-system test-deploy lint mutants bench stress examples pins clean

run: .venv-run/installed
	.venv-run/bin/bgrules serve $(ARGS)

# THOROUGH=1 tries many more examples, as .ci/run does. The tests start Python hundreds of times, so
# they keep its bytecode.
test: .venv/installed
	PYTHONDONTWRITEBYTECODE= .venv/bin/pytest -n auto --dist worksteal $(ARGS)

# Needs the Debian packages in .ci/packages.txt, and Node.js.
test-system: .venv-ci/installed
	.venv-ci/bin/pytest tests/system $(ARGS)

# Needs root, Debian's buildah and debootstrap, and micromamba. Not part of .ci/run.
test-deploy: .venv/installed .venv-deploy/kubernetes/bin/kubectl
	.venv/bin/pytest tests/deploy $(ARGS)

# Needs Node.js. To format the JavaScript: tests/system/node_modules/.bin/biome check --write
lint: .venv-ci/installed tests/system/node_modules/installed
	.venv-ci/bin/ruff check .
	.venv-ci/bin/ruff format --check .
	.venv-ci/bin/mypy
	.venv-ci/bin/lint-imports --no-cache
	.venv-ci/bin/openapi-spec-validator openapi.yaml
	tests/system/node_modules/.bin/biome check --error-on-warnings

# Lists the planted bugs that no test notices. mutmut wants the package in a folder named src.
mutants: .venv-mutants/pinned
	rm -rf .mutants && mkdir .mutants
	cp -R service .mutants/src && cp -R tests docs *.md *.toml openapi.yaml .mutants
	cd .mutants && ../.venv-mutants/bin/mutmut run $(ARGS) && ../.venv-mutants/bin/mutmut results

# Needs wrk, git and Linux.
bench: .venv-run/installed .venv-baseline/installed
	.venv-run/bin/pip install --quiet --no-deps -r tests/bench/requirements.txt
	.venv-baseline/bin/pip install --quiet --no-deps -r tests/bench/requirements.txt
	.venv-run/bin/python -m tests.bench .venv-baseline/bin/bgrules $(ARGS)

# Needs Linux. ARGS picks loads and worst cases by a word of their names.
stress: .venv-run/installed
	.venv-run/bin/python -m tests.stress $(ARGS)

# Captures the answers in the contract's examples from the service.
examples: .venv/installed
	.venv/bin/python -m tests.contract.capture

# Pins the versions anew from pyproject.toml. Needs uv; ARGS=--upgrade takes the newest.
COMPILE = uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(ARGS)
pins:
	$(COMPILE) pyproject.toml --group ci -o .ci/requirements.txt
	$(COMPILE) pyproject.toml --group test -c .ci/requirements.txt -o tests/requirements.txt
	$(COMPILE) pyproject.toml --group mutants -c .ci/requirements.txt -o tests/requirements-mutants.txt
	$(COMPILE) --group bench -c .ci/requirements.txt -o tests/bench/requirements.txt
	$(COMPILE) pyproject.toml -c .ci/requirements.txt -o deploy/requirements.txt

clean:
	rm -rf .venv .venv-run .venv-ci .venv-baseline .venv-deploy .venv-mutants .mutants tests/system/node_modules

# The service runs from a built wheel, which is compiled where it can be. Tests run on the source.
.venv-run/installed: .venv-run/pinned hatch_build.py openapi.yaml $(SOURCES)
	@echo "Building bgrules. With a C compiler this takes about a minute."
	$(@D)/bin/pip install --quiet --no-deps --force-reinstall .
	touch $@

# Release 3.0.0 with its own pins, which the benchmark runs beside this one.
.venv-baseline/installed: Makefile
	$(PYTHON) -m venv --clear $(@D)
	git archive --prefix=source/ 6ccb9f4 | tar -x -C $(@D)
	$(@D)/bin/pip install --quiet --no-deps -r $(@D)/source/deploy/requirements.txt $(@D)/source
	touch $@

.venv/installed .venv-ci/installed: %/installed: %/pinned
	$(@D)/bin/pip install --quiet --no-deps --editable .
	touch $@

.venv-deploy/kubernetes/bin/kubectl:
	micromamba create --quiet --yes --prefix $(CURDIR)/.venv-deploy/kubernetes --channel conda-forge \
		kubernetes-server kubernetes-client etcd

tests/system/node_modules/installed: tests/system/package-lock.json
	npm ci --prefix tests/system --no-audit --no-fund --ignore-scripts
	touch $@

.venv-run/pinned: deploy/requirements.txt
.venv/pinned: tests/requirements.txt
.venv-ci/pinned: .ci/requirements.txt
.venv-mutants/pinned: tests/requirements-mutants.txt
.venv-run/pinned .venv/pinned .venv-ci/pinned .venv-mutants/pinned: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("bgrules needs Python 3.11 or later: set PYTHON=")'
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --no-deps -r $(filter %.txt,$^)
	touch $@
