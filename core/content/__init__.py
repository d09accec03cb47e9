"""What every game's tables and rules texts are made of: packs, effects and rulings."""
