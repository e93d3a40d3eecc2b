"""The pages, and the files and facts that they load."""
