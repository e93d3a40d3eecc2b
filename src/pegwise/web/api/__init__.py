"""The HTTP API: its routes, and the shapes of their requests and answers."""
