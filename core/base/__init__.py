"""What all of Bedroll is built from: models, records, dice, wording and the merge."""
