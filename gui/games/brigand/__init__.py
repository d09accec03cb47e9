"""Brigand's screens."""
