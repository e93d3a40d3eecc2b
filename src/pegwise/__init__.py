"""Mastermind and Bulls and Cows, with a coach that knows perfect play."""
