"""The tagger and infiller: trained with torch, served with ONNX Runtime."""
