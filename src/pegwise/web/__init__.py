"""The site: pages, the HTTP API, tokens and visit counts."""
