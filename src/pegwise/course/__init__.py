"""The course: its chapters, and exercises that each need one idea."""
