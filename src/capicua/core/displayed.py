"""How views, rounds and matches show themselves. The code for it is loaded at first use."""

from typing import Any


class Displayed:
    __slots__ = ()

    def __str__(self: Any) -> str:
        from capicua.display.scene import Scene
        from capicua.display.text import scene_text

        return scene_text(Scene.of(self))

    def _repr_svg_(self: Any) -> str:
        from capicua.display.picture import scene_picture
        from capicua.display.scene import Scene

        return scene_picture(Scene.of(self))
