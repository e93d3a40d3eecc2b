"""The computer's side of a duel. An opponent is given the replies to its guesses, and never the secret."""
