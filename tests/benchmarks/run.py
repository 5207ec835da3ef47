"""Every benchmark, each in a process of its own. docs/figures.md names the files that the folder must hold.

uv run --group benchmarks tests/benchmarks/run.py FOLDER
"""

import argparse
import subprocess
import sys
from pathlib import Path

from kaname.core.model.options import METHODS

SCORED = "en_multiling.jsonl ja_leads.jsonl ja_headlines.jsonl"
RUNS = [
    ("soundness.py", "desk_labels.jsonl en_multiling.jsonl ja_stories.jsonl", []),
    ("updates.py", "desk_labels.jsonl en_multiling.jsonl ja_stories.jsonl", []),
    ("rouge.py", SCORED, []),
    ("rouge.py", "en_multiling.jsonl ja_leads.jsonl", ["--table", "events"]),
    ("firing.py", "ja_stories.jsonl en_multiling.jsonl", []),
    ("analysis.py", "ja_bunsetsu.jsonl ja_similarity.tsv", []),
    *(("speed.py", "ja_bulk.jsonl en_multiling.jsonl", ["--method", method]) for method in METHODS),
    ("scale.py", "ja_bulk.jsonl", []),
    ("stories.py", "ja_bulk.jsonl ja_months.jsonl ja_stories.jsonl en_multiling.jsonl", []),
    ("digests.py", "ja_bulk.jsonl en_multiling.jsonl", []),
    ("window.py", "ja_bulk.jsonl", []),
    ("digest_window.py", "ja_bulk.jsonl", []),
    ("steps.py", "ja_bulk.jsonl", []),
    ("reading.py", "", []),
]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for script, files, options in RUNS:
        print(f"\n== {script}", flush=True)
        paths = [folder / name for name in files.split()]
        subprocess.run([sys.executable, Path(__file__).with_name(script), *paths, *options], check=True)
