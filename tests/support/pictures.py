from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def a_picture(size=(8, 8), kind="WEBP", **options):
    Image.new("RGB", size, "teal").save(data := BytesIO(), kind, **options)
    return data.getvalue()


def upload(data, name="picture.png"):
    return SimpleUploadedFile(name, data)
