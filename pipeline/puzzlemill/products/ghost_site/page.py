"""The files that Ghost adds to a site."""

import hashlib
import json
from functools import cached_property, partial
from importlib.resources import files
from typing import TYPE_CHECKING

from puzzlemill.config.ghost_labels import GhostLabels
from puzzlemill.products.site.pages import ASSETS, INDEX, Pages, digest, forms, lean, sources

if TYPE_CHECKING:
    from puzzlemill.products.ghost.stage import GhostStage

GHOST_PAGE = "ghost.html"


class GhostPage:
    def __init__(self, stage: "GhostStage", pages: Pages, is_alone: bool = False) -> None:
        """A page that `is_alone`, with no puzzles beside it, is the whole site."""
        self.stage, self.pages, self.is_alone = stage, pages, is_alone
        self._template = (files(__package__) / GHOST_PAGE).read_text(encoding="utf-8")
        self._assets = {name: lean(text) for name, text in sources("assets", __package__).items()}

    @property
    def stamp(self) -> str:
        """Changes with anything but the site's look that shapes the files. The game is not solved for it."""
        settings = self.stage.settings
        words = [hashlib.sha256(part).hexdigest() for part in self.stage.choice.cache_key()]
        game = [settings.min_length, settings.players, settings.sheets, str(settings.also_check)]
        return digest([self._template, self._assets, game, words])

    @cached_property
    def files(self) -> dict[str, str]:
        from puzzlemill.products.ghost.pieces import holds_for, spelling_notes
        from puzzlemill.products.ghost_site.data import game_data

        analysis, wording = self.stage.analysis, self.pages.wording
        data = game_data(analysis, self.stage.choice)
        labels = {name: forms(wording.labels[name]) for name in GhostLabels.model_fields}
        as_json = partial(json.dumps, separators=(",", ":"))
        script = f"const GHOST = {as_json(data)};\nObject.assign(LABELS, {as_json(labels)});\n"
        assets = self._assets | {"data.js": script}
        folder = f"{ASSETS}/ghost-{digest(assets)}"  # named for what it holds, as the site's own is
        values = {
            "data": data,
            "folder": folder,
            "min_length": analysis.min_length,
            "notes": [holds_for(analysis, "card_holds_for"), *spelling_notes(analysis)],
            "is_alone": self.is_alone,
            "is_feed": False,  # it follows no clock
            "has_ghost": False,  # and needs no link to itself
        }
        if self.is_alone:
            values["title"] = wording.label("ghost_name")
        made = {f"{folder}/{name}": text for name, text in assets.items()}
        made[GHOST_PAGE] = self.pages.extended(self._template, values)
        if self.is_alone:
            made |= {name: text for name, text in self.pages.shared.items() if name.startswith(ASSETS)}
            made[INDEX] = made[GHOST_PAGE]
        return made
