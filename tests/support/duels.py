from pegwise.game.scoring import answer
from pegwise.opponents.ladder import OPPONENTS


def guesses_at(secret, rules, opponent, seed):
    """With no limit."""
    clues = []
    while not (clues and clues[-1].wins):
        clues.append(answer(secret, OPPONENTS[opponent].choose(rules, clues, seed)))
    return [clue.guess for clue in clues]
