# Gatehouse on PostgreSQL and Valkey. docs/deployment.md says what goes in deploy/.env.
name: gatehouse

services:
  app:
    build: ..
    init: true
    restart: unless-stopped
    # Longer than the 65 seconds for which a shutdown waits for calls in progress.
    stop_grace_period: 70s
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GATEHOUSE_URL: ${GATEHOUSE_URL:-http://localhost:3000}
      GATEHOUSE_SECRET: ${GATEHOUSE_SECRET:?put GATEHOUSE_SECRET in deploy/.env}
      GATEHOUSE_DATABASE_URL: postgresql://gatehouse:${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in deploy/.env}@postgres/gatehouse
      GATEHOUSE_REDIS_URL: redis://valkey
      # Only this machine can reach the port, and its proxy arrives from Docker's private network.
      GATEHOUSE_TRUST_PROXY: uniquelocal
    volumes: ["app:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      valkey: { condition: service_started }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: gatehouse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "gatehouse"]
      interval: 2s
      retries: 30

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    command: ["valkey-server", "--save", ""]

volumes:
  app:
  postgres:
