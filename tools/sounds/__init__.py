"""The sound effects, made from sine waves and noise. `tools/build_sounds.py` writes them."""
