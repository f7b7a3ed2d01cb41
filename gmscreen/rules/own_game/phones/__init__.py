"""What a player is offered on their page."""
