"""Text that cannot drive a terminal, and a console that any encoding survives."""

import codecs
import errno
import io
import os
import re
import sys
import unicodedata

from rich.console import Console

NARROWEST = 12  # a narrower window has to wrap the lines itself

_BREAKS = "[\t-\r\x85\u2028\u2029]+"
# Controls, and the marks that reorder the text around them.
_CONTROLS = "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
_SURROGATES = "[\ud800-\udfff]"

_CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
_LATIN = "a,b,v,g,d,e,yo,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,',e,yu,ya"
_STAND_INS = {
    **dict(zip(_CYRILLIC, _LATIN.split(","), strict=True)),
    **dict(zip("♣♦♥♠«»“”„‘’—–−─·×←→█", 'CDHS"""""\'\'-----x<>#', strict=True)),
}


def printable(text: str) -> str:
    """A user's text on one line, without control characters, escapes or lone surrogates."""
    if text.isprintable():  # the usual case, for which no pattern need be compiled
        return text
    return re.sub(_SURROGATES, "\ufffd", re.sub(_CONTROLS, "", re.sub(_BREAKS, " ", text)))


def encodes(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeError:
        return False
    return True


def spelled(text: str, encoding: str) -> str:
    """Printable text as an encoding will show it, so that it can be measured beforehand."""
    return printable(text).encode(encoding, __name__).decode(encoding)


def _stand_in(letter: str) -> str:
    if (latin := _STAND_INS.get(letter.lower())) is not None:
        return latin.capitalize() if letter.isupper() else latin
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return ""
    return unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"


def _respell(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


codecs.register_error(__name__, _respell)


class _Console(Console):
    def _check_buffer(self) -> None:
        try:
            super()._check_buffer()
        except OSError as error:
            if error.errno != errno.EINVAL:  # which is how Windows may report a closed pipe
                raise
            self.on_broken_pipe()

    def on_broken_pipe(self) -> None:
        """Fall silent and carry on: a reader who has left should not cost an export."""
        self.quiet = True
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self.file.fileno())


def console(stderr: bool = False) -> Console:
    """A console that takes text literally, and spells in ASCII what its stream cannot encode."""
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper) and stream.errors != __name__:
        stream.reconfigure(errors=__name__)
    # Rich believes any size that the environment gives, even 0.
    environ = {
        name: value
        for name, value in os.environ.items()
        if name not in ("COLUMNS", "LINES") or re.fullmatch("[1-9][0-9]{0,4}", value)
    }
    made = _Console(stderr=stderr, markup=False, emoji=False, highlight=False, _environ=environ)
    if made.width < NARROWEST:
        made.width = NARROWEST
    return made
