"""A paint is a colour as it looks on white paper, like `#f067f0`, or empty if there is none."""

import colorsys
import re

WHITE, BLACK = "#ffffff", "#000000"
_NAMED = {"white": WHITE, "transparent": WHITE, "black": BLACK, "grey": "#888", "gray": "#888"}
# Each name with the hue, in degrees, at which it ends.
_HUES = {"red": 15, "orange": 45, "yellow": 70, "green": 165, "blue": 255, "purple": 340}
# People differ by about this much on where a colour ends.
_LEEWAY = 25


def paint_of(colour: object) -> str:
    """Of a colour as in CSS, which may be translucent."""
    text = colour.strip().lower() if isinstance(colour, str) else ""
    text = _NAMED.get(text, text)
    if re.fullmatch("#[0-9a-f]{3,4}", text):
        text = re.sub(r"(\w)", r"\1\1", text)
    if re.fullmatch("#([0-9a-f]{2}){3,4}", text):
        *parts, opacity = bytes.fromhex(f"{text[1:]}ff"[:8])
    elif re.fullmatch(r"rgba?\((\d{1,3}, ?){2}\d{1,3}(, ?(1|0|0?\.\d{1,20}))?\)", text):
        numbers = [*map(float, re.findall(r"[\d.]+", text)), 1]
        parts, opacity = [min(int(each), 255) for each in numbers[:3]], int(numbers[3] * 255)
    else:
        return ""
    return "#" + bytes(255 - (255 - part) * opacity // 255 for part in parts).hex()


def name_of(paint: str) -> str:
    return names_of(paint)[0]


def names_of(paint: str) -> list[str]:
    """Its name, and then those that a setter might also give it."""
    if not paint:
        return [""]
    hue, saturation, brightness = colorsys.rgb_to_hsv(*(n / 255 for n in bytes.fromhex(paint[1:])))
    if brightness < 0.15:
        return ["black"]
    if saturation < 0.07:
        return ["white" if brightness > 0.97 else "grey"]
    near = ((hue * 360 + turn) % 360 for turn in (0, -_LEEWAY, _LEEWAY))
    names = [next((name for name, end in _HUES.items() if each < end), "red") for each in near]
    return [*names, "grey"] if saturation < 0.2 else names
