PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
COMPILED := $(wildcard scrabble_cli/*/*.pxd scrabble_cli/*/*/*.pxd)
HOT_TESTS := tests/lexicon/test_word_graph.py \
	$(patsubst %,tests/search/test_%.py,move_generation endgame simulation limits)
DEMO := build/demo
FUZZ_TARGETS := notation log sheet results gcg board cgp edition hunspell graph
FUZZ_SECONDS ?= 60

.PHONY: demo test test-traps test-browser test-windows lint bench lexicons leaves chances paced-chances photo-model match levels translations fuzz

# A word is scored and three are judged; a paper sheet is audited; the computer plays a game, which is
# analysed; and a season is ranked. The files that it makes stay in build/demo.
demo: .venv/installed
	rm -rf $(DEMO) && mkdir -p $(DEMO)
	$(BIN)/scrabble score 8D ŠILAS
	$(BIN)/scrabble validate --explain ąžuolas bet vilnius || test $$? = 1
	$(BIN)/scrabble replay examples/slips.txt || test $$? = 1
	$(BIN)/scrabble suggest -b examples/board.txt 'EFINSŪ?' --common --top 3
	$(BIN)/scrabble new $(DEMO)/game.txt --players Ona,Bitė --computer Ona=family,Bitė=beginner --deal 1
	$(BIN)/scrabble play $(DEMO)/game.txt < /dev/null | tail -n 7
	$(BIN)/scrabble replay $(DEMO)/game.txt --analyse --common --time 1 --output $(DEMO)/game.html
	$(BIN)/scrabble standings examples/results.csv examples/game.txt $(DEMO)/game.txt
	$(BIN)/scrabble standings examples/results.csv --output $(DEMO)/season.html
	@echo "Open $(DEMO)/game.html and $(DEMO)/season.html, or play: $(BIN)/scrabble play game.txt"

# The second run repeats the tests of the compiled modules on their plain Python source.
test: .venv/with-test .venv/with-photo
	$(BIN)/python -m pytest
	SCRABBLE_PURE_PYTHON=1 $(BIN)/python -m pytest $(HOT_TESTS)

test-traps: .venv/with-test .venv/with-build
	$(BIN)/python -m tools.trap_overflow $(HOT_TESTS)

test-browser: .venv/with-test
	$(BIN)/python -m pytest -m browser

test-windows: .venv/with-build .venv/with-windows
	$(BIN)/python -m tools.wine $(TESTS)

lint: .venv/with-lint .venv/with-test .venv/with-photo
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

photo-model: .venv/with-photo .venv/with-train
	$(BIN)/python -m tools.photo.train

paced-chances: .venv/with-tools
	$(BIN)/python -m tools.fit_paced_chances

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

.venv/installed: pyproject.toml setup.py $(COMPILED) $(COMPILED:.pxd=.py) \
	$(patsubst %,scrabble_cli/engine/%.py,alphabet edition rules)
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

# An extra's packages are installed by name: `pip install '.[test]'` would compile everything again.
.venv/with-%: .venv/installed
	$(BIN)/python -c "import tomllib; project = tomllib.load(open('pyproject.toml', 'rb'))['project']; \
		print(*project['optional-dependencies']['$*'], sep='\n')" > $@.txt
	$(BIN)/python -m pip install --quiet --requirement $@.txt
	touch $@
