# export RABBITMQ_PASSWORD=$(openssl rand -hex 24)    letters and digits only: it goes into a URL
# docker compose -f deploy/compose.yaml up --build --scale reading=2
name: texminer

x-agent: &agent
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    TEXMINER_BROKER: amqp://texminer:${RABBITMQ_PASSWORD:?set RABBITMQ_PASSWORD}@rabbitmq/
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 10m # three tries at the default time_limit
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import urllib.request; urllib.request.urlopen("http://127.0.0.1:9464/health")
    start_period: 1m

services:
  rabbitmq:
    image: rabbitmq:4.2
    hostname: rabbitmq # the node finds its data by this name
    restart: unless-stopped
    ports: ["127.0.0.1:5672:5672"]
    volumes: ["broker:/var/lib/rabbitmq"]
    configs:
      - { source: limits, target: /etc/rabbitmq/conf.d/30-limits.conf }
      - { source: loading, target: /etc/rabbitmq/conf.d/31-topology.conf }
      - { source: topology, target: /etc/rabbitmq/definitions/topology.json }
      - { source: user, target: /etc/rabbitmq/definitions/user.json }
  reading:
    <<: *agent
    command: agent reading --metrics-port 9464
  disambiguation:
    <<: *agent
    command: agent disambiguation --metrics-port 9464
  summarization:
    <<: *agent
    command: agent summarization --metrics-port 9464
  retrieval:
    <<: *agent
    command: agent retrieval --metrics-port 9464
    hostname: retrieval # a library is known by its host and path
    volumes: ["library:/data"]

configs:
  limits:
    file: rabbitmq/limits.conf
  loading:
    file: rabbitmq/topology.conf
  topology:
    file: rabbitmq/definitions/topology.json
  user:
    content: |
      {"users": [{"name": "texminer", "password": "${RABBITMQ_PASSWORD:?set RABBITMQ_PASSWORD}", "tags": []}],
       "permissions": [{"user": "texminer", "vhost": "/", "configure": ".*", "write": ".*", "read": ".*"}]}

volumes:
  broker:
  library:
