"""Arithmetic on `#rrggbb` colours."""

INK = "#0b0a14"
CANDLE = "#fffaf0"


def mix(start: str, end: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def darken(colour: str, amount: float) -> str:
    return mix(colour, INK, amount)


def lighten(colour: str, amount: float) -> str:
    return mix(colour, CANDLE, amount)
