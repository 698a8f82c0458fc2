title: spacy-seqsent
description: >-
  Train, evaluate and package a review sentiment pipeline, reproduce the two papers, or score or
  rebuild the bundled weights. See docs/workflow.md.

# Override as in: spacy project run all . --vars.data /path/to/data
vars:
  # Missing data is downloaded into `assets`. Any other folder is only read.
  data: assets
  # A file in configs/.
  config: default
  # The pipeline that tags and parses. _md and _lg work too.
  base: en_core_web_sm
  # What the workflow `accuracy` scores: `bundled`, or a name for spacy.load.
  pipeline: bundled
  # Those of the trained package.
  name: movie_reviews
  version: "0.1.0"

directories: [assets]

workflows:
  all: [verify, convert, parse, train, evaluate, package]
  reproduce:
    [verify-papers, verify, convert, parse, thesis-tables, leak, parse-chinese, edg-table, papers-page]
  accuracy:
    - clause-accuracy
    - opinion-accuracy
    - polarity-accuracy
    - review-accuracy
    - target-accuracy
    - learning-curve
    - theme-accuracy
    - chinese-accuracy
    - language-accuracy
  bundle:
    - verify-bundle
    - bundle-words
    - teach-parser
    - bundle-parser
    - bundle-clauses
    - bundle-subsequences
    - teach-opinions
    - bundle-opinions
    - teach-polarity
    - polarity-linear
    - polarity-network
    - bundle-polarity
    - bundle-targets
    - bundle-languages
    - teach-themes
    - bundle-themes

