"""The kit that every screen is built from. Users' text is always plain text in it."""
