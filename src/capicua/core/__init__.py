"""The rules of dominoes: immutable, free of effects, standard library only."""
