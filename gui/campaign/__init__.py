"""A campaign's page. Each game's `CampaignScreens` add what is its own."""
