"""Computer players: a seat's view in, a command out."""
