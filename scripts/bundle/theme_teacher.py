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
from spacy_seqsent.themes.kinds import Kind

from ..command import Data, Work, run
from ..precision import fastest_dtype, mixed_precision
from . import theme_texts
from .teachers import MINILM, MULTILINGUAL_MINILM, load_teacher
from .theme_texts import OTHER_LANGUAGES, Trade

# How often the teacher reads each language's trades. The multilingual one learns from English too.
_EPOCHS = {MINILM: {"en": 5}, MULTILINGUAL_MINILM: {"en": 1, **dict.fromkeys(OTHER_LANGUAGES, 3)}}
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
# A text, its kind, and the number of its theme or -1.
Row = tuple[str, int, int]


class Teacher(torch.nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.pieces = load_teacher(AutoTokenizer, name)
        self.encoder = load_teacher(AutoModel, name, attn_implementation="eager").eval()
        # Tuning the few words that the written text has would move them away from their kin.
        self.encoder.embeddings.requires_grad_(False)
        self.kind = torch.nn.Linear(self.encoder.config.hidden_size, len(Kind))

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
            with mixed_precision():
                states = self.encoder(padded, mask).last_hidden_state
            means.append((states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))
            firsts.append(states[:, 0].float())
        # The kind is read from the first token, so that it need not show in the vector.
        vectors, logits = functional.normalize(torch.cat(means)), self.kind(torch.cat(firsts))
        return vectors[np.argsort(order)], logits[np.argsort(order)]


def _drawn(trade: Trade, stories: list[str], rng: random.Random) -> list[Row]:
    """Themes of different trades may be the same, so a batch holds one trade."""
    headings = set().union(*(theme.headings for theme in trade.themes.values()))
    rows = [(text, Kind.HEADING, -1) for text in sorted(headings)]
    for number, (name, (kind, texts, _)) in enumerate(trade.themes.items()):
        # A name such as "dark mode" does not show that it was asked for.
        rows.append((name, _UNKNOWN if kind == Kind.REQUEST else kind, number))
        rows += [(text, kind, number) for text in _some(texts, _PER_THEME, rng)]
    for kind, texts in trade.others.items():
        rows += [(text, kind, -1) for text in _some(texts, _PER_OTHER_KIND, rng)]
    return rows + [(text, Kind.STORY, -1) for text in _some(stories, _PER_OTHER_KIND // 2, rng)]


def _trade_loss(
    teacher: Teacher, trade: Trade, rows: list[Row], before: Vectors, rng: random.Random
) -> torch.Tensor:
    themes = list(trade.themes.values())
    headings = [text for text, kind, _ in rows if kind == Kind.HEADING]
    texts, kinds, numbers = zip(*rows, strict=True)
    vectors, logits = teacher([_retyped(text, rng) for text in texts])
    kind, number = torch.tensor(kinds), torch.tensor(numbers)
    in_theme, is_heading = number >= 0, kind == Kind.HEADING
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
    judged = (
        in_theme & (not trade.has_opposites) | (kind == Kind.STORY) | (kind == Kind.CONSEQUENCE)
    )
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
    parts = logits.softmax(1)[:, Kind.REQUEST].split([len(texts) for texts, _ in reviews])
    asks = torch.tensor([float(asks) for _, asks in reviews])
    return functional.binary_cross_entropy(torch.stack([part.max() for part in parts]), asks)


def tune(teacher: Teacher, data: Path, epochs: dict[str, int]) -> None:
    rng = random.Random(0)
    trades = [
        trade
        for lang, count in epochs.items()
        for trade in theme_texts.trades(lang)
        for _ in range(count * (1 + trade.has_opposites))
    ]
    rng.shuffle(trades)
    neutral = theme_texts.neutral_sentences(data)
    stories = [text for parts in theme_texts.statements(neutral, "en") for text in parts]
    steps = [(trade, _drawn(trade, stories, rng)) for trade in trades]
    texts = list(dict.fromkeys(text for _, rows in steps for text, _, _ in rows))
    with torch.no_grad():
        before = dict(zip(texts, teacher(texts, 256)[0], strict=True))
    labelled = [row for app in theme_texts.APPS for row in theme_texts.app_reviews(data, app)]
    cut = theme_texts.statements((text for text, _ in labelled), "en")
    apps = [(parts, asks) for parts, (_, asks) in zip(cut, labelled, strict=True)]
    apps = [row for row in apps if 0 < len(row[0]) <= 12]
    groups = [
        {"params": [p for p in teacher.encoder.parameters() if p.requires_grad], "lr": _LEARN_RATE},
        {"params": teacher.kind.parameters(), "lr": 5e-3},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 15, 1 - step / len(steps))
    )
    for trade, rows in tqdm(steps, "Tuning"):
        loss = _trade_loss(teacher, trade, rows, before, rng)
        loss = loss + _request_loss(teacher, rng.sample(apps, _APP_REVIEWS))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(teacher.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


def _vocabulary(teacher: Teacher, real: list[str], written: list[str], lang: str) -> Counter[str]:
    """The commonest form of each of the student's words, with how often the texts hold it."""
    table = get_table(lang)
    counts, written_counts = _word_counts(real, lang), _word_counts(written, lang)
    counts += written_counts
    known = {word for word, count in counts.items() if count > 2 or word in written_counts}
    if lang == "en" or table.unspaced:
        known.update(piece for piece in teacher.pieces.vocab if table.nativeness(piece) > 0)
    if table.unspaced:
        known = {word for word in known if len(word) == 1}
    elif lang == "en":
        known.update(word for word in _common_words() if word.isalpha())
    normalise = get_words(table).normalise
    forms: dict[str, str] = {}
    for word in sorted(known, key=lambda word: (-counts[word], word)):
        if normalise(word) == word and word.isprintable():
            forms.setdefault(table.read_as(word), word)
    return Counter({word: counts[word] for word in ["?", *sorted(forms.values())]})


def _word_counts(texts: list[str], lang: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for _, tokens in theme_texts.tokenised(texts, lang):
        words = tokens.words_at(tokens.has_letters.nonzero()[0])
        counts.update("".join(words) if tokens.table.unspaced else words)
    return counts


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


def main(data: Data, work: Work, multilingual: bool = False) -> None:
    torch.manual_seed(0)
    name = MULTILINGUAL_MINILM if multilingual else MINILM
    teacher = Teacher(name)
    tune(teacher, data, _EPOCHS[name])
    work.mkdir(parents=True, exist_ok=True)
    torch.save(teacher.state_dict(), work / f"theme_teacher_{'xx' if multilingual else 'en'}.pt")
    for lang in OTHER_LANGUAGES if multilingual else ["en"]:
        label(teacher, data, work, lang)


def _statements(texts: list[str], lang: str) -> list[str]:
    cut = theme_texts.statements(texts, lang)
    return list(dict.fromkeys(text for parts in cut for text in parts))


def label(teacher: Teacher, data: Path, work: Path, lang: str) -> None:
    real = _statements(theme_texts.reviews(data, lang), lang)
    written = theme_texts.written_texts(lang)
    written += _statements(theme_texts.polarity_texts(lang), lang)
    words = _vocabulary(teacher, real, written, lang)
    rng, made = random.Random(0), []
    if not get_table(lang).unspaced:
        made += _fragments([*real, *written * 4], rng)
    if lang == "en":
        made += _in_context(words, written, rng)
    made = list(dict.fromkeys(made))
    parts = {"words": list(words), "written": written, "real": real, "made": made}
    texts = [text for part in parts.values() for text in part]
    teacher.encoder.to(fastest_dtype())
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