commands:
  - name: verify
    help: Check the Pang & Lee reviews against their checksum, fetching them if need be
    script:
      - python -m scripts.steps.assets all --data "${vars.data}" --out corpus/verified/all.json
    deps: ["${vars.data}", project.yml]
    outputs: [corpus/verified/all.json]

  - name: convert
    help: Convert the reviews to JSON lines with labels and folds
    script:
      - python -m scripts.steps.convert --data "${vars.data}" --out corpus/reviews.jsonl
    deps: [corpus/verified/all.json, "${vars.data}/movie_reviews", scripts/steps/convert.py]
    outputs: [corpus/reviews.jsonl]

  - name: parse
    help: Parse the reviews once, into folds 1-8 (train), 9 (dev) and 10 (test)
    script:
      - python -m scripts.steps.parse corpus/reviews.jsonl --base "${vars.base}" --out corpus/parsed
    deps: [corpus/reviews.jsonl, scripts/steps/parse.py]
    outputs: [corpus/parsed]

  - name: train
    help: Fit the seqsent pipe on top of the frozen base pipeline
    script:
      - >-
        python -m scripts.steps.train configs/${vars.config}.cfg --parsed corpus/parsed
        --base "${vars.base}" --out training/${vars.config}
    deps: ["configs/${vars.config}.cfg", corpus/parsed/train, corpus/parsed/dev.spacy]
    outputs: ["training/${vars.config}/model-best"]

  - name: evaluate
    help: Score the trained pipeline on the test fold, from raw text
    script:
      - >-
        python -m spacy evaluate training/${vars.config}/model-best corpus/parsed/test.spacy
        --output training/${vars.config}/metrics.json
    deps: ["training/${vars.config}/model-best", corpus/parsed/test.spacy]
    outputs: ["training/${vars.config}/metrics.json"]

  - name: package
    help: Build the trained pipeline's wheel and the plugin's, in wheels/
    script:
      - >-
        python -m scripts.steps.package training/${vars.config}/model-best
        --name ${vars.name} --version ${vars.version} --out wheels
    deps: ["training/${vars.config}/model-best", scripts/steps/package.py, setup.cfg]
    outputs: [wheels]

  - name: folds
    help: Cross-validate the config on the corpus's ten folds
    script:
      - >-
        python -m scripts.evaluation.folds configs/${vars.config}.cfg --parsed corpus/parsed
        --out metrics/folds-${vars.config}.json
    deps: ["configs/${vars.config}.cfg", corpus/parsed, scripts/evaluation/folds.py]
    outputs: ["metrics/folds-${vars.config}.json"]

  - name: ablation
    help: Show what each part of the default config adds on the ten folds
    script:
      - python -m scripts.evaluation.ablation --parsed corpus/parsed --out metrics/ablation.json
    deps: [configs/default.cfg, corpus/parsed, scripts/evaluation/ablation.py]
    outputs: [metrics/ablation.json]

  - name: verify-papers
    help: Check the data that the papers' tables need, fetching it if need be
    script:
      - python -m scripts.steps.assets reproduce --data "${vars.data}" --out corpus/verified/reproduce.json
    deps: ["${vars.data}", project.yml]
    outputs: [corpus/verified/reproduce.json]

  - name: thesis-tables
    help: The thesis's Tables 4.4 to 4.8, on the ten folds
    script:
      - python -m scripts.papers.thesis --parsed corpus/parsed --out metrics/thesis.json
    deps: [corpus/parsed, configs/thesis.cfg, scripts/papers/thesis.py]
    outputs: [metrics/thesis.json]

  - name: leak
    help: Show what selecting features on all folds does, on true and on shuffled labels
    script:
      - python -m scripts.papers.leak --parsed corpus/parsed --out metrics/leak.json
    deps: [corpus/parsed, configs/thesis.cfg, scripts/papers/leak.py]
    outputs: [metrics/leak.json]

  - name: parse-chinese
    help: Sample six categories of Chinese reviews, and parse them with zh_core_web_sm
    script:
      - python -m scripts.papers.shopping --data "${vars.data}" --out corpus/shopping.jsonl
      - python -m scripts.steps.parse corpus/shopping.jsonl --base zh_core_web_sm --out corpus/shopping
    deps: [corpus/verified/reproduce.json, scripts/papers/shopping.py, scripts/steps/parse.py]
    outputs: [corpus/shopping]

  - name: edg-table
    help: The EDG paper's Table 2, on Chinese categories and on English polarity
    script:
      - python -m scripts.papers.edg --parsed corpus/shopping --lang zh --out metrics/edg-zh.json
      - python -m scripts.papers.edg --parsed corpus/parsed --lang en --out metrics/edg-en.json
    deps: [corpus/shopping, corpus/parsed, configs/edg.cfg, scripts/papers/edg.py]
    outputs: [metrics/edg-zh.json, metrics/edg-en.json]

  - name: papers-page
    help: Write docs/papers.md and its plots from the metrics
    script:
      - python -m scripts.papers.page --metrics metrics --docs docs
    deps:
      - metrics/thesis.json
      - metrics/leak.json
      - metrics/edg-zh.json
      - metrics/edg-en.json
      - scripts/papers/page.py
      - scripts/papers/page.md.jinja
    outputs: [docs/papers.md]

  - name: clause-accuracy
    help: Score the clause splitters against MCTB's gold trees
    script:
      - python -m scripts.steps.assets clause-accuracy --data "${vars.data}"
      - >-
        python -m scripts.evaluation.clauses --data "${vars.data}" --pipeline "${vars.pipeline}"
        --out metrics/clauses.json
    deps: [spacy_seqsent, scripts/evaluation/clauses.py]
    outputs: [metrics/clauses.json]

  - name: opinion-accuracy
    help: Score the opinion rules and extractors on ASTE-Data-V2 and on DMASTE's unseen domains
    script:
      - python -m scripts.steps.assets opinion-accuracy --data "${vars.data}"
      - >-
        python -m scripts.evaluation.opinions --data "${vars.data}" --pipeline "${vars.pipeline}"
        --trained --out metrics/opinions.json
    deps: [spacy_seqsent, scripts/evaluation/opinions.py]
    outputs: [metrics/opinions.json]

  - name: polarity-accuracy
    help: Score polarity on the unseen domains and on the behaviour cases
    script:
      - python -m scripts.steps.assets polarity-accuracy --data "${vars.data}"
      - >-
        python -m scripts.evaluation.polarity "${vars.pipeline}" --data "${vars.data}"
        --cases benchmarks/cases.jsonl --cases benchmarks/hard_cases.jsonl
        --cases benchmarks/unseen_cases.jsonl --out metrics/polarity.json
      - python -m scripts.evaluation.signs --pipeline "${vars.pipeline}" --data "${vars.data}" --out metrics/signs.json
    deps: [spacy_seqsent, benchmarks/cases.jsonl, benchmarks/hard_cases.jsonl, scripts/evaluation/polarity.py]
    outputs: [metrics/polarity.json, metrics/signs.json]

  - name: review-accuracy
    help: Score signs and stars on two exports, and how far retyping a review changes its results
    script:
      - python -m scripts.steps.assets review-accuracy --data "${vars.data}"
      - python -m scripts.evaluation.reviews "${vars.pipeline}" --data "${vars.data}" --out metrics/reviews.json
      - python -m scripts.evaluation.retyping "${vars.pipeline}" --data "${vars.data}" --out metrics/typing.json
    deps: [spacy_seqsent, scripts/evaluation/reviews.py, scripts/evaluation/retyping.py]
    outputs: [metrics/reviews.json, metrics/typing.json]

  - name: target-accuracy
    help: Score the sentiment toward targets
    script:
      - python -m scripts.steps.assets target-accuracy --data "${vars.data}"
      - python -m scripts.evaluation.targets "${vars.pipeline}" --data "${vars.data}" --out metrics/targets.json
    deps: [spacy_seqsent, benchmarks/target_cases.txt, scripts/evaluation/targets.py]
    outputs: [metrics/targets.json]

  - name: learning-curve
    help: Train on random, lopsided and mistakes-only samples of the unseen domains, from 10 reviews up
    script:
      - python -m scripts.steps.assets polarity-accuracy --data "${vars.data}"
      - python -m scripts.evaluation.learning_curve --data "${vars.data}" --out metrics/learning-curve.json
    deps: [spacy_seqsent, scripts/evaluation/learning_curve.py]
    outputs: [metrics/learning-curve.json]

  - name: theme-accuracy
    help: Score found and given themes against people's categories, their stability, and requests
    script:
      - python -m scripts.steps.assets theme-accuracy --data "${vars.data}"
      - >-
        python -m scripts.evaluation.themes --data "${vars.data}" --pipeline "${vars.pipeline}"
        --out metrics/themes.json
    deps: [spacy_seqsent, scripts/evaluation/themes.py, scripts/corpora/themes.py]
    outputs: [metrics/themes.json]

  - name: chinese-accuracy
    help: Score Chinese opinions on make-up reviews, in both scripts
    script:
      - python -m scripts.steps.assets chinese-accuracy --data "${vars.data}"
      - python -m scripts.evaluation.chinese --data "${vars.data}" --out metrics/chinese.json
    deps: [spacy_seqsent, scripts/evaluation/chinese.py]
    outputs: [metrics/chinese.json]

  - name: language-accuracy
    help: Score the other languages' polarity, finding the language, and training in new ones
    script:
      - python -m scripts.steps.assets language-accuracy --data "${vars.data}"
      - python -m scripts.evaluation.languages.polarity --data "${vars.data}" --metrics metrics/languages.json
      - python -m scripts.evaluation.languages.identification --data "${vars.data}" --metrics metrics/identification.json
      - python -m scripts.evaluation.languages.training --data "${vars.data}" --metrics metrics/new_languages.json
    deps: [spacy_seqsent, scripts/evaluation/languages]
    outputs: [metrics/languages.json, metrics/identification.json, metrics/new_languages.json]

  - name: compare
    help: Train the default config and three baselines on four corpora
    script:
      - python -m scripts.steps.assets compare --data "${vars.data}"
      - python -m scripts.evaluation.compare --data "${vars.data}" --out metrics/compare.json
    deps: [spacy_seqsent, scripts/evaluation/compare.py]
    outputs: [metrics/compare.json]

  - name: verify-bundle
    help: Check the openly licensed data that the bundled weights learn from, fetching it if need be
    script:
      - python -m scripts.steps.assets bundle --data "${vars.data}" --out corpus/verified/bundle.json
    deps: ["${vars.data}", project.yml]
    outputs: [corpus/verified/bundle.json]

  - name: bundle-words
    help: Learn the English word lists for spelling repair and the language check
    script:
      - python -m scripts.bundle.word_lists --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - scripts/bundle/word_lists.py
    outputs: [spacy_seqsent/lang/en/words.txt]

  - name: teach-parser
    help: Parse review text with en_core_web_trf
    script:
      - python -m scripts.bundle.parser_teach --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - scripts/bundle/parser_teach.py
    outputs: [work/teacher_parses]

  - name: bundle-parser
    help: Train the bundled tagger and parser on those parses
    script:
      - python -m scripts.bundle.parser_train --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - work/teacher_parses
      - scripts/bundle/parser_train.py
    outputs: [spacy_seqsent/models/en/parser.msgpack]

  - name: bundle-clauses
    help: Fit new corrections for the dependency splitter
    script:
      - python -m scripts.bundle.clause_corrections --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - work/teacher_parses
      - spacy_seqsent/lang/en/words.txt
      - scripts/bundle/clause_corrections.py
    outputs: [work/clause_corrections.npz]

  - name: bundle-subsequences
    help: Mine the bundled patterns
    script:
      - python -m scripts.bundle.subsequences --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - spacy_seqsent/lang/en/words.txt
      - scripts/bundle/subsequences.py
    outputs: [spacy_seqsent/models/en/subsequences.msgpack]

  - name: teach-opinions
    help: Fine-tune the opinion teacher, and label reviews with it
    script:
      - python -m scripts.bundle.opinion_teacher --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - spacy_seqsent/models/en/parser.msgpack
      - scripts/bundle/opinion_teacher.py
      - scripts/bundle/opinion_texts.py
    outputs: [work/opinion_labels]

  - name: bundle-opinions
    help: Train the bundled opinion extractor
    script:
      - python -m scripts.bundle.opinions --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - work/opinion_labels
      - spacy_seqsent/lang/en/words.txt
      - spacy_seqsent/models/en/parser.msgpack
      - scripts/bundle/opinion_hints.py
      - scripts/bundle/opinions.py
    outputs: [spacy_seqsent/models/en/opinions.msgpack]

  - name: teach-polarity
    help: Label words and sentences with a tuned teacher, and rate passages with another
    script:
      - python -m scripts.bundle.polarity_teacher --data "${vars.data}" --work work
      - python -m scripts.bundle.polarity_labels --data "${vars.data}" --work work
      - python -m scripts.bundle.polarity_ratings --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - scripts/bundle/polarity_text
      - scripts/bundle/teachers.py
      - scripts/bundle/polarity_teacher.py
      - scripts/bundle/polarity_labels.py
      - scripts/bundle/polarity_ratings.py
      - spacy_seqsent/models/en/opinions.msgpack
    outputs: [work/polarity_teacher, work/polarity_labels.jsonl, work/polarity_ratings.jsonl]

  - name: polarity-linear
    help: Fit the linear polarity weights, to people's labels and the teachers'
    script:
      - python -m scripts.bundle.polarity_weights --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - work/polarity_labels.jsonl
      - work/polarity_ratings.jsonl
      - scripts/bundle/polarity_text
      - spacy_seqsent/lang/en/words.txt
      - spacy_seqsent/models/en/parser.msgpack
      - scripts/bundle/polarity_weights.py
    outputs: [work/polarity_linear.msgpack]

  - name: polarity-network
    help: Train the network that reads a review's words in context
    script:
      - python -m scripts.bundle.polarity_network --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - work/polarity_linear.msgpack
      - spacy_seqsent/models/en/opinions.msgpack
      - scripts/bundle/polarity_text
      - scripts/bundle/polarity_network.py
    outputs: [work/polarity_network.msgpack]

  - name: bundle-polarity
    help: Join the linear weights and the network, and fit the stars
    script:
      - python -m scripts.bundle.polarity_stars --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - work/polarity_linear.msgpack
      - work/polarity_network.msgpack
      - scripts/bundle/polarity_text
      - scripts/bundle/polarity_stars.py
    outputs: [spacy_seqsent/models/en/polarity.msgpack]

  - name: bundle-targets
    help: Train the networks of toward
    script:
      - python -m scripts.bundle.target_weights --data "${vars.data}"
    deps:
      - corpus/verified/bundle.json
      - spacy_seqsent/models/en/polarity.msgpack
      - scripts/bundle/polarity_text
      - scripts/bundle/target_weights.py
    outputs: [spacy_seqsent/models/en/targets.msgpack]

  - name: bundle-languages
    help: List the other languages' common words, and fit their polarity weights and patterns
    script:
      - python -m scripts.bundle.language_words --data "${vars.data}"
      - python -m scripts.bundle.language_polarity --data "${vars.data}"
    deps:
      - scripts/bundle/language_text
      - scripts/bundle/theme_text
      - scripts/bundle/language_texts.py
      - scripts/bundle/language_words.py
      - scripts/bundle/language_polarity.py
    outputs:
      - spacy_seqsent/lang/vocabulary
      - spacy_seqsent/models/de/polarity.msgpack
      - spacy_seqsent/models/es/polarity.msgpack
      - spacy_seqsent/models/fr/polarity.msgpack
      - spacy_seqsent/models/nl/polarity.msgpack
      - spacy_seqsent/models/pt/polarity.msgpack
      - spacy_seqsent/models/zh/polarity.msgpack

  - name: teach-themes
    help: Tune the theme teachers on the model-written text, and label statements with them
    script:
      - python -m scripts.bundle.theme_teacher --data "${vars.data}" --work work
      - python -m scripts.bundle.theme_teacher --data "${vars.data}" --work work --multilingual
    deps:
      - corpus/verified/bundle.json
      - scripts/bundle/theme_text
      - scripts/bundle/theme_texts.py
      - scripts/bundle/theme_teacher.py
    outputs: [work/theme_labels_en.msgpack, work/theme_labels_zh.msgpack]

  - name: bundle-themes
    help: Distil the teachers' labels into the bundled theme encoders
    script:
      - python -m scripts.bundle.theme_encoder --work work
    deps:
      - work/theme_labels_en.msgpack
      - work/theme_labels_zh.msgpack
      - scripts/bundle/theme_encoder.py
      - scripts/bundle/theme_opposites.py
    outputs:
      - spacy_seqsent/models/en/themes.msgpack
      - spacy_seqsent/models/de/themes.msgpack
      - spacy_seqsent/models/es/themes.msgpack
      - spacy_seqsent/models/fr/themes.msgpack
      - spacy_seqsent/models/nl/themes.msgpack
      - spacy_seqsent/models/pt/themes.msgpack
      - spacy_seqsent/models/zh/themes.msgpack

