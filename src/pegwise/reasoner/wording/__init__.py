"""Findings in words. Nothing here deduces anything."""
