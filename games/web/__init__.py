"""What runs in the browser: the bridge, and the page in static/."""
