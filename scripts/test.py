"""Runs the tests, setting them up first if need be. Arguments go to pytest."""

import sys

from environment import ROOT, run_module

if __name__ == "__main__":
    run_module(["pytest", "-q", "-n", "auto", "--maxprocesses=4", *sys.argv[1:]], "test", ROOT)
