"""Reading word lists as people save them. The rules are in docs/word-lists.md."""
