"""The best runs, proven by branch and bound. docs/routes.md explains the method.

Each base runs a lead route, which visits the base, and with two transports a second route beside it
(M54). Which transport takes which is settled afterwards, by length.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.games.moon21.rules import revenue, route_tolls
from spacetable.games.moon21.rules.components import LB, SP
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import base_stop
from spacetable.games.moon21.rules.moves import RUN, Move, Route
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.route_listing import ROUTE_LIMIT, Candidate, Listing
from spacetable.games.moon21.rules.route_sets import RouteSets

# Limits count work, not time, so that every machine gives one answer. Trying a route is one step,
# and one more for each ROUTES_PER_STEP routes, since the sets are then that much longer.
STEP_LIMIT: Final = 2_000_000
ROUTES_PER_STEP: Final = 10_000
# About as much work as finding tolls takes.
STEPS_BEFORE_TOLLS: Final = 3_000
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


def best_runs(
    position: Position,
    corporation: Corporation,
    step_limit: int = STEP_LIMIT,
    route_limit: int = ROUTE_LIMIT,
    steps_before_tolls: int = STEPS_BEFORE_TOLLS,
) -> BestRuns:
    """If a limit cuts the search short, the runs are still legal, but `proven` is false."""
    listing = Listing(position, corporation, route_limit)
    search = _Search(listing, corporation, step_limit, steps_before_tolls)
    port_alone = search.best_alone(SP)
    home_alone = search.best_alone(LB)
    total = treasury = payout = search.best_for_base(SP, port_alone)
    if payout.earned[LB] < home_alone.earned[LB]:
        treasury = search.best_for_base(LB, home_alone)
        total = search.best_total(payout if sum(payout.earned) >= sum(treasury.earned) else treasury)
    end_tokens = search.best_for_end_tokens(revenue.end_tokens_open_to(position, corporation), total)
    return BestRuns(
        total.move(corporation),
        payout.move(corporation),
        treasury.move(corporation),
        end_tokens.move(corporation),
        listing.complete and search.steps_left > 0,
    )


class _Slot:
    """A route to be chosen out of `routes`. `taken`, and a second slot's `routes`, change in the search."""

    def __init__(self, base: int, routes: int) -> None:
        self.base = base
        self.routes = routes
        self.taken: Candidate | None = None


class _Fleet:
    """A base's transports. `ceiling` is the most that they can earn with the track to themselves."""

    def __init__(self, sets: RouteSets, corporation: Corporation, base: int, ceiling: int) -> None:
        self.sets = sets
        self.ceiling = ceiling
        self.sizes = corporation.transports(base)
        self.for_larger = sets.fitting(self.sizes[-1]) if self.sizes else 0
        self.for_smaller = sets.fitting(self.sizes[0]) if len(self.sizes) == 2 else 0
        leads = self.for_larger & sets.through(base_stop(corporation.index, base)) if self.sizes else 0
        self.away = self.for_larger ^ leads if self.for_smaller else 0
        self.lead = _Slot(base, leads)
        self.second = _Slot(base, self.for_larger if self.for_smaller else 0)
        self.slots = [self.lead, self.second][: len(self.sizes)]

    def seconds_beside(self, number: int) -> int:
        """M54. Of two routes that both visit the base, the higher is the lead."""
        lead = self.sets.routes[number]
        seconds = self.lead.routes & ((1 << number) - 1)
        if self.away:
            seconds |= self.away & self.sets.meeting(lead)
        return seconds if lead.size <= self.sizes[0] else seconds & self.for_smaller

    def earned(self) -> int:
        return sum([slot.taken.value for slot in self.slots if slot.taken is not None])


class _Run:
    def __init__(self, slots: list[_Slot]) -> None:
        self.routes: list[list[Candidate]] = [[], []]
        self.earned = [0, 0]
        self.end_tokens = 0
        for slot in slots:
            if slot.taken is not None:
                self.routes[slot.base].append(slot.taken)
                self.earned[slot.base] += slot.taken.value
                self.end_tokens |= revenue.end_tokens(slot.taken.stops)

    def move(self, corporation: Corporation) -> Move:
        routes: list[Route] = []
        for base in (LB, SP):
            longest_first = sorted(self.routes[base], key=lambda route: -route.size)
            for rank, route in enumerate(longest_first):
                routes.append(Route(base, corporation.transports(base)[-1 - rank], route.waypoints()))
        return Move(RUN, 0, 0, 0, (), tuple(routes))


