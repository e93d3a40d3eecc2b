"""Master's trees as a script, which only the duel's page loads."""

from pegwise.opponents.trees import TREES

TREES_NAME = "js/trees.js"


def trees_script() -> bytes:
    return b"globalThis.pegwiseTrees = " + TREES.read_bytes()
