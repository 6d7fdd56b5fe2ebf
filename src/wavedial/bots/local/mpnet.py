"""MPNet's forward pass in NumPy, straight from its published weights. PyTorch would be gigabytes for these few sums."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

Floats = NDArray[np.float32]

_FIRST_POSITION = 2
_EXACT_DISTANCES = 8
_FARTHEST_DISTANCE = 128
_NORM_EPSILON = 1e-5


class MpNet:
    def __init__(self, file: Path) -> None:
        self._weights = {name: array.astype(np.float32, copy=False) for name, array in load_file(file).items()}
        self._layers = sum(name.endswith(".attn.q.weight") for name in self._weights)

    def __call__(self, texts: Sequence[Sequence[int]]) -> Floats:
        """Each text's mean token vector. The texts run as one long row, in which each attends only to itself."""
        owner = np.repeat(np.arange(len(texts)), [len(tokens) for tokens in texts])
        position = np.concatenate([np.arange(len(tokens)) for tokens in texts])
        bias = self._weights["encoder.relative_attention_bias.weight"][_buckets(position - position[:, None])]
        bias = np.where(owner == owner[:, None], bias.transpose(2, 0, 1), np.float32("-inf"))

        state = self._weights["embeddings.word_embeddings.weight"][np.concatenate(texts)]
        state += self._weights["embeddings.position_embeddings.weight"][position + _FIRST_POSITION]
        state = self._norm("embeddings", state)
        for layer in (f"encoder.layer.{number}" for number in range(self._layers)):
            state = self._norm(f"{layer}.attention", state + self._attend(f"{layer}.attention.attn", state, bias))
            inner = _gelu(self._dense(f"{layer}.intermediate.dense", state))
            state = self._norm(f"{layer}.output", state + self._dense(f"{layer}.output.dense", inner))
        return np.stack([state[owner == text].mean(axis=0) for text in range(len(texts))])

    def _attend(self, name: str, state: Floats, bias: Floats) -> Floats:
        query, key, value = (
            self._dense(f"{name}.{part}", state).reshape(len(state), len(bias), -1).transpose(1, 0, 2) for part in "qkv"
        )
        scores = query @ key.transpose(0, 2, 1) * query.shape[-1] ** -0.5 + bias
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = shares @ value / shares.sum(axis=-1, keepdims=True)
        return self._dense(f"{name}.o", mixed.transpose(1, 0, 2).reshape(state.shape))

    def _dense(self, name: str, state: Floats) -> Floats:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, state: Floats) -> Floats:
        centred = state - state.mean(axis=-1, keepdims=True)
        scaled: Floats = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + _NORM_EPSILON)
        return scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


def _buckets(offsets: NDArray[np.int64]) -> NDArray[np.int64]:
    """Near tokens have a bias for each distance, far ones share them, and those ahead have a second set."""
    distance = np.abs(offsets)
    reach = np.log(np.maximum(distance / _EXACT_DISTANCES, 1)) / np.log(_FARTHEST_DISTANCE / _EXACT_DISTANCES)
    shared = np.minimum(_EXACT_DISTANCES * (1 + reach), 2 * _EXACT_DISTANCES - 1).astype(np.int64)
    behind = np.where(distance < _EXACT_DISTANCES, distance, shared)
    return np.where(offsets > 0, behind + 2 * _EXACT_DISTANCES, behind)


def _gelu(values: Floats) -> Floats:
    """The usual approximation by tanh, as NumPy has no erf."""
    gate = 0.5 + 0.5 * np.tanh(values * (0.7978846 + 0.0356774 * values * values))
    return np.asarray(values * gate, dtype=np.float32)
