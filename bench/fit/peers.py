"""Times the default model of docs/reference/model.md in Stan or NumPyro.

usage: peers.py {stan|numpyro} CONFIG.json
Prints one JSON object: the seconds spent sampling, and the least bulk ESS over roi, decay and half.
STAN_BINARY names the compiled mmm.stan. Reading the data and importing the libraries are not timed.
"""
import json, os, subprocess, sys, tempfile, time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd

CHAINS, WARMUP, DRAWS = 4, 1000, 1000
NAMES = ["roi", "decay", "half"]


def standardise(v):
    return (v - v.mean()) / v.std()


def prepare(path):
    cfg = json.loads(Path(path).read_text())
    df = pd.read_csv(Path(path).parent / cfg["data"])
    df["_d"] = pd.to_datetime(df[cfg["date"]])
    df["_g"] = pd.factorize(df[cfg["geo"]])[0] if "geo" in cfg else 0
    df = df.sort_values(["_g", "_d"])
    G = int(df["_g"].max()) + 1
    T, L = len(df) // G, cfg.get("maxLag", 8)
    column = lambda name: df[name].to_numpy(float)
    pop = column(cfg["population"]) if "population" in cfg else np.ones(G * T)
    y = column(cfg["kpi"]) / pop
    value = cfg.get("kpiValue", 1)
    value = column(value) if isinstance(value, str) else value
    days = (df["_d"] - df["_d"].min()).dt.days.to_numpy(float)
    Z = [standardise(days)]
    for k in range(1, cfg.get("seasonality", 2) + 1):
        Z += [f(2 * np.pi * k * days / 365.25) for f in (np.sin, np.cos)]
    Z += [standardise(column(c)) for c in cfg.get("controls", [])]
    lags, spend = [], []
    for ch in cfg["channels"].values():
        x = column(ch.get("exposure", ch["spend"])) / pop
        x = np.pad((x / np.median(x[x > 0])).reshape(G, T), ((0, 0), (L, 0)))
        lags.append(np.stack([x[:, L - l : L - l + T].ravel() for l in range(L + 1)], 1))
        spend.append(column(ch["spend"]).sum())
    data = dict(G=G, T=T, C=len(lags), J=len(Z), L=L, y=standardise(y), Z=np.stack(Z, 1), lags=np.array(lags),
                money=value * pop * y.std(), spend=np.array(spend), region=df["_g"].to_numpy() + 1)
    return data


def as_json(d):
    return json.dumps({k: np.asarray(v).tolist() for k, v in d.items()})


def stan(d, draws):
    with tempfile.TemporaryDirectory() as tmp:
        Path(tmp, "d.json").write_text(as_json(d))

        def chain(i):
            subprocess.run([os.environ["STAN_BINARY"], "sample", f"num_warmup={WARMUP}", f"num_samples={draws}", "data", f"file={tmp}/d.json",
                            "random", f"seed={i + 1}", "output", f"file={tmp}/{i}.csv"], capture_output=True, check=True)

        start = time.time()
        with ThreadPoolExecutor(int(os.environ["CORES"])) as pool:
            list(pool.map(chain, range(CHAINS)))
        seconds = time.time() - start
        out = [pd.read_csv(f"{tmp}/{i}.csv", comment="#") for i in range(CHAINS)]
    post = {n: np.array([o[[f"{n}.{c + 1}" for c in range(d["C"])]].to_numpy() for o in out]) for n in NAMES}
    return post, seconds, dict(leapfrogs=float(np.mean([o.n_leapfrog__.mean() for o in out])))


def mean_of(xp, d, p):
    region = d["region"] - 1
    w = p["decay"][:, None] ** np.arange(d["L"] + 1)
    a = (d["lags"] * (w / w.sum(1)[:, None])[:, None, :]).sum(2)
    h = a / (a + p["half"][:, None])
    if d["G"] > 1:
        h = h * xp.exp(p["spread"][:, None] * p["u"])[:, region]
    return p["level"][region] + xp.dot(d["Z"], p["gamma"]) + xp.dot(p["roi"] * d["spend"] / xp.dot(h, d["money"]), h)


def numpyro(d, draws):
    import numpyro as ny
    ny.set_host_device_count(CHAINS)
    ny.enable_x64()
    import jax, numpyro.distributions as D

    def model():
        C, G = d["C"], d["G"]
        priors = dict(roi=(D.LogNormal(0.2, 0.9), C), decay=(D.Uniform(0, 1), C), half=(D.LogNormal(0, 0.7), C), level=(D.Normal(0, 5), G), gamma=(D.Normal(0, 5), d["J"]))
        p = {n: ny.sample(n, dist.expand([size])) for n, (dist, size) in priors.items()}
        if G > 1:
            p |= dict(spread=ny.sample("spread", D.HalfNormal(0.5).expand([C])), u=ny.sample("u", D.Normal().expand([C, G])))
        ny.sample("y", D.Normal(mean_of(jax.numpy, d, p), ny.sample("sigma", D.HalfNormal(1))), obs=d["y"])

    start = time.time()
    mcmc = ny.infer.MCMC(ny.infer.NUTS(model), num_warmup=WARMUP, num_samples=draws, num_chains=CHAINS, progress_bar=False)
    mcmc.run(jax.random.PRNGKey(1))
    post = {n: np.array(v) for n, v in mcmc.get_samples(group_by_chain=True).items() if n in NAMES}
    return post, time.time() - start, {}


if __name__ == "__main__":
    import arviz as az
    peer, config = sys.argv[1:]
    post, seconds, notes = dict(stan=stan, numpyro=numpyro)[peer](prepare(config), DRAWS)
    ess = min(float(az.ess(post[n][:, :, c])) for n in NAMES for c in range(post[n].shape[2]))
    print(json.dumps(dict(seconds=seconds, ess=ess, **notes)))
