"""python -m benchmarks DATA [TOPIC...]: run the named benchmarks, or all of them."""

import argparse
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
    for topic in call.topics or topics:
        import_module(f"benchmarks.{topic}").run(call.data)


if __name__ == "__main__":
    main()
