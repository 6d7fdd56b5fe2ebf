"""Turns texts into vectors with a sentence-embedding model, on one core."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer, Truncation

from wavedial.bots.backend import SetupError
from wavedial.bots.local.files import find_model
from wavedial.bots.local.network import Floats, Network

# Enough for a hundred characters of English. Scripts that a model spells out letter by letter are cut here.
_MOST_TOKENS = 32


class Encoder:
    def __init__(self, model: str) -> None:
        files = find_model(model)
        threadpool_limits(1)  # The other cores are the server's.
        try:
            self._tokenizer = Tokenizer.from_file(str(files.tokenizer)).compile()
            self._network = _OnnxNetwork(files.weights) if files.weights.suffix == ".onnx" else Network(files.weights)
            self.embed(["A trial run"])
        except Exception as error:  # Each of these libraries has errors of its own for a damaged file.
            cause = str(error).strip().partition("\n")[0][:200]
            raise SetupError(f"The model {model!r} is damaged, or does not embed text: {cause}") from None

    def embed(self, texts: Sequence[str]) -> Floats:
        """A row of length 1 for each text."""
        limit = Truncation(_MOST_TOKENS)
        vectors = self._network([self._tokenizer.encode(text, padding=None, truncation=limit).ids for text in texts])
        return unit(vectors)


class _OnnxNetwork:
    def __init__(self, file: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]

    def __call__(self, texts: Sequence[Sequence[int]]) -> Floats:
        return np.stack([self._mean_token(np.array([tokens], dtype=np.int64)) for tokens in texts])

    def _mean_token(self, ids: np.ndarray) -> Floats:
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output = self._session.run(None, {name: known[name] for name in self._inputs})[0]
        # Some exports have pooled the tokens already.
        mean: Floats = output.reshape(-1, output.shape[-1]).mean(axis=0)
        return mean


def unit(vectors: Floats) -> Floats:
    """Rows of length 1, except that a row of zeros stays one."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-4)
    return scaled
