"""`python -m spacetable` is the `spacetable` command."""

from spacetable.cli import main

if __name__ == "__main__":
    main()
