// The robust model of docs/reference/model.md, given its events and each region's size and noise.
// The baseline's coefficients are sampled, where the product integrates them out.
functions {
  vector hill(vector a, real half, real slope) {
    return inv_logit(slope * (log(a + 1e-100) - log(half)));
  }
  vector weibull_weights(real decay, real shape, int L) {
    vector[L + 1] upper_end = pow(-log(decay) * linspaced_vector(L + 1, 1, L + 1), shape);
    vector[L + 1] lower_end = append_row(0, head(upper_end, L));
    vector[L + 1] w = -exp(-lower_end) .* expm1(lower_end - upper_end);
    return w / sum(w);
  }
  // The square roots of K's eigenvalues, from those of Λ.
  vector error_sd(vector lambda, real sigma, real rho, real tau) {
    return sqrt(square(sigma) ./ (square(1 - rho) + rho * lambda) + square(tau) ./ lambda);
  }
}
data {
  int G; int T; int C; int J; int L; int Q;
  real d;                               // days in a period
  vector[G * T] y;                      // scaled KPI, region by region
  matrix[G * T, J] Z;                   // the baseline's columns, each times its prior sd
  array[C] matrix[G * T, L + 1] lags;   // scaled exposure at lags 0..L, and 0 before the first row
  array[C] matrix[G * T, L + 1] usual;  // the usual exposure at the lags before the first row
  matrix[G * T, C] z;                   // the demand terms, and zeros for a channel that has none
  vector[C] demandMedian;
  vector[G * T] money;                  // money per unit of scaled KPI
  vector[C] spend;
  array[G * T] int region;
  vector[G] noise;
  matrix[Q, G * T] blocks;              // a row's money over its block's KPI
  // The priors' constants. Those of a Student's t are its degrees of freedom and its scale.
  vector[2] slopeT; real slopeCentre; vector[2] lagShapeT; vector[2] ownT; vector[2] levelT;
  vector[2] slopeRange; vector[2] lagShapeRange;
  real mostPersistence; real driftSd; real mostEarlier;
  real demandScale; real demandShock; real demandDays; real floorShare; real floorSd;
}
transformed data {
  int H = G > 1 ? C : 0;
  int S = G > 1 ? 2 : 1;
  matrix[T - 1, T] steps = rep_matrix(0, T - 1, T);
  for (t in 1:(T - 1)) {
    steps[t, t] = -1;
    steps[t, t + 1] = 1;
  }
  // The first eigenvector is the constant. Leaving it out integrates out the flat levels.
  vector[T - 1] lambda = eigenvalues_sym(crossprod(steps))[2:T];
  matrix[T - 1, T] basis = eigenvectors_sym(crossprod(steps))[ : , 2:T]';
  // The weighted mean of the regions' errors is M. Their differences, whitened, are independent series like D.
  matrix[G, G] mixing;
  mixing[ : , 1] = inv_square(noise) / sum(inv_square(noise));
  if (G > 1) {
    matrix[G - 1, G] contrasts = append_col(rep_vector(-1, G - 1), identity_matrix(G - 1));
    mixing[ : , 2:G] = mdivide_left_tri_low(cholesky_decompose(tcrossprod(diag_post_multiply(contrasts, noise))), contrasts)';
  }
}
parameters {
  vector[C] logRoi;
  real returnLevel;
  vector<lower=0, upper=1>[C] decay;
  vector<lower=log(lagShapeRange[1]), upper=log(lagShapeRange[2])>[C] logLagShape;
  vector<lower=0>[C] half;
  vector<lower=log(slopeRange[1]), upper=log(slopeRange[2])>[C] logSlope;
  vector<lower=0, upper=mostEarlier>[C] earlier;
  vector[C] logDemand;
  vector<lower=0>[S] sigma;             // the market's, then the regions'
  vector<lower=0, upper=mostPersistence>[S] persistence;
  vector<lower=0>[S] drift;
  vector[J] gamma;
  vector<lower=0>[H] spread;
  array[H] vector[G] u;
}
model {
  vector[G * T] media = rep_vector(0, G * T);
  for (c in 1:C) {
    vector[L + 1] w = weibull_weights(decay[c], exp(logLagShape[c]), L);
    vector[G * T] carried = earlier[c] * (usual[c] * w);
    vector[G * T] h = hill(lags[c] * w + carried, half[c], exp(logSlope[c]));
    vector[G * T] alone = hill(carried, half[c], exp(logSlope[c]));
    if (G > 1) {
      vector[G * T] factor = exp(spread[c] * u[c])[region];
      h = h .* factor;
      alone = alone .* factor;
      u[c] ~ std_normal();
    }
    media += h * (exp(logRoi[c]) * spend[c] / dot_product(money, h - alone));
  }
  matrix[T - 1, G] errors = basis * (to_matrix(y - media - Z * gamma - z * exp(logDemand), T, G) * mixing);
  errors[ : , 1] ~ normal(0, error_sd(lambda, sigma[1], persistence[1], drift[1]));
  if (G > 1) {
    vector[T - 1] scale = error_sd(lambda, sigma[2], persistence[2], drift[2]);
    for (g in 2:G) errors[ : , g] ~ normal(0, scale);
  }

  real V = square(sigma[1]) * (square(persistence[1]) / (1 - square(persistence[1])) + square(demandShock))
           + square(drift[1]) * demandDays / d;
  vector[Q] share = blocks * media;
  for (q in 1:Q) if (share[q] > floorShare) target += -square((share[q] - floorShare) / floorSd) / 2;
  logDemand ~ logistic(log(demandMedian * sqrt(V)), demandScale);
  logRoi ~ student_t(ownT[1], 0.2 + returnLevel, ownT[2]);
  returnLevel ~ student_t(levelT[1], 0, levelT[2]);
  logLagShape ~ student_t(lagShapeT[1], 0, lagShapeT[2]);
  logSlope ~ student_t(slopeT[1], slopeCentre, slopeT[2]);
  half ~ lognormal(0, 0.7);
  sigma ~ std_normal();
  drift ~ normal(0, driftSd * sqrt(d / 7));
  gamma ~ std_normal();
  spread ~ normal(0, 0.5);
}
generated quantities {
  vector[C] roi = exp(logRoi);
  vector[C] lagShape = exp(logLagShape);
  vector[C] slope = exp(logSlope);
  vector[C] demand = exp(logDemand);
}
