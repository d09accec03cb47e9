"""The parts of the sheet. Each is built once and updated in place."""
