"""Printing figures against their targets."""


class Report:
    def __init__(self) -> None:
        self._missed = 0
        self._skipped = 0

    def heading(self, text: str) -> None:
        print(f"\n{text}", flush=True)

    def row(self, name: str, figure: str, verdict: str = "") -> None:
        print(f"  {name:<40}{figure:<42}{verdict}".rstrip(), flush=True)

    def judged(self, name: str, figure: str, target: str, met: bool) -> None:
        self._missed += not met
        self.row(name, figure, f"{target}: {'met' if met else 'MISSED'}")

    def against_peer(self, name: str, figure: str, ours: float, peers: float | None, target: float) -> None:
        """`ours` and `peers` are seconds for the same work."""
        if peers is None:
            self.row(name, figure)
        else:
            self.judged(name, f"{figure:<22}{peers / ours:6.2f}x", f"{target:g}x", peers / ours >= target)

    def skipped(self, advice: str) -> None:
        self._skipped += 1
        print(f"  Not measured: {advice}", flush=True)

    def finish(self) -> int:
        verdict = f"Targets MISSED: {self._missed}." if self._missed else "Every measured target is met."
        print(f"\n{verdict}" + (f" Comparisons left out: {self._skipped}." if self._skipped else ""))
        return 1 if self._missed else 0


def per_second(seconds: float) -> str:
    return f"{1 / seconds:,.0f} a second"
