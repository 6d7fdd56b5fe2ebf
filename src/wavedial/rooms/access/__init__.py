"""Who is in a room and what they may do: members, the host role, permissions and removal."""
