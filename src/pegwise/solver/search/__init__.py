"""Searching a position: one move ahead by a measure, or many for the least total."""
