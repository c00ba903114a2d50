"""The rules of Star Architect. Numbers such as S24 are indexed in docs/star-architect.md."""
