"""Cells that are filled in, and say nothing."""

from __future__ import annotations

import re
from typing import Any

from ..tables.table import as_text

#: What programs write for a missing value.
_MISSING = re.compile(
    r"[-–—_.?/\s]*|n/?a|n\.a\.?|nan|nat|none|null|nil|undefined|<na>|\\n|\(blank\)|\[\]|"
    r"#(?:n/a|name\?|value!|ref!|null!|num!|div/0!|error!)"
)
_FILLER = (
    r"(?:really|at all|much|else|whatsoever|so far|yet|at (?:the|this) (?:moment|time|point)|"
    r"at present|right now|for (?:me|now)|in particular|specific|major|further|more|"
    r"thanks?(?: you)?|sorry|to (?:add|say|report|mention|note|improve|change|dislike)|"
    r"to (?:complain about|comment(?: on)?|speak of)|(?:that )?i (?:can|could) think of|"
    r"(?:that )?(?:comes|springs) to mind|needed|required|given|provided|available|entered|left|"
    r"bad|negative|better|(?:could|can) (?:be|have been) (?:done )?(?:better|improved))"
)
_NOTHING = (
    r"no|nope|nah|n a|na|nil|none|(?:there ?(?:s|is|was) |absolutely )?nothing|"
    r"not (?:a thing|much|a lot|really|sure|applicable|available|answered|provided)|unsure|idk|"
    r"no (?:negative|positive|comment|answer|response|review(?: text)?|text|title|feedback|"
    r"suggestion|con|pro|idea|opinion|remark|improvement|change)s?|"
    r"(?:i )?(?:can ?t|can ?not|couldn ?t) think of (?:any|anything)|"
    r"(?:i )?(?:don ?t|do not) (?:know|think so)|(?:see|as|same as) above"
)
_NON_ANSWER = re.compile(
    rf"(?:(?:{_NOTHING})(?: {_FILLER})* ?)+|deleted|removed|blank|empty|skipped|"
    r"(?:(?:this|the) \w+ )?(?:did ?n[o ]?t|has ?n[o ]?t) (?:answer|respond|comment|"
    r"(?:leave|left|write|written|provide) (?:a|any) (?:written )?(?:comment|review|text)s?)"
    r"(?: and has left just a rating)?|there are no comments available for this review|"
    r"无|没有|暂无|此用户(?:没有|未)填写(?:评论|评价)(?:内容)?"
)
_DENIAL = re.compile(
    r"^\W*(?:(?:absolutely |there\W?(?:s|is|was) )?nothing\b|none\b|n/a\b|nope\b|not really\b|"
    r"no(?:\s*[,.!:;–-]| (?:nothing|every|all\b|it\b|i\b|(?:real )?(?:complaint|issue|problem|"
    r"fault|cons?\b|downside|improvement|negative)))|not (?:a thing|much|a lot)\b)|"
    r"\bkeep (?:up the|(?:on )?doing)|\b(?:ca|could|do|is)(?:n\W?t|n? ?not) (?:really )?(?:"
    r"think (?:of )?(?:any|you|there|it could)|fault|improve|be (?:improved|faulted|better)|"
    r"anything|(?:have )?(?:been|do|done|ask|asked)\b.{0,20}\b(?:better|more))",
    re.IGNORECASE,
)
#: "Nothing but the price" and "Nothing works" are complaints after all.
_EXCEPTION = re.compile(
    r"\b(?:but|except|apart|other than|however|although|though|just|only|maybe|perhaps)\b|"
    r"^\W*(?:nothing|none) (?:of|works?|worked|ever|gets|is|was)\b",
    re.IGNORECASE,
)
_LONGEST = 80


def is_missing(cell: Any) -> bool:
    text = as_text(cell).strip()
    return len(text) < _LONGEST and _MISSING.fullmatch(text.casefold()) is not None


def is_non_answer(text: str) -> bool:
    """True of "NA", "Nothing really", "No Negative" and "[deleted]"."""
    if len(text := text.strip()) >= _LONGEST:
        return False
    words = re.sub(r"[-\s.,!?/'’\[\]()<>*]+", " ", text.casefold()).strip()
    return is_missing(text) or _NON_ANSWER.fullmatch(words) is not None


def denies_the_question(text: str) -> bool:
    """True of "Nothing, it was lovely", whose rest does not answer "What could we improve?"."""
    return bool(_DENIAL.search(opening := text[:300])) and not _EXCEPTION.search(opening)
