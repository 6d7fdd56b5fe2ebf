"""MPNet's and BERT's forward pass in NumPy, from their published weights. PyTorch would be gigabytes for a few sums."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Floats = NDArray[np.float32]

_MPNET_FIRST_POSITION = 2
_EXACT_DISTANCES = 8
_FARTHEST_DISTANCE = 128
_STRIP = 64
# The two have the same layers under different names. MPNet's are used here.
_BERT_NAMES = {
    "self.query": "attn.q",
    "self.key": "attn.k",
    "self.value": "attn.v",
    "attention.output.dense": "attention.attn.o",
    "attention.output.LayerNorm": "attention.LayerNorm",
}


class Network:
    def __init__(self, file: Path) -> None:
        config = json.loads(file.with_name("config.json").read_bytes())
        self._is_mpnet = config["model_type"] == "mpnet"
        self._layers, self._heads = config["num_hidden_layers"], config["num_attention_heads"]
        self._epsilon: float = config["layer_norm_eps"]
        with safe_open(file, "numpy") as saved:
            names = saved.keys()
            self._weights = {_renamed(name): _laid_out(name, saved.get_tensor(name)) for name in names}

    def __call__(self, texts: Sequence[Sequence[int]]) -> Floats:
        """Each text's mean token vector. The texts run as one long row, in which each attends only to itself."""
        owner = np.repeat(np.arange(len(texts)), [len(tokens) for tokens in texts])
        position = np.concatenate([np.arange(len(tokens)) for tokens in texts])
        bias = np.where(owner == owner[:, None], np.float32(0), np.float32("-inf"))
        state = self._weights["embeddings.word_embeddings.weight"][np.concatenate(texts)]
        if self._is_mpnet:
            by_distance = self._weights["encoder.relative_attention_bias.weight"]
            bias = bias + by_distance[_buckets(position - position[:, None])].transpose(2, 0, 1)
            position += _MPNET_FIRST_POSITION
        else:
            state += self._weights["embeddings.token_type_embeddings.weight"][0]
        state += self._weights["embeddings.position_embeddings.weight"][position]
        state = self._norm("embeddings", state)
        for layer in (f"encoder.layer.{number}" for number in range(self._layers)):
            state = self._norm(f"{layer}.attention", state + self._attend(f"{layer}.attention.attn", state, bias))
            inner = _gelu(self._dense(f"{layer}.intermediate.dense", state))
            state = self._norm(f"{layer}.output", state + self._dense(f"{layer}.output.dense", inner))
        return np.stack([state[owner == text].mean(axis=0) for text in range(len(texts))])

    def _attend(self, name: str, state: Floats, bias: Floats) -> Floats:
        query, key, value = (
            self._dense(f"{name}.{part}", state).reshape(len(state), self._heads, -1).transpose(1, 0, 2)
            for part in "qkv"
        )
        scores = query @ key.transpose(0, 2, 1) * query.shape[-1] ** -0.5 + bias
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = shares @ value / shares.sum(axis=-1, keepdims=True)
        return self._dense(f"{name}.o", mixed.transpose(1, 0, 2).reshape(state.shape))

    def _dense(self, name: str, state: Floats) -> Floats:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, state: Floats) -> Floats:
        centred = state - state.mean(axis=-1, keepdims=True)
        scaled: Floats = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + self._epsilon)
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


def _laid_out(name: str, array: Floats) -> Floats:
    """A layer multiplies a few tokens faster when it is stored by columns. Copying in strips stays within the cache."""
    laid = np.empty(array.shape, np.float32, "F" if name.startswith("encoder.layer") else "C")
    for start in range(0, len(array), _STRIP):
        laid[start : start + _STRIP] = array[start : start + _STRIP].astype(np.float32)
    return laid


def _renamed(name: str) -> str:
    for bert, mpnet in _BERT_NAMES.items():
        name = name.replace(bert, mpnet)
    return name
