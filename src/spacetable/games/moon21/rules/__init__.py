"""The 21Moon engine. Numbers such as M24 are indexed in docs/21moon.md."""
