"""From an opinion word to its topics, along the dependency tree."""

from ..lang import WordClass
from ..syntax.scope import WISH
from .tree import MAX_STEPS, Tree

VOB, SBV, ATT = "VOB", "SBV", "ATT"
# A topic's head and its relation to the opinion.
Link = tuple[int, str | None]

_PREDICATES = ("adjective", "participle", "adverb")
# How far a verbless fragment's topic may stand from its opinion, in tokens.
_NEARBY = 4


def find_topics(tree: Tree, word: int) -> list[Link]:
    """One link for each coordinated topic; none if the topic is implied."""
    adjacent = _before_predicate(tree, word)
    if adjacent is not None:
        return [(adjacent, SBV)]
    link = _link(tree, word) or _of_wish(tree, word) or _nearby_noun(tree, word)
    if link is None:
        return []
    topic, relation = link
    if _is_parted(tree, topic, word):
        return []
    if tree.kind[topic] != "noun":
        return [link] if tree.word_is(topic, "topic_verb") else []
    topics = [topic]
    for other in tree.conjuncts(topic)[1:]:
        # An attribute covers only a bare conjunct: not so in "great food and slow service".
        if relation == ATT and (
            len(tree.children(other)) > 0 or other - topic != 2 or tree.words[other - 1] == ","
        ):
            break
        if tree.kind[other] == "noun" and tree.child(other, "subject") is None and other != word:
            topics.append(other)
    return [(topic, relation) for topic in topics]


def relation_between(tree: Tree, topic: int, word: int) -> str | None:
    """The relation of a pair that was found by other means."""
    for _ in range(MAX_STEPS):
        if tree.role[topic] not in ("conjunct", "compound"):
            break
        topic = tree.head[topic]
    word = _first_conjunct(tree, word)
    if tree.head[word] == topic and tree.role[word] in ("attribute", "compound"):
        return ATT
    if tree.role[topic] == "object" and tree.head[topic] == word:
        return VOB
    return SBV if tree.role[topic] == "subject" else None


def _before_predicate(tree: Tree, word: int) -> int | None:
    """Where a topic simply precedes its predicate, as in Chinese, order is surer than the parse."""
    between = tree.sets["before_predicate"]
    if not between or (
        tree.child(word, "object") is not None and tree.word_is(word, "judges_object")
    ):
        return None
    for i in range(word - 1, word - 1 - _NEARBY, -1):
        text = tree.beside(i + 1, -1)
        if text not in between and text not in tree.sets["opens_opinion"]:
            named = (
                text and text not in tree.sets["not_in_topic"] and text not in tree.sets["person"]
            )
            return i if named and tree.can_be_topic(i) else None
    return None


def _link(tree: Tree, word: int) -> Link | None:
    kind, cue = tree.kind[word], tree.negated_by(word)
    if tree.role[tree.head[word]] == "preposition" and 0 <= cue < tree.head[word] <= cue + 1:
        # "Far from clear" hangs from the verb by its cue.
        return _of_subject(tree, tree.head[cue])
    if tree.word_is(word, "feeling"):
        return _linked(tree, _prepositional_object(tree, word), None) or _of_subject(tree, word)
    if tree.beside(word, -1) in tree.sets["label_mark"] and tree.beside(word, -2):
        # "Battery life: excellent".
        is_last = tree.beside(word, 1) in tree.sets["pause"] or not tree.beside(word, 1)
        if is_last and tree.kind[word - 2] == "noun":
            return word - 2, SBV
    if tree.role[word] in ("attribute", "compound") and tree.head[word] != word:
        return _of_attribute(tree, word)
    if kind in ("verb", "participle") or tree.word_is(word, "opinion_as_verb"):
        return _of_verb(tree, word)
    if kind == "noun":
        return _of_noun(tree, word)
    if tree.role[word] == "conjunct" and tree.beside(word, -1) and tree.kind[word - 1] == "noun":
        # "The pie is good, the burger huge."
        return word - 1, SBV
    node = _first_conjunct(tree, word)
    role, head = tree.role[node], tree.head[node]
    if tree.child(node, "subject") is not None:
        return _of_subject(tree, node) or _as_verb_topic(tree, tree.child(word, "open_clause"))
    if role in ("attribute", "compound", "relative"):
        return _of_attribute(tree, node)
    if tree.kind[head] == "noun" and head != node:
        return _linked(tree, head, ATT if node < head else SBV)
    if role == "adverb" and tree.role[head] == "attribute":
        return _of_attribute(tree, head)
    if role in ("predicate", "adverb") and not tree.word_is(head, "copula"):
        # "Keeps the coffee hot", "cooks rice perfectly".
        link = _linked(tree, tree.child(head, "object"), VOB)
        if link:
            return link
    return (
        _of_subject(tree, head)
        or _as_verb_topic(tree, tree.child(word, "open_clause"))
        or _as_verb_topic(tree, head)
    )


def _first_conjunct(tree: Tree, word: int) -> int:
    """The conjunct that holds the link for all: "bright" in "the room is bright and airy"."""
    for _ in range(MAX_STEPS):
        head = tree.head[word]
        if tree.role[word] != "conjunct" or tree.child(word, "subject") is not None:
            break
        # In German trees, a conjunct hangs from its conjunction.
        is_link = tree.role[head] == "conjunct" and tree.word_is(head, "clause_coordinator")
        if tree.kind[head] not in _PREDICATES and tree.role[head] != "predicate" and not is_link:
            break
        word = head
    return word


def _is_parted(tree: Tree, first: int, second: int) -> bool:
    """Whether a mark that ends a clause in this language stands between the tokens."""
    marks, (start, end) = tree.sets["ends_sharing"], sorted((first, second))
    return bool(marks) and (end - start > MAX_STEPS or not marks.isdisjoint(tree.words[start:end]))


