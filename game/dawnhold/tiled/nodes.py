"""Reading values off XML elements, with errors that an author can act on."""

import math
from typing import Any
from xml.etree.ElementTree import Element

from dawnhold.tiled.limits import Refusal

_FURTHEST = 2**32


def called(node: Element) -> str:
    """Name an element for a message, such as `layer "Ground"` or `object 12`."""
    kind = {"objectgroup": "layer", "imagelayer": "layer"}.get(node.tag, node.tag)
    if name := node.get("name"):
        return f'{kind} "{name}"'
    return f"{kind} {node.get('id')}" if node.get("id") else f"the {kind}"


def as_number(text: str, what: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= _FURTHEST:
        raise Refusal(f'{what} is "{text[:40]}", which is not a usable number')
    return value


def number(node: Element, name: str, default: float | None = None) -> float:
    text = node.get(name, "").strip()
    if text:
        return as_number(text, f'"{name}" of {called(node)}')
    if default is None:
        raise Refusal(f'{called(node)} has no "{name}"')
    return default


def whole(node: Element, name: str, default: int | None = None, least: int = -_FURTHEST) -> int:
    value = number(node, name, default)
    if value != int(value) or value < least:
        wanted = "a whole number" + (f" from {least} up" if least > -_FURTHEST else "")
        raise Refusal(f'"{name}" of {called(node)} is {value:g}, and must be {wanted}')
    return int(value)


def flag(node: Element, name: str, default: bool) -> bool:
    text = node.get(name, "").strip().lower()
    return text not in ("0", "false") if text else default


def opacity(node: Element) -> float:
    return min(max(number(node, "opacity", 1), 0), 1)


def kind(node: Element) -> str:
    """Return an element's class. Only Tiled 1.9 saved that as `class` for tiles and objects."""
    return node.get("type") or node.get("class") or ""


def colour(node: Element, name: str) -> tuple[int, int, int, int] | None:
    """Read a colour that is written as `#RRGGBB` or `#AARRGGBB`."""
    text = node.get(name, "").strip().removeprefix("#")
    if not text:
        return None
    try:
        alpha, red, green, blue = bytes.fromhex(text if len(text) != 6 else f"ff{text}")
    except ValueError:
        raise Refusal(f'"{name}" of {called(node)} is "{text[:40]}", not a colour') from None
    return red, green, blue, alpha


def properties(node: Element) -> dict[str, Any]:
    """Read custom properties of every type. pytmx crashes on several, so it is shown none."""
    return {each.get("name", ""): _value(each) for each in node.findall("properties/property")}


def _value(node: Element) -> Any:
    text = node.get("value", node.text or "")
    match node.get("type"):
        case "class":
            return properties(node)
        case "list":
            return [_value(item) for item in node.findall("item")]
        case "bool":
            return flag(node, "value", default=False)
        case "int" | "object" | "float" as numeric:
            try:
                return float(text) if numeric == "float" else int(text)
            except ValueError:
                return text
    return text
