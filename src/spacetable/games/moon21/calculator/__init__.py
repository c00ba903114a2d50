"""The route calculator."""


class RouteCalculator:
    pass
