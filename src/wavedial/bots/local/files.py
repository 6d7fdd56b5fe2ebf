"""Finds a model's files in a folder, in the Hugging Face cache or on the hub."""

import re
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from huggingface_hub import hf_hub_download, list_repo_files, try_to_load_from_cache
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from tokenizers import Tokenizer

from wavedial.bots.backend import SetupError, missing_extra

_TOKENIZER = "tokenizer.json"
_CONFIG = "config.json"
_ONNX = ("onnx/model.onnx", "model.onnx")
_SAFETENSORS = "model.safetensors"
_EMBEDS = re.compile(rb'"model_type":\s*"(mpnet|bert)"')
_ENTAILS = re.compile(rb'"entailment"', re.IGNORECASE)


class ModelFiles(NamedTuple):
    tokenizer: Path
    weights: Path

    @property
    def needs_torch(self) -> bool:
        return self.weights.name == _SAFETENSORS

    @property
    def entails(self) -> bool:
        return self.needs_torch and bool(_ENTAILS.search(self.weights.with_name(_CONFIG).read_bytes()))

    def open_tokenizer(self, most_tokens: int) -> Tokenizer:
        tokenizer = Tokenizer.from_file(str(self.tokenizer))
        tokenizer.no_padding()
        tokenizer.enable_truncation(most_tokens)
        return tokenizer


def find_here(model: str) -> ModelFiles | None:
    """Without a look at the network. None if the model has yet to be downloaded."""
    folder = Path(model).expanduser()
    try:
        if not folder.is_dir():
            return _pick(partial(_cached, model))
        return _usable(model, _pick(lambda name: folder / name if (folder / name).is_file() else None))
    except HFValidationError:
        raise SetupError(f"There is no folder {model!r}, and that is not the name of a Hugging Face model.") from None
    except OSError as error:
        raise SetupError(f"Cannot read the model {model!r}: {error.strerror}.") from None


def download(model: str) -> ModelFiles:
    """The hub's client draws the progress bars, on standard error."""
    try:
        offered = list_repo_files(model)
        return _usable(model, _pick(lambda name: Path(hf_hub_download(model, name)) if name in offered else None))
    except SetupError:
        raise
    except Exception as error:  # The client's errors share no base class, and change with its HTTP library.
        cause = getattr(error, "strerror", None) or type(error).__name__
        if isinstance(error, HfHubHTTPError):
            cause = f"HTTP {error.response.status_code}"
        advice = "Check the name and the connection, or give --guesser-model a folder"
        raise SetupError(f"Cannot download the model {model!r} from Hugging Face ({cause}). {advice}.") from None


def require(*libraries: str) -> None:
    """Without importing them, which takes seconds."""
    for library in libraries:
        if not find_spec(library):
            raise missing_extra(library)


def _usable(model: str, files: ModelFiles | None) -> ModelFiles:
    if files is None:
        weights = f"either model.onnx or, for MPNet, BERT or an entailment model, {_CONFIG} and {_SAFETENSORS}"
        raise SetupError(f"The model {model!r} cannot be used: it needs {_TOKENIZER} and {weights}.")
    return files


def _pick(find: Callable[[str], Path | None]) -> ModelFiles | None:
    tokenizer, config = find(_TOKENIZER), find(_CONFIG)
    described = config.read_bytes() if config else b""
    # A model's own weights come first, since they are what the default models were measured with.
    names = (_SAFETENSORS, *_ONNX) if _EMBEDS.search(described) or _ENTAILS.search(described) else _ONNX
    weights = next(filter(None, map(find, names)), None)
    if not (tokenizer and weights):
        return None
    files = ModelFiles(tokenizer, weights)
    require(*(("torch", "transformers") if files.needs_torch else ("onnxruntime",)))
    return files


def _cached(model: str, name: str) -> Path | None:
    path = try_to_load_from_cache(model, name)
    return Path(path) if isinstance(path, str) else None
