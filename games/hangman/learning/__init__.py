"""What a player has met, knows and should practise."""
