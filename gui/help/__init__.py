"""The rules reference and the About box."""
