"""The default store: one file, served by one process."""
