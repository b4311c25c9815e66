"""The part of this host that runs under Pyodide."""
