"""`spacetable pack balance`."""


def balance() -> None:
    raise NotImplementedError
