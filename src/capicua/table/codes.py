"""The codes of tables and invitations, which people read out and type."""

import secrets

# No 0, O, 1, I or L, which are mistaken for each other. Eight of these make 39 bits.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and not text.strip(CODE_LETTERS)