def _of_attribute(tree: Tree, word: int) -> Link | None:
    noun = tree.head[word]
    for _ in range(MAX_STEPS):
        if tree.role[noun] not in ("attribute", "compound"):
            break
        noun = tree.head[noun]
    if tree.role[noun] == "predicate" or tree.word_is(noun, "vague_topic"):
        # "The pizza is a great choice" and "the cast does a great job" judge their subjects.
        link = _of_subject(tree, tree.head[noun])
        if tree.role[noun] == "subject":
            # "The best part is the screen."
            link = _linked(tree, tree.child(tree.head[noun], "predicate"), SBV)
        if link or tree.word_is(noun, "vague_topic"):
            return link
    return _linked(tree, noun, ATT)


def _of_verb(tree: Tree, verb: int) -> Link | None:
    # Taggers take some uses of "like" for a preposition.
    target = tree.child(verb, "object" if tree.kind[verb] else "prepositional_object")
    if tree.word_is(verb, "judges_object"):
        # "Loved and recommend this book" shares one object.
        for other in tree.conjuncts(verb):
            if target is None:
                target = tree.child(other, "object")
        if target is None and tree.beside(verb, 1) in tree.sets["definite"]:
            target = tree.head[verb + 1]
        if tree.role[verb] == "relative" and (target is None or target < verb):
            target = tree.head[verb]
        if target is not None or tree.kind[verb] != "participle":
            return _linked(tree, target, VOB) or _as_verb_topic(tree, target)
    node = _first_conjunct(tree, verb)
    return (
        _of_subject(tree, node)
        or _linked(tree, target, VOB)
        or _linked(tree, _prepositional_object(tree, verb), None)
    )


def _of_noun(tree: Tree, noun: int) -> Link | None:
    node = _first_conjunct(tree, noun)
    role, head = tree.role[node], tree.head[node]
    link = None
    if role == "predicate" or tree.child(node, "subject") is not None:
        link = _of_subject(tree, node)
    link = link or _linked(tree, _prepositional_object(tree, noun), None)
    if link is None and role == "subject" and tree.word_is(head, "copula"):
        # "My one complaint is the strap."
        link = _linked(tree, tree.child(head, "predicate"), SBV)
    if link is None and role == "object":
        link = _of_subject(tree, head)
    return link or _linked(tree, tree.child(noun, "compound"), ATT)


def _of_subject(tree: Tree, predicate: int) -> Link | None:
    """The subject that a predicate has, shares with a conjunct, or takes from its antecedent."""
    for _ in range(MAX_STEPS):
        subject, role = tree.child(predicate, "subject"), tree.role[predicate]
        if role == "relative" and (subject is None or tree.word_is(subject, "relative_pronoun")):
            return _linked(tree, tree.head[predicate], SBV)
        if subject is not None and role == "conjunct" and tree.word_is(subject, "anaphor"):
            # "I had the soup and it was cold."
            earlier = tree.head[predicate]
            owner = tree.child(earlier, "subject")
            if owner is not None and tree.word_is(owner, "person"):
                return _linked(tree, tree.child(earlier, "object"), SBV)
            return _linked(tree, owner, SBV)
        if subject is not None:
            return None if tree.word_is(subject, "person") else _linked(tree, subject, SBV)
        if (
            tree.kind[predicate] == "verb"
            and tree.role[predicate - 1] == "compound"
            and tree.head[predicate - 1] == predicate
        ):
            # The parser took the subject and its verb for one noun.
            return _linked(tree, predicate - 1, SBV)
        if role not in ("conjunct", "open_clause", "predicate"):
            break
        predicate = tree.head[predicate]
    return None


def _prepositional_object(
    tree: Tree, word: int, prepositions: WordClass = "topic_preposition"
) -> int | None:
    for child in tree.children(word):
        if tree.role[child] == "preposition" and tree.word_is(child, prepositions):
            return tree.child(child, "prepositional_object")
    return None


def _linked(tree: Tree, noun: int | None, relation: str | None) -> Link | None:
    if noun is not None and tree.word_is(noun, "partitive"):
        noun = _prepositional_object(tree, noun, "partitive_link") or noun
    if noun is None or tree.kind[noun] != "noun":
        return None
    return noun, relation


def _as_verb_topic(tree: Tree, verb: int | None) -> Link | None:
    return (verb, None) if verb is not None and tree.word_is(verb, "topic_verb") else None


def _of_wish(tree: Tree, word: int) -> Link | None:
    """A wish complains of its subject: "the rooms could do with a clean"."""
    for _ in range(MAX_STEPS):
        if tree.mood(word) != WISH or tree.child(word, "subject") is not None:
            break
        word = tree.head[word]
    return _of_subject(tree, word) if tree.mood(word) == WISH else None


def _nearby_noun(tree: Tree, word: int) -> Link | None:
    """Parsers often fail on fragments such as "tinny speakers" and "battery life excellent"."""
    if tree.kind[word] in ("verb", "adverb") and tree.beside(word, -1):
        return None
    if tree.role[word] == "predicate" and tree.child(tree.head[word], "subject") is not None:
        return None
    if tree.word_is(tree.head[word], "vague_topic"):
        return None
    for step, relation in ((1, ATT), (-1, SBV)):
        for offset in range(step, step * (_NEARBY + 1), step):
            i, text = word + offset, tree.beside(word, offset)
            if not text or text in tree.sets["pause"] or text in tree.sets["contrast"]:
                break
            if tree.kind[i] == "noun" and (step < 0 or tree.role[i] != "compound"):
                return i, relation
            if tree.kind[i] not in ("noun", *_PREDICATES) and not tree.word_is(i, "light_verb"):
                break
    return None
