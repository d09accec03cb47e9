"""Everything that can happen to a hero. Each action is pure and returns its changes."""
