"""The floor: a Textual app of one widget, which counts presses of `n`."""

from textual.app import App
from textual.widgets import Static


class Floor(App):
    BINDINGS = [("n", "count")]
    count = 0

    def compose(self):
        yield Static("Round 0")

    def action_count(self):
        self.count += 1
        self.query_one(Static).update(f"Round {self.count}")


if __name__ == "__main__":
    Floor().run()
