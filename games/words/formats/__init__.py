"""Formats that declare themselves. Each module has `read(content, choices, found) -> Table`."""
