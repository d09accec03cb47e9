"""Brigand: pools of six-sided dice, where 1s hit and sets buy specials."""
