"""Beasts & Barrows, by brine: the rules, as Bedroll reads them."""
