"""The colours of the sea chart and of what lies on it."""

from render.kit.palette import Colour

NIGHT: Colour = (15, 27, 42)
SEA: Colour = (24, 88, 130)
SHALLOWS: Colour = (58, 150, 172)
SAND: Colour = (240, 216, 156)
GRASS: Colour = (104, 168, 86)
PARCHMENT: Colour = (228, 208, 164)
VELLUM: Colour = (250, 240, 214)
SEPIA: Colour = (74, 50, 30)
TIMBER: Colour = (150, 94, 50)
SEAL: Colour = (200, 48, 44)
STEEL: Colour = (176, 186, 200)

WATER: Colour = (154, 210, 226)
NEW_WATER: Colour = (190, 230, 232)
CHART_INK: Colour = (16, 44, 70)
ROUTE: Colour = (38, 100, 140)
FAINT_ROUTE: Colour = (116, 178, 202)
