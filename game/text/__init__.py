"""Play in a terminal, for screen readers and machines with no display. Nothing here imports pygame."""
