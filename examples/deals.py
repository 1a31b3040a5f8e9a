"""How often is a full deal of 6 rows solvable? Prints a table, and draws it in deals.png."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pandas
import shisen


def decide(cols: int, ring: bool, index: int) -> dict[str, object]:
    board = shisen.generate("uniform@1", seed=1, index=index, rows=6, cols=cols, pairs=3 * cols,
                            copies=4)
    clearable = shisen.clearable(board, bends=2, ring=ring, copies=4)
    assert clearable is not None, "undecided: raise node_budget"
    return {"cols": cols, "ring": ring, "clearable": clearable}


# The searches release the GIL, so threads use every core.
with ThreadPoolExecutor() as pool:
    cases = product(range(4, 16, 2), (False, True), range(300))
    deals = pandas.DataFrame(pool.map(lambda case: decide(*case), cases))

shares = deals.pivot_table(index="cols", columns="ring", values="clearable")
print(shares.round(3))
shares.plot(marker="o", ylim=(0, 1.02), ylabel="Solvable share").figure.savefig("deals.png")
