# Two nodes behind one address, on PostgreSQL and NATS. docs/nodes.md explains it.
#
#   POSTGRES_PASSWORD=… NATS_TOKEN=… docker compose -f deploy/compose.yaml up -d
#
# Both secrets go into URLs, so use letters and digits. The port is open only to this machine: put
# a TLS proxy in front of it, such as nginx.conf.
name: parlour

x-node: &node
  build: ..
  restart: unless-stopped
  ulimits:
    nofile: 65536
  environment:
    PARLOUR_DATABASE: postgres://parlour:${POSTGRES_PASSWORD:?set it to a new secret}@postgres/parlour
    PARLOUR_NATS: nats://${NATS_TOKEN:?set it to a new secret}@nats:4222
    # The balancer, and the gateway by which a proxy on this machine reaches it.
    PARLOUR_TRUSTED_PROXY: 172.29.40.0/24
  depends_on:
    postgres:
      condition: service_healthy
    nats:
      condition: service_started

services:
  one: *node
  two: *node

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which it does not listen on while it first sets itself up.
      test: pg_isready --host 127.0.0.1 --username parlour
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped
    command: ["--auth", "${NATS_TOKEN}"]

  balancer:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - ./balancer.conf:/etc/nginx/nginx.conf:ro
    ulimits:
      nofile: 65536
    depends_on: [one, two]

volumes:
  database:

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.40.0/24
