# Every target sets up what it needs in .venv.
PYTHON ?= python3
# The version that the tests and benchmarks run on. `make demo TORCH=torch` takes the newest.
TORCH ?= torch==2.13.0
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)

.PHONY: demo test test-all export lab docs bench

demo: .venv/with-hf  ## Quantize, save, load and run SmolLM2-135M-Instruct
	$(BIN)/quantnb demo

test: .venv/with-dev  ## The notebooks, ruff, mypy, the import order and the export
	$(BIN)/python .ci/check.py

test-all: .venv/with-dev .venv/with-bench  ## The same, with the slow cells
	$(BIN)/python .ci/check.py --slow

export: .venv/with-dev  ## Write quantnb/ and README.md from the notebooks
	$(BIN)/python .ci/export.py

lab: .venv/with-dev  ## Open the notebooks
	$(BIN)/jupyter lab nbs

docs: .venv/with-dev  ## Build the site in _docs
	$(BIN)/python .ci/docs.py

bench: .venv/with-bench  ## Time a layer and generation beside the rivals
	$(BIN)/quantnb bench

EXTRAS_hf := hf
EXTRAS_dev := hf,gpu,dev
EXTRAS_bench := hf,bench

.venv/with-%: settings.ini setup.py
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet "$(TORCH)"
	$(BIN)/python -m pip install --quiet "$(TORCH)" --editable ".[$(EXTRAS_$*)]"
	touch $@
