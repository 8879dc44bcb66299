"""The tagger and infiller: trained with torch, served with ONNX Runtime."""

import os

# Unless this is set before it is imported, ONNX Runtime keeps a device id and reports its use to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
