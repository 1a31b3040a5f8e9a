"""The Python module, which must be on the PYTHONPATH."""

import ast
import json
import math
import re
import signal
import string
import sys
import threading
import unittest
from pathlib import Path

import shisen

CASES = Path(__file__).resolve().parents[1] / "cases"
CLASSIC = {"bends": 2, "ring": True, "copies": 4, "kinds": 36}


class Module(unittest.TestCase):
    def test_answers_match_the_known_ones_under_gravity(self):
        for line in (CASES / "gravity.jsonl").read_text().splitlines():
            rules = json.loads(line)
            board, answer = rules.pop("board"), rules.pop("answer")
            self.assertEqual(shisen.solve(board, gravity=True, **rules), answer)
            self.assertIs(shisen.clearable(board, gravity=True, **rules), answer != "IMPOSSIBLE")

    def test_the_defaults_are_the_judges_rules(self):
        self.assertEqual(shisen.solve(["FTT", "HHF"]), "HFT")
        self.assertEqual(shisen.solve(["aAAa"], kinds=27), "Aa")

    def test_depth_and_orders(self):
        for line in (CASES / "boards.jsonl").read_text().splitlines():
            known = json.loads(line)
            self.assertEqual(shisen.orders(known["board"]), known["orders"])
            self.assertEqual(shisen.depth(known["board"]) is None, known["orders"] == 0)
        self.assertEqual(shisen.depth(["ABCCBADD"]), 3)
        self.assertEqual(shisen.orders([string.ascii_letters] * 2, kinds=52), math.factorial(52))
        self.assertIsNone(shisen.orders(["AB", "AB"], bends=2, node_budget=1))
        self.assertEqual([shisen.depth([".."]), shisen.orders([".."])], [0, 1])
        self.assertRaisesRegex(ValueError, "depth", shisen.depth, ["AAAA"], copies=4)

    def test_moves_are_tuples_in_order_and_can_be_played(self):
        self.assertEqual(shisen.moves(["FTT", "HHF"]), [(1, 0, 1, 1), (0, 1, 0, 2)])
        self.assertEqual(shisen.play(["FTT", "HHF"], (1, 0, 1, 1), gravity=True), ["..T", "FTF"])
        self.assertEqual(shisen.moves(shisen.play(["AA"], (0, 1, 0, 0))), [])
        self.assertIs(shisen.clearable([".."]), True)

    def test_bad_input_is_a_value_error_that_names_the_cause(self):
        for cause, call in {
            "occurs once": lambda: shisen.solve(["AB"]),
            "no cells": lambda: shisen.moves([]),
            "ragged": lambda: shisen.moves(["..", "."]),
            "last letter is Z": lambda: shisen.clearable(["aa"]),
            "unknown character": lambda: shisen.solve(["가가"]),
            "bends": lambda: shisen.solve(["AA"], bends=3),
            "kinds": lambda: shisen.generate(kinds=53),
            "not an open move": lambda: shisen.play(["A*A"], (0, 0, 0, 2)),
            "families": lambda: shisen.generate("none"),
        }.items():
            self.assertRaisesRegex(ValueError, cause, call)

    def test_an_undecided_board_gives_none_and_lets_other_threads_run(self):
        board = ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXZY"]
        results = []
        search = threading.Thread(target=lambda: results.append(
            shisen.clearable(board, gravity=True, node_budget=300_000)))
        search.start()  # With the GIL held, the search would end before this thread went on.
        was_running = not results
        search.join()
        self.assertEqual((was_running, results), (True, [None]))

    def test_a_classic_deal_has_four_tiles_of_36_kinds(self):
        cells = "".join(shisen.generate("uniform", rows=8, cols=18, pairs=72, **CLASSIC))
        self.assertEqual([cells.count(letter) for letter in set(cells)], [4] * 36)

    def test_a_counterexample_is_shrunk_and_a_right_function_has_none(self):
        def without_gravity(m, n, board):
            return shisen.solve(board)

        self.assertIsNone(shisen.find_counterexample(without_gravity, count=500))
        found = shisen.find_counterexample(without_gravity, gravity=True)
        self.assertLessEqual(len("".join(found.board)), 8)
        self.assertEqual(found.expected, shisen.solve(found.board, gravity=True))
        self.assertNotEqual(found.actual, found.expected)
        self.assertIn("ZeroDivisionError", shisen.find_counterexample(lambda *_: 1 / 0).message)
        self.assertIn("not a string", shisen.find_counterexample(lambda *_: None).message)

    def test_with_no_option_it_runs_the_standard_plan(self):
        def rarely_wrong(m, n, board):
            answer = shisen.solve(board)
            return "IMPOSSIBLE" if answer == "NO" else answer

        self.assertIsNone(shisen.find_counterexample(rarely_wrong, count=100))
        self.assertEqual(shisen.find_counterexample(rarely_wrong).expected, "NO")

    def test_a_set_has_its_boards(self):
        self.assertEqual(shisen.solve(shisen.benchmark_boards("impossible")[0]), "IMPOSSIBLE")
        self.assertRaises(ValueError, shisen.benchmark_boards, "no-such-set")

    def test_an_interrupt_or_another_signature_is_no_counterexample(self):
        def interrupted(m, n, board):
            raise KeyboardInterrupt

        self.assertRaises(KeyboardInterrupt, shisen.find_counterexample, interrupted)
        self.assertRaises(TypeError, shisen.find_counterexample, lambda board: "")

    def test_ctrl_c_ends_a_search_and_the_module_still_works(self):
        rules = {"copies": 4, "kinds": 52, "gravity": True}
        too_hard = shisen.generate("dense@2", seed=0, rows=13, cols=16, pairs=104, **rules)
        about_to_search = threading.Event()

        def press_ctrl_c():
            about_to_search.wait()
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

        # With so long an interval, the other thread runs only once the search releases the GIL.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        handler_before = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, handler_before)
        presser = threading.Thread(target=press_ctrl_c)
        presser.start()
        with self.assertRaises(KeyboardInterrupt):
            about_to_search.set()
            shisen.clearable(too_hard, node_budget=2**62, **rules)
        presser.join()
        self.assertIsNone(shisen.clearable(too_hard, node_budget=100, **rules))
        self.assertEqual(shisen.solve(["FTT", "HHF"], gravity=True), "HTF")
        self.assertIsNone(
            shisen.find_counterexample(lambda m, n, board: shisen.solve(board), count=100))

    def test_the_stubs_name_the_same_functions_and_parameters(self):
        stubs = ast.parse(Path(shisen.__file__).with_name("__init__.pyi").read_text()).body
        self.assertEqual({node.name for node in stubs if hasattr(node, "name")},
                         {name for name in dir(shisen) if name[0] != "_"})
        for node in (node for node in stubs if isinstance(node, ast.FunctionDef)):
            signature = getattr(shisen, node.name).__doc__.splitlines()[0]
            self.assertEqual(re.findall(r"(\w+): ", signature),
                             [each.arg for each in node.args.args + node.args.kwonlyargs])


if __name__ == "__main__":
    unittest.main()
