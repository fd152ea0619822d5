"""Ghost in the browser: the ghost.html of a site."""
