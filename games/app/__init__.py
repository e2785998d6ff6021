"""All that a person can do, with no screen in it. The page runs it too."""
