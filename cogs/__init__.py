"""Discord in: slash commands, buttons and forms become commands of the rules."""
