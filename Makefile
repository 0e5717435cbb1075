PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
COMPILED := $(wildcard scrabble_cli/*/*.pxd)
HOT_TESTS := $(patsubst %,tests/test_%.py,word_graph search endgame simulation)
FUZZ_TARGETS := notation log sheet gcg board cgp edition hunspell graph
FUZZ_SECONDS ?= 60

.PHONY: demo test test-browser test-windows lint bench lexicons leaves chances match levels translations fuzz

demo: .venv/installed
	$(BIN)/scrabble score 8D ŠILAS
	$(BIN)/scrabble validate ąžuolas bet vilnius || test $$? = 1
	$(BIN)/scrabble replay examples/game.txt

# The second run repeats the tests of the compiled modules on their plain Python source.
test: .venv/with-test
	$(BIN)/python -m pytest
	SCRABBLE_PURE_PYTHON=1 $(BIN)/python -m pytest $(HOT_TESTS)

test-browser: .venv/with-test
	$(BIN)/python -m pytest -m browser

test-windows:
	$(PYTHON) -m tools.wine $(TESTS)

lint: .venv/with-lint .venv/with-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed
	$(BIN)/python -m benchmarks $(BENCH)

lexicons: .venv/with-tools
	$(BIN)/python -m tools.build_lexicons

leaves: .venv/with-tools
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.learn_leaves

chances: .venv/with-tools
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.learn_chances

match: .venv/with-tools
	$(BIN)/python -m tools.match $(or $(MATCH),lt)

levels: .venv/installed
	$(BIN)/python -m tools.levels $(LEVELS)

translations: .venv/with-test
	$(BIN)/python -m tools.translations

fuzz: .venv/with-fuzz
	for target in $(FUZZ_TARGETS); do \
		$(BIN)/python -m tools.fuzz $$target -max_total_time=$(FUZZ_SECONDS) || exit; \
	done

.venv/installed: pyproject.toml setup.py $(COMPILED) $(COMPILED:.pxd=.py)
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/with-%: .venv/installed
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
