"""The workings of the solver and the hard player."""
