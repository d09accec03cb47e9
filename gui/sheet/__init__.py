"""The parts that every game's sheet shares."""
