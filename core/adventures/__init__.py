"""Adventures: folders of Markdown and pictures, into a campaign and out of it."""
