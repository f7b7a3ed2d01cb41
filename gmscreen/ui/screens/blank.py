"""`b`: nothing at all, for when someone leans over."""

from gmscreen.ui.screens.drawn import DrawnScreen


class BlankScreen(DrawnScreen):
    def draw(self) -> None:
        """There is nothing to draw."""

    async def press(self, key: str) -> bool:
        await self.app.pop_screen()
        return True
