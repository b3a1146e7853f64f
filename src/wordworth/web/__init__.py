"""The server and its page. Both only call the library."""
