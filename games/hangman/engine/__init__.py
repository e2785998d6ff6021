"""The workings of the guesser, the adversary and the difficulty score."""
