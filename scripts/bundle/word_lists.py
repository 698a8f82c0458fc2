"""Learn the word lists behind English spelling repair and the check for other languages."""

import re
from collections import Counter

from spacy.util import get_lang_class
from transformers import AutoTokenizer

from spacy_seqsent.lang.en.spelling import WORD_LISTS, Speller

from ..command import Data, Work, run
from .polarity_texts import labelled_texts, opinion_lexicon
from .teachers import ROBERTA, load_teacher

LANGUAGES = "ca cs da de es fi fr hr hu id it nb nl pl pt ro sv tl tr".split()
# Stop lists miss the words that short reviews are made of.
FOREIGN_REVIEW_WORDS = """muy que excelente excelentes perfecto perfecta perfectamente
producto productos
gusta gusto gustó encanta encantó malo mala pésimo pesimo calidad precio funciona recomiendo
recomendado gracias comida servicio aplicación juego llegó fantastico maravilloso
produto ótimo otimo péssimo gostei adorei recomendo qualidade ruim perfeito entrega obrigado
ottimo ottima prodotto buono buona perfetto consiglio qualità bellissimo eccellente
produit mauvais mauvaise qualité bonne génial déçu déçue livraison recommande fonctionne nul
schlecht schlechte produkt qualität empfehlen funktioniert lieferung zufrieden danke kaputt
wunderbar enttäuscht slecht mooi lekker tevreden bagus jelek mantap güzel kötü harika
berbat polecam dobry dålig kiitos hyvä huono""".split()
MIN_TEXTS = 3
# Reviews in other languages stray into the English sets, but never this often.
MIN_TEXTS_FOR_SHARED = 40
# A spelling is a slip if the word that it mends to is this many times as common.
SLIP_RATIO = 8


def main(data: Data, work: Work) -> None:
    counts = Counter(
        word
        for row in labelled_texts(data, work)
        for word in set(re.findall(r"[^\W\d_]+", row.text.lower()))
    )
    lexicon = {word for word in opinion_lexicon(data) if word.isascii() and word.isalpha()}
    # A word with a place of its own in the teacher's vocabulary is no slip, however rare here.
    pieces = load_teacher(AutoTokenizer, ROBERTA).get_vocab()
    whole = {piece[1:] for piece in pieces if re.fullmatch(r"Ġ[a-z]+", piece)}
    names = {piece[1:].lower() for piece in pieces if re.fullmatch(r"Ġ[A-Z][a-z]+", piece)}
    foreign = {
        word
        for code in LANGUAGES
        for word in get_lang_class(code).Defaults.stop_words
        if word.isalpha() and word.islower() and len(word) > 1
    } | set(FOREIGN_REVIEW_WORDS)
    shared = {
        word
        for word in foreign - set(FOREIGN_REVIEW_WORDS)
        if counts[word] >= MIN_TEXTS_FOR_SHARED
        or word in lexicon
        or (word in whole and counts[word] >= MIN_TEXTS and len(word) > 2)
        or (word in names and len(word) > 3)
    }
    seen = {word for word, count in counts.items() if count >= MIN_TEXTS}
    candidates = (seen | lexicon | {word for word in whole if counts[word]}) - (foreign - shared)
    ranked = sorted(candidates, key=lambda word: (-counts[word], word))
    common = [word for word in ranked if counts[word] >= SLIP_RATIO * MIN_TEXTS]
    opinion = [word for word in common if word in lexicon]
    speller = Speller({"english": common, "opinion": opinion, "foreign": [], "shared": []})

    def is_slip(word: str) -> bool:
        if re.search(r"(.)\1\1", word):
            return True
        if word in whole or word in names or (word in lexicon and not counts[word]):
            return False
        mended = speller.mend(word)
        return mended != word and counts[mended] >= SLIP_RATIO * counts[word]

    english = [word for word in ranked if not is_slip(word)]
    lists = {
        "english": english,
        "opinion": [word for word in opinion if not is_slip(word)],
        "foreign": sorted(foreign - shared),
        "shared": sorted(shared),
    }
    lines = [line for name, words in lists.items() for line in (f"# {name}", *words)]
    WORD_LISTS.write_text("\n".join(lines) + "\n", "utf-8")
    print({name: len(words) for name, words in lists.items()})


if __name__ == "__main__":
    run(main)
