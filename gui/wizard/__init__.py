"""The frame that every game's creation wizard shares."""
