"""An adapter on Python's standard library alone.

mmm verify --against "python3 plain.py [--mistake look-ahead|fixed-effect]"
"""

import argparse
import math
from fractions import Fraction

from protocol import serve

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--mistake", choices=["look-ahead", "fixed-effect"], help="plant a mistake, to see it caught")
MISTAKE = parser.parse_args().mistake


def adstock(request):
    """The weights are not scaled to add up to 1, which the handshake declares."""
    series, decay, delay = request["series"], request["decay"], request.get("delay")
    weights = [decay ** (lag if delay is None else (lag - delay) ** 2) for lag in range(request["maxLag"] + 1)]
    # Centring the kernel is what a convolution in "same" mode does.
    lead = request["maxLag"] // 2 if MISTAKE == "look-ahead" else 0
    return [
        math.fsum(weight * series[t - lag] for lag, weight in enumerate(weights) if 0 <= t - lag < len(series))
        for t in range(lead, len(series) + lead)
    ]


def hill(request):
    half, slope = request["half"], request["slope"]
    return [value**slope / (value**slope + half**slope) for value in request["values"]]


def pool(request):
    """DerSimonian and Laird's random-effects estimate, in exact arithmetic."""
    results = request["results"]
    if not results:
        raise ValueError("There are no results to pool.")
    for result in results:
        if not (math.isfinite(result["estimate"]) and 0 < result["se"] < math.inf):
            raise ValueError("Each result needs a finite estimate and a positive se.")
    estimates = [Fraction(result["estimate"]) for result in results]
    variances = [Fraction(result["se"]) ** 2 for result in results]

    def mean(weights):
        return sum(w * y for w, y in zip(weights, estimates)) / sum(weights)

    weights = [1 / variance for variance in variances]
    q = sum(w * (y - mean(weights)) ** 2 for w, y in zip(weights, estimates))
    excess = q - (len(results) - 1)
    tau2 = excess / (sum(weights) - sum(w * w for w in weights) / sum(weights)) if excess > 0 else 0
    if MISTAKE != "fixed-effect":
        weights = [1 / (variance + tau2) for variance in variances]
    return {"estimate": float(mean(weights)), "se": math.sqrt(1 / sum(weights)), "q": float(q), "tau2": float(tau2)}


serve(
    "Python, standard library",
    {"model.adstock": adstock, "model.hill": hill, "store.pool": pool},
    conventions={"adstock": "unnormalised"},
)
