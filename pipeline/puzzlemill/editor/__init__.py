"""The editor: a local server, and the pages that it gives a browser."""
