"""Word lists: reading and importing them, the library, letters and languages."""
