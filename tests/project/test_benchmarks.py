import ast
import re
import subprocess
import sys

from support.places import ROOT


def bench(*arguments):
    command = [sys.executable, "-m", "benchmarks", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_the_index_lists_each_topic_beside_the_page_that_names_it():
    topics = re.findall(r"\w+", bench(".", "?").stderr.partition("choose from")[2])
    pages = ROOT / "docs" / "benchmarks"
    listed = []
    for links, names in re.findall(
        r"^\| (\[.*?) \| (.*) \|$", (pages / "README.md").read_text(), re.M
    ):
        text = "".join(
            (pages / page).read_text("utf-8") for page in re.findall(r"\((.*?)\)", links)
        )
        commands = " ".join(re.findall(r"(?:benchmarks DATA|TOPICS=).*", text))
        listed += [
            name for name in re.findall(r"`(\w+)`", names) if re.search(rf"\b{name}\b", commands)
        ]
    assert sorted(listed) == topics


def test_one_topics_failure_does_not_stop_the_next(tmp_path):
    done = bench(tmp_path, "concepts", "domain")
    first, second, verdict = done.stderr.splitlines()
    assert ("craft.jsonl.gz" in first, "describes the data" in second) == (True, True)
    assert (done.returncode, verdict) == (1, "These benchmarks failed: concepts, domain.")


def test_benchmarks_and_training_import_only_what_the_product_has():
    # They need extras that the tests lack, so only these lines of theirs can be run.
    scripts = [*ROOT.glob("benchmarks/**/*.py"), *ROOT.glob("training/**/*.py")]
    lines = {
        ast.unparse(node)
        for script in scripts
        for node in ast.walk(ast.parse(script.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("texminer")
    }
    assert lines
    exec("\n".join(lines), {})
