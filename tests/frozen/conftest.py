from tests.play.conftest import bugs, stage

__all__ = ["bugs", "stage"]
