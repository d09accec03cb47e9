"""The editor for homebrew packs."""
