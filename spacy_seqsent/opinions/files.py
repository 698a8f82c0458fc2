"""A user's topic map and word lists, as YAML or JSON files and as plain mappings."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import yaml

from .lexicon import MODERATE, Lexicon, polarity_of

_SCORES = {"positive": MODERATE, "negative": -MODERATE, "neutral": 0.0, "ignore": None}
_LISTS = (*_SCORES, "topics", "by_topic")
_TOPICS_EXAMPLE = "service: [waiter, staff]"
_LEXICON_EXAMPLE = "negative: [tinny, fell apart]"
_COMMAS = str.maketrans("，、;", ",,,")
MAX_BYTES = 5_000_000


class _TextLoader(yaml.BaseLoader):
    """Keeps "no" and "1.10" as text."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        return _mapping(self.construct_pairs(node, deep))


def _mapping(pairs: list[tuple[Any, Any]]) -> dict[str, Any]:
    """Refuses a repeated key, which would lose a list."""
    seen = set()
    for key, _ in pairs:
        if not isinstance(key, str):
            raise ValueError(f"{key!r} is not a name.")
        if key.lower() in seen:
            raise ValueError(f"{key!r} is listed twice.")
        seen.add(key.lower())
    return dict(pairs)


def read_topics(path: str | Path) -> dict[str, list[str]]:
    """Reads lines such as `service: [waiter, staff]`."""
    return checked_topics(read_mapping(Path(path), _TOPICS_EXAMPLE), str(path))


def read_lexicon(path: str | Path) -> dict[str, Any]:
    """Reads the lists positive, negative, neutral, ignore and topics, and the section by_topic."""
    return checked_lexicon(read_mapping(Path(path), _LEXICON_EXAMPLE), str(path))


def write_lexicon(lists: Mapping[str, Any], path: str | Path) -> None:
    text = yaml.safe_dump(dict(lists), allow_unicode=True, sort_keys=False, default_flow_style=None)
    Path(path).write_text(text, encoding="utf-8")


def read_mapping(path: Path, example: str) -> object:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(
            f"{path} is over {MAX_BYTES:,} bytes, the limit for a list of words or themes."
        )
    is_json = path.suffix.lower() == ".json"
    try:
        with path.open("rb") as file:
            if is_json:
                content = json.load(file, object_pairs_hook=_mapping, parse_int=str)
            else:
                content = yaml.load(file, _TextLoader)
    except (yaml.reader.ReaderError, UnicodeError) as error:
        raise ValueError(f"{path} is not UTF-8 or UTF-16 text. Save it as UTF-8.") from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        form = "JSON" if is_json else f"YAML, with lines such as `{example}`"
        raise ValueError(f"{path} must be {form}:\n{error}") from error
    if not content and content != {}:
        raise ValueError(f"{path} is empty. Add lines such as `{example}`.")
    return content


def checked_topics(content: object, source: str) -> dict[str, list[str]]:
    if not isinstance(content, Mapping):
        raise ValueError(f"{source} must map names to words, as in `{_TOPICS_EXAMPLE}`.")
    groups = {
        str(name).strip(): _words(words, f"{name!r} in {source}") for name, words in content.items()
    }
    _refuse_repeats(groups, source)
    return groups


def checked_lexicon(content: object, source: str) -> dict[str, Any]:
    lists = _sections(content, _LISTS, source)
    by_topic = lists.pop("by_topic", None) or {}
    checked: dict[str, Any] = _word_lists(lists, source)
    if not isinstance(by_topic, Mapping):
        raise ValueError(
            f"by_topic in {source} must have lines such as `wait: {{negative: [long]}}`."
        )
    if by_topic:
        checked["by_topic"] = {
            str(topic): _word_lists(_sections(own, tuple(_SCORES)[:3], where), where)
            for topic, own in by_topic.items()
            for where in [f"the topic {topic!r} of {source}"]
        }
    return checked


def _sections(content: object, allowed: tuple[str, ...], source: str) -> dict[str, Any]:
    if not isinstance(content, Mapping):
        raise ValueError(f"{source} must hold named lists, as in `{_LEXICON_EXAMPLE}`.")
    sections = {str(name).strip().lower(): value for name, value in content.items()}
    for name in sections:
        if name not in allowed:
            raise ValueError(
                f"{source} has a list named {name!r}. Use these names: {', '.join(allowed)}, as "
                f"in `{_LEXICON_EXAMPLE}`."
            )
    return sections


def _word_lists(sections: Mapping[str, Any], source: str) -> dict[str, list[str]]:
    lists = {name: _words(words, f"{name!r} in {source}") for name, words in sections.items()}
    _refuse_repeats({name: words for name, words in lists.items() if name != "topics"}, source)
    return lists


def _words(value: object, source: str) -> list[str]:
    """A list, or words with commas between them."""
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise ValueError(f"{source} must be a list of words, such as [waiter, staff].")
    parts = (part for item in items for part in item.translate(_COMMAS).split(","))
    return [word for part in parts if (word := " ".join(part.split()).strip('"“”.。'))]


def _refuse_repeats(lists: Mapping[str, list[str]], source: str) -> None:
    homes: dict[str, str] = {}
    for name, words in lists.items():
        for word in words:
            if homes.setdefault(word.lower(), name) != name:
                raise ValueError(
                    f"{source} lists {word!r} under both {homes[word.lower()]!r} and {name!r}. "
                    "Keep one."
                )


def to_lexicon(
    lists: Mapping[str, Any], spell: Callable[[str], str], name: Callable[[str], str]
) -> Lexicon:
    """`spell` gives a word's normalised tokens, and `name` the topic name for those."""
    opinions = {spell(word): _SCORES[kind] for kind in _SCORES for word in lists.get(kind, ())}
    lexicon = Lexicon(opinions, topics=[name(spell(word)) for word in lists.get("topics", ())])
    for topic, own in lists.get("by_topic", {}).items():
        for kind, words in own.items():
            for word in words:
                scores = lexicon.by_topic.setdefault(spell(word), {})
                scores[name(spell(topic))] = _SCORES[kind] or 0.0
    return lexicon


def to_lists(lexicon: Lexicon) -> dict[str, Any]:
    lists: dict[str, Any] = {"topics": list(lexicon.topics), **{kind: [] for kind in _SCORES}}
    for word, score in sorted(lexicon.opinions.items()):
        lists["ignore" if score is None else polarity_of(score)].append(word)
    by_topic: dict[str, dict[str, list[str]]] = {}
    for word, scores in sorted(lexicon.by_topic.items()):
        for topic, score in scores.items():
            by_topic.setdefault(topic, {}).setdefault(polarity_of(score), []).append(word)
    return {**lists, "by_topic": dict(sorted(by_topic.items()))}
