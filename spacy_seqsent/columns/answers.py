"""Cells that are filled in, and say nothing."""

from __future__ import annotations

import re
from typing import Any

from ..lang.generic import without_accents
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
# In German, Spanish, French, Dutch and Portuguese, without accents. "Rien à dire" is praise.
_NOTHING_ELSEWHERE = (
    r"nein|(?:eigentlich |absolut |gar |uberhaupt )*(?:nichts|nix)|keine?|keins|k a|entfallt|"
    r"keine? (?:angaben?|ahnung|kommentare?|anmerkungen|vorschlage)|(?:ich )?weiss (?:ich )?nicht|"
    r"mir fallt nichts ein|siehe oben|"
    r"(?:absolutamente )?nada|ningun[oa]|no (?:lo )?se|no aplica|ns nc|no se me ocurre nada|"
    r"(?:sin|ningun|ninguna|no tengo) (?:comentario|sugerencia|respuesta|opinion)(?:e?s)?|"
    r"non|(?:absolument )?rien|aucune?|neant|ras|r a s|sans (?:objet|avis|opinion)|"
    r"(?:sans|aucune?|pas de?) (?:commentaire|remarque|suggestion|idee|avis)s?|"
    r"je (?:ne )?sais pas|"
    r"nee|neen|(?:eigenlijk |helemaal )?(?:niets|niks)|geen|nvt|n v t|niet van toepassing|"
    r"geen (?:commentaar|opmerking(?:en)?|idee|mening|suggesties)|(?:ik )?weet (?:ik |het )?niet|"
    r"nao|nenhuma?|nao (?:sei|se aplica)|"
    r"(?:sem|nenhuma?|nao tenho) (?:comentarios?|sugest(?:ao|oes)|resposta|opiniao)"
)
_FILLER_ELSEWHERE = (
    r"danke|weiter|bisher|eigentlich|hinzuzufugen|"
    r"gracias|mas|en (?:particular|especial)|por (?:ahora|el momento)|de momento|"
    r"que (?:anadir|agregar|comentar|mejorar)|"
    r"merci|du tout|de (?:plus|particulier)|pour (?:le moment|l instant)|a (?:signaler|ajouter)|"
    r"bedankt|eigenlijk|toe te voegen|te melden|"
    r"obrigad[oa]|mais|em (?:particular|especial)|por enquanto|no momento|"
    r"a (?:declarar|acrescentar|comentar|melhorar)"
)
_NON_ANSWER = re.compile(
    rf"(?:(?:{_NOTHING})(?: {_FILLER})* ?)+|deleted|removed|blank|empty|skipped|"
    rf"(?:(?:no|{_NOTHING_ELSEWHERE})(?: (?:{_FILLER_ELSEWHERE}))*(?: |$))+|"
    r"(?:(?:this|the) \w+ )?(?:did ?n[o ]?t|has ?n[o ]?t) (?:answer|respond|comment|"
    r"(?:leave|left|write|written|provide) (?:a|any) (?:written )?(?:comment|review|text)s?)"
    r"(?: and has left just a rating)?|there are no comments available for this review|"
    r"(?:暂时?|暫時?)?(?:[无無]|[没沒]有?)(?:意[见見]|建[议議]|[评評][论論价價]|了)?|不知道|同上|"
    r"此用户(?:没有|未)填写(?:评论|评价)(?:内容)?"
)
_DENIAL = re.compile(
    r"^\W*(?:(?:absolutely |there\W?(?:s|is|was) )?nothing\b|none\b|n/a\b|nope\b|not really\b|"
    r"no(?:\s*[,.!:;–-]| (?:nothing|every|all\b|it\b|i\b|(?:real )?(?:complaint|issue|problem|"
    r"fault|cons?\b|downside|improvement|negative)))|not (?:a thing|much|a lot)\b)|"
    r"^\W*(?:nichts|nix|nada|ningun[oa]|rien|aucune?|niets|niks|nenhuma?|[无無]|[没沒]有)"
    r"\s*[,.!:;–，。！-]|"
    r"\bkeep (?:up the|(?:on )?doing)|\b(?:ca|could|do|is)(?:n\W?t|n? ?not) (?:really )?(?:"
    r"think (?:of )?(?:any|you|there|it could)|fault|improve|be (?:improved|faulted|better)|"
    r"anything|(?:have )?(?:been|do|done|ask|asked)\b.{0,20}\b(?:better|more))",
    re.IGNORECASE,
)
#: "Nothing but the price" and "Nothing works" are complaints after all.
_EXCEPTION = re.compile(
    r"\b(?:but|except|apart|other than|however|although|though|just|only|maybe|perhaps)\b|"
    r"\b(?:aber|außer|nur|pero|salvo|excepto|s[oó]lo|mais|sauf|juste|maar|behalve|alleen|mas|"
    r"exceto|só|apenas)\b|但|只是|就是|除了|"
    r"^\W*(?:nothing|none) (?:of|works?|worked|ever|gets|is|was)\b",
    re.IGNORECASE,
)
_LONGEST = 80


def is_missing(cell: Any) -> bool:
    text = as_text(cell).strip()
    return len(text) < _LONGEST and _MISSING.fullmatch(text.casefold()) is not None


def is_non_answer(text: str) -> bool:
    """True of "NA", "Nothing really", "No Negative", "[deleted]" and "nada"."""
    if len(text := text.strip()) >= _LONGEST:
        return False
    plain = without_accents(text.casefold())
    words = re.sub(r"[-\s.,!?/'’\[\]()<>*¡¿。，！…]+", " ", plain).strip()
    return is_missing(text) or _NON_ANSWER.fullmatch(words) is not None


def denies_the_question(text: str) -> bool:
    """True of "Nothing, it was lovely", whose rest does not answer "What could we improve?"."""
    return bool(_DENIAL.search(opening := text[:300])) and not _EXCEPTION.search(opening)
