"""The wavedial command."""
