"""The techniques that suppose nothing. They find facts, and say nothing."""
