"""python -m benchmarks DATA [TOPIC...]: run the named benchmarks, or all of them."""

import argparse
import subprocess
import sys
from importlib import import_module
from pathlib import Path


def main() -> None:
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    topics = [path.stem for path in modules if "\ndef run(" in path.read_text(encoding="utf-8")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("data", type=Path, help="the folder of public corpora")
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(topics))
    call = parser.parse_args()
    if unknown := set(call.topics) - set(topics):
        parser.error(f"there is no benchmark {min(unknown)}; choose from {', '.join(topics)}")
    if not call.data.is_dir():
        parser.error(f"{call.data} is not a folder; docs/benchmarks/README.md describes the data")
    if len(call.topics) == 1:
        run_one(call.topics[0], call.data)
    elif failed := [topic for topic in call.topics or topics if not run_apart(topic, call.data)]:
        sys.exit(f"These benchmarks failed: {', '.join(failed)}.")


def run_one(topic: str, data: Path) -> None:
    print(f"\n# {topic}", flush=True)
    try:
        import_module(f"benchmarks.{topic}").run(data)
    except ModuleNotFoundError as error:
        sys.exit(f"{topic}: {error}. `make bench` installs what the benchmarks need.")
    except FileNotFoundError as error:
        sys.exit(f"{topic}: {error}. docs/benchmarks/README.md describes the data.")


def run_apart(topic: str, data: Path) -> bool:
    """In its own process, so that its failure, caches and memory touch no other's figures."""
    return subprocess.call([sys.executable, "-m", "benchmarks", data, topic]) == 0


if __name__ == "__main__":
    main()
