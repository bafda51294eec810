"""Where the project's own files are."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
ENGLISH_REPORT = ROOT / "examples" / "breakwater-report.en.md"
SPANISH_REPORT = ROOT / "examples" / "informe-playa.es.md"
