"""Campaigns: a party, its fights and its journal. `table.py` holds all that differs by game."""
