"""The cases of the window, at 1920x1080 with animations off and the bots in their own process."""
