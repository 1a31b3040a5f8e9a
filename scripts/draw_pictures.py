#!/usr/bin/env python3
"""Makes docs/pictures again from real runs. Needs ./run to have built, matplotlib and Chromium."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from matplotlib import pyplot

ROOT = Path(__file__).resolve().parent.parent
SHISEN = ROOT / "build" / "release" / "shisen"
PICTURES = ROOT / "docs" / "pictures"
pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "shisen"})


def draw_deals() -> None:
    figure, axes = pyplot.subplots(figsize=(6.4, 3.6), layout="constrained")
    words = "study deals --rows 6,8 --cols 6:18:2 --count 2000 --seed 1 --confirm 0 --json".split()
    for ring, style, name in (("--ring", "o-", "ring"), ("--no-ring", "o--", "no ring")):
        results = json.loads(subprocess.check_output([str(SHISEN), *words, ring]))["results"]
        for rows, colour in ((6, "C0"), (8, "C1")):
            points = [(row["cols"], 100 * row["share"]) for row in results if row["rows"] == rows]
            axes.plot(*zip(*points), style, color=colour, label=f"{rows} rows, {name}")
    axes.set(xlabel="Columns", ylabel="Solvable, % of 2,000 deals", ylim=(0, 103))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(PICTURES / "deals.svg", metadata={"Date": None, "Creator": None})


def crossing_at(side: int, bends: int) -> dict[str, float]:
    """From 11 numbers of walls round a first guess."""
    guess = (side - 12) * (0.25 if bends == 1 else 2.05) + (0 if bends == 1 else 10)
    step = max(1, round(guess / 25))
    first = max(0, round(guess) - 5 * step)
    words = (f"study sweep --rows {side} --bends {bends} --walls {first}:{first + 10 * step}:{step}"
             " --family uniform@1 --count 1000 --seed 1 --json").split()
    crossing: dict[str, float] = json.loads(
        subprocess.check_output([str(SHISEN), *words]))["crossings"][0]
    print(*words[2:8], crossing["at"], crossing["low"], crossing["high"])
    return crossing


def draw_thresholds() -> None:
    figure, axes = pyplot.subplots(figsize=(6.4, 3.8), layout="constrained")
    sides = (20, 50, 100, 200, 500, 1000)
    for bends, name in ((2, "two bends"), (1, "one bend")):
        crossings = [crossing_at(side, bends) for side in sides]
        walls, lows, highs = ([each[key] for each in crossings] for key in ("at", "low", "high"))
        axes.loglog(sides, walls, "o-", markersize=4, label=name)
        axes.fill_between(sides, lows, highs, alpha=0.2)
    axes.set(xlabel="Side, with 26 pairs", ylabel="Walls at which half are solvable")
    axes.set_xticks(sides, [str(side) for side in sides])
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(PICTURES / "thresholds.svg", metadata={"Date": None, "Creator": None})


def draw_growth() -> None:
    """It times the solvers, so run it on an idle machine."""
    figure, panels = pyplot.subplots(1, 2, figsize=(8.4, 3.8), layout="constrained", sharey=True)
    runs = (("rows", "Side, with 26 pairs", "--rows 10,20,50,100,200,500,1000"),
            ("pairs", "Pairs in a chain, at 100x100", "--pairs 1,2,4,8,16,26 --family chain"))
    for axes, (key, title, options) in zip(panels, runs):
        output = subprocess.check_output([str(SHISEN), "bench", *options.split(), "--json"])
        results = json.loads(output)["results"]
        for name in dict.fromkeys(row["solution"] for row in results):
            rows = [row for row in results if row["solution"] == name]
            xs = [row[key] for row in rows]
            times, lows, highs = ([1e6 * row[column] for row in rows]
                                  for column in ("seconds_per_board", "low", "high"))
            axes.loglog(xs, times, "o--" if name == "memchr" else "o-", markersize=3, label=name)
            axes.fill_between(xs, lows, highs, alpha=0.2)
        axes.set(xlabel=title)
        axes.set_xticks(xs, [str(x) for x in xs])
        axes.grid(alpha=0.3)
    panels[0].set(ylabel="µs per board, warm cache")
    panels[0].legend(fontsize="small")
    figure.savefig(PICTURES / "growth.svg", metadata={"Date": None, "Creator": None})


def save_orders() -> None:
    """By the page's own button."""
    sys.path.append(str(ROOT / "tests" / "system"))
    browser_class = importlib.import_module("browser").Browser
    words = "generate --family uniform@1 --pairs 26 --wall-share 0 --count 2000 --seed 1".split()
    boards = b"".join(subprocess.check_output([SHISEN, *words, "--rows", side, "--cols", side])
                      for side in ("12", "16", "20", "30", "50", "100"))
    with tempfile.TemporaryDirectory() as name:
        page = Path(name) / "sides.html"
        subprocess.run([SHISEN, "orders", "--html", page], input=boards,
                       stdout=subprocess.DEVNULL, check=True)
        browser = browser_class(page.parent)
        browser.open(page)
        saved = page.with_name(browser.download("all('.save')[1].click()"))
        (PICTURES / "orders.svg").write_bytes(saved.read_bytes())
        browser.close()


def photograph_report() -> None:
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "why.html"
        subprocess.run([SHISEN, "check", "examples/wrong.cpp", "--no-save", "--html", page],
                       cwd=ROOT, stdout=subprocess.DEVNULL, check=False)
        subprocess.run(["chromium", "--headless", "--disable-gpu", "--hide-scrollbars",
                        "--disable-background-networking", f"--user-data-dir={folder}/profile",
                        *(["--no-sandbox"] if os.geteuid() == 0 else []), "--window-size=860,960",
                        f"--screenshot={PICTURES / 'report.png'}", page.as_uri()],
                       capture_output=True, check=True)


if __name__ == "__main__":
    draw_deals()
    draw_thresholds()
    draw_growth()
    save_orders()
    photograph_report()
