"""Running the kernels from Python: their arrays, their machine code, its cache and its threads."""
