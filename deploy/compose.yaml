name: whist

services:
  app:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    environment:
      SCOREKEEPER_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name of this server}
      # No port is published, so only Caddy can reach it.
      SCOREKEEPER_TRUSTED_PROXY: "*"
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - app
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
