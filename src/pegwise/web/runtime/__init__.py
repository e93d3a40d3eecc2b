"""What the routes run on: connections, the guard, languages, problem documents, search processes and visit counts."""
