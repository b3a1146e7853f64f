"""Word lists: reading, indexing and caching them."""
