"""Help at hand: the rules reference, the command palette and the About box."""
