"""Explanations, the move review, and finding a mis-scored row."""
