"""The second stage: the guess and the reply of one row, as they are written."""
