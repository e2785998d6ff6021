"""One module for each version of the store. A released one is never edited."""
