"""The installed program, and the games and packs that it is measured on."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[2]
SIDES = {"onedice": ("weapon=sword blades=2", "zombie"), "d20": ("hp=30 ac=15", "goblin")}
SYLLABLES = ["ba", "dor", "gri", "ka", "lum", "mo", "nak", "ri", "sha", "tur", "vex", "zo"]


def install(folder):
    """A wheel, compiled to bytecode as a user's is. Its dependencies are the floor's own."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--no-deps", "--target", folder, PROJECT], check=True)
    os.environ["PYTHONPATH"] = str(folder)
    return str(folder / "bin" / "gmscreen")


def make_game(program, home, name, rows, commands=0, system="onedice"):
    sheet, foe = SIDES[system]
    party = [f"pc {name} {sheet}" for name in ("Ann", "Bo", "Cy", "Flo")]
    filler = (["damage Ann 1", "next", "heal Ann 1", "roll 2d6"] * commands)[:commands]
    script = [*party, f"add {rows - len(party)} {foe}", "next", *filler, *["next"] * 4]
    subprocess.run(
        [program, "run", "--game", name, "--system", system, "--seed", "1"],
        input="\n".join(script),
        text=True,
        env=os.environ | {"GMSCREEN_HOME": str(home)},
        stdout=subprocess.DEVNULL,
        check=True,
    )


def copy_game(home, name, new_home, copies):
    (new_home / "games").mkdir(parents=True)
    for number in range(copies):
        shutil.copy(home / "games" / f"{name}.sqlite", new_home / "games" / f"{number}.sqlite")


def make_large_pack(home, creatures=3000, tables=500):
    chance = random.Random(1)

    def word():
        return "".join(chance.choices(SYLLABLES, k=3))

    def prose(words):
        return " ".join(word() for _ in range(words))

    pack = home / "packs" / "large"
    pack.mkdir(parents=True)
    (pack / "pack.yaml").write_text("system: onedice\n")
    blocks = (
        f"- name: {word().title()} {word().title()} {number}\n"
        f"  stats: {{strong: 3, clever: 2, quick: 3, health: 9, defence: 8, move: 30, xp: 20}}\n"
        f"  skills: {{blades: 2, sneaky: 1}}\n"
        f"  attacks: [{{name: Bite, bonus: 2, damage: 3}}]\n"
        f"  notes: {prose(25)}\n"
        for number in range(creatures)
    )
    (pack / "creatures.yaml").write_text("creatures:\n" + "".join(blocks))
    for number in range(tables):
        rows = "".join(f"  - {prose(8)}\n" for _ in range(20))
        text = f"tables:\n- name: {word().title()} {number}\n  rows:\n{rows}"
        (pack / f"table-{number}.yaml").write_text(text)
