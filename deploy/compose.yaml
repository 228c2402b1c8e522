# From this folder: docker compose --env-file smg.env up --build --detach

x-service: &service
  restart: unless-stopped
  logging:
    driver: local
  # Each page in a lesson holds connections, and a container can start with room for only 1,024.
  ulimits:
    nofile:
      soft: 65536
      hard: 65536

x-smg: &smg
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  env_file: smg.env
  environment:
    SMG_SECRET_KEY: ${SMG_SECRET_KEY:?Set SMG_SECRET_KEY in smg.env}
    DATABASE_URL: postgres://smg:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in smg.env}@postgres/smg
    REDIS_URL: redis://redis:6379/0
    # Only the proxy publishes a port, so this is reached from the other containers alone.
    SMG_HOST: 0.0.0.0
    SMG_PORT: "8000"

services:
  web:
    <<: *smg
    command: smg serve
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      start_period: 10m

  worker:
    <<: *smg
    command: celery -A tasks worker
    depends_on:
      web:
        condition: service_healthy

  beat:
    <<: *smg
    command: celery -A tasks beat
    depends_on:
      web:
        condition: service_healthy

  proxy:
    <<: *service
    image: caddy:2
    command: caddy run --config /etc/caddy/Caddyfile
    environment:
      SMG_DOMAIN: ${SMG_DOMAIN:?Set SMG_DOMAIN in smg.env}
      SMG_TLS: ${SMG_TLS:?Set SMG_TLS in smg.env}
      SMG_CADDY_OPTIONS: ${SMG_CADDY_OPTIONS:-}
      SMG_HOST: web
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - ./certificates:/certificates:ro
      - caddy:/data

  postgres:
    <<: *service
    image: postgres:17
    # Keepalives free the locks of a machine that vanishes.
    # The last two keep failed statements and rows, which can hold students' names, out of its log.
    command: >-
      postgres -c max_connections=300 -c shared_buffers=1GB -c max_wal_size=4GB -c work_mem=32MB
      -c tcp_keepalives_idle=30 -c tcp_keepalives_interval=5 -c log_min_error_statement=panic -c log_error_verbosity=terse
    shm_size: 1gb
    environment:
      POSTGRES_USER: smg
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, smg]
      interval: 5s
      start_period: 2m

  redis:
    <<: *service
    image: redis:7
    # It holds nothing that cannot be lost.
    command: redis-server --save ""
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  caddy:
  data:
  postgres:
