"""The benchmark: `make bench`, or `make bench PARTS="speed scale"` for some of it. Prints Markdown tables.

Optional inputs, by environment variable. A row whose input is absent says so.
  ENABLE          enable2k.txt
  BASELINE_C      the source of the baseline scorer
  HYBRID_BOGGLE   a checkout of danvk/hybrid-boggle in which cpp_boggle is built
  PEER_PYTHON     a Python that can import cpp_boggle and word_search_generator
  STRANDCRAFT     a checkout of olearycrew/strandcraft in which auto-layout.cjs is built, by
                  npx esbuild lib/utils/auto-layout.ts --bundle --platform=node --outfile=auto-layout.cjs
  SWEEP_FROM      the seed of the sweep's first config; by default 0
"""

import platform
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))  # the plain reference solvers

import editor
import languages
import pages
import quality
import rebuild
import recipe
import scale
import search
import speed
import sweep
import trails

PARTS = {
    "speed": speed.main,
    "editor": editor.main,
    "languages": languages.speed,
    "languages-promises": languages.promises,
    "climb": speed.climb,
    "scale": scale.main,
    "site": scale.site,
    "sweep": sweep.main,
    "pages": pages.main,
    "promises": quality.main,
    "recipe": recipe.main,
    "trails": trails.speed,
    "trails-promises": trails.promises,
    "rebuild-speed": rebuild.speed,
    "rebuild-promises": rebuild.promises,
    "rebuild-levels": rebuild.levels,
    "search": search.speed,
    "search-promises": search.promises,
}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(PARTS):
        sys.exit(f"No such part: {', '.join(unknown)}. Choose from {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for name in names or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
