"""The third stage: what only the whole text can tell. Which lines are rows, whose they are, what signs mean."""
