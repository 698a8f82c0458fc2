"""Chinese opinion words to start from, in Simplified script. Model-written."""

from .. import WordClasses

# The segmenter often joins a short adjective to the adverb or negator before it: 很好, 不贵.
_DEGREES = "很 太 真 挺 超 好 较 最 更 蛮 偏 稍 略 特 极 够 巨 还".split()
_NEGATIONS = ["不", "不太", "不够"]


def _forms(adjectives: str, prefixes: list[str]) -> list[str]:
    return [prefix + adjective for prefix in prefixes for adjective in adjectives]


def _graded(adjectives: str) -> list[str]:
    return _forms(adjectives, ["", *_DEGREES])


_GOOD, _BAD = "好快棒赞美香值爽帅正足全准稳牛亮近新", "差慢贵烂脏臭吵破旧坏丑假卡糙潮乱累远烦"
_MUCH, _LITTLE = "高大多长厚强", "低小少短薄弱"

_PRAISE = """不错 喜欢 满意 推荐 好用 好看 好吃 好喝 好闻 好听 好玩 好评 漂亮 干净 整洁 舒服 舒适
方便 便利 便捷 实惠 便宜 划算 合算 优惠 超值 值得 实用 耐用 结实 牢固 精致 精美 细腻 温和 清爽 清新
滋润 水润 柔软 顺滑 柔顺 新鲜 美味 可口 香甜 热情 周到 耐心 贴心 细心 礼貌 友好 亲切 专业 负责 认真
及时 迅速 快速 快捷 神速 给力 流畅 清晰 清楚 稳定 安静 宽敞 明亮 温馨 齐全 丰富 丰盛 合理 合适 合身
适合 大方 大气 时尚 美观 高档 上档次 正宗 正品 可爱 有趣 生动 感人 精彩 深刻 经典 优秀 优美 优雅
出色 良好 放心 安全 省心 开心 高兴 愉快 惊喜 严实 完好 仔细 用心 靠谱 轻便 轻薄 小巧 厚实 透气 强大
自然 持久 明显 充足 到位 地道 公道 杠杠 棒棒 点赞 受益匪浅 物美价廉 物有所值 上乘 高端 喜爱 信赖
可以 还行"""
_STRONG_PRAISE = "完美 一流 物超所值 无可挑剔 爱不释手 棒极了 好极了 超赞"
_BLAME = """失望 后悔 难用 难看 难吃 难喝 难闻 难听 难受 差评 差劲 不行 不佳 不足 不满 不便 不爽
麻烦 简陋 陈旧 破旧 老旧 粗糙 劣质 廉价 破损 损坏 变形 掉色 褪色 起球 缩水 开线 漏水 死机 卡顿 发热
发烫 模糊 刺鼻 刺激 油腻 过敏 异味 霉味 噪音 嘈杂 潮湿 狭小 拥挤 偏僻 冷淡 冷漠 恶劣 敷衍 傲慢 生硬
无聊 枯燥 乏味 空洞 啰嗦 肤浅 讨厌 生气 郁闷 无语 上当 坑人 忽悠 假货 次品 瑕疵 毛病 问题 缺点 遗憾
过期 变质 腐烂 浪费 昂贵 离谱 马虎 单调 单薄 笨重 落后 混乱 随便 不值 鸡肋"""
_STRONG_BLAME = "垃圾 糟糕 恶心 骗子 骗人 坑爹 极差 最差 糟透"

WORD_CLASSES: WordClasses = {
    "strong_praise": _STRONG_PRAISE.split(),
    "praise": [*_PRAISE.split(), *_graded(_GOOD), *_forms(_BAD, _NEGATIONS)],
    "strong_blame": _STRONG_BLAME.split(),
    "blame": [*_BLAME.split(), *_graded(_BAD), *_forms(_GOOD, _NEGATIONS)],
    "neutral_opinion": "一般 一般般 普通 凑合 马马虎虎 中规中矩".split(),
    "not_opinion": ["最近", "最新", "正", "新", "全", "好多", "最好"],
    "much": [*_graded(_MUCH), *_forms(_LITTLE, _NEGATIONS)],
    "little": [*_graded(_LITTLE), *_forms(_MUCH, _NEGATIONS)],
    "less_is_better": """价格 价钱 价位 房价 费用 运费 噪音 噪声 耗电 功耗 发热量 误差 色差
    延迟""".split(),
    "more_is_better": """性价比 质量 效率 配置 房间 空间 屏幕 容量 内存 分量 份量 量 像素 分辨率
    续航 待机 颜值 信号 功能 种类 品种""".split(),
}
