"""Screens for the library as a whole: import, export, backups, the bin and history."""
