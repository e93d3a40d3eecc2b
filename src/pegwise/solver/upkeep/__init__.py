"""The commands that make the books and prove them again."""
