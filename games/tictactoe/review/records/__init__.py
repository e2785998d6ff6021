"""Games in files: SGF, and the .psq of Piskvork."""
