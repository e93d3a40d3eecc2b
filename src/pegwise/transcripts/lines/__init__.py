"""The first stage: each line by itself, without its stamps, its speaker and its row number."""
