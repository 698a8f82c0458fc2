"""Tune a sentence encoder on the model-written themes, and label statements with it."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import srsly
import torch
from torch.nn import functional
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

import spacy_seqsent
from spacy_seqsent.lang import get_table
from spacy_seqsent.syntax.words import get_words
from spacy_seqsent.themes.encoder import CONSEQUENCE, HEADING, KINDS, REQUEST, STORY

from ..command import Data, Work, run
from . import theme_texts
from .theme_texts import Trade

ENCODERS = {
    "en": "sentence-transformers/all-MiniLM-L12-v2",
    "zh": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
_LEARN_RATE, _TEMPERATURE = 8e-5, 0.08
_HEADING_THRESHOLD, _HEADING_WEIGHT = 0.35, 5.0
# The most similarity of two themes, and of two opposites, and the weight of that loss.
_MOST_ALIKE, _OPPOSITE, _APART = 0.55, 0.3, 3.0
# Keeps what the encoder knew of trades that the written text lacks.
_ANCHORING = 6.0
_PER_THEME, _PER_OTHER_KIND, _APP_REVIEWS = 4, 16, 6
_CONTEXTS_PER_WORD, _RARE = 3, 15
_UNKNOWN = -100

Vectors = dict[str, torch.Tensor]


class Teacher(torch.nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.pieces = AutoTokenizer.from_pretrained(name)
        self.encoder = AutoModel.from_pretrained(name, attn_implementation="eager").eval()
        # Tuning the few words that the written text has would move them away from their kin.
        self.encoder.embeddings.requires_grad_(False)
        self.kind = torch.nn.Linear(self.encoder.config.hidden_size, len(KINDS))

    def forward(self, texts: Sequence[str], batch: int = 64) -> tuple[torch.Tensor, torch.Tensor]:
        """Unit vectors, and the kinds' logits."""
        ids = self.pieces(list(texts), truncation=True, max_length=40)["input_ids"]
        order = np.argsort(list(map(len, ids)), kind="stable")
        means, firsts = [], []
        for rows in np.array_split(order, len(order) // batch + 1):
            padded = torch.nn.utils.rnn.pad_sequence(
                [torch.tensor(ids[i]) for i in rows], True, self.pieces.pad_token_id
            )
            mask = padded != self.pieces.pad_token_id
            with torch.autocast("cpu", torch.bfloat16):
                states = self.encoder(padded, mask).last_hidden_state
            means.append((states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))
            firsts.append(states[:, 0].float())
        # The kind is read from the first token, so that it need not show in the vector.
        vectors, logits = functional.normalize(torch.cat(means)), self.kind(torch.cat(firsts))
        return vectors[np.argsort(order)], logits[np.argsort(order)]


def _trade_loss(
    teacher: Teacher, trade: Trade, stories: list[str], before: Vectors, rng: random.Random
) -> torch.Tensor:
    """Themes of different trades may be the same, so a batch holds one trade."""
    themes = list(trade.themes.values())
    headings = sorted(set().union(*(theme.headings for theme in themes)))
    rows = [(text, HEADING, -1) for text in headings]
    for number, (name, (kind, texts, _)) in enumerate(trade.themes.items()):
        # A name such as "dark mode" does not show that it was asked for.
        rows.append((name, _UNKNOWN if kind == REQUEST else kind, number))
        rows += [(text, kind, number) for text in _some(texts, _PER_THEME, rng)]
    for kind, texts in trade.others.items():
        rows += [(text, kind, -1) for text in _some(texts, _PER_OTHER_KIND, rng)]
    rows += [(text, STORY, -1) for text in _some(stories, _PER_OTHER_KIND // 2, rng)]
    texts, kinds, numbers = zip(*rows, strict=True)
    vectors, logits = teacher([_retyped(text, rng) for text in texts])
    kind, number = torch.tensor(kinds), torch.tensor(numbers)
    in_theme, is_heading = number >= 0, kind == HEADING
    loss = functional.cross_entropy(logits, kind, ignore_index=_UNKNOWN, label_smoothing=0.02)

    similarity = vectors[in_theme] @ vectors.T
    is_self = torch.eye(len(rows), dtype=torch.bool)[in_theme]
    is_same = (number[in_theme, None] == number) & ~is_self
    is_rival = in_theme & ~is_same & ~is_self & (kind[in_theme, None] == kind)
    ignored, most_alike = is_self | is_heading, _MOST_ALIKE
    if trade.has_opposites:
        # Only a pair's two sides are rivals: "too tight" must stay near "too small".
        aspect = torch.tensor([*(headings.index(min(t.headings)) for t in themes), -1])[number]
        is_paired = aspect[in_theme, None] == aspect
        ignored, is_rival, most_alike = (
            ignored | in_theme & ~is_paired,
            is_rival & is_paired,
            _OPPOSITE,
        )
    chosen = (similarity / _TEMPERATURE).masked_fill(ignored, -1e4).log_softmax(1)
    loss = loss - ((chosen * is_same).sum(1) / is_same.sum(1)).mean()
    loss = loss + _APART * ((similarity - most_alike).relu() * is_rival).max(1).values.mean()

    # One threshold must serve every heading, broad or narrow, so each pair is judged alone.
    filed = [[heading in theme.headings for heading in headings] for theme in themes]
    is_filed = torch.tensor([*filed, [False] * len(headings)]).float()[number]
    judged = in_theme & (not trade.has_opposites) | (kind == STORY) | (kind == CONSEQUENCE)
    pairs = (vectors @ vectors[is_heading].T - _HEADING_THRESHOLD) / _TEMPERATURE
    loss = loss + _HEADING_WEIGHT * functional.binary_cross_entropy_with_logits(
        pairs[judged], is_filed[judged], pos_weight=torch.tensor(4.0)
    )
    kept = (vectors * torch.stack([before[text] for text in texts])).sum(1)
    return loss + _ANCHORING * (1 - kept).square().mean()


def _some(texts: list[str], count: int, rng: random.Random) -> list[str]:
    return rng.sample(texts, min(len(texts), count))


def _retyped(text: str, rng: random.Random) -> str:
    """Real statements end in marks that most written ones lack, which must tell nothing."""
    return text if text.endswith("?") else text.rstrip(".,!") + rng.choice(["", "", ".", ",", "!"])


def _request_loss(teacher: Teacher, reviews: list[tuple[list[str], bool]]) -> torch.Tensor:
    """People labelled whole reviews, so the likeliest request in each stands for it."""
    logits = teacher([text for texts, _ in reviews for text in texts])[1]
    parts = logits.softmax(1)[:, REQUEST].split([len(texts) for texts, _ in reviews])
    asks = torch.tensor([float(asks) for _, asks in reviews])
    return functional.binary_cross_entropy(torch.stack([part.max() for part in parts]), asks)


def tune(teacher: Teacher, data: Path, lang: str, epochs: int) -> None:
    rng = random.Random(0)
    trades = theme_texts.trades(lang)
    trades += [trade for trade in trades if trade.has_opposites]
    neutral = theme_texts.neutral_sentences(data) if lang == "en" else []
    stories = [text for parts in theme_texts.statements(neutral, lang) for text in parts]
    texts = [*theme_texts.written_texts(lang), *stories]
    with torch.no_grad():
        before = dict(zip(texts, teacher(texts, 256)[0], strict=True))
    labelled = [row for app in theme_texts.APPS for row in theme_texts.app_reviews(data, app)]
    cut = theme_texts.statements((text for text, _ in labelled), "en")
    apps = [(parts, asks) for parts, (_, asks) in zip(cut, labelled, strict=True)]
    apps = [row for row in apps if 0 < len(row[0]) <= 12 and lang == "en"]
    groups = [
        {"params": [p for p in teacher.encoder.parameters() if p.requires_grad], "lr": _LEARN_RATE},
        {"params": teacher.kind.parameters(), "lr": 5e-3},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    steps = [trade for _ in range(epochs) for trade in rng.sample(trades, len(trades))]
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 15, 1 - step / len(steps))
    )
    for trade in tqdm(steps, "Tuning"):
        loss = _trade_loss(teacher, trade, stories, before, rng)
        if apps:
            loss = loss + _request_loss(teacher, rng.sample(apps, _APP_REVIEWS))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(teacher.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


def _vocabulary(teacher: Teacher, texts: list[str], lang: str) -> Counter[str]:
    """The student's words, with how often the texts hold each."""
    counts: Counter[str] = Counter()
    for _, tokens in theme_texts.tokenised(texts, lang):
        words = tokens.words_at((tokens.has_letters).nonzero()[0])
        counts.update("".join(words) if lang == "zh" else words)
    written = {word for text in theme_texts.written_texts(lang) for word in text.lower().split()}
    table = get_table(lang)
    known = {word for word, count in counts.items() if count > 2 or word in written}
    known.update(piece for piece in teacher.pieces.vocab if table.nativeness(piece) > 0)
    if lang == "zh":
        known = {word for word in known if len(word) == 1}
    else:
        known.update(word for word in _common_words() if word.isalpha())
    normalise = get_words(table).normalise
    kept = [word for word in sorted(known) if normalise(word) == word and word.isprintable()]
    return Counter({word: counts[word] for word in ["?", *kept]})


def _common_words() -> list[str]:
    """The opinion extractor's, which cover trades that the reviews here do not."""
    opinions = spacy_seqsent.load().get_pipe("seqsent").opinions
    return opinions.learned.extractor.vectors.words


def _fragments(texts: list[str], rng: random.Random) -> Iterator[str]:
    """Short runs of words, like the wordings that themes are matched by."""
    for words in map(str.split, rng.sample(texts, len(texts) // 5)):
        start = rng.randrange(len(words))
        yield " ".join(words[start : start + rng.choice([2, 2, 3, 4])])


def _in_context(words: Counter[str], texts: list[str], rng: random.Random) -> Iterator[str]:
    """Rare words put in place of others, so that the student sees how much each one weighs."""
    frames = [parts for text in texts if 2 <= len(parts := text.split()) <= 7]
    for word in (word for word, count in words.items() if count < _RARE):
        for frame in rng.sample(frames, _CONTEXTS_PER_WORD):
            place = min(rng.sample(range(len(frame)), 2), key=lambda i: words[frame[i].lower()])
            yield " ".join([*frame[:place], word, *frame[place + 1 :]])


def main(data: Data, work: Work, lang: str = "en", epochs: int = 5) -> None:
    torch.manual_seed(0)
    teacher = Teacher(ENCODERS[lang])
    tune(teacher, data, lang, epochs)
    work.mkdir(parents=True, exist_ok=True)
    torch.save(teacher.state_dict(), work / f"theme_teacher_{lang}.pt")
    label(teacher, data, work, lang)


def label(teacher: Teacher, data: Path, work: Path, lang: str) -> None:
    cut = theme_texts.statements(theme_texts.reviews(data, lang), lang)
    real = list(dict.fromkeys(text for parts in cut for text in parts))
    written = theme_texts.written_texts(lang)
    words = _vocabulary(teacher, [*real, *written], lang)
    rng, made = random.Random(0), []
    if lang == "en":
        made = [*_in_context(words, written, rng), *_fragments([*real, *written * 4], rng)]
    parts = {"words": list(words), "written": written, "real": real, "made": made}
    texts = [text for part in parts.values() for text in part]
    teacher.encoder.bfloat16()
    with torch.inference_mode():
        blocks = tqdm(range(0, len(texts), 20_000), "Labelling")
        vectors, logits = zip(*(teacher(texts[i : i + 20_000], 256) for i in blocks), strict=True)
    labels = {
        "vectors": torch.cat(vectors).half().numpy(),
        "kinds": torch.cat(logits).softmax(1).half().numpy(),
    }
    srsly.write_msgpack(work / f"theme_labels_{lang}.msgpack", {"texts": parts, **labels})


if __name__ == "__main__":
    run(main)
