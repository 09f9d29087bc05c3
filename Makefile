# Every target sets up what it needs in .venv. `make demo TORCH=torch` takes the newest torch.
ifeq ($(OS),Windows_NT)
PYTHON ?= python
SCRIPTS := Scripts
else
PYTHON ?= python3
SCRIPTS := bin
endif
BIN := .venv/$(SCRIPTS)

.PHONY: demo test test-all test-lowest export lab docs bench

demo: .venv/with-hf  ## Quantize, save, load and run SmolLM2-135M-Instruct
	$(BIN)/quantnb demo

test: .venv/with-dev  ## The notebooks, ruff, mypy, the import order and the export
	$(BIN)/python .ci/check.py

test-all: export GPTQMODEL_PYTHON := $(CURDIR)/.venv-gptqmodel/$(SCRIPTS)/python
test-all: .venv/with-dev .venv/with-bench .venv-gptqmodel/ready  ## The same, with the slow cells
	$(BIN)/python .ci/check.py --slow

test-lowest: .venv-lowest/with-dev  ## The notebooks, on the lower bounds in settings.ini
	.venv-lowest/$(SCRIPTS)/python .ci/check.py --notebooks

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

.venv/with-%: settings.ini setup.py .ci/install.py
	$(PYTHON) .ci/install.py $(EXTRAS_$*) $(if $(TORCH),--torch "$(TORCH)")
	touch $@

# No `gpu` extra: the oldest torch comes with a Triton that is too old for the kernels.
.venv-lowest/with-dev: settings.ini setup.py .ci/install.py
	$(PYTHON) .ci/install.py hf,dev --venv .venv-lowest --lowest
	touch $@

# GPTQModel needs a newer torch, and changes how peft behaves, so it is kept apart.
.venv-gptqmodel/ready: .ci/install.py
	$(PYTHON) .ci/install.py hf --venv .venv-gptqmodel --torch torch==2.14.1 --also gptqmodel==7.7.0
	touch $@
