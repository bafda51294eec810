"""Send a file to Texminer with nothing but pika: python publish.py FILE [BROKER_URL]"""

import sys
from pathlib import Path
from queue import SimpleQueue

import pika

path = Path(sys.argv[1])
url = sys.argv[2] if len(sys.argv) > 2 else "amqp://localhost"
answers = SimpleQueue()

with pika.Connection(pika.URLParameters(url)) as connection:
    channel = connection.channel()
    # With no queue to take it, a mandatory message is returned first and confirmed afterwards.
    channel.add_on_return_callback(lambda _channel, method, *_: answers.put(method))
    channel.confirm_delivery(lambda frame: answers.put(frame.method))
    headers = pika.BasicProperties(headers={"filename": path.name})
    channel.basic_publish("", "texminer.ingest", path.read_bytes(), headers, mandatory=True)
    if not isinstance(answers.get(timeout=60), pika.spec.Basic.Ack):
        sys.exit("The broker did not take it. Run `texminer status` once to declare the queues.")
print(f"The broker has {path.name}.")
