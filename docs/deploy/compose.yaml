# Run these in this directory. Create the password only once: PostgreSQL keeps the one from its first start.
#   (umask 077; set -C; echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env)
# To start, and to back up:
#   docker compose up -d
#   (umask 077; docker compose run --rm -T hiddenfleet backup - > games.backup)
name: hiddenfleet
services:
  hiddenfleet:
    build: { context: ../.., dockerfile: docs/deploy/Dockerfile }
    environment:
      DATABASE_URL: postgres://postgres:${POSTGRES_PASSWORD:?}@postgres/postgres
    ports: ["127.0.0.1:8080:8080"]
    # Requests under way get 10 s to finish, and by default compose kills at that moment.
    stop_grace_period: 15s
    restart: unless-stopped
    depends_on:
      postgres: { condition: service_healthy }
  postgres:
    image: postgres:18
    command: postgres -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["data:/var/lib/postgresql"]
    restart: unless-stopped
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U postgres
      interval: 2s
volumes:
  data:
