"""The one reader for codes, replies and whole games, as people type and save them."""
