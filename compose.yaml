# Two servers on one PostgreSQL, behind Caddy. See docs/deployment.md.
# It reads DOMAIN and POSTGRES_PASSWORD from the file .env. Keep that file: the database takes its
# password at the first start, and needs the same one ever after.

x-server: &server
  build: .
  restart: unless-stopped
  environment:
    CAPICUA_DB: postgresql://capicua@db/capicua
    # Outside the URL, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    CAPICUA_PUBLIC_URL: https://${DOMAIN:?set your host name in .env}
    # Only the proxy can reach these containers.
    CAPICUA_TRUSTED_PROXIES: "*"
    CAPICUA_METRICS_TOKEN: ${METRICS_TOKEN:-}
  depends_on:
    db:
      condition: service_healthy

services:
  server-1: *server
  server-2: *server

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: capicua
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "capicua"]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?set your host name in .env}
      SERVERS: server-1:8000 server-2:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  database:
  certificates:
