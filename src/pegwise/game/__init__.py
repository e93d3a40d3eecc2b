"""Rules, scoring, a game in play, daily codes and notation. Plain Python, no I/O."""
