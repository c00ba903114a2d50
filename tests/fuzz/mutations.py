"""Small changes to valid inputs that keep most of their structure, so that they get past the first checks."""

import copy
import re
from xml.etree import ElementTree

NUMBERS = (0, 1, 2, -1, 7, 20, 99, 100, 255, 256, 5000, 2**15, 999_999, 2**31, 2**62, 2**64, -(10**30))
WORDS = (
    *map(str, NUMBERS),
    *("9" * 4000, "9" * 5000, "-0", "+1", "007", "1.0", "1,000", "1e99", "1e+99", "1_0", "nan", "inf"),
    *("²", "٣", "½", "\uff11", "İ", "ß", "ﷺ", "e\u0301", "星", "\U0001f680"),
    *("\ud800", "\0", "\n", "\r", "\t", "\x1b[2J", "\x85", "\xa0", "\u202e", "\ufeff", "\uffff"),
    *("", " ", "?", "-", "--", ",", ";", ":", "#", "#0", "#8", "(", ")", "[", "]", "/", "\\", "'", '"'),
    *("{0}", "{x", "%s", "%(a)s", "<b>&", "=1+1", "..", "x" * 600),
)
VALUES = (
    *(None, True, False, 1.5, float("nan"), float("inf"), 10**4000, *NUMBERS, *WORDS[-30:], "\ud800", "²"),
    *([], [[]], [None], [""], [0, 1], {}, {"type": "pass"}, [{}]),
)
_TOKEN = re.compile(r"\w+|.", re.DOTALL)


def few(luck):
    """Mostly one change, since each makes it likelier that the input is refused at once."""
    return range(luck.choice([1, 1, 1, 2, 2, 4]))


def sequence(luck, items, others):
    """With an item dropped, repeated, moved, or taken from `others`."""
    items, at = list(items), luck.randrange(len(items) or 1)
    match luck.randrange(9):
        case 0:
            del items[at : at + luck.choice([1, 1, 2, 5])]
        case 1:
            items[at:at] = items[at : at + luck.choice([1, 2, 4])] * luck.choice([1, 1, 2, 9, 70])
        case 2 if items:
            other = luck.randrange(len(items))
            items[at], items[other] = items[other], items[at]
        case 3:
            del items[at:]
        case 4 | 5:
            items.insert(luck.randint(0, len(items)), luck.choice(others))
        case _:
            items[at : at + 1] = [luck.choice(others)]
    return items


def text(luck, valid, others=()):
    """`others` are valid texts of the same kind, which lend their words."""
    tokens, lent = _TOKEN.findall(valid), luck.choice([*others[:1], valid] if len(others) < 2 else others)
    numbers = [
        at for at, token in enumerate(tokens) if token.isascii() and token.isdigit() and len(token) < 9
    ]
    match luck.randrange(7):
        case 0 if numbers:
            at = luck.choice(numbers)
            tokens[at] = str(luck.choice([int(tokens[at]) + 1, int(tokens[at]) - 1, luck.choice(NUMBERS)]))
        case 1:
            return " ".join(sequence(luck, valid.split(" "), lent.split(" ")))
        case 2:
            return "".join(sequence(luck, valid, [*lent, *WORDS]))
        case 3 | 4 if words := re.findall(r"\w+", lent):
            if places := [at for at, token in enumerate(tokens) if token[0].isalnum()]:
                tokens[luck.choice(places)] = luck.choice(words)
        case _:
            tokens = sequence(luck, tokens, WORDS)
    return "".join(tokens)


def raw(luck, valid):
    """Half of the changes fall near an end, where files have their headers and directories."""
    data = bytearray(valid)
    near = luck.randrange(min(len(data), 200) or 1)
    at = luck.choice([near, max(len(data) - 1 - near, 0), *[luck.randrange(len(data) or 1)] * 2])
    match luck.randrange(6):
        case 0:
            del data[at : at + luck.choice([1, 8, len(data)])]
        case 1:
            data[at:at] = luck.choice(WORDS).encode(errors="surrogatepass")
        case 2:
            data[at : at + 4] = luck.choice([b"\0\0\0\0", b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f"])
        case 3 if data:
            data[at] ^= 1 << luck.randrange(8)
        case _:
            data[at : at + 1] = [luck.choice([0, 1, 8, 12, 14, 99, 255, luck.randrange(256)])]
    return bytes(data)


def _places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])


def tree(luck, data):
    """Change parsed JSON in place. A field's name is chosen first, so rare fields are hit as often as any."""
    fields = {}
    for container, key in _places(data):
        fields.setdefault(key if isinstance(key, str) else type(container[key]), []).append((container, key))
    if not fields:
        return
    alike = luck.choice(list(fields.values()))
    (container, key), (other, other_key) = luck.choice(alike), luck.choice(alike)
    value, lent = container[key], copy.deepcopy(other[other_key])
    match luck.randrange(7), value:
        case 0, _:
            del container[key]
        case 1 | 2, _ if lent != value:
            container[key] = lent
        case 3, _ if isinstance(key, str) and luck.random() < 0.3:
            container[text(luck, key)] = container.pop(key)
        case 3 | 4 | 5, str():
            container[key] = text(luck, value, [str(lent)])
        case 3 | 4 | 5, list() if lent and isinstance(lent, list):
            container[key] = copy.deepcopy(sequence(luck, value, lent))
        case 3 | 4, int():
            container[key] = value + luck.choice([-10, -1, 1, 10])
        case _:
            container[key] = copy.deepcopy(luck.choice(VALUES))


def xml(luck, valid):
    """With an element, an attribute or a text changed. Each tag is as likely as any other."""
    try:
        root = ElementTree.fromstring(valid)
    except (ElementTree.ParseError, LookupError, ValueError):
        return raw(luck, valid)
    tags = {}
    for element in root.iter():
        tags.setdefault(element.tag, []).append(element)
    element, other = (luck.choice(luck.choice(list(tags.values()))) for _ in range(2))
    name = luck.choice([*element.attrib, *element.attrib, "r", "t", "s"])
    match luck.randrange(7):
        case 0:
            element[:] = sequence(luck, element, [copy.deepcopy(other)])
        case 1:
            element.attrib.pop(name, None)
        case 2:
            element.tag = other.tag
        case 3 | 4:
            element.text = text(luck, element.text or "", [other.text or ""])
        case _:
            lent = [*other.attrib.values(), "s", "b", "d", "e", "n", "str", "A0", "XFD1048576", "A1:ZZZ9999"]
            element.set(name, luck.choice([text(luck, element.get(name, ""), lent), luck.choice(lent)]))
    return ElementTree.tostring(root)
