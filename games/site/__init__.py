"""Building, exporting and serving the page."""
