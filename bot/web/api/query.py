"""What a client sends."""

from pydantic import BaseModel, ConfigDict, Field

from engine import Strictness
from engine.result import MAX_TEXT


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    # The desk refuses a longer text, with 413.
    text: str = Field(examples=["我很高行认识你。"], json_schema_extra={"maxLength": MAX_TEXT})
    language: str | None = Field(None, description="`zh` or `ja`, if it is enabled. By default it is detected.")
    strictness: Strictness | None = Field(None, description="By default the server's. Suggestions do not depend on it.")
