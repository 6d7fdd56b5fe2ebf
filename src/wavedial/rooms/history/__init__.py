"""Games as they are told afterwards: the recap, past games, and taking words out of both."""
