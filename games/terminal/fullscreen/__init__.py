"""The full-screen front end. Only `app` and `canvas` know Textual; pages draw plain blocks."""
