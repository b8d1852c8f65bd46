"""The former home of `look_of`, until watch.py has moved to scene.py."""

from divination.views.scene import look_of

__all__ = ["look_of"]
