"""The 21Moon engine. Numbers such as M24 refer to the rules in docs/21moon-rules.md."""
