"""The compiled engine. Importing one of its modules compiles it, or loads it from the cache."""
