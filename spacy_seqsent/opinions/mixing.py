def mix_drafts(tree, drafts, found, extractor, supplied):
    return drafts
