"""The thesis's own figures (doi:10.6342/NTU201702231), with the experiment behind each row."""

from engine.wue.location import Design

COMBINATIONS = ("G", "D", "B", "S", "W", "GD", "GB", "GS", "GW", "GDBSW")

DETECTION = {
    "tree": (0.8354, 0.6430, 0.6437, 0.5931, 0.6018, 0.8311, 0.8311, 0.8301, 0.8123, 0.8299),
    "forest": (0.8398, 0.6636, 0.7026, 0.5970, 0.6623, 0.8376, 0.8425, 0.8342, 0.8281, 0.8315),
    "svm": (0.7965, 0.6706, 0.6582, 0.5982, 0.6832, 0.8017, 0.7807, 0.7821, 0.7222, 0.7350),
    "network": (0.8106, 0.6398, 0.6200, 0.6050, 0.6800, 0.8087, 0.7524, 0.8123, 0.7285, 0.7955),
}
"""Accuracy for each combination: tables 4-3 to 4-6."""
DETECTION_BY_KIND = {
    "morphological": (0.7969, 0.6420, 0.6210, 0.6330, 0.6095, 0.8213, 0.8091, 0.8226, 0.7714, 0.8056),
    "usage": (0.6355, 0.6211, 0.6299, 0.5998, 0.6139, 0.6813, 0.6935, 0.6396, 0.6529, 0.6881),
}
"""The forest's accuracy: table 4-7."""
BEST_DETECTION = {"GB": (0.8425, 0.9450, 0.7274, 0.8220), "GDBSW": (0.8315, 0.8405, 0.8185, 0.8293)}
"""The forest's accuracy, precision, recall and F1."""

RANDOM_LOCATION = (0.1239, 0.3312, 0.2478)
LOCATION = {
    Design(None): (0.4186, 0.6010, 0.7222),
    Design("cbow"): (0.4072, 0.5923, 0.7155),
    Design("cbow", True): (0.4263, 0.6150, 0.7564),
    Design("cbow", True, True): (0.4386, 0.6204, 0.7526),
    Design("skipgram"): (0.4072, 0.5910, 0.7146),
    Design("skipgram", True): (0.4301, 0.6170, 0.7593),
    Design("skipgram", True, True): (0.4386, 0.6205, 0.7507),
    Design("cwindow"): (0.4853, 0.6537, 0.7774),
    Design("cwindow", True): (0.4681, 0.6435, 0.7783),
    Design("cwindow", True, True): (0.4700, 0.6502, 0.7945),
    Design("structured"): (0.4710, 0.6412, 0.7650),
    Design("structured", True): (0.4757, 0.6441, 0.7593),
    Design("structured", True, True): (0.4881, 0.6577, 0.7840),
    Design("cwindow", bidirectional=True): (0.4795, 0.6547, 0.7840),
    Design("cwindow", True, bidirectional=True): (0.5138, 0.6789, 0.8097),
    Design("cwindow", True, True, bidirectional=True): (0.4948, 0.6719, 0.8173),
    Design("structured", bidirectional=True): (0.4786, 0.6544, 0.7945),
    Design("structured", True, bidirectional=True): (0.4653, 0.6470, 0.7850),
    Design("structured", True, True, bidirectional=True): (0.4948, 0.6658, 0.8040),
}
"""Accuracy, MRR and hit@2: table 5-2."""

BASELINES = {
    "KenLM": (0.1659, 0.2438, 0.3268),
    "GRU": (0.1468, 0.2208, 0.2847),
    "context2vec": (0.0714, 0.1170, 0.1575),
}
CORRECTION = {
    ("target",): (0.2507, 0.3030, 0.3561),
    ("context",): (0.1249, 0.1746, 0.2273),
    ("target", "context"): (0.3249, 0.3891, 0.4566),
    ("word",): (0.2898, 0.3545, 0.4195),
    ("word", "characters"): (0.2946, 0.3570, 0.4234),
    ("word", "characters", "target", "context"): (0.3512, 0.4250, 0.5024),
    ("word", "characters", "target", "context", "tag"): (0.3717, 0.4378, 0.5063),
}
RERANKED = {"KenLM": (0.3727, 0.4605, 0.5561), "GRU": (0.3727, 0.4527, 0.5278)}
"""Accuracy, MRR and hit@5: tables 6-5 and 6-6."""

SIZES = {
    "Correct clauses": 63_612,
    "Morphological errors": 4_010,
    "Usage errors": 13_314,
    "Stage 2: the wrong form is one word": 10_510,
    "Stage 3: the right word is a candidate": 10_256,
}
