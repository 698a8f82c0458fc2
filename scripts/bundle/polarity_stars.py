"""Join the linear polarity weights and the network, and fit the stars on held-out reviews."""

from dataclasses import replace

import numpy as np
import srsly

import spacy_seqsent
from spacy_seqsent.pipes import weights
from spacy_seqsent.polarity.network.reading import PolarityNetwork
from spacy_seqsent.polarity.stars import fit_stars

from ..command import Data, Work, run
from .polarity_additions import added_texts
from .polarity_network import NETWORK_FILE
from .polarity_weights import LINEAR_WEIGHTS, analyse, save

# The held-out reviews have more middling ratings than most files. This was chosen on the
# development sets.
SHARPENING = 1.15


def main(data: Data, work: Work) -> None:
    config = {"polarity": {"weights": str(work / LINEAR_WEIGHTS)}}
    model = spacy_seqsent.load(config=config).get_pipe("seqsent").polarity.learned
    network = PolarityNetwork(srsly.read_msgpack(work / NETWORK_FILE))
    model = replace(model, blocks=[replace(model.blocks[0], network=network)])
    # Each is read with a parse and without one.
    reviews = 2 * added_texts(data)[1]
    cues = model.rating_cues(analyse(reviews, 0.5))
    stars = fit_stars(model.stars, cues, np.array([row.stars for row in reviews]))
    save(replace(model, stars=SHARPENING * stars), weights.bundled_path("polarity", "en"))


if __name__ == "__main__":
    run(main)
