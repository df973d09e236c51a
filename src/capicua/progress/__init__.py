"""What a player has done, as a list of entries, and what follows from them.

It needs only the standard library, so a server and a device with none count alike.
"""
