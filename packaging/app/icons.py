"""The app's icon in each platform's format, drawn from the one SVG."""

from PIL import Image

from bedroll import resources

from places import BUILD

SVG = resources.FOLDER / "icons" / "bedroll.svg"
PNG = resources.FOLDER / "icons" / "bedroll.png"
ICO = BUILD / "bedroll.ico"
ICNS = BUILD / "bedroll.icns"


def draw() -> None:
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(SVG))
    reader.setScaledSize(reader.size() * 4)
    large = BUILD / "bedroll.png"
    if not reader.read().save(str(large)):
        raise SystemExit(f"Can't draw {SVG}: {reader.errorString()}")
    with Image.open(large) as picture:
        picture.save(ICO)
        picture.save(ICNS)
