"""What a system is, setting one up as a game, wishes, and rolling or loading a character."""
