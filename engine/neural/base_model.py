"""The pretrained masked language model that an adapter is added to."""

from pathlib import Path

from engine.errors import ModelError

_FILES = ("config.json", "vocab.txt", "model.safetensors")


def base_folder(name: str) -> Path:
    """``name`` is a folder, or a model on the Hugging Face hub, which is downloaded once."""
    if Path(name).is_dir():
        if missing := [file for file in _FILES if not (Path(name) / file).is_file()]:
            raise ModelError(f"The base model's folder {name} lacks {', '.join(missing)}; add what is missing.")
        return Path(name)
    from huggingface_hub import hf_hub_download

    try:
        paths = [Path(hf_hub_download(name, file)) for file in _FILES]
    except Exception as error:  # The hub's client raises its own, its HTTP library's and the system's.
        raise ModelError(
            f"Could not download {name} from huggingface.co ({type(error).__name__}); "
            "check the network and the free disk space, then run the command again."
        ) from error
    return paths[0].parent
