import ast
import configparser
import sys
from functools import cache
from importlib.metadata import packages_distributions
from importlib.util import resolve_name

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.places import ROOT

MAY_IMPORT = {
    "app": {"agents", "bus", "knowledge", "text"},
    "agents": {"bus", "knowledge", "text"},
    "knowledge": {"text"},
    "bus": {"text"},
    "text": set(),
}
MESSAGES = {"messages", "options", "queries"}


@cache
def import_statements(layer):
    return [
        (path.relative_to(ROOT).parts, node)
        for path in sorted((ROOT / layer).rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]


def imports_of(layer):
    """Each of the layer's modules with each module of the package that it imports, as parts."""
    for module, node in import_statements(layer):
        if getattr(node, "level", 0):
            package = ".".join(["texminer", *module[:-1]])
            target = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield module, (*target.split(".")[1:], alias.name)


def libraries_of(layer):
    for _, node in import_statements(layer):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif not node.level:
            yield node.module.partition(".")[0]


@pytest.fixture
def setup():
    parser = configparser.ConfigParser()
    parser.read(ROOT / "setup.cfg")
    return parser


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


def test_every_package_is_listed_for_the_wheel(setup):
    folders = {path.parent for layer in MAY_IMPORT for path in (ROOT / layer).rglob("*.py")}
    present = {".".join(["texminer", *folder.relative_to(ROOT).parts]) for folder in folders}
    assert set(setup["options"]["packages"].split()) == present | {"texminer"}


def test_the_dependencies_are_the_libraries_that_are_imported(setup):
    lines = setup["options"]["install_requires"] + setup["options.extras_require"]["ja"]
    listed = {canonicalize_name(Requirement(line).name) for line in lines.split()}
    libraries = {name for layer in MAY_IMPORT for name in libraries_of(layer)}
    providers = packages_distributions()
    used = {canonicalize_name(providers[name][0]) for name in libraries - sys.stdlib_module_names}
    loaded_by_others = {"python-multipart", "sudachidict-small"}
    assert listed == used | loaded_by_others
