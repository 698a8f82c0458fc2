"""German. The classes are explained by their namesakes in lang/en."""

from dataclasses import replace

from .. import DepClasses, LanguageTable, generic, merge_classes, universal
from . import grammar, opinions, themes

# spaCy's German parsers use the labels of the TIGER treebank.
_TIGER = """ac adc ag ams app avc cd cj cm cp cvc da dm ep ju mnr mo ng nk nmc oa oa2 oc og op par
pd pg ph pm pnc rc re rs sb sbp sp svp uc vo""".split()
_TIGER_CLASSES: DepClasses = {
    "clause_subordinate": ["oc", "mo", "rc", "re"],
    "clause_relative": ["rc"],
    "clause_marker": ["cp"],
    "clause_subject": ["sb", "ep"],
    "clause_conjunct": ["cj"],
    "clause_conjunction": ["cd", "ju"],
    "clause_parataxis": ["par"],
    "clause_modifier": ["nk"],
    "marks_its_head": ["ng", "nk", "mo", "oa"],
    "negatable_subject": ["sb"],
    "passes_negation": "oa oc pd mo nk op cj cd da mnr svp pm".split(),
    "as_subject": ["sb"],
    "as_object": ["oa"],
    "as_predicate": ["pd"],
    "as_attribute": ["nk"],
    "as_compound": ["pnc"],
    "as_adverb": ["mo"],
    "as_conjunct": ["cj", "cd"],
    "as_relative": ["rc"],
    "as_open_clause": ["oc"],
    "opinion_subject": ["sb"],
    "opinion_complement": ["oa", "pd"],
}


def make_table() -> LanguageTable:
    table = generic.with_words("de", grammar, opinions, themes)
    dep_classes = merge_classes(universal.DEP_CLASSES, _TIGER_CLASSES)
    return replace(table, deps=[*universal.DEPS, *_TIGER], dep_classes=dep_classes)
