"""What the opinion rules need to know of Chinese; see their namesakes in lang/en."""

from .. import DepClasses, TagClasses, WordClasses
from . import opinion_words
from .scope import NEGATORS

_INTENSIFIERS = "很 非常 特别 十分 太 超 超级 真 真的 相当 极 极其 最 好 巨 特 实在 真心 够".split()
_DOWNTONERS = "有点 有点儿 有些 比较 较 稍 稍微 略 还 还算 挺 蛮 偏 算".split()

WORD_CLASSES: WordClasses = {
    "typical_praise": ["不错"],
    "typical_blame": ["差"],
    **opinion_words.WORD_CLASSES,
    "copula": ["是"],
    "light_verb": ["是", "有", *_INTENSIFIERS, *_DOWNTONERS],
    "judges_object": "喜欢 推荐 讨厌 喜爱 信赖 满意".split(),
    "person": """我 我们 你 你们 他 她 他们 大家 自己 孩子 儿子 女儿 老公 老婆 妈妈 朋友 同事 家人
    人""".split(),
    "vague_topic": """产品 商品 宝贝 这 那 它 这个 那个 东西 个 款 点 方面 时候 总体 整体 总的来说
    一切 其他""".split(),
    "intensifier": _INTENSIFIERS,
    "downtoner": _DOWNTONERS,
    "excess": ["过于"],
    # An opinion's span takes in the adverbs before it and the particles after it.
    "opens_opinion": [*_INTENSIFIERS, *_DOWNTONERS, *NEGATORS, "更", "那么"],
    "closes_opinion": "了 哒 一些 一点 极了 死了".split(),
    # A comma ends a clause, so what follows it does not share the subject.
    "ends_sharing": [",", ";", "。", "!", " "],
    # They may stand between a topic and its predicate.
    "before_predicate": """也 都 还是 是 就 就是 又 却 确实 的确 倒 倒是 一直 依然 简直 感觉
    真是""".split(),
    # Verbs that name no topic.
    "not_in_topic": """感觉 觉得 用 买 看 说 是 有 起来 用起来 看起来 使用 收到 到 来 去 会 要 想 能
    应该 希望 比 让 给 做 吃 穿 住 用完 购买 试 可以 拥有 出来 用着 用起 但愿 时间""".split(),
}
TAG_CLASSES: TagClasses = {
    "content_tag": ["NN", "NR", "VA", "VV", "JJ"],
    "is_noun": ["NN", "NR"],
    "is_adjective": ["VA", "JJ"],
    "is_verb": ["VV", "VE"],
    "is_adverb": ["AD"],
    # Adjectives that count as verbs in the paper's SBV rule.
    "stative": ["VA"],
    # Directly before a predicate, a word with one of these tags is its topic: 发货很快.
    "topic_before_predicate": ["NN", "NR", "VV"],
}
DEP_CLASSES: DepClasses = {
    "as_subject": ["nsubj", "nsubjpass", "nsubj:xsubj", "nmod:topic"],
    "as_object": ["dobj"],
    "as_attribute": ["amod"],
    "as_compound": ["compound:nn"],
    "as_adverb": ["advmod", "advmod:dvp", "advmod:rcomp"],
    "as_conjunct": ["conj"],
    "as_relative": ["acl"],
    "opinion_subject": ["nsubj", "nsubjpass", "nmod:topic"],
    "opinion_complement": ["dobj"],
}
