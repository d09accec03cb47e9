"""Bedroll: an offline character manager for Beasts & Barrows and Brigand."""

__version__ = "0.3.0"
