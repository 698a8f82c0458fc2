"""What cutting statements and naming themes need to know of French; see lang/en/themes.py."""

from .. import WordClasses

WORD_CLASSES: WordClasses = {
    "statement_opener": "et car parce puisque malgré sauf".split(),
    "statement_separator": ["!", "?"],
    "statement_subject": ["je", "j'", "nous", "svp"],
    "wording_gap": """très vraiment super tellement assez plutôt beaucoup bien déjà aussi toujours
        encore tout toute tous toutes mais si quand car même juste là fois chose choses ne n'
        fait""".split(),
    "cannot_end": """pas sans plus moins trop peu aucun aucune chaque autre depuis après avant entre
        peut peux faire bon bonne mauvais mauvaise""".split(),
    "cannot_start": "non".split(),
    "says_little": """problème problèmes option options possibilité pouvoir serait aimerais ajouter
        mieux mal top voir utiliser mettre deux""".split(),
    "other_requests": ["autres demandes"],
    "problem_frame": ["{} pose problème"],
}
