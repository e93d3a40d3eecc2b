"""Live duels and races: their rules, which are plain Python, and the stores that hold them."""
