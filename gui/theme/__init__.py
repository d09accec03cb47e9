"""One visual design: colors, type, icons and the style of Qt's own controls."""
