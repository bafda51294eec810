import ast
import configparser
from importlib.util import resolve_name

import pytest

from support.places import ROOT

MAY_IMPORT = {
    "app": {"agents", "bus", "knowledge", "text"},
    "agents": {"bus", "knowledge", "text"},
    "knowledge": {"text"},
    "bus": {"text"},
    "text": set(),
}
MESSAGES = {"messages", "options", "queries"}


def imports_of(layer):
    """Each of the layer's modules with each module of the package that it imports, as parts."""
    for path in sorted((ROOT / layer).rglob("*.py")):
        module = path.relative_to(ROOT).parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                package = ".".join(["texminer", *module[:-1]])
                target = resolve_name("." * node.level + (node.module or ""), package)
                for alias in node.names:
                    yield module, (*target.split(".")[1:], alias.name)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    imported = {target[0] for _, target in imports_of(layer)}
    assert layer in imported
    assert imported & MAY_IMPORT.keys() <= MAY_IMPORT[layer] | {layer}


def test_agents_know_no_transport_and_no_other_agent():
    for module, target in imports_of("agents"):
        if target[0] == "bus":
            assert target[1] in MESSAGES, module
        if target[0] == "agents":
            assert target[1] == module[1], module


def test_every_package_is_listed_for_the_wheel():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    folders = {path.parent for layer in MAY_IMPORT for path in (ROOT / layer).rglob("*.py")}
    present = {".".join(["texminer", *folder.relative_to(ROOT).parts]) for folder in folders}
    assert set(setup["options"]["packages"].split()) == present | {"texminer"}
