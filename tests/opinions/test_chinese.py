import pytest
import spacy
from opencc import OpenCC
from spacy.tokens import Doc

import spacy_seqsent

EITHER_SCRIPT = {"nlp.tokenizer.@tokenizers": "spacy_seqsent.ChineseTokenizer.v1"}
traditional, simplified = OpenCC("s2t").convert, OpenCC("t2s").convert


@pytest.fixture(scope="module")
def zh():
    return spacy.load("zh_core_web_sm", exclude=["ner"], config=EITHER_SCRIPT)


def add(zh, factory, **settings):
    nlp = spacy.blank("zh", vocab=zh.vocab)
    nlp.add_pipe(factory, config=settings)
    return nlp


def verdicts(doc):
    return [(o.topic_name, simplified(o.opinion.text), o.polarity) for o in doc._.seqsent.opinions]


@pytest.mark.parametrize("script", [simplified, traditional])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("我喜欢这个颜色。", [("颜色", "喜欢", "positive")]),
        (
            "房间很干净，但是服务不好。",
            [("房间", "很干净", "positive"), ("服务", "不好", "negative")],
        ),
        ("漂亮的包装。", [("包装", "漂亮", "positive")]),
        ("屏幕不是很清晰。", [("屏幕", "不是很清晰", "negative")]),
        ("价格很高，质量很高。", [("价格", "很高", "negative"), ("质量", "很高", "positive")]),
        ("早餐不错。", [("早餐", "不错", "positive")]),
    ],
)
def test_rules_need_no_training(zh, script, text, expected):
    doc = add(zh, "seqsent_opinions")(zh(script(text)))
    assert doc.text == script(text)
    assert verdicts(doc) == expected


def test_traditional_words_are_known_with_the_stock_tokenizer(zh):
    words, tags = ["房間", "很", "乾淨"], ["NN", "AD", "VA"]
    doc = Doc(
        zh.vocab, words, [False] * 3, tags=tags, heads=[2] * 3, deps=["nsubj", "advmod", "ROOT"]
    )
    assert verdicts(add(zh, "seqsent_opinions")(doc)) == [("房间", "很干净", "positive")]


def test_all_four_steps_learn_from_ratings_in_either_script(zh):
    texts = {
        "房间很干净，被子很松软。": "positive",
        "被子很舒服，服务很周到。": "positive",
        "房间很脏，被子很僵硬。": "negative",
        "被子很旧，服务很差。": "negative",
    }
    examples = [
        (zh(f(text)), y) for text, y in texts.items() for f in (simplified, traditional)
    ] * 5
    nlp = add(zh, "seqsent", weights=None, subsequences={"min_support": 5})
    spacy_seqsent.fit(nlp, examples)
    lists = nlp.get_pipe("seqsent").opinions.get_lexicon()
    assert ("松软" in lists["positive"], "僵硬" in lists["negative"]) == (True, True)
    doc = nlp(zh(traditional("房间很脏，枕头很僵硬。")))
    assert doc._.seqsent.label == "negative"
    assert len(doc._.seqsent.clauses) == 2
    assert doc._.seqsent.subsequences
    assert verdicts(doc)[-1] == ("枕头", "很僵硬", "negative")


def test_another_label_scheme_is_refused(zh):
    doc = Doc(zh.vocab, ["好", "书"], tags=["JJ", "NN"], heads=[1, 1], deps=["ATT", "ROOT"])
    with pytest.raises(ValueError, match="label 'ATT' is not in"):
        add(zh, "seqsent_opinions")(doc)


def test_supplied_words_match_in_either_script(zh):
    nlp = add(zh, "seqsent_opinions", lexicon={"negative": ["僵硬"]}, topics={"寢具": ["枕頭"]})
    assert verdicts(nlp(zh("枕头很僵硬。"))) == [("寢具", "很僵硬", "negative")]
