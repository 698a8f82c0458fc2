"""Chinese cues of negation and mood. The phrase notation is explained in lang/phrases.py."""

from .. import DepClasses, TagClasses, WordClasses
from ..phrases import triggers

NEGATORS = """不 没 没有 无 未 别 不是 不太 不够 不算 不会 不能 不怎么 不大 不再 不很 并不 并非 毫不
毫无 从不 从未 绝不 没什么 没啥 没法 无法 不要 不用 不可 不如 谈不上 算不上 说不上""".split()

_NEGATING = [f"[{'|'.join(NEGATORS)}]"]
_FALSE_NEGATION = [
    "[不] 仅|但|光|只|愧|错",
    # Halves of words, where each character is a token.
    "[不] 过|管|断|少|然",
    "[无] 线|论",
    "[别] 人|的|墅",
    "特|区|差|分|级|个|识 [别]",
    "[没|没有] 想到|想|得说",
    "[不能] 再|更",
    "[不] 能 再|更",
    "[不] 得 不",
    "不 得 [不]",
    "好|是|能|会|要|对 [不] 好|是|能|会|要|对 吗|呢|啊|?",
]
_WISHES = [
    "[希望|但愿|建议] ... 改进|改善|提高|加强|更|再",
    "[如果|要是] ... 就 更? 好|完美|好了",
    "[如果|要是] ... 就好|更好|就好了",
    "[有待|有待于]",
    "[再] * 一点|一些|点|些 就",
]
_CONDITIONS = ["[如果|要是|假如|若|除非|万一|希望|但愿]"]
_QUESTIONS = ["[请问|是否|不知道|不知]"]
_ASKS = ["[?|??|???]", "[吗] $"]

WORD_CLASSES: WordClasses = {
    "negator": NEGATORS,
    "negation_trigger": triggers(_NEGATING),
    "negating_phrase": _NEGATING,
    "false_negation": _FALSE_NEGATION,
    "mood_trigger": triggers(_WISHES, _CONDITIONS, _QUESTIONS, _ASKS),
    "wish": _WISHES,
    "condition": _CONDITIONS,
    "question": _QUESTIONS,
    "asks": _ASKS,
    "pause": [*", . 。 ; : ! ? ( ) ~ ... ...... !! !!! ?? ??? 。。 。。。".split(), "\n", " "],
    "contrast": "但 但是 可是 不过 然而 只是 因为 所以".split(),
    "ends_negation": "而且 而 并且 还 又 就".split(),
    "raises_negation": "觉得 认为 感觉 算 是 会 能 说 想象".split(),
}
TAG_CLASSES: TagClasses = {}
DEP_CLASSES: DepClasses = {
    "marks_its_head": ["neg", "advmod", "aux:modal"],
    "complement_clause": ["ccomp"],
    "passes_negation": """dobj xcomp advmod advmod:rcomp amod compound:nn compound:vc dep aux:modal
    cop""".split(),
}
