from dataclasses import dataclass

import pytest

from spacetable import cli


@dataclass(frozen=True)
class Ran:
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The message, once it is seen to be given as all bad input's is."""
        assert (self.status, self.out) == (2, "")
        assert self.err.endswith("\n") and self.err[:-1].isprintable()
        return self.err


@pytest.fixture
def command(capsys, monkeypatch):
    """Run `spacetable` in this process."""
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments):
        return Ran(cli.run([str(each) for each in arguments]), *capsys.readouterr())

    return run
