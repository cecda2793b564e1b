"""Small files as a user would type them."""

from io import BytesIO

from PIL import Image

SCORES = "characteristics: {str: 6, dex: 8, end: 7, int: 9, edu: 10, soc: 5}\n"
ODILE = f"name: Odile Marsh\n{SCORES}"


def picture(size=(300, 200), kind="PNG", colour="teal", **options):
    stream = BytesIO()
    Image.new("RGB", size, colour).save(stream, kind, **options)
    return stream.getvalue()
