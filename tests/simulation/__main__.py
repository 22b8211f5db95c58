"""A long run: python -m tests.simulation --seeds 0:1000 --steps 1000"""

import gc
import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from tests.simulation.run import simulate


def main():
    parser = ArgumentParser(prog="python -m tests.simulation")
    parser.add_argument("--seeds", default="0:20", help="one seed, or FIRST:END without the end")
    parser.add_argument("--steps", type=int, default=1000, help="for each seed")
    parser.add_argument("--only", default="", help="report only the faults with these words")
    parser.add_argument("--brief", action="store_true", help="leave out the steps before a fault")
    parser.add_argument("--trace", action="store_true", help="print every step")
    options = parser.parse_args()
    first, _, end = options.seeds.partition(":")

    gc.set_threshold(50_000)
    steps, games, seeds_by_fault = Counter(), 0, defaultdict(list)
    for seed in range(int(first), int(end or int(first) + 1)):
        with TemporaryDirectory() as folder:
            outcome = simulate(seed, options.steps, Path(folder))
        steps += outcome.steps
        games += len(outcome.games)
        if options.trace:
            print(*outcome.trace, sep="\n")
        for kind, story in outcome.faults.items():
            if options.only in kind:
                if kind not in seeds_by_fault and not options.brief:
                    print(f"Seed {seed}:\n{story}\n", flush=True)
                seeds_by_fault[kind].append(seed)

    rate = steps.total() / process_time()
    print(f"{steps.total()} steps, {rate:.0f} a second of CPU time; {games} games finished")
    print(", ".join(f"{kind} {times}" for kind, times in steps.most_common()))
    for kind, seeds in sorted(seeds_by_fault.items(), key=lambda each: -len(each[1])):
        print(f"{len(seeds):5} seeds: {kind} (such as {', '.join(map(str, seeds[:3]))})")
    return bool(seeds_by_fault)


sys.exit(main())
