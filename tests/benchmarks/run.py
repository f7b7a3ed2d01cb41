"""`make bench`: the installed program in a real terminal, in turn with the floor. Linux only."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from gmscreen.engine.opener import Opener
from gmscreen.forecast.simulation import Simulation
from tests.benchmarks.homes import copy_game, install, make_game, make_large_pack
from tests.support.plain_fight import ORC, brawl, script
from tests.support.sealed import open_page
from tests.support.table import Table
from tests.support.terminal import Terminal

FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
ROUNDS, KEYS, FIGHTS, IDLE_SECONDS = 31, 12, 100, 20
TYPED = {"large": "grikamo", "d20": "redrago"}
QUIET = 0.08  # seconds with no output, after which a key counts as painted

# What is measured, the measure that it is held against, and the greatest ratio allowed.
TARGETS = [
    ("Start to a drawn 20-row fight", "start 20", "start floor", 1.9),
    ("Next turn, 20 rows", "next 20", "next floor", 4),
    ("Next turn, 200 rows", "next 200", "next 20", 1.5),
    ("Peak memory", "memory 20", "memory floor", 2),
    ("Opening a game of 20,000 commands", "start long", "start 20", 1.2),
    ("Undo in it", "undo long", "undo 20", 1.2),
    ("Start with 3,000 creatures and 500 tables", "start large", "start 20", 1.3),
    ("A letter in `add`, with those", "add large", "next floor", 8),
    ("A letter in `/`, with those", "search large", "next floor", 8),
    ("A d20 game, with the SRD in the box", "start d20", "start 20", 1.3),
    ("The same, with a cold cache", "start cold", "start d20", 2),
    ("A letter in `add`, with the SRD", "add d20", "next floor", 8),
    ("A letter in `/`, with the SRD", "search d20", "next floor", 8),
    ("Next turn, 20 rows, with the forecast running", "next forecasting", "next floor", 4),
    ("Next turn, 20 rows, with 30 pages open", "next shared", "next floor", 4),
    ("A fight of four against four in a forecast", "fight", "fight bare", 100),
    ("`gmscreen roll 2d6`", "roll", "start floor", 0.6),
]
DEADLINES = [
    ("The forecast's first answer", "first answer", 1000),
    ("A turn reaches all 30 pages", "all pages", 250),
]
AGAINST = {"floor": "the floor", "20": "20 rows", "d20": "a warm one", "bare": "the bare loop"}


def timed_keys(terminal, keys):
    """Milliseconds from each key to the last byte that it causes."""
    times = []
    for key in keys:
        sent = time.perf_counter()
        terminal.type(key)
        assert terminal.take(10), f"{key!r} drew nothing"
        terminal.until_quiet(QUIET)
        times.append((terminal.last_byte - sent) * 1000)
    return times


def started(command, home):
    terminal = Terminal(command, emulate=False, GMSCREEN_HOME=str(home)).until("Round")
    terminal.until_quiet(0.3)
    return terminal


def sitting(found, name, command, home):
    with started(command, home) as terminal:
        found[f"start {name}"].append((terminal.last_byte - terminal.started) * 1000)
        found[f"next {name}"] += timed_keys(terminal, "n" * KEYS)
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
        found[f"memory {name}"].append(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024)
        if name in ("20", "long"):
            found[f"undo {name}"] += timed_keys(terminal, "u" * KEYS)
        if name == "20":
            forecasting(found, terminal)
        for measure, key in (("add", "a"), ("search", "/")) if name in TYPED else ():
            timed_keys(terminal, key)
            found[f"{measure} {name}"] += timed_keys(terminal, TYPED[name])
            terminal.type("\x1b")
            terminal.until_quiet(0.3)


def forecasting(found, terminal):
    """Each key starts the worker afresh. Its first answer comes too late to count as the key's."""
    terminal.output, sent = b"", time.perf_counter()
    terminal.type("%")
    terminal.until("Party wins")
    found["first answer"].append((terminal.last_byte - sent) * 1000)
    timed_keys(terminal, "n")
    found["next forecasting"] += timed_keys(terminal, "n" * KEYS)


