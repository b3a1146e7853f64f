"""The model that knows which words follow which: its tables, and its weighted features."""
