"""Strategies, the optimal search and the books.

Only `kernels` imports Numba, and it is imported inside the functions that search, so the
rest of this package is as cheap to import as NumPy.
"""
