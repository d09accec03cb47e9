"""Reads text as people write it. Each reader tells what it understood, and what it did not use."""
