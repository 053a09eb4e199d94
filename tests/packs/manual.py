import re

from standoff.site.build.tools import ROOT

PACK = re.search("```toml\n(.*?)```", (ROOT / "docs/house-rules.md").read_text(), re.DOTALL)[1]
