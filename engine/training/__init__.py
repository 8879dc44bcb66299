"""From corpus files to a model folder. Only this package and the export import torch."""
