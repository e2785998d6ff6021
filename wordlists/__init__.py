"""The bundled word lists, installed as the package `games.wordlists`."""
