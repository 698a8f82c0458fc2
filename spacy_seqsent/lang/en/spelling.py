class Speller:
    def normalise(self, word: str) -> str:
        return {"n't": "not", "nt": "not"}.get(word, word)

    def nativeness(self, word: str) -> int:
        return 1
