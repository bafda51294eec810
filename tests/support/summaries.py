"""Small documents to summarize, and the parts of the summarization agent that work on them."""

from functools import cache

from texminer import Texminer
from texminer.agents.summarization.candidates import Candidates

PAPER = """# Toe scour at vertical seawalls on sandy beaches

## Introduction

Vertical seawalls protect many towns that stand on sandy beaches. Scour at the toe is the most
common cause of their failure [1, 2]. Little is known about how scour depth depends on the water
level. In this paper we investigate toe scour at vertical seawalls under storm waves.

## Methods

The flume is sixty metres long and two metres wide. We measured the scour depth with a laser
profiler after each of forty storm tests. The pumps were serviced every Monday morning. Sand was
delivered by lorry from a quarry nearby. Figure 2 shows the position of every gauge in the flume.

## Results

We found that scour depth at the toe increased with wave height (Fig. 3). The deepest holes formed
when the water level at the wall was low. This happened because plunging waves struck the bed
directly. One gauge failed during the ninth test and was replaced. A rock apron reduced toe scour
by 48% in all storm tests.

## Conclusions

We conclude that the water level governs toe scour at vertical seawalls. Our results suggest that
a rock apron is the cheapest protection for seawalls on sandy beaches.
"""

FILLER = [
    "The harbour office opens at eight on weekdays.",
    "Visitors must sign the register at the gate.",
    "A small cafe serves lunch beside the slipway.",
    "Parking permits are issued every January.",
    "The old lighthouse was painted white last spring.",
    "Fishing boats unload their catch before dawn.",
    "Children often watch the ferries from the pier.",
    "Gulls nest on the roof of the customs shed.",
]


@cache
def miner(ontology="none"):
    return Texminer(ontology=ontology)


def summarize(text, ontology="none", **options):
    return miner(ontology).summarize(text.encode(), **options)


def sentences(text, **options):
    return [sentence.text for sentence in summarize(text, **options).sentences]


def candidates(text, **options):
    return Candidates(miner().read(text.encode(), **options), None)
