"""The transport over RabbitMQ: `worker` runs an agent, `client` and `operations` call on it."""
