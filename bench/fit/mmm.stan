// The default model of docs/reference/model.md, written the way a Stan user would write it.
data {
  int G; int T; int C; int J; int L;
  vector[G * T] y;                    // scaled KPI, region by region
  matrix[G * T, J] Z;                 // trend, seasonality, controls
  array[C] matrix[G * T, L + 1] lags; // scaled exposure at lags 0..L
  vector[G * T] money;                // money per unit of scaled KPI
  vector[C] spend;
  array[G * T] int region;
}
transformed data { int H = G > 1 ? C : 0; }
parameters {
  vector<lower=0>[C] roi;
  vector<lower=0, upper=1>[C] decay;
  vector<lower=0>[C] half;
  real<lower=0> sigma;
  vector[G] level;
  vector[J] gamma;
  vector<lower=0>[H] spread;
  array[H] vector[G] u;
}
model {
  vector[G * T] mu = level[region];
  for (c in 1:C) {
    vector[L + 1] w = pow(decay[c], linspaced_vector(L + 1, 0, L));
    vector[G * T] a = lags[c] * (w / sum(w));
    vector[G * T] h = a ./ (a + half[c]);
    if (G > 1) {
      h = h .* exp(spread[c] * u[c])[region];
      u[c] ~ std_normal();
    }
    mu += h * (roi[c] * spend[c] / dot_product(money, h));
  }
  roi ~ lognormal(0.2, 0.9);
  half ~ lognormal(0, 0.7);
  sigma ~ std_normal();
  level ~ normal(0, 5);
  gamma ~ normal(0, 5);
  spread ~ normal(0, 0.5);
  y ~ normal_id_glm(Z, mu, gamma, sigma);
}
