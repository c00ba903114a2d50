import pickle

from spacetable.core.errors import BadRecord, IllegalMove, quoted


def test_a_message_and_its_reason_are_both_translated():
    error = BadRecord("move {number}: {reason}", {"number": 3, "reason": IllegalMove("too dear")})
    assert str(error) == "move 3: too dear"
    assert error.translated(lambda text: text.replace("move", "Zug").replace("too dear", "zu teuer")) == (
        "Zug 3: zu teuer"
    )


def test_braces_in_a_detail_stay_text():
    assert str(BadRecord("{name}", {"name": "{name.__class__}"})) == "{name.__class__}"


def test_a_refusal_keeps_its_rule_when_pickled():
    error = pickle.loads(pickle.dumps(IllegalMove("costs {price}", {"price": 30}, "M14")))
    assert (str(error), error.rule) == ("costs 30", "M14")


def test_a_quoted_value_is_one_short_printable_line():
    assert quoted("a\nb\x1b[2J\ud800") == "“a?b?[2J?”"
    assert quoted("x" * 1000) == f"“{'x' * 60}…”"
