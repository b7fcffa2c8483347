"""What a room's text offers to do, found in its words with no markup."""