class _Search:
    """A run scores each base's revenue times its weight, plus FIRST for each end token of `groups`."""

    def __init__(
        self, listing: Listing, corporation: Corporation, step_limit: int, steps_before_tolls: int
    ) -> None:
        self.listing = listing
        self.corporation = corporation
        self.steps_left = step_limit
        self.steps_before_tolls = steps_before_tolls
        self.step_cost = 1 + len(listing.routes) // ROUTES_PER_STEP
        self.sets = RouteSets(listing.routes)
        self.fleets = [_Fleet(self.sets, corporation, base, FIRST) for base in (LB, SP)]
        self.tolled = False
        # Of all tolls, those that the routes taken leave over. They count at the higher weight, the SP's.
        self.tolls_unpaid = 0
        self.weights = [1, 1]
        self.groups = 0
        self.kinds: list[tuple[int, int]] = []
        self.slots: list[_Slot] = []
        self.record = _Run([])
        self.record_score = 0
        self.least_score = 0

    def best_alone(self, base: int) -> _Run:
        run = self._solve(self.fleets[base].slots, _Run([]))
        self.fleets[base].ceiling = run.earned[base]
        return run

    def best_for_base(self, base: int, alone: _Run) -> _Run:
        self.weights = [1, 1]
        self.weights[base] += FIRST
        return self._solve(self.fleets[base].slots + self.fleets[1 - base].slots, alone)

    def best_total(self, start: _Run) -> _Run:
        self.weights = [FIRST, FIRST + 1]
        return self._solve_for_both(start)

    def best_for_end_tokens(self, groups: int, total: _Run) -> _Run:
        """Only a run with more end tokens than the best by total can be better."""
        missed = groups & ~total.end_tokens
        if not any(revenue.end_tokens(route.stops) & missed for route in self.sets.routes):
            return total
        self.weights = [1, 1]
        self.groups = groups
        self.least_score = ((total.end_tokens & groups).bit_count() + 1) * FIRST
        return self._solve_for_both(total)

    def _solve_for_both(self, start: _Run) -> _Run:
        """The bases compete for track, so ceilings say little. If a short try fails, charge tolls."""
        reserve = self.steps_left - self.steps_before_tolls
        if reserve > 0 and not self.tolled:
            self.steps_left -= reserve
            start = self._solve(self._leads_first(), start)
            self.steps_left += reserve
            if self.steps_left > reserve:
                return start
            self._charge_tolls()
        return self._solve(self._leads_first(), start)

    def _leads_first(self) -> list[_Slot]:
        home, port = self.fleets[LB].slots, self.fleets[SP].slots
        return port[:1] + home[:1] + home[1:] + port[1:]

    def _charge_tolls(self) -> None:
        self.tolled = True
        self.tolls_unpaid = route_tolls.charge(self.listing, self.corporation)
        self.sets = RouteSets(sorted(self.listing.routes, key=lambda route: route.net))
        self.fleets = [
            _Fleet(self.sets, self.corporation, base, self.fleets[base].ceiling) for base in (LB, SP)
        ]

    def _solve(self, slots: list[_Slot], start: _Run) -> _Run:
        self.slots = slots
        self.kinds = self.sets.by_end_tokens(self.groups)
        self.record = start
        score = start.earned[LB] * self.weights[LB] + start.earned[SP] * self.weights[SP]
        score += (start.end_tokens & self.groups).bit_count() * FIRST
        self.record_score = max(score, self.least_score)
        self._fill(0, self.sets.everything, 0, 0)
        return self.record

    def _fill(self, at: int, free: int, score: int, tokens: int) -> None:
        """Give the slot `at`, and those after it, routes out of `free`, or none."""
        if at == len(self.slots):
            score += tokens.bit_count() * FIRST
            if score > self.record_score:
                self.record = _Run(self.slots)
                self.record_score = score
            return
        slot = self.slots[at]
        fleet = self.fleets[slot.base]
        seconds = fleet.second.routes
        choices = free & slot.routes
        if choices:
            self._try_each(at, choices, free, score, tokens)
        if slot is fleet.lead:
            fleet.second.routes = 0
        self._fill(at + 1, free, score, tokens)
        fleet.second.routes = seconds

    def _try_each(self, at: int, choices: int, free: int, score: int, tokens: int) -> None:
        """Try the best choices first, and stop at the first that cannot beat the record."""
        slot = self.slots[at]
        fleet = self.fleets[slot.base]
        weight = self.weights[slot.base]
        room = fleet.ceiling - fleet.earned()
        leads_a_pair = slot is fleet.lead and fleet.for_smaller != 0
        best_second = self.sets.best_net(free & fleet.second.routes) if leads_a_pair else 0
        best_away = self.sets.best_net(free & fleet.away) if leads_a_pair else 0
        elsewhere = score + self._most_for_other_base(at, free) + self.tolls_unpaid * self.weights[SP]
        last = at + 1 == len(self.slots)
        for kind, members in self.kinds:
            left = choices & members
            hope = elsewhere + self._most_tokens(at + 1, free, tokens | kind) * FIRST if left else 0
            while left:
                number = left.bit_length() - 1
                route = self.sets.routes[number]
                second = min(best_second, max(route.net, best_away))
                if hope + min(room, route.net + second) * weight <= self.record_score:
                    break
                self.steps_left -= self.step_cost
                left ^= 1 << number
                if leads_a_pair:
                    fleet.second.routes = fleet.seconds_beside(number)
                slot.taken = route
                self.tolls_unpaid -= route.toll
                still_free = 0 if last else free & self.sets.clear_of(number)
                self._fill(at + 1, still_free, score + route.value * weight, tokens | kind)
                self.tolls_unpaid += route.toll
                if self.steps_left <= 0:
                    break  # only now, so that each slot still gets a greedy choice
        slot.taken = None

    def _most_for_other_base(self, at: int, free: int) -> int:
        """A bound on what the other base's open slots add to the score, net of tolls."""
        base = 1 - self.slots[at].base
        most = 0
        for later in range(at + 1, len(self.slots)):
            if self.slots[later].base == base:
                most += self.sets.best_net(free & self.slots[later].routes)
        fleet = self.fleets[base]
        return min(most, fleet.ceiling - fleet.earned()) * self.weights[base] if most else 0

    def _most_tokens(self, at: int, free: int, tokens: int) -> int:
        """A bound on the end tokens that the run can end with."""
        if not self.groups:
            return 0
        possible = tokens
        most = tokens.bit_count()
        for slot in self.slots[at:]:
            gain = 0
            for kind, members in self.kinds:
                if kind & ~tokens and free & members & slot.routes:
                    possible |= kind
                    gain = max(gain, (kind & ~tokens).bit_count())
            most += gain
        return min(most, possible.bit_count())
