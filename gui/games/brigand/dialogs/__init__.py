"""The sheet's dialogs. Each loads when it is first opened."""
