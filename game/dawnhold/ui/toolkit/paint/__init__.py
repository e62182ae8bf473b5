"""Pixels: fonts, shapes and pictures, rasterised at the window's own size and cached."""
