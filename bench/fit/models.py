"""mmm.stan and robust.stan in NumPyro, with the same data, parameters and constraints.

usage: models.py JOB.json
Prints one JSON object: the seconds that sampling took, with JAX's compilation, its divergences, and the draws of roi,
decay and half. Reading the data and importing the libraries are not timed.
"""
import json, sys, time

import numpy as np
import numpyro as ny

CHAINS = 4
ny.set_host_device_count(CHAINS)
ny.enable_x64()

import jax
import jax.numpy as jnp
import numpyro.distributions as D
from numpyro.distributions import constraints


def basic(d):
    C, G, region = d["C"], d["G"], d["region"] - 1

    def model():
        roi = ny.sample("roi", D.LogNormal(0.2, 0.9).expand([C]))
        decay = ny.sample("decay", D.Uniform(0, 1).expand([C]))
        half = ny.sample("half", D.LogNormal(0, 0.7).expand([C]))
        w = decay[:, None] ** np.arange(d["L"] + 1)
        a = (d["lags"] * (w / w.sum(1)[:, None])[:, None, :]).sum(2)
        h = a / (a + half[:, None])
        if G > 1:
            spread = ny.sample("spread", D.HalfNormal(0.5).expand([C]))
            h = h * jnp.exp(spread[:, None] * ny.sample("u", D.Normal().expand([C, G])))[:, region]
        level = ny.sample("level", D.Normal(0, 5).expand([G]))
        gamma = ny.sample("gamma", D.Normal(0, 5).expand([d["J"]]))
        mean = level[region] + d["Z"] @ gamma + (roi * d["spend"] / (h @ d["money"])) @ h
        ny.sample("y", D.Normal(mean, ny.sample("sigma", D.HalfNormal(1))), obs=d["y"])

    return model


def cosines(n):
    return np.sqrt(2 / n) * np.cos(np.outer(np.arange(n) + 0.5, np.arange(1, n)) * np.pi / n)


def marginal_likelihood(d):
    """The log density of a T × G remainder, with the levels and the baseline's coefficients integrated out."""
    G, T, J = d["G"], d["T"], d["J"]
    eigenvalues = (2 * np.sin(np.arange(1, T) * np.pi / (2 * T)))[:, None] ** 2
    basis, contrasts = cosines(T).T, cosines(G)
    mixing = (d["noise"] ** -2.0 / (d["noise"] ** -2.0).sum())[:, None]
    if G > 1:
        root = np.linalg.cholesky(contrasts.T @ (d["noise"][:, None] ** 2 * contrasts))
        mixing = np.hstack([mixing, np.linalg.solve(root, contrasts.T).T])
    process = np.minimum(np.arange(G), 1)
    terms = np.einsum("kt,tgj,gh->khj", basis, d["Z"].reshape(T, G, J), mixing, optimize=True)
    products = np.einsum("kgi,kgj,gs->ksij", terms, terms, np.eye(min(G, 2))[process]).reshape(-1, J * J)

    def log_density(remainder, sigma, rho, drift):
        precision = 1 / (sigma**2 / ((1 - rho) ** 2 + rho * eigenvalues) + drift**2 / eigenvalues)
        errors = basis @ remainder @ mixing
        scores = precision[:, process] * errors
        root = jnp.linalg.cholesky(np.eye(J) + (precision.ravel() @ products).reshape(J, J))
        whitened = jax.scipy.linalg.solve_triangular(root, scores.ravel() @ terms.reshape(-1, J), lower=True)
        log_det = jnp.log(precision).sum(0) @ np.bincount(process) - 2 * jnp.log(jnp.diag(root)).sum()
        return (log_det - (scores * errors).sum() + whitened @ whitened) / 2

    return log_density


