"""The names of the classes that a language's table may fill.

The English module of the same name as each heading says what the classes are for.
"""

from typing import Literal

# fmt: off
WordClass = Literal[
    # clauses
    "clause_punctuation", "clause_subordinator", "clause_weak_subordinator", "clause_contrast",
    "clause_coordinator", "clause_subject_word", "clause_connective", "clause_opening_mark",
    "clause_separator", "pattern_auxiliary", "pattern_function_word",
    # scope
    "negator", "negation_trigger", "negating_phrase", "false_negation", "denying_answer",
    "trailing_negation", "mood_trigger", "wish", "condition", "question", "asks", "statement",
    "pause", "contrast", "ends_negation", "opens_question", "definite", "raises_negation",
    # polarity
    "turn", "concession", "typical_praise", "typical_blame", "filler",
    # people
    "word_or_name", "follows_name",
    # typing_habits
    "never_ends_line", "seldom_ends_line", "bullet", "greeting_trigger", "sign_off_trigger",
    "greeting_cue", "sign_off_cue",
    # fused
    "fused_trigger", "fused_contraction", "not_fused",
    # opinion_words
    "strong_praise", "praise", "strong_blame", "blame", "neutral_opinion", "not_opinion", "much",
    "little", "less_is_better", "more_is_better",
    # opinions
    "copula", "light_verb", "topic_verb", "judges_object", "feeling", "topic_preposition",
    "judges_what_follows", "person", "relative_pronoun", "vague_topic", "unnamed_topic",
    "name_suffix", "named_in_compound", "partitive", "partitive_link", "cancels", "makes_polite",
    "not_in_topic", "opinion_as_verb", "opinion_as_adverb", "opinion_as_adjective",
    "opinion_as_predicate", "intensifier", "downtoner", "excess", "quantity",
    "sufficiency", "advises_for", "advises_against", "before_advice", "speaker", "clitic",
    "courtesy", "anaphor", "amount", "plenty", "after_amount", "measure", "label_mark", "keeps_on",
    "should_happen", "comparative", "comparison", "this_one", "sizing_verb", "size", "sense_verb",
    "also_noun", "fixed_topic", "opens_opinion", "closes_opinion", "ends_sharing",
    "before_predicate", "possessor",
    # themes
    "statement_opener", "statement_separator", "statement_subject", "wording_gap", "cannot_end",
    "cannot_start", "says_little", "demonstrative", "determiner", "other_requests",
    "problem_frame", "must_be_said",
]
TagClass = Literal[
    # clauses
    "clause_verb", "clause_finite", "clause_wh", "pattern_excluded",
    # scope
    "superlative",
    # fused
    "fused_subject",
    # opinions
    "content_tag", "is_noun", "is_adjective", "is_participle", "is_verb", "is_adverb", "is_number",
    "stative", "topic_before_predicate",
]
DepClass = Literal[
    # clauses
    "clause_subordinate", "clause_relative", "clause_marker", "clause_subject", "clause_auxiliary",
    "clause_conjunct", "clause_conjunction", "clause_parataxis", "clause_modifier",
    # scope
    "marks_its_head", "negatable_subject", "can_be_given", "complement_clause", "passes_negation",
    # fused
    "fused_subject",
    # opinions
    "as_subject", "as_object", "as_predicate", "as_attribute", "as_compound", "as_adverb",
    "as_conjunct", "as_preposition", "as_prepositional_object", "as_relative", "as_open_clause",
    "determiner", "opinion_subject", "opinion_complement",
]
# fmt: on