# `folder`, `inside`, `contents` and `used_by` are read by scripts/steps/assets.py. `contents` gives the
# checksum of each unpacked file that is used, so a copy that holds only those can be verified too.
assets:
  - dest: assets/downloads/movie_reviews.zip
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/movie_reviews.zip
    checksum: 155de2b77c6834dd8eea7cbe88e93acb
    description: "Polarity dataset v2.0 (Pang & Lee 2004), CC BY 4.0."
    used_by: [all, reproduce]
    folder: movie_reviews
    contents:
      "*/cv*.txt": "65cda4ab899936f6c7b11d2cae5c7800"
  - dest: assets/downloads/online_shopping_10_cats.zip
    url: https://raw.githubusercontent.com/SophonPlus/ChineseNlpCorpus/a0b781d72158/datasets/online_shopping_10_cats/online_shopping_10_cats.zip
    extra: true
    description: "Chinese reviews in ten product categories (ChineseNlpCorpus)."
    used_by: [reproduce, compare, language-accuracy]
    folder: zh
    contents:
      "online_shopping_10_cats.csv": "fb15d0e294b1c07a75b09f05de3c5585"
  - dest: assets/downloads/sentence_polarity.zip
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/sentence_polarity.zip
    extra: true
    description: "Sentence polarity dataset (Pang & Lee 2005), CC BY 4.0."
    used_by: [bundle]
    folder: sentence_polarity
    contents:
      "rt-polarity.neg": "7298994b73d4e7386c92b85e6fbc7eed"
      "rt-polarity.pos": "a666516895484dd09d711f06bcec7607"
  - dest: assets/downloads/subjectivity.zip
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/subjectivity.zip
    extra: true
    description: "Subjectivity dataset (Pang & Lee 2004), CC BY 4.0."
    used_by: [bundle]
    folder: subjectivity
    contents:
      "plot.tok.gt9.5000": "4e77dd2e419feb58677a15403b43ea7e"
  - dest: assets/downloads/opinion_lexicon.zip
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/opinion_lexicon.zip
    extra: true
    description: "Opinion lexicon (Hu & Liu 2004), CC BY 4.0."
    used_by: [bundle]
    folder: opinion_lexicon
    contents:
      "negative-words.txt": "19d8f0bb1eb497cee249739e2d6e163e"
      "positive-words.txt": "c740e5a643d461517e036cd5ab4b50c6"
  - dest: assets/downloads/pros_cons.zip
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/pros_cons.zip
    extra: true
    description: "Pros and cons (Ganapathibhotla & Liu 2008), CC BY 4.0."
    used_by: [bundle]
    folder: pros_cons
    contents:
      "IntegratedCons.txt": "f398ef44ef8296ea9bf6d7a029556a3e"
      "IntegratedPros.txt": "eea7fd4894af849c0f6556a728177de1"
  - dest: assets/downloads/dmaste.zip
    url: https://codeload.github.com/NJUNLP/DMASTE/zip/1be462cd7dd1
    extra: true
    description: "DMASTE (Xu et al. 2023), MIT."
    used_by: [bundle, opinion-accuracy]
    folder: dmaste
    contents:
      "amazon/book.txt": "26e32b4787631f8d7c3102aa19e21577"
      "amazon/electronics.txt": "257c4854b872e965ec426a7d40f16caf"
      "amazon/fashion.txt": "7d2af2723279820925ad2262e813518d"
      "amazon/grocery.txt": "a307882d191549fd780797dfdb44abdb"
      "amazon/home.txt": "b5e20ecb6a1906c709720c3c6ec52034"
      "amazon/pet.txt": "bacddae6d8e52a9fc5271d5ac18f9952"
      "amazon/toy.txt": "a9a4efbe065644a14589eff2ef37ed3a"
      "dataset/beauty/dev.txt": "a935d08e6543607cfa302a4c676646a5"
      "dataset/beauty/test.txt": "65a33a0d4412b743f4e40fb7069cf468"
      "dataset/beauty/train.txt": "7773599c2d5b0b15fc6b62ed862e2934"
      "dataset/book/dev.txt": "21f495dd2a166d57134ce13410cb93cc"
      "dataset/book/test.txt": "7cf5f19d36cb29472a2d03c9a7cbb929"
      "dataset/electronics/dev.txt": "9959a3ac7af5574b0cda9cf7f377e66d"
      "dataset/electronics/test.txt": "b69515f58371e0f20e841ddbb48aed6e"
      "dataset/electronics/train.txt": "2ce2b1907de0747e8a7b5bd22522b2cb"
      "dataset/fashion/dev.txt": "c59a473513236bb35d86218456ca8c50"
      "dataset/fashion/test.txt": "1819e372425d7a6495ee6d6f7d514079"
      "dataset/fashion/train.txt": "8fe759ae39648e84e24af4fb478341dc"
      "dataset/grocery/dev.txt": "df0a78b8d55cfb094a29d35b9047d988"
      "dataset/grocery/test.txt": "10d9e2c28164f1f71c602cc2120b163b"
      "dataset/home/dev.txt": "4f0d8ed502b91f201c359d4d9c1ed2e6"
      "dataset/home/test.txt": "4b389d7f88e4437be6a7db90f5646e7e"
      "dataset/home/train.txt": "6e243d5a7b4c9b53035ca0a846d47132"
  - dest: assets/downloads/CEBaB-v1.1.zip
    url: https://raw.githubusercontent.com/CEBaBing/CEBaB/40e68518fe66/CEBaB-v1.1.zip
    extra: true
    description: "CEBaB (Abraham et al. 2022), CC BY 4.0."
    used_by: [bundle]
    folder: cebab
    contents:
      "CEBaB-v1.1.zip": "c8aaeea0c877c051ed8569ab7f08a8bc"
  - dest: assets/downloads/dynasent-v1.1.zip
    url: https://raw.githubusercontent.com/cgpotts/dynasent/707b6208978b/dynasent-v1.1.zip
    extra: true
    description: "DynaSent's dev and test parts (Potts et al. 2021), CC BY 4.0."
    used_by: [bundle]
    folder: dynasent
    contents:
      "dynasent-v1.1-round01-yelp-dev.jsonl": "98aea1afdd820cdf1cb6ce717a01691f"
      "dynasent-v1.1-round02-dynabench-dev.jsonl": "406ba97b6c845a971bbbf535b0efeafb"
      "dynasent-v1.1-round01-yelp-test.jsonl": "3b6517e66c28646e3273f0a39295d71e"
      "dynasent-v1.1-round02-dynabench-test.jsonl": "e773d92725a485a5aee1090c54113870"
  - dest: assets/downloads/counterfactual.zip
    url: https://codeload.github.com/acmi-lab/counterfactually-augmented-data/zip/6f232a1d2a11
    extra: true
    description: "Counterfactually edited IMDb reviews (Kaushik et al. 2020), Apache-2.0."
    used_by: [bundle, compare]
    folder: imdb_counterfactual
    inside: sentiment/combined/paired
    contents:
      "dev_paired.tsv": "1be7f7d9375f1b1b356faa11d6206531"
      "test_paired.tsv": "5123a9274efb98f5804dfc2405483640"
      "train_paired.tsv": "0c715494fe09850ad8e1ae9b6d67db7f"
  - dest: assets/downloads/vader_lexicon.txt
    url: https://raw.githubusercontent.com/cjhutto/vaderSentiment/44fc044cd877/vaderSentiment/vader_lexicon.txt
    extra: true
    description: "VADER's lexicon (Hutto & Gilbert 2014), MIT."
    used_by: [bundle]
    folder: vader
    contents:
      "vader_lexicon.txt": "66e64c8ab3dbcbbb91d9fc81542967c7"
  - dest: assets/downloads/hutto_ICWSM_2014.tar.gz
    url: https://raw.githubusercontent.com/cjhutto/vaderSentiment/44fc044cd877/additional_resources/hutto_ICWSM_2014.tar.gz
    extra: true
    description: "VADER's rated snippets (Hutto & Gilbert 2014), MIT."
    used_by: [bundle]
    folder: vader
    contents:
      "amazonReviewSnippets_GroundTruth.txt": "9bdb33ac417d44522709e16cbeb6ba76"
      "tweets_GroundTruth.txt": "558d3f051caf50c68be60ac22ddb76fa"
  - dest: assets/downloads/mctb.zip
    url: https://codeload.github.com/RingoS/multi-domain-parsing-analysis/zip/8c046c331a3e
    extra: true
    description: "Multi-domain constituency treebank (Yang et al. 2022), MIT."
    used_by: [bundle, clause-accuracy]
    folder: mctb
    inside: data/MCTB_en
    contents:
      "dialogue.cleaned.txt": "86f77c08415026e3fd9374587c55cb21"
      "forum.cleaned.txt": "6552aa145d7d501d6382f2620f550ada"
      "law.cleaned.txt": "7f920fe35751c6d78a3511b9615a2664"
      "literature.cleaned.txt": "7ab6961fb2a4382b9c260a55bc4cbe01"
      "review.cleaned.txt": "1f0575f0fbeeb9a53e85d29ee83fa489"
  - dest: assets/downloads/aste.zip
    url: https://codeload.github.com/xuuuluuu/SemEval-Triplet-data/zip/d0df6600b259
    extra: true
    description: "ASTE-Data-V2 (SemEval 2014-16; Xu et al. 2020)."
    used_by: [opinion-accuracy, target-accuracy]
    folder: aste
    inside: ASTE-Data-V2-EMNLP2020
    contents:
      "14lap/dev_triplets.txt": "04ba5073d95896007bbcbf255aa9cd7f"
      "14lap/test_triplets.txt": "a17f65ab41d2066ce8bb529c9aa96e32"
      "14lap/train_triplets.txt": "b23a864d68ae196dca3b493ec15131bc"
      "14res/dev_triplets.txt": "6cb5bb1fb6048c8e6febbe6003b5d083"
      "14res/test_triplets.txt": "d350ceccc81706685f94bace051512ec"
      "14res/train_triplets.txt": "edfc1c2792f88cd6fd8572d55cf3056c"
      "15res/dev_triplets.txt": "809954e14e4e56a6b9d895be61b0b9d0"
      "15res/test_triplets.txt": "cb973d8cc9e6ff016c590c59cd5bdabb"
      "15res/train_triplets.txt": "6d2f4a72d6e55ce44390b0b05fddda2e"
      "16res/dev_triplets.txt": "30b5ba805ab44cc37cdba3fcd071e551"
      "16res/test_triplets.txt": "f8f51a92f45be56e43c466b8fbd13c87"
      "16res/train_triplets.txt": "fe785eda11650a0cd43e708a2a2d2a46"
  - dest: assets/downloads/mams.zip
    url: https://codeload.github.com/siat-nlp/MAMS-for-ABSA/zip/cddcdb0f423b
    extra: true
    description: "Restaurant sentences with several targets (Jiang et al. 2019), Apache-2.0."
    used_by: [bundle, target-accuracy]
    folder: mams
    inside: data
    contents:
      "MAMS-ATSA/raw/test.xml": "b125a89e97ad1a2189b4b3c4ed87a854"
      "MAMS-ATSA/raw/train.xml": "644e01e9ee41c31a8854473d9e322570"
      "MAMS-ATSA/raw/val.xml": "9be10c34a26cd4fb666655570d819258"
  - dest: assets/downloads/minibar.zip
    url: https://codeload.github.com/Jl-wei/mini-bar/zip/bb6a7cfa064e
    extra: true
    description: "App reviews labelled as requests or problems (Wei et al. 2023), MIT."
    used_by: [bundle, theme-accuracy, language-accuracy]
    folder: minibar
    inside: dataset
    contents:
      "for_classification/Garmin Connect.en.csv": "53a9aa639989bd40e43b22ebb0f301ed"
      "for_classification/Huawei Health.en.csv": "7990b5a2ebe6fa75281ea85688b0774c"
      "for_classification/Samsung Health.en.csv": "97d4f6fd9a9ff6472fbaf5f7aae8072c"
      "for_classification/Garmin Connect.fr.csv": "d907894f3dea22ca5b596b9e2be4deed"
      "for_classification/Huawei Health.fr.csv": "b8dc07773df1753cca44e1e0411b9a5a"
      "for_classification/Samsung Health.fr.csv": "534116bedac4b8f7b377b5ea9b7a4a81"
  - dest: assets/downloads/nhs_fft.zip
    url: https://codeload.github.com/The-Strategy-Unit/pxtextmining/zip/ba6c0a2f10ca
    extra: true
    description: "Patients' survey answers (NHS England's Strategy Unit), MIT."
    used_by: [bundle]
    folder: nhs_fft
    inside: datasets
    contents:
      "v6framework_230831.csv": "737c2af632d491657695cfe849f21e67"
  - dest: assets/downloads/m_absa.zip
    url: https://codeload.github.com/swaggy66/M-ABSA/zip/cb3121a91b23
    extra: true
    description: "Review sentences translated into six languages (Wu et al. 2025), Apache-2.0."
    used_by: [bundle]
    folder: m_absa
    inside: data
    contents:
      "coursera/zh/train.txt": "9790dee15e29ec3f8a65c7ed4b71b907"
      "coursera/zh/dev.txt": "0049944ca9fcfabf7eed0b67abf93496"
      "coursera/zh/test.txt": "5ae1cc6fa0c6bdef49db31e20f956b26"
      "food/zh/train.txt": "6ae9e424abe4b98c68f222d63ff34be3"
      "food/zh/dev.txt": "eaa00d9f6c0aea614cd13da1d9168b10"
      "food/zh/test.txt": "78a2356f576ad1ab5e3239671cd22a53"
      "hotel/zh/train.txt": "92f6cb045a2fef5be67fc1fff8ebe710"
      "hotel/zh/dev.txt": "307b8772dd4c0584b00befe719772b45"
      "hotel/zh/test.txt": "8f777b82ac7eb0a946544d979fac5ff0"
      "laptop/zh/train.txt": "97fe7ea1a17917fe0a622c8675adebbd"
      "laptop/zh/dev.txt": "0679b5be6b45a20b5ab7e13cb3eb2124"
      "laptop/zh/test.txt": "7521b4d9a53f87f9a8d573ca752fd03e"
      "phone/zh/train.txt": "4de696bdef106df76ca967d7642ac25d"
      "phone/zh/dev.txt": "a3e516a0e066ff22bc5a40e85264615d"
      "phone/zh/test.txt": "7c877dac94a778e816e7d93a72812ce2"
      "restaurant/zh/train.txt": "549d5a78bd4a18ea3f3712039c5853e8"
      "restaurant/zh/dev.txt": "f24b09a8762f29477a63389f170edede"
      "restaurant/zh/test.txt": "8af813a437597a8f94b89a94a9c92dc8"
      "sight/zh/train.txt": "a3cee411ef6326fd70d9e70ed7ffcfe9"
      "sight/zh/dev.txt": "7a1d25ca697dec49e1de4eb5e2e81bdb"
      "sight/zh/test.txt": "4ceaff3ae89160d538013c1ec15da62a"
      "coursera/de/train.txt": "867b822206f7c3da9656e893f7ff386f"
      "coursera/de/dev.txt": "2fadac7b6df73ae86065e90b879f3bc7"
      "coursera/de/test.txt": "137f187f3272b718d07c87efe2704909"
      "food/de/train.txt": "72a532ab3436b1ef2e2f76d66df91f4f"
      "food/de/dev.txt": "eb0199a6e13e53c2892eff9775970cea"
      "food/de/test.txt": "2a1e3e300e86a2b0d51975dd5f0033cb"
      "hotel/de/train.txt": "a7e8c61cb06bbbbbb6faed931a0cb727"
      "hotel/de/dev.txt": "ea22990eae829df1a5387388ce83270f"
      "hotel/de/test.txt": "a8ae4257e1e5b810a122588731384e0f"
      "laptop/de/train.txt": "368964cd4d27e4317968877f5217f870"
      "laptop/de/dev.txt": "42e252aec096bc65ab077747d75b4fa4"
      "laptop/de/test.txt": "8679f37a9643bee66b021758a780c837"
      "phone/de/train.txt": "2bf28d9b35538fd210b63e055b60d0ba"
      "phone/de/dev.txt": "b8fcf05cd1e82469d7619e17bc87e67a"
      "phone/de/test.txt": "311e9fdfef2e3b16f2bd1efb2b0d19e3"
      "restaurant/de/train.txt": "4f557c5dd7d73204d9df817970f61d0c"
      "restaurant/de/dev.txt": "741315ed4f1325ad9f9fee84f8893fd0"
      "restaurant/de/test.txt": "3da63a811371be5af1268f27942e3a94"
      "sight/de/train.txt": "b606ae3c7a23b3e89570a0e10f481566"
      "sight/de/dev.txt": "ce5fbfa3a35715ce89f4c71766f24ebc"
      "sight/de/test.txt": "542e7aaaa80b300989824bac0abc37d6"
      "coursera/es/train.txt": "1df2a8f0f27cffd6cd2c304d49108411"
      "coursera/es/dev.txt": "3bd446c1ca330bfde408742b1d8a467e"
      "coursera/es/test.txt": "b0807af6b9499bd59af49510948cc498"
      "food/es/train.txt": "41effd094255ada60b83598780b2e87c"
      "food/es/dev.txt": "dc444df41f0f1da05eaecfce130a4fc8"
      "food/es/test.txt": "daa7c8c13a49914ae00478889dbfeea6"
      "hotel/es/train.txt": "74525f7c6bfb83be74df5d8519bfb022"
      "hotel/es/dev.txt": "6c293626b32fe7713f04a3ea13972154"
      "hotel/es/test.txt": "fa5e6815c17d65ec29bb84c7dbdeac7d"
      "laptop/es/train.txt": "750bf25bedefc40a45effe2cd9f40ad2"
      "laptop/es/dev.txt": "322328b464fb75809a720e49fab501cd"
      "laptop/es/test.txt": "8b140259844830f5dded2fe59205bb8e"
      "phone/es/train.txt": "b9879a5863cf25d4ef81e076f8aaf735"
      "phone/es/dev.txt": "4ed5aeef392877386905fb0c84b51578"
      "phone/es/test.txt": "e34a0f41c45dbb717770b63061f45edf"
      "restaurant/es/train.txt": "b32b6cc10a08a258f8938d58f8aa4646"
      "restaurant/es/dev.txt": "509fd5e5a202b0505ac26d349c374cac"
      "restaurant/es/test.txt": "fded74b87b1167eb7596b8b8e919b185"
      "sight/es/train.txt": "dddf6c8635c13c9e0f1de7bd0488d9ab"
      "sight/es/dev.txt": "90197fb45d935c5e480eea4bc313c898"
      "sight/es/test.txt": "8843a16c882d09a42fad4cecbe1949d6"
      "coursera/fr/train.txt": "d4cf3c6622be62eadf54ae7619964fc2"
      "coursera/fr/dev.txt": "a63b6df07dbcfb93e33e77259900a048"
      "coursera/fr/test.txt": "247dfd51994fc6766333a81a64e94353"
      "food/fr/train.txt": "10c6ea6ae84053bc528d819b9fd8c2a2"
      "food/fr/dev.txt": "9261f7262f6ef5aa4831088fbe087d28"
      "food/fr/test.txt": "3ed4f549f2d817442390ae6df2d03827"
      "hotel/fr/train.txt": "eb4b5f07c72acb568457da9cc4be6ca4"
      "hotel/fr/dev.txt": "45a3a63ceb1d98ec4caad307343153ee"
      "hotel/fr/test.txt": "c4060ddd1001742de5beeda9595085c6"
      "laptop/fr/train.txt": "00e5c29be19b83728c098682e95bf4dc"
      "laptop/fr/dev.txt": "ab8a727b2989e2a8bad74ab092be4a38"
      "laptop/fr/test.txt": "2caa6dc0473c4bd100088d7280adff32"
      "phone/fr/train.txt": "bae3e16caae327c568443e12fdd59c2e"
      "phone/fr/dev.txt": "0aaef2b168e642a24dbef275c51268dc"
      "phone/fr/test.txt": "992f1148c4302044725ac0d6aa0f1207"
      "restaurant/fr/train.txt": "84df2221329de2b6088a9b587ae5b2e4"
      "restaurant/fr/dev.txt": "80408cb4feae6f4352799ea75d2c594f"
      "restaurant/fr/test.txt": "d085951017f2c2b731dd91e8160beb7f"
      "sight/fr/train.txt": "2857e9c822707ca6bef6033663355fb7"
      "sight/fr/dev.txt": "b5df601e428b203847c130744af0d728"
      "sight/fr/test.txt": "a013ec6b22fe98c1f5491fb597fb4461"
      "coursera/nl/train.txt": "003e788c6828f0684ee9de0755eb3e2d"
      "coursera/nl/dev.txt": "acb9d768c62f7bcb9a2aff665dce3d18"
      "coursera/nl/test.txt": "8ff9695b6fbfaca60140cb7f4bb132d2"
      "food/nl/train.txt": "086922855f92d7576287fc1e046ceb87"
      "food/nl/dev.txt": "0d8910d421ad0a7bc890a852441a7b07"
      "food/nl/test.txt": "69628c59b4e3d4de9103adfba41eafa9"
      "hotel/nl/train.txt": "8889d27644b39da64b27ddc3f52a038e"
      "hotel/nl/dev.txt": "7da06fff88144e025a989924291192cb"
      "hotel/nl/test.txt": "0562927e124c31bd0d3343da2a462da8"
      "laptop/nl/train.txt": "5e0d7bc48b975ad27a57c371884be8d9"
      "laptop/nl/dev.txt": "b718f78a5e01f7c895152b3199d1c6fa"
      "laptop/nl/test.txt": "ee75906f748f74e0b209080100dd1ef9"
      "phone/nl/train.txt": "987c0ac48a72df8172857ba3502a0f94"
      "phone/nl/dev.txt": "7b52a5906083e9357fee0f983d811426"
      "phone/nl/test.txt": "9295e9da82ee9473cc56f3e3026d1115"
      "restaurant/nl/train.txt": "348e3ad6185d12dc55ceebeb1d30ddd2"
      "restaurant/nl/dev.txt": "2d9c6b2955875fbf2d1698025c51a025"
      "restaurant/nl/test.txt": "e2106eb1a937947a28bb8952f513c7cb"
      "sight/nl/train.txt": "c89dbccf4e4245066d1d315b82402591"
      "sight/nl/dev.txt": "cde75fc3de18520fbc636db195aad884"
      "sight/nl/test.txt": "f4da757effc8a8d33f1227c828d36db1"
      "coursera/pt/train.txt": "5edc9988e6f2c34a57be6509977a0f3c"
      "coursera/pt/dev.txt": "e8d4d64cd28f1f8a52de11e2b286751e"
      "coursera/pt/test.txt": "b0644c82ea493ec301faf5ac2f8a7860"
      "food/pt/train.txt": "e3349f47dfd018e269636916d4306f99"
      "food/pt/dev.txt": "94ce15b746fd045b59bfcb21633176a4"
      "food/pt/test.txt": "564051e96da670a24a29c4c52029346b"
      "hotel/pt/train.txt": "bc717afb79ef07e9d2c148d140a8c2b6"
      "hotel/pt/dev.txt": "7466cfb5b607a73d73da8c9eedb68510"
      "hotel/pt/test.txt": "c75e563357553132e3ceb7ea3fe629b1"
      "laptop/pt/train.txt": "86a13f4d30009c6cdfbc648dc692f3b5"
      "laptop/pt/dev.txt": "f98bb67801ffa283e4b5ab924eee66ca"
      "laptop/pt/test.txt": "e17925f9971d68951b479c10bfdb439f"
      "phone/pt/train.txt": "cd9da4766de66219684cec81e0b8e886"
      "phone/pt/dev.txt": "482690cdda8e07eb3379cebfbcd52e16"
      "phone/pt/test.txt": "46defaa1b92a8844c60270be6830288d"
      "restaurant/pt/train.txt": "33a60165571e7a1c3db1ac0c5159ea86"
      "restaurant/pt/dev.txt": "1e6aa24f9948f2780ddb5d32b27e35b3"
      "restaurant/pt/test.txt": "f0edb4780c73500e211dc9d6b9f2018c"
      "sight/pt/train.txt": "3a91a9157cee96f34f6d30367f7c1f43"
      "sight/pt/dev.txt": "a5a317985a9b70a22863bd51bd73ca79"
      "sight/pt/test.txt": "429f04f59445c9f64cfbfb4b3ba780af"
  - dest: assets/downloads/marc.zip
    url: https://codeload.github.com/mojave-pku/UniPrompt/zip/91e8e81ca328
    extra: true
    description: "Parts of the Multilingual Amazon Reviews Corpus (Keung et al. 2020), for research."
    used_by: [language-accuracy]
    folder: marc
    inside: data/k-shot
    contents:
      "amazon-review-de/256-13/train.csv": "cc1b56fa92f68ccf3f55511c7c5e0e40"
      "amazon-review-de/256-13/dev.csv": "36f4fa7dea909d04e403348172262bd9"
      "amazon-review-de/256-13/test.csv": "cf5b59918fd483d6421faf25562bb031"
      "amazon-review-en/256-13/test.csv": "ce12e3007517b7301cbcf7c173b54166"
      "amazon-review-es/256-13/train.csv": "d4769e26c748e2d2a7d6c41ab0ad008c"
      "amazon-review-es/256-13/dev.csv": "a62e860f64381ff5532c9c31da2b5746"
      "amazon-review-es/256-13/test.csv": "a88f8dbd34d1fc4766bd7f2f1a1df441"
      "amazon-review-fr/256-13/train.csv": "f0e459191fb763ef57d5c17a7089a674"
      "amazon-review-fr/256-13/dev.csv": "6e3c1dcb753ea77a7e96457f91f7c663"
      "amazon-review-fr/256-13/test.csv": "f8e98a0a2d51312541bcdf31d67e718a"
      "amazon-review-ja/256-13/train.csv": "999acac7ebb6ba31723361e5bfd5d1ba"
      "amazon-review-ja/256-13/dev.csv": "f1a5a70eefa54354c36222f85af51d63"
      "amazon-review-ja/256-13/test.csv": "2139c34456836e826e4a9f370de5f27b"
      "amazon-review-zh/256-13/train.csv": "b82bd09753e391d1f2145142189cc6a9"
      "amazon-review-zh/256-13/dev.csv": "ea09edc031d130382dd2f8f0e79d0cb9"
      "amazon-review-zh/256-13/test.csv": "6c84e30ccc1453b4cc202323b64648b6"
  - dest: assets/downloads/eon_europe_reviews.csv
    url: https://raw.githubusercontent.com/anniechakraborty/eon-app-customer-analysis/29c67efad318/eon_europe_reviews.csv
    extra: true
    description: "An export of German reviews of an energy app."
    used_by: [language-accuracy]
    folder: eon
    contents:
      "eon_europe_reviews.csv": "2bbda7dbb18c849a9ccaa9a3e69b0b69"
  - dest: assets/downloads/apps_reviews.csv
    url: https://raw.githubusercontent.com/Kalidsa/Projeto-de-Minera-o-de-Textos---CDII/ec4ee0175cfc/apps_reviews.csv
    extra: true
    description: "Brazilian reviews of ten apps, with their polarity."
    used_by: [language-accuracy]
    folder: pt_apps
    contents:
      "apps_reviews.csv": "b86431588d6ee89136ea5eab489c62b2"
  - dest: assets/downloads/pt_books.zip
    url: https://codeload.github.com/larifeliciana/books-reviews-portuguese/zip/3db46111dabc
    extra: true
    description: "Brazilian book reviews."
    used_by: [language-accuracy]
    folder: pt_books
    contents:
      "books_pt_neg": "4f7998ad4af0932dcb99396a1a9647e3"
      "books_pt_pos": "5c259fc3f1bb248997e333bd1da0df2a"
  - dest: assets/downloads/xabsa.zip
    url: https://codeload.github.com/IsakZhang/XABSA/zip/5265066c7b9c
    extra: true
    description: "Dutch and Russian restaurant sentences (SemEval 2016)."
    used_by: [language-accuracy]
    folder: xabsa
    inside: data/rest
    contents:
      "gold-nl-train.txt": "5258545a71a026d02319d0f2f98483dd"
      "gold-nl-dev.txt": "fdfe12b46d482d86626451f5ee33b3f6"
      "gold-nl-test.txt": "d147bb662a928c4a4bb91b174bea9a0d"
      "gold-ru-train.txt": "813d6849391e39f84720d375d9e2453a"
      "gold-ru-dev.txt": "e3e8d1b98264b8d13b5e086e22006471"
      "gold-ru-test.txt": "2dc91b1bd605635f5fb28451e4317847"
  - dest: assets/downloads/smsa.zip
    url: https://codeload.github.com/IndoNLP/indonlu/zip/ce728f6926a3
    extra: true
    description: "Indonesian reviews and comments (IndoNLU's SmSA)."
    used_by: [language-accuracy]
    folder: smsa
    inside: dataset/smsa_doc-sentiment-prosa
    contents:
      "train_preprocess.tsv": "3d0ac4b08663bd94c4584cfce4d09b86"
      "valid_preprocess.tsv": "a2b554a2d9f32c07a88bab48ac330ba8"
  - dest: assets/downloads/ChnSentiCorp_htl_all.csv
    url: https://raw.githubusercontent.com/SophonPlus/ChineseNlpCorpus/a0b781d72158/datasets/ChnSentiCorp_htl_all/ChnSentiCorp_htl_all.csv
    extra: true
    description: "Chinese hotel reviews (ChineseNlpCorpus)."
    used_by: [language-accuracy]
    folder: zh
    contents:
      "ChnSentiCorp_htl_all.csv": "47a1f57806996951fceafe923cf9e04b"
  - dest: assets/downloads/fabsa.zip
    url: https://codeload.github.com/kontonag86/fabsa-dataset/zip/dd74ca39ed27
    extra: true
    description: "Reviews from ten industries, with categories (Kontonatsios et al. 2023)."
    used_by: [theme-accuracy]
    folder: fabsa
    contents:
      "data/fabsa_dataset.csv": "a9a4e5c78d394e87132f5bd6e297700e"
  - dest: assets/downloads/oats.zip
    url: https://codeload.github.com/RiTUAL-UH/OATS-ABSA/zip/2089631462f0
    extra: true
    description: "Hotel, course and food sentences, with categories (Chebolu et al. 2024)."
    used_by: [theme-accuracy]
    folder: oats
    inside: data
    contents:
      "amazon_ff/quads/train.txt": "d034e15dab43a287b5dd8c076ae6d7a0"
      "coursera/quads/train.txt": "1c6a3632c3fd072e8a62ae760fd9e46e"
      "hotels/quads/train.txt": "a2681877b1f2f9c23df8d6703670c62b"
  - dest: assets/exports
    extra: true
    description: "Exported reviews of a smart speaker, of pet insurers and of to-do apps."
    used_by: [review-accuracy, theme-accuracy]
    folder: exports
    contents:
      "amazon_alexa.tsv": "ce3564ee1815fea106ec637e49f9ad2b"
      "pet_insurance.csv.gz": "a47bf88874e32c0daa7f18db3e3954de"
      "productivity_apps.csv": "e371a3382d425b35d0c90fd27ed6af77"
  - dest: assets/unseen_domains
    extra: true
    description: "Airline and app reviews, and the UCI labelled sentences (Kotzias et al. 2015)."
    used_by: [polarity-accuracy, theme-accuracy, compare, language-accuracy]
    folder: unseen_domains
    contents:
      "airline.csv": "a435334e3fc5ffd004bc297161cbb3ed"
      "apps.csv": "bea2c18b3a8fc25da5278394842656e5"
      "amazon_cells_labelled.txt": "71cdbee54a601ece17c834d2c78d3e48"
      "imdb_labelled.txt": "6235df0e352b1ac69880873d05be464a"
      "yelp_labelled.txt": "d4eb60d66d28787cadfedc4c8f470fdd"
  - dest: assets/zh/makeup_opinions
    extra: true
    description: "Make-up reviews with their opinions (Zhijiang Cup 2019)."
    used_by: [chinese-accuracy]
    folder: zh/makeup_opinions
    contents:
      "Train_labels.csv": "00e3e2728011c70557776e9c7e93bdff"
      "Train_reviews.csv": "f6722a30aa9694a93a7a2c55e397dcdd"
  - dest: assets/imdb
    extra: true
    description: "IMDb's 25,000 training reviews (Maas et al. 2011), as CSV with text and label."
    used_by: [compare]
    folder: imdb
    contents:
      "imdb_train.csv.gz": "0b62d4b018c5fce48960d9e3ad6568bb"
