"""What several phases share. A phase calls these, and inherits nothing."""
