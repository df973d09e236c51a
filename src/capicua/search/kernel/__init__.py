"""The compiled engine. Importing one of its modules compiles it, or loads it from the cache.

Short names recur throughout: `g` is a `Game`, `m` a `Model` and `t` a `Trail`.
"""

from capicua.search import require

# Every way into the search comes through here.
require()
