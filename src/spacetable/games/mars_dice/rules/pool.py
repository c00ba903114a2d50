"""Dice coming from the pool, being turned, and going back (D2 to D7)."""

from spacetable.games.mars_dice.rules import dice, triggers
from spacetable.games.mars_dice.rules.counting import amount_of
from spacetable.games.mars_dice.rules.dice import ANY, FIRST_COLOUR, NONE, SYMBOL_OF, WILD
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.tasks import Task


def roll_dice(position: Position, task: Task, colours: list[int]) -> None:
    """D5: what the pool lacks is lost."""
    faces: list[int] = []
    for colour in colours:
        if _supplies(position, task, position.pool[colour]):
            faces.append(colour * 3 + dice.RARITY_OF_FACE[_throw(position)])
            _take(position, task.seat, faces[-1])
    position.tell_dice("rolled", task.seat, faces)
    position.schedule(triggers.set_off_by_dice(position, task, "roll", faces))


def _throw(position: Position) -> int:
    """Like faces are noted alike: nobody sees which of them came up, and a sample's record has the notes."""
    script, number = position.deal.script, len(position.rolls)
    face = int(script[number]) if number < len(script) else int(position.luck.below(6))
    position.rolls += str(dice.RARITY_OF_FACE.index(dice.RARITY_OF_FACE[face]))
    position.reveal()
    return face


def _supplies(position: Position, task: Task, stock: int) -> bool:
    """D20: a die that production misses is noted."""
    if not stock and task.cause.producing:
        position.short = True
    return stock > 0


def _take(position: Position, seat: int, resource: int) -> None:
    position.pool[resource // 3] -= 1
    position.players[seat].purse[resource] += 1


def give_back(position: Position, seat: int, symbol: int) -> None:
    """D3."""
    position.players[seat].purse[symbol] -= 1
    if symbol != WILD:
        position.pool[symbol // 3] += 1


def roll(position: Position, task: Task) -> None:
    """D4."""
    if task.effect.symbol == ANY:
        _offer(position, task, "colour", amount_of(position, task))
    else:
        roll_dice(position, task, [task.effect.symbol - FIRST_COLOUR] * amount_of(position, task))


def gain(position: Position, task: Task) -> None:
    """D4: a named face, or one to be chosen."""
    resource = task.effect.symbol
    if resource >= WILD:
        _offer(position, task, "face", amount_of(position, task))
        return
    gained: list[int] = []
    for _ in range(amount_of(position, task)):
        if _supplies(position, task, position.pool[resource // 3]):
            _take(position, task.seat, resource)
            gained.append(resource)
    position.tell_dice("gained", task.seat, gained)


def _offer(position: Position, task: Task, verb: str, left: int) -> None:
    if left > 0:
        position.schedule([task.then("offer_" + verb, left)])


def offer(position: Position, task: Task) -> None:
    """Ask for the next chosen die, once all that the last one set off is over."""
    stock = sum([position.pool[face // 3] for face in dice.faces_of(task.effect.symbol)])
    if _supplies(position, task, stock):
        position.schedule([task.then(task.verb.removeprefix("offer_"), task.number)])


def colour_choices(position: Position, task: Task) -> list[str]:
    return ["take " + name for colour, name in enumerate(dice.COLOURS) if position.pool[colour]]


def choose_colour(position: Position, task: Task, words: list[str]) -> None:
    _offer(position, task, "colour", task.number - 1)
    roll_dice(position, task, [SYMBOL_OF[words[1]] - FIRST_COLOUR])


def face_choices(position: Position, task: Task) -> list[str]:
    return [
        "gain " + dice.RESOURCES[face]
        for face in dice.faces_of(task.effect.symbol)
        if position.pool[face // 3]
    ]


def choose_face(position: Position, task: Task, words: list[str]) -> None:
    _take(position, task.seat, SYMBOL_OF[words[1]])
    position.tell_dice("gained", task.seat, [SYMBOL_OF[words[1]]])
    _offer(position, task, "face", task.number - 1)


def wild(position: Position, task: Task) -> None:
    """D7."""
    count = max(0, amount_of(position, task))
    position.players[task.seat].purse[WILD] += count
    position.tell_dice("gained", task.seat, [WILD] * count)


def turns(purse: list[int], among: int, target: int) -> list[str]:
    """D24: a die keeps its colour and must change its face."""
    moves: list[str] = []
    for old in range(WILD):
        if purse[old] and dice.covers(among, old):
            for new in range(old - old % 3, old - old % 3 + 3):
                if new != old and target in (NONE, new):
                    moves.append(f"turn {dice.RESOURCES[old]} {dice.RESOURCES[new]}")
    return moves


def turn_die(position: Position, task: Task) -> None:
    """`symbols` has the old face and the new."""
    purse = position.players[task.seat].purse
    purse[task.symbols[0]] -= 1
    purse[task.symbols[1]] += 1
    position.tell_dice("turned", task.seat, list(task.symbols))


def turn(position: Position, task: Task) -> None:
    position.schedule([task.then("turning", amount_of(position, task))])


def turn_choices(position: Position, task: Task) -> list[str]:
    moves = turns(position.players[task.seat].purse, task.effect.symbol, task.effect.target)
    return [*moves, "done"] if moves and task.number > 0 else []


def choose_turn(position: Position, task: Task, words: list[str]) -> None:
    if words[0] == "turn":
        faces = (SYMBOL_OF[words[1]], SYMBOL_OF[words[2]])
        position.schedule([Task("turn_die", task.seat, symbols=faces), task.then("turning", task.number - 1)])
