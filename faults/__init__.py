"""Plays games while everything under them fails, then checks that no acknowledged command was lost or doubled."""
