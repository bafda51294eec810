PYTHON ?= python3
DATA ?= ../shared/data
BIN := .venv/bin

.PHONY: demo test check bench broker chaos clean

demo: .venv/.ja ## Summarize the example reports, with no broker
	$(BIN)/texminer summarize examples/*.md --words 120

test: check ## Lint, check types and run the tests
	$(BIN)/python -m compileall -q agents app bus deploy knowledge text # for the child processes
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

check: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright --pythonpath $(BIN)/python

bench: .venv/.bench ## Measure on the public data in DATA; TOPICS picks some benchmarks
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks $(DATA) $(TOPICS)

broker: .venv/.ja ## Run a private RabbitMQ node on this machine, until Ctrl-C
	$(BIN)/python -m texminer.deploy.nodes $(if $(PORT),--port $(PORT))

chaos: .venv/.ja ## Send documents through killed workers and brokers, and count what is lost
	$(BIN)/python -m texminer.deploy.chaos $(CHAOS)

clean:
	rm -rf .venv .broker build dist *.egg-info

$(BIN)/python:
	$(PYTHON) -m venv .venv

# One stamp for each extra of setup.cfg.
.venv/.%: setup.cfg | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[ja,$*]'
	@touch $@
