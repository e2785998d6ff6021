"""Everything that is guessed. A guess that drops or splits something leaves a note.

Guesses go by counts over the entries, never by their order, so shuffling a list changes nothing.
"""
