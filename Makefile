# make book CONFIG=kids.yaml   also: cover, handoff, export, bundle, publish, daily, site, serve
# make replace CONFIG=... NUMBER=87 (or DATE=2027-01-04)   make studio   make test   make bench
# Further options go in ARGS, as in: make book CONFIG=kids.yaml ARGS=--booklet

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# The variable tells the program to word its advice for make.
RUN := PUZZLEPRESS_PROGRAM=$(BIN)/puzzlepress $(BIN)/puzzlepress
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
UV := $(BIN)/uv pip install --quiet --python $(BIN)/python
INSTALL = $(PIP) $(1)
# pip would do this on one core. Like pip, it passes over a library's files that are not Python.
LIBRARIES = $(VENV)/lib
BYTECODE = $(BIN)/python -m compileall -qq -j0 pipeline $(LIBRARIES) || true
HAS_PIP := $(BIN)/python -m pip --version >/dev/null 2>&1
# Nothing in an environment counts as installed once its Python has gone.
STALE := $(if $(realpath $(BIN)/python),,no-python)
KERNEL_TYPES := $(shell find pipeline -name '*.pxd')
KERNEL := $(KERNEL_TYPES) $(KERNEL_TYPES:.pxd=.py)
COMMANDS := book cover handoff export bundle publish daily site

# The shell reads these from the environment, so any character in a file's name is safe.
export CONFIG NUMBER DATE FILE
# The test tools are compiled as they are imported, which should happen once.
unexport PYTHONDONTWRITEBYTECODE
NEEDS_CONFIG = $(if $(CONFIG),,$(error Name a config, as in: make $@ CONFIG=kids.yaml))

.PHONY: help $(COMMANDS) replace adopt serve studio install test pytest lint bench clean new-venv no-python

help:
	@sed -n '1,3s/^# //p' Makefile

$(COMMANDS): $(VENV)/installed
	@$(NEEDS_CONFIG) $(RUN) $@ "$$CONFIG" $(ARGS)

replace: $(VENV)/installed
	@$(NEEDS_CONFIG) $(RUN) replace "$$CONFIG" "$${NUMBER:-$$DATE}" $(ARGS)

adopt: $(VENV)/installed
	@$(NEEDS_CONFIG) $(RUN) adopt "$$CONFIG" "$$FILE" $(ARGS)

serve studio: $(VENV)/installed
	@$(RUN) $@ $(if $(CONFIG),"$$CONFIG") $(ARGS)

install: $(VENV)/installed

# Side by side, since mypy would leave all cores but one idle.
test: $(VENV)/test-tools
	@$(MAKE) --no-print-directory -j2 lint pytest

pytest: $(VENV)/test-tools
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: $(VENV)/test-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: $(VENV)/installed
	$(BIN)/python benchmarks/against_solo.py $(ARGS)

# An old compiled module would shadow its changed source, so they all go first.
$(VENV)/installed: pyproject.toml setup.py $(KERNEL) $(STALE)
	@$(HAS_PIP) || $(MAKE) --no-print-directory new-venv
	@echo "Installing puzzlepress and compiling its kernel. This takes a minute or two, once." >&2
	@find pipeline -name '*.so' -delete
	@$(call INSTALL,--editable .)
	@$(BYTECODE)
	@touch $@

# Where the venv package is missing, Python stops half way and leaves a python with no pip.
new-venv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "puzzlepress needs Python 3.11 or newer. Name one with PYTHON=...")'
	@$(PYTHON) -m venv --clear $(VENV) && $(HAS_PIP) || { \
	  echo "Python could not make an environment in $(VENV). On Debian or Ubuntu, run:"; \
	  $(PYTHON) -c 'import sys; print("    sudo apt install python%d.%d-venv" % sys.version_info[:2])'; \
	  echo "Then run this command again."; exit 1; } >&2

# uv takes a tenth of pip's time. It ignores pip's settings, such as a mirror, so only tests try it.
# They compile just those of the libraries' files that they import.
$(VENV)/test-tools: LIBRARIES =
$(VENV)/test-tools: INSTALL = $(PIP) uv==0.13.15 && $(UV) $(1) || $(PIP) $(1)
$(VENV)/test-tools: pyproject.toml requirements-test.txt $(STALE) | $(VENV)/installed
	@$(call INSTALL,--requirement requirements-test.txt)
	@touch $@

clean:
	rm -rf $(VENV) build dist *.egg-info
	find pipeline -name '*.so' -delete
