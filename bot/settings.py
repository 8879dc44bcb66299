"""Settings: ``config.toml`` in the working folder, overridden by ``HONGBI_*`` variables."""

import os
import re
import time
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict, SettingsError

from engine import HongbiError, Strictness

OFF = "off"
"""In place of a cron line."""
_CONFIG_VARIABLE = "HONGBI_CONFIG"
_TOKEN = re.compile(r"[0-9]+:[\w-]+", re.ASCII)
_SECRET = re.compile(r"[\w-]{16,256}", re.ASCII)
_TELEGRAM = "https://api.telegram.org/bot"


class ConfigError(HongbiError):
    """A setting that cannot be used."""


def _expand(path: Path) -> Path:
    if not str(path).isprintable():
        raise ValueError("it holds an escape such as \\t; put a Windows path in 'single quotes'")
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError("it names a home folder that is unknown; write the path in full") from None


def _listed(items: object) -> object:
    """A variable may give ``1,2`` or ``[1, 2]``."""
    return re.findall(r"[^\s,\"']+", items.strip("[] ")) if isinstance(items, str) else items


def _folders(folders: object) -> object:
    """A variable separates them as PATH does."""
    return folders.split(os.pathsep) if isinstance(folders, str) else folders


def _cron(line: str) -> str:
    from bot.cron import next_time

    try:
        if line == OFF or next_time(line, time.time()):
            return line
    except ValueError:
        raise ValueError(f'it should be "{OFF}", or minute, hour, day, month and weekday, as in "0 3 * * *"') from None
    raise ValueError("it names a date that never comes")


def _secret(secret: SecretStr | None) -> SecretStr | None:
    """It must fit in a header and in an address."""
    value = secret.get_secret_value().strip() if secret else ""
    if value and not _SECRET.fullmatch(value):
        raise ValueError("it should be 16 to 256 letters, digits, - or _, as `openssl rand -hex 24` prints")
    return SecretStr(value) if value else None


def _origin(origin: str) -> str:
    if not re.fullmatch(r"[a-zA-Z][\w+.-]*://[^\s/?#*@]+/?", origin):
        raise ValueError("each should be a scheme and a host, as in https://example.org or http://localhost:3000")
    return origin.lower().rstrip("/")


Secret = Annotated[SecretStr | None, AfterValidator(_secret)]
Folder = Annotated[Path, AfterValidator(_expand)]
Cron = Annotated[str, AfterValidator(_cron)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)


class TelegramSettings(_Section):
    token: SecretStr | None = None
    base_url: str = _TELEGRAM
    webhook_url: str | None = None
    webhook_secret: Secret = None
    maintainers: Annotated[tuple[int, ...], NoDecode, BeforeValidator(_listed)] = ()

    @field_validator("token")
    @classmethod
    def _token_shape(cls, token: SecretStr | None) -> SecretStr | None:
        value = token.get_secret_value().strip() if token else ""
        if value and not _TOKEN.fullmatch(value):
            raise ValueError("it should be the whole token from @BotFather, which is digits, a colon and letters")
        return SecretStr(value) if value else None

    @field_validator("base_url")
    @classmethod
    def _url_shape(cls, url: str) -> str:
        if not re.fullmatch(r"https?://\S+/bot", url):
            raise ValueError("it should begin with http:// or https:// and end in /bot")
        return url

    @field_validator("webhook_url")
    @classmethod
    def _webhook_shape(cls, url: str | None, info: ValidationInfo) -> str | None:
        """Only a Bot API server of one's own posts to plain HTTP."""
        scheme = "https" if info.data.get("base_url") == _TELEGRAM else "https?"
        if url and not re.fullmatch(rf"{scheme}://[^\s/?#]+/[^\s#]+", url):
            raise ValueError("it should be a whole address with HTTPS, as in https://bot.example.org/telegram")
        return url or None


