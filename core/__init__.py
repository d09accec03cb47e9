"""Rules, storage and printing. Nothing here imports Qt."""
