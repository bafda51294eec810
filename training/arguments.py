"""The command line that the training scripts share."""

import argparse
from pathlib import Path


def data_parser(docstring: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=docstring, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, metavar="DATA", help="see docs/benchmarks/README.md")
    return parser
