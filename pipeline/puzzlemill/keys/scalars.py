"""Text from a config, marked with how it was written where that changes what it means."""


class Bare(str):
    """A scalar written without quotes, which alone can mean 'nothing'."""

    __slots__ = ()


class Numbered(Bare):
    """`Book #2`, whose end YAML takes for a comment. Where the whole is no value for its key, it is one."""

    __slots__ = ()

    @property
    def uncommented(self) -> Bare:
        return Bare(self.partition(" #")[0])


class Anchored(Bare):
    """`&More Fun`, whose start YAML takes for an anchor. No alias uses it, so as text it is `typed`."""

    typed: str
