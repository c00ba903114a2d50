"""The best runs, proven by branch and bound.

Routes are numbered in rising order of value, and a set of routes is one big integer. So "what still
fits" is a few ANDs, and the best route of a set is its highest bit.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.games.moon21.rules import revenue
from spacetable.games.moon21.rules.components import LB, SP
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import STOP_COUNT, base_stop
from spacetable.games.moon21.rules.moves import RUN, Move, Route
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.route_listing import Candidate, Listing

STEP_LIMIT: Final = 1_000_000
IDLE: Final = -1
# More than any revenue, so that a weight of FIRST puts one aim strictly before the next.
FIRST: Final = 1 << 13


@mypyc_attr(serializable=True)
class BestRuns:
    """The best run for each aim. Ties go to the higher total, or for `total` to the higher payout."""

    def __init__(self, total: Move, payout: Move, treasury: Move, end_tokens: Move, proven: bool) -> None:
        self.total = total
        self.payout = payout
        self.treasury = treasury
        self.end_tokens = end_tokens
        self.proven = proven

    def moves(self) -> list[Move]:
        """The distinct ones, and then the empty run."""
        distinct: list[Move] = []
        for move in [self.total, self.payout, self.treasury, self.end_tokens, Move(RUN)]:
            if move not in distinct:
                distinct.append(move)
        return distinct


def best_runs(position: Position, corporation: Corporation, step_limit: int = STEP_LIMIT) -> BestRuns:
    listing = Listing(position, corporation)
    search = _Search(_Index(listing.routes), corporation, step_limit)
    for base in (SP, LB):
        search.find_ceiling(base)
    payout = search.best(FIRST + 1, 1, 0, search.alone[SP])
    total = treasury = payout
    if payout.earned[LB] < search.ceilings[LB]:
        treasury = search.best(1, FIRST + 1, 0, search.alone[LB])
        start = (
            payout if payout.score(FIRST + 1, FIRST, 0) >= treasury.score(FIRST + 1, FIRST, 0) else treasury
        )
        total = search.best(FIRST + 1, FIRST, 0, start)
    end_tokens = search.best_for_end_tokens(revenue.end_tokens_open_to(position, corporation), total)
    proven = listing.complete and search.steps_left > 0
    return BestRuns(total.move(), payout.move(), treasury.move(), end_tokens.move(), proven)


class _Index:
    """Sets of routes, each made when it is first needed."""

    def __init__(self, routes: list[Candidate]) -> None:
        self.routes = routes
        self.everything = (1 << len(routes)) - 1
        self.visiting: list[int | None] = [None] * STOP_COUNT
        self.avoiding: list[int] = []

    def set_of(self, members: list[bool]) -> int:
        bits = bytearray(len(members) // 8 + 1)
        for number, member in enumerate(members):
            if member:
                bits[number >> 3] |= 1 << (number & 7)
        return int.from_bytes(bits, "little")

    def fitting(self, size: int) -> int:
        return self.set_of([route.size <= size for route in self.routes])

    def through(self, stop: int) -> int:
        found = self.visiting[stop]
        if found is None:
            found = self.visiting[stop] = self.set_of([route.stops >> stop & 1 != 0 for route in self.routes])
        return found

    def meeting(self, route: Candidate) -> int:
        found = 0
        part: Candidate | None = route
        while part is not None:
            found |= self.through(part.leg.stop)
            part = part.before
        return found

    def clear_of(self, route: Candidate, among: int) -> int:
        """Those that share no track with `route`."""
        if not self.avoiding:
            self._index_stretches()
        stretches = route.stretches
        while stretches and among:
            stretch = stretches.bit_length() - 1
            stretches ^= 1 << stretch
            among &= self.avoiding[stretch]
        return among

    def best_value(self, among: int) -> int:
        return self.routes[among.bit_length() - 1].value if among else 0

    def _index_stretches(self) -> None:
        using: list[bytearray] = []
        for number, route in enumerate(self.routes):
            stretches = route.stretches
            while len(using) < stretches.bit_length():
                using.append(bytearray(len(self.routes) // 8 + 1))
            while stretches:
                stretch = stretches.bit_length() - 1
                stretches ^= 1 << stretch
                using[stretch][number >> 3] |= 1 << (number & 7)
        self.avoiding = [self.everything ^ int.from_bytes(bits, "little") for bits in using]


class _Transport:
    """`routes` is what it could run, `from_base` those that visit its base. `taken` changes in the search."""

    def __init__(self, base: int, size: int, routes: int, from_base: int, base_stop: int) -> None:
        self.base = base
        self.size = size
        self.routes = routes
        self.from_base = from_base
        self.base_stop = base_stop
        self.taken = IDLE


class _Run:
    def __init__(self, transports: list[_Transport], routes: list[Candidate]) -> None:
        self.chosen = [
            (transport, routes[transport.taken]) for transport in transports if transport.taken != IDLE
        ]
        self.earned = [0, 0]
        self.end_tokens = 0
        for transport, route in self.chosen:
            self.earned[transport.base] += route.value
            self.end_tokens |= revenue.end_tokens(route.stops)

    def score(self, payout_weight: int, treasury_weight: int, groups: int) -> int:
        tokens = (self.end_tokens & groups).bit_count()
        return self.earned[SP] * payout_weight + self.earned[LB] * treasury_weight + tokens * FIRST

    def move(self) -> Move:
        routes = [
            Route(base, transport.size, route.waypoints())
            for base in (LB, SP)
            for transport, route in self.chosen
            if transport.base == base
        ]
        return Move(RUN, 0, 0, 0, (), tuple(routes))


class _Search:
    def __init__(self, index: _Index, corporation: Corporation, step_limit: int) -> None:
        self.index = index
        self.steps_left = step_limit
        self.fleets = [self._fleet(corporation, LB), self._fleet(corporation, SP)]
        self.record = _Run([], index.routes)
        self.record_score = 0
        # The most that each base can earn with the track to itself, and how.
        self.ceilings = [FIRST, FIRST]
        self.alone = [self.record, self.record]
        self.transports: list[_Transport] = []
        self.weights = [0, 0]
        self.groups = 0
        # The routes by the end tokens that they earn. Without that aim, all are of one kind.
        self.kinds = [(0, index.everything)]

    def _fleet(self, corporation: Corporation, base: int) -> list[_Transport]:
        """A base's transports, the larger first."""
        sizes = corporation.transports(base)
        stop = base_stop(corporation.index, base)
        fleet: list[_Transport] = []
        for size in reversed(sizes):
            fitting = self.index.fitting(size)
            from_base = fitting & self.index.through(stop)
            fleet.append(_Transport(base, size, fitting if len(sizes) == 2 else from_base, from_base, stop))
        return fleet

    def find_ceiling(self, base: int) -> None:
        self.weights = [1, 1]
        self.alone[base] = self._solve(self.fleets[base], _Run([], self.index.routes))
        self.ceilings[base] = self.alone[base].earned[base]

    def best(self, payout_weight: int, treasury_weight: int, groups: int, start: _Run) -> _Run:
        self.weights = [treasury_weight, payout_weight]
        self.groups = groups
        # The base that matters more goes first; or else the poorer, which has fewer good choices.
        first = SP if payout_weight > treasury_weight else LB
        if abs(payout_weight - treasury_weight) <= 1:
            first = SP if self.ceilings[SP] >= self.ceilings[LB] else LB
        return self._solve(self.fleets[first] + self.fleets[1 - first], start)

    def best_for_end_tokens(self, groups: int, start: _Run) -> _Run:
        earned = [revenue.end_tokens(route.stops) & groups for route in self.index.routes]
        if not any(earned):
            return start
        self.kinds = [
            (kind, self.index.set_of([tokens == kind for tokens in earned]))
            for kind in sorted(set(earned), reverse=True)
        ]
        return self.best(1, 1, groups, start)

    def _solve(self, transports: list[_Transport], start: _Run) -> _Run:
        self.transports = transports
        self.record = start
        self.record_score = start.score(self.weights[SP], self.weights[LB], self.groups)
        self._assign(0, self.index.everything, 0, 0)
        return self.record

    def _assign(self, at: int, free: int, score: int, tokens: int) -> None:
        """Give the transport `at`, and those after it, routes out of `free`."""
        if at == len(self.transports):
            score += tokens.bit_count() * FIRST
            if score > self.record_score:
                self.record = _Run(self.transports, self.index.routes)
                self.record_score = score
            return
        transport = self.transports[at]
        choices = free & transport.routes
        may_idle = True
        if at and self.transports[at - 1].base == transport.base:
            larger = self.transports[at - 1]
            choices = self._choices_beside(larger, transport, choices)
            may_idle = larger.taken == IDLE or self._visits_base(larger)
        if choices:
            self._try_each(at, choices, free, score, tokens)
        transport.taken = IDLE
        if may_idle:
            self._assign(at + 1, free, score, tokens)

    def _visits_base(self, transport: _Transport) -> bool:
        return self.index.routes[transport.taken].stops >> transport.base_stop & 1 != 0

    def _choices_beside(self, larger: _Transport, smaller: _Transport, choices: int) -> int:
        """M54, leaving out pairs that the two could swap and that are met the other way round."""
        if larger.taken == IDLE or not choices:
            return 0
        route = self.index.routes[larger.taken]
        if route.size <= smaller.size:
            choices &= (1 << larger.taken) - 1
        if not self._visits_base(larger):
            return choices & smaller.from_base & self.index.meeting(route)
        return choices & (smaller.from_base | self.index.meeting(route))

    def _try_each(self, at: int, choices: int, free: int, score: int, tokens: int) -> None:
        transport = self.transports[at]
        weight = self.weights[transport.base]
        room = self.ceilings[transport.base]
        partner = 0
        twin = False
        other_base = 0
        for number, other in enumerate(self.transports):
            if number < at and other.base == transport.base:
                room -= self.index.routes[other.taken].value
            elif number > at and other.base == transport.base:
                partner = self.index.best_value(free & other.routes)
                twin = other.size == transport.size
            elif number > at:
                other_base += self.index.best_value(free & other.routes)
        later = min(other_base, self.ceilings[1 - transport.base]) * self.weights[1 - transport.base]
        last = at + 1 == len(self.transports)
        for kind, members in self.kinds:
            hope = score + later + self._most_tokens(at + 1, free, tokens | kind) * FIRST
            left = choices & members
            while left and self.steps_left > 0:
                number = left.bit_length() - 1
                route = self.index.routes[number]
                most = min(room, route.value + (min(partner, route.value) if twin else partner))
                if hope + most * weight <= self.record_score:
                    break
                self.steps_left -= 1
                left ^= 1 << number
                transport.taken = number
                still_free = 0 if last else self.index.clear_of(route, free)
                self._assign(at + 1, still_free, score + route.value * weight, tokens | kind)

    def _most_tokens(self, at: int, free: int, tokens: int) -> int:
        """A bound on the end tokens that the run can end with."""
        if not self.groups:
            return 0
        possible = tokens
        most = tokens.bit_count()
        for transport in self.transports[at:]:
            gain = 0
            for kind, members in self.kinds:
                if kind & ~tokens and free & members & transport.routes:
                    possible |= kind
                    gain = max(gain, (kind & ~tokens).bit_count())
            most += gain
        return min(most, possible.bit_count())
