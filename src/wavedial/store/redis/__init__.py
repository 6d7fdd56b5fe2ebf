"""The store that several processes share, on Redis or Valkey. Needs the `redis` extra."""
