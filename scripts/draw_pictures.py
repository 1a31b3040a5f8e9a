#!/usr/bin/env python3
"""Makes docs/pictures again from real runs. Needs ./run to have built, matplotlib and Chromium."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from matplotlib import pyplot

ROOT = Path(__file__).resolve().parent.parent
SHISEN = ROOT / "build" / "release" / "shisen"
PICTURES = ROOT / "docs" / "pictures"


def draw_deals() -> None:
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "shisen"})
    figure, axes = pyplot.subplots(figsize=(6.4, 3.6), layout="constrained")
    words = "study deals --rows 6,8 --cols 6:18:2 --count 2000 --seed 1 --confirm 0 --json".split()
    for ring, style, name in (("--ring", "o-", "ring"), ("--no-ring", "o--", "no ring")):
        results = json.loads(subprocess.check_output([str(SHISEN), *words, ring]))["results"]
        for rows, colour in ((6, "C0"), (8, "C1")):
            points = [(row["cols"], 100 * row["share"]) for row in results if row["rows"] == rows]
            axes.plot(*zip(*points), style, color=colour, label=f"{rows} rows, {name}")
    axes.set(xlabel="Columns", ylabel="Clearable, % of 2,000 deals", ylim=(0, 103))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(PICTURES / "deals.svg", metadata={"Date": None, "Creator": None})


def photograph_report() -> None:
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "why.html"
        subprocess.run([SHISEN, "check", "examples/wrong.cpp", "--no-save", "--html", page],
                       cwd=ROOT, stdout=subprocess.DEVNULL, check=False)
        subprocess.run(["chromium", "--headless", "--disable-gpu", "--hide-scrollbars",
                        "--disable-background-networking", f"--user-data-dir={folder}/profile",
                        *(["--no-sandbox"] if os.geteuid() == 0 else []), "--window-size=860,720",
                        f"--screenshot={PICTURES / 'report.png'}", page.as_uri()],
                       capture_output=True, check=True)


if __name__ == "__main__":
    draw_deals()
    photograph_report()
