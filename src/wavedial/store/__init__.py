"""Opaque bytes with compare-and-set, plus a message bus between processes."""
