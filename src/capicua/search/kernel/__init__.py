"""The compiled engine. Importing one of its modules compiles it, or loads it from the cache."""

from capicua.search import require

# Every way into the search comes through here.
require()
