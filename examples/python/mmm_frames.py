"""From a pandas data frame to data frames of results, and to draws in ArviZ.

It needs the `mmm` command, pandas and openpyxl; `read_draws` also needs arviz and cmdstanpy. Copy it beside your
notebook, or try it from the repository's root:

    python examples/python/mmm_frames.py examples/demo/data.csv results
"""

import json
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import pandas as pd


def analyze(frame, config, out, options=(), command=("mmm",)):
    """Runs `mmm analyze` on a data frame, and returns every table by name.

    `config` is a config file's content as a dict, without `data`. The report and the fit stay in the folder `out`.
    Warnings, such as a fit that did not converge, go to standard error. Bad input raises a ValueError.
    """
    with tempfile.TemporaryDirectory() as folder:
        data, settings = Path(folder, "data.csv"), Path(folder, "config.json")
        # A named index, such as the date, is one of the columns.
        frame.to_csv(data, index=any(frame.index.names))
        settings.write_text(json.dumps({**config, "data": data.name}, default=str), encoding="utf-8")
        arguments = [*command, "analyze", settings, "--out", out, *options]
        run = subprocess.run([str(each) for each in arguments], capture_output=True, encoding="utf-8")
    if run.returncode != 0:
        raise (ValueError if run.returncode == 2 else RuntimeError)(run.stderr.strip())
    sys.stderr.write(run.stderr)
    return read_tables(out)


def read_tables(out):
    """Every table of a run, by name. Names stay text, even "NA" and "007"."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Workbook contains no default style")
        path = Path(out, "tables.xlsx")
        sheets = pd.read_excel(path, sheet_name=None, dtype=object, keep_default_na=False, na_values=[""])
    return {name: sheet.infer_objects() for name, sheet in sheets.items()}


def read_draws(out):
    """A run's draws for ArviZ, with the names of channels, regions and rows, and the pointwise log likelihood."""
    import arviz
    import cmdstanpy

    folder = Path(out, "draws")
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    chains = sorted(folder.glob("chain-*.csv"), key=lambda path: int(path.stem.split("-")[1]))
    fit = cmdstanpy.from_csv([str(path) for path in chains])
    return arviz.from_cmdstanpy(fit, log_likelihood="log_lik", coords=labels["coords"], dims=labels["dims"])


if __name__ == "__main__":
    import arviz

    data_file, out = sys.argv[1:3]
    sales = pd.read_csv(data_file, parse_dates=["week"])
    channels = [column.removesuffix("_spend") for column in sales if column.endswith("_spend")]
    config = {
        "date": "week",
        "kpi": "revenue",
        "channels": {name: {"spend": f"{name}_spend"} for name in channels},
        "controls": ["price_index", "competitor_index"],
    }
    tables = analyze(sales, config, out, options=sys.argv[3:])
    print(tables["channels"][["channel", "spend", "roi_mean", "roi_q05", "roi_q95"]])
    print(arviz.loo(read_draws(out)))
