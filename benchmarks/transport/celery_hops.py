"""Celery with Texminer's guarantees: quorum queues, confirms, late acks, a child process."""

import os

from celery import Celery

HOPS = ("hop1", "hop2", "hop3")
DONE = "done"

app = Celery("hops", broker=os.environ["TEXMINER_BROKER"])
app.conf.update(
    task_default_queue_type="quorum",
    task_create_missing_queue_type="quorum",
    broker_transport_options={"confirm_publish": True},
    task_acks_late=True,
    task_reject_on_worker_lost=True,
    task_time_limit=180,
    task_ignore_result=True,
    task_serializer="msgpack",
    accept_content=["msgpack"],
    worker_prefetch_multiplier=16,
    worker_enable_remote_control=False,
)


@app.task(name="hop")
def hop(number: int, body: bytes) -> None:
    last = number + 1 == len(HOPS)
    send(number + 1, b"" if last else body, DONE if last else HOPS[number + 1])


def send(number: int, body: bytes, queue: str) -> None:
    # Unless told otherwise, Celery spells out the arguments in a header of each message.
    hop.apply_async((number, body), queue=queue, argsrepr="")
