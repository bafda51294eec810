"""Private RabbitMQ nodes on loopback, for tests and trials. None is a system service."""
