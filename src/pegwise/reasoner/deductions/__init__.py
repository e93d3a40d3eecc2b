"""One module for each technique. They find facts, and say nothing."""
