"""What a kind tells a config about itself: its keys, sizes and labels.

Every kind's `settings.py` is read with every config, so it must import none of the kind's compiled code.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from puzzlemill.grids.outlines import BUNDLED
from puzzlemill.grids.shape import Size
from puzzlemill.keys.group import NoKeys, Settings

KEYS_OF_EVERY_KIND = frozenset(
    {"id", "kind", "title", "introduction", "pictures"}
    | {"count", "effort", "weekdays", "dates", "instead", "from", "pick"}
)


@dataclass(frozen=True, kw_only=True)
class KindSettings:
    title: str
    description: str  # the solver's task, for someone who is choosing a kind
    sides: range  # how many rows or columns a grid can have
    size_rule: str  # the same in words, for the message that refuses another size
    default_size: Size
    shapes: Mapping[str, str] = field(default_factory=BUNDLED.copy)  # by name, if it takes `shape`

    # Which of the keys in config/section.py it takes, beside those of every kind.
    shared_keys: frozenset[str] = frozenset()
    shared_rules: frozenset[str] = frozenset()
    # Those that only it has. Declare each with `later_key`, so that no other kind's fingerprint changes.
    own_keys: type[Settings] = NoKeys
    own_rules: type[Settings] = NoKeys
    sizing_keys: frozenset[str] = frozenset()  # with one of these and no size, it chooses a size to suit
    counts_hide_words: bool = False  # whether `theme_words` can say how many of them go on a grid

    labels: type[Settings] = NoKeys
    # Manifests list labels in order. A label named here comes after that shared one, with those that follow it.
    # The others come last.
    labels_after: Mapping[str, str] = field(default_factory=dict)

    @property
    def rules(self) -> frozenset[str]:
        """Every key that it takes under `rules`."""
        return self.shared_rules | set(self.own_rules.by_key())

    @property
    def keys(self) -> frozenset[str]:
        """Every section key that it takes."""
        keys = KEYS_OF_EVERY_KIND | self.shared_keys | set(self.own_keys.by_key())
        return keys | {"rules"} if self.rules else keys
