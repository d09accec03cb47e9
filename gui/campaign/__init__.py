"""A campaign's page. Each game's `party` module adds what is its own."""
