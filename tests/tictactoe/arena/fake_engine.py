"""A Gomocup engine that takes the first free square. Its argument names a habit."""

import sys
from pathlib import Path

habit, taken, deaf = sys.argv[1], set(), False
opening = None
for line in map(str.strip, sys.stdin):
    with Path("heard.txt").open("a") as log:
        print(line, file=log)
    word, _, rest = line.partition(" ")
    if deaf:
        deaf = False
    elif word == "END":
        break
    elif word == "RESTART" and habit == "old":
        print("UNKNOWN", flush=True)
    elif word in ("START", "RECTSTART", "RESTART"):
        taken = set()
        print("ERROR too small" if habit == "fussy" else "A banner\nOK", flush=True)
    elif word == "ABOUT":
        print("An old brain" if habit == "old" else 'name="fake"', flush=True)
    elif word == "SWAP2BOARD":
        opening = []
    elif opening is not None and word != "DONE":
        opening.append(word)
    elif opening is not None:
        answer = {0: "0,0 1,0 2,0", 3: "0,0 1,0", 5: "SWAP"}[len(opening)]
        if habit == "owners" and any(stone.count(",") < 2 for stone in opening):
            answer = "ERROR whose?"
        print("UNKNOWN" if habit == "old" else answer, flush=True)
        opening = None
    elif word[0].isdigit():
        taken.add(word.rpartition(",")[0])
    elif word in ("BEGIN", "TURN", "DONE"):
        taken.add(rest)
        move = next(f"{x},{y}" for y in range(9) for x in range(9) if f"{x},{y}" not in taken)
        taken.add(move)
        if habit == "crash":
            sys.exit("out of cheese")
        if habit == "undecided":
            print(*[f"SUGGEST {move}"] * 999, sep="\n", flush=True)
        said = {"off": "99,0", "stubborn": "0,0", "error": "ERROR no memory", "slow": ""}
        print("MESSAGE 1,1 looks good", said.get(habit, move), sep="\r\n", flush=True)
        deaf = habit == "deaf"
