"""The steps of `tools/build_data.py`."""
