"""The package as pip builds it from git, run outside the checkout with no network."""

import os
import shutil
import subprocess
import sys

import pytest

from support.pdfs import make_pdf
from support.places import ROOT

LAYERS = ("agents", "app", "bus", "knowledge", "text")
OFFLINE_RUN = """
import sys

def refuse_network(event, _):
    assert event not in ("socket.connect", "socket.getaddrinfo")

sys.addaudithook(refuse_network)
import texminer
from texminer.app.cli.main import main

print(texminer.__file__)
sys.exit(main(["summarize", "paper.pdf"]))
"""


def call(*command, **details):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **details)
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_in(folder):
    paths = (path for layer in LAYERS for path in (folder / layer).rglob("*"))
    return {p.relative_to(folder) for p in paths if p.is_file() and "__pycache__" not in p.parts}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    clone = folder / "texminer-main"
    shutil.copytree(
        ROOT, clone, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build")
    )
    git = (
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "core.compression=0",
    )
    for step in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        call(*git, *step, cwd=clone)
    pip, offline = (sys.executable, "-m", "pip"), ("--no-deps", "--no-index")
    call(*pip, "wheel", *offline, "--no-build-isolation", "-w", folder, f"git+{clone.as_uri()}")
    call(
        *pip,
        "install",
        *offline,
        "--no-compile",
        "--target",
        folder / "site",
        *folder.glob("*.whl"),
    )
    return folder / "site"


def test_the_wheel_holds_every_module_and_data_file(site):
    assert files_in(site / "texminer") == files_in(ROOT)
    assert not (site / "texminer" / "tests").exists()


def test_the_installed_package_summarizes_a_pdf_offline(site, tmp_path):
    sentence = "The groyne traps sand that the longshore current carries along the beach."
    (tmp_path / "paper.pdf").write_bytes(make_pdf([sentence]))
    environment = os.environ | {"PYTHONPATH": str(site)}
    printed = call(sys.executable, "-c", OFFLINE_RUN, cwd=tmp_path, env=environment)
    assert printed.startswith(str(site))
    assert sentence in printed
