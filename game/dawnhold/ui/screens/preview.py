from dawnhold.ui.scene import Scene


class PreviewScreen(Scene): ...
