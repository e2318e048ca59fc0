"""The outlines and pins by which Tiled shows objects that have no picture."""

from io import BytesIO

import pygame
from pygame import Rect, Surface

from engine.maps.tiled.model import Shape, StampLayer

_PIN = '<path d="M8.87 -15.38A10 10 0 1 0 -8.87 -15.38L0 0Z"/>'
_PIN_HEAD = '<circle cy="-20" r="3.33" stroke="none" fill-opacity="1"/>'
_SIZELESS = -10, -10, 20, 20


def outlines(layer: StampLayer, window: Rect) -> Surface:
    """That part of the world, pixel for pixel."""
    (x, y), colour = layer.look.offset, "#" + bytes(layer.colour).hex()
    shapes = "".join(_outline(shape, colour) for shape in layer.shapes if shape.kind != "text")
    style = f'stroke-width="2" stroke-linejoin="round" stroke-linecap="round" opacity="{layer.look.wash[3]:f}"'
    group = f'<g transform="translate({x - window.x:f} {y - window.y:f})" {style}>{shapes}</g>'
    svg = f'<svg width="{window.width}" height="{window.height}">{group}</svg>'
    return pygame.image.load(BytesIO(svg.encode()), "outlines.svg")


def _outline(shape: Shape, colour: str) -> str:
    figure, fill = _figure(shape), 0 if shape.kind == "polyline" else 0.196
    shadow = f'<g transform="translate(1 1)" stroke="#000" fill="#000" fill-opacity="0">{figure}</g>'
    line = f'<g stroke="{colour}" fill="{colour}" fill-opacity="{fill}">{figure}</g>'
    x, y = shape.place
    return f'<g transform="translate({x:f} {y:f}) rotate({shape.rotation:f})">{shadow}{line}</g>'


def _figure(shape: Shape) -> str:
    if shape.kind == "point":
        return _PIN + _PIN_HEAD
    if shape.points:
        points, (x, y) = " ".join(f"{x:f},{y:f}" for x, y in shape.points), shape.points[0]
        start = f'<circle cx="{x:f}" cy="{y:f}" r="4" stroke="none" fill-opacity="1"/>'
        return f'<{shape.kind} points="{points}"/>{start}'
    x, y, width, height = (0, 0, *shape.size) if any(shape.size) else _SIZELESS
    if shape.kind == "ellipse":
        return f'<ellipse cx="{x + width / 2:f}" cy="{y + height / 2:f}" rx="{width / 2:f}" ry="{height / 2:f}"/>'
    return f'<path d="M{x} {y}h{width:f}v{height:f}h{-width:f}Z"/>'
