"""A campaign's page. Each game's `FightTools` add what is its own."""