class WebSettings(_Section):
    host: str = Field("127.0.0.1", min_length=1)
    port: int = Field(8080, ge=0, le=65535)
    public_url: str | None = None
    key: Secret = None
    public: bool = False
    proxy: bool = False
    origins: Annotated[tuple[Annotated[str, AfterValidator(_origin)], ...], NoDecode, BeforeValidator(_listed)] = ()
    rate: int = Field(30_000, ge=100)

    @field_validator("public_url")
    @classmethod
    def _url_shape(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", url):
            raise ValueError("it should begin with http:// or https://, and have no ? or #")
        return f"{url.rstrip('/')}/" if url else None


class RetrainingSettings(_Section):
    nightly: Cron = "0 3 * * *"
    weekly: Cron = "0 4 * * sun"
    digest: Cron = "0 9 * * mon"
    adapter_minutes: float = Field(60, gt=0, le=24 * 60)
    keep: int = Field(5, ge=1)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HONGBI_", env_nested_delimiter="__", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

    data_dir: Folder = Field(default_factory=lambda: user_data_path("hongbi", appauthor=False))
    database_url: Annotated[SecretStr | None, AfterValidator(lambda url: url or None)] = None
    strictness: Strictness = "normal"
    languages: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_listed), Field(min_length=1)] = ("zh", "ja")
    engine: Literal["neural", "smt", "wue"] | None = None
    models: Annotated[tuple[Folder, ...], NoDecode, BeforeValidator(_folders)] = ()
    base_model: Folder | None = None
    telegram: TelegramSettings = TelegramSettings()
    web: WebSettings = WebSettings()
    retraining: RetrainingSettings = RetrainingSettings()

    @property
    def secrets(self) -> list[str]:
        """What no log may show. A token's first part is only the bot's id."""
        token, webhook, key, url = (
            secret.get_secret_value() if secret else ""
            for secret in (self.telegram.token, self.telegram.webhook_secret, self.web.key, self.database_url)
        )
        return list(filter(None, (token.partition(":")[2], webhook, key, url)))


class _FileSettings(Settings):
    """Its arguments are the file's values, so variables come before them."""

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


def config_file() -> Path | None:
    """``HONGBI_CONFIG`` names a file to read instead of ``config.toml``."""
    named = os.environ.get(_CONFIG_VARIABLE)
    path = Path(named or "config.toml")
    return path if named or path.exists() else None


def load_settings() -> Settings:
    """The user's settings."""
    _refuse_misspelt_variables()
    path = config_file()
    values = _read(path) if path else {}
    if private := next((key for key in values if key.startswith("_")), None):  # BaseSettings would obey it.
        raise ConfigError(f"{private} in {path} is not a setting; {_mend(private)}")
    try:
        return _FileSettings(**values)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(part for part in problem["loc"] if isinstance(part, str))
        place = _variable(key) if os.environ.get(_variable(key)) else f"{key} in {path}" if path else key
        if problem["type"] == "extra_forbidden":
            raise ConfigError(f"{place} is not a setting; {_mend(key)}") from None
        reason = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise ConfigError(f"{place} is not valid: {reason}.") from None
    except SettingsError:
        example = _variable("web.port")
        raise ConfigError(f"A HONGBI_ variable names a whole section; name one key, as {example} does.") from None


def _refuse_misspelt_variables() -> None:
    """Only near misses, because container platforms set HONGBI_PORT and the like for a service of that name."""
    known = [_CONFIG_VARIABLE, *map(_variable, setting_keys())]
    for name in os.environ:
        if name.startswith("HONGBI_") and name not in known:
            close = get_close_matches(name, known, n=1, cutoff=0.9)
            if close or "__" in name:
                mend = f"did you mean {close[0]}?" if close else f"the settings are {', '.join(known)}."
                raise ConfigError(f"{name} is not a setting; {mend}")


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not UTF-8 text; save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(
            f"{path} is not valid TOML: {error}; put text in straight quotes, and a Windows path in 'single' ones."
        ) from None


def setting_keys(model: type[BaseModel] = Settings) -> list[str]:
    """Every key, with its section: ``web.port``."""
    keys = []
    for name, field in model.model_fields.items():
        is_section = isinstance(field.default, _Section)
        keys += [f"{name}.{key}" for key in setting_keys(type(field.default))] if is_section else [name]
    return keys


def _variable(key: str) -> str:
    return "HONGBI_" + key.upper().replace(".", "__")


def _mend(key: str) -> str:
    keys = setting_keys()
    misplaced = [known for known in keys if known.rpartition(".")[2] == key.rpartition(".")[2]]
    sections = sorted({known.partition(".")[0] for known in keys})
    close = misplaced or get_close_matches(key.lower(), [*keys, *sections], n=1)
    return f"did you mean {close[0]}?" if close else f"the settings are {', '.join(keys)}."