def robust(d):
    G, T, C, L, S = d["G"], d["T"], d["C"], d["L"], min(d["G"], 2)
    likelihood = marginal_likelihood(d)
    log_ends, money = np.log(np.arange(1, L + 2)), d["money"].reshape(T, G)

    def cut_student(name, centre, t, bounds):
        value = ny.sample(name, D.ImproperUniform(constraints.interval(*np.log(bounds)), (), (C,)))
        ny.factor(f"{name} prior", D.StudentT(t[0], centre, t[1]).log_prob(value).sum())
        return jnp.exp(value)[:, None]

    def model():
        level = ny.sample("returnLevel", D.StudentT(d["levelT"][0], 0, d["levelT"][1]))
        log_roi = ny.sample("logRoi", D.StudentT(d["ownT"][0], d["roiCentre"] + level, d["ownT"][1]).expand([C]))
        roi = ny.deterministic("roi", jnp.exp(log_roi))
        decay = ny.sample("decay", D.Uniform(0, 1).expand([C]))[:, None]
        half = ny.deterministic("half", cut_student("logHalf", 0, d["halfT"], d["halfRange"])[:, 0])[:, None]
        earlier = ny.sample("earlier", D.Uniform(0, d["mostEarlier"]).expand([C]))[:, None]
        lag_shape = cut_student("logLagShape", 0, d["lagShapeT"], d["lagShapeRange"])
        slope = cut_student("logSlope", d["slopeCentre"], d["slopeT"], d["slopeRange"])
        sigma = ny.sample("sigma", D.HalfNormal(1).expand([S]))
        rho = ny.sample("persistence", D.Uniform(0, d["mostPersistence"]).expand([S]))
        drift = ny.sample("drift", D.HalfNormal(d["driftSd"] * np.sqrt(d["d"] / 7)).expand([S]))

        landed = -jnp.expm1(-jnp.exp(lag_shape * (jnp.log(-jnp.log(decay)) + log_ends)))
        w = jnp.diff(landed, prepend=0) / landed[:, -1:]
        hill = lambda stock: jax.nn.sigmoid(slope * (jnp.log(stock + 1e-100) - jnp.log(half))).reshape(C, -1, G)
        carried = earlier * jnp.einsum("cnl,cl->cn", d["usual"], w)
        h, alone = hill(jnp.einsum("cnl,cl->cn", d["lags"], w).at[:, : G * L].add(carried)), hill(carried)
        factors = np.ones((C, 1))
        if G > 1:
            spread = ny.sample("spread", D.HalfNormal(0.5).expand([C]))
            u = ny.sample("u", D.Normal(0, spread ** d["centring"]).expand([G - 1, C]))
            factors = jnp.exp(cosines(G) @ (spread ** (1 - d["centring"]) * u)).T
        brought = (factors * ((h * money).sum(1) - (alone * money[:L]).sum(1))).sum(1)
        media = (h * ((roi * d["spend"] / brought)[:, None] * factors)[:, None, :]).sum(0)

        remainder = d["y"].reshape(T, G) - media
        if d["D"] > 0:
            shocks = rho[0] ** 2 / (1 - rho[0] ** 2) + d["demandShock"] ** 2
            V = sigma[0] ** 2 * shocks + drift[0] ** 2 * d["demandDays"] / d["d"]
            log_demand = ny.sample("logDemand", D.Logistic(jnp.log(d["demandMedian"] * jnp.sqrt(V)), d["demandScale"]))
            lasting = jnp.exp(log_demand) * ny.sample("lasting", D.Uniform(0, 1).expand([d["D"]]))
            remainder = remainder - (d["z"] @ (jnp.exp(log_demand) - lasting) + d["around"] @ lasting).reshape(T, G)
        ny.factor("y", likelihood(remainder, sigma, rho, drift))
        excess = jnp.maximum(d["blocks"].reshape(-1, G * T) @ media.ravel() - d["floorShare"], 0)
        ny.factor("floor", -(excess @ excess) / (2 * d["floorSd"] ** 2))

    return model


def arrays(values):
    return {name: np.array(value) if isinstance(value, list) else value for name, value in values.items()}


def settings(start, dense, depth, **_):
    values = {name: jnp.array(value, float) for name, value in start.items()}
    return dict(init_strategy=ny.infer.init_to_value(values=values), dense_mass=dense, max_tree_depth=depth, step_size=0.05)


if __name__ == "__main__":
    with open(sys.argv[1]) as file:
        job = json.load(file)
    model = dict(basic=basic, robust=robust)[job["model"]](arrays(job["data"]))
    start = time.time()
    kernel = ny.infer.NUTS(model, **(settings(**job["tuned"]) if "tuned" in job else {}))
    mcmc = ny.infer.MCMC(kernel, num_warmup=job["warmup"], num_samples=job["draws"], num_chains=CHAINS, progress_bar=False)
    mcmc.run(jax.random.PRNGKey(job["seed"]))
    samples = mcmc.get_samples()
    draws = [own.tolist() for name in ["roi", "decay", "half"] for own in np.array(samples[name]).T]
    seconds = time.time() - start
    print(json.dumps(dict(seconds=seconds, divergences=int(mcmc.get_extra_fields()["diverging"].sum()), draws=draws)))
