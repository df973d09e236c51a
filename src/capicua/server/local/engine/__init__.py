"""Answers the calls of a page that keeps its own match. It holds no state, and no secret.

It runs in the browser's worker through Pyodide, and on the server for a browser that has not
stored the app. So it imports only the standard library and Jinja.
"""
