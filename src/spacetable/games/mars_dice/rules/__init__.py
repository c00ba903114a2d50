"""The rules of the Mars dice game. Numbers such as D23 are indexed in docs/mars-dice.md."""
