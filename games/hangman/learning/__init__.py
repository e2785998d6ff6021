"""What a player has met, knows and should practise."""

# The ledger of written tries, and the cue of one at a word that had just been on show.
SPELLING, COVERED = "spelling", "covered"
