"""The acts that every game offers on a player's page."""
