PYTHON ?= python3
# PyTorch's own index has a CPU build; the default index's build for Linux brings gigabytes of CUDA.
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu

VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
TORCH := $(shell grep -o 'torch==[0-9.]*' pyproject.toml)

.PHONY: help run test setup lint bench papers
help:
	@echo "make run     start the bot and the try-it page"
	@echo "make test    run the tests"
	@echo "make setup   only install everything and build the models; run and test do this too"
	@echo "make lint    run ruff, mypy and import-linter"
	@echo "make bench   measure the engine's speed"
	@echo "make papers  rebuild the figures of docs/papers.md"

run: $(VENV)/.installed
	@exec $(BIN)/hongbi run

test: setup
	$(BIN)/pytest

setup: $(VENV)/.installed
	$(BIN)/hongbi check 我很高行认识你。本を読みて寝ました。

lint: $(VENV)/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python benchmarks/speed.py

papers: setup
	$(BIN)/python -m benchmarks.papers

# Each stamp is written last, so a step that was interrupted is done again.
$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "Hongbi needs Python 3.11 or newer; install it, and name it if need be: make PYTHON=python3.11 run." >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV) >/dev/null || { \
	  echo "Python could not make $(VENV); on Debian or Ubuntu, run: sudo apt install python3-venv." >&2; exit 1; }
	@touch $@

$(VENV)/.installed: pyproject.toml $(VENV)/.created
	@rm -f $@
	@command -v $(firstword $(CXX)) >/dev/null || { \
	  echo "KenLM is built from source, and there is no C++ compiler; install one (Debian or Ubuntu: sudo apt install g++ python3-dev; macOS: xcode-select --install)." >&2; exit 1; }
	@$(BIN)/python -c 'import os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")' 2>/dev/null || { \
	  echo "KenLM is built from source, and Python's headers are missing; install them (Debian or Ubuntu: sudo apt install python3-dev)." >&2; exit 1; }
	@# pip writes INSTALLER last: a package without it is half unpacked, and pip would take it for whole.
	@for info in $(VENV)/lib/*/site-packages/*.dist-info; do [ -f "$$info/INSTALLER" ] || rm -rf "$$info"; done
	@echo "Installing into $(VENV); the first time takes a few minutes."
	@$(PIP) install --quiet --no-deps --no-index $(TORCH) 2>/dev/null || [ "$$(uname)" != Linux ] || \
	  $(PIP) install --no-deps --retries 0 --timeout 10 --index-url $(TORCH_INDEX) $(TORCH) 2>/dev/null || \
	  echo "PyTorch's CPU build is out of reach, so its default build, which is much larger, is installed instead."
	@$(PIP) install --quiet --editable '.[dev]' || { \
	  echo "The packages could not be installed; check the network and the free disk space, then run the command again." >&2; exit 1; }
	@touch $@
