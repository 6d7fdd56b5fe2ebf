"""The guesser that runs on this machine. Only this folder needs the `bots` extra."""
