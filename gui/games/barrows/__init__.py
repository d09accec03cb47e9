"""The screens of Beasts & Barrows."""
