"""Print the next summary with nothing but pika: python receive.py [BROKER_URL]"""

import sys
from queue import SimpleQueue

import pika

url = sys.argv[1] if len(sys.argv) > 1 else "amqp://localhost"
bodies = SimpleQueue()

with pika.Connection(pika.URLParameters(url)) as connection:
    channel = connection.channel()
    queue = channel.queue_declare("", exclusive=True).method.queue
    channel.queue_bind(queue, "texminer.summaries", "#")  # or coastal.*, *.es, general.en
    channel.basic_consume(queue, lambda *delivery: bodies.put(delivery[-1]), auto_ack=True)
    print("Waiting for a summary.", file=sys.stderr, flush=True)
    sys.stdout.buffer.write(bodies.get() + b"\n")
