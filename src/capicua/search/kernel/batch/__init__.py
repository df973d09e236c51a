"""Many episodes at once, for the batched environment. Nothing else imports it.

`e` is an `Episode` and `s` the `Settings`.
"""
