"""Runs a model's published weights with Transformers, on one core. Nothing else imports PyTorch."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from tokenizers import Encoding

from wavedial.bots.local.placing import Floats

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()

# Of the default model's 24. Chosen by cross-validation: later layers narrow down to a yes or a no.
_PROBED_LAYER = 20


class TorchEmbedder:
    def __init__(self, folder: Path) -> None:
        self._model = _load(transformers.AutoModel, folder)

    def __call__(self, texts: Sequence[Encoding]) -> Floats:
        """Each text's mean token vector."""
        states = _run(self._model, texts).last_hidden_state.numpy()
        return np.stack([state[: len(text)].mean(axis=0) for state, text in zip(states, texts, strict=True)])


class TorchEntailer:
    def __init__(self, folder: Path) -> None:
        self._model = _load(transformers.AutoModelForSequenceClassification, folder)
        self._label = {name.lower(): label for label, name in self._model.config.id2label.items()}["entailment"]

    def __call__(self, pairs: Sequence[Encoding]) -> Floats:
        """For each pair, the logit that its second text follows from its first."""
        return np.asarray(_run(self._model, pairs).logits[:, self._label])


class TorchStates:
    """An entailment model that is built only as far as the probed layer, which saves the others' time and memory."""

    def __init__(self, folder: Path) -> None:
        layers = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False).num_hidden_layers
        self._model = _load(transformers.AutoModel, folder, num_hidden_layers=min(layers, _PROBED_LAYER))

    def __call__(self, pairs: Sequence[Encoding]) -> Floats:
        """For each pair, the sum of its opening token's state and of each text's mean state."""
        states = _run(self._model, pairs).last_hidden_state.numpy()
        return np.stack([_pooled(state[: len(pair)], pair) for state, pair in zip(states, pairs, strict=True)])


def _pooled(state: Floats, pair: Encoding) -> Floats:
    texts = (state[np.array(pair.sequence_ids) == text] for text in (0, 1))
    return np.asarray(state[0] + sum(tokens.mean(axis=0) for tokens in texts if len(tokens)))


def _load(kind: Any, folder: Path, **configuration: int) -> Any:
    torch.set_num_threads(1)  # The other cores are the server's.
    model, report = kind.from_pretrained(
        folder, dtype="auto", trust_remote_code=False, output_loading_info=True, **configuration
    )
    # Transformers fills a gap with random numbers. An embedder's pooler is never used.
    if missing := [name for name in report["missing_keys"] if not name.startswith("pooler.")]:
        raise ValueError(f"it has no {min(missing)}")
    # Most CPUs are slow at half precision. The table of words is large and only looked up, so it stays as it came.
    words = model.get_input_embeddings()
    words.register_forward_hook(lambda _module, _ids, rows: rows.float())
    for weights in model.parameters():
        if weights is not words.weight:
            weights.data = weights.data.float()
    return model


def _run(model: Any, texts: Sequence[Encoding]) -> Any:
    def padded(rows: list[list[int]], filler: int = 0) -> Any:
        return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), batch_first=True, padding_value=filler)

    inputs = {
        "input_ids": padded([text.ids for text in texts], model.config.pad_token_id or 0),
        "attention_mask": padded([text.attention_mask for text in texts]),
    }
    if getattr(model.config, "type_vocab_size", 0) > 1:
        inputs["token_type_ids"] = padded([text.type_ids for text in texts])
    with torch.inference_mode():
        return model(**inputs)
