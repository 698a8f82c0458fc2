"""What our pipes wrote on a Doc, in a form that can be compared."""


def offsets(span):
    return span and [span.start_char, span.end_char]


def snapshot(doc, factories=("seqsent",)):
    """Everything that these pipes wrote, as plain values."""
    view, found = doc._.seqsent, {}
    if {"seqsent", "seqsent_clauses"} & set(factories):
        found["clauses"] = [offsets(clause) for clause in view.clauses]
    if {"seqsent", "seqsent_subsequences"} & set(factories):
        found["matches"] = [[list(m.pattern), [t.idx for t in m.tokens]] for m in view.subsequences]
    if {"seqsent", "seqsent_opinions"} & set(factories):
        found["opinions"] = [
            [*map(offsets, (o.topic, o.opinion, o.negation)), o.polarity, round(o.score, 4), o.mood]
            for o in view.opinions
        ]
    if {"seqsent", "seqsent_polarity"} & set(factories):
        sentences = doc.sents if doc.has_annotation("SENT_START") else ()
        parts = [span._.seqsent.score for span in (*view.clauses, *sentences)]
        found["polarity"] = [view.label, view.score, view.mixed, dict(doc.cats), parts]
    if "seqsent_themes" in factories:
        found["themes"] = [[m.theme, m.polarity, m.request, offsets(m.span)] for m in view.themes]
    return found
