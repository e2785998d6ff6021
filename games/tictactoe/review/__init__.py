"""Going through a game that has been played, here or anywhere else."""
