"""All the codes of a rule set as arrays, the ones that fit, and hints. NumPy only."""
