"""Campaigns: a party, its fights and its journal. `game_rules.py` names what differs by game."""
