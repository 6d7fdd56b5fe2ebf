"""One file for each mode. `mode.py` lists the hooks, and no code outside this folder asks which mode it has."""
