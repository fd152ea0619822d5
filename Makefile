PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
READY = $(VENV)/.installed
DEV = $(VENV)/.dev-installed

.PHONY: book nightly examples test lint wheel-test bench docs pictures dictionaries

book: $(READY)
	$(BIN)/puzzlemill run configs/variety.yaml --out output/book

nightly: $(READY)
	$(BIN)/puzzlemill run configs/nightly.yaml --set archive.file=../output/nightly.sqlite

examples: $(READY)
	for name in variety large-print christmas children themed; do $(BIN)/puzzlemill run configs/$$name.yaml; done

test: $(DEV)
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# A wheel, installed in a new environment and run from another folder, must give the same book.
wheel-test: $(DEV)
	set -e; tmp=$$(mktemp -d); trap 'rm -rf "$$tmp"' EXIT; \
	$(BIN)/puzzlemill run configs/variety.yaml --out "$$tmp/expected"; \
	$(BIN)/python -m hatchling build -t wheel -d "$$tmp"; \
	$(PYTHON) -m venv "$$tmp/env"; cd "$$tmp"; env/bin/pip install --quiet puzzlemill-*.whl; \
	env/bin/puzzlemill init variety my.yaml; env/bin/puzzlemill run my.yaml; \
	diff -r expected output/my

bench: $(READY)
	$(BIN)/python benchmarks/bench.py $(PARTS)

docs: $(READY)
	$(BIN)/python docs/generate.py

pictures: examples
	$(BIN)/python docs/pictures.py

# Needs Debian's scowl package.
dictionaries:
	$(PYTHON) dictionaries/build.py

$(READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "puzzlemill needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(DEV): $(READY)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
