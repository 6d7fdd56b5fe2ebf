"""The room, its game and its finished games as values. These are the stored format: see `storage/snapshot.py`."""
