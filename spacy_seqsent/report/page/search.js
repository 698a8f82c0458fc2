// Search for whole words and quoted phrases, whatever their case, accents and apostrophes.

// Scripts that put no spaces between words have no word edges to ask for.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const LETTER = String.raw`(?![${UNSPACED}])[\p{L}\p{N}]`;
const IS_LETTER = new RegExp(LETTER, "u");
const folds = new Map([..."‘’ʼ`´"].map((mark) => [mark, "'"]));

// Every character keeps its place, so a hit in the folded text marks the review's own.
function fold(text) {
  const plain = text.replace(/[^\0-_a-~]/g, (character) => {
    if (!folds.has(character)) {
      folds.set(character, /^.\p{M}+$/u.exec(character.normalize("NFD"))?.[0][0] ?? character);
    }
    return folds.get(character);
  });
  return plain.toLowerCase();
}

function wordPattern(word) {
  const escaped = word.replace(/[\\^$.+?()[\]{}|/]/g, "\\$&").replace(/\*+/g, `(?:${LETTER})*`);
  // People type "dont" for "don't", and the other way round.
  return escaped.replaceAll("'", "'?").replace(/(?<=[a-z]n)t$/, "'?t");
}

// A review must match every term. `stem` is a quick test to run before the pattern.
function parseSearch(search) {
  const parts = fold(search).match(/["“”„«»][^"“”„«»]*["“”„«»]?|[^\s"“”„«»]+/g) ?? [];
  return parts.flatMap((part) => {
    const words = part
      .split(/["“”„«»\s-]+/)
      .map((word) => word.replace(/^'+|(?<=.)[',.;:!?]+$/g, ""))
      .filter((word) => word.replaceAll("*", ""));
    if (!words.length) return [];
    const characters = [...words.join(" ")];
    const before = IS_LETTER.test(characters[0]) ? `(?<!${LETTER})` : "";
    const after = IS_LETTER.test(characters.at(-1)) ? `(?!${LETTER})` : "";
    const phrase = words.map(wordPattern).join(String.raw`[\s\p{Pd},]+`);
    const stem = words[0].split(/['*]|(?<=n)t$/)[0];
    return [{ stem, pattern: new RegExp(before + phrase + after, "gu") }];
  });
}

function hasAll(review, terms) {
  if (!terms.length) return true;
  const text = (review.folded ??= fold(review.text));
  return terms.every(({ stem, pattern }) => text.includes(stem) && text.search(pattern) >= 0);
}

function hitsIn(review, terms) {
  const found = terms.flatMap(({ pattern }) => [...review.folded.matchAll(pattern)]);
  return found.map((hit) => [hit.index, hit.index + hit[0].length]);
}
