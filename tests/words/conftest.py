import io
import zipfile

import pytest


@pytest.fixture
def zipped():
    def zipped(parts):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
        return file.getvalue()

    return zipped
