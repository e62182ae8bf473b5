"""The effects and the music, made from sines and noise. `tools/build_sounds.py` writes them."""
