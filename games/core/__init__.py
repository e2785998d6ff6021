"""What every game has in common. No I/O, and nothing beyond the standard library."""
