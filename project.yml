title: spacy-seqsent
description: >-
  Train, evaluate and package a review sentiment pipeline, reproduce the two papers, or score or
  rebuild the bundled weights. See docs/workflow.md.

# Override as in: spacy project run all . --vars.data /path/to/data
vars:
  # Missing data is downloaded into `assets`. Any other folder is only read.
  data: assets
  config: default
  base: en_core_web_sm
  # What the workflow `accuracy` scores: `bundled`, or a name for spacy.load.
  pipeline: bundled
  name: movie_reviews
  version: "0.1.0"

directories: [assets]

workflows:
  all: [verify, convert, parse, train, evaluate, package]
  reproduce:
    [verify-papers, verify, convert, parse, thesis-tables, leak, parse-chinese, edg-table, papers-page]
  accuracy: [clause-accuracy, opinion-accuracy, polarity-accuracy, chinese-accuracy]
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
    - bundle-polarity

commands:
  - name: verify
    help: Check the Pang & Lee reviews against their checksum, fetching them if need be
    script:
      - python -m scripts.assets all --data "${vars.data}" --out corpus/verified/all.json
    deps: ["${vars.data}", project.yml]
    outputs: [corpus/verified/all.json]

  - name: convert
    help: Convert the reviews to JSON lines with labels and folds
    script:
      - python -m scripts.convert --data "${vars.data}" --out corpus/reviews.jsonl
    deps: [corpus/verified/all.json, "${vars.data}/movie_reviews", scripts/convert.py]
    outputs: [corpus/reviews.jsonl]

  - name: parse
    help: Parse the reviews once, into folds 1-8 (train), 9 (dev) and 10 (test)
    script:
      - python -m scripts.parse corpus/reviews.jsonl --base "${vars.base}" --out corpus/parsed
    deps: [corpus/reviews.jsonl, scripts/parse.py]
    outputs: [corpus/parsed]

  - name: train
    help: Fit the seqsent pipe on top of the frozen base pipeline
    script:
      - >-
        python -m spacy train configs/${vars.config}.cfg --output training/${vars.config}
        --paths.train corpus/parsed/train --paths.dev corpus/parsed/dev.spacy
        --paths.base "${vars.base}"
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
        python -m scripts.package training/${vars.config}/model-best
        --name ${vars.name} --version ${vars.version} --out wheels
    deps: ["training/${vars.config}/model-best", scripts/package.py, setup.cfg]
    outputs: [wheels]

  - name: folds
    help: Cross-validate the config on the corpus's ten folds
    script:
      - >-
        python -m scripts.folds configs/${vars.config}.cfg --parsed corpus/parsed
        --out metrics/folds-${vars.config}.json
    deps: ["configs/${vars.config}.cfg", corpus/parsed, scripts/folds.py]
    outputs: ["metrics/folds-${vars.config}.json"]

  - name: ablation
    help: Show what each part of the default config adds on the ten folds
    script:
      - python -m scripts.ablation --parsed corpus/parsed --out metrics/ablation.json
    deps: [configs/default.cfg, corpus/parsed, scripts/ablation.py]
    outputs: [metrics/ablation.json]

  - name: verify-papers
    help: Check the data that the papers' tables need, fetching it if need be
    script:
      - python -m scripts.assets reproduce --data "${vars.data}" --out corpus/verified/reproduce.json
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
      - python -m scripts.parse corpus/shopping.jsonl --base zh_core_web_sm --out corpus/shopping
    deps: [corpus/verified/reproduce.json, scripts/papers/shopping.py, scripts/parse.py]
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
      - python -m scripts.assets clause-accuracy --data "${vars.data}"
      - >-
        python -m scripts.evaluate_clauses --data "${vars.data}" --pipeline "${vars.pipeline}"
        --out metrics/clauses.json
    deps: [spacy_seqsent, scripts/evaluate_clauses.py]
    outputs: [metrics/clauses.json]

  - name: opinion-accuracy
    help: Score the opinion rules and extractors on ASTE-Data-V2 and on DMASTE's unseen domains
    script:
      - python -m scripts.assets opinion-accuracy --data "${vars.data}"
      - >-
        python -m scripts.evaluate_opinions --data "${vars.data}" --pipeline "${vars.pipeline}"
        --trained --out metrics/opinions.json
    deps: [spacy_seqsent, scripts/evaluate_opinions.py]
    outputs: [metrics/opinions.json]

  - name: polarity-accuracy
    help: Score polarity on the unseen domains and on the behaviour cases
    script:
      - python -m scripts.assets polarity-accuracy --data "${vars.data}"
      - >-
        python -m scripts.evaluate_polarity "${vars.pipeline}" --data "${vars.data}"
        --cases benchmarks/cases.jsonl --cases benchmarks/hard_cases.jsonl
        --out metrics/polarity.json
    deps: [spacy_seqsent, benchmarks/cases.jsonl, benchmarks/hard_cases.jsonl, scripts/evaluate_polarity.py]
    outputs: [metrics/polarity.json]

  - name: chinese-accuracy
    help: Score Chinese opinions on make-up reviews, in both scripts
    script:
      - python -m scripts.assets chinese-accuracy --data "${vars.data}"
      - python -m scripts.evaluate_chinese --data "${vars.data}" --out metrics/chinese.json
    deps: [spacy_seqsent, scripts/evaluate_chinese.py]
    outputs: [metrics/chinese.json]

  - name: compare
    help: Train the default config and three baselines on five corpora; needs teach-polarity
    script:
      - python -m scripts.assets compare --data "${vars.data}"
      - >-
        python -m scripts.bundle.polarity_weights --data "${vars.data}" --work work
        --leave-out cebab --leave-out dmaste --leave-out imdb_counterfactual
      - python -m scripts.compare --data "${vars.data}" --work work --out metrics/compare.json
    deps: [work/polarity_labels.jsonl, spacy_seqsent, scripts/compare.py]
    outputs: [metrics/compare.json]

  - name: verify-bundle
    help: Check the openly licensed data that the bundled weights learn from, fetching it if need be
    script:
      - python -m scripts.assets bundle --data "${vars.data}" --out corpus/verified/bundle.json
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
    help: Fit corrections for the next version of the dependency splitter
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
      - scripts/bundle/opinion_teacher.py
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
      - scripts/bundle/opinions.py
    outputs: [spacy_seqsent/models/en/opinions.msgpack]

  - name: teach-polarity
    help: Fine-tune the polarity teacher, and label words and sentences with it
    script:
      - python -m scripts.bundle.polarity_teacher --data "${vars.data}" --work work
      - python -m scripts.bundle.polarity_labels --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - scripts/bundle/polarity_teacher.py
      - scripts/bundle/polarity_labels.py
    outputs: [work/polarity_teacher, work/polarity_labels.jsonl]

  - name: bundle-polarity
    help: Fit the bundled polarity weights
    script:
      - python -m scripts.bundle.polarity_weights --data "${vars.data}" --work work
    deps:
      - corpus/verified/bundle.json
      - work/polarity_labels.jsonl
      - spacy_seqsent/lang/en/words.txt
      - spacy_seqsent/models/en/parser.msgpack
      - scripts/bundle/polarity_weights.py
    outputs: [spacy_seqsent/models/en/polarity.msgpack]

