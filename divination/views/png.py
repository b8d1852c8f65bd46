"""The SVG picture as a PNG, drawn by resvg, which is an optional extra."""

from importlib.util import find_spec

from divination.errors import DivinationError
from divination.messages import tr
from divination.views.svg.canvas import SERIF

ZOOM = 1.5
_SAMPLE = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">{}</svg>'


def require_resvg() -> None:
    if find_spec("resvg_py") is None:
        raise DivinationError(
            tr(
                "A PNG needs one more package. Install it with: {command}. "
                "An .svg or .html file needs nothing more.",
                command='pip install "resvg-py>=0.2"',
            )
        )


def png(svg: str) -> bytes:
    require_resvg()
    from resvg_py import svg_to_bytes

    # Without a font resvg leaves out every word, and says nothing.
    letter = f'<text y="16" font-family="{SERIF}">A</text>'
    if svg_to_bytes(_SAMPLE.format(letter)) == svg_to_bytes(_SAMPLE.format("")):
        raise DivinationError(
            tr(
                "A PNG needs a font, and none was found. Install the Liberation or DejaVu fonts, "
                "or write an .svg or .html file."
            )
        )
    return bytes(svg_to_bytes(svg, zoom=ZOOM))
