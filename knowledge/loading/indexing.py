"""Numbering concepts and examining their hierarchy as a graph."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from ...text.columns import Ints, ints, pack
from ...text.tokens import number_distinct
from ..cache import digest
from ..concepts import Entry
from ..index import Faults, Index, Links, bounds_of


def build_index(entries: list[Entry], faults: Faults) -> Index:
    """Compile entries. Cycles and dangling links are removed, and added to `faults`."""
    entries = sorted(entries, key=lambda entry: entry.iri)
    iris = [entry.iri for entry in entries]
    numbers = {iri: concept for concept, iri in enumerate(iris)}

    def numbered(targets: list[str]) -> list[int]:
        return [numbers[target] for target in dict.fromkeys(targets) if target in numbers]

    parents = [numbered(entry.parents) for entry in entries]
    cycles = _break_cycles(parents)
    top_down = _top_down(parents)
    relations = [[r for r in dict.fromkeys(e.relations) if r[1] in numbers] for e in entries]
    relation_names, relation_name = number_distinct([name for row in relations for name, _ in row])
    languages = sorted({language for entry in entries for language in entry.definitions})
    labelled = Counter(c for e in entries for c in sorted({label.language for label in e.labels}))
    index = Index(
        iris=iris,
        kinds=[entry.kind for entry in entries],
        labels=[label for entry in entries for label in entry.labels],
        label_bounds=bounds_of([entry.labels for entry in entries]),
        labelled=dict(labelled.most_common()),
        definitions={code: [e.definitions.get(code, "") for e in entries] for code in languages},
        parents=Links.of(parents),
        relations=Links.of([[numbers[target] for _, target in row] for row in relations]),
        relation_name=relation_name,
        relation_names=relation_names,
        homonyms=Links.of([numbered(entry.homonyms) for entry in entries]),
        depth=_depths(parents, top_down),
        descendant_count=_descendant_counts(parents, top_down),
        faults=Faults(),
    )
    faults = replace(
        faults,
        cycles=faults.cycles + [[iris[concept] for concept in cycle] for cycle in cycles],
        dangling_parents=faults.dangling_parents
        + sorted({(e.iri, iri) for e in entries for iri in e.parents if iri not in numbers}),
        dangling_relations=faults.dangling_relations
        + sorted({(e.iri, iri) for e in entries for _, iri in e.relations if iri not in numbers}),
    )
    return replace(index, faults=faults, fingerprint=digest(pack(index)))


def _top_down(parents: list[list[int]]) -> list[int]:
    """Each concept after all its parents. Those in or below a cycle are left out."""
    children = Links.of(parents).reversed
    bounds, targets = children.bounds.tolist(), children.targets.tolist()
    waiting = [len(row) for row in parents]
    order = [concept for concept, count in enumerate(waiting) if not count]
    for concept in order:
        for child in targets[bounds[concept] : bounds[concept + 1]]:
            waiting[child] -= 1
            if not waiting[child]:
                order.append(child)
    return order


def _break_cycles(parents: list[list[int]]) -> list[list[int]]:
    """Remove the links that close cycles, in place. Gives the members of each."""
    tangled = sorted(set(range(len(parents))).difference(_top_down(parents)))
    if not tangled:
        return []
    import networkx as nx  # takes longer than compiling most ontologies

    graph = nx.DiGraph((parent, child) for child in tangled for parent in parents[child])
    groups = nx.strongly_connected_components(graph)
    cycles = sorted(sorted(g) for g in groups if len(g) > 1 or graph.has_edge(min(g), min(g)))
    for cycle in cycles:
        members = set(cycle)
        inner = nx.DiGraph((p, child) for child in cycle for p in parents[child] if p in members)
        # The member that hangs from the rest of the ontology goes on top, so none is orphaned.
        top = max(cycle, key=lambda concept: not members.issuperset(parents[concept]))
        finished = {c: place for place, c in enumerate(nx.dfs_postorder_nodes(inner, top))}
        for child in cycle:
            parents[child] = [
                p for p in parents[child] if p not in members or finished[p] > finished[child]
            ]
    return cycles


def _depths(parents: list[list[int]], top_down: list[int]) -> Ints:
    depth = [0] * len(parents)
    for concept in top_down:
        depth[concept] = min((depth[parent] + 1 for parent in parents[concept]), default=0)
    return ints(depth)


def _descendant_counts(parents: list[list[int]], top_down: list[int]) -> Ints:
    """Subtrees add up. Only concepts with several parents could count twice, so need sets."""
    counts, subtree = [0] * len(parents), [1] * len(parents)
    shared_below: defaultdict[int, set[int]] = defaultdict(set)
    for concept in reversed(top_down):
        shared = shared_below.pop(concept, set())
        counts[concept] = subtree[concept] - 1 + sum(map(subtree.__getitem__, shared))
        if len(parents[concept]) == 1:
            subtree[parents[concept][0]] += subtree[concept]
        else:
            shared.add(concept)
        for parent in parents[concept]:
            shared_below[parent] |= shared
    return ints(counts)