# `folder`, `inside`, `contents` and `used_by` are read by scripts/assets.py. `contents` gives the
# checksum of the unpacked files, so a copy that is already unpacked can be verified too.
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
    used_by: [reproduce, compare]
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
      "rt-polarity.*": "107acaf98b23442692fea0c070c934f2"
  - dest: assets/downloads/subjectivity.zip
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/subjectivity.zip
    extra: true
    description: "Subjectivity dataset (Pang & Lee 2004), CC BY 4.0."
    used_by: [bundle]
    folder: subjectivity
    contents:
      "*.5000": "29f42d2c8a4ea974c69cbec89baa4b5c"
  - dest: assets/downloads/opinion_lexicon.zip
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/opinion_lexicon.zip
    extra: true
    description: "Opinion lexicon (Hu & Liu 2004), CC BY 4.0."
    used_by: [bundle]
    folder: opinion_lexicon
    contents:
      "*-words.txt": "91368ce47e974a7dd53b789f52218480"
  - dest: assets/downloads/pros_cons.zip
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/pros_cons.zip
    extra: true
    description: "Pros and cons (Ganapathibhotla & Liu 2008), CC BY 4.0."
    used_by: [bundle]
    folder: pros_cons
    contents:
      "Integrated*.txt": "b6e040cf98749236f3184e930229107f"
  - dest: assets/downloads/dmaste.zip
    url: https://codeload.github.com/NJUNLP/DMASTE/zip/1be462cd7dd1
    extra: true
    description: "DMASTE (Xu et al. 2023), MIT."
    used_by: [bundle, opinion-accuracy]
    folder: dmaste
    contents:
      "amazon/*.txt": "7571b3d4f9f3e1045980bf7fb7bc1d7c"
      "dataset/*/*.txt": "b0bc01ed6c56689e51aa26bab044ee30"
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
      "*-round*-dev.jsonl": "689a14ca5716653365cabdc791398845"
      "*-round*-test.jsonl": "26af9e2324524a02da06a999b00d885d"
  - dest: assets/downloads/counterfactual.zip
    url: https://codeload.github.com/acmi-lab/counterfactually-augmented-data/zip/6f232a1d2a11
    extra: true
    description: "Counterfactually edited IMDb reviews (Kaushik et al. 2020), Apache-2.0."
    used_by: [bundle]
    folder: imdb_counterfactual
    inside: sentiment/combined/paired
    contents:
      "*_paired.tsv": "3557d256623f4d441a9f4701130ac395"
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
      "*_GroundTruth.txt": "742bad6ec9c42e5d12855334f9d04878"
  - dest: assets/downloads/mctb.zip
    url: https://codeload.github.com/RingoS/multi-domain-parsing-analysis/zip/8c046c331a3e
    extra: true
    description: "Multi-domain constituency treebank (Yang et al. 2022), MIT."
    used_by: [bundle, clause-accuracy]
    folder: mctb
    inside: data/MCTB_en
    contents:
      "*.cleaned.txt": "ef2c6fb36f66b52d2ccf77ebed8e7e48"
  - dest: assets/downloads/aste.zip
    url: https://codeload.github.com/xuuuluuu/SemEval-Triplet-data/zip/d0df6600b259
    extra: true
    description: "ASTE-Data-V2 (SemEval 2014-16; Xu et al. 2020)."
    used_by: [opinion-accuracy]
    folder: aste
    inside: ASTE-Data-V2-EMNLP2020
    contents:
      "*/*_triplets.txt": "44d240a92a7d0f60ea17768ec35b411e"
  - dest: assets/unseen_domains
    extra: true
    description: "Airline and app reviews, and the UCI labelled sentences (Kotzias et al. 2015)."
    used_by: [polarity-accuracy, compare]
    folder: unseen_domains
    contents:
      "*.csv": "8c44ef84bc00fc320c921864377107dd"
      "*_labelled.txt": "eb3ac27fcf4fc4880c3e41ffaec98668"
  - dest: assets/zh/makeup_opinions
    extra: true
    description: "Make-up reviews with their opinions (Zhijiang Cup 2019)."
    used_by: [chinese-accuracy]
    folder: zh/makeup_opinions
    contents:
      "Train_*.csv": "d9f1f73193a7aee56804c7dde8749fbd"
  - dest: assets/imdb
    extra: true
    description: "IMDb's 25,000 training reviews (Maas et al. 2011), as CSV with text and label."
    used_by: [compare]
    folder: imdb
    contents:
      "imdb_train.csv.gz": "0b62d4b018c5fce48960d9e3ad6568bb"
