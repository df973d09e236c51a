"""Runs the `capicua` command in this process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from capicua import search
from capicua.cli import main
from tests.support.programs import missing


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The one line that bad input must give."""
        assert (self.status, self.err.count("\n")) == (2, 1), self
        return self.err


def capicua(*arguments, stdin=b""):
    out, err = io.StringIO(), io.StringIO()
    typed = io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8")
    with (
        patch.object(sys, "stdin", typed),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as exit_,
    ):
        main(list(map(str, arguments)))
    if "Numba" in out.getvalue() + err.getvalue() and not search.available():
        missing("Numba")
    return Ran(exit_.value.code, out.getvalue(), err.getvalue())
