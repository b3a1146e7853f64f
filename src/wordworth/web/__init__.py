"""The server and the page:

server, app, policy    listening, the routes, and what the page may load
answering              from one request to its reply
workers, first_builds  the processes for searches, and for making a language's list
offers                 the files that a request may name
static/                the page
in_browser, site/      what stands in for the server on the static site
"""
