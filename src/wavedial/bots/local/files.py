"""Finds a model's files in a folder, in the Hugging Face cache or, failing those, on the hub."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from huggingface_hub import hf_hub_download, list_repo_files, try_to_load_from_cache
from huggingface_hub.errors import HFValidationError

from wavedial.bots.backend import SetupError

_TOKENIZER = "tokenizer.json"
_CONFIG = "config.json"
_ONNX = ("onnx/model.onnx", "model.onnx")
_SAFETENSORS = "model.safetensors"
_RUN_BY_NUMPY = re.compile(rb'"model_type":\s*"(mpnet|bert)"')


class ModelFiles(NamedTuple):
    tokenizer: Path
    weights: Path


def find_model(model: str) -> ModelFiles:
    """A model that is here already is used without a look at the network."""
    folder = Path(model).expanduser()
    try:
        if folder.is_dir():
            files = _pick(lambda name: folder / name if (folder / name).is_file() else None)
        else:
            files = _pick(partial(_cached, model)) or _download(model)
    except HFValidationError:
        raise SetupError(f"There is no folder {model!r}, and that is not the name of a Hugging Face model.") from None
    except OSError as error:
        raise SetupError(f"Cannot read the model {model!r}: {error.strerror}.") from None
    if files is None:
        wanted = f"{_TOKENIZER} and either model.onnx or, for MPNet or BERT, {_CONFIG} and {_SAFETENSORS}"
        raise SetupError(f"The model {model!r} cannot be used: it needs {wanted}.")
    return files


def _pick(find: Callable[[str], Path | None]) -> ModelFiles | None:
    tokenizer, config = find(_TOKENIZER), find(_CONFIG)
    # A model's own weights come first, since they are what the default models were measured with.
    names = (_SAFETENSORS, *_ONNX) if config and _RUN_BY_NUMPY.search(config.read_bytes()) else _ONNX
    weights = next(filter(None, map(find, names)), None)
    return ModelFiles(tokenizer, weights) if tokenizer and weights else None


def _cached(model: str, name: str) -> Path | None:
    path = try_to_load_from_cache(model, name)
    return Path(path) if isinstance(path, str) else None


def _download(model: str) -> ModelFiles | None:
    """The hub's client draws the progress bars, on standard error."""
    try:
        offered = list_repo_files(model)
        return _pick(lambda name: Path(hf_hub_download(model, name)) if name in offered else None)
    except HFValidationError:
        raise
    except Exception as error:  # The client's errors share no base class, and change with its HTTP library.
        cause = getattr(error, "strerror", None) or type(error).__name__
        with suppress(AttributeError):
            cause = f"HTTP {error.response.status_code}"  # type: ignore[attr-defined]
        advice = "Check the name and the connection, or give --guesser-model a folder"
        raise SetupError(f"Cannot download the model {model!r} from Hugging Face ({cause}). {advice}.") from None
