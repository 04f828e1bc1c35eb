PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
DEMO_MODELS := small-convnet small-transformer

# These need an idle machine.
TIMINGS := cpu-accuracy cpu-roofs suite-accuracy onnx-accuracy llm-validation ddp-accuracy \
  script-accuracy trace-coverage llama-cpp-cpu advice-gains monitor-overhead planning scaling \
  release-speed lora-accuracy calibration-robustness gpu-check

.PHONY: setup test test-oldest lint pytest snapshot demo refit manual notebooks llama-server gpu-runs $(TIMINGS)

setup: $(VENV)/installed

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q simcore calibrate
	touch $@

test: setup
	$(MAKE) --jobs 2 lint pytest

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pytest: setup
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist worksteal

# The main job, on the oldest release of each library that pyproject.toml admits.
OLDEST := build/oldest
test-oldest: export SIM_HOME := $(CURDIR)/$(OLDEST)/home
test-oldest:
	$(PYTHON) -m venv $(OLDEST)
	$(OLDEST)/bin/python -m pip install --quiet uv
	$(OLDEST)/bin/uv pip install --quiet --python $(OLDEST) --resolution lowest-direct --editable '.[zoo]'
	$(OLDEST)/bin/sim calibrate --quick --force
	$(OLDEST)/bin/sim predict resnet18 --mode train --precision amp-fp16 --hardware local --hardware h100-sxm
	$(OLDEST)/bin/sim validate $(DEMO_MODELS) --mode train --batch 2 --explain
	$(OLDEST)/bin/sim validate smollm2-135m --input-len 16 --output-len 4
	$(OLDEST)/bin/sim plan llama-3.1-8b --request-rate 2 --input-len 256 --output-len 64 --html $(OLDEST)/plan.html

# Records the predictions that the tests hold the code to, and prints what moved.
snapshot: setup
	$(BIN)/python -m tests.snapshot.figures

# In a home of its own, so that a quick calibration does not replace the user's full one.
demo: export SIM_HOME := $(CURDIR)/build/demo
demo: setup
	$(BIN)/sim calibrate --quick
	for model in $(DEMO_MODELS); do \
	  $(BIN)/sim predict $$model --mode train --batch 8 --hardware local --hardware h100-sxm || exit; \
	done
	$(BIN)/sim validate $(DEMO_MODELS) --mode train --batch 8

# Runs each notebook again, and stores its outputs in it. One calibrates, so use an idle machine.
notebooks: export SIM_HOME := $(CURDIR)/build/notebooks
notebooks: setup
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/jupyter-execute --inplace notebooks/*.ipynb

# Needs SIMCORE_MEASURED. The folds run in parallel processes, so each keeps to one thread.
# The pipelines were measured before diffusers 0.44, whose fewer kernels would bias their fit.
AS_MEASURED := build/as-measured
refit: export PYTHONPATH := $(CURDIR)/$(AS_MEASURED)
refit: setup
	$(BIN)/python -m pip install --quiet --no-deps --upgrade --target $(AS_MEASURED) diffusers==0.43.0
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.refit

gpu-runs: setup
	$(BIN)/python -m benchmarks.gpu_runs benchmarks/gpu_runs.csv build/gpu-runs

llama-server: setup
	$(BIN)/python -m benchmarks.llama_cpp_cpu --server-only

# The reference of settings, and the output that each page opens with. It calibrates.
manual: export SIM_HOME := $(CURDIR)/build/manual
manual: setup
	$(BIN)/python -m benchmarks.manual

$(TIMINGS): setup
	$(BIN)/python -m benchmarks.$(subst -,_,$@)
