"""What cutting statements and naming themes need to know of Portuguese; see lang/en/themes.py."""

from .. import WordClasses

WORD_CLASSES: WordClasses = {
    "statement_opener": "e embora porque pois além".split(),
    "statement_separator": ["!", "?"],
    "statement_subject": ["eu"],
    "wording_gap": """muito muita muitos muitas super tão realmente totalmente bastante bem já
        também sempre ainda tudo todo toda todos mas quando porque tem tenho tinha tá ta pra pro
        assim aqui agora vez vezes coisa coisas fica""".split(),
    "cannot_end": """não nem nunca sem mais menos pouco pouca só cada outro outra mesmo até desde
        sobre entre consigo pode deixa faz fazer dá nenhum""".split(),
    "cannot_start": "nada demais".split(),
    "says_little": """problema problemas opção opções favor poder poderia quero gostaria bom boa
        ruim melhor ótimo ver usar colocar adicionar dois""".split(),
    "other_requests": ["outros pedidos"],
    "problem_frame": ["problemas com {}"],
}