def shared(found, program, home):
    """Six pages for each player, and for the table."""
    command = [program, "play", "shared", "--share", "127.0.0.1:0"]
    with started(command, home) as terminal, ExitStack() as stack:
        environment = os.environ | {"GMSCREEN_HOME": str(home)}
        links = json.loads(
            subprocess.check_output([program, "links", "shared", "--json"], env=environment)
        )
        urls = [links["table"], *links["players"].values()] * 6
        pages = [stack.enter_context(open_page(url)) for url in urls]
        terminal.until_quiet(0.3)
        for page in pages:
            page.recv()
        for _ in range(KEYS):
            sent = time.perf_counter()
            terminal.type("n")
            for page in pages:
                page.recv()
            found["all pages"].append((time.perf_counter() - sent) * 1000)
            terminal.until_quiet(QUIET)
        found["next shared"] += timed_keys(terminal, "n" * KEYS)


def fights(found):
    """Processor time for one, by the real rules and as a bare loop."""
    with closing(Opener().unsaved("d20")) as engine:
        Table(engine).run(script([ORC] * 4, [ORC] * 4))
        began = time.process_time()
        Simulation(engine.board, engine.verbs).run(FIGHTS)
        found["fight"].append((time.process_time() - began) * 1000 / (2 * FIGHTS))
    began = time.process_time()
    for number in range(100 * FIGHTS):
        brawl([ORC] * 4, [ORC] * 4, number % 2)
    found["fight bare"].append((time.process_time() - began) * 1000 / (100 * FIGHTS))


def idle_share(command, home):
    def seconds(pid):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with started(command, home) as terminal:
        before = seconds(terminal.process.pid)
        time.sleep(IDLE_SECONDS)
        return 100 * (seconds(terminal.process.pid) - before) / IDLE_SECONDS


def measure(folder):
    program, plain, large = install(folder / "program"), folder / "plain", folder / "large"
    make_large_pack(large)
    games = {
        "20": (plain, 20),
        "200": (plain, 200),
        "long": (plain, 20, 20_000),
        "large": (large, 20),
    }
    for name, (home, *shape) in games.items():
        make_game(program, home, name, *shape)
    make_game(program, plain, "shared", 20)
    make_game(program, fifth := folder / "fifth", "d20", 20, system="d20")
    found = defaultdict(list)
    for _ in range(ROUNDS):
        sitting(found, "floor", FLOOR, plain)
        for name, (home, *_) in games.items():
            sitting(found, name, [program, "play", name], home)
        shutil.rmtree(fifth / "cache")
        for name in ("cold", "d20"):
            sitting(found, name, [program, "play", "d20"], fifth)
        shared(found, program, plain)
        fights(found)
        began = time.perf_counter()
        environment = os.environ | {"GMSCREEN_HOME": str(plain)}
        subprocess.run([program, "roll", "2d6"], env=environment, capture_output=True, check=True)
        found["roll"].append((time.perf_counter() - began) * 1000)
    copy_game(plain, "20", folder / "many", 1000)
    idle = {
        "Processor while idle": idle_share([program, "play", "20"], plain),
        "The same, with the large pack": idle_share([program, "play", "large"], large),
        "The players' screen, with 1,000 games": idle_share([program, "players"], folder / "many"),
    }
    return {name: median(values) for name, values in found.items()}, idle


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GMSCREEN_HOME"] = str(Path(folder) / "own")
        medians, idle = measure(Path(folder))
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}\n")
    print("| Measure | Median | Against | Ratio | At most |\n|---|---|---|---|---|")
    missed = []
    for title, mine, other, most in TARGETS:
        unit, ratio = "MB" if "memory" in mine else "ms", medians[mine] / medians[other]
        against = f"{medians[other]:.3g} {unit}, {AGAINST[other.split()[1]]}"
        print(f"| {title} | {medians[mine]:.1f} {unit} | {against} | {ratio:.2f} | {most} |")
        missed += [title] * (ratio > most)
    for title, mine, most in DEADLINES:
        print(f"| {title} | {medians[mine]:.0f} ms | | | {most} ms |")
        missed += [title] * (medians[mine] > most)
    for title, share in idle.items():
        print(f"| {title} | {share:.1f}% | | | 1% |")
        missed += [title] * (share > 1)
    sys.exit(f"\nMissed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
