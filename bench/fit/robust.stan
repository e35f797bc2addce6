// The robust model of docs/reference/model.md, given its events and each region's size and noise.
// As in the product, the levels and the baseline's coefficients are integrated out.
//
// The model block is written so that `stanc --O1` keeps every vector and matrix as a struct of arrays, which is several
// times as fast. One unsupported function would demote them all: check an edit with `stanc --O1 --debug-mem-patterns`.
functions {
  // An orthonormal basis of the vectors that add up to 0, as columns. They are the eigenvectors of Λ.
  matrix cosines(int n) {
    return sqrt(2.0 / n) * cos(linspaced_vector(n, 0.5, n - 0.5) * linspaced_row_vector(n, 0, n - 1)[2:n] * pi() / n);
  }
}
data {
  // Rows run through the regions of the first period, then those of the second, and so on.
  int G; int T; int C; int D; int J; int L; int Q;
  real d;                               // days in a period
  vector[G * T] y;                      // scaled KPI
  matrix[G * T, J] Z;                   // the baseline's columns, each times its prior sd
  array[C] matrix[G * T, L + 1] lags;   // scaled exposure at lags 0..L, and 0 before the first row
  array[C] matrix[G * L, L + 1] usual;  // the usual exposure at the lags before the first row
  matrix[G * T, D] z;                   // the demand signals of the channels that have one, in the same period
  matrix[G * T, D] around;              // and around it
  vector[D] demandMedian;
  vector[G * T] money;                  // money per unit of scaled KPI
  vector[C] spend;
  vector[G] noise;
  array[Q] vector[G * T] blocks;        // a row's money over its block's KPI
  real<lower=0, upper=1> centring;      // of the regional effects. It leaves the posterior unchanged
  // The priors' constants. Those of a Student's t are its degrees of freedom and its scale.
  vector[2] slopeT; real slopeCentre; vector[2] lagShapeT; vector[2] ownT; vector[2] levelT; real roiCentre;
  vector[2] halfT; vector[2] halfRange; vector[2] slopeRange; vector[2] lagShapeRange;
  real mostPersistence; real driftSd; real mostEarlier;
  real demandScale; real demandShock; real demandDays; real floorShare; real floorSd;
}
transformed data {
  int H = G > 1 ? C : 0;
  int S = G > 1 ? 2 : 1;
  int E = G * L;                        // the rows that earlier exposure reaches
  array[G * T] int region;
  array[G, T] int rowsOf;
  for (g in 1:G) for (t in 1:T) {
    rowsOf[g, t] = (t - 1) * G + g;
    region[rowsOf[g, t]] = g;
  }
  vector[E] earlyMoney = money[1:E];
  vector[L + 1] logEnds = log(linspaced_vector(L + 1, 1, L + 1));
  matrix[L + 1, L + 1] differences = identity_matrix(L + 1);
  for (l in 1:L) differences[l + 1, l] = -1;
  // The weights add up to 1, so this keeps every stock positive.
  array[C] matrix[G * T, L + 1] exposure;
  for (c in 1:C) exposure[c] = lags[c] + 1e-100;

  // The cosine transform makes K diagonal. Leaving out the constant integrates out the flat levels.
  vector[T - 1] lambda = square(2 * sin(linspaced_vector(T - 1, 1, T - 1) * pi() / (2 * T)));
  vector[T - 1] invLambda = inv(lambda);
  matrix[T - 1, T] basis = cosines(T)';
  // The weighted mean of the regions' errors is M. Their differences, whitened, are independent series like D.
  matrix[G, G] mixing;
  matrix[G, G - 1] zeroSum;
  mixing[ : , 1] = inv_square(noise) / sum(inv_square(noise));
  if (G > 1) {
    zeroSum = cosines(G);
    mixing[ : , 2:G] = mdivide_left_tri_low(cholesky_decompose(crossprod(diag_pre_multiply(noise, zeroSum))), zeroSum')';
  }
  // Each series' columns in that basis. `products[j] * precision` is the regions' share of column j of Zᵀ Σ⁻¹ Z.
  array[G] matrix[J, T - 1] terms;
  for (j in 1:J) {
    matrix[T - 1, G] rotated = basis * to_matrix(Z[ : , j], G, T)' * mixing;
    for (g in 1:G) terms[g, j] = rotated[ : , g]';
  }
  array[J] matrix[J, T - 1] products = rep_array(rep_matrix(0, J, T - 1), J);
  for (g in 2:G) for (j in 1:J) products[j] += diag_post_multiply(terms[g], terms[g, j]);
  matrix[J, J] identity = identity_matrix(J);
}
parameters {
  array[C] real logRoi;
  real returnLevel;
  array[C] real<lower=0, upper=1> decay;
  array[C] real<lower=log(lagShapeRange[1]), upper=log(lagShapeRange[2])> logLagShape;
  array[C] real<lower=log(halfRange[1]), upper=log(halfRange[2])> logHalf;
  array[C] real<lower=log(slopeRange[1]), upper=log(slopeRange[2])> logSlope;
  array[C] real<lower=0, upper=mostEarlier> earlier;
  vector[D] logDemand;
  vector<lower=0, upper=1>[D] lasting;
  array[S] real<lower=0> sigma;         // the market's, then the regions'
  array[S] real<lower=0, upper=mostPersistence> persistence;
  array[S] real<lower=0> drift;
  array[H] real<lower=0> spread;
  matrix[G - 1, H] u;                   // `roi` fixes a channel's total, so the mean over the regions drops out
}
model {
  vector[G * T] media;
  for (c in 1:C) {
    real slope = exp(logSlope[c]);
    real shift = -logHalf[c];
    vector[L + 1] landed = expm1(-exp(exp(logLagShape[c]) * (rep_vector(log(-log(decay[c])), L + 1) + logEnds)));
    vector[L + 1] masses = differences * landed;
    vector[L + 1] w = masses * inv(sum(masses));
    vector[E] carried = usual[c] * (earlier[c] * w);
    vector[G * T] stock = exposure[c] * w;
    stock[1:E] = stock[1:E] + carried;
    // In this form, Stan Math vectorises both the logarithm and the gradient.
    vector[G * T] h = inv_logit(slope * (log(stock) + shift));
    vector[E] alone = inv_logit(slope * (log(carried + 1e-100) + shift));
    if (G > 1) {
      vector[G] factors = exp(zeroSum * (pow(spread[c], 1 - centring) * u[ : , c]));
      h = h .* factors[region];
      alone = alone .* factors[region[1:E]];
      u[ : , c] ~ normal(0, pow(spread[c], centring));
    }
    real k = exp(logRoi[c]) * spend[c] / (dot_product(money, h) - dot_product(earlyMoney, alone));
    if (c == 1) media = k * h;
    else media = media + k * h;
  }

  vector[G * T] remainder = y - media;
  if (D > 0) {
    vector[D] lasts = exp(logDemand) .* lasting;
    remainder = remainder - z * (exp(logDemand) - lasts) - around * lasts;
  }
  matrix[T - 1, G] errors;
  if (G == 1) errors[ : , 1] = basis * remainder;
  else {
    matrix[T, G] byRegion;
    for (g in 1:G) byRegion[ : , g] = remainder[rowsOf[g]];
    errors = basis * (byRegion * mixing);
  }
  // With γ ~ Normal(0, I), A = I + Zᵀ Σ⁻¹ Z and b = Zᵀ Σ⁻¹ r, integrating over γ adds ½ bᵀ A⁻¹ b − ½ log det A.
  matrix[J, J] A = identity;
  vector[J] b = zeros_vector(J);
  for (s in 1:S) {
    vector[T - 1] precision = inv(square(sigma[s]) * inv(rep_vector(square(1 - persistence[s]), T - 1) + persistence[s] * lambda)
                                  + rep_vector(square(drift[s]), T - 1) .* invLambda);
    target += (s == 1 ? 0.5 : 0.5 * (G - 1)) * sum(log(precision));
    if (s == 1) A = A + tcrossprod(diag_post_multiply(terms[1], sqrt(precision)));
    else for (j in 1:J) A[ : , j] = A[ : , j] + products[j] * precision;
    for (g in s:(s == 1 ? 1 : G)) {
      vector[T - 1] own = errors[ : , g];
      vector[T - 1] scores = precision .* own;
      target += -0.5 * dot_product(scores, own);
      b = b + terms[g] * scores;
    }
  }
  target += 0.5 * (dot_product(b, mdivide_left_spd(A, b)) - log_determinant_spd(A));

  real V = square(sigma[1]) * (square(persistence[1]) / (1 - square(persistence[1])) + square(demandShock))
           + square(drift[1]) * demandDays / d;
  for (q in 1:Q) {
    real share = dot_product(blocks[q], media);
    if (share > floorShare) target += -square((share - floorShare) / floorSd) / 2;
  }
  logDemand ~ logistic(log(demandMedian * sqrt(V)), demandScale);
  logRoi ~ student_t(ownT[1], roiCentre + returnLevel, ownT[2]);
  returnLevel ~ student_t(levelT[1], 0, levelT[2]);
  logLagShape ~ student_t(lagShapeT[1], 0, lagShapeT[2]);
  logSlope ~ student_t(slopeT[1], slopeCentre, slopeT[2]);
  logHalf ~ student_t(halfT[1], 0, halfT[2]);
  sigma ~ std_normal();
  drift ~ normal(0, driftSd * sqrt(d / 7));
  spread ~ normal(0, 0.5);
}
generated quantities {
  array[C] real roi = exp(logRoi);
  array[C] real lagShape = exp(logLagShape);
  array[C] real half = exp(logHalf);
  array[C] real slope = exp(logSlope);
  vector[D] demand = exp(logDemand);
}
