# This file has not been run: see docs/hosting.md.
services:
  wavedial:
    build: .
    restart: unless-stopped
    ports:
      - "8642:8642"
    environment:
      # A container cannot see its host's address, so invites need to be told it.
      WAVEDIAL_PUBLIC_URL: "${WAVEDIAL_PUBLIC_URL:?set it to the address that guests open}"
    volumes:
      - rooms:/data

volumes:
  rooms:
