"""Making a character of any game: the wizard's frame, and copying from paper."""
