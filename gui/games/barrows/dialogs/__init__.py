"""What opens over the sheet. None of it is loaded until it is asked for."""
