"""HTTP, WebSocket, guards and assets."""
