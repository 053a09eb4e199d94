import pytest
from hypothesis import settings

from standoff.rules.registry import RULE_SETS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(params=RULE_SETS)
def rules(request):
    """Each rule set in turn."""
    return RULE_SETS[request.param]
