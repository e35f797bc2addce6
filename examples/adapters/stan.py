"""An adapter for the default model in Stan, which the refit relations can judge. It needs NumPy and ArviZ.

mmm verify --relation fit --against "python3 stan.py PATH/TO/mmm"

The argument is bench/fit/mmm.stan, as CmdStan compiles it.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import arviz
import numpy as np
from protocol import Unsupported, serve

BINARY = sys.argv[1]
# The relations' warm-up counts suit a sampler that starts at the mode. Stan starts at random.
LEAST_WARMUP = 300
MOST_DRAWS = 8000


def standardised(values):
    values = np.asarray(values, float)
    return (values - values.mean()) / values.std()


def stan_data(data, spec):
    regions, periods, lag = len(data["geos"]), len(data["dates"]), spec["maxLag"]
    population = np.array(data["population"], float)
    per_head = data["kpi"] / population
    scale = spec.get("kpiScale", {"mean": per_head.mean(), "sd": per_head.std()})
    dates = np.array(data["dates"], "datetime64[D]")
    days = np.tile((dates - dates[0]).astype(float), regions)
    seasons = [wave(2 * np.pi * k * days / 365.25) for k in range(1, spec["seasonality"] + 1) for wave in (np.sin, np.cos)]
    terms = [standardised(days), *seasons, *(standardised(control["values"]) for control in data["controls"])]

    def lagged(channel):
        x = channel["exposure"] / population
        x = np.pad((x / np.median(x[x > 0])).reshape(regions, periods), ((0, 0), (lag, 0)))
        return np.stack([x[:, lag - back : lag - back + periods].ravel() for back in range(lag + 1)], 1)

    return {
        "G": regions,
        "T": periods,
        "C": len(data["channels"]),
        "J": len(terms),
        "L": lag,
        "y": (per_head - scale["mean"]) / scale["sd"],
        "Z": np.stack(terms, 1),
        "lags": np.array([lagged(channel) for channel in data["channels"]]),
        "money": data["kpiValue"] * population * scale["sd"],
        "spend": np.array([sum(channel["spend"]) for channel in data["channels"]]),
        "region": np.repeat(np.arange(1, regions + 1), periods),
    }


def sample(model, seed, chains, warmup, draws):
    """Each column of Stan's output, as an array of chains by draws."""
    with tempfile.TemporaryDirectory() as folder:
        data, output = Path(folder, "data.json"), Path(folder, "draws.csv")
        data.write_text(json.dumps({name: np.asarray(value).tolist() for name, value in model.items()}))
        tables = []
        for chain in range(1, chains + 1):
            method = ["sample", f"num_warmup={warmup}", f"num_samples={draws}", "algorithm=hmc", "metric=dense_e"]
            files = ["data", f"file={data}", "output", f"file={output}", "sig_figs=17"]
            subprocess.run([BINARY, *method, f"id={chain}", "random", f"seed={seed}", *files], check=True, capture_output=True)
            header, *rows = (line for line in output.read_text().splitlines() if line and not line.startswith("#"))
            tables.append(np.loadtxt(rows, delimiter=",", ndmin=2))
    return dict(zip(header.split(","), np.moveaxis(np.array(tables), 2, 0)))


def diagnose(columns):
    watched = [values for name, values in columns.items() if name.split(".")[0] in ("roi", "decay", "half", "sigma")]
    rhat = max(float(arviz.rhat(values)) if len(values) > 1 else np.nan for values in watched)
    bulk, tail = (min(float(arviz.ess(values, method=kind)) for values in watched) for kind in ("bulk", "tail"))
    divergent = columns["divergent__"]
    return {
        "converged": bool(rhat <= 1.01 and bulk >= 400 and divergent.mean() < 0.01),
        "maxRhat": rhat,
        "minEss": bulk,
        "minTailEss": tail,
        "divergences": int(divergent.sum()),
    }


def draw_of(row, model, names):
    regions = range(1, model["G"] + 1)

    def medium(c, name):
        roi, decay, half = (row[f"{parameter}.{c}"] for parameter in ("roi", "decay", "half"))
        own = {"spread": row[f"spread.{c}"]} if model["G"] > 1 else {}
        shape = np.exp([own["spread"] * row[f"u.{c}.{g}"] for g in regions]) if own else np.ones(1)
        weights = decay ** np.arange(model["L"] + 1)
        carried = model["lags"][c - 1] @ (weights / weights.sum())
        money = model["money"] @ (carried / (carried + half) * shape[model["region"] - 1])
        beta = roi * model["spend"][c - 1] / money * shape
        return {"name": name, "roi": roi, "decay": decay, "half": half, "beta": beta.tolist(), **own}

    return {
        "media": [medium(c, name) for c, name in enumerate(names, 1)],
        "sigma": row["sigma"],
        "level": [row[f"level.{g}"] for g in regions],
        "gamma": [row[f"gamma.{j}"] for j in range(1, model["J"] + 1)],
    }


def posterior(request):
    data, spec = request["data"], request["spec"]
    options = [set(channel) - {"name"} for channel in spec.get("channels", [])]
    if request.get("evidence") or data["organic"] or any(options) or "knotEvery" in spec or spec.get("kpiUnit") == "count":
        raise Unsupported("The Stan program is the default model, with no studies and no options.")
    model = stan_data(data, spec)
    draws = request.get("draws", 1000)
    while True:
        columns = sample(model, request["seed"], request["chains"], max(request["warmup"], LEAST_WARMUP), draws)
        diagnostics = diagnose(columns)
        if "draws" in request or diagnostics["converged"] or draws >= MOST_DRAWS:
            break
        draws *= 2
    rows = zip(*(values.ravel().tolist() for values in columns.values()))
    names = [channel["name"] for channel in data["channels"]]
    return {"draws": [draw_of(dict(zip(columns, row)), model, names) for row in rows], "diagnostics": diagnostics}


serve("Stan", {"fit.posterior": posterior}, conventions={"adstock": "normalised"})
