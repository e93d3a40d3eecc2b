"""Reading whole games, as people type, paste and save them. Plain Python.

`files` turns bytes into numbered lines, and `reading` takes these through three stages: `lines` takes the frame off
each, `tokens` finds its guess and its reply as they are written, and `meaning` decides what only the whole text can.
"""
