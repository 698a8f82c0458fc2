"""Lets zh_core_web_sm, which knows only Simplified script, read Traditional script as well."""

from spacy.lang.zh import ChineseTokenizer
from spacy.tokens import Doc

from . import simplifier


class EitherScriptTokenizer(ChineseTokenizer):
    """Segments the Simplified form. Tokens keep their own script, with the Simplified as norm."""

    def __call__(self, text: str) -> Doc:
        simplified = simplifier()(text)
        if simplified == text or len(simplified) != len(text):
            return super().__call__(text)
        cut = super().__call__(simplified)
        words = [text[token.idx : token.idx + len(token)] for token in cut]
        doc = Doc(self.vocab, words=words, spaces=[bool(token.whitespace_) for token in cut])
        for token, twin in zip(doc, cut, strict=True):
            token.norm_ = twin.norm_
        return doc
