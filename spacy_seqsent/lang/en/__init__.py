"""English, with Penn tags and the dependency labels of spaCy's English pipelines."""

from .. import LanguageTable, emoji, merge_classes, vocabulary
from . import clauses, fused, opinions, people, polarity, scope, themes, typing_habits
from .spelling import Speller, read_word_lists

TAGS = """$ '' , -LRB- -RRB- . : # ADD AFX CC CD DT EX FW GW HYPH IN JJ JJR JJS LS MD NFP NIL NN NNP
NNPS NNS PDT POS PRP PRP$ RB RBR RBS RP SP SYM TO UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB XX _SP
``""".split()
DEPS = """ROOT acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj
csubj csubjpass dative dep det dobj expl intj mark meta neg nmod npadvmod nsubj nsubjpass nummod
oprd parataxis pcomp pobj poss preconj predet prep prt punct quantmod relcl xcomp""".split()


def make_table() -> LanguageTable:
    parts = (clauses, scope, opinions)
    word_classes = merge_classes(
        *(part.WORD_CLASSES for part in (*parts, people, polarity, themes))
    )
    listed = (word for members in word_classes.values() for word in members)
    lists = read_word_lists()
    speller = Speller(lists, also_known=[*listed, *people.STAND_INS])
    return LanguageTable(
        code="en",
        tags=TAGS,
        deps=DEPS,
        word_classes=merge_classes(word_classes, typing_habits.WORD_CLASSES, fused.WORD_CLASSES),
        tag_classes=merge_classes(*(part.TAG_CLASSES for part in (*parts, fused))),
        dep_classes=merge_classes(*(part.DEP_CLASSES for part in (*parts, fused))),
        normalise=speller.normalise,
        nativeness=lambda word: vocabulary.nativeness(word, "en", speller.nativeness(word)),
        stand_ins={**people.STAND_INS, **emoji.STAND_INS, **polarity.STAND_INS},
        typing_habits=typing_habits.English(
            lists["english"], lists["opinion"], word_classes["word_or_name"]
        ),
        naming=opinions.NAMING,
        stem=speller.american,
    )
