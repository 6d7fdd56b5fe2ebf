"""The game's rules as pure functions: the dial, the modes and the game record."""
