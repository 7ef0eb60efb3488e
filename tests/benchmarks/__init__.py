"""Speed and memory, measured rather than tested. Each module is run with `python -m tests.benchmarks.NAME`."""
