"""The cards of the sheet. They are on the first paint, so they import little."""
