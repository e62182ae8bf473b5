from dawnhold.ui.scene import Scene


class MapsScreen(Scene): ...
