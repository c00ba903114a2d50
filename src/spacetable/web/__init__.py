"""The table in the browser, and the HTTP API."""
