"""Small, distinct reports, made from a seed."""

from random import Random

from ...app.sources import Input

_WORKS = ("breakwater", "groyne", "seawall", "revetment", "jetty", "quay wall", "dune")
_LOADS = ("wave overtopping", "scour", "storm surge", "longshore drift", "erosion", "wave run-up")
_SENTENCES = (
    "The {work} was surveyed after {n} days of {load}.",
    "Measurements show that {load} lowered the toe of the {work} by {n} cm.",
    "A physical model of the {work} was tested for {load} at a scale of 1 to {n}.",
    "We conclude that the {work} can withstand {load} for another {n} years.",
    "Repairs to the {work} reduced {load} by {n} percent.",
)


def report(number: int, name: str = "report") -> Input:
    chance = Random(number)
    sentences = (
        chance.choice(_SENTENCES).format(
            work=chance.choice(_WORKS), load=chance.choice(_LOADS), n=chance.randrange(2, 99)
        )
        for _ in range(12)
    )
    text = f"# Inspection {number}\n\n{' '.join(sentences)}\n"
    return Input(f"{name}.{number}.md", text.encode(), id=f"{name}.{number}")
