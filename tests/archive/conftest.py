from tests.access.conftest import rows

__all__ = ["rows"]
