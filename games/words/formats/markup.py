"""Parsing XML within the limits."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from games.core.wording import tr
from games.words.formats import nested
from games.words.model import WordListError


def parse(content: bytes | str, name: str, encoding: str | None = None) -> Element:
    """A tag keeps its prefix, as in "w:p"."""

    def refuse_entity(*_: object) -> None:
        raise WordListError(
            tr("{name} defines XML entities, which may unpack past the size limit.", name=name)
        )

    def start(tag: str, attributes: dict[str, str]) -> None:
        open_tags.append(tree.start(tag, attributes))
        nested.check_depth(name, len(open_tags))

    tags = content.count(b"<") if isinstance(content, bytes) else content.count("<")
    nested.check_size(name, len(content), tags=tags)
    tree = TreeBuilder()
    open_tags: list[Element] = []
    try:
        parser = expat.ParserCreate(encoding)
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler = start
        parser.EndElementHandler = lambda _: tree.end(open_tags.pop().tag)
        parser.CharacterDataHandler, parser.EntityDeclHandler = tree.data, refuse_entity
        parser.Parse(content.lstrip(), True)
    except WordListError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise WordListError(
            tr("{name} is damaged, or is not XML: {cause}.", name=name, cause=str(error))
        ) from None
    return tree.close()
