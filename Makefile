# Everything builds into a local virtual environment. Name another interpreter with PYTHON=python3.12.

PYTHON ?= python3
VENV ?= .venv
FUZZ_ROUNDS ?= 40
BIN := $(abspath $(VENV))/bin
CORE := setup.py src/overhand/engine/building.py $(wildcard src/overhand/games/*/*.py src/overhand/games/*/words/*.py) \
	$(shell find _core -type f -not -name '*.pyc')
CHECKED := build/checked/lib

export PATH := $(BIN):$(PATH)
export PIP_DISABLE_PIP_VERSION_CHECK := 1

.PHONY: run build test lint sanitize fuzz soak bench golden docs wheel clean
.NOTPARALLEL:
.SECONDARY:

run: build  ## simulate every game for a few seconds
	$(BIN)/overhand simulate

build: $(VENV)/built

test: build $(VENV)/with-test
	$(BIN)/python -m pytest -q -n auto --dist=loadgroup

lint: $(VENV)/with-lint $(VENV)/with-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/cython-lint _core examples
	$(BIN)/mypy
	$(BIN)/lint-imports

sanitize: $(CHECKED) $(VENV)/with-test  ## the conformance suite, bar its slow models, under ASan and UBSan
	$(SANITIZED) -m pytest -q -n auto --dist=loadgroup --capture=sys tests/conformance tests/fuzz \
		--ignore=tests/conformance/test_9_models.py tests/engine/test_sparse.py tests/agents/network/test_places.py \
		tests/agents/network/test_hints.py

fuzz: $(CHECKED) $(VENV)/with-test  ## a long run of damaged input under ASan and UBSan
	OVERHAND_FUZZ_ROUNDS=$(FUZZ_ROUNDS) $(SANITIZED) -m pytest -q -n auto --dist=loadgroup --capture=sys tests/fuzz

soak: build $(VENV)/with-test  ## 100 million validated decisions, and 10,000 games against the model, of each game
	$(BIN)/python -m tests.soak

bench: build $(VENV)/with-test $(VENV)/with-bench  ## run it with nothing else busy
	$(BIN)/python -m pytest -q bench

golden: build $(VENV)/with-test  ## rewrite the golden playthroughs
	$(BIN)/python -m tests.golden

docs: build $(VENV)/with-test  ## rewrite the generated parts of the docs
	$(BIN)/python -m tests.doc_tables
	$(BIN)/python -m tests.cards.reference
	$(BIN)/python -m tests.cards.readings

wheel: $(VENV)/with-wheel  ## an sdist, and from it a manylinux wheel for this Python, in dist/
	rm -rf dist build/wheel
	$(BIN)/python -m build --outdir build/wheel
	$(BIN)/auditwheel repair --strip --wheel-dir dist build/wheel/*.whl
	cp build/wheel/*.tar.gz dist

clean:
	rm -rf $(VENV) build dist src/*.egg-info src/overhand/_core/*.so src/overhand/_core/include

# Installing builds no game, so that `built` below compiles each of them once, and later only what changed.
$(VENV)/installed: pyproject.toml
	@echo "Installing into $(VENV)."
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Overhand needs Python 3.11 or later.")'
	@$(PYTHON) -m venv $(VENV)
	@$(call install,p["build-system"]["requires"])
	@OVERHAND_GAMES=none $(BIN)/python -m pip install -q --no-build-isolation -e .
	@touch $@

$(VENV)/built: $(VENV)/installed $(CORE)
	@echo "Compiling the engine. The first time takes a minute or two."
	@$(BIN)/python setup.py -q build_ext --inplace
	@touch $@

$(VENV)/with-%: $(VENV)/installed
	@$(call install,p["project"]["optional-dependencies"]["$*"])
	@touch $@

# The package with its Numba caches, and the checked extensions in place of the fast ones.
.PHONY: $(CHECKED)
$(CHECKED): build
	mkdir -p $@ && rm -rf $@/overhand && cp -pR src/overhand $@ && rm $@/overhand/_core/*.so
	OVERHAND_SANITIZE=1 $(BIN)/python setup.py -q build_ext --build-lib build/checked/extensions
	cp build/checked/extensions/overhand/_core/*.so $@/overhand/_core

SANITIZED = PYTHONPATH=$(abspath $(CHECKED)) PYTHONMALLOC=malloc OVERHAND_SANITIZE=1 \
	ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0:quarantine_size_mb=32 \
	LD_PRELOAD="$(shell $(CC) -print-file-name=libasan.so) $(shell $(CC) -print-file-name=libstdc++.so.6)" $(BIN)/python

# Install a list of requirements from pyproject.toml, which is `p`.
define install
$(BIN)/python -c 'import tomllib; p = tomllib.load(open("pyproject.toml", "rb")); print(*$(1), sep="\n")' > $@.txt
$(BIN)/python -m pip install -q --no-compile -r $@.txt
endef
