"""What a picture of the chart points out."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.horizon.actions import Side
from engine.horizon.events import HorizonEvent, Laid
from engine.horizon.rules import Rules
from render.horizon.reach import Range
from render.horizon.regions import Region


@dataclass(frozen=True, slots=True)
class Marks:
    events: Sequence[HorizonEvent] = ()
    """Their sailings are drawn, and the ports of their tiles are named as new."""
    named: Sequence[int] = ()
    """Ports whose names must be shown, besides those where ships lie."""
    reader: int | None = None
    sides: Sequence[Side] = ()
    """Those of the reader's tile that can be explored."""
    within: Range | None = None
    """With this, each port bears its distance."""
    dims: bool = False
    """Whether what is out of that range fades."""
    terse: bool = False
    """Whether it leaves out all ships but the reader's and all labels but the `named`, to show the routes."""
    regions: Sequence[Region] = ()
    """Those to mark out and name."""

    def discovered(self, rules: Rules) -> list[int]:
        tiles = (event.placement.tile for event in self.events if isinstance(event, Laid))
        return [port for tile in tiles for port in rules.tile_ports[tile]]
