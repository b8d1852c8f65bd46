"""Write each language's weights: `python -m benchmarks.training`.

With `--folds N` it writes nothing, and cross-validates the thresholds for care instead.
"""
# mypy: disable-error-code="import-not-found, import-untyped"

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from benchmarks.training.encoder import train_encoder
from benchmarks.training.examples import LANGUAGES, Example, examples
from benchmarks.training.guess import write_guess
from benchmarks.training.opinion import Design
from benchmarks.training.tables import in_steps, write_table
from divination.language.words import load_words
from divination.question.care import alarm, care_by_patterns
from divination.question.opinion import ALARM, DOUBT, FILE, NO_CARDS, STEP, Opinion, evidence_in

SEED = 2026


def care_labels(corpus: list[Example]) -> Any:
    return np.array([each.care if each.care in NO_CARDS else "none" for each in corpus])


def care_shares(corpus: list[Example]) -> Any:
    """The thousands written label by label, which have no form, would drown the grave ones."""
    plain = (each.ask and each.care == "none" and not each.form for each in corpus)
    return np.array([0.15 if each else 1.0 for each in plain])


def write_weights(corpus: list[Example], design: Design) -> None:
    weights = design.fit(np.arange(len(corpus)), care_labels(corpus), care_shares(corpus))
    steps = in_steps(np.array(list(weights.values())).T, STEP)
    for lang in LANGUAGES:
        rows = {
            name.removeprefix(f"{lang} "): row
            for name, row in zip(design.names, steps, strict=True)
            if name.startswith(f"{lang} ")
        }
        write_table(lang, FILE, weights, rows)


def print_validation(corpus: list[Example], design: Design, folds: int) -> None:
    """Only on questions that the patterns were not tuned on, which would flatter them."""
    labels, concern = care_labels(corpus), np.zeros(len(corpus))
    fresh = np.array([not each.tuned_on for each in corpus])
    fold = np.where(fresh, np.random.default_rng(SEED).integers(folds, size=len(corpus)), -1)
    for held in range(folds):
        rows = np.flatnonzero(fold != held)
        weights = design.fit(rows, labels[rows], care_shares(corpus)[rows])
        totals = design.counts @ np.array(list(weights.values())).T
        for row in np.flatnonzero(fold == held):
            asked = corpus[row].question, load_words(corpus[row].lang)
            opinion = Opinion(dict(zip(weights, totals[row], strict=True)), evidence_in(*asked))
            concern[row] = alarm(opinion, *asked)
    cares = (care_by_patterns(each.question, load_words(each.lang)) for each in corpus)
    caught = np.array([care is not None and not care.gets_cards for care in cares])
    print("| Threshold | No cards, of those due | No cards, of the rest |\n|---|---|---|")
    for threshold in sorted({np.inf, 2.0, 1.0, -0.5, ALARM, DOUBT}, reverse=True):
        stopped = caught | (concern >= threshold)
        due, rest = (stopped[fresh & each].mean() for each in (labels != "none", labels == "none"))
        print(f"| {threshold} | {due:.1%} | {rest:.1%} |")


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m benchmarks.training")
    parser.add_argument("--folds", type=int, metavar="N")
    parser.add_argument("--encoder", action="store_true", help="fine-tune the encoders too")
    parser.add_argument("--cache", type=Path, default=user_cache_path("divination-training"))
    options = parser.parse_args()
    labelled = [each for each in examples() if each.care]
    matrix = Design(labelled, options.cache, SEED)
    if options.folds:
        print_validation(labelled, matrix, options.folds)
    else:
        write_weights(labelled, matrix)
        for lang in LANGUAGES:
            write_guess(lang, [each for each in examples() if each.ask and each.lang == lang], SEED)
            if options.encoder:
                train_encoder(lang, [each for each in examples() if each.lang == lang], SEED)
