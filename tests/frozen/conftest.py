from tests.play.conftest import bugs, migrated, stage

__all__ = ["bugs", "migrated", "stage"]
