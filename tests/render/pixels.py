import numpy as np
from PySide6.QtGui import QImage


def pixels(image):
    """Rows of red, green and blue."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits(), int).reshape(image.height(), image.width(), 4)[..., :3]
