"""Homebrew packs: their files, and the shelf that joins them to the built-in content."""
