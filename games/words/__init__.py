"""Word lists: reading and importing them, the library, letters and languages."""

# What flags, forms and saved games call the option that names a list, as in `--game`.
WORD_LIST = "game"
