"""The parts of `tools/build_download.py`."""
