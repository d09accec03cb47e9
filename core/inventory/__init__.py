"""Stacking, giving, stashing, charges and money: bookkeeping that is the same in every game."""
