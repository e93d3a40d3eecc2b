"""A draft of any text: its likely guesses, each with its reply if that is certain, and else with the writer's words."""
