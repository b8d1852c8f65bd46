"""Fine-tuning a pretrained sentence encoder for one language."""
# mypy: disable-error-code="import-not-found, import-untyped, no-untyped-call"

import json
from random import Random
from typing import Any

import torch
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer
from wordfreq import top_n_list

from benchmarks.training.encoder_file import write_encoder
from benchmarks.training.examples import Example
from benchmarks.training.targets import Targets
from divination.files.paths import bundled
from divination.question.encoding import FILE
from divination.question.pieces import FIRST, LAST, START, pieces_of

MODELS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "ru": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
_COMMON = {"en": 20_000, "ru": 60_000}  # the pieces of these many words are kept
_TUNED_LAYERS = 6  # the topmost
_EPOCHS, _BATCH, _WARM_UP = 4, 48, 60
_LAYER_RATE, _LABEL_RATE = 1.4e-4, 2e-3
_SHARPNESS = 20  # the length of a question's vector
_PIECE_DROPOUT, _DROPOUT, _SHORT = 0.04, 0.1, 10
_SHARES = {"ask": 1.0, "risk": 1.0, "form": 0.5, "subject": 0.3, "care": 1.0, "detail": 0.8}


def train_encoder(lang: str, corpus: list[Example], seed: int) -> None:
    torch.manual_seed(seed)
    vocabulary = _vocabulary(lang, [each.question for each in corpus])
    chances = {piece: chance for piece, (_, chance) in vocabulary.items()}
    numbers = {piece: number for number, piece in enumerate(vocabulary)}
    rows = [[numbers[piece] for piece in pieces_of(each.question, chances)] for each in corpus]
    model, targets = _model(lang, [row for row, _ in vocabulary.values()]), Targets(corpus)
    heads = {head: _first_rows(model, rows, targets, head) for head in _SHARES}
    _fit(model, heads, rows, targets, Random(seed))
    named = {head: (targets.labels[head], _SHARPNESS * heads[head].data) for head in heads}
    write_encoder(bundled("readings") / lang / FILE, model.state_dict(), chances, named)


def _vocabulary(lang: str, questions: list[str]) -> dict[str, tuple[int, float]]:
    """The pieces that the language needs, each with its pretrained row and its log-probability."""
    given = json.loads(AutoTokenizer.from_pretrained(MODELS[lang]).backend_tokenizer.to_str())
    if given["model"]["type"] == "Unigram":
        known = {p: (row, chance) for row, (p, chance) in enumerate(given["model"]["vocab"])}
        known |= {START + mark: known[mark] for mark in "?!.,:;)-"}
    else:  # WordPiece has no chances. These give the fewest pieces, and then the longest first one.
        known, ends = {}, {"[CLS]": FIRST, "[SEP]": LAST}
        for theirs, row in given["model"]["vocab"].items():
            piece = ends.get(theirs) or (theirs[2:] if theirs[:2] == "##" else START + theirs)
            known[piece] = row, len(piece) ** 2 / 1000 * (piece[0] == START) - 1
    common = top_n_list(lang, _COMMON[lang])
    texts = questions + [w for w in common if w.isalpha() and w.isascii() == (lang == "en")]
    chances = {piece: chance for piece, (_, chance) in known.items()}
    used = {piece for text in texts for piece in pieces_of(text, chances)}
    letters = {start + each for each in set("".join(questions).lower()) for start in ("", START)}
    return {piece: known[piece] for piece in sorted(used | (letters & known.keys()))}


def _model(lang: str, kept: list[int]) -> Any:
    model = AutoModel.from_pretrained(
        MODELS[lang], hidden_dropout_prob=0, attention_probs_dropout_prob=0, add_pooling_layer=False
    )
    vectors = model.embeddings.word_embeddings.weight.data[kept]
    model.embeddings.word_embeddings = torch.nn.Embedding.from_pretrained(vectors)
    model.embeddings.requires_grad_(False)
    model.encoder.layer[:-_TUNED_LAYERS].requires_grad_(False)
    return model


def _vectors(model: Any, rows: list[list[int]]) -> Any:
    tensors = [torch.tensor(row) for row in rows]
    padded = torch.nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=-1)
    states = model(input_ids=padded.clamp(min=0), attention_mask=padded >= 0).last_hidden_state
    return functional.normalize((states * (padded >= 0)[..., None]).sum(dim=1))


def _first_rows(model: Any, rows: list[list[int]], targets: Targets, head: str) -> Any:
    """In a head with many labels, each starts at the mean of a few of its examples."""
    first = torch.zeros(len(targets.labels[head]), model.config.hidden_size)
    for label in range(len(first)) if head in ("ask", "detail") else ():
        few = torch.nonzero(targets.numbers[head] == label)[: 10 if head == "ask" else 3, 0]
        with torch.no_grad():
            first[label] = _vectors(model, [rows[each] for each in few]).sum(dim=0)
    return torch.nn.Parameter(functional.normalize(first))


def _fit(
    model: Any, heads: dict[str, Any], rows: list[list[int]], targets: Targets, chance: Random
) -> None:
    batches = [batch for _ in range(_EPOCHS) for batch in _batches(rows, chance)]
    layers = [each for each in model.parameters() if each.requires_grad]
    groups = [{"params": layers, "lr": _LAYER_RATE}, {"params": heads.values(), "lr": _LABEL_RATE}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1, 1.3 * (1 - step / len(batches)))
    )
    for batch in batches:
        vectors = _vectors(model, [_thinned(rows[each], chance) for each in batch])
        vectors = _SHARPNESS * functional.dropout(vectors, _DROPOUT)
        losses = [
            share * targets.loss(head, vectors, heads[head], batch)
            for head, share in _SHARES.items()
        ]
        torch.stack(losses).sum().backward()
        torch.nn.utils.clip_grad_norm_(layers, 2)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


def _batches(rows: list[list[int]], chance: Random) -> list[list[int]]:
    """Each is of about one length, so that little time goes on padding."""
    order = sorted(range(len(rows)), key=lambda each: len(rows[each]) + 2 * chance.random())
    batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
    return chance.sample(batches, len(batches))


def _thinned(row: list[int], chance: Random) -> list[int]:
    first, *middle, last = row
    kept = (each for each in middle if len(row) < _SHORT or chance.random() > _PIECE_DROPOUT)
    return [first, *kept, last]
