"""Whether a set of cards is fair, from many games between bots. docs/balance.md has the method.

`plan` a study, `play` its batches anywhere, add them to a `Tally`, and `judge` that at any time.
"""

from spacetable.lab.balance.findings import Findings, judge
from spacetable.lab.balance.games import play
from spacetable.lab.balance.running import run
from spacetable.lab.balance.study import Study, plan
from spacetable.lab.balance.tally import Batch, Tally

__all__ = ["Batch", "Findings", "Study", "Tally", "judge", "plan", "play", "run"]
