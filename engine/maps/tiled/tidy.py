"""Rewrites a map as one self-contained tree, holding only what pytmx reads correctly."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from engine.maps.tiled.documents import Documents
from engine.maps.tiled.limits import OBJECTS, PROPERTIES, TILESETS, MapError
from engine.maps.tiled.model import GID_MASK

_PREFIX = "property:"  # pytmx keeps properties and attributes under one roof, where a `name` or `type` would clash
_TEMPLATE_GIDS = 2**27  # templates' tilesets are numbered from here, far above the map's own
_TILESET_ROOM = 2**16
_FORMS = ("point", "ellipse", "polygon", "polyline", "text")


def tidy(root: Element, object_layers: Sequence[Element], documents: Documents) -> Element:
    """The map's attributes, properties and tilesets, and the objects of these layers."""
    OBJECTS.check(sum(len(layer.findall("object")) for layer in object_layers))
    tidied = Element("map", root.attrib)
    tidied.append(_properties(root))
    templates = _Templates(documents)
    for layer in object_layers:
        group = SubElement(
            tidied, "objectgroup", draworder=layer.get("draworder", "topdown"), color=layer.get("color", "")
        )
        group.extend([_object(templates.fill_in(element)) for element in layer.findall("object")])
    links = sorted([*root.findall("tileset"), *templates.tilesets.values()], key=_first_gid)
    TILESETS.check(len(links))
    limits = [*map(_first_gid, links), GID_MASK][1:]
    tidied.extend([_tileset(link, limit, documents) for link, limit in zip(links, limits, strict=True)])
    return tidied


def map_properties(root: Element) -> dict[str, str]:
    return own_properties({entry.attrib["name"]: entry.get("value") for entry in _properties(root)})


def own_properties(parsed: Mapping[str, str | None]) -> dict[str, str]:
    """The map maker's properties, out of everything that pytmx gathered for a tidied element."""
    return {name.removeprefix(_PREFIX): text or "" for name, text in parsed.items() if name.startswith(_PREFIX)}


class _Templates:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self.tilesets: dict[Path, Element] = {}
        self._objects: dict[Path, Element] = {}

    def fill_in(self, instance: Element) -> Element:
        """The object, with whatever it leaves unsaid taken from its template."""
        if "template" not in instance.attrib:
            return instance
        path = self._documents.linked(instance, "template", "template")
        if path not in self._objects:
            self._objects[path] = self._open(path)
        template = self._objects[path]
        parts = list(template.iter())  # each copy counts, or a small file could stand for a vast one
        self._documents.spend(size=sum(len(part.get("points", "")) for part in parts), parts=len(parts) - 1)
        merged = Element("object", template.attrib | instance.attrib)
        merged.extend([*template, *instance])
        return merged

    def _open(self, path: Path) -> Element:
        root = self._documents.open(path, "template")
        template, link = root.find("object"), root.find("tileset")
        if template is None:
            raise MapError(f"Its template {path} holds no object. Save the template again in Tiled.")
        template.attrib.pop("line", None)  # a refusal names the map, so only the map's lines will do
        if link is not None and "gid" in template.attrib:
            template.set("gid", str(int(template.attrib["gid"]) - _first_gid(link) + self._adopt(link)))
        return template

    def _adopt(self, link: Element) -> int:
        """Add a template's tileset to the map, and give its first tile's number there."""
        renumbered = Element("tileset", link.attrib, firstgid=str(_TEMPLATE_GIDS + len(self.tilesets) * _TILESET_ROOM))
        return _first_gid(self.tilesets.setdefault(self._documents.linked(link, "source", "tileset"), renumbered))


def _first_gid(tileset: Element) -> int:
    return int(tileset.get("firstgid", 1))


def _properties(owner: Element) -> Element:
    """Every value as text. Classes and lists mean nothing to the game, and pytmx trips over them."""
    properties = Element("properties")
    PROPERTIES.check(len(entries := owner.findall("properties/property")))
    for entry in entries:
        if entry.get("type") not in ("class", "list"):
            name = _PREFIX + entry.get("name", "").strip().casefold()
            SubElement(properties, "property", name=name, value=entry.get("value", entry.text or "").strip())
    return properties


def _object(source: Element) -> Element:
    element = Element("object", source.attrib)
    if gid := element.attrib.pop("gid", None):  # pytmx renumbers a gid and mangles its flips
        element.attrib |= {"gid": str(int(gid) & GID_MASK), "flipped_gid": gid}
    element.set("form", next((child.tag for child in reversed(source) if child.tag in _FORMS), "rectangle"))
    outlines = [child for child in source if child.tag in ("polygon", "polyline")]
    element.extend([_properties(source), *outlines[-1:]])  # an instance's outline comes after its template's
    return element


def _tileset(link: Element, gid_limit: int, documents: Documents) -> Element:
    source = documents.open(documents.linked(link, "source", "tileset"), "tileset") if "source" in link.attrib else link
    tileset = Element("tileset", source.attrib, firstgid=str(_first_gid(link)), file=link.get("source", ""))
    tileset.extend(source.findall("tileoffset"))
    # pytmx needs a size to cut the sheet by. Its cuts go unused, so it is given nothing to cut.
    tileset.extend([Element("image", image.attrib, width="0", height="0") for image in _images(source, documents)])
    # A tileset that has grown since the map was saved must not spill into the next one's numbers.
    room = gid_limit - _first_gid(link)
    tileset.extend([_tile(tile, documents) for tile in source.findall("tile") if int(tile.attrib["id"]) < room])
    return tileset


def _tile(source: Element, documents: Documents) -> Element:
    tile = Element("tile", {name: text for name, text in source.items() if name in ("id", "type", "line")})
    if "width" in source.attrib:  # pytmx would overwrite this with the size of the whole image
        tile.set("cut", " ".join(source.get(name, "0") for name in ("x", "y", "width", "height")))
    tile.extend([_properties(source), *_images(source, documents), *source.findall("animation")])
    return tile


def _images(owner: Element, documents: Documents) -> list[Element]:
    images = owner.findall("image")
    for image in images:
        documents.linked(image, "source", "image")
    return images
