"""One file for each phase. `phase.py` lists the hooks, and `model/phases.py` has what each one stores."""
