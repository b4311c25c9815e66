"""A real server and a real browser, for the browser tests and the benchmarks."""
