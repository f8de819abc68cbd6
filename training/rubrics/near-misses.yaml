d-duplicate-rows:
  question: "A bad join copies every row of your data exactly once, and you rerun OLS. What happens to the coefficients and to the reported standard errors?"
  answer: "The coefficients are identical, because X'X and X'y both double and the factor cancels. R² is the same too. The software believes it has twice as many independent observations, so reported standard errors fall by about √2 and t statistics rise by that factor. The gain is illusory, since copies carry no new information."
  points:
    - {point: "The coefficients are identical.", ask: "Does the best line move?"}
    - {point: "Reported standard errors fall by about √2.", ask: "By what factor do the errors change?"}
    - {point: "The extra precision is illusory.", ask: "Have you learned anything more?"}
  misconceptions:
    - {claim: "The standard errors are halved.", correction: "The variances are about halved."}
    - {claim: "R² rises with the copies.", correction: "Both sums of squares double, so it stays put."}
d-shift-x:
  question: "You add 10 to every x in a simple regression whose fitted line was y = 4 + 3x. Give the new slope and the new intercept."
  answer: "The slope is still 3, because a shift leaves deviations from the mean alone. The intercept becomes 4 − 30 = −26, so that each observation keeps its fitted value. Residuals, R² and the standard error of the slope are unchanged, while the intercept now describes a different place on the line."
  points:
    - {point: "The slope is still 3.", ask: "Does the line tilt?"}
    - {point: "An intercept of −26.", ask: "Where does the line cross the new axis?"}
  misconceptions:
    - {claim: "The intercept becomes 34.", correction: "Thirty must be subtracted to keep predictions the same."}
    - {claim: "Shifting x changes the quality of the fit.", correction: "Fitted values and R² are the same."}
d-noise-in-y:
  question: "Independent mean-zero noise is added to the response. Is the OLS slope biased? What else changes?"
  answer: "The slope stays unbiased, since the added noise is unrelated to x and simply joins the error term. The residual variance grows, so standard errors are larger, intervals are wider and tests lose power. R² falls. This differs from noise in the predictor, which pulls the slope towards zero."
  points:
    - {point: "It stays unbiased.", ask: "Where is the estimate centred?"}
    - {point: "Standard errors grow, or power falls.", ask: "What does the noise cost you?"}
  misconceptions:
    - {claim: "Noise in the response pulls the slope towards zero.", correction: "That is the effect of noise in the predictor."}
    - {claim: "R² is unaffected by the noise.", correction: "Unexplained variance rises, so R² falls."}
d-attenuation-number:
  question: "The true slope is 2 and the true predictor has variance 3. You observe it with independent error of variance 1. What does OLS converge to, and does more data help?"
  answer: "OLS converges to 2 × 3/(3 + 1) = 1.5. The error inflates the variance of the predictor without changing its covariance with y, which is called attenuation. More rows do not remove the bias; they only tighten the estimate around 1.5. Repeated measurements or an instrument can correct it."
  points:
    - {point: "It converges to 1.5.", ask: "What is the reliability ratio?"}
    - {point: "More rows do not remove the bias.", ask: "What if you had a million rows?"}
  misconceptions:
    - {claim: "The error averages out in a large sample.", correction: "The estimator is inconsistent."}
    - {claim: "The error inflates the slope.", correction: "It shrinks the slope towards zero."}
d-design-endpoints:
  question: "You may run 20 experiments with x anywhere in [0, 1]. Where do you put them to estimate a slope most precisely, and what is the risk?"
  answer: "Put ten at 0 and ten at 1. The variance of the slope is σ² divided by the sum of squared deviations of x, and that design makes the sum as large as possible, namely 5. The risk is that two levels cannot reveal curvature, so in practice a few runs go in the middle."
  points:
    - {point: "Put half at each end.", ask: "Which x values would you pick?"}
    - {point: "Slope variance is inversely proportional to the spread of x.", ask: "Why is that design best?"}
    - {point: "Curvature cannot be detected.", ask: "What would you never see?"}
  misconceptions:
    - {claim: "Even spacing gives the most precise slope.", correction: "The ends give a larger sum of squares."}
    - {claim: "Points near the mean of x say most about the slope.", correction: "They say least."}
d-r2-bounds-two:
  question: "Regressing y on x1 gives R² of 0.1, and on x2 gives 0.2. With both in the model, how low can R² be, and when is it sure to be 0.3?"
  answer: "It cannot be below 0.2, since the joint model can reproduce the better single model by setting the other coefficient to zero. It is exactly 0.3 when x1 and x2 are uncorrelated in the sample. With correlated predictors the sum is no ceiling, and R² can go as high as 1."
  points:
    - {point: "It is at least 0.2.", ask: "What is the floor?"}
    - {point: "They add up when the predictors are uncorrelated.", ask: "When can you simply sum them?"}
  misconceptions:
    - {claim: "The joint R² can never exceed 0.3.", correction: "It can reach 1."}
    - {claim: "The joint R² is the average of the two.", correction: "It is at least the larger."}
d-gauss-markov-scope:
  question: "What exactly does the Gauss-Markov theorem promise about OLS, and does it need normal errors?"
  answer: "Among estimators that are linear in y and unbiased, OLS has the smallest variance. The errors must have zero mean given X, constant variance and no correlation with each other. Normality is not required. The theorem says nothing against biased estimators, so ridge can still have a lower mean squared error."
  points:
    - {point: "Smallest variance among linear unbiased estimators.", ask: "Best in what sense, and among what?"}
    - {point: "Normality is not required.", ask: "Does the shape of the errors matter?"}
  misconceptions:
    - {claim: "No estimator has lower mean squared error than OLS.", correction: "Biased ones can."}
    - {claim: "The theorem assumes Gaussian errors.", correction: "It uses only their first two moments."}
d-vif-ninety:
  question: "Regressing one predictor on the others gives R² = 0.96. What is its variance inflation factor, and what does that do to its standard error?"
  answer: "The VIF is 1/(1 − 0.96) = 25. It multiplies the variance of the coefficient, so the standard error is five times what it would be with uncorrelated predictors, other things equal. The coefficient remains unbiased, and predictions within the range of the data can still be good."
  points:
    - {point: "VIF = 25.", ask: "Can you put a number on it?"}
    - {point: "The standard error is five times larger.", ask: "How much wider is the interval?"}
  misconceptions:
    - {claim: "The standard error is 25 times larger.", correction: "That is the factor for the variance."}
    - {claim: "A high VIF biases the coefficient.", correction: "It only makes it noisy."}
d-durbin-watson-low:
  question: "A time-series regression on a slowly moving predictor has a Durbin-Watson statistic of 0.6. What does it tell you, and what is wrong with the usual output?"
  answer: "The statistic is about 2(1 − ρ), so the residuals have positive lag-one autocorrelation of about 0.7. The usual standard errors are then too small and the t statistics too impressive. With strictly exogenous predictors the coefficients are still unbiased. Use Newey-West errors, or model the dynamics."
  points:
    - {point: "The residuals are positively autocorrelated.", ask: "What does a value well below 2 mean?"}
    - {point: "The usual standard errors are too small.", ask: "Which way does the inference err?"}
  misconceptions:
    - {claim: "A value near zero means no autocorrelation.", correction: "A value near 2 does."}
    - {claim: "White's errors correct for serial correlation.", correction: "They handle only unequal variance."}
d-xtx-singular-wide:
  question: "You have 50 rows and 200 features. Why does the OLS formula fail, and what training error can a linear fit reach?"
  answer: "X'X is 200 by 200 but has rank at most 50, so it has no inverse and infinitely many coefficient vectors fit equally well. If the rows are linearly independent, the fit can pass through every point, giving zero training error even on pure noise. A ridge penalty restores a unique solution."
  points:
    - {point: "X'X is singular.", ask: "Which step of the formula breaks?"}
    - {point: "Training error can be zero.", ask: "How well can it fit those rows?"}
  misconceptions:
    - {claim: "No least-squares solution exists.", correction: "Infinitely many do."}
    - {claim: "X'X has rank 200.", correction: "Its rank is at most 50."}
d-t-to-f-single:
  question: "In a simple regression with 27 observations, the slope has t = 5. What are the overall F statistic and R²?"
  answer: "With one predictor the overall F is the square of t, so F = 25, on 1 and 25 degrees of freedom, with the same p-value as the two-sided t test. R² equals t²/(t² + n − 2) = 25/50 = 0.5. The correlation is therefore about 0.71, with the sign of the slope."
  points:
    - {point: "F = t² = 25.", ask: "How are the two tests related?"}
    - {point: "R² is one half.", ask: "What share of the variance is explained?"}
  misconceptions:
    - {claim: "F is the square root of t.", correction: "It is the square."}
    - {claim: "The two tests can give different p-values.", correction: "With one predictor they are the same test."}
d-ovb-sign-negative:
  question: "Training hours raise productivity, and so does experience. Less experienced staff get more training. If you omit experience, which way is the training coefficient biased, and why?"
  answer: "It is biased downwards. The bias equals the effect of the omitted variable times the slope of that variable on the included one. Experience has a positive effect and a negative association with training, so the product is negative. Training may even look harmful, and a larger sample will not fix it."
  points:
    - {point: "The effect of training is understated.", ask: "Too high or too low?"}
    - {point: "Bias is the omitted effect times its slope on training.", ask: "Which two quantities set the sign?"}
  misconceptions:
    - {claim: "Omitting a variable with a positive effect always biases upwards.", correction: "The sign also depends on its correlation with the regressor."}
    - {claim: "A large sample removes the bias.", correction: "It persists at any size."}
d-prediction-interval-limit:
  question: "As n grows without limit, what happens to the width of the confidence interval for the mean response, and to that of the prediction interval?"
  answer: "The confidence interval shrinks to zero width, at rate 1/√n, because it reflects only uncertainty in the coefficients. The prediction interval does not: a new observation carries its own noise, so with normal errors the 95% interval settles at about ±1.96σ. Only better predictors can reduce that floor."
  points:
    - {point: "The confidence interval shrinks to nothing.", ask: "How well do you end up knowing the line?"}
    - {point: "The prediction interval keeps a floor set by the noise.", ask: "Can you ever predict one case exactly?"}
  misconceptions:
    - {claim: "Both intervals shrink to zero.", correction: "A new case has its own error."}
    - {claim: "The confidence interval is the wider one.", correction: "The prediction interval is always wider."}
d-sum-difference-reparam:
  question: "You replace predictors x1 and x2 with s = x1 + x2 and d = x1 − x2. The old coefficients were 5 and 1. What are the new ones, and what happens to the OLS fit?"
  answer: "Matching terms gives a + b = 5 and a − b = 1, so s gets 3 and d gets 2. The new columns span the same space as the old, so fitted values, residuals and R² are identical. A lasso fit would generally change, as its penalty depends on the basis."
  points:
    - {point: "s gets 3 and d gets 2.", ask: "Can you match the terms?"}
    - {point: "The fit is identical.", ask: "Do any predictions move?"}
    - {point: "The columns span the same space.", ask: "Why, geometrically?"}
  misconceptions:
    - {claim: "The new coefficients are 6 and 4.", correction: "They are half the sum and half the difference."}
    - {claim: "The new features improve R².", correction: "They carry the same linear information."}
d-noise-features-r2:
  question: "With 101 rows you regress pure noise on 20 independent noise features and an intercept. What R² do you expect, and what adjusted R²?"
  answer: "The expected R² is p/(n − 1) = 20/100 = 0.2, since each useless feature captures one of the 100 dimensions of variation by chance. Adjusted R² corrects for exactly this, so it averages zero and is often negative. About one of the 20 coefficients will be significant at 5%."
  points:
    - {point: "Expect R² of about 0.2.", ask: "How much does chance alone explain?"}
    - {point: "Adjusted R² averages zero.", ask: "What is left after the correction?"}
  misconceptions:
    - {claim: "Adjusted R² cannot be negative.", correction: "It often is with useless features."}
    - {claim: "Unrelated features give a training R² of zero.", correction: "Each picks up some chance fit."}
d-hetero-what-breaks:
  question: "The error variance rises with x. Which properties of OLS survive, which is lost, and how do you get valid tests without changing the estimates?"
  answer: "The coefficients remain unbiased and consistent, since that needs only errors with zero mean given x. OLS is no longer efficient: weighted least squares with the right weights has lower variance. The classical standard errors are wrong, so use heteroskedasticity-robust sandwich errors, which leave the point estimates untouched."
  points:
    - {point: "Coefficients remain unbiased.", ask: "Are the estimates right on average?"}
    - {point: "OLS is no longer efficient.", ask: "Could another estimator be more precise?"}
    - {point: "Use robust (sandwich) standard errors.", ask: "How would you repair the tests?"}
  misconceptions:
    - {claim: "Unequal variance biases the slope.", correction: "It affects precision, not the centre."}
    - {claim: "Robust errors restore efficiency.", correction: "They do not change the estimator."}
d-origin-slope-calc:
  question: "Fit y = bx with no intercept to the points (1, 2) and (2, 3). Give the formula for b and its value."
  answer: "Minimising the squared error gives b = Σxy / Σx², with no centring. Here Σxy = 2 + 6 = 8 and Σx² = 1 + 4 = 5, so b = 1.6. With an intercept the line would pass through both points with slope 1, so forcing it through the origin matters."
  points:
    - {point: "b = Σxy / Σx².", ask: "What is the general expression?"}
    - {point: "The value is 1.6.", ask: "What number comes out?"}
  misconceptions:
    - {claim: "The slope is the mean of y over the mean of x.", correction: "That is a different estimator."}
    - {claim: "Dropping the intercept leaves the slope as it was.", correction: "Here it moves from 1 to 1.6."}
d-cov-beta-matrix:
  question: "State the covariance matrix of the OLS coefficients under the classical assumptions. How do you read a standard error from it?"
  answer: "It is σ²(X'X)⁻¹, with σ² estimated from the residuals. The standard error of a coefficient is the square root of the matching diagonal entry. Off-diagonal entries are covariances between estimates, needed for testing sums or differences. The formula assumes uncorrelated errors of equal variance, but not normality."
  points:
    - {point: "σ²(X'X)⁻¹.", ask: "What is the matrix?"}
    - {point: "Take the square root of the diagonal entry.", ask: "Where is one coefficient's standard error?"}
  misconceptions:
    - {claim: "The covariance is σ² times X'X.", correction: "It uses the inverse."}
    - {claim: "The diagonal entries are the standard errors.", correction: "They are variances."}
d-se-of-difference:
  question: "Two coefficients in one model are 5 and 2. Each has variance 1, and their covariance is 0.5. Test whether they are equal."
  answer: "The variance of the difference is 1 + 1 − 2 × 0.5 = 1, so its standard error is 1. The difference is 3, giving t = 3, and equality is rejected at 5% in any reasonably large sample. Checking whether the two separate intervals overlap is not a valid test, and here it would mislead."
  points:
    - {point: "The difference has standard error 1.", ask: "How uncertain is the gap?"}
    - {point: "Reject equality.", ask: "What do you conclude?"}
  misconceptions:
    - {claim: "Overlapping intervals show that there is no significant difference.", correction: "Test the difference itself."}
    - {claim: "Twice the covariance is added for a difference.", correction: "It is subtracted."}
d-leverage-on-line:
  question: "One point lies far out in x but exactly on the line fitted to the others. Does it have leverage? Does it change the slope or its standard error?"
  answer: "It has high leverage, which depends only on how unusual its x is. It does not change the slope, because its residual is zero, so its Cook's distance is zero as well. It does shrink the slope's standard error and raise R², because it greatly widens the spread of x."
  points:
    - {point: "It has high leverage.", ask: "What does leverage depend on?"}
    - {point: "The slope does not move.", ask: "What if you deleted it?"}
    - {point: "The slope's standard error shrinks.", ask: "What about the reported precision?"}
  misconceptions:
    - {claim: "Leverage depends on the residual.", correction: "It depends on x alone."}
    - {claim: "A high-leverage point always changes the coefficients.", correction: "Not when it agrees with the rest."}
d-fwl-two-step:
  question: "To get the multiple-regression coefficient on x1, a colleague residualises y on x2 and regresses that on raw x1. Is it right? What should be done?"
  answer: "It is wrong unless x1 and x2 are uncorrelated: the result is shrunk towards zero by the factor 1 − r². By the Frisch-Waugh-Lovell theorem, x1 must be residualised on x2 as well. Regressing on that leftover part of x1 gives the exact coefficient, and residualising y is then optional."
  points:
    - {point: "The colleague's estimate is shrunk towards zero.", ask: "Which way is it off?"}
    - {point: "Residualise x1 on x2.", ask: "Which step is missing?"}
  misconceptions:
    - {claim: "Residualising y alone always gives the right coefficient.", correction: "Only when the predictors are uncorrelated."}
    - {claim: "The correct two-step method is only approximate.", correction: "It is an exact identity."}
d-qr-over-inverse:
  question: "Why do libraries not compute OLS by inverting X'X, and what do they do instead?"
  answer: "Forming X'X magnifies rounding error, so with nearly collinear columns about twice as many digits can be lost. Libraries factor X itself, usually by QR, and then solve the triangular system Rb = Q'y by back substitution. The SVD is slower but handles rank deficiency. Both cost on the order of np² operations."
  points:
    - {point: "It magnifies rounding error.", ask: "What goes wrong in floating point?"}
    - {point: "Factor X by QR, or by SVD.", ask: "What does the solver really do?"}
  misconceptions:
    - {claim: "QR gives a statistically different estimator.", correction: "In exact arithmetic the answers agree."}
    - {claim: "QR is chosen because it needs fewer operations than Cholesky.", correction: "On tall data it needs about twice as many."}
d-streaming-ols:
  question: "A billion rows with 30 features will not fit in memory. How do you get the exact OLS solution, and how much memory does it take?"
  answer: "Read the data in chunks and accumulate X'X and X'y, which are sums over rows. After one pass, solve the 30 by 30 system. Memory is of order p², about a thousand numbers, whatever the number of rows. Partial sums from different machines can be added. Averaging per-chunk coefficients is generally not exact."
  points:
    - {point: "Accumulate X'X and X'y chunk by chunk.", ask: "What do you keep from each chunk?"}
    - {point: "Memory is O(p²), independent of the row count.", ask: "How big is what you store?"}
  misconceptions:
    - {claim: "Averaging the coefficients of the chunks gives exact OLS.", correction: "Each must be weighted by its own X'X."}
    - {claim: "The exact solution needs many passes.", correction: "One is enough."}
d-f-sig-t-not:
  question: "The overall F test has p < 0.001, yet no single slope is significant. How can that be, and should you drop them all?"
  answer: "The predictors are probably highly correlated. Each t test asks what one variable adds given the others, and each adds little because the rest stand in for it. Together they clearly predict y, so do not drop them all. Remove one at a time, combine them, or use ridge."
  points:
    - {point: "The predictors are highly correlated.", ask: "What pattern in X would do this?"}
    - {point: "Each t test measures only what a variable adds to the rest.", ask: "What does one t test ask?"}
    - {point: "Do not drop them all.", ask: "What would you do with the variables?"}
  misconceptions:
    - {claim: "A significant F guarantees a significant t.", correction: "They test different hypotheses."}
    - {claim: "F shows that every slope is nonzero.", correction: "It shows that at least one is."}
d-cluster-design-effect:
  question: "A treatment is assigned by classroom, with 21 pupils each and an intraclass correlation of 0.15. How wrong are ordinary standard errors, and what is the remedy?"
  answer: "The design effect is 1 + (21 − 1) × 0.15 = 4, so the true variance is four times the reported one and the true standard error is double. Pupils in one room share shocks, so they are not independent. Cluster the errors by classroom, or analyse classroom means. Many clusters are needed."
  points:
    - {point: "True standard errors are about twice the reported ones.", ask: "By what factor are they off?"}
    - {point: "Cluster by classroom, or analyse classroom means.", ask: "How do you get honest errors?"}
  misconceptions:
    - {claim: "Heteroskedasticity-robust errors fix it.", correction: "They still assume independent rows."}
    - {claim: "A correlation as small as 0.15 can be ignored.", correction: "It is multiplied by the cluster size."}
d-overlap-returns:
  question: "You regress 12-month forward returns on a slow-moving signal, sampling monthly for 20 years. Why is the t statistic suspect, and what would you do?"
  answer: "Neighbouring targets share eleven of their twelve months, so the errors are strongly serially correlated. The 240 rows hold only about 20 independent years, and the naive t statistic can be inflated by up to about √12. Use Newey-West or Hansen-Hodrick errors with at least 11 lags, or use non-overlapping years."
  points:
    - {point: "Overlapping windows make the errors serially correlated.", ask: "What do adjacent rows have in common?"}
    - {point: "Use HAC errors, or non-overlapping periods.", ask: "How would you test it properly?"}
  misconceptions:
    - {claim: "Overlap makes the t statistic too small.", correction: "It inflates it."}
    - {claim: "Sampling daily would supply many more independent observations.", correction: "There are still about 20 separate years."}
d-hedge-residual-vol:
  question: "A stock has 30% volatility and a correlation of 0.8 with the index. You hedge with the OLS beta. What share of the variance goes, and what volatility is left?"
  answer: "The hedge removes R² = 0.64 of the variance, leaving 36%. Volatility scales with the square root, so 30% × 0.6 = 18% remains. That remainder is stock-specific and uncorrelated with the index in the sample. Out of sample the hedge will usually do a little worse, as beta drifts."
  points:
    - {point: "64% of the variance is removed.", ask: "What is R²?"}
    - {point: "18% volatility remains.", ask: "How volatile is the hedged position?"}
  misconceptions:
    - {claim: "The hedge removes 80% of the variance.", correction: "Square the correlation."}
    - {claim: "Volatility falls by the same share as variance.", correction: "Take the square root of what remains."}
d-x-squared-symmetric:
  question: "X is uniform on [−1, 1] and Y = X² exactly. What line does OLS of Y on X give in the population, and what is the lesson?"
  answer: "By symmetry the covariance is E[X³] = 0, so the slope is zero. The intercept is the mean of Y, which is 1/3, and R² is zero. Yet Y is completely determined by X. Zero correlation rules out only a linear trend, not dependence, and a residual plot would show the parabola."
  points:
    - {point: "The slope is zero.", ask: "What is the covariance?"}
    - {point: "The intercept is 1/3.", ask: "At what height is the line?"}
    - {point: "Zero correlation does not mean independence.", ask: "Is Y unrelated to X?"}
  misconceptions:
    - {claim: "A zero slope shows that X and Y are independent.", correction: "It misses nonlinear dependence."}
    - {claim: "R² is 1 because the relation is exact.", correction: "The line explains nothing."}
d-regress-x-on-sum:
  question: "X and Z are independent with variance 1, and S = X + Z. What is the slope of S on X, and of X on S?"
  answer: "The covariance of X and S is 1. Regressing S on X divides by Var(X) = 1, so the slope is 1. Regressing X on S divides by Var(S) = 2, so the slope is one half. By symmetry, X and Z each take half of any surprise in the sum. R² is 0.5 both ways."
  points:
    - {point: "S on X has slope 1.", ask: "What happens to S when X rises by one?"}
    - {point: "X on S has slope one half.", ask: "Given the sum, what do you guess for X?"}
  misconceptions:
    - {claim: "Both slopes are 1, since X = S − Z.", correction: "Z is correlated with S."}
    - {claim: "The variance of S is 4.", correction: "Independent variances add, giving 2."}
d-sample-size-halve:
  question: "With 400 rows a slope has t = 1. If the estimate stayed the same, how many rows would give t = 3, and why is that no guarantee?"
  answer: "Standard errors fall as 1/√n, so tripling t takes nine times the data, or 3,600 rows. It is no guarantee, because the present estimate is only one standard error from zero: the true slope may be much smaller, or nil, and the estimate will move as data arrive."
  points:
    - {point: "Nine times as many, or 3,600 rows.", ask: "How does t scale with n?"}
    - {point: "The true slope may be smaller than the noisy estimate.", ask: "Will the estimate stay where it is?"}
  misconceptions:
    - {claim: "Three times the rows triples t.", correction: "It grows with the square root."}
    - {claim: "Any slope becomes significant with enough data.", correction: "Not one that is truly zero."}
d-subtract-x-from-y:
  question: "The slope of y on x is 1.2 with standard error 0.1. You now regress y − x on x. What are the slope and its standard error, and what does its t statistic test?"
  answer: "The slope becomes 0.2, since subtracting x takes exactly one off the coefficient. The residuals are identical, so the standard error remains 0.1. The new t statistic is 2, and it tests whether the original slope equals one. R² generally changes, because the response has a different total variance."
  points:
    - {point: "The slope becomes 0.2.", ask: "What does subtracting x do to the coefficient?"}
    - {point: "The standard error remains 0.1.", ask: "Do the residuals change?"}
    - {point: "It tests whether the original slope equals one.", ask: "What is the null in the old terms?"}
  misconceptions:
    - {claim: "R² must stay the same because the residuals do.", correction: "The total sum of squares changes."}
    - {claim: "The t statistic remains 12.", correction: "It is now 2."}
d-adjusted-r2-t-one:
  question: "When does adding one variable raise adjusted R²? Does a rise mean that the variable is significant?"
  answer: "Adjusted R² rises exactly when the new variable's t statistic exceeds 1 in absolute value, which is when the residual standard error falls. That is a much weaker bar than significance at 5%, which needs about 2. A pure noise variable clears it roughly a third of the time."
  points:
    - {point: "When its |t| exceeds 1.", ask: "What is the threshold in terms of t?"}
    - {point: "That is a weaker bar than significance.", ask: "Can a useless variable raise it?"}
  misconceptions:
    - {claim: "Adjusted R² rises only for significant variables.", correction: "A t above 1 suffices."}
    - {claim: "Adjusted R² rises with every added variable.", correction: "That describes plain R²."}
d-orthogonal-added:
  question: "You add a predictor that explains much of y and is exactly uncorrelated in the sample with the existing one. What happens to the old coefficient and to its standard error?"
  answer: "The old coefficient does not change, because with orthogonal predictors the multiple-regression slopes equal the simple ones. Its standard error falls, since the new variable removes variance from the residuals and causes no variance inflation. The t statistic therefore grows, and an insignificant effect may become significant."
  points:
    - {point: "The old coefficient does not change.", ask: "Does the estimate move?"}
    - {point: "Its standard error falls.", ask: "What about its precision?"}
  misconceptions:
    - {claim: "Adding a variable always raises the other standard errors.", correction: "Less residual variance can lower them."}
    - {claim: "The new variable takes part of the old coefficient.", correction: "That needs correlation between them."}
d-duplicate-column:
  question: "A feature with coefficient 6 is accidentally included twice. What can OLS say about the two coefficients, and what happens to predictions?"
  answer: "Only their sum is identified: any pair adding to 6 fits equally well, so X'X is singular. Predictions are unchanged, as the column space is the same. Software may drop one copy, raise an error, or use a pseudoinverse that gives 3 to each. Neither coefficient can be interpreted alone."
  points:
    - {point: "Any pair that adds to 6 fits equally well.", ask: "Is there one answer?"}
    - {point: "Predictions are unchanged.", ask: "Do the fitted values move?"}
  misconceptions:
    - {claim: "Each copy gets a coefficient of 6.", correction: "They must sum to 6."}
    - {claim: "The fitted values are not unique either.", correction: "The projection is unique."}
d-anova-table-fill:
  question: "A model with 4 predictors and an intercept is fitted to 45 rows. The total sum of squares is 200 and the residual sum is 40. Find R² and the residual standard error."
  answer: "R² is 1 − 40/200 = 0.8. There are 45 − 5 = 40 residual degrees of freedom, so the residual mean square is 1 and the residual standard error is 1, in the units of y. The explained sum of squares is 160, and the overall F statistic is (160/4)/1 = 40."
  points:
    - {point: "R² = 0.8.", ask: "What share is explained?"}
    - {point: "A residual standard error of 1.", ask: "How big is a typical error?"}
  misconceptions:
    - {claim: "R² is the residual sum over the total.", correction: "It is one minus that."}
    - {claim: "There are 44 residual degrees of freedom.", correction: "Five parameters leave 40."}
d-residual-orthogonal-endog:
  question: "A colleague finds zero correlation between the OLS residuals and x, and concludes that x is exogenous. Is that valid? What would be evidence?"
  answer: "It is not valid. OLS makes residuals orthogonal to every included regressor by construction, so the correlation is zero even under severe confounding. Exogeneity concerns the unobserved true errors. Evidence has to come from outside the fit: random assignment, knowledge of how x was set, or a comparison with a valid instrument."
  points:
    - {point: "That correlation is zero by construction.", ask: "Could it have come out any other way?"}
    - {point: "Evidence must come from the design, or an instrument.", ask: "What would convince you?"}
  misconceptions:
    - {claim: "Confounding shows up as correlation between residuals and x.", correction: "The slope absorbs it."}
    - {claim: "Residuals are the same thing as the true errors.", correction: "They are what the fitted line leaves."}
d-wald-iv-ratio:
  question: "A random voucher raises gym visits by 4 a month and lowers weight by 2 kg. What is the instrumental-variable estimate per monthly visit, and what must you assume about the voucher?"
  answer: "Divide the effect on the outcome by the effect on visits: −2/4, or half a kilogram lost per extra monthly visit. The voucher must affect weight only through visits, which is the exclusion restriction and does not follow from randomisation. The estimate applies to people whose visits respond to the voucher."
  points:
    - {point: "Half a kilogram lost per visit.", ask: "What is the ratio?"}
    - {point: "The voucher must affect weight only through visits.", ask: "What if it also bought diet advice?"}
  misconceptions:
    - {claim: "Randomisation guarantees the exclusion restriction.", correction: "A random voucher can still have side channels."}
    - {claim: "Divide the effect on visits by the effect on weight.", correction: "That is upside down."}
d-wls-group-means:
  question: "Each row is the mean outcome of a town, and towns range from 10 to 10,000 independent respondents. Why is plain OLS wasteful, and what weights would you use?"
  answer: "A mean of m independent responses has variance σ²/m, so small towns are far noisier, yet OLS trusts every row equally. Weight each squared residual by the number of respondents, which is the inverse of its variance up to a constant. OLS is still unbiased. If towns have their own shocks, such weights are too extreme."
  points:
    - {point: "Means of small towns are noisier.", ask: "Are all rows equally reliable?"}
    - {point: "Weight by the number of respondents.", ask: "What would the weights be?"}
  misconceptions:
    - {claim: "Weights should be proportional to the variance.", correction: "They are inversely proportional."}
    - {claim: "Unweighted OLS is biased here.", correction: "It is only inefficient."}
d-cauchy-errors:
  question: "The errors are Cauchy distributed. Does the OLS slope settle down as the sample grows, with x bounded? What would you use instead?"
  answer: "It does not. The slope is a weighted sum of the errors, and Cauchy errors have no mean or variance, so averaging does not help and the estimator is inconsistent. Single huge values dominate the squared loss. Use median regression, a Huber loss or maximum likelihood with a heavy-tailed distribution."
  points:
    - {point: "The slope does not converge.", ask: "Does more data help?"}
    - {point: "Cauchy errors have no finite mean or variance.", ask: "Which assumption fails?"}
    - {point: "Use a robust loss, such as absolute error.", ask: "What would work?"}
  misconceptions:
    - {claim: "The central limit theorem rescues OLS.", correction: "It needs finite variance."}
    - {claim: "Robust standard errors solve the problem.", correction: "The estimate itself is unstable."}
d-best-of-hundred:
  question: "You run 100 separate regressions of returns on independent useless signals. How many are significant at 5%, and what threshold would keep the chance of any false find near 5%?"
  answer: "Expect five false positives, and the chance of at least one is 1 − 0.95¹⁰⁰, above 99%. Bonferroni divides the level by the number of tests, giving p below 0.0005, or a t statistic of about 3.5. The winner's coefficient is also exaggerated by selection, so check it on fresh data."
  points:
    - {point: "Expect about five.", ask: "How many pass by luck?"}
    - {point: "Require p below 0.0005, or t near 3.5.", ask: "How would you tighten the test?"}
  misconceptions:
    - {claim: "Longer samples reduce the share of false positives.", correction: "The rate stays at 5%."}
    - {claim: "Bonferroni multiplies the level by the number of tests.", correction: "It divides it."}
d-three-point-line:
  question: "Fit a least-squares line by hand to (−1, 1), (0, 5) and (1, 3). What are the slope and the intercept?"
  answer: "The x values have mean zero, so the intercept is the mean of y, which is 3. The slope is Σxy/Σx² = (−1 + 3)/2 = 1. The middle point sits at the mean of x, so it affects the height of the line but not its slope. The residuals are −1, 2 and −1."
  points:
    - {point: "The slope is 1.", ask: "How steep is it?"}
    - {point: "The intercept is 3.", ask: "Where does it cross x = 0?"}
  misconceptions:
    - {claim: "The intercept is the observed y at x = 0.", correction: "It is the fitted value there."}
    - {claim: "The middle point pulls the slope.", correction: "It has zero weight in the slope."}
d-lagged-y-ar-errors:
  question: "Your model includes yesterday's y as a predictor, and the errors are autocorrelated. Is OLS consistent? Which test should you use for the autocorrelation?"
  answer: "OLS is inconsistent. Yesterday's y contains yesterday's error, which is correlated with today's, so the regressor is correlated with the error. Newey-West errors cannot repair a biased coefficient. Durbin-Watson is pushed towards 2 in this setting, so use the Breusch-Godfrey test, or Durbin's h. Adding further lags often removes the autocorrelation."
  points:
    - {point: "OLS is inconsistent.", ask: "Does it reach the true coefficient?"}
    - {point: "Lagged y is correlated with today's error.", ask: "Which assumption fails?"}
    - {point: "Use Breusch-Godfrey, or Durbin's h.", ask: "Which test is valid here?"}
  misconceptions:
    - {claim: "Autocorrelation only ever affects standard errors.", correction: "With a lagged response it biases coefficients."}
    - {claim: "Durbin-Watson is valid with a lagged response.", correction: "It is biased towards 2."}
d-scale-y-thousand:
  question: "The response is changed from dollars to thousands of dollars. What happens to the coefficients, the residual sum of squares and R²?"
  answer: "Every coefficient, including the intercept, is divided by 1,000, and so are the standard errors and residuals. The residual sum of squares is in squared units, so it is divided by a million. R² is unchanged, because the total sum of squares shrinks by the same factor. The t statistics are unchanged too."
  points:
    - {point: "All coefficients are divided by 1,000.", ask: "What happens to the betas?"}
    - {point: "RSS is divided by a million.", ask: "What are the units of RSS?"}
    - {point: "R² is unchanged.", ask: "Is the fit any better?"}
  misconceptions:
    - {claim: "The intercept is unaffected by rescaling y.", correction: "It is in the units of y."}
    - {claim: "The smaller RSS means a better fit.", correction: "Only the unit has changed."}
d-sort-columns-separately:
  question: "By mistake, x and y are each sorted in ascending order, separately, before a regression. They were independent normals. What will you see, and what does the slope estimate?"
  answer: "Sorting destroys the true pairing and matches small with small, so you see a strong positive relation with R² close to 1. Matching quantiles of two normals gives a slope near the standard deviation of y divided by that of x. The means and variances are untouched, so summary tables will not reveal the bug."
  points:
    - {point: "A nearly perfect positive fit.", ask: "What does R² look like?"}
    - {point: "The slope is about sd(y)/sd(x).", ask: "What number does the slope approach?"}
  misconceptions:
    - {claim: "Sorting the columns separately leaves the fit unchanged.", correction: "That holds only when whole rows are reordered."}
    - {claim: "Sorting changes each column's variance.", correction: "The values are the same."}
d-band-narrowest:
  question: "Where is the confidence band around a simple regression line narrowest, and why does it flare out?"
  answer: "It is narrowest at the mean of x, where the standard error of the fit is σ/√n. Away from there, uncertainty in the slope is multiplied by the distance from the mean, adding σ²(x − x̄)²/Sxx to the variance. The band is a hyperbola, and it still assumes that the line is the right model."
  points:
    - {point: "At the mean of x.", ask: "Where is the waist?"}
    - {point: "Slope error is multiplied by distance from the centre.", ask: "What happens if the line tilts slightly?"}
  misconceptions:
    - {claim: "The band flares because the noise is larger at the edges.", correction: "It flares with constant noise."}
    - {claim: "It is always narrowest at x = 0.", correction: "Only if x is centred."}
d-breusch-pagan-steps:
  question: "How does the Breusch-Pagan test work, and what does a small p-value tell you?"
  answer: "Fit the model, then regress the squared residuals on the predictors. In the usual studentised form, n times the R² of that auxiliary regression is compared with a chi-squared distribution, with one degree of freedom per predictor. The null is constant variance, so a small p-value is evidence of heteroskedasticity. White's test adds squares and cross-products."
  points:
    - {point: "Regress the squared residuals on the predictors.", ask: "What is the second regression?"}
    - {point: "A small p-value indicates non-constant error variance.", ask: "What is the null?"}
  misconceptions:
    - {claim: "A small p-value confirms constant variance.", correction: "Constant variance is the null."}
    - {claim: "It tests for serial correlation.", correction: "That is Breusch-Godfrey."}
d-slope-se-calc:
  question: "A simple regression has residual standard deviation 6, about 100 observations, and x has standard deviation 2. Roughly what is the slope's standard error? How could you halve it without more rows?"
  answer: "The standard error is about σ/(sd(x) × √n) = 6/(2 × 10) = 0.3. To halve it with the same number of rows, collect x values with twice the spread, or halve the noise through better measurement or useful controls. Merely changing the units of x gains nothing, since the slope rescales too."
  points:
    - {point: "About 0.3.", ask: "Can you work it out?"}
    - {point: "Double the spread of x, or halve the noise.", ask: "What else is in the formula?"}
  misconceptions:
    - {claim: "A narrower range of x gives a more precise slope.", correction: "A wider one does."}
    - {claim: "The standard error is σ/√n.", correction: "That leaves out the spread of x."}
d-tiny-r2-alpha:
  question: "A daily return forecast has an out-of-sample R² of 1%. What correlation is that, and is it worthless?"
  answer: "An R² of 1% corresponds to a correlation of about 0.1. In liquid markets that is strong, because returns are mostly noise and a small edge adds up over many independent bets. Before costs it suggests an annual Sharpe ratio near 0.1 × √252, or 1.6. Trading costs and capacity decide its real value."
  points:
    - {point: "A correlation of about 0.1.", ask: "How do R² and correlation relate?"}
    - {point: "A small edge adds up over many bets.", ask: "Why might a trader be pleased?"}
  misconceptions:
    - {claim: "A model needs a high R² to be profitable.", correction: "A weak signal used often can pay."}
    - {claim: "An R² of 1% means that 1% of predictions are right.", correction: "It is a share of variance."}
d-pairs-vs-residual-boot:
  question: "Contrast the pairs bootstrap with the residual bootstrap for a regression. Which survives heteroskedasticity?"
  answer: "The pairs bootstrap resamples whole rows with replacement and refits. The residual bootstrap holds X fixed and adds resampled residuals to the fitted values, which assumes that errors are identically distributed. Only the pairs version survives heteroskedasticity, since each error stays with its own x. The wild bootstrap is another option. Neither basic version handles serial dependence."
  points:
    - {point: "Pairs resamples whole rows.", ask: "What is drawn in the pairs version?"}
    - {point: "The residual version adds resampled residuals to fitted values.", ask: "How is the new y built?"}
    - {point: "Pairs survives heteroskedasticity.", ask: "Which would you use with a funnel?"}
  misconceptions:
    - {claim: "Rows are drawn without replacement.", correction: "That would give the same sample every time."}
    - {claim: "The pairs bootstrap handles autocorrelation.", correction: "That needs blocks."}
d-select-on-y:
  question: "The true slope is positive and the errors are normal. You keep only the rows where y is above its median. What happens to the slope, and would selecting on x do the same?"
  answer: "The slope is biased towards zero. At low x, only rows with large positive errors survive, so the error becomes negatively correlated with x. Selecting on x causes no bias if the linear model is right, because the errors still have mean zero at each x; it only costs precision."
  points:
    - {point: "Selecting on y flattens the slope.", ask: "Which way does the line tilt?"}
    - {point: "Selecting on x causes no bias.", ask: "What if you filtered on the predictor?"}
  misconceptions:
    - {claim: "Dropping rows only ever costs precision.", correction: "Selection on the outcome biases the slope."}
    - {claim: "Selecting high y steepens the slope.", correction: "It flattens it."}
d-two-pred-normal-calc:
  question: "Standardised x1 and x2 have correlation 0.5. Their correlations with standardised y are 0.6 and 0.3. What are the multiple-regression coefficients, and what does the second one mean?"
  answer: "Solving gives b1 = (0.6 − 0.5 × 0.3)/0.75 = 0.6 and b2 = (0.3 − 0.5 × 0.6)/0.75 = 0. So x2 adds nothing linearly once x1 is known: its correlation with y is entirely accounted for by its link with x1. R² is 0.36, the same as with x1 alone."
  points:
    - {point: "b1 = 0.6 and b2 = 0.", ask: "Can you solve the two equations?"}
    - {point: "x2 adds nothing once x1 is known.", ask: "Why is x2 correlated with y at all?"}
  misconceptions:
    - {claim: "The coefficients equal the correlations with y.", correction: "Only with uncorrelated predictors."}
    - {claim: "A zero coefficient means that x2 is uncorrelated with y.", correction: "Its correlation is 0.3."}
d-irrelevant-included:
  question: "You include a predictor whose true coefficient is zero, and which is correlated with the one you care about. Does that bias your estimate? What does it cost?"
  answer: "There is no bias, because the larger model is still correct, with one coefficient equal to zero. The cost is variance: the estimate of interest has its variance multiplied by 1/(1 − r²), and one degree of freedom is lost. Leaving out a relevant correlated variable is the opposite mistake, and does cause bias."
  points:
    - {point: "There is no bias.", ask: "Is the larger model wrong?"}
    - {point: "The estimate becomes less precise.", ask: "What do you pay?"}
  misconceptions:
    - {claim: "An irrelevant correlated variable biases the estimate.", correction: "It only adds variance."}
    - {claim: "An irrelevant variable is free.", correction: "Correlation inflates the variance."}
d-regress-on-fitted:
  question: "After a multiple OLS regression with an intercept, you regress the residuals on the fitted values. What slope and R² do you get? Why plot them, then?"
  answer: "Both the slope and R² are exactly zero. The fitted values are a linear combination of the columns of X, and the residuals are orthogonal to all of those columns. The plot is still useful, because it reveals what a straight line cannot: curvature, a changing spread and outliers."
  points:
    - {point: "Both are exactly zero.", ask: "What does that regression return?"}
    - {point: "The plot can reveal curvature or changing spread.", ask: "What are you looking for in it?"}
  misconceptions:
    - {claim: "A misspecified model gives a nonzero slope there.", correction: "It is zero for any OLS fit."}
    - {claim: "A zero slope shows that residuals are independent of the fit.", correction: "Nonlinear patterns can remain."}
d-negative-test-r2:
  question: "Your regression scores R² = −0.2 on a test set. What does it mean, and why can this not happen on the training set?"
  answer: "The model's squared error is 20% larger than that of simply predicting the test mean. In training, OLS with an intercept could always choose zero slopes and match the mean, so it never does worse. On new data there is no such guarantee, and overfitting or a shift in the distribution can make it negative."
  points:
    - {point: "It predicts worse than the mean.", ask: "What is the baseline?"}
    - {point: "In training, OLS could always fall back on a flat line.", ask: "What guarantees the floor in sample?"}
  misconceptions:
    - {claim: "A negative R² means a negative correlation.", correction: "It compares squared errors."}
    - {claim: "R² is a square, so a negative value must be a bug.", correction: "Out of sample it is not a square."}
d-ci-from-estimate-t:
  question: "A paper with a large sample reports only a coefficient of 12 and a t statistic of 4. Recover the standard error and the 95% interval."
  answer: "The t statistic is the estimate divided by its standard error, so the standard error is 12/4 = 3. The 95% interval is 12 ± 1.96 × 3, roughly 6 to 18. It excludes zero, and equally rejects any hypothesised value outside that range. It says nothing about bias from confounding."
  points:
    - {point: "The standard error is 3.", ask: "How is t defined?"}
    - {point: "Roughly 6 to 18.", ask: "What are the limits?"}
  misconceptions:
    - {claim: "The 95% interval is one standard error either side.", correction: "It is about two."}
    - {claim: "The interval holds 95% of individual effects.", correction: "It concerns the coefficient."}
d-pvalue-null-uniform:
  question: "You simulate 10,000 correctly specified regressions with a true slope of zero. What does the histogram of p-values look like? What changes when each sample is 100 times larger?"
  answer: "The histogram is flat, because under a true null a p-value is uniform between 0 and 1. About 500 fall below 0.05. Larger samples change nothing about that: the estimates shrink towards zero, but their standard errors shrink equally. A pile-up near zero would suggest that the standard errors are too small."
  points:
    - {point: "They are uniform between 0 and 1.", ask: "What shape do you see?"}
    - {point: "Larger samples leave the histogram the same.", ask: "Does n matter under the null?"}
  misconceptions:
    - {claim: "Under the null, p-values cluster near 1.", correction: "They are spread evenly."}
    - {claim: "Large samples give more false positives.", correction: "The rate stays at the level."}
d-pool-two-slopes:
  question: "Two independent studies estimate the same slope: 10 with standard error 1, and 5 with standard error 2. How should you combine them, and what do you get?"
  answer: "Weight each by the inverse of its variance, here 1 and 1/4, or 80% and 20%. The pooled estimate is 9, with variance 1/1.25 = 0.8, so it is more precise than either study. The gap of 5 is about 2.2 standard errors, so check that they really measure the same thing."
  points:
    - {point: "Weight by inverse variance.", ask: "Which study should count for more, and by how much?"}
    - {point: "The pooled estimate is 9.", ask: "What number results?"}
  misconceptions:
    - {claim: "The best weights are the inverse standard errors.", correction: "Use inverse variances."}
    - {claim: "Adding the noisier study makes the result less precise.", correction: "With the right weights it helps."}
d-portfolio-beta-linear:
  question: "Stock A has an OLS beta of 1.5 and stock B of 0.5, on the same dates. What is the beta of a portfolio that is 75% A and 25% B? Does R² combine in the same way?"
  answer: "OLS is linear in the response, so the portfolio beta is the weighted average, 0.75 × 1.5 + 0.25 × 0.5 = 1.25. The intercepts combine likewise. R² does not average, as it is a ratio of variances and depends on how the residuals covary. Diversification often lifts it above that of either stock."
  points:
    - {point: "The portfolio beta is 1.25.", ask: "What is the number?"}
    - {point: "R² is not a weighted average.", ask: "Can you average the fits too?"}
  misconceptions:
    - {claim: "The portfolio beta depends on the correlation between the two stocks.", correction: "Only on their betas and weights."}
    - {claim: "Portfolio R² must lie between the two.", correction: "It can exceed both."}
d-ar1-half-life:
  question: "Regressing a spread on its previous day's value gives intercept 2 and slope 0.9. What is its long-run mean, and the half-life of a shock?"
  answer: "The long-run mean solves m = 2 + 0.9m, so it is 20. A shock decays by a factor of 0.9 each day, so the half-life is ln 0.5 / ln 0.9, about 6.6 days. In short samples OLS underestimates such a coefficient, so mean reversion looks faster than it really is."
  points:
    - {point: "The long-run mean is 20.", ask: "Where does it settle?"}
    - {point: "A half-life of six to seven days.", ask: "How fast does a shock fade?"}
  misconceptions:
    - {claim: "The intercept is the long-run mean.", correction: "Divide it by one minus the slope."}
    - {claim: "A slope nearer 1 means faster reversion.", correction: "It means slower."}
d-gls-whiten:
  question: "The errors have a known covariance matrix Ω that is not a multiple of the identity. What is the efficient linear estimator, and how can you compute it with an OLS routine?"
  answer: "Generalised least squares, (X'Ω⁻¹X)⁻¹X'Ω⁻¹y, is the best linear unbiased estimator. Factor Ω as LL', multiply both y and X by the inverse of L, and run OLS on the result, whose errors are uncorrelated with equal variance. A diagonal Ω gives weighted least squares. Plain OLS remains unbiased."
  points:
    - {point: "Generalised least squares.", ask: "Which estimator is best here?"}
    - {point: "Whiten both y and X, then run OLS.", ask: "How do you transform the data?"}
  misconceptions:
    - {claim: "Only y needs to be transformed.", correction: "X must be too, including the constant."}
    - {claim: "Correlated errors make OLS biased.", correction: "They make it inefficient."}
d-nonnormal-large-n:
  question: "With 50,000 rows, a normality test rejects for your mildly skewed residuals. Can you trust the coefficient intervals? And the prediction intervals?"
  answer: "The coefficient intervals are fine, because each estimate is a weighted sum of many errors and the central limit theorem makes it nearly normal. The usual prediction intervals are not protected, since they depend on the shape of one error; use residual quantiles. With so many rows, the test rejects for trivial departures."
  points:
    - {point: "Coefficient intervals hold, by the central limit theorem.", ask: "What does averaging do?"}
    - {point: "Prediction intervals can be wrong.", ask: "Is a single new error averaged?"}
  misconceptions:
    - {claim: "Residuals become normal as the sample grows.", correction: "The estimates do; the residuals keep their shape."}
    - {claim: "Skewed errors bias the slopes.", correction: "Unbiasedness needs no normality."}
d-cooks-two-parts:
  question: "What does Cook's distance measure, and which two ingredients make it large?"
  answer: "It measures how much all the fitted values move when one observation is deleted, scaled by the error variance and the number of parameters. It multiplies the squared standardised residual by an increasing function of leverage, so a point needs both a poor fit and unusual predictors to score very highly. A large value calls for investigation, not automatic deletion."
  points:
    - {point: "How much the fit changes when one row is removed.", ask: "What experiment does it summarise?"}
    - {point: "It combines residual size with leverage.", ask: "What makes a point influential?"}
  misconceptions:
    - {claim: "Points with a large value must be deleted.", correction: "They should be investigated."}
    - {claim: "It depends only on the predictors.", correction: "That is leverage."}
d-binary-x-balance:
  question: "You regress y on a 0/1 flag using 1,000 rows with equal noise. Which share of ones gives the most precise slope? How much larger is the standard error if only 10% are ones?"
  answer: "The slope's variance is σ²/(n p(1 − p)), which is smallest at an even split. At 10%, p(1 − p) falls from 0.25 to 0.09, so the standard error is larger by 0.5/0.3, about 1.67 times. The smaller group limits the precision. Imbalance does not bias the estimate."
  points:
    - {point: "An even split is best.", ask: "Which share maximises the variance of x?"}
    - {point: "The standard error is about 1.67 times as large.", ask: "What does a 10% share cost?"}
  misconceptions:
    - {claim: "Unequal groups bias the slope.", correction: "They only make it noisier."}
    - {claim: "Only the total number of rows affects precision.", correction: "The split matters too."}
d-two-points-df:
  question: "You fit a line with an intercept to exactly two points with different x. What is R², and what can you say about the slope's standard error?"
  answer: "The line passes through both points, so the residuals are zero and R² is 1, provided the y values differ. There are no residual degrees of freedom, so the noise variance is 0/0 and the standard error cannot be estimated. The slope is still unbiased, and its true variance may be large."
  points:
    - {point: "R² is 1.", ask: "How well does it fit?"}
    - {point: "The standard error cannot be estimated.", ask: "What is left to measure the noise?"}
  misconceptions:
    - {claim: "The standard error is zero.", correction: "It is undefined."}
    - {claim: "The perfect fit shows a strong true relationship.", correction: "Any two points give it."}
d-unbiased-vs-consistent:
  question: "Explain unbiased and consistent for a regression slope. Give a slope estimator that has one property but not the other."
  answer: "Unbiased means that the estimate averages to the true slope over repeated samples of a given size. Consistent means that it converges in probability to the true slope as the sample grows. The slope through only the first two points is unbiased but not consistent. OLS in a stationary autoregression is consistent but biased."
  points:
    - {point: "Unbiased: right on average over repeated samples.", ask: "What does unbiased mean?"}
    - {point: "Consistent: converges to the truth as n grows.", ask: "What does consistent mean?"}
    - {point: "An example, such as using two points only, or an autoregression.", ask: "Can you separate them with a case?"}
  misconceptions:
    - {claim: "Every unbiased estimator is consistent.", correction: "Its variance may never shrink."}
    - {claim: "Consistency implies no bias in finite samples.", correction: "It concerns only the limit."}
d-rmse-from-r2:
  question: "House prices have a standard deviation of 100,000, and your model has R² = 0.75. Roughly what is its RMSE? What R² would halve that?"
  answer: "The unexplained variance is 25% of the total, so the RMSE is √0.25 × 100,000 = 50,000. Halving it means cutting the unexplained variance to a quarter of that, 6.25%, so R² must reach about 0.94. A high R² can therefore leave errors that are large in practical terms."
  points:
    - {point: "RMSE is about 50,000.", ask: "How big is a typical miss?"}
    - {point: "R² would need to be about 0.94.", ask: "How much variance may remain?"}
  misconceptions:
    - {claim: "The RMSE is 25% of the standard deviation.", correction: "That share applies to variance."}
    - {claim: "Halving the unexplained variance halves the RMSE.", correction: "It must be quartered."}
d-xtx-psd-proof:
  question: "Show that X'X is positive semidefinite. When is it positive definite, and why does that matter for least squares?"
  answer: "For any vector v, v'X'Xv is the squared length of Xv, which cannot be negative. It is strictly positive for every nonzero v exactly when the columns of X are linearly independent. The Hessian of the squared loss is 2X'X, so the loss is then strictly convex and has a unique minimiser."
  points:
    - {point: "v'X'Xv = ‖Xv‖² ≥ 0.", ask: "What is the quadratic form equal to?"}
    - {point: "It is definite when the columns are linearly independent.", ask: "When can Xv be zero?"}
    - {point: "The minimiser is then unique.", ask: "What follows for the fit?"}
  misconceptions:
    - {claim: "Definiteness needs uncorrelated columns.", correction: "Linear independence is enough."}
    - {claim: "All entries of X'X are nonnegative.", correction: "Off-diagonal entries can be negative."}
d-xtx-entries:
  question: "In a simple regression with an intercept, X'X is [[10, 20], [20, 50]]. What are n and the mean of x? What is the centred sum of squares of x?"
  answer: "The top-left entry is the sum of ones, so n = 10. The off-diagonal entry is the sum of x, so its mean is 2. The bottom-right entry is the raw sum of squares, so the centred sum is 50 − 10 × 2² = 10. The slope's variance is therefore σ²/10."
  points:
    - {point: "n = 10.", ask: "What does the column of ones contribute?"}
    - {point: "The mean of x is 2.", ask: "What is the off-diagonal entry?"}
    - {point: "The centred sum of squares is 10.", ask: "How do you remove the mean?"}
  misconceptions:
    - {claim: "The bottom-right entry is already centred.", correction: "It is the raw sum of squares."}
    - {claim: "The off-diagonal entry is the mean of x.", correction: "It is the sum."}
d-ols-cost-scaling:
  question: "A dense OLS fit with far more rows than columns takes one minute. Roughly how long with twice the rows? With twice the columns? Why?"
  answer: "The dominant cost is of order np², from forming X'X or factoring X. Twice the rows therefore takes about two minutes, and twice the columns about four. Solving the resulting system costs of order p³, which is minor while n is much larger than p. Predicting one row costs only of order p."
  points:
    - {point: "Twice the rows takes about two minutes.", ask: "How does it scale in n?"}
    - {point: "Twice the columns takes about four minutes.", ask: "How does it scale in p?"}
  misconceptions:
    - {claim: "OLS inverts an n by n matrix.", correction: "The system is p by p."}
    - {claim: "The cost is linear in the number of columns.", correction: "It is quadratic on tall data."}
d-simultaneity-demand:
  question: "You regress quantity sold on price across market days and get a positive slope. Does demand rise with price? How could you estimate the demand curve?"
  answer: "Probably not. Price and quantity are set together, and days of strong demand raise both, so price is correlated with the error and the data trace something nearer the supply curve. To identify demand, use a supply shifter such as input cost or harvest weather as an instrument, or vary prices at random."
  points:
    - {point: "Demand shocks raise both price and quantity.", ask: "Why are prices high on some days?"}
    - {point: "Instrument with a supply shifter, or randomise prices.", ask: "What variation in price would you trust?"}
  misconceptions:
    - {claim: "A demand shifter is the right instrument for demand.", correction: "It traces out supply."}
    - {claim: "More market days will reveal the true slope.", correction: "The bias persists."}
d-weak-first-stage:
  question: "In two-stage least squares your first-stage F statistic is 3. What does that signal, and what happens to the estimate?"
  answer: "The instruments are weak: they explain little of the endogenous regressor, well short of the usual rule of F above 10. The estimate is then very noisy and biased towards OLS, and the usual intervals undercover. Small violations of exclusion are magnified. Use Anderson-Rubin intervals, or find a stronger instrument."
  points:
    - {point: "The instruments barely predict the regressor.", ask: "What does the first stage measure?"}
    - {point: "The estimate is biased towards OLS.", ask: "In which direction does it err?"}
  misconceptions:
    - {claim: "The first-stage F tests the exclusion restriction.", correction: "It tests relevance."}
    - {claim: "Two-stage least squares is unbiased in finite samples.", correction: "It is only consistent."}
d-sig-vs-nonsig-groups:
  question: "In separate samples, the slope is 0.25 (SE 0.10) for men and 0.15 (SE 0.10) for women. Only the first is significant. Do the slopes differ? How would you test it?"
  answer: "There is no good evidence that they differ. The gap is 0.10, and its standard error is √(0.01 + 0.01), about 0.14, so t is about 0.7. Test the difference directly, or fit one model with a sex-by-predictor interaction. One result being significant and another not is no test of a difference."
  points:
    - {point: "There is no good evidence that they differ.", ask: "What do you conclude?"}
    - {point: "Test the gap directly, or use an interaction term.", ask: "Which test answers the question?"}
  misconceptions:
    - {claim: "One significant and one insignificant slope must differ.", correction: "The gap needs its own test."}
    - {claim: "The standard errors add for a difference.", correction: "The variances add."}
d-ols-misspecified-target:
  question: "The true conditional mean is curved, but you fit a straight line to a huge random sample. What does OLS estimate? Would another population with the same curve give the same slope?"
  answer: "OLS converges to the best linear approximation to the conditional mean in squared error, with slope Cov(x, y)/Var(x). That approximation is weighted by where the x values fall, so a population with a different distribution of x generally gives a different slope. Use robust standard errors, since the approximation error varies with x."
  points:
    - {point: "The best linear approximation to the curve.", ask: "What is the line converging to?"}
    - {point: "The slope depends on the distribution of x.", ask: "What if you sampled another part of the curve?"}
  misconceptions:
    - {claim: "OLS fails to converge when the model is wrong.", correction: "It converges to the linear projection."}
    - {claim: "The slope always equals the derivative at the mean of x.", correction: "Only in special cases."}
d-outlier-shift-calc:
  question: "In a simple regression with 50 rows, one y is recorded 100 too high. Its x equals the mean of x. What happens to the slope, the intercept and the standard errors?"
  answer: "The slope is unchanged, because a point at the mean of x has zero weight in it. The mean of y rises by 100/50 = 2, so the whole line, and the intercept, moves up by 2. The large residual inflates the estimated noise, so standard errors grow and R² falls."
  points:
    - {point: "The slope is unchanged.", ask: "Can that point tilt the line?"}
    - {point: "The intercept rises by 2.", ask: "How far does the line move?"}
    - {point: "Standard errors grow.", ask: "What happens to the residual variance?"}
  misconceptions:
    - {claim: "Any large outlier tilts the line.", correction: "Not one at the mean of x."}
    - {claim: "The intercept rises by the full error.", correction: "It is shared over all rows."}
d-one-sided-p:
  question: "Software reports a two-sided p of 0.08 for a negative slope. What is the one-sided p if you had predicted a negative effect? And if you had predicted a positive one?"
  answer: "The t distribution is symmetric, so with the predicted sign the one-sided p is half, 0.04. With the opposite prediction it is 1 − 0.04 = 0.96. The direction must be fixed before seeing the data; choosing it afterwards doubles the false-positive rate, from 5% to 10%."
  points:
    - {point: "0.04 for the negative prediction.", ask: "How much lies in one tail?"}
    - {point: "0.96 for the positive prediction.", ask: "What if the sign is against you?"}
  misconceptions:
    - {claim: "You halve the p-value whichever sign was predicted.", correction: "Only when the sign agrees."}
    - {claim: "The direction can be chosen after seeing the estimate.", correction: "That doubles the error rate."}
d-add-then-se-stepwise:
  question: "You pick 5 of 60 predictors by stepwise selection, refit, and report the usual table. What is wrong with its p-values and coefficients? Give a fix."
  answer: "The table ignores the search. Variables were kept because they looked strong in this sample, so the p-values are too small and the coefficients are exaggerated in size. Intervals undercover and R² is optimistic. Select on one part of the data and estimate on another, or fix the model in advance."
  points:
    - {point: "The p-values are too small.", ask: "Can you take the stars at face value?"}
    - {point: "The coefficients are exaggerated.", ask: "Will the effects be as large next time?"}
    - {point: "Select and estimate on separate data, or prespecify.", ask: "How would you get honest inference?"}
  misconceptions:
    - {claim: "Refitting on the same rows removes the selection effect.", correction: "The same luck is still in them."}
    - {claim: "Selecting by AIC makes the p-values valid.", correction: "Any data-driven search distorts them."}
d-r2-population-calc:
  question: "Data come from y = 3x + e, where x has variance 1 and the independent noise has variance 9. What is the population R²? What does it become if the standard deviation of x doubles?"
  answer: "The signal variance is 3² × 1 = 9, against noise of 9, so R² = 0.5. Doubling the standard deviation of x makes the signal variance 36, so R² = 36/45 = 0.8. The slope and the size of the prediction errors are the same in both cases, so R² is not a property of the mechanism alone."
  points:
    - {point: "At first R² is 0.5.", ask: "How does signal compare with noise?"}
    - {point: "It rises to 0.8.", ask: "What is the new signal variance?"}
  misconceptions:
    - {claim: "The signal variance is the slope times the variance of x.", correction: "The slope is squared."}
    - {claim: "The higher R² means smaller prediction errors.", correction: "The noise is the same."}
d-collider-control:
  question: "Talent and luck are independent, and both raise income. You regress talent on luck, controlling for income. What sign do you expect on luck, and why?"
  answer: "Expect a negative coefficient. Income is a collider, a common effect of both. Among people with the same income, those with more luck must on average have less talent, so holding it fixed creates an association that is absent in the population. Without the control the slope is zero. Adding controls can introduce bias."
  points:
    - {point: "A negative coefficient.", ask: "Which sign?"}
    - {point: "Income is a common effect, so fixing it links its causes.", ask: "What do equal earners have to trade off?"}
  misconceptions:
    - {claim: "Independent variables stay independent after any control.", correction: "Conditioning on a common effect links them."}
    - {claim: "Income is a confounder here.", correction: "It is an effect of both, not a cause."}
d-add-point-at-means:
  question: "You add one new observation exactly at (x̄, ȳ) and refit a simple regression. What happens to the line, to R² and to the reported standard error of the slope?"
  answer: "The line does not move, because it already passes through the point of means. The new row adds nothing to the residual or total sum of squares, so R² is unchanged. The reported standard error falls slightly, since the same residual sum is spread over one more degree of freedom."
  points:
    - {point: "The line does not move.", ask: "Where does the new point sit relative to it?"}
    - {point: "R² is unchanged.", ask: "Does either sum of squares change?"}
    - {point: "The standard error falls slightly.", ask: "What about the degrees of freedom?"}
  misconceptions:
    - {claim: "A perfectly fitted point always raises R².", correction: "At the means it changes neither sum."}
    - {claim: "The new point increases the sum of squares of x.", correction: "Its deviation is zero."}
d-negate-x:
  question: "You replace a predictor x with −x. What happens to its coefficient, to its interval of [2, 6], and to its two-sided p-value?"
  answer: "The coefficient changes sign, from 4 to −4, and the interval becomes [−6, −2]. The standard error is the same, so t changes sign but not size, and the two-sided p-value is unchanged. The intercept, the other coefficients, the fitted values and R² all stay as they were."
  points:
    - {point: "The coefficient changes sign.", ask: "What happens to the estimate?"}
    - {point: "The interval becomes [−6, −2].", ask: "What are the new limits?"}
    - {point: "The p-value is unchanged.", ask: "Is the evidence any different?"}
  misconceptions:
    - {claim: "The intercept changes sign too.", correction: "It is unchanged."}
    - {claim: "The standard error becomes negative.", correction: "It is a square root of a variance."}
d-huge-n-tiny-effect:
  question: "With ten million rows, a slope has p < 10⁻¹⁰, but a one-SD change in x moves y by only 0.003 SD. How can both be true, and what should you report?"
  answer: "The standard error shrinks as 1/√n, to about 0.0003 here, so even a minute effect is many standard errors from zero. A p-value measures evidence against zero, not importance. Report the effect size with its confidence interval, in units that matter. At this scale a slight bias could explain the whole result."
  points:
    - {point: "A huge sample makes the standard error tiny.", ask: "Why is t so large?"}
    - {point: "Report the effect size with an interval.", ask: "What would a decision maker need?"}
  misconceptions:
    - {claim: "A smaller p-value means a larger effect.", correction: "It also depends on n."}
    - {claim: "A huge sample rules out confounding.", correction: "Bias does not shrink with n."}
d-aic-bic-threshold:
  question: "With 3,000 rows, adding a predictor lowers −2 log-likelihood by 5. Would AIC keep it? Would BIC?"
  answer: "AIC charges 2 per parameter, so it falls by 3 and keeps the predictor. BIC charges ln n per parameter, about 8 here, so it rises by 3 and drops it. Lower is better for both. AIC aims at prediction, whereas BIC picks the true model in large samples if it is among the candidates."
  points:
    - {point: "AIC keeps it.", ask: "What does AIC charge?"}
    - {point: "BIC drops it.", ask: "Does the gain cover BIC's charge?"}
    - {point: "The penalties are 2 and ln n per parameter.", ask: "What are the two prices?"}
  misconceptions:
    - {claim: "A higher AIC is better.", correction: "Lower is better."}
    - {claim: "AIC penalises more heavily than BIC in large samples.", correction: "BIC's charge grows with n."}
d-stale-price-beta:
  question: "An illiquid stock's price reacts to the market a day late. What happens to its daily OLS beta, and how can you correct it?"
  answer: "The same-day beta is biased towards zero, since part of the response falls on the next day and is missed. The stock looks safer than it is and may show false alpha. Add lagged market returns and sum the coefficients, which is the Dimson beta, or use weekly or monthly returns."
  points:
    - {point: "Beta is understated.", ask: "Too high or too low?"}
    - {point: "Sum coefficients on lagged market returns, or use longer intervals.", ask: "How do you catch the late response?"}
  misconceptions:
    - {claim: "Higher-frequency data reduce the bias.", correction: "They make it worse."}
    - {claim: "The low measured beta shows low market risk.", correction: "The exposure is only delayed."}
d-alpha-years-needed:
  question: "A fund's true alpha is 2% a year, with residual volatility of 10%. About how many years give an expected t statistic of 2? Would daily data shorten that?"
  answer: "The information ratio is 0.2, and t is roughly that times the square root of the number of years, so about 100 years are needed. Daily data do not help, because the precision of a mean return depends on the length of the period. Finer sampling does improve estimates of beta and volatility."
  points:
    - {point: "About 100 years.", ask: "How does t grow with time?"}
    - {point: "Sampling more often does not help.", ask: "What about 252 times as many rows?"}
  misconceptions:
    - {claim: "Daily data shrink the standard error of annual alpha by √252.", correction: "Only the span matters."}
    - {claim: "The t statistic grows in proportion to the years.", correction: "It grows with their square root."}
d-slope-weights-y:
  question: "In what sense is the OLS slope a linear estimator? Which observations get the most weight, and what do the weights sum to?"
  answer: "The slope is a weighted sum of the y values, with weights (xᵢ − x̄)/Sxx that depend only on x. Observations furthest from the mean of x carry the most weight, positive on the right and negative on the left. The weights sum to zero, so adding a constant to y leaves the slope unchanged."
  points:
    - {point: "It is a weighted sum of the y values.", ask: "Linear in what?"}
    - {point: "Points far from the mean of x weigh most.", ask: "Which rows matter most?"}
    - {point: "The weights sum to zero.", ask: "What is their total?"}
  misconceptions:
    - {claim: "The weights sum to one.", correction: "They are centred, so they sum to zero."}
    - {claim: "Linear means that the estimator is linear in x.", correction: "It is linear in y."}
d-error-mean-nonzero:
  question: "A scale reads 5 units too high for every measurement of y. Which regression coefficients are biased? Could the residuals reveal it?"
  answer: "Only the intercept is biased, by exactly 5, because it absorbs any constant in the error. The slopes and their standard errors are unaffected. The residuals are identical to those from a correct scale, so no diagnostic can reveal the fault. You need an outside check, such as weighing a known standard."
  points:
    - {point: "Only the intercept is biased.", ask: "Where does the constant go?"}
    - {point: "The residuals cannot reveal it.", ask: "Would any plot look different?"}
  misconceptions:
    - {claim: "The residuals will average 5.", correction: "The intercept absorbs the offset."}
    - {claim: "A constant offset biases the slopes.", correction: "Differences in y are unaffected."}
d-bivariate-normal-cond:
  question: "X and Y are standard bivariate normal with correlation 0.6. Given X = 2, what are the mean and the variance of Y?"
  answer: "The conditional mean is ρx = 1.2, closer to zero than X is, which is regression to the mean. The conditional variance is 1 − ρ² = 0.64, so the standard deviation is 0.8. That variance is the same for every value of X, and the conditional distribution is normal."
  points:
    - {point: "The mean is 1.2.", ask: "What is your best guess for Y?"}
    - {point: "The variance is 0.64.", ask: "How much uncertainty is left?"}
  misconceptions:
    - {claim: "The conditional variance grows as X becomes more extreme.", correction: "It is constant."}
    - {claim: "The conditional variance is 1 − ρ.", correction: "It is 1 − ρ²."}
d-generated-second-stage:
  question: "You do two-stage least squares by hand, running OLS of y on the first-stage fitted values. Are the coefficients right? Are the printed standard errors?"
  answer: "The coefficients are exactly the two-stage least squares estimates, provided that the same controls appear in both stages. The printed standard errors are wrong, because the residuals are computed with the fitted regressor instead of the actual one. They can be too large or too small. Use an IV routine, or bootstrap both stages together."
  points:
    - {point: "The coefficients are right.", ask: "Do they match an IV routine?"}
    - {point: "The standard errors are wrong.", ask: "Can you quote the second-stage table?"}
    - {point: "The residuals use the fitted regressor instead of the actual one.", ask: "What goes into the noise estimate?"}
  misconceptions:
    - {claim: "Robust errors in the second stage fix it.", correction: "They use the same wrong residuals."}
    - {claim: "Controls are needed only in the second stage.", correction: "They belong in both."}
d-sum-forecast-se:
  question: "You add up a regression's forecasts for 100 similar new shops. Why is the standard error of the total more than 10 times that of one shop's forecast, even with independent noise?"
  answer: "All the forecasts use the same estimated coefficients, so their estimation errors are positively correlated and add up almost in full, growing 100-fold. Only the shops' own noise diversifies, growing 10-fold. Compute the variance as a'Va + 100σ², where a is the sum of the feature rows and V is the coefficient covariance."
  points:
    - {point: "The forecasts share the same coefficient error.", ask: "What do all 100 have in common?"}
    - {point: "Only the individual noise diversifies.", ask: "Which part grows as the square root?"}
  misconceptions:
    - {claim: "Independent noise makes the forecast errors independent.", correction: "They share estimation error."}
    - {claim: "Forecasting more shops reduces the coefficient error.", correction: "Only more training data does."}
d-units-of-coefs:
  question: "You regress fuel use in litres on distance in kilometres. What are the units of the slope, of the mean squared error, and of the t statistic?"
  answer: "The slope is in litres per kilometre, as is its standard error. The mean squared error is in litres squared, which is why its root is easier to read. The t statistic has no units, since it divides the slope by a quantity in the same units. The intercept is in litres, and R² is unitless."
  points:
    - {point: "The slope is in litres per kilometre.", ask: "Rise over run is what?"}
    - {point: "MSE is in litres squared.", ask: "What is being averaged?"}
    - {point: "t has no units.", ask: "What cancels in the ratio?"}
  misconceptions:
    - {claim: "The slope is in kilometres per litre.", correction: "It is y over x."}
    - {claim: "MSE is in the units of y.", correction: "RMSE is."}
d-sandwich-parts:
  question: "What are the bread and the meat of White's covariance estimator? When is it unreliable?"
  answer: "The bread is (X'X)⁻¹, placed on both sides. The meat is Σeᵢ²xᵢxᵢ', which uses each row's squared residual in place of a common variance. Its justification is asymptotic, so with few rows or high-leverage points it tends to be too small, and HC3 is safer. It still assumes independent rows."
  points:
    - {point: "The bread is (X'X)⁻¹.", ask: "What goes on the outside?"}
    - {point: "The meat weights each row by its squared residual.", ask: "What goes in the middle?"}
    - {point: "It is unreliable in small samples.", ask: "When would you distrust it?"}
  misconceptions:
    - {claim: "It is exact at every sample size.", correction: "It is asymptotic."}
    - {claim: "You must specify the form of the variance.", correction: "No variance model is needed."}
d-studentised-max:
  question: "In a regression on 1,000 rows with normal errors, three studentised residuals are a little above 3 in absolute size. Is that alarming? What cut-off would make sense?"
  answer: "It is not alarming. About 0.27% of normal values lie beyond 3, so two or three in 1,000 are expected by chance. To test the largest residual, allow for having looked at 1,000 of them: a Bonferroni correction at 5% gives a cut-off of about 4. Deleting ordinary tail points understates the noise."
  points:
    - {point: "About that many are expected by chance.", ask: "How often does a normal value pass 3?"}
    - {point: "Correct for multiple looks, with a cut-off near 4.", ask: "How would you test the largest one?"}
  misconceptions:
    - {claim: "Any residual beyond 3 is a data error.", correction: "Some occur by chance."}
    - {claim: "Trimming such points leaves the standard errors honest.", correction: "It makes them too small."}
d-constant-predictor:
  question: "In your training data every house has exactly one kitchen. What can a regression with an intercept say about the value of a second kitchen, and why?"
  answer: "Nothing. The column has no variation, so it is perfectly collinear with the intercept and its coefficient is not identified. Software will drop it or report NA, and a zero from a penalised fit is no evidence that kitchens are worthless. You need houses with different numbers of kitchens, or outside knowledge."
  points:
    - {point: "The coefficient cannot be estimated.", ask: "What will you learn about kitchens?"}
    - {point: "A constant column duplicates the intercept.", ask: "What is it collinear with?"}
  misconceptions:
    - {claim: "The data show that kitchens have no effect.", correction: "They are silent on it."}
    - {claim: "More one-kitchen houses would help.", correction: "Variation is needed."}
d-mean-two-noisy-x:
  question: "You have two readings of the same predictor, with independent errors. What does averaging them do to the attenuation of the slope? How could you remove it entirely?"
  answer: "Averaging halves the error variance, so the attenuation is reduced but not removed. If each reading has reliability 0.5, the average has two thirds. To remove the bias in large samples, use one reading as an instrument for the other, or divide the slope by the reliability estimated from their correlation."
  points:
    - {point: "Averaging reduces the bias without removing it.", ask: "Is the average free of error?"}
    - {point: "Instrument one with the other, or divide by the reliability.", ask: "How else can you use two readings?"}
  misconceptions:
    - {claim: "The two errors cancel exactly in the average.", correction: "Half of the error variance remains."}
    - {claim: "The method works when the readings share the same error.", correction: "The errors must be uncorrelated."}
d-train-test-gap-formula:
  question: "A correct linear model has 20 parameters, 100 rows and noise variance 1. What training MSE do you expect? And what MSE on fresh responses at the same x values?"
  answer: "Expected training MSE is σ²(1 − p/n) = 0.8, below the noise level because the fit absorbs some noise. On fresh responses it is σ²(1 + p/n) = 1.2, since estimation error adds to the new noise. The gap, 2σ²p/n = 0.4, is called the optimism, and it shrinks as n grows."
  points:
    - {point: "Training MSE of 0.8.", ask: "How much noise does the fit absorb?"}
    - {point: "Fresh-data MSE of 1.2.", ask: "What does estimation error add?"}
  misconceptions:
    - {claim: "Training MSE cannot fall below the noise variance.", correction: "On average it is below it."}
    - {claim: "A correct model has test MSE equal to the noise variance.", correction: "Estimation error adds to it."}
d-twice-the-regressor-sum:
  question: "A model has budget shares for TV, radio and web, which always total 100%, plus an intercept. What goes wrong? After you drop web, what does the TV coefficient mean?"
  answer: "The three shares add up to a multiple of the intercept column, so there is perfect collinearity and no unique solution. After dropping web, the TV coefficient is the effect of moving one point of budget from web to TV, with radio fixed. The fitted values are the same whichever share is dropped."
  points:
    - {point: "The shares are perfectly collinear with the intercept.", ask: "What do the columns add up to?"}
    - {point: "It is the effect of shifting budget from web to TV.", ask: "Where does the extra point come from?"}
  misconceptions:
    - {claim: "It is the effect of more TV with both other shares fixed.", correction: "That is impossible when they total 100%."}
    - {claim: "Dropping one share loses information.", correction: "It is implied by the others."}
d-power-at-threshold:
  question: "The true slope is exactly 1.96 standard errors from zero. What is the power of a two-sided 5% test? How many standard errors give 80% power?"
  answer: "Power is about 50%, because the estimate is centred on the critical value and falls short of it half the time. For 80% power the true slope must be 1.96 + 0.84, or about 2.8 standard errors from zero. That takes roughly twice the sample. At low power, significant estimates overstate the effect."
  points:
    - {point: "Power is about 50%.", ask: "How often does the estimate land above its own mean?"}
    - {point: "About 2.8 standard errors.", ask: "How much margin do you need?"}
  misconceptions:
    - {claim: "Power is 95% at the critical value.", correction: "It is about a half."}
    - {claim: "Power is the chance of a false positive.", correction: "It is the chance of detecting a real effect."}
d-shuffle-rows-dw:
  question: "You shuffle the order of the rows of a time-series regression, keeping each row intact. Which outputs stay the same, and which change?"
  answer: "Coefficients, R² and classical standard errors stay the same, because they are built from sums over rows. Anything that uses neighbouring rows changes: the Durbin-Watson statistic moves to about 2, and Newey-West errors lose their correction. The dependence is merely hidden, so the classical standard errors are as wrong as before."
  points:
    - {point: "The coefficients stay the same.", ask: "Does OLS know the order?"}
    - {point: "Order-based statistics, such as Durbin-Watson, change.", ask: "What looks at neighbouring rows?"}
  misconceptions:
    - {claim: "Shuffling cures autocorrelation and makes inference valid.", correction: "It only hides it."}
    - {claim: "OLS gives more weight to later rows.", correction: "Order plays no part."}
d-joint-ellipse:
  question: "Two predictors are strongly positively correlated. How are their estimated coefficients correlated, and which combination of the coefficients is estimated well?"
  answer: "The estimates are strongly negatively correlated: if one comes out too high, the other comes out too low to compensate. With the predictors on the same scale, their sum is estimated precisely and their difference poorly. The joint confidence region is a long thin ellipse, which can exclude the origin while both separate intervals include zero."
  points:
    - {point: "The estimates are negatively correlated.", ask: "If one is too high, what of the other?"}
    - {point: "Their sum is estimated well.", ask: "What do the data pin down?"}
  misconceptions:
    - {claim: "The estimates are positively correlated, like the predictors.", correction: "The sign reverses."}
    - {claim: "The difference is the well-determined combination.", correction: "It is the poorly determined one."}
d-exact-identity-leak:
  question: "You regress profit on revenue and total cost, and get R² = 1. What are the coefficients, and what have you learned?"
  answer: "The coefficients are 1 on revenue and −1 on cost, with an intercept of zero. Profit is defined as revenue minus cost, so the regression has only rediscovered an accounting identity and says nothing about what drives profit. It is useless for forecasting, as the inputs are known no earlier than the target."
  points:
    - {point: "1 on revenue and −1 on cost.", ask: "What weights fit exactly?"}
    - {point: "It only restates a definition.", ask: "Is this a discovery?"}
  misconceptions:
    - {claim: "The perfect fit comes from too many parameters.", correction: "It is an identity and holds on new data."}
    - {claim: "It shows that any cost cut raises profit one for one.", correction: "Cuts may also lower revenue."}
d-t-vs-normal-small:
  question: "With 7 rows and one predictor plus an intercept, a slope has t = 2.2. Is it significant at 5%, two-sided? Why is 1.96 the wrong cut-off?"
  answer: "It is not significant. With 5 residual degrees of freedom the critical value is about 2.57. The noise standard deviation is estimated from very few residuals, which adds uncertainty and gives the ratio a t distribution with heavier tails than the normal. Using 1.96 would reject a true null about 11% of the time."
  points:
    - {point: "It is not significant.", ask: "What is the critical value?"}
    - {point: "Estimating σ from few rows fattens the tails.", ask: "Where does the extra uncertainty come from?"}
  misconceptions:
    - {claim: "The t distribution is used because the errors are not normal.", correction: "It assumes normal errors."}
    - {claim: "The t distribution has thinner tails than the normal.", correction: "They are heavier."}
d-rolling-window-beta:
  question: "You estimate a drifting beta with a rolling regression. What is the trade-off in the window length? Why might the estimate jump on a quiet day?"
  answer: "A short window follows changes quickly but is noisy, while a long one is stable but lags the true beta. The estimate can jump on a quiet day because an extreme old observation drops out of the window. Exponential weights avoid that cliff by fading old data gradually, as does a Kalman filter."
  points:
    - {point: "Short windows are noisy; long windows lag.", ask: "What do you gain and lose with length?"}
    - {point: "An extreme old observation leaves the window.", ask: "What happens at the back of the window?"}
  misconceptions:
    - {claim: "A longer window is always more accurate.", correction: "It is stale when beta drifts."}
    - {claim: "A jump shows that the true beta changed that day.", correction: "It can be an artefact of the window."}
d-add-multiple-of-other:
  question: "A fit gives y = 2·x1 + 5·x2. You replace x1 with z = x1 + x2, keeping x2 in the model. What are the coefficients on z and on x2?"
  answer: "Substituting x1 = z − x2 gives y = 2z + 3·x2. So z inherits the coefficient 2, with the same standard error, and it is the untouched variable whose coefficient changes, to 3. That now measures the difference between the two original effects. Fitted values and R² are unchanged."
  points:
    - {point: "z gets 2.", ask: "What does the new variable inherit?"}
    - {point: "x2 gets 3.", ask: "How much of x2 is already inside z?"}
  misconceptions:
    - {claim: "The coefficient on x2 cannot change, as its column is the same.", correction: "What is held fixed has changed."}
    - {claim: "z gets the sum of the coefficients, 7.", correction: "It gets 2."}
d-delta-ratio:
  question: "You need an interval for the ratio of two regression coefficients. How would you get one, and when does the usual approximation break down?"
  answer: "Use the delta method: linearise the ratio and combine its gradient with the coefficients' covariance matrix, including their covariance. Or bootstrap the ratio. The approximation breaks down when the denominator is within a few standard errors of zero, since the ratio is then skewed and heavy-tailed. Fieller's interval handles that case and may be unbounded."
  points:
    - {point: "Use the delta method, or the bootstrap.", ask: "How do you propagate the uncertainty?"}
    - {point: "It fails when the denominator may be near zero.", ask: "When does a ratio blow up?"}
  misconceptions:
    - {claim: "The standard error of a ratio is the ratio of the standard errors.", correction: "It needs the gradient and the covariance."}
    - {claim: "A ratio of unbiased estimates is unbiased.", correction: "Expectation does not pass through division."}
d-partial-r2-gain:
  question: "Adding a variable lifts R² from 0.90 to 0.95. What is its partial R², and what happens to the training RMSE?"
  answer: "Partial R² is the share of the previously unexplained variance that the variable removes: 0.05/0.10 = 0.5. The residual sum of squares halves, so RMSE is multiplied by √0.5, a fall of about 29%. The partial correlation is about 0.71 in size. The same five points would mean far less from a low base."
  points:
    - {point: "Partial R² is 0.5.", ask: "How much of what was left does it explain?"}
    - {point: "RMSE falls by about 29%.", ask: "How much smaller are the errors?"}
  misconceptions:
    - {claim: "Partial R² is the plain increase, 0.05.", correction: "Divide by what was unexplained."}
    - {claim: "RMSE halves.", correction: "MSE halves."}
d-strict-exogeneity-meaning:
  question: "What does the assumption E[ε | X] = 0 say in words? What does it buy you, and how can it fail?"
  answer: "It says that the unobserved influences on y average zero at every value of the predictors, so X carries no information about their mean. It makes OLS unbiased. It fails with an omitted confounder, reverse causation, measurement error in a predictor or a wrong functional form. It places no restriction on the error variance."
  points:
    - {point: "The errors average zero at every value of X.", ask: "What does knowing X tell you about the error?"}
    - {point: "It makes OLS unbiased.", ask: "Which property follows?"}
    - {point: "A failure, such as confounding or reverse causation.", ask: "Can you name a violation?"}
  misconceptions:
    - {claim: "It requires constant error variance.", correction: "It concerns only the mean."}
    - {claim: "It is the same as zero correlation.", correction: "It is stronger."}
d-trend-slope-rate:
  question: "You fit a linear trend to t = 1, …, n with independent noise. If you observe for four times as long, how much does the slope's standard error fall, and why?"
  answer: "It falls by a factor of about eight. The sum of squared deviations of t is about n³/12, so the standard error goes as n to the power −3/2. A longer record gives both more points and a wider spread of time. Sampling four times as often over the same span would only halve it."
  points:
    - {point: "By a factor of about eight.", ask: "What is the rate in n?"}
    - {point: "The spread of t grows along with the count.", ask: "Why is it faster than usual?"}
  misconceptions:
    - {claim: "It halves, as with any fourfold sample.", correction: "The range of t also grows."}
    - {claim: "Denser sampling helps as much as a longer span.", correction: "It adds no spread."}
d-residual-skew-outlier-lad:
  question: "The errors are right-skewed, with the same distribution at every x. How do the population lines from least squares and from least absolute deviations compare?"
  answer: "Least squares fits the conditional mean, and least absolute deviations fits the conditional median. As the error distribution is the same everywhere, the two lines are parallel. With typical right skew the mean exceeds the median, so the least-squares line lies higher. If the spread grew with x, the slopes would differ too."
  points:
    - {point: "One fits the mean, the other the median.", ask: "What does each loss target?"}
    - {point: "The slopes are equal.", ask: "Do the lines diverge?"}
    - {point: "The least-squares line lies higher.", ask: "Which is on top?"}
  misconceptions:
    - {claim: "Least absolute deviations fits the mode.", correction: "It fits the median."}
    - {claim: "Skewed errors make the least-squares slope steeper.", correction: "Only the intercept differs."}
d-two-sample-average-x:
  question: "You average noisy individual data into 10 equal groups by x, and regress the group means. The relation is linear. What happens to R² and to the slope?"
  answer: "R² rises sharply, often to near 1, because averaging removes most of the individual noise while keeping the spread in x. The slope stays about the same, and is no more precise than before. The high R² describes group means and overstates how well any individual can be predicted."
  points:
    - {point: "R² rises, as averaging removes noise.", ask: "How much scatter is left?"}
    - {point: "The slope stays about the same.", ask: "Does the line tilt?"}
  misconceptions:
    - {claim: "The higher R² means better predictions for individuals.", correction: "Their noise is still there."}
    - {claim: "Averaging makes the slope much more precise.", correction: "It adds no information."}
d-negative-adjusted-calc:
  question: "A model with 10 predictors and an intercept has R² = 0.4 on 21 rows. Compute adjusted R². What does it suggest?"
  answer: "Adjusted R² is 1 − 0.6 × 20/10 = −0.2. Ten useless predictors would be expected to give an R² of 0.5 with so few rows, so the fit is no better than chance. The overall F statistic is about 0.67. Use fewer predictors or collect more data."
  points:
    - {point: "Adjusted R² is −0.2.", ask: "What does the formula give?"}
    - {point: "The fit is no better than chance.", ask: "What would noise predictors achieve?"}
  misconceptions:
    - {claim: "Adjusted R² is bounded below by zero.", correction: "It can be negative."}
    - {claim: "An R² of 0.4 shows real signal at any sample size.", correction: "Here noise would do as well."}
d-berkson-error:
  question: "You set an oven's dial to x, but the true temperature is x plus independent mean-zero noise. The outcome is linear in true temperature. Is the slope on the dial setting attenuated? What is the cost?"
  answer: "It is not attenuated. This is Berkson error: the noise is independent of the recorded value, so it joins the regression error without being correlated with the regressor. The cost is extra residual variance and wider intervals. Classical error, which is independent of the true value instead, does attenuate the slope."
  points:
    - {point: "The slope is not attenuated.", ask: "Is it biased?"}
    - {point: "The noise is independent of the recorded value.", ask: "How does this differ from a noisy thermometer?"}
    - {point: "Precision suffers.", ask: "What do you lose?"}
  misconceptions:
    - {claim: "Any error in a predictor attenuates its slope.", correction: "Berkson error does not, in a linear model."}
    - {claim: "The noise has no effect on standard errors.", correction: "It raises the residual variance."}
d-permutation-slope:
  question: "Describe a permutation test for the slope of a simple regression. How is the p-value computed, and what must hold under the null?"
  answer: "Shuffle y against x many times, refitting each time, to see which slopes arise when there is no link. The p-value is the share of shuffled slopes at least as extreme as the observed one. The rows must be exchangeable under the null, so autocorrelated series break it. Normality is not needed."
  points:
    - {point: "Shuffle y against x and refit many times.", ask: "How do you build the null distribution?"}
    - {point: "p is the share of slopes at least as extreme.", ask: "What do you count?"}
    - {point: "Observations must be exchangeable.", ask: "When is shuffling unfair?"}
  misconceptions:
    - {claim: "Whole rows are shuffled with x and y together.", correction: "That leaves the slope unchanged."}
    - {claim: "The test needs no assumptions.", correction: "It needs exchangeability."}
d-slope-from-sums:
  question: "Five points have Σx = 10, Σy = 20, Σx² = 30 and Σxy = 55. Find the least-squares slope and intercept."
  answer: "The means are 2 and 4. The centred sums are Sxy = 55 − 5 × 2 × 4 = 15 and Sxx = 30 − 5 × 4 = 10, so the slope is 1.5. The line passes through the means, so the intercept is 4 − 1.5 × 2 = 1. Finding R² would also need Σy²."
  points:
    - {point: "A slope of 1.5.", ask: "What are the centred sums?"}
    - {point: "An intercept of 1.", ask: "Which point must the line pass through?"}
  misconceptions:
    - {claim: "The slope is the raw Σxy over Σx².", correction: "That is for a line through the origin."}
    - {claim: "The intercept is the mean of y.", correction: "Only when x has mean zero or the slope is zero."}
d-few-clusters-one-treated:
  question: "You have a million customers in six regions, and a price change was assigned by region. Why might region-clustered standard errors still mislead, and what would you do?"
  answer: "Cluster-robust errors rely on having many clusters, and six is far too few, however many customers each holds. They tend to be too small, so the test rejects too often. Use a wild cluster bootstrap or randomisation inference, or analyse the six regional means with a t distribution. Expect low power."
  points:
    - {point: "Six clusters are too few.", ask: "What is the effective sample size?"}
    - {point: "Use a wild bootstrap, randomisation inference or regional means.", ask: "What works with few groups?"}
  misconceptions:
    - {claim: "Many rows per cluster make up for few clusters.", correction: "The theory needs many clusters."}
    - {claim: "With few clusters the errors are conservative.", correction: "They tend to be too small."}
e-mcnemar:
  question: "What is McNemar's test for, and which part of the data does it use?"
  answer: "It compares two proportions measured on the same or matched subjects, such as two classifiers scored right or wrong on one test set. Only the discordant pairs count: with b and c the two kinds of disagreement, the statistic is (b − c)²/(b + c), referred to chi-squared with one degree of freedom. With few disagreements, use an exact binomial test."
  points:
    - {point: "It compares proportions in paired yes/no data.", ask: "What kind of data does it take?"}
    - {point: "Only the discordant pairs enter the statistic.", ask: "Which cells of the table matter?"}
  misconceptions:
    - {claim: "It needs two independent groups.", correction: "It is built for paired observations."}
    - {claim: "The agreeing pairs drive the statistic.", correction: "They drop out of it."}
e-bland-altman:
  question: "What does a Bland-Altman plot show, and how are its limits of agreement worked out?"
  answer: "To compare two ways of measuring the same thing, plot each subject's difference between the methods against their average. The mean difference is the bias. The limits of agreement are that mean plus or minus 1.96 standard deviations of the differences, and should hold about 95% of them. Whether that is close enough is a clinical judgement. High correlation does not establish agreement."
  points:
    - {point: "Plot the difference between methods against their mean.", ask: "What is on each axis?"}
    - {point: "Mean difference ± 1.96 SD of the differences.", ask: "Where are the outer lines drawn?"}
  misconceptions:
    - {claim: "The limits use the standard error, so they shrink towards the bias with more data.", correction: "They use the standard deviation of individual differences."}
    - {claim: "High correlation proves that the methods agree.", correction: "One could read double the other and correlate perfectly."}
e-funnel-plot:
  question: "What is a funnel plot in meta-analysis, and what might a lopsided one mean?"
  answer: "Each study's effect estimate is plotted against its precision, usually the standard error on a reversed axis. Large studies cluster at the top and small ones scatter widely below. A missing lower corner suggests that small studies with null results went unpublished. It is not proof, since real heterogeneity or poorer methods in small studies also cause asymmetry. Egger's test formalises it."
  points:
    - {point: "It plots each study's effect against its precision.", ask: "What are the axes?"}
    - {point: "Asymmetry hints at publication bias.", ask: "Why might a corner be empty?"}
  misconceptions:
    - {claim: "Asymmetry proves publication bias.", correction: "Heterogeneity and chance can cause it too."}
    - {claim: "The largest studies scatter the most.", correction: "They are the most precise."}
e-immortal-time:
  question: "What is immortal time bias, which way does it push the result, and how do you avoid it?"
  answer: "Patients are labelled treated because of something that happens after follow-up starts, so they had to survive until then. Crediting that guaranteed survival to the treatment makes it look more protective than it is. Treat exposure as time-varying, counting the wait as untreated time, or use a landmark analysis. A larger sample does not help."
  points:
    - {point: "The treated had to survive long enough to be treated.", ask: "What is immortal about the time?"}
    - {point: "It flatters the treatment.", ask: "Which way is the bias?"}
    - {point: "Use time-varying exposure, or a landmark analysis.", ask: "How would you fix it?"}
  misconceptions:
    - {claim: "It makes the treatment look harmful.", correction: "It favours the treatment."}
    - {claim: "A large sample removes it.", correction: "It is systematic."}
e-croston:
  question: "When would you use Croston's method, and how does it produce a forecast?"
  answer: "It is for intermittent demand, such as spare parts, where most periods have no sales. It runs exponential smoothing separately on the sizes of non-zero demands and on the intervals between them, updating only when a demand occurs. The forecast per period is smoothed size divided by smoothed interval. It is biased slightly upwards and does not decay when an item becomes obsolete."
  points:
    - {point: "Intermittent demand, with many zero periods.", ask: "What sort of series is it for?"}
    - {point: "Smooth demand sizes and gaps separately.", ask: "What does it track?"}
    - {point: "Forecast = size / interval.", ask: "How are the pieces combined?"}
  misconceptions:
    - {claim: "The forecast is size multiplied by interval.", correction: "Size is divided by interval."}
    - {claim: "The forecast falls during a run of zeros.", correction: "It updates only when demand occurs."}
e-granger:
  question: "What does it mean to say that X Granger-causes Y, and does it establish real causation?"
  answer: "It means that past values of X improve forecasts of Y beyond what Y's own past gives. You regress Y on lags of both and test the lags of X jointly. It shows predictive precedence only: a third variable may move both at different delays, or X may anticipate Y. The usual test assumes stationary series and is sensitive to lag length."
  points:
    - {point: "Past X predicts Y beyond Y's own history.", ask: "Which two forecasts are compared?"}
    - {point: "A common driver or anticipation can produce it without causation.", ask: "How could it hold with no causal link?"}
  misconceptions:
    - {claim: "It proves that changing X will change Y.", correction: "It concerns prediction only."}
    - {claim: "It can run in only one direction.", correction: "Each series can Granger-cause the other."}
e-cohens-kappa:
  question: "What does Cohen's kappa add to raw percent agreement, and how do you read values of 0 and 1?"
  answer: "Kappa corrects the agreement between two raters for what they would reach by chance, given how often each uses each label. It is (observed − expected)/(1 − expected). One is perfect agreement and zero is no better than chance; negative values are possible. When one category dominates, kappa can be low despite high raw agreement. Weighted kappa suits ordered categories."
  points:
    - {point: "It discounts the agreement expected by chance.", ask: "What is wrong with raw agreement?"}
    - {point: "1 is perfect and 0 is chance level.", ask: "What do the two values mean?"}
  misconceptions:
    - {claim: "Zero means that the raters never agree.", correction: "They agree as often as chance predicts."}
    - {claim: "Kappa cannot be negative.", correction: "It is negative when agreement is below chance."}
e-capture-recapture:
  question: "You tag 100 fish, and later catch 50, of which 10 are tagged. What does capture-recapture estimate, and what does it assume?"
  answer: "A fifth of the second catch is tagged, so the 100 tagged fish are about a fifth of the lake: 100 × 50 / 10 = 500 fish. This Lincoln-Petersen estimate assumes a closed population, tags that stay on, and an equal chance of capture for tagged and untagged fish. If tagged fish avoid the net, the estimate is too high."
  points:
    - {point: "About 500 fish.", ask: "What is the number?"}
    - {point: "Tagged and untagged fish must be equally catchable.", ask: "What must be true of the second catch?"}
  misconceptions:
    - {claim: "Trap-shy fish make the estimate too low.", correction: "Fewer recaptures push it up."}
    - {claim: "The estimate is 140, the number of different fish seen.", correction: "That is only a lower bound."}
e-will-rogers:
  question: "What is the Will Rogers phenomenon in cancer staging, and what happens to overall survival?"
  answer: "Better scans move some patients from the early stage to the late stage. They were the sickest of the early group but are healthier than the typical late patient, so average survival rises in both stages. No one lives longer, and survival across all patients is unchanged. This stage migration makes stage-specific comparisons between eras misleading."
  points:
    - {point: "Those moved are worst in their old group and best in the new.", ask: "How do the reclassified patients compare with each group?"}
    - {point: "Both stages' averages improve.", ask: "What happens within each stage?"}
    - {point: "Overall survival stays the same.", ask: "What about all patients together?"}
  misconceptions:
    - {claim: "If each stage improves, the total must improve.", correction: "The mix of stages has changed."}
    - {claim: "The late stage's average gets worse.", correction: "It gains relatively healthy patients."}
e-benjamini-hochberg:
  question: "What does the Benjamini-Hochberg procedure control, and what are its steps?"
  answer: "It controls the false discovery rate, the expected share of rejections that are false. Sort the m p-values in increasing order, find the largest rank k whose p-value is at most kq/m, and reject that hypothesis and all with smaller p-values. It is valid under independence or positive dependence, and rejects at least as much as Bonferroni at the same level."
  points:
    - {point: "The expected share of discoveries that are false.", ask: "What error rate is held down?"}
    - {point: "Compare sorted p-values with thresholds kq/m that rise with rank.", ask: "How is the cut-off found?"}
  misconceptions:
    - {claim: "It controls the chance of any false positive.", correction: "That is the family-wise error rate."}
    - {claim: "It is stricter than Bonferroni.", correction: "It rejects at least as much."}
e-mann-whitney:
  question: "How does the Mann-Whitney U test work, and what does a significant result tell you?"
  answer: "Pool two independent samples, replace the values by ranks, and compare the groups' rank sums. U counts the pairs in which one group's value beats the other's. A significant result says that a random value from one group tends to exceed a random value from the other. It is a test of medians only if the shapes match. Normality is not needed."
  points:
    - {point: "Rank the pooled data and compare the groups' ranks.", ask: "What is done to the raw values?"}
    - {point: "One group's values tend to be larger than the other's.", ask: "What is the conclusion?"}
  misconceptions:
    - {claim: "It is a test for paired data.", correction: "The samples are independent."}
    - {claim: "It always tests equality of medians.", correction: "That needs equal shapes."}
e-adf:
  question: "What is the null hypothesis of the augmented Dickey-Fuller test, and what does the augmentation add?"
  answer: "The null is that the series has a unit root, so a small p-value is evidence of stationarity. The change in the series is regressed on its lagged level, and lagged differences are added to soak up serial correlation in the errors. The statistic needs special critical values rather than the t table. Power is low against persistent stationary series. KPSS reverses the null."
  points:
    - {point: "The null is a unit root.", ask: "What is assumed until rejected?"}
    - {point: "Lagged differences are added to absorb autocorrelation.", ask: "What extra terms go in, and why?"}
  misconceptions:
    - {claim: "A small p-value indicates non-stationarity.", correction: "It rejects the unit root."}
    - {claim: "Ordinary t critical values apply.", correction: "The null distribution is non-standard."}
e-lead-time:
  question: "What is lead-time bias in screening, and which outcome avoids it?"
  answer: "Screening finds a disease earlier, so survival counted from diagnosis gets longer even if the patient dies on the same day. Five-year survival can therefore rise with no benefit at all. Compare death rates in the whole populations offered and not offered screening, ideally in a randomised trial. Length bias, the preferential detection of slow tumours, is a separate problem."
  points:
    - {point: "Earlier diagnosis lengthens measured survival without delaying death.", ask: "What happens to the clock?"}
    - {point: "Compare population mortality rates instead.", ask: "What should be measured?"}
  misconceptions:
    - {claim: "Higher five-year survival proves that screening saves lives.", correction: "An earlier start alone raises it."}
    - {claim: "It is the tendency to catch slow-growing tumours.", correction: "That is length bias."}
e-mase:
  question: "How is MASE defined, and what does a value of 0.7 mean?"
  answer: "The mean absolute scaled error divides the forecast's mean absolute error by the in-sample mean absolute error of a one-step naive forecast, or a seasonal naive one for seasonal data. A value of 0.7 means errors 30% smaller than that benchmark's. It has no units, so it can be compared across series, and it copes with actual values of zero."
  points:
    - {point: "Forecast MAE divided by the naive forecast's MAE.", ask: "What is the scaling?"}
    - {point: "0.7 means smaller errors than the benchmark.", ask: "Is 0.7 good or bad?"}
  misconceptions:
    - {claim: "Values above 1 beat the naive forecast.", correction: "Lower is better."}
    - {claim: "It breaks whenever an actual value is zero.", correction: "It never divides by an individual actual."}
e-synthetic-control:
  question: "How does the synthetic control method build a counterfactual, and how is significance usually judged?"
  answer: "It forms a weighted average of untreated units, with weights chosen to track the treated unit before the intervention. Classically the weights are non-negative and sum to one. The gap afterwards estimates the effect. For inference, run placebo tests: pretend that each donor was treated, and see whether the real gap is unusually large. Donors must be unaffected by the intervention."
  points:
    - {point: "Untreated units are weighted to match the pre-treatment path.", ask: "Where does the comparison series come from?"}
    - {point: "Compare the gap with placebo runs on untreated units.", ask: "How do you know the gap is not noise?"}
  misconceptions:
    - {claim: "The weights are fitted to the post-treatment period.", correction: "Only earlier data is used."}
    - {claim: "Spillover onto donors is harmless.", correction: "It contaminates the counterfactual."}
e-inspection-paradox:
  question: "Buses arrive as a Poisson process, every ten minutes on average. How long does a random passenger wait, and how does the inspection paradox explain it?"
  answer: "The expected wait is ten minutes, not five. A passenger arriving at a random moment is more likely to land in a long gap than a short one, in proportion to its length. The gap she lands in averages twenty minutes, and she waits half of it. Five minutes would be right only for perfectly regular buses. Class sizes show the same effect."
  points:
    - {point: "Ten minutes on average.", ask: "What is the expected wait?"}
    - {point: "Random arrivals fall disproportionately in long gaps.", ask: "Is her gap a typical one?"}
  misconceptions:
    - {claim: "The average wait is five minutes.", correction: "That needs evenly spaced buses."}
    - {claim: "Having waited a while makes a bus more imminent.", correction: "The process is memoryless."}
e-intention-to-treat:
  question: "What is an intention-to-treat analysis, why is it preferred, and what does non-adherence do to its estimate?"
  answer: "Participants are analysed in the arm to which they were randomised, whatever they actually took. That preserves the comparability that randomisation created, whereas people who adhere differ from those who do not. Non-adherence usually dilutes the estimate towards no difference, so it measures the effect of offering treatment. Missing outcomes still need handling, and dilution is not conservative in non-inferiority trials."
  points:
    - {point: "Analyse people as assigned, whatever they received.", ask: "Which group does a non-complier count in?"}
    - {point: "It keeps the arms comparable.", ask: "What would regrouping destroy?"}
    - {point: "The effect is usually diluted.", ask: "Which way does the estimate move?"}
  misconceptions:
    - {claim: "Those who stop treatment are excluded.", correction: "That is a per-protocol analysis."}
    - {claim: "Non-adherence typically exaggerates the effect.", correction: "It typically shrinks it."}
e-garch:
  question: "What feature of returns does a GARCH(1,1) model capture, and what does its variance equation contain?"
  answer: "It captures volatility clustering: large moves tend to follow large moves, of either sign. Today's conditional variance is a constant plus alpha times yesterday's squared shock plus beta times yesterday's variance. If alpha plus beta is below one, variance reverts to a long-run level. The basic model treats rises and falls alike, and says nothing about the direction of returns."
  points:
    - {point: "Volatility clustering.", ask: "What pattern is it built for?"}
    - {point: "Variance depends on the last squared shock and the last variance.", ask: "What are the inputs?"}
  misconceptions:
    - {claim: "It forecasts the direction of returns.", correction: "It forecasts their variance."}
    - {claim: "Basic GARCH reacts more to falls than to rises.", correction: "Squaring removes the sign."}
e-nnt:
  question: "A drug cuts five-year stroke risk from 8% to 6%. What is the number needed to treat, and how would it change in lower-risk patients?"
  answer: "The absolute risk reduction is two percentage points, and its reciprocal is 50: treat fifty people for five years to prevent one stroke on average. The relative reduction is 25%. If that relative effect holds in lower-risk patients, the absolute benefit is smaller and the number needed to treat is larger. It should always be quoted with a time horizon."
  points:
    - {point: "The NNT is 50.", ask: "What is the number?"}
    - {point: "It rises when baseline risk is lower.", ask: "What about healthier patients?"}
  misconceptions:
    - {claim: "It is the reciprocal of the relative risk reduction.", correction: "Use the absolute reduction."}
    - {claim: "A higher NNT means a more useful treatment.", correction: "Lower is better."}
e-berkson:
  question: "What is Berkson's paradox, and what sign of association does it typically create?"
  answer: "When either of two traits can get a case into the sample, looking only at the selected cases makes the traits look related even if they are independent in the population. The association is typically negative: a hospital patient without one disease must have had some other reason for admission. It is conditioning on a collider, and more data from the same source does not cure it."
  points:
    - {point: "It comes from selecting on something both traits influence.", ask: "How was the sample formed?"}
    - {point: "The spurious association is typically negative.", ask: "Which sign?"}
  misconceptions:
    - {claim: "It is caused by a common cause of the two traits.", correction: "It is selection on a common effect."}
    - {claim: "A bigger sample from the same source removes it.", correction: "The selection remains."}
e-ljung-box:
  question: "What does the Ljung-Box test check in a forecasting model's residuals, and what result do you hope for?"
  answer: "It tests whether the first several autocorrelations are jointly zero, using a weighted sum of their squares referred to chi-squared. You hope for a large p-value, which is consistent with white noise; a small one means that predictable structure remains. For ARMA residuals, subtract the number of fitted AR and MA terms from the degrees of freedom. It does not test normality."
  points:
    - {point: "It tests autocorrelation at several lags jointly.", ask: "What is being tested, and at how many lags?"}
    - {point: "You want a large p-value.", ask: "Is rejection good news?"}
  misconceptions:
    - {claim: "A significant result shows that the model is adequate.", correction: "It shows leftover autocorrelation."}
    - {claim: "It tests whether residuals are normal.", correction: "It concerns serial correlation."}
e-mendelian:
  question: "What is Mendelian randomisation, and why is horizontal pleiotropy a threat to it?"
  answer: "It uses genetic variants that influence an exposure as instruments for that exposure. Alleles are dealt at conception, so they are largely unrelated to lifestyle and cannot be changed by the disease. Horizontal pleiotropy means that a variant affects the outcome through another pathway, which breaks the exclusion restriction. Ancestry can also confound it, and estimates reflect lifelong exposure."
  points:
    - {point: "Genetic variants serve as instruments for an exposure.", ask: "What plays the part of random assignment?"}
    - {point: "A variant may reach the outcome by another pathway.", ask: "What does pleiotropy do?"}
  misconceptions:
    - {claim: "Researchers randomly assign participants to treatments.", correction: "It is observational."}
    - {claim: "The variant should affect the outcome directly.", correction: "It must act only through the exposure."}
e-ses:
  question: "How does simple exponential smoothing update its level, what does a high alpha do, and what shape is its forecast?"
  answer: "The new level is alpha times the latest observation plus one minus alpha times the old level, so weights on older data decay geometrically. A high alpha reacts quickly but passes on more noise; at one it is the naive forecast. The forecast is flat at the last level for every horizon, so it suits series without trend or seasonality."
  points:
    - {point: "New level = α × observation + (1 − α) × old level.", ask: "What is the update?"}
    - {point: "High alpha reacts faster to recent data.", ask: "What does alpha control?"}
    - {point: "The forecast is a flat line.", ask: "What does it predict ten steps ahead?"}
  misconceptions:
    - {claim: "A higher alpha gives a smoother series.", correction: "It gives a more jagged one."}
    - {claim: "It extrapolates a trend.", correction: "That needs Holt's method."}
e-case-control:
  question: "How are subjects chosen in a case-control study, and which measure of association does it give?"
  answer: "Subjects are sampled by outcome: people with the disease and comparable people without it, whose past exposures are then compared. Because the investigator fixes the share of cases, risks cannot be read off, but the odds ratio can. It approximates the relative risk when the disease is rare. The design is efficient for rare diseases but prone to recall bias."
  points:
    - {point: "They are sampled by whether they have the outcome.", ask: "What decides who is recruited?"}
    - {point: "The odds ratio.", ask: "What can be estimated?"}
  misconceptions:
    - {claim: "Subjects are chosen by exposure and followed forward.", correction: "That is a cohort study."}
    - {claim: "The sample gives the incidence of disease.", correction: "The share of cases is set by design."}
e-ks-test:
  question: "What statistic does the Kolmogorov-Smirnov test use, and what goes wrong if you estimate the reference distribution's parameters from the same data?"
  answer: "The statistic is the largest vertical distance between the empirical cumulative distribution and the reference one. If the parameters are fitted to the same sample, the curve is pulled towards the data, so standard p-values are too large and the test rejects too rarely. Use the Lilliefors correction or a parametric bootstrap. It assumes continuous data and is weak in the tails."
  points:
    - {point: "The maximum gap between two cumulative distribution functions.", ask: "What is measured?"}
    - {point: "With fitted parameters it rejects too rarely.", ask: "Which way are the p-values off?"}
  misconceptions:
    - {claim: "Fitting parameters makes it reject too often.", correction: "It becomes conservative."}
    - {claim: "It is most sensitive in the tails.", correction: "It is most sensitive near the centre."}
e-james-stein:
  question: "What does the James-Stein estimator do, and in what sense does it beat the raw observations?"
  answer: "Given three or more normal means, each observed once with the same known variance, it shrinks all the observations towards a common point by a factor estimated from the data. Its expected total squared error is lower whatever the true means are, even if the quantities are unrelated. It is biased, and any single component may be estimated worse."
  points:
    - {point: "It shrinks all the estimates towards a common point.", ask: "What happens to each observation?"}
    - {point: "Expected squared error summed over components is lower.", ask: "By which criterion does it win?"}
  misconceptions:
    - {claim: "It improves every individual estimate.", correction: "Only the total is guaranteed."}
    - {claim: "The quantities must be related.", correction: "The result holds for any true means."}
e-crossover:
  question: "What is a crossover trial, why does it need fewer patients, and what is the washout for?"
  answer: "Each patient receives both treatments in a random order. Since each is compared with themselves, stable differences between people cancel and fewer patients are needed. A washout between the periods lets the first treatment's effect wear off, preventing carryover. The design suits stable chronic conditions such as asthma, and not treatments that cure. Randomising the order separates treatment from period effects."
  points:
    - {point: "Every patient gets both treatments in turn.", ask: "Who gets what?"}
    - {point: "Between-person variation cancels out.", ask: "Where does the precision come from?"}
    - {point: "Washout stops the first treatment's effect carrying over.", ask: "Why the gap?"}
  misconceptions:
    - {claim: "It suits treatments that cure.", correction: "Patients must return to their earlier state."}
    - {claim: "Everyone should get the same order.", correction: "That confounds treatment with period."}
e-ipw:
  question: "How does inverse probability of treatment weighting work, and when does it become unstable?"
  answer: "Estimate each person's probability of treatment from the covariates. Weight the treated by one over that probability and the untreated by one over its complement, creating a pseudo-population in which measured covariates are balanced. When probabilities are near zero or one, a few people get huge weights and the variance explodes. Trimming helps. Unmeasured confounding is not addressed."
  points:
    - {point: "Weight by one over the probability of the treatment received.", ask: "What is each person's weight?"}
    - {point: "Propensities near 0 or 1 give huge weights.", ask: "When do a few rows dominate?"}
  misconceptions:
    - {claim: "It balances unmeasured confounders.", correction: "It handles only measured ones."}
    - {claim: "Propensities near one half are the problem.", correction: "Those give the most stable weights."}
e-cronbach:
  question: "What does Cronbach's alpha measure, and how does the number of items affect it?"
  answer: "It measures internal consistency: how strongly the items of a scale covary, as an estimate of the reliability of their total. With the average inter-item correlation held fixed, adding items raises it, so a long scale can score well with weakly related items. A high alpha proves neither validity nor a single dimension. Reverse-worded items must be recoded first."
  points:
    - {point: "How consistently a scale's items move together.", ask: "What property does it summarise?"}
    - {point: "More items push it up.", ask: "What if the questionnaire were twice as long?"}
  misconceptions:
    - {claim: "A high alpha shows that the scale measures the intended thing.", correction: "Reliability is not validity."}
    - {claim: "A high alpha proves a single dimension.", correction: "Several factors can give a high alpha."}
e-pacf:
  question: "What does the partial autocorrelation at lag k measure, and how does the PACF of an AR(2) process look?"
  answer: "It is the correlation between the series and its value k steps earlier after removing the linear effect of the lags in between. For an AR(2) process it cuts off after lag 2, with later values inside the noise bands, while the ordinary ACF tails off gradually. A moving-average process shows the reverse pattern. The bands are about ±2/√n."
  points:
    - {point: "Correlation at lag k, controlling for the shorter lags.", ask: "What makes it partial?"}
    - {point: "It cuts off after lag 2.", ask: "Where are the spikes?"}
  misconceptions:
    - {claim: "An AR process's ordinary ACF cuts off sharply.", correction: "It tails off."}
    - {claim: "The PACF cut-off gives the moving-average order.", correction: "It gives the autoregressive order."}
e-fisher-exact:
  question: "When would you use Fisher's exact test, and where does its p-value come from?"
  answer: "Use it for association in a contingency table, usually two by two, when expected counts are too small to trust the chi-squared approximation. Holding the row and column totals fixed, the cell count follows a hypergeometric distribution under the null. The p-value adds the probabilities of tables at least as extreme as the observed one. It is valid at any size, but tends to be conservative."
  points:
    - {point: "For tables with small expected counts.", ask: "When is chi-squared unreliable?"}
    - {point: "Sum the probabilities of equally or more extreme tables with the same margins.", ask: "What is added up?"}
  misconceptions:
    - {claim: "It is invalid for large samples.", correction: "It is valid at any size."}
    - {claim: "The p-value is the probability of the observed table alone.", correction: "More extreme tables count too."}
e-non-inferiority:
  question: "What does a non-inferiority trial try to show, and how is the conclusion read from the confidence interval?"
  answer: "It aims to show that a new treatment is not worse than the standard by more than a margin fixed in advance. Non-inferiority is declared when the whole confidence interval for the difference lies on the acceptable side of that margin. A non-significant difference is not enough. It is used when the new option is cheaper or safer, and sloppy conduct can favour the claim."
  points:
    - {point: "The new treatment is worse by no more than a set margin.", ask: "What is the claim?"}
    - {point: "The interval's unfavourable end must not cross the margin.", ask: "Which part of the interval matters?"}
  misconceptions:
    - {claim: "A non-significant difference establishes non-inferiority.", correction: "The interval may include serious harm."}
    - {claim: "The margin can be chosen after seeing the data.", correction: "It must be prespecified."}
e-kalman:
  question: "What two steps does a Kalman filter alternate, and what decides how much it trusts a new measurement?"
  answer: "It predicts the hidden state forward with a dynamic model, then corrects that prediction with the new measurement. The Kalman gain sets the size of the correction by comparing the prediction's uncertainty with the measurement noise: a noisy sensor gets little weight. It is optimal for linear systems with Gaussian noise, and needs only the latest estimate and covariance."
  points:
    - {point: "Predict the state, then correct it with the observation.", ask: "What is the cycle?"}
    - {point: "The weight depends on prediction uncertainty relative to measurement noise.", ask: "What sets the gain?"}
  misconceptions:
    - {claim: "Noisier measurements raise the gain.", correction: "They lower it."}
    - {claim: "It must reprocess the full history at each step.", correction: "It is recursive."}
e-jackknife:
  question: "How does the jackknife work, what does it estimate, and for which common statistic does it fail?"
  answer: "Recompute the statistic n times, omitting one observation each time. The spread of those replicates, scaled up because they are so alike, estimates the standard error, and their mean gives an estimate of bias. It involves no randomness, unlike the bootstrap. It fails for non-smooth statistics such as the median, where the replicates take only two or three values."
  points:
    - {point: "Recompute the statistic with each observation left out in turn.", ask: "What are the resamples?"}
    - {point: "It estimates standard error, or bias.", ask: "What do you get from it?"}
    - {point: "It fails for the median.", ask: "Where does it break?"}
  misconceptions:
    - {claim: "It samples with replacement.", correction: "That is the bootstrap."}
    - {claim: "The plain SD of the replicates is the standard error.", correction: "It must be scaled up."}
e-winners-curse:
  question: "What is the winner's curse in experiments, and how does it depend on statistical power?"
  answer: "Effects picked because they were significant or the largest tend to be overestimates, since lucky noise helped them to be picked. The lower the power, the worse the exaggeration, because only a large fluke can clear the threshold. Replications therefore usually find smaller effects. Re-estimate on fresh data or shrink the estimates; correcting the p-value threshold does not remove the bias."
  points:
    - {point: "Estimates selected for being significant overstate the true effect.", ask: "What is wrong with the winners?"}
    - {point: "It is worse when power is low.", ask: "Which studies suffer most?"}
  misconceptions:
    - {claim: "Significance in a small study makes its estimate especially trustworthy.", correction: "Such estimates are the most inflated."}
    - {claim: "A stricter threshold removes the bias.", correction: "It selects even luckier estimates."}
e-cointegration:
  question: "What does it mean for two series to be cointegrated, and what does an error-correction term do?"
  answer: "Each series is non-stationary, but some linear combination of them is stationary, so they share a long-run equilibrium. In an error-correction model, changes depend on the previous period's deviation from that equilibrium, pulling the series back together. The coefficient gives the speed of adjustment. The Engle-Granger method tests the residual for a unit root. High correlation does not imply cointegration."
  points:
    - {point: "They wander individually, yet a linear combination is stationary.", ask: "What stays stable?"}
    - {point: "Last period's gap pulls the series back towards equilibrium.", ask: "What is being corrected?"}
  misconceptions:
    - {claim: "Highly correlated series are cointegrated.", correction: "They can still drift apart."}
    - {claim: "Each series must be stationary.", correction: "Each is integrated."}
e-i-squared:
  question: "What does I² report in a meta-analysis, and how does a random-effects model respond to heterogeneity?"
  answer: "I² is the share of the variation in study estimates that reflects real differences between studies rather than sampling error. It is relative, and does not say how far effects vary. A random-effects model adds a between-study variance, tau squared, to each study's variance. That widens the pooled confidence interval and makes the weights more equal, so small studies count for more."
  points:
    - {point: "The proportion of variation beyond sampling error.", ask: "A percentage of what?"}
    - {point: "Random effects give a wider pooled interval.", ask: "What happens to the uncertainty?"}
  misconceptions:
    - {claim: "I² is the percentage of studies that disagree.", correction: "It is a share of variance."}
    - {claim: "Random effects give large studies more relative weight.", correction: "Weights become more equal."}
e-randomised-response:
  question: "How does the randomised response technique protect survey respondents, and what does it cost?"
  answer: "A private chance device, such as a coin, decides whether the respondent answers truthfully or gives a forced answer, so no single yes is incriminating. Since the device's probabilities are known, the population rate can still be recovered. The price is extra variance, so a larger sample is needed. It suits sensitive topics such as drug use, and assumes that people follow the instructions."
  points:
    - {point: "A private random device makes any one answer deniable.", ask: "Why is a yes safe?"}
    - {point: "Estimates are noisier, or need a larger sample.", ask: "What is the price?"}
  misconceptions:
    - {claim: "The interviewer must see the coin.", correction: "That would destroy the privacy."}
    - {claim: "The population rate cannot be recovered.", correction: "The known probabilities allow it."}
e-cusum:
  question: "How does a CUSUM chart work, and when does it beat a Shewhart chart?"
  answer: "It accumulates deviations from a target, less a small allowance, resetting at zero, and signals when the total passes a threshold. Because evidence builds up across observations, it detects small sustained shifts much sooner than a Shewhart chart, which judges each point alone. Shewhart is as quick or quicker for large sudden jumps. The threshold trades detection delay against false alarms."
  points:
    - {point: "It keeps a running total of deviations from target.", ask: "What is plotted?"}
    - {point: "Small, persistent shifts are caught sooner.", ask: "What kind of change is it best at?"}
  misconceptions:
    - {claim: "Its advantage is with large one-off spikes.", correction: "It excels at small lasting shifts."}
    - {claim: "Raising the threshold increases false alarms.", correction: "It reduces them and slows detection."}
e-brier:
  question: "How is the Brier score calculated, and what does it mean to call it a proper scoring rule?"
  answer: "It is the mean squared difference between the forecast probability and the outcome coded as 0 or 1. Lower is better, and always saying 50% scores 0.25. Proper means that a forecaster gets the best expected score by reporting their true belief, so hedging or exaggerating does not pay. It reflects both calibration and resolution, and should be compared with a base-rate forecast."
  points:
    - {point: "Average (probability − outcome)².", ask: "What is the formula?"}
    - {point: "Honest probabilities give the best expected score.", ask: "Can it be gamed?"}
  misconceptions:
    - {claim: "A higher score is better.", correction: "Zero is perfect."}
    - {claim: "It measures only calibration.", correction: "It rewards resolution too."}
e-permutation:
  question: "How does a permutation test get its p-value for a difference between two groups, and what does it assume?"
  answer: "Shuffle the group labels many times, recomputing the difference each time. The p-value is the share of shuffles that give a difference at least as extreme as the observed one. It assumes that observations are exchangeable under the null, which random assignment guarantees. No normality is needed and any statistic can be used, but paired or clustered data must be shuffled accordingly."
  points:
    - {point: "Shuffle the labels and recompute the statistic.", ask: "How is the null distribution built?"}
    - {point: "p is the fraction at least as extreme as observed.", ask: "What is counted?"}
    - {point: "Observations must be exchangeable under the null.", ask: "What justifies shuffling?"}
  misconceptions:
    - {claim: "It makes no assumptions.", correction: "It needs exchangeability."}
    - {claim: "It needs normal data.", correction: "No distributional form is assumed."}
e-holt-winters:
  question: "Which components does Holt-Winters track, and when do you choose its multiplicative form?"
  answer: "It exponentially smooths three components, each with its own parameter: a level, a trend and a set of seasonal indices. Choose multiplicative seasonality when the seasonal swings grow in proportion to the level, and additive when they stay about the same size. The multiplicative form needs positive data. Damping the trend often improves long-range forecasts. The standard method handles one seasonal period."
  points:
    - {point: "Level, trend and seasonality.", ask: "What are the three equations for?"}
    - {point: "Multiplicative when seasonal swings scale with the level.", ask: "What would you look for in the plot?"}
  misconceptions:
    - {claim: "Multiplicative suits swings of constant size.", correction: "That is the additive case."}
    - {claim: "The multiplicative form copes well with zeros and negatives.", correction: "It needs positive data."}
e-design-effect:
  question: "What is the design effect of a cluster sample, and what is it for clusters of 21 with an intraclass correlation of 0.05?"
  answer: "It is the variance of an estimate under the actual design divided by its variance under simple random sampling of the same size. For equal clusters it is 1 + (m − 1) × ICC, here 1 + 20 × 0.05 = 2. The effective sample size is halved, and standard errors grow by √2. Adding clusters helps more than enlarging them."
  points:
    - {point: "Variance relative to a simple random sample of equal size.", ask: "It is a ratio of what?"}
    - {point: "Here it equals 2.", ask: "What is the number?"}
  misconceptions:
    - {claim: "Standard errors are multiplied by the design effect.", correction: "They grow by its square root."}
    - {claim: "A small ICC can always be ignored.", correction: "Large clusters magnify it."}
e-friendship:
  question: "What is the friendship paradox, why does it happen, and how can it be put to use?"
  answer: "On average, people's friends have more friends than they do. Popular people appear on many friend lists, so sampling through friendships over-represents them. The gap grows with the variance in the number of friends, and vanishes if everyone has the same number. Asking random people to name a friend finds well-connected individuals to vaccinate or monitor, without mapping the network."
  points:
    - {point: "Your friends have more friends than you, on average.", ask: "What is the claim?"}
    - {point: "Popular people are counted in many lists.", ask: "Where does the bias come from?"}
    - {point: "Use nominated friends to reach well-connected people.", ask: "How could an epidemiologist exploit it?"}
  misconceptions:
    - {claim: "It holds for every individual.", correction: "It is about averages."}
    - {claim: "It is a psychological illusion.", correction: "It is a sampling fact."}
e-diebold-mariano:
  question: "What question does the Diebold-Mariano test answer, and why does it need a special standard error?"
  answer: "It asks whether two forecasts have equal expected accuracy. Compute the difference between their losses at each date and test whether its mean is zero. Those differences are often serially correlated, especially for overlapping multi-step forecasts, so a HAC standard error is used. Any loss function will do. The standard version is unreliable for nested models and oversized in small samples."
  points:
    - {point: "Whether two forecasts differ in expected accuracy.", ask: "What is the null?"}
    - {point: "The loss differences are autocorrelated.", ask: "Why not a plain paired t-test?"}
  misconceptions:
    - {claim: "It works only with squared error.", correction: "Any loss can be used."}
    - {claim: "It shows that the winning model is correctly specified.", correction: "It only compares two forecasts."}
e-tukey-hsd:
  question: "What is Tukey's HSD used for, and what error rate does it control?"
  answer: "It compares every pair of group means, typically alongside a one-way ANOVA, to find which groups differ. It uses the studentised range distribution to hold the family-wise error rate, the chance of any false positive among all the pairs, at the chosen level. It assumes independent, roughly normal data with equal variances. Dunnett's test is better for comparisons with one control only."
  points:
    - {point: "All pairwise comparisons of group means.", ask: "What is compared?"}
    - {point: "The chance of even one false positive across the set.", ask: "What is held at 5%?"}
  misconceptions:
    - {claim: "Its intervals are narrower than unadjusted ones.", correction: "They are wider."}
    - {claim: "It controls the false discovery rate rather than family-wise error.", correction: "It controls family-wise error."}
e-hazard-ratio:
  question: "A Cox model gives a hazard ratio of 0.5 for a drug. What does that mean, and what does the model assume about it over time?"
  answer: "Among patients still event-free at any moment, those on the drug have the event at half the rate of controls. It does not mean that half as many ever have it, nor necessarily that they live twice as long. The model assumes that the ratio is constant through follow-up, while the baseline hazard can take any shape. Check with Schoenfeld residuals; crossing curves signal a violation."
  points:
    - {point: "The event rate among those still at risk is halved.", ask: "Half of what?"}
    - {point: "The ratio stays constant over time.", ask: "What is proportional?"}
  misconceptions:
    - {claim: "Patients necessarily live twice as long.", correction: "A hazard ratio is not a time ratio."}
    - {claim: "The hazard itself must be constant.", correction: "Only the ratio must be."}
e-benford:
  question: "What does Benford's law say, and what kind of data follows it?"
  answer: "Leading digits are not uniform: 1 comes first about 30% of the time and 9 under 5%, following log10(1 + 1/d). It fits data spread over several orders of magnitude, such as populations or invoice amounts, and survives a change of units. It does not fit heights or assigned numbers. Auditors use it as a screen, but a departure is not proof of fraud."
  points:
    - {point: "Small leading digits are more common than large ones.", ask: "What is the pattern?"}
    - {point: "Data spanning several orders of magnitude.", ask: "When does it apply?"}
  misconceptions:
    - {claim: "A departure proves fraud.", correction: "It only prompts a closer look."}
    - {claim: "It applies to any numerical data.", correction: "Narrow-range and assigned numbers do not follow it."}
e-age-standardisation:
  question: "Why do epidemiologists age-standardise death rates, and how does the direct method do it?"
  answer: "Crude rates depend on age structure, so an older population can look less healthy even when its risk at each age is lower. The direct method applies each population's age-specific rates to one standard age distribution and takes the weighted average. The result is hypothetical, and comparable only with rates using the same standard. The indirect method instead applies standard rates to the local population."
  points:
    - {point: "Populations with different age mixes are otherwise not comparable.", ask: "What is wrong with crude rates?"}
    - {point: "Weight local age-specific rates by one standard population.", ask: "What is multiplied by what?"}
  misconceptions:
    - {claim: "The direct method applies standard rates to the local population.", correction: "That is the indirect method."}
    - {claim: "The choice of standard makes no difference.", correction: "It changes the values and sometimes the ranking."}
e-delta-method:
  question: "What is the delta method for, and what formula does it give in one dimension?"
  answer: "It approximates the standard error of a smooth function of an estimate, such as a ratio or a logarithm. A first-order Taylor expansion gives Var(g(X)) ≈ g′(μ)² Var(X), so the standard error is multiplied by the absolute slope. It is a large-sample approximation that fails when the derivative is zero or the function is strongly curved. The bootstrap is an alternative."
  points:
    - {point: "Finding the uncertainty of a function of an estimate.", ask: "What problem does it solve?"}
    - {point: "Multiply the variance by the squared derivative.", ask: "What is the formula?"}
  misconceptions:
    - {claim: "It is exact for any function.", correction: "It is a linear approximation."}
    - {claim: "Apply the function to the standard error.", correction: "Multiply by the slope instead."}
e-propensity-matching:
  question: "What is a propensity score, and how do you judge whether matching on it has worked?"
  answer: "It is the probability of receiving treatment given observed covariates. Treated units are paired with untreated ones that have similar scores. Judge success by covariate balance in the matched sample, for example standardised mean differences under 0.1, not by how well the model predicts treatment. Units without a close match are dropped, which changes the population. Unmeasured confounders remain."
  points:
    - {point: "The probability of treatment given the covariates.", ask: "What does the score estimate?"}
    - {point: "Check that covariates are balanced after matching.", ask: "What diagnostic matters?"}
  misconceptions:
    - {claim: "The higher the model's AUC, the better the matching.", correction: "Near-perfect prediction signals poor overlap."}
    - {claim: "It is the probability of the outcome.", correction: "It is the probability of treatment."}
e-mcfadden-iia:
  question: "What is independence of irrelevant alternatives in multinomial logit, and how does the red bus, blue bus example challenge it?"
  answer: "The odds between any two options do not depend on which other options exist. If travellers split evenly between car and red bus, adding an identical blue bus makes the model predict a third each. In reality the new bus should draw only from the old one, leaving the car at a half. Nested logit or mixed logit allows close substitutes."
  points:
    - {point: "The odds between two options ignore other options.", ask: "What stays fixed?"}
    - {point: "A near-duplicate should take share from its twin, not from everything.", ask: "Where would the new bus's riders come from?"}
  misconceptions:
    - {claim: "Each option's probability stays fixed when another is added.", correction: "Only the ratios stay fixed."}
    - {claim: "The model understates the buses' combined share.", correction: "It overstates it."}
e-stl:
  question: "What does an STL decomposition split a series into, and what does it offer over classical decomposition?"
  answer: "It splits a series additively into trend, seasonal and remainder components by repeated local smoothing. Unlike classical decomposition, it lets the seasonal pattern evolve over time, at a rate set by the seasonal window. It also has a robust option that keeps outliers in the remainder. Take logs first for multiplicative patterns. It does not handle holidays or trading days automatically."
  points:
    - {point: "Trend, seasonal and remainder.", ask: "What are the parts?"}
    - {point: "The seasonal pattern may change over time.", ask: "Must every year look alike?"}
  misconceptions:
    - {claim: "It forces an identical seasonal pattern each year.", correction: "That is classical decomposition."}
    - {claim: "It adjusts for moving holidays automatically.", correction: "They need separate handling."}
e-lindley:
  question: "What is Lindley's paradox, and what role does the prior under the alternative play?"
  answer: "The same data can reject a point null at 5% while the Bayes factor favours that null. It happens with a large sample and a borderline p-value. A diffuse prior under the alternative spreads its bets over large effects that the data rule out, so the wider it is, the more the null is favoured. Neither calculation is wrong; they answer different questions."
  points:
    - {point: "A test rejects the null while the Bayesian analysis favours it.", ask: "Who disagrees, and how?"}
    - {point: "A wider prior shifts support towards the null.", ask: "What does a vague prior do?"}
  misconceptions:
    - {claim: "A vague prior has no influence on the Bayes factor.", correction: "It penalises the alternative."}
    - {claim: "The conflict disappears in large samples at a fixed p-value.", correction: "It grows."}
e-likelihood-ratio-dx:
  question: "A test has 90% sensitivity and 80% specificity. What is its positive likelihood ratio, and how do you use it?"
  answer: "The positive likelihood ratio is sensitivity over one minus specificity, 0.9/0.2 = 4.5: a positive result is 4.5 times as common in the diseased as in the healthy. Multiply the pre-test odds by it to get the post-test odds, then convert to a probability. A ratio of one is uninformative. Unlike predictive values, its formula does not involve prevalence."
  points:
    - {point: "LR+ = 4.5.", ask: "What is the number?"}
    - {point: "Multiply pre-test odds by it to get post-test odds.", ask: "What do you apply it to?"}
  misconceptions:
    - {claim: "It multiplies the probability directly.", correction: "It multiplies the odds."}
    - {claim: "It is sensitivity divided by specificity.", correction: "Divide by one minus specificity."}
e-group-sequential:
  question: "Why do interim analyses of a trial need special boundaries, and what is distinctive about the O'Brien-Fleming boundary?"
  answer: "Testing repeatedly at 5% gives chance several opportunities, so the overall false positive rate rises, to about 14% with five looks. Group sequential boundaries share the 5% among the looks. O'Brien-Fleming demands overwhelming evidence early and relaxes later, leaving the final threshold near 0.05. Pocock's uses one threshold throughout. Trials stopped early tend to overestimate the effect."
  points:
    - {point: "Repeated looks inflate the false positive rate.", ask: "What is wrong with peeking?"}
    - {point: "It is very strict early and more lenient at the end.", ask: "How does the threshold change?"}
  misconceptions:
    - {claim: "O'Brien-Fleming uses the same threshold at each look.", correction: "That is Pocock's boundary."}
    - {claim: "Stopping early for benefit underestimates the effect.", correction: "It tends to overestimate it."}
e-gini-lorenz:
  question: "What does a Lorenz curve plot, and how is the Gini coefficient obtained from it?"
  answer: "Order people from poorest to richest and plot their cumulative share of income against their cumulative share of the population. Perfect equality is the diagonal. The Gini is twice the area between the diagonal and the curve, running from zero for equality to nearly one when a single person has everything. It is unchanged by rescaling incomes, and different distributions can share one value."
  points:
    - {point: "Cumulative income share against cumulative population share.", ask: "What are the axes?"}
    - {point: "Twice the area between the curve and the diagonal.", ask: "Which area?"}
  misconceptions:
    - {claim: "A higher Gini means more equality.", correction: "It means less."}
    - {claim: "Doubling all incomes raises the Gini.", correction: "Shares do not change."}
e-multiple-imputation:
  question: "How does multiple imputation work, and how do Rubin's rules get the final variance?"
  answer: "Fill in the missing values several times with random draws from a predictive model, and analyse each completed data set. Average the estimates. The total variance is the average within-imputation variance plus the between-imputation variance, slightly inflated, so uncertainty about the missing values is counted. Standard versions assume missing at random, and the imputation model should include the outcome."
  points:
    - {point: "Analyse several data sets, each filled with different plausible draws.", ask: "What is multiple about it?"}
    - {point: "Add the within- and between-imputation variances.", ask: "What goes into the standard error?"}
  misconceptions:
    - {claim: "Average the imputed data sets and analyse once.", correction: "That discards the uncertainty."}
    - {claim: "The outcome must be left out of the imputation model.", correction: "Omitting it weakens associations."}
e-hierarchical-reconciliation:
  question: "What problem does forecast reconciliation solve, and what is the weakness of the bottom-up approach?"
  answer: "Forecasts made separately for stores, regions and the whole company will not add up. Reconciliation adjusts them so that they are coherent. Bottom-up simply sums the lowest-level forecasts, but those series are noisy and hard to model, so patterns that are clear in the total can be missed. Top-down loses local dynamics. MinT combines all levels using their error covariance."
  points:
    - {point: "Separate forecasts at different levels do not add up.", ask: "What is incoherent?"}
    - {point: "The lowest-level series are noisy.", ask: "Why not just sum the stores?"}
  misconceptions:
    - {claim: "Bottom-up forecasts may fail to add up.", correction: "They are coherent by construction."}
    - {claim: "Top-down best preserves local patterns.", correction: "It loses them."}
e-laspeyres:
  question: "How does a Laspeyres price index weight goods, and which way is it biased as a cost-of-living measure?"
  answer: "It prices a basket fixed at base-period quantities, dividing that basket's cost today by its cost then. It tends to overstate the rise in the cost of living, because consumers substitute away from goods that have become relatively dearer. The Paasche index uses current quantities and tends to understate it. The Fisher index is their geometric mean."
  points:
    - {point: "It uses base-period quantities.", ask: "Whose basket?"}
    - {point: "It overstates inflation.", ask: "Too high or too low?"}
    - {point: "People switch to relatively cheaper goods.", ask: "What behaviour does it miss?"}
  misconceptions:
    - {claim: "It uses current-period quantities.", correction: "That is Paasche."}
    - {claim: "It understates the rise in living costs.", correction: "It tends to overstate it."}
e-kruskal-wallis:
  question: "When do you use the Kruskal-Wallis test, and what does a significant result leave unanswered?"
  answer: "It is the rank-based counterpart of one-way ANOVA, for comparing three or more independent groups on ordinal or non-normal data. A significant result says that at least one group tends to differ, but not which, so follow it with pairwise comparisons such as Dunn's test, adjusted for multiplicity. For repeated measures, use the Friedman test. The statistic is roughly chi-squared."
  points:
    - {point: "To compare several independent groups without assuming normality.", ask: "Which design and what data?"}
    - {point: "It does not say which groups differ.", ask: "What do you still not know?"}
  misconceptions:
    - {claim: "Significance means that every group differs from every other.", correction: "One difference is enough."}
    - {claim: "It is meant for repeated measures.", correction: "That is the Friedman test."}
e-rule-of-three:
  question: "No side effects are seen in 300 patients. What does the rule of three say, and where does the three come from?"
  answer: "With no events in n independent trials, the 95% upper confidence limit for the risk is about 3/n, here 1%. It comes from solving (1 − p)^n = 0.05, and minus the natural log of 0.05 is about 3. So zero events does not show zero risk. The usual Wald interval collapses to a point here, and the rule is rough for small n."
  points:
    - {point: "The risk could be as high as about 1%.", ask: "What is the upper limit?"}
    - {point: "Three is roughly −ln(0.05).", ask: "Why three?"}
  misconceptions:
    - {claim: "The three is three standard deviations.", correction: "It comes from the logarithm of 0.05."}
    - {claim: "3/n is the best estimate of the risk.", correction: "It is an upper bound."}
e-var-impulse:
  question: "What is a vector autoregression, and what does an impulse response function show?"
  answer: "A VAR models several time series together, regressing each on past values of all of them. An impulse response traces how a one-off shock to one variable moves each variable over later periods. Since the equations' errors are correlated, shocks must be identified, often by a Cholesky ordering that can change the results. Parameters grow with the square of the number of variables."
  points:
    - {point: "Each series is regressed on lags of all the series.", ask: "What is in each equation?"}
    - {point: "The path of the variables over time after a shock.", ask: "What is traced out?"}
  misconceptions:
    - {claim: "The Cholesky ordering never matters.", correction: "It matters when errors are correlated."}
    - {claim: "Each variable depends only on its own lags.", correction: "All variables' lags enter."}
e-latin-square:
  question: "What is the layout of a Latin square design, what does it control for, and what must it assume?"
  answer: "Treatments are placed in a square grid so that each appears exactly once in every row and every column. That blocks on two nuisance factors at once, such as driver and day, using only n² runs instead of n³. It assumes that the effects are additive, with no interactions among rows, columns and treatments. Small squares leave few error degrees of freedom."
  points:
    - {point: "Each treatment appears once per row and column.", ask: "What is the rule of the grid?"}
    - {point: "It blocks on two nuisance factors.", ask: "What do rows and columns stand for?"}
    - {point: "No interactions.", ask: "What can it not estimate?"}
  misconceptions:
    - {claim: "It is good for estimating interactions.", correction: "They are confounded with other effects."}
    - {claim: "The numbers of rows and treatments may differ freely.", correction: "They must be equal."}
e-e-value:
  question: "What does the E-value of an observational risk ratio tell you, and is a large one good or bad?"
  answer: "It is the minimum strength of association, as a risk ratio, that an unmeasured confounder would need with both exposure and outcome to explain the result away. A large value means that the finding is more robust. It equals RR + √(RR × (RR − 1)), so a risk ratio of 2 gives 3.41. It does not address selection bias or measurement error."
  points:
    - {point: "How strong hidden confounding must be to erase the effect.", ask: "The strength of what?"}
    - {point: "Larger means more robust.", ask: "Would you rather have 1.2 or 6?"}
  misconceptions:
    - {claim: "It is the probability that confounding exists.", correction: "It is a required strength."}
    - {claim: "A large value rules out every kind of bias.", correction: "It concerns confounding only."}
e-pinball:
  question: "How does pinball loss score a forecast of the 90th percentile, and why is it lopsided?"
  answer: "If the outcome is above the forecast, the loss is 0.9 times the miss; if below, 0.1 times. Under-forecasting thus costs nine times as much per unit. That imbalance makes the true 90th percentile the forecast with the lowest expected loss. At the median it is half the absolute error. Averaging it over all quantiles gives the CRPS, up to a constant factor."
  points:
    - {point: "Under-forecasts cost nine times as much as over-forecasts.", ask: "What are the two weights?"}
    - {point: "The true quantile minimises the expected loss.", ask: "Which forecast does best?"}
  misconceptions:
    - {claim: "For the 90th percentile, over-forecasting is penalised more.", correction: "Under-forecasting is."}
    - {claim: "The errors are squared.", correction: "The loss is linear on each side."}
e-stepped-wedge:
  question: "What is a stepped-wedge trial, and what must its analysis adjust for?"
  answer: "All clusters, such as hospitals, begin in the control condition and switch to the intervention at staggered, randomly assigned times until all have it. Intervention periods are therefore later on average, so the analysis must adjust for calendar time or a background trend will look like an effect. It must also allow for clustering. It suits programmes that have to be rolled out gradually."
  points:
    - {point: "Clusters switch to the intervention at staggered random times.", ask: "What are the steps?"}
    - {point: "Adjust for calendar time.", ask: "What is confounded with treatment?"}
  misconceptions:
    - {claim: "Randomisation removes the need to model time trends.", correction: "Treatment is tied to time by design."}
    - {claim: "Half the clusters never get the intervention.", correction: "In the standard design all do."}
e-morans-i:
  question: "What does Moran's I measure, and what must you specify before computing it?"
  answer: "It measures spatial autocorrelation: whether nearby places have similar values. Positive values indicate clustering, negative ones a chessboard pattern, and values near zero spatial randomness. You must first specify a weights matrix saying which places are neighbours, and the result depends on that choice. Significance is often judged by permutation. The global statistic does not locate the clusters."
  points:
    - {point: "Whether nearby locations have similar values.", ask: "What pattern does it detect?"}
    - {point: "A weights matrix defining neighbours.", ask: "What input is needed besides the values?"}
  misconceptions:
    - {claim: "Negative values mean that low values cluster.", correction: "They mean that neighbours are unlike."}
    - {claim: "The global statistic shows where hot spots are.", correction: "That needs a local version."}
e-zero-inflated:
  question: "How do a zero-inflated model and a hurdle model differ in how they treat zeros?"
  answer: "A zero-inflated model mixes a group that is always zero with an ordinary count distribution that can also produce zeros, so zeros have two sources. A hurdle model has one binary part that produces all the zeros, and a zero-truncated count distribution for the positives. Hurdles can also fit too few zeros. Try a negative binomial first, since overdispersion alone may explain the excess."
  points:
    - {point: "Zero-inflated models have two sources of zeros.", ask: "Where can a zero come from in the mixture?"}
    - {point: "A hurdle's count part produces only positive values.", ask: "What happens once the hurdle is crossed?"}
  misconceptions:
    - {claim: "Many zeros always require a zero-inflated model.", correction: "A low mean or overdispersion may explain them."}
    - {claim: "The hurdle model discards the zeros.", correction: "Its binary part models them."}
e-forecast-combination:
  question: "What is the forecast combination puzzle, and what is the usual explanation?"
  answer: "A simple equal-weight average of forecasts often beats combinations with estimated optimal weights out of sample. The usual explanation is that the weights must be estimated from short, noisy and highly correlated error histories, and that estimation error outweighs the small theoretical gain. Combining helps because errors partly cancel. Shrinking weights towards equality is a compromise."
  points:
    - {point: "Equal weights often beat estimated optimal weights.", ask: "What wins in practice?"}
    - {point: "Estimating the weights adds more noise than it gains.", ask: "Why does optimising fail?"}
  misconceptions:
    - {claim: "Equal weights are always theoretically optimal.", correction: "Only in special cases."}
    - {claim: "Combining helps most when errors are perfectly correlated.", correction: "It helps most when they differ."}
e-welch:
  question: "How does Welch's t-test differ from Student's, and when does Student's give too many false positives?"
  answer: "Welch's test does not assume equal variances: it uses each group's own variance in the standard error and adjusts the degrees of freedom, often to a fraction. Student's pooled test rejects too often when the smaller group has the larger variance, and too rarely in the opposite case. Welch loses little power when variances are equal, so it is a good default."
  points:
    - {point: "Welch does not pool the two variances.", ask: "Which assumption is dropped?"}
    - {point: "When the smaller group is the more variable.", ask: "Which mix of sizes and spreads is dangerous?"}
  misconceptions:
    - {claim: "Welch's test is rank-based.", correction: "It compares means."}
    - {claim: "Welch's test needs equal sample sizes.", correction: "It handles unequal ones well."}
e-length-bias:
  question: "What is overdiagnosis in cancer screening, and what population pattern suggests it?"
  answer: "It is the detection of real cancers that would never have caused symptoms or death in the person's lifetime. It differs from a false positive, where there is no cancer. The telltale pattern is a lasting rise in incidence with no matching fall in advanced disease or deaths, as with thyroid screening. It causes needless treatment and cannot usually be identified in an individual."
  points:
    - {point: "Finding cancers that would never have caused harm.", ask: "What would have happened without screening?"}
    - {point: "Incidence climbs while mortality stays flat.", ask: "Which two trends would you compare?"}
  misconceptions:
    - {claim: "It is the same as a false positive.", correction: "The cancer is really there."}
    - {claim: "Doctors can readily tell which patients were overdiagnosed.", correction: "It shows only in populations."}
e-event-study-finance:
  question: "In a stock market event study, what is an abnormal return, and why is the estimation window kept apart from the event?"
  answer: "An abnormal return is the actual return minus the return expected from a benchmark such as the market model. The benchmark is fitted on an earlier window so that the event does not contaminate what counts as normal. Abnormal returns are summed over the event window into a cumulative abnormal return. The method assumes prompt price reaction and no other news at the same time."
  points:
    - {point: "Actual return minus expected return.", ask: "Abnormal compared with what?"}
    - {point: "So the event does not distort the benchmark.", ask: "What if the windows overlapped?"}
  misconceptions:
    - {claim: "Any price rise on the day is an abnormal gain.", correction: "The market may have risen more."}
    - {claim: "Other news in the window does not matter.", correction: "It is mixed into the estimate."}
e-post-stratification:
  question: "How does post-stratification correct a survey, and what bias can it not remove?"
  answer: "Respondents are divided into cells, such as age by sex, and each cell is weighted by its population share over its sample share. It assumes that respondents resemble non-respondents within a cell, so it cannot fix response that depends on the answer itself or on traits not weighted for. Tiny cells give large weights and more variance. Raking needs only the marginal totals."
  points:
    - {point: "Reweight groups to match known population shares.", ask: "What are the weights for?"}
    - {point: "Differences between respondents and non-respondents within a group remain.", ask: "What if the young who answer are unusual?"}
  misconceptions:
    - {claim: "Matching the census removes all non-response bias.", correction: "Only that explained by the cells."}
    - {claim: "Over-represented groups get larger weights.", correction: "They get smaller ones."}
e-arima-orders:
  question: "What do the three numbers in ARIMA(p, d, q) stand for?"
  answer: "p is the number of lagged values of the series used as predictors. d is how many times the series is differenced to make it stationary. q is the number of past forecast errors in the equation, which is not a rolling average of the data. Orders p and q are often chosen by AIC, but AIC is not comparable across different d. ARIMA(0,1,0) is a random walk."
  points:
    - {point: "p counts lagged values of the series.", ask: "What is p?"}
    - {point: "d is the number of differences taken.", ask: "What is d?"}
    - {point: "q counts past errors.", ask: "What is q?"}
  misconceptions:
    - {claim: "q is the width of a rolling average of the observations.", correction: "It counts lagged errors."}
    - {claim: "d is the seasonal period.", correction: "It is the order of differencing."}
e-cohens-d:
  question: "What is Cohen's d, and how does it behave as the sample grows, compared with the p-value?"
  answer: "It is the difference between two means divided by the pooled standard deviation. It estimates a fixed population quantity, so more data makes it more precise but not systematically larger, whereas the p-value for a real effect keeps shrinking. Values of 0.2, 0.5 and 0.8 are conventionally small, medium and large. Hedges' g corrects its upward bias in small samples."
  points:
    - {point: "The mean difference in standard deviation units.", ask: "What is divided by what?"}
    - {point: "It settles to a fixed value while the p-value shrinks.", ask: "What does more data do to each?"}
  misconceptions:
    - {claim: "It divides by the standard error.", correction: "That gives t."}
    - {claim: "It cannot exceed 1.", correction: "It is unbounded."}
e-competing-risks-surrogate:
  question: "What is a surrogate endpoint, and why is correlation with the real outcome not enough to validate one?"
  answer: "It is a marker, such as tumour shrinkage or blood pressure, measured in place of an outcome that patients care about, because it is quicker or cheaper. A drug can improve the marker without helping the outcome, or do harm by another route, as some antiarrhythmics did. Validation needs evidence across trials that effects on the marker predict effects on the outcome."
  points:
    - {point: "A marker measured in place of the outcome that matters.", ask: "What does it stand in for?"}
    - {point: "A treatment can move the marker without improving the outcome.", ask: "How might a drug fool it?"}
  misconceptions:
    - {claim: "A strong patient-level correlation validates a surrogate.", correction: "Treatment effects must correspond."}
    - {claim: "Surrogates make trials longer.", correction: "They usually shorten them."}
e-hp-filter:
  question: "What does the Hodrick-Prescott filter do, what does a larger lambda change, and where is it least reliable?"
  answer: "It splits a series into a smooth trend and a cycle, by trading off fit against a penalty on changes in the trend's slope. A larger lambda gives a smoother trend, tending to a straight line; 1600 is customary for quarterly data. It is least reliable at the ends of the sample, where estimates are heavily revised. It is two-sided and can create spurious cycles."
  points:
    - {point: "It separates trend from cycle.", ask: "What comes out?"}
    - {point: "Larger lambda makes the trend smoother.", ask: "What happens as lambda grows?"}
    - {point: "At the ends of the sample.", ask: "Which estimates get revised?"}
  misconceptions:
    - {claim: "A larger lambda makes the trend follow the data closely.", correction: "It stiffens the trend."}
    - {claim: "The standard filter uses only past data.", correction: "It is two-sided."}
e-late:
  question: "Whose treatment effect does the local average treatment effect describe, and what does monotonicity rule out?"
  answer: "It is the average effect among compliers, those who take the treatment when the instrument encourages them and not otherwise. It says nothing direct about always-takers or never-takers. Monotonicity rules out defiers, who do the opposite of what they are encouraged to do. The estimate is the effect on the outcome divided by the effect on uptake. Different instruments can have different compliers."
  points:
    - {point: "Compliers, whose treatment is changed by the instrument.", ask: "Local to whom?"}
    - {point: "There are no defiers.", ask: "Which type must not exist?"}
  misconceptions:
    - {claim: "It always equals the population average effect.", correction: "Compliers may be atypical."}
    - {claim: "Monotonicity means that treatment helps everyone.", correction: "It concerns uptake, not outcomes."}
e-box-plot:
  question: "In a Tukey box plot, what does the box cover, and how far do the whiskers reach?"
  answer: "The box runs from the first to the third quartile, so it holds the middle half of the data, with a line at the median. Each whisker reaches the most extreme observation within 1.5 interquartile ranges of the box. Points beyond are drawn singly, and are not necessarily errors: about 0.7% of normal data falls there. The plot can hide two peaks."
  points:
    - {point: "The middle 50% of the data.", ask: "What are the box's edges?"}
    - {point: "To the furthest point within 1.5 IQR of the box.", ask: "Where do the whiskers stop?"}
  misconceptions:
    - {claim: "The line in the box is the mean.", correction: "It is the median."}
    - {claim: "Points beyond the whiskers are errors to delete.", correction: "They are often valid."}
e-wilson:
  question: "What is wrong with the Wald interval for a proportion, and how does the Wilson interval's centre differ?"
  answer: "The Wald interval, the estimate plus or minus 1.96 standard errors, covers the truth less often than advertised for small samples or proportions near zero or one, and can spill outside that range. Wilson inverts the score test. Its centre is pulled from the observed proportion towards one half, much like adding two successes and two failures, and it stays between zero and one."
  points:
    - {point: "Wald under-covers for small samples or extreme proportions.", ask: "Does it deliver 95%?"}
    - {point: "Wilson's centre is shifted towards one half.", ask: "Is it centred on the observed rate?"}
  misconceptions:
    - {claim: "The Wald interval is too conservative.", correction: "It usually under-covers."}
    - {claim: "Wilson's interval can go below zero.", correction: "It stays within 0 and 1."}
e-blinder-oaxaca:
  question: "What two parts does the Oaxaca-Blinder decomposition split a wage gap into, and is the second a measure of discrimination?"
  answer: "It fits a wage equation for each group and splits the mean gap into a part due to different characteristics, such as education, and a part due to different coefficients on them. The second, unexplained part is not a clean measure of discrimination: it absorbs omitted variables, while the characteristics may themselves reflect discrimination. The split depends on which group's coefficients are the benchmark."
  points:
    - {point: "Differences in characteristics, and differences in their returns.", ask: "What are the two parts?"}
    - {point: "The unexplained part also absorbs omitted variables.", ask: "What else could be in it?"}
  misconceptions:
    - {claim: "The unexplained part equals discrimination.", correction: "It can overstate or understate it."}
    - {claim: "The benchmark group makes no difference.", correction: "It changes the split."}
e-negative-control:
  question: "What is a negative control outcome in an observational study, and what does finding an effect on it tell you?"
  answer: "It is an outcome that the exposure cannot plausibly cause but that shares the main outcome's sources of bias, such as deaths before the flu season in a study of flu vaccine. Finding an association with it signals confounding or selection that probably affects the main result too. Finding none is reassuring but not proof. It should be chosen in advance."
  points:
    - {point: "An outcome that the exposure cannot affect.", ask: "What makes it negative?"}
    - {point: "An association with it exposes bias in the study.", ask: "What do you conclude?"}
  misconceptions:
    - {claim: "A null result proves that there is no confounding.", correction: "It detects only shared biases."}
    - {claim: "It is the untreated comparison group.", correction: "It is an outcome, not a group."}
e-bass:
  question: "What two forces drive adoption in the Bass diffusion model, and what shape do cumulative sales take?"
  answer: "People adopt either independently, through outside influence such as advertising, or by imitating those who have already adopted. The adoption rate among the remaining market is p plus q times the share adopted. When imitation dominates, cumulative sales form an S-curve that levels off at the market potential. It covers first purchases only, and its ceiling is hard to estimate before the sales peak."
  points:
    - {point: "Independent innovation, and imitation of earlier adopters.", ask: "What do p and q represent?"}
    - {point: "An S-shaped curve.", ask: "What does the running total look like?"}
  misconceptions:
    - {claim: "The basic model includes repeat purchases.", correction: "It counts first purchases."}
    - {claim: "Cumulative sales grow without limit.", correction: "They saturate."}
e-chi-square-expected:
  question: "In a chi-squared test of independence on a 3 by 4 table, how is each expected count found, and how many degrees of freedom are there?"
  answer: "Each expected count is its row total times its column total divided by the grand total. The degrees of freedom are (3 − 1) × (4 − 1) = 6. The statistic sums (observed − expected)²/expected over the cells. It needs raw counts of independent observations, not percentages, and most expected counts should be at least five. Cramér's V gives the strength of association."
  points:
    - {point: "Row total × column total / grand total.", ask: "What would independence predict?"}
    - {point: "Six degrees of freedom.", ask: "How many cells are free?"}
  misconceptions:
    - {claim: "There are eleven degrees of freedom.", correction: "Both sets of margins use some up."}
    - {claim: "It can be run on percentages.", correction: "It needs counts."}
e-rolling-origin:
  question: "How does rolling-origin evaluation of a forecast work, and how does an expanding window differ from a sliding one?"
  answer: "Fit on data up to a cut-off, forecast the next periods, then move the cut-off forward and repeat, averaging the errors. An expanding window keeps all the history, while a sliding one has a fixed length and drops the oldest data, which helps when the process changes. Report errors by horizon. Any scaling or feature building must also use only data before each cut-off."
  points:
    - {point: "Repeatedly forecast ahead from a cut-off that moves forward.", ask: "What rolls?"}
    - {point: "Sliding discards old data; expanding keeps it.", ask: "What happens to the earliest observations?"}
  misconceptions:
    - {claim: "The observations are shuffled first.", correction: "Time order is kept."}
    - {claim: "Preprocessing can safely use the whole series.", correction: "That leaks the future."}
e-attributable-fraction:
  question: "What does the population attributable fraction mean, and what two quantities does it depend on?"
  answer: "It is the proportion of cases in a population that would not occur if the exposure were removed, assuming that the link is causal. It depends on the relative risk and on how common the exposure is: p(RR − 1)/(1 + p(RR − 1)). A weak but widespread risk can therefore outrank a strong rare one. Fractions for different causes can add to more than 100%."
  points:
    - {point: "The share of cases avoided if the exposure vanished.", ask: "A fraction of what?"}
    - {point: "Exposure prevalence and relative risk.", ask: "What goes into the formula?"}
  misconceptions:
    - {claim: "Fractions for all causes must sum to 100%.", correction: "Causes overlap."}
    - {claim: "It depends on the relative risk alone.", correction: "Prevalence matters too."}
e-levene:
  question: "What does Levene's test check, and how is it computed?"
  answer: "It tests whether several groups have equal variances. Take each observation's absolute deviation from its group's centre and run a one-way ANOVA on those deviations. A small p-value indicates unequal spread. Using the median as the centre gives the Brown-Forsythe version, which copes better with skew. It is less sensitive to non-normality than Bartlett's test. A large p-value does not prove equality."
  points:
    - {point: "Whether groups have the same variance.", ask: "What is the null?"}
    - {point: "ANOVA on absolute deviations from each group's centre.", ask: "What is analysed?"}
  misconceptions:
    - {claim: "A significant result confirms equal variances.", correction: "It is evidence against them."}
    - {claim: "Bartlett's test is more robust to non-normality.", correction: "It is less robust."}
e-allocation-concealment:
  question: "How does allocation concealment differ from blinding in a trial?"
  answer: "Concealment stops whoever enrols a patient from knowing the next assignment beforehand, so that they cannot steer who enters which arm. Blinding keeps patients, carers or assessors unaware of the treatment after assignment, protecting care and outcome measurement. Concealment is always possible, for example by central randomisation, even when blinding is not, as in many surgical trials. Small fixed blocks can undermine it."
  points:
    - {point: "Concealment hides the upcoming assignment from recruiters.", ask: "Who must not know what, before enrolment?"}
    - {point: "Blinding hides the treatment received after assignment.", ask: "What happens during follow-up?"}
  misconceptions:
    - {claim: "An open-label trial cannot conceal allocation.", correction: "It always can."}
    - {claim: "Alternating assignments is adequately concealed.", correction: "It is predictable."}
e-lucas-goodhart:
  question: "What is the Lucas critique of econometric policy evaluation, and what remedy does it suggest?"
  answer: "Relationships estimated from past data reflect people's expectations under the old policy, so they can shift when the policy changes. The Phillips curve is the usual example: exploiting it raises expected inflation and erodes the trade-off. The remedy is to model deep parameters, such as preferences and technology, that do not vary with policy. Good historical fit is no defence, though forecasting within a regime may work."
  points:
    - {point: "Estimated relationships shift when policy changes, as people adapt.", ask: "Why does the old equation fail?"}
    - {point: "Model structural parameters that are invariant to policy.", ask: "What should be estimated instead?"}
  misconceptions:
    - {claim: "More historical data from the same regime solves it.", correction: "It only pins down the old relationship."}
    - {claim: "It assumes that people ignore policy.", correction: "It rests on their reacting."}
e-signed-rank:
  question: "How does the Wilcoxon signed-rank test treat paired data, and what does it assume that the sign test does not?"
  answer: "Take the difference within each pair, rank the absolute differences, and sum the ranks of the positive ones. Zero differences are usually dropped. Because it uses sizes as well as directions, it is usually more powerful than the sign test, but it assumes that the differences are symmetrically distributed. It does not need normality, though the pairs must be independent of one another."
  points:
    - {point: "Rank the differences by size, then total the ranks by sign.", ask: "What is ranked?"}
    - {point: "The differences must be symmetric.", ask: "What shape is assumed?"}
  misconceptions:
    - {claim: "It needs normally distributed differences.", correction: "Symmetry is enough."}
    - {claim: "The sign test uses the sizes of the differences.", correction: "It uses only directions."}
e-bayes-factor:
  question: "What is a Bayes factor, and why is a value of 10 not the same as ten-to-one odds that the hypothesis is true?"
  answer: "It is the ratio of the data's probability under one hypothesis to that under another, each averaged over its parameter prior. It says how much to shift the odds, so it must be multiplied by the prior odds: a hundred-to-one long shot becomes ten to one against. Unlike a p-value, it can support the null. It is sensitive to the parameter priors."
  points:
    - {point: "A ratio of how well two hypotheses predicted the data.", ask: "What is on top and underneath?"}
    - {point: "Posterior odds also depend on the prior odds.", ask: "What else is needed?"}
  misconceptions:
    - {claim: "It can never support the null.", correction: "It can favour either side."}
    - {claim: "It is free of any priors.", correction: "It depends on parameter priors."}
e-its:
  question: "What counterfactual does an interrupted time series design use, and what is the main threat to it?"
  answer: "It projects the pre-intervention trend forward and compares what actually happened with that projection, looking for a change in level or slope. The main threat is another event at about the same time, including a change in how the outcome is recorded. An unaffected control series helps. It needs many earlier observations, and seasonality and autocorrelation must be modelled."
  points:
    - {point: "The earlier trend, extended forward.", ask: "What would have happened otherwise?"}
    - {point: "Something else changing at the same time.", ask: "What could mimic the effect?"}
  misconceptions:
    - {claim: "It just compares the before and after means.", correction: "It allows for the trend."}
    - {claim: "A long series rules out concurrent events.", correction: "Length does not separate them."}
e-neyman-allocation:
  question: "How does Neyman allocation divide a sample among strata, and what does it optimise?"
  answer: "Each stratum's sample is proportional to its population size times its standard deviation, so large and variable strata get more. For a fixed total sample, this minimises the variance of the estimated overall mean. It reduces to proportional allocation when the standard deviations are equal. It needs advance guesses of the spreads, and the analysis must weight strata by their population shares."
  points:
    - {point: "In proportion to stratum size times standard deviation.", ask: "Which strata get more?"}
    - {point: "It minimises the overall estimate's variance.", ask: "Optimal for what?"}
  misconceptions:
    - {claim: "Homogeneous strata get more of the sample.", correction: "They need less."}
    - {claim: "The pooled sample can be averaged without weights.", correction: "Strata are sampled at different rates."}
e-expected-shortfall:
  question: "What does a one-day 99% value at risk mean, and what does expected shortfall add?"
  answer: "Value at risk is the loss that should be exceeded on only 1% of days, about two or three trading days a year. It says nothing about how bad those days are. Expected shortfall is the average loss on them, so it is at least as large. It is also subadditive, which VaR need not be. VaR is backtested by counting breaches."
  points:
    - {point: "The loss threshold exceeded on 1% of days.", ask: "What does the number promise?"}
    - {point: "Expected shortfall averages the losses beyond that threshold.", ask: "What about the bad days?"}
  misconceptions:
    - {claim: "VaR is the maximum possible loss.", correction: "It is a quantile."}
    - {claim: "Expected shortfall is smaller than VaR at the same level.", correction: "It is at least as large."}
e-hosmer-lemeshow:
  question: "How does the Hosmer-Lemeshow test work, and which property of a risk model does it assess?"
  answer: "Subjects are sorted by predicted risk into groups, usually ten, and observed events are compared with expected events in each by a chi-squared statistic. It assesses calibration, not discrimination. A small p-value indicates poor fit. The result depends on the number of groups, and in huge samples trivial departures become significant, so a plot is often more informative."
  points:
    - {point: "Compare observed and expected events within groups of predicted risk.", ask: "What is tabulated?"}
    - {point: "Calibration.", ask: "Is it about ranking, or something else?"}
  misconceptions:
    - {claim: "A small p-value indicates a good fit.", correction: "It indicates misfit."}
    - {claim: "It measures how well cases are separated from non-cases.", correction: "That is discrimination."}
e-hausman:
  question: "Which two kinds of estimator does a Hausman test compare, and what does rejection tell you?"
  answer: "One estimator is efficient under the null but inconsistent otherwise, such as OLS; the other is consistent either way but noisier, such as instrumental variables. Under the null they should be close. A significant difference means that the efficient estimator's assumption fails, so prefer the robust one. The test takes the robust estimator's validity for granted, and has little power with weak instruments."
  points:
    - {point: "An efficient but fragile estimator against a robust but noisier one.", ask: "How do the two differ?"}
    - {point: "Rejection discredits the efficient estimator.", ask: "Which do you keep?"}
  misconceptions:
    - {claim: "It verifies that the instruments are valid.", correction: "It assumes so."}
    - {claim: "Failure to reject proves exogeneity.", correction: "Power may be low."}
e-birthday:
  question: "How many people are needed for a better than even chance of a shared birthday, and why is the number so small?"
  answer: "Twenty-three people give about 50.7%, assuming 365 equally likely, independent birthdays. The number is small because any pair can match, and 23 people form 253 pairs. Compute the chance that all differ and subtract it from one. Matching one particular person's birthday needs about 253 others. The threshold grows with the square root of the number of days, which matters for hash collisions."
  points:
    - {point: "Twenty-three.", ask: "How many?"}
    - {point: "The number of possible pairs grows much faster than the group.", ask: "How many chances of a match are there?"}
  misconceptions:
    - {claim: "It takes about 183 people.", correction: "Only 23 are needed."}
    - {claim: "The same number gives even odds of matching your own birthday.", correction: "That takes about 253."}
e-mantel-haenszel:
  question: "What does the Mantel-Haenszel odds ratio do, and when is it a poor summary?"
  answer: "It pools the odds ratios of several two-by-two tables, one per level of a confounder, into a weighted average, giving an association adjusted for that variable. It is a poor summary when the true odds ratio differs greatly between strata, in which case report them separately. The Breslow-Day test checks that. It works well with sparse strata, but adjusts only for the stratifying variables."
  points:
    - {point: "It averages within-stratum odds ratios to control a confounder.", ask: "What is pooled?"}
    - {point: "It misleads when the effect varies across strata.", ask: "What must the tables share?"}
  misconceptions:
    - {claim: "It adds the tables together and takes one odds ratio.", correction: "That is the crude estimate."}
    - {claim: "It needs large counts in every stratum.", correction: "It copes with sparse strata."}
e-nowcasting:
  question: "What is nowcasting, and what is the ragged edge problem?"
  answer: "Nowcasting estimates the present or very recent value of something published with a delay, such as this quarter's GDP, from timelier indicators. The ragged edge arises because those indicators are released with different lags, so the latest periods are filled for some series and missing for others. Dynamic factor models handle this. Honest evaluation uses the data vintages available at the time, not revised figures."
  points:
    - {point: "Estimating the current value before official figures appear.", ask: "Which period is predicted?"}
    - {point: "Indicators end at different dates because release lags differ.", ask: "What is ragged?"}
  misconceptions:
    - {claim: "Backtesting on revised data is a fair test.", correction: "It uses information unavailable then."}
    - {claim: "The ragged edge is high volatility in recent data.", correction: "It is uneven availability."}
e-tost:
  question: "How does the two one-sided tests procedure show equivalence, and which confidence interval matches it at the 5% level?"
  answer: "Set lower and upper equivalence bounds in advance, then test that the difference is above the lower one and that it is below the upper one. Both tests must reject. At 5% this is the same as the 90% confidence interval lying wholly within the bounds. No multiplicity correction is needed. It is standard in bioequivalence, with bounds of 80% to 125% on the ratio."
  points:
    - {point: "Show the effect is both above a lower bound and below an upper one.", ask: "What must be rejected?"}
    - {point: "The 90% interval.", ask: "Which confidence level?"}
  misconceptions:
    - {claim: "Rejecting either test is enough.", correction: "Both must reject."}
    - {claim: "A non-significant ordinary t-test shows equivalence.", correction: "It may only lack power."}
e-scree:
  question: "What does a scree plot show, and how does parallel analysis improve on reading it by eye?"
  answer: "It plots the eigenvalues, the variance of each component, in decreasing order, and one looks for an elbow where they level off. That is subjective. Parallel analysis compares each eigenvalue with those from random uncorrelated data of the same size and keeps the components that exceed them. The rule of keeping eigenvalues above one tends to retain too many. Interpretability matters as well."
  points:
    - {point: "Each component's variance, from largest to smallest.", ask: "What is on the vertical axis?"}
    - {point: "Keep components that beat those from random data.", ask: "What is the benchmark?"}
  misconceptions:
    - {claim: "Keep the components on the flat part.", correction: "Those are treated as noise."}
    - {claim: "The eigenvalue-above-one rule is the most accurate.", correction: "It often keeps too many."}
e-sphericity:
  question: "What is sphericity in repeated-measures ANOVA, and what does the Greenhouse-Geisser correction change?"
  answer: "Sphericity means that the differences between every pair of conditions have the same variance. When it fails, the F test rejects too often. Greenhouse-Geisser multiplies both degrees of freedom by an estimated epsilon of at most one, leaving F unchanged and making significance harder to reach. With only two conditions it holds automatically. Mauchly's test checks it, and mixed models are an alternative."
  points:
    - {point: "All pairwise differences between conditions have equal variance.", ask: "What must be equal?"}
    - {point: "It reduces the degrees of freedom.", ask: "What is adjusted?"}
  misconceptions:
    - {claim: "The correction changes the F statistic.", correction: "Only the degrees of freedom change."}
    - {claim: "It must be checked with two conditions.", correction: "There is only one difference."}
e-age-period-cohort:
  question: "What is the age-period-cohort identification problem, and does more data solve it?"
  answer: "Birth cohort equals calendar year minus age, so the three are exactly linearly dependent and their linear trends cannot be separated. Infinitely many combinations fit equally well. More data does not help; only an outside assumption, such as no period trend, picks one, and the answer depends on it. Non-linear features, such as a spike in one year, can still be identified."
  points:
    - {point: "Any two of the three determine the third.", ask: "How are they related?"}
    - {point: "Only an extra assumption resolves it, not more data.", ask: "What would break the tie?"}
  misconceptions:
    - {claim: "Following individuals over time solves it.", correction: "The identity still holds."}
    - {claim: "Nothing at all can be identified.", correction: "Curvature can."}
e-two-sls-sargan:
  question: "When can you run a Sargan test, and what does passing it fail to establish?"
  answer: "It needs more instruments than endogenous regressors. It checks whether the residuals are correlated with the instruments, in effect whether different instruments give the same estimate. Passing does not establish validity, since all of them could be biased in the same way. Its degrees of freedom equal the number of surplus instruments. Hansen's J is the version robust to heteroskedasticity."
  points:
    - {point: "There must be more instruments than endogenous regressors.", ask: "How many instruments?"}
    - {point: "The instruments could agree and all be invalid.", ask: "Does a pass clear them?"}
  misconceptions:
    - {claim: "It tests instrument strength.", correction: "That is the first-stage F."}
    - {claim: "Rejection identifies the bad instrument.", correction: "It shows only a conflict."}
e-return-period:
  question: "What is a hundred-year flood, and how likely is at least one in the next hundred years?"
  answer: "It is the flood level with a 1% chance of being exceeded in any given year. Assuming independent years, the chance of at least one in a century is 1 − 0.99^100, about 63%. Having just had one does not make the next less likely. The level is usually estimated by fitting an extreme value distribution to annual maxima, and assumes a stable climate."
  points:
    - {point: "It has a 1% chance of being exceeded each year.", ask: "What does the name really mean?"}
    - {point: "About 63%.", ask: "Is it certain within a century?"}
  misconceptions:
    - {claim: "After one, the next is not due for a century.", correction: "The yearly chance is unchanged."}
    - {claim: "One is certain within a hundred years.", correction: "The chance is about 63%."}
e-sample-ratio:
  question: "What is a sample ratio mismatch, and what should you do with the experiment's result when you find one?"
  answer: "The numbers of users in the arms differ from the planned split by more than chance allows, as judged by a chi-squared test. It suggests that users were lost or misassigned non-randomly, for example by a crash or a redirect, so the arms may no longer be comparable. Distrust the result, find the cause and rerun. Reweighting the totals does not repair it."
  points:
    - {point: "Arm sizes depart from the planned split beyond chance.", ask: "What does not match?"}
    - {point: "Do not trust the result until the cause is found.", ask: "Would you ship?"}
  misconceptions:
    - {claim: "Trimming the larger arm repairs it.", correction: "The selection bias remains."}
    - {claim: "Any planned unequal split is a mismatch.", correction: "Only departures from the plan count."}
e-fan-chart:
  question: "What do the bands of a fan chart represent, and why do they usually widen?"
  answer: "Each band is a prediction interval with a stated probability, darkest around the central forecast. They widen because unforeseen shocks accumulate as the horizon lengthens; for a random walk the width grows with the square root of the horizon. Outcomes should sometimes fall outside them. The fan can be skewed to show one-sided risks, and is often too narrow because model uncertainty is ignored."
  points:
    - {point: "Ranges that should contain the outcome with stated probabilities.", ask: "What does the shading mean?"}
    - {point: "Unknown shocks accumulate with the horizon.", ask: "Why is the far end wider?"}
  misconceptions:
    - {claim: "The outer edges are the best and worst possible cases.", correction: "Outcomes can fall beyond them."}
    - {claim: "A random walk's interval widens in proportion to the horizon.", correction: "It grows with the square root."}
e-fractional-factorial:
  question: "What does a fractional factorial design save, and what is aliasing?"
  answer: "It runs only a chosen subset of all the factor combinations, such as 16 of the 32 for five two-level factors, saving runs. The price is aliasing: some effects have identical contrast patterns and cannot be told apart. It relies on high-order interactions being negligible. Higher resolution means less harmful aliasing, and a fold-over can separate effects. Repeating the same runs does not."
  points:
    - {point: "Only some of the factor combinations are run.", ask: "What is the fraction of?"}
    - {point: "Certain effects cannot be distinguished from each other.", ask: "What is the price?"}
  misconceptions:
    - {claim: "Replicating the same runs removes aliasing.", correction: "Different runs are needed."}
    - {claim: "The runs are a random subset.", correction: "They are chosen for balance."}
e-delphi:
  question: "How does the Delphi method produce a forecast, and why are the experts kept anonymous?"
  answer: "Experts give estimates separately, see a summary of the group's answers and reasons, and revise over several rounds. The final forecast is usually the median. Anonymity keeps senior or forceful people from dominating and lets members change their minds without losing face. It is useful where there is little data, but convergence does not guarantee accuracy, and unanimity is not required."
  points:
    - {point: "Experts revise their estimates over rounds, after group feedback.", ask: "What happens after the first answers?"}
    - {point: "Anonymity reduces social pressure.", ask: "What goes wrong in a meeting?"}
  misconceptions:
    - {claim: "Consensus shows that the forecast is accurate.", correction: "Experts can share an error."}
    - {claim: "It must continue until all agree.", correction: "Stable answers are enough."}
f-scaler-before-split:
  question: "A colleague standardises the whole table and then splits it into train and test. What is wrong, and how should it be done?"
  answer: "The means and standard deviations were computed partly from test rows, so information about the test set leaks into training and the score is no longer a clean estimate. Split first, fit the scaler on the training rows only, and apply those same statistics to the test rows. A Pipeline does this inside each fold. With many rows the effect is usually small."
  points:
    - {point: "Test rows leak into the scaling statistics.", ask: "Which rows did the mean come from?"}
    - {point: "Fit the scaler on training data and reuse it on test.", ask: "Which numbers should scale the test rows?"}
  misconceptions:
    - {claim: "The test set should be scaled with its own mean and standard deviation.", correction: "It must be given the training statistics."}
    - {claim: "A step that ignores the labels cannot leak.", correction: "It still carries information about the test features."}
f-sklearn-c:
  question: "In scikit-learn's LogisticRegression, a teammate raises C from 1 to 1000 to cure overfitting. What is C, and what will happen?"
  answer: "C is the inverse of the regularisation strength: it multiplies the data loss rather than the penalty. Raising it to 1000 almost switches the penalty off, so the coefficients grow and the overfitting is likely to get worse. They should lower C instead, searching a logarithmic grid by cross-validation. The default penalty is L2."
  points:
    - {point: "C is the inverse of the penalty strength.", ask: "How does C relate to lambda?"}
    - {point: "The overfitting will probably get worse.", ask: "Will the teammate get what they wanted?"}
  misconceptions:
    - {claim: "A larger C shrinks the coefficients more.", correction: "A larger C shrinks them less."}
    - {claim: "C is the learning rate.", correction: "It sets the trade-off between loss and penalty."}
f-accuracy-rare-fraud:
  question: "A logistic fraud model has 99% accuracy, and 1% of transactions are fraud. Are you impressed? What would you look at instead?"
  answer: "Not yet. A rule that calls every transaction legitimate also scores 99%, while catching no fraud, because accuracy is dominated by the majority class. Look at precision and recall on the fraud class, or the area under the precision-recall curve. Then choose the threshold from the costs of a missed fraud and of a false alarm."
  points:
    - {point: "Always predicting no fraud also scores 99%.", ask: "What would a trivial rule achieve?"}
    - {point: "Use precision and recall, or the PR curve.", ask: "Which metrics focus on the rare class?"}
  misconceptions:
    - {claim: "99% accuracy means that 99% of frauds are caught.", correction: "That is recall, which could be zero here."}
    - {claim: "Precision is the share of actual frauds that get flagged.", correction: "It is the share of flagged cases that are fraud."}
f-loss-goes-nan:
  question: "You train linear regression by gradient descent on clean data. The loss rises every step and ends as NaN. Why, and what do you change?"
  answer: "The learning rate is too large for the curvature of the loss. Each update overshoots the minimum and lands higher on the other side, where the gradient is bigger, so the weights grow until they overflow. Reduce the rate, for instance tenfold, and standardise the features. The loss is convex, so local minima are not the cause. Check the sign of the update too."
  points:
    - {point: "Each update overshoots the minimum and lands further away.", ask: "Where does one step take the weights?"}
    - {point: "Lower the learning rate.", ask: "Which setting would you change, and which way?"}
  misconceptions:
    - {claim: "The optimiser is stuck in a local minimum.", correction: "The loss is convex, and being stuck would not make it rise."}
    - {claim: "More epochs will bring the loss back down.", correction: "A diverging run keeps diverging."}
f-hour-feature:
  question: "Hour of day, 0 to 23, goes into a linear demand model as one numeric column. What is the trouble, and how would you encode it?"
  answer: "One coefficient forces demand to move steadily in one direction through the day, so it cannot show peaks. The coding also puts 23 and 0 at opposite ends, although they are an hour apart. Use the sine and cosine of 2π times hour over 24, adding harmonics for several peaks, or one-hot encode the hours when data is plentiful."
  points:
    - {point: "A single slope cannot capture daily peaks.", ask: "What shape can one coefficient draw?"}
    - {point: "Hours 23 and 0 are adjacent but coded far apart.", ask: "What happens at midnight?"}
    - {point: "Use sine and cosine terms, or a dummy per hour.", ask: "Which columns would you build?"}
  misconceptions:
    - {claim: "A sine column alone identifies every hour.", correction: "Different hours share a sine, so the cosine is needed too."}
    - {claim: "Standardising the hour makes it cyclical.", correction: "A linear rescaling leaves the shape unchanged."}
f-patient-rows-split:
  question: "Each patient contributes about twenty rows. Random five-fold validation looks excellent, but the model fails on new patients. Explain it and fix the validation."
  answer: "Random folds put rows from the same patient in both training and validation. Those rows are very alike, so the model is rewarded for recognising individuals and the score is optimistic for new people. Split by patient, for example with GroupKFold, so that all of a person's rows fall in one fold. Expect a lower but honest score."
  points:
    - {point: "The same patients appear in both training and validation.", ask: "Whose rows are in the validation fold?"}
    - {point: "Keep all of a patient's rows in one fold.", ask: "What unit should be split?"}
  misconceptions:
    - {claim: "Stratifying on the label stops the patient overlap.", correction: "Stratifying only balances the classes."}
    - {claim: "Using more folds removes the leak.", correction: "Patients still straddle the folds."}
f-negative-cv-score:
  question: "cross_val_score with scoring='neg_mean_squared_error' gives an average of −25 for model A and −16 for model B. Why negative, which is better, and what is its RMSE?"
  answer: "scikit-learn's scorers follow the convention that greater is better, so losses are negated and a search can always maximise. Nothing is broken. Model B is better, since its mean squared error is 16 against 25. Flip the sign and take the square root to get an RMSE of about 4, in the target's own units, compared with 5 for A."
  points:
    - {point: "The loss is negated so that higher always means better.", ask: "Why would a library flip the sign?"}
    - {point: "B is the better model.", ask: "Which would you pick?"}
    - {point: "Its RMSE is about 4.", ask: "How do you get back to the target's units?"}
  misconceptions:
    - {claim: "The negative sign means that the models underpredict.", correction: "Squared errors carry no direction."}
    - {claim: "The more negative score is the better one.", correction: "The one closer to zero is better."}
f-target-encoding-leak:
  question: "You replace each of 30,000 seller IDs with that seller's mean target, computed on the training set. Training error collapses but test error rises. Why, and what is the fix?"
  answer: "Each row's own target is part of its seller's mean, and for a seller with one row the feature equals the label. The model trusts a column that is far less informative on new data. Compute the encoding out of fold, so that a row is encoded only from other rows. Also smooth rare sellers towards the global mean, which serves unseen sellers too."
  points:
    - {point: "A row's own label is contained in its feature.", ask: "What is the value for a seller with one row?"}
    - {point: "Compute the means out of fold.", ask: "Which rows should supply a row's encoding?"}
  misconceptions:
    - {claim: "The leak is worst for the sellers with the most rows.", correction: "It is worst for rare sellers."}
    - {claim: "Including test labels in the means fixes it.", correction: "That contaminates the test score as well."}
f-mape-small-actuals:
  question: "A manager wants to judge a sales regression by MAPE. Many products sell zero or one unit a day. What goes wrong, and what would you report?"
  answer: "MAPE divides each absolute error by the actual value, so it is undefined on zero-sales days and explodes on tiny ones. It also favours forecasts that are too low, since a non-negative underforecast costs at most 100% while an overforecast has no cap. Report MAE, or WAPE, which is total absolute error divided by total sales."
  points:
    - {point: "Dividing by zero or tiny actuals makes it blow up.", ask: "What is in the denominator?"}
    - {point: "It rewards forecasting too low.", ask: "Does it treat both directions alike?"}
    - {point: "Report MAE or WAPE instead.", ask: "Which metric copes with zeros?"}
  misconceptions:
    - {claim: "MAPE divides by the forecast.", correction: "It divides by the actual value."}
    - {claim: "Minimising MAPE pushes forecasts upwards.", correction: "It pushes them down."}
f-smote-before-cv:
  question: "A notebook duplicates minority rows until the classes balance, and then cross-validates a logistic model. Why distrust the F1, and what is the right order?"
  answer: "Copies of one minority row end up in both training and validation folds, so the model is scored on rows it has seen. The validation folds are also artificially balanced, which inflates precision compared with the real class mix. Split first and oversample only the training part of each fold, for example with an imblearn pipeline, leaving validation rows untouched."
  points:
    - {point: "Duplicates land on both sides of the split.", ask: "Has the model seen the validation rows?"}
    - {point: "Validation no longer has the real class proportions.", ask: "How common are positives in the scored data?"}
    - {point: "Resample only within the training folds.", ask: "Where should the oversampling go?"}
  misconceptions:
    - {claim: "The validation data should be balanced too.", correction: "It should keep the production class mix."}
    - {claim: "Duplicating rows adds new information about the minority.", correction: "It only gives existing rows more weight."}
f-auc-meaning:
  question: "Your logistic model has a ROC AUC of 0.8. What does that number mean, and what happens to it if you halve every predicted probability?"
  answer: "Pick one positive and one negative case at random: the model gives the positive the higher score 80% of the time. AUC depends only on the ordering of the scores, so halving them all leaves it at 0.8. It therefore says nothing about calibration, which log loss or a reliability plot would reveal. Random scores give 0.5."
  points:
    - {point: "A random positive outranks a random negative 80% of the time.", ask: "Can you state it as a probability about pairs?"}
    - {point: "Halving the scores leaves the AUC unchanged.", ask: "Does the order of the cases move?"}
  misconceptions:
    - {claim: "It means that 80% of cases are classified correctly.", correction: "That is accuracy, which needs a threshold."}
    - {claim: "A high AUC shows that the probabilities are calibrated.", correction: "It measures only ranking."}
f-statsmodels-no-constant:
  question: "sm.OLS(y, X).fit() gives different slopes from scikit-learn's LinearRegression on the same arrays. What is the likely reason, and how do you make them agree?"
  answer: "The statsmodels array interface does not add an intercept, so that fit is forced through the origin, while scikit-learn fits one by default. Pass sm.add_constant(X), or use the formula interface, which includes one automatically. Both are unpenalised least squares and will then match. Without a constant, statsmodels also reports an uncentred R², which often looks deceptively high."
  points:
    - {point: "statsmodels fits no intercept by default here.", ask: "Which term does one of them leave out?"}
    - {point: "Add a column of ones, or use the formula interface.", ask: "What would you change in the call?"}
  misconceptions:
    - {claim: "LinearRegression applies a ridge penalty by default.", correction: "It is plain least squares."}
    - {claim: "scikit-learn is the one that omits the intercept.", correction: "fit_intercept is True by default."}
f-get-dummies-serving:
  question: "You call pd.get_dummies separately on the training data and on each scoring batch. What can break, and what should you do instead?"
  answer: "The columns depend on which categories happen to be present, so a batch can have missing or extra columns. The model then raises an error or, with bare arrays of the same width, silently applies weights to the wrong categories. Fit a OneHotEncoder once on the training data and reuse it. With handle_unknown='ignore', a new category becomes all zeros."
  points:
    - {point: "The batch's columns may not match the training columns.", ask: "What if a category is absent from a batch?"}
    - {point: "Reuse one encoder fitted on the training data.", ask: "Where should the category list come from?"}
  misconceptions:
    - {claim: "get_dummies remembers the categories from earlier calls.", correction: "It keeps no state."}
    - {claim: "handle_unknown='ignore' drops the rows with new categories.", correction: "It keeps them, encoded as zeros."}
f-early-stopping:
  question: "How does early stopping work when a linear model is trained by gradient descent from zero weights, and why does it regularise?"
  answer: "Track the loss on a validation set, stop when it has failed to improve for several epochs, and keep the best weights. Starting from zero, the weights grow gradually, with the strong directions in the data fitted first. Stopping early leaves them small, much as a ridge penalty would. More iterations correspond to a weaker penalty. The test set must not choose the stopping point."
  points:
    - {point: "Stop when validation loss stops improving.", ask: "What signal ends the training?"}
    - {point: "The weights stay small, much as under an L2 penalty.", ask: "How far have the weights travelled?"}
  misconceptions:
    - {claim: "Early stopping watches for the training loss to rise.", correction: "It watches held-out loss."}
    - {claim: "Training longer corresponds to a stronger penalty.", correction: "It corresponds to a weaker one."}
f-select-then-validate:
  question: "With 100 rows and 10,000 features, a colleague keeps the 20 most correlated with the target, then cross-validates and gets a great score. What is the flaw? How would you prove it to them?"
  answer: "The screening used the targets of every row, including those later held out, so features that match the validation labels by chance were already chosen. Selection must be repeated inside each training fold. To prove it, shuffle the target and rerun their whole procedure: it will still score well although no signal exists, while the corrected version falls to chance."
  points:
    - {point: "The selection already saw the held-out labels.", ask: "Which rows chose the 20 features?"}
    - {point: "Rerun on shuffled targets and show it still scores well.", ask: "What experiment would expose it?"}
  misconceptions:
    - {claim: "Cross-validating afterwards corrects for the earlier selection.", correction: "It only covers the steps that are repeated inside it."}
    - {claim: "Pure noise features cannot correlate strongly with the target.", correction: "Among 10,000, some will by chance."}
f-raise-threshold:
  question: "You move a logistic classifier's threshold from 0.5 to 0.8. What happens to recall and to precision? Must you retrain?"
  answer: "Fewer cases are flagged, so recall falls or at best stays the same. Precision usually rises, because the remaining flags are the more confident ones, although that is not guaranteed. No retraining is needed: the threshold is applied to the predicted probabilities after fitting, so the coefficients and the ROC AUC are unchanged. Choose it on validation data."
  points:
    - {point: "Recall goes down.", ask: "How many real positives are still caught?"}
    - {point: "Precision usually goes up.", ask: "How trustworthy are the remaining flags?"}
    - {point: "No refit is needed.", ask: "Does the threshold enter the training?"}
  misconceptions:
    - {claim: "A higher threshold catches more of the positives.", correction: "It flags fewer cases, so it cannot catch more."}
    - {claim: "Changing the threshold changes the ROC AUC.", correction: "AUC covers all thresholds at once."}
f-hashing-trick:
  question: "What is the hashing trick for a linear click model, what does it buy you, and what does it cost?"
  answer: "A hash function maps each feature name to one of a fixed number of columns, say 2 to the 20. No vocabulary has to be built or stored, so memory is bounded and new values need no special handling. The cost is collisions: unrelated features may share a column and hence a weight. It is also hard to map weights back to names."
  points:
    - {point: "A hash of the feature gives its column index.", ask: "How does a feature find its weight?"}
    - {point: "Memory is fixed, with no vocabulary to store.", ask: "What do you no longer need to keep?"}
    - {point: "Different features can collide and share a weight.", ask: "What if two names get the same number?"}
  misconceptions:
    - {claim: "Hashing puts similar features in the same bucket.", correction: "The assignment is unrelated to meaning."}
    - {claim: "Using fewer buckets reduces collisions.", correction: "Fewer buckets give more collisions."}
f-cancellation-feature:
  question: "A churn model scores an AUC of 0.99, and its largest weight is on 'exit survey sent'. What do you suspect, and what do you do?"
  answer: "This is target leakage. The survey is sent after a customer cancels, so the feature is a consequence of the label and will not be known when a prediction is needed. Remove it and retrain, and rebuild every feature from data timestamped before the prediction date. Cross-validation cannot detect the problem, because the leak is present in every fold. Expect a much lower AUC."
  points:
    - {point: "The feature is only recorded after the customer has churned.", ask: "When is that survey sent?"}
    - {point: "Retrain without it, using only data available at prediction time.", ask: "What goes into the next version?"}
  misconceptions:
    - {claim: "A good cross-validation score rules out leakage.", correction: "The leak is in every fold."}
    - {claim: "Stopping the surveys would reduce churn.", correction: "Churn causes the survey."}
f-flat-learning-curves:
  question: "As you add rows, a linear model's training and validation errors meet and flatten, both far above what the task should allow. What is the diagnosis? Would more rows help, and what would?"
  answer: "The model is underfitting: it has high bias and cannot represent the pattern even on its training data. The curves have already met, so more rows will barely help. Give it more capacity with interactions, nonlinear terms or more informative features, or weaken the penalty. A wide gap between the curves would instead indicate variance."
  points:
    - {point: "Underfitting, or high bias.", ask: "What does poor training error tell you?"}
    - {point: "More rows will barely help.", ask: "Would you pay for more labels?"}
    - {point: "Add richer features or weaken the penalty.", ask: "What would you change in the model?"}
  misconceptions:
    - {claim: "Two high, close curves indicate overfitting.", correction: "Overfitting shows as a gap."}
    - {claim: "Stronger regularisation would lower both curves.", correction: "It adds more bias."}
f-sparse-centering:
  question: "Standardising a TF-IDF matrix of a million documents by 100,000 terms exhausts memory, although the matrix itself fitted easily. Why, and what is the remedy?"
  answer: "The matrix was stored sparsely, with only its non-zero entries. Subtracting each column's mean turns almost every zero into a non-zero number, so it becomes dense: 100 billion entries, about 800 GB in float64. Scale without centring, using with_mean=False or MaxAbsScaler, since division keeps zeros at zero. TF-IDF rows are usually normalised already, so scaling can often be skipped."
  points:
    - {point: "Subtracting the mean fills in the zeros.", ask: "What happens to an empty cell?"}
    - {point: "Scale without centring, or skip scaling.", ask: "Which half of standardising is safe?"}
  misconceptions:
    - {claim: "Dividing by the standard deviation destroys sparsity.", correction: "Zero divided by a scale is still zero."}
    - {claim: "Linear models cannot be trained on sparse input.", correction: "Most solvers accept it directly."}
f-partial-fit:
  question: "A 200 GB training file will not fit in memory. A colleague loops over chunks calling SGDRegressor.fit on each. What do they end up with, and what should they call?"
  answer: "By default fit starts from scratch on every call, so the final model reflects only the last chunk. They should call partial_fit, which keeps the current weights and makes one pass over the chunk it is given. Shuffle the data, loop over the file several times, and scale the features consistently, since SGD is sensitive to order and scale."
  points:
    - {point: "The model has learned only from the last chunk.", ask: "What does each call do to the earlier weights?"}
    - {point: "Call partial_fit.", ask: "Which method learns incrementally?"}
  misconceptions:
    - {claim: "Repeated calls to fit average the chunks' models.", correction: "Each call replaces the previous model."}
    - {claim: "LinearRegression also offers partial_fit.", correction: "It has no incremental method."}
f-predict-into-auc:
  question: "A script computes roc_auc_score(y, model.predict(X)) for a logistic model and gets a disappointing 0.62. What is the bug, and the fix?"
  answer: "predict returns hard class labels, so the ranking within each class of predictions is thrown away and the ROC curve has just one interior point. The result equals balanced accuracy at that threshold and usually understates the AUC. Pass predict_proba(X)[:, 1], the positive class's probability, or decision_function(X). Both give the same AUC. Column 0 would give one minus it."
  points:
    - {point: "predict gives hard labels, which discard the ranking.", ask: "What values does predict return?"}
    - {point: "Pass positive-class probabilities or decision scores.", ask: "What should the second argument be?"}
  misconceptions:
    - {claim: "Column 0 of predict_proba is the positive class.", correction: "With labels 0 and 1, it is column 1."}
    - {claim: "AUC requires scores between 0 and 1.", correction: "Any real-valued score will do."}
f-momentum:
  question: "What does momentum add to gradient descent, and why does it help on a long, narrow loss valley?"
  answer: "Momentum keeps a velocity, an exponentially decaying sum of past gradients, and steps along that instead of the latest gradient alone. Across the valley the gradients alternate in sign and cancel, which damps the zigzag. Along the floor they agree and accumulate, so progress speeds up. A typical coefficient is 0.9. It uses no second derivatives, and too much causes overshooting."
  points:
    - {point: "Steps follow a running average of past gradients.", ask: "What does the optimiser remember?"}
    - {point: "Side-to-side oscillations cancel.", ask: "What happens across the valley?"}
    - {point: "Speed builds in the consistent direction.", ask: "What happens along the floor?"}
  misconceptions:
    - {claim: "Momentum uses the Hessian.", correction: "It needs only gradients."}
    - {claim: "Momentum makes the loss fall at every step.", correction: "It can overshoot, raising the loss for a while."}
f-rolling-mean-today:
  question: "To forecast today's sales, a colleague uses sales.rolling(7).mean() on the same row as a feature. The backtest is superb. What is wrong, and how do you repair it?"
  answer: "The pandas window ends at the current row, so the average includes today's sales, the very number being predicted. That value is not available when the forecast is made. Shift the series by one day before rolling, so that the window covers the previous seven days only. For a longer horizon shift further, and with several shops do it within each shop."
  points:
    - {point: "The window includes the value being predicted.", ask: "Which seven days are averaged?"}
    - {point: "Shift by a day, so that only earlier sales are used.", ask: "Where should the window end?"}
  misconceptions:
    - {claim: "shift(-1) gives the previous day's value.", correction: "It gives the next day's; shift(1) gives the previous."}
    - {claim: "A chronological split removes this leak.", correction: "The leak is within each row."}
f-grid-edge:
  question: "A ridge search over alpha = 0.1, 0.2, ..., 1.0 picks 1.0, with validation error still falling. What do you conclude, and how would you redesign the grid?"
  answer: "The winner is on the boundary, so the best alpha probably lies above 1 and the search has not found it. The model wants more shrinkage than it was offered. Extend the range and space it logarithmically, say from 0.001 to 10,000, since alpha acts by orders of magnitude. Look for a minimum with worse values on both sides. Alpha has no upper limit."
  points:
    - {point: "The optimum probably lies above the range searched.", ask: "What does a winner at the edge suggest?"}
    - {point: "Space the candidates logarithmically.", ask: "Are equal steps sensible for alpha?"}
  misconceptions:
    - {claim: "Ridge's alpha must lie between 0 and 1.", correction: "It can be any non-negative number."}
    - {claim: "A larger alpha means less shrinkage.", correction: "It means more."}
f-rmse-far-above-mae:
  question: "A delivery-time model has an MAE of 3 minutes and an RMSE of 15. What does the gap tell you, and what is your next step?"
  answer: "RMSE squares the errors before averaging, so it is dominated by the largest ones. A ratio of five means that most predictions are close while a few are wildly wrong; with normal errors it would be about 1.25. Sort by absolute error and inspect the worst rows for data faults or a segment the model misses. RMSE can never be below MAE."
  points:
    - {point: "A few predictions have very large errors.", ask: "How are the errors distributed?"}
    - {point: "Inspect the worst rows.", ask: "Where would you look first?"}
  misconceptions:
    - {claim: "The gap arises because RMSE is in squared units.", correction: "Both are in minutes."}
    - {claim: "The gap shows that the model predicts too high.", correction: "Neither metric shows direction."}
f-zip-as-integer:
  question: "A house-price regression takes the five-digit ZIP code as a number. What does that assume, and what would you do with 2,000 distinct codes?"
  answer: "It assumes that price changes by a fixed amount for each step in the code, as though the labels were quantities. Their numeric order and spacing say little about price. Treat ZIP as a category: use sparse one-hot columns with a ridge penalty, or an out-of-fold target encoding. Pool rare codes into larger areas, and plan for codes not seen in training."
  points:
    - {point: "It assumes that price moves linearly with the code's value.", ask: "What would its coefficient mean?"}
    - {point: "Encode it as a category, by one-hot or target encoding.", ask: "Which columns would replace it?"}
  misconceptions:
    - {claim: "Label-encoding the codes as 0 to 1,999 solves it.", correction: "That is still one arbitrary numeric scale."}
    - {claim: "Standardising the code makes it meaningful.", correction: "Rescaling keeps the same false ordering."}
f-log-loss-confident:
  question: "Two classifiers have the same accuracy, but one has a much worse log loss. How can that be? What does a single prediction contribute?"
  answer: "Accuracy only checks which side of the threshold a prediction falls on, whereas log loss scores the probability itself. Each row contributes minus the log of the probability given to the true class: 0.69 for one half, and 4.6 for one in a hundred. The worse model may be very confident when it is wrong, or too timid when right. Recalibration often helps."
  points:
    - {point: "Log loss depends on confidence, which accuracy ignores.", ask: "Are 0.51 and 0.99 treated alike?"}
    - {point: "−log of the probability given to the true class.", ask: "What is the formula for one row?"}
  misconceptions:
    - {claim: "Log loss is bounded above by 1.", correction: "It is unbounded."}
    - {claim: "Correctly classified rows add nothing to log loss.", correction: "They add something unless the probability is exactly 1."}
f-missing-income-zero:
  question: "Income is missing for a fifth of applicants, and a colleague fills it with 0 before a linear model. What harm does that do, and what is a better simple approach?"
  answer: "The model reads those applicants as really earning nothing, so they sit at one extreme and distort the income slope. Fill with the training median instead and add a binary column marking which values were missing. That flag gives the group its own offset, which matters because declining to state an income may itself be predictive. Dropping the rows loses data and can bias the sample."
  points:
    - {point: "Unknown incomes are treated as true zeros, distorting the slope.", ask: "How does the model read a 0?"}
    - {point: "Add a missingness indicator alongside the imputed value.", ask: "How can the model know which were filled?"}
  misconceptions:
    - {claim: "The model ignores rows whose value is zero.", correction: "They take part in the fit like any others."}
    - {claim: "Dropping incomplete rows is always unbiased.", correction: "It depends on why they are missing."}
f-torch-zero-grad:
  question: "A PyTorch linear regression loop calls loss.backward() and optimizer.step(), and nothing else, on each batch. The loss swings and never settles. What is missing, and why does it matter?"
  answer: "The loop never calls optimizer.zero_grad(). PyTorch adds each new gradient to whatever is already stored in .grad, so every step uses the sum of all earlier gradients rather than the current one. Stale directions keep pushing the weights past the minimum. Clear the gradients once per batch, before backward. Accumulation is deliberate: it lets you simulate a larger batch."
  points:
    - {point: "The gradients must be cleared each batch with zero_grad.", ask: "Which call is absent?"}
    - {point: "backward adds to the stored gradients rather than replacing them.", ask: "What is in .grad on the tenth batch?"}
  misconceptions:
    - {claim: "zero_grad resets the weights.", correction: "It clears only the gradients."}
    - {claim: "zero_grad belongs between backward and step.", correction: "That would erase the gradient before it is used."}
f-broadcast-mse:
  question: "In NumPy, y has shape (n,) and the predictions have shape (n, 1). np.mean((y - pred)**2) runs without error but looks far too large. What happened, and what is the fix?"
  answer: "Broadcasting expands the two arrays into an n by n matrix, so every prediction is compared with every target rather than only its own. For a good model the mean is then about twice the variance of y. Flatten the predictions with ravel, or reshape y into a column, so that the shapes match. An assertion on shapes prevents a repeat."
  points:
    - {point: "Broadcasting compares every prediction with every target.", ask: "What shape is the difference?"}
    - {point: "Flatten or reshape so that the shapes match.", ask: "What one call repairs it?"}
  misconceptions:
    - {claim: "NumPy treats shapes (n,) and (n, 1) as identical.", correction: "The first broadcasts as a row."}
    - {claim: "Transposing the one-dimensional y makes it a column.", correction: "Transposing a 1-D array does nothing."}
f-test-set-reuse:
  question: "A team tries 300 feature sets, scores each on the test set and reports the best. Why is that figure suspect, and what should the process have been?"
  answer: "Each score is true performance plus sampling noise, and taking the best of 300 favours a candidate that was lucky on those rows. The reported figure is therefore optimistic, even though no model was trained on them. Compare candidates on a validation set or by cross-validation, and use the test set once, for the final choice. Now they need fresh data."
  points:
    - {point: "The winner is partly lucky, so its score is optimistic.", ask: "What does taking a maximum do to noise?"}
    - {point: "Choose on validation data and test only once.", ask: "Which data should pick the winner?"}
  misconceptions:
    - {claim: "A test score stays unbiased as long as no weights are fitted on it.", correction: "Selecting on it also biases it."}
    - {claim: "Trying more candidates reduces the optimism.", correction: "It increases it."}
f-one-vs-rest-softmax:
  question: "For five mutually exclusive classes, how does one-vs-rest logistic regression differ from multinomial logistic regression, in training and in the probabilities?"
  answer: "One-vs-rest trains five separate binary models, each separating one class from all the others. Their raw probabilities need not sum to one, so they are normalised afterwards. The multinomial model fits all five weight vectors jointly under one cross-entropy loss, and its softmax makes the probabilities sum to one by construction. Both have linear boundaries. Separate binary models also suit multilabel tasks."
  points:
    - {point: "One-vs-rest fits a separate binary model for each class.", ask: "How many fits are there?"}
    - {point: "Multinomial probabilities sum to one through a softmax.", ask: "What ties the five outputs together?"}
  misconceptions:
    - {claim: "One-vs-rest trains a model for each pair of classes.", correction: "That is one-vs-one."}
    - {claim: "Softmax makes the decision boundaries curved.", correction: "They remain linear in the features."}
f-convergence-warning:
  question: "LogisticRegression warns 'lbfgs failed to converge', and a colleague silences the warning. What does it mean, and what would you try first?"
  answer: "The solver reached its iteration limit, 100 by default, before meeting its tolerance, so the coefficients are wherever it happened to stop rather than the optimum. The usual cause is features on very different scales. Standardise them first, and then raise max_iter if necessary. A stronger penalty also helps. Silencing the warning changes nothing about the fit."
  points:
    - {point: "The solver stopped before reaching the optimum.", ask: "What state are the coefficients in?"}
    - {point: "Scale the features.", ask: "What about the inputs slows the solver?"}
  misconceptions:
    - {claim: "The warning means that the loss has several local minima.", correction: "The logistic loss is convex."}
    - {claim: "Tightening the tolerance makes it finish sooner.", correction: "A smaller tolerance needs more iterations."}
f-xor-linear:
  question: "Why can logistic regression on two binary inputs not learn XOR, and what is the smallest change to the features that lets it?"
  answer: "Its decision boundary is a straight line in the inputs, and XOR's positive cases lie on opposite corners of a square, so no line separates them from the negatives. Add the product x1·x2 as a third feature. Then x1 + x2 − 2·x1·x2 equals XOR exactly, and the model is still linear in its weights. More data or more iterations would not help."
  points:
    - {point: "No straight line separates the two classes.", ask: "Where do the four points lie?"}
    - {point: "Add the product of the two inputs.", ask: "Which one column would you add?"}
  misconceptions:
    - {claim: "The sigmoid lets the boundary curve.", correction: "The boundary is still where a linear score is zero."}
    - {claim: "Squaring each binary input solves it.", correction: "The square of 0 or 1 is the same value."}
f-downsampled-negatives:
  question: "You keep every click but only a tenth of the non-clicks, and fit logistic regression. What is wrong with its probabilities, and how do you correct them?"
  answer: "Clicks are over-represented in training, so the predicted probabilities are too high: the odds are inflated tenfold. Divide the odds by ten, which means subtracting ln 10, about 2.3, from the intercept. Alternatively give each retained non-click a weight of ten when fitting. The slopes and ranking are roughly unaffected, but bidding or expected revenue needs the corrected values."
  points:
    - {point: "They are too high.", ask: "In which direction are they off?"}
    - {point: "Divide the odds by ten, or weight negatives by ten.", ask: "How do you undo the sampling?"}
  misconceptions:
    - {claim: "Downsampling negatives makes the probabilities too low.", correction: "It raises them."}
    - {claim: "Every slope must be divided by ten.", correction: "Only the intercept needs shifting."}
f-f1-harmonic:
  question: "A classifier has precision 0.9 and recall 0.1. What is its F1, and why is F1 not a plain average?"
  answer: "F1 is the harmonic mean, 2PR/(P + R), which here is 0.18. A plain average would give 0.5 and hide the poor recall. The harmonic mean is pulled towards the smaller of the two, so a model scores well only when both are good. F1 ignores true negatives and depends on the threshold. F-beta with beta above one favours recall."
  points:
    - {point: "F1 is 0.18.", ask: "Can you work out the number?"}
    - {point: "The harmonic mean is dominated by the weaker of the two.", ask: "Can one high value make up for a low one?"}
  misconceptions:
    - {claim: "F1 is the geometric mean of precision and recall.", correction: "It is the harmonic mean."}
    - {claim: "F1 rewards true negatives.", correction: "They do not appear in it."}
f-unshuffled-kfold:
  question: "A file is sorted by price. cross_val_score(LinearRegression(), X, y, cv=5) gives terrible R² values, while a random holdout looks fine. Why, and what would you change?"
  answer: "For regression, an integer cv means KFold without shuffling, so each fold is a consecutive block and covers one narrow price band that training lacks. The variance within such a fold is tiny, which makes R² very poor or negative. Pass KFold(5, shuffle=True) with a fixed seed, provided that the rows are independent. train_test_split shuffles by default, hence the difference."
  points:
    - {point: "Each fold is a consecutive block from one price band.", ask: "Which rows make up the first fold?"}
    - {point: "Shuffle the rows before making folds.", ask: "Which option would you set?"}
  misconceptions:
    - {claim: "cross_val_score shuffles by default.", correction: "It keeps the row order."}
    - {claim: "Held-out R² cannot be negative.", correction: "It is negative when the model is worse than that fold's mean."}
f-adagrad-rare-words:
  question: "How does AdaGrad set its step sizes, why does that suit sparse text features, and what is its weakness?"
  answer: "Each weight has its own rate: the base rate divided by the square root of that weight's accumulated squared gradients. Rare words have accumulated little, so they take large steps when they do appear, while common words take small ones. The sum only grows, so the rates decay towards zero and learning can stall. RMSProp and Adam use a moving average instead."
  points:
    - {point: "Each weight's step is scaled down by its past squared gradients.", ask: "What is in the denominator?"}
    - {point: "Rare features get larger updates.", ask: "What happens to a seldom-seen word?"}
    - {point: "The rates only shrink, so learning can stall.", ask: "What happens late in a long run?"}
  misconceptions:
    - {claim: "Frequent features get the largest steps.", correction: "They get the smallest."}
    - {claim: "AdaGrad forgets old gradients.", correction: "It sums them all; RMSProp forgets."}
f-hinge-vs-logistic:
  question: "A linear SVM and logistic regression both learn a hyperplane. How do their losses treat a point that is far on the correct side, and which gives probabilities?"
  answer: "The SVM's hinge loss is exactly zero beyond the margin, so such a point has no influence and the solution rests on the support vectors. The logistic loss becomes tiny but never reaches zero, so every point pulls a little. Logistic regression outputs probabilities directly, whereas SVM scores need a calibration step such as Platt scaling. Their accuracy is often similar."
  points:
    - {point: "Hinge loss is exactly zero beyond the margin.", ask: "Does the SVM care about that point?"}
    - {point: "Logistic loss stays slightly positive.", ask: "Does logistic regression ever stop caring?"}
    - {point: "Only logistic regression gives probabilities directly.", ask: "Which output can be read as a chance?"}
  misconceptions:
    - {claim: "The support vectors are the points farthest from the boundary.", correction: "They are on or inside the margin, or misclassified."}
    - {claim: "An SVM's decision value is a probability.", correction: "It is an unbounded score."}
f-permutation-twins:
  question: "How is permutation importance computed? Why might a predictive feature look unimportant by drop-and-refit importance when it has a near-duplicate?"
  answer: "Permutation importance shuffles one column in held-out data, leaves the fitted model alone, and measures how much the score worsens. Drop-and-refit instead trains again without the column. A near-duplicate then takes over its job, so the score barely moves and both can look useless. Assess correlated features as a group. Neither method measures a causal effect."
  points:
    - {point: "Shuffle one column and measure the drop in score.", ask: "What is done to the data?"}
    - {point: "The duplicate supplies the same information after the refit.", ask: "What does the retrained model lean on?"}
  misconceptions:
    - {claim: "Permutation importance retrains the model for each feature.", correction: "It uses the same fitted model."}
    - {claim: "Two features with low importance can both be dropped safely.", correction: "Each may be covering for the other."}
f-pca-before-regression:
  question: "A colleague keeps the principal components that explain 95% of the variance, and the regression gets much worse. How can that happen, and what would you do instead?"
  answer: "PCA chooses directions by the variance of the features and never looks at the target. The signal can lie in a low-variance direction, such as the difference between two correlated columns, and that was discarded. Choose the number of components by cross-validated prediction error, or use partial least squares or ridge on all the features. Check too that the columns were standardised."
  points:
    - {point: "The signal may lie in the discarded low-variance directions.", ask: "What was in the other 5%?"}
    - {point: "Cross-validate the component count, or use PLS or ridge.", ask: "How could the target guide the reduction?"}
  misconceptions:
    - {claim: "95% of the variance means 95% of the predictive information.", correction: "It is variance of the features only."}
    - {claim: "PCA orders components by correlation with the target.", correction: "It never sees the target."}
f-poly-count:
  question: "You apply degree-2 PolynomialFeatures to 100 columns with 2,000 rows. Roughly how many features result, and what does that do to plain least squares?"
  answer: "There are 100 linear terms, 100 squares and 4,950 pairwise products: 5,150, plus the constant. That is more features than rows, so least squares has no unique solution and can typically fit the training data exactly, noise included. Use a ridge or lasso penalty, or add only the interactions that you have reason to expect. The count grows quadratically with the columns."
  points:
    - {point: "About 5,000 features.", ask: "How many pairs are there?"}
    - {point: "With more features than rows, it fits the noise.", ask: "What will the training error be?"}
  misconceptions:
    - {claim: "Degree 2 just doubles the number of columns.", correction: "It also adds every pairwise product."}
    - {claim: "Zero training error shows that the expansion worked.", correction: "So many features can fit any targets."}
f-stockout-loss:
  question: "Running out of stock costs nine times as much per unit as overstocking. Why is a squared-error forecast the wrong order quantity, and what loss would you train with?"
  answer: "Squared error penalises both directions equally and so predicts the mean, which leaves you short far too often. Use the pinball loss, that is quantile regression, with underprediction weighted nine to one. The best order is the 90th percentile of demand, since 9/(9 + 1) is 0.9. Check on held-out days that demand exceeds the order about a tenth of the time."
  points:
    - {point: "Squared error treats over- and underprediction alike.", ask: "Does it know which mistake is dearer?"}
    - {point: "Use quantile loss at the 90th percentile.", ask: "Which part of the demand distribution do you want?"}
  misconceptions:
    - {claim: "The right target is the 10th percentile.", correction: "Costly shortages call for a high quantile."}
    - {claim: "Plain absolute error handles the unequal costs.", correction: "It is symmetric and gives the median."}
f-sgd-noise-floor:
  question: "With a constant learning rate, SGD's loss falls quickly and then jitters just above the least-squares optimum for ever. Why, and how do you get closer?"
  answer: "Each mini-batch gives only a noisy estimate of the full gradient, and that noise does not vanish at the optimum. With a fixed step the weights keep bouncing around it, in a region that grows with the rate. Decay the learning rate, increase the batch size, or average the iterates. Running longer at the same settings does not help, and the loss is convex."
  points:
    - {point: "Mini-batch gradients stay noisy even at the optimum.", ask: "Is one batch's gradient zero at the solution?"}
    - {point: "Decay the rate, enlarge the batches, or average the weights.", ask: "How do you quieten the updates?"}
  misconceptions:
    - {claim: "Smaller batches reduce the jitter.", correction: "They increase the gradient noise."}
    - {claim: "Random mini-batch gradients are biased.", correction: "They are unbiased, only noisy."}
f-elastic-net-ratio:
  question: "In scikit-learn's ElasticNet, what do alpha and l1_ratio each control, and what do you get at l1_ratio = 1?"
  answer: "alpha sets the overall strength of the penalty, and l1_ratio sets the mix between its L1 and L2 parts. At l1_ratio = 1 the penalty is pure L1, which is the lasso; at 0 it is a pure ridge-type penalty. Tune both together by cross-validation on standardised features. Beware that R's glmnet uses the name alpha for the mix and lambda for the strength."
  points:
    - {point: "alpha is the overall penalty strength.", ask: "Which one says how much shrinkage there is?"}
    - {point: "l1_ratio is the mix of L1 and L2.", ask: "Which one says what kind?"}
    - {point: "At 1 it is the lasso.", ask: "Which familiar model is the extreme?"}
  misconceptions:
    - {claim: "l1_ratio = 1 gives ridge.", correction: "It gives the lasso."}
    - {claim: "l1_ratio is the fraction of coefficients set to zero.", correction: "It weights the penalty terms."}
f-refit-after-cv:
  question: "Five-fold cross-validation leaves you with five fitted ridge models. Which one do you deploy, and what was the cross-validation for?"
  answer: "Usually none of them. Refit one model on all the training data with the chosen settings, since more rows give better estimates. Cross-validation evaluated the procedure: it estimated performance on new data and let you choose the penalty. Picking the fold with the best score mostly picks the easiest validation rows. GridSearchCV performs the refit by default."
  points:
    - {point: "Refit on all the training data.", ask: "Which rows should the shipped model see?"}
    - {point: "It estimates out-of-sample performance and guides tuning.", ask: "What did the five scores buy you?"}
  misconceptions:
    - {claim: "Deploy the model from the best-scoring fold.", correction: "Its score mostly reflects an easy fold."}
    - {claim: "Each fold continues training the previous fold's model.", correction: "Each starts afresh."}
f-serving-unscaled:
  question: "A ridge model was trained on standardised features, but the service feeds it raw values. What will you see, and how do you stop it recurring?"
  answer: "The weights are per standard deviation, so multiplying them by raw values gives predictions that are wildly off, dominated by columns with large units. No error is raised, because the shapes still match. Save the scaler and model together as one pipeline, so that training and serving run the same transformation. Add a test that compares offline and online predictions for the same rows."
  points:
    - {point: "Predictions will be badly wrong.", ask: "What happens to the outputs?"}
    - {point: "No error is raised.", ask: "Will the service complain?"}
    - {point: "Ship the scaler and model as one pipeline.", ask: "What should the saved artefact contain?"}
  misconceptions:
    - {claim: "Ridge rescales its inputs automatically when predicting.", correction: "It only computes a weighted sum."}
    - {claim: "Fitting a new scaler on each request fixes it.", correction: "The training statistics must be used."}
f-macro-micro:
  question: "A ten-class softmax model has a micro F1 of 0.92 and a macro F1 of 0.45. How is macro F1 computed, and what does the gap tell you?"
  answer: "Macro F1 computes an F1 for each class and takes their unweighted mean, so every class counts equally. Micro F1 pools all the decisions, and in single-label problems equals accuracy, so the large classes dominate it. The gap shows that the model does well on common classes and badly on rare ones. Look at the per-class report and the confusion matrix."
  points:
    - {point: "Macro is the unweighted mean of the per-class scores.", ask: "How much does each class count?"}
    - {point: "The model does badly on rare classes.", ask: "Where are the failures?"}
  misconceptions:
    - {claim: "Macro F1 weights the classes by their size.", correction: "That is weighted F1."}
    - {claim: "The gap between them indicates overfitting.", correction: "Both come from the same data; it reflects uneven class performance."}
f-stacking-in-sample:
  question: "You blend a ridge model and a deep random forest with a linear regression fitted on their training-set predictions. What will the blender do, and how should it be trained?"
  answer: "The forest nearly memorises its training rows, so its in-sample predictions look almost perfect and the blender gives it nearly all the weight, whatever its real merit. Train the blender on out-of-fold predictions, or on a separate holdout, so that it sees each model's errors on unseen rows. Then refit the base models on all the data and evaluate the whole stack on a test set."
  points:
    - {point: "It will overweight the forest, which memorised those rows.", ask: "Which model looks better in sample?"}
    - {point: "Fit it on out-of-fold or holdout predictions.", ask: "Which predictions are honest?"}
  misconceptions:
    - {claim: "The blender should be fitted on the final test set.", correction: "That spoils the evaluation."}
    - {claim: "Least-squares blending weights always sum to one.", correction: "Only if they are constrained to."}
f-r2-argument-order:
  question: "A colleague writes r2_score(pred, y) and mean_squared_error(pred, y). Which result is affected by the argument order, and why?"
  answer: "Mean squared error is symmetric, since squaring a difference removes its sign, so that figure is right. R² is affected: it divides the squared error by the variation of its first argument, which should be the true values. Swapped, it uses the predictions' variation, which is usually smaller, so the score comes out too low. Use keyword arguments, y_true and y_pred."
  points:
    - {point: "MSE is the same either way round.", ask: "Does (a − b)² differ from (b − a)²?"}
    - {point: "R²'s denominator becomes the variance of the predictions.", ask: "What does R² divide by?"}
  misconceptions:
    - {claim: "r2_score is just the squared correlation, so it is symmetric.", correction: "It is one minus a ratio that depends on the order."}
    - {claim: "scikit-learn metrics take the predictions first.", correction: "The true values come first."}
f-bigrams-negation:
  question: "A bag-of-words logistic model rates 'good, not bad' and 'bad, not good' identically. Why, and what cheap change helps?"
  answer: "Both texts have the same word counts, and the representation discards order, so the model receives identical vectors. Each word adds one fixed weight regardless of its neighbours. Add bigrams, for example with ngram_range=(1, 2), so that 'not good' gets a weight of its own. The vocabulary grows, so prune rare terms and regularise. Make sure a stop list does not remove 'not'."
  points:
    - {point: "Word order is lost, so the inputs are identical.", ask: "What vector does each text become?"}
    - {point: "Add bigram features.", ask: "How could 'not good' get its own weight?"}
  misconceptions:
    - {claim: "TF-IDF weighting restores word order.", correction: "It only rescales the counts."}
    - {claim: "Removing stop words helps with negation.", correction: "It often deletes 'not'."}
f-cv-difference-noise:
  question: "Model A's cross-validated RMSE is 10.2 and model B's is 10.1, with fold scores ranging from 9 to 11.5. A colleague declares B the winner. What do you say, and how would you compare them?"
  answer: "A gap of 0.1 may be noise, and the two averages alone do not establish a winner. Evaluate both on identical folds and examine the per-fold differences, since pairing cancels the shared difficulty of each fold. Repeat with new shuffles to see whether the sign holds. Fold scores are not independent, so a naive t-test is overconfident. If they tie, choose the simpler model."
  points:
    - {point: "So small a gap could be chance.", ask: "Would B win on another sample?"}
    - {point: "Compare paired differences on the same folds.", ask: "How do you cancel out hard and easy folds?"}
  misconceptions:
    - {claim: "Fold scores are independent observations.", correction: "Their training sets overlap."}
    - {claim: "Overlapping ranges prove that the models are equal.", correction: "One may still win in every fold."}
f-newton-vs-gd:
  question: "For logistic regression, what does Newton's method use that gradient descent does not? Why is it attractive with 50 features but not with a million?"
  answer: "Newton's method uses the Hessian, the matrix of second derivatives, to scale each step by the curvature. It typically converges in around ten iterations, with little tuning. But the Hessian has p² entries and solving with it costs about p³, which is trivial at 50 features and infeasible at a million. There, use L-BFGS or SGD. Both approaches target the same optimum."
  points:
    - {point: "It uses curvature, the Hessian.", ask: "Which derivatives are involved?"}
    - {point: "It needs very few iterations.", ask: "What do you gain?"}
    - {point: "Each step's cost grows as p² or p³.", ask: "How big is the matrix?"}
  misconceptions:
    - {claim: "Newton's method solves logistic regression in a single step.", correction: "That holds only for a quadratic loss."}
    - {claim: "It finds a better optimum than converged gradient descent.", correction: "The loss is convex, so the optimum is the same."}
f-double-sigmoid:
  question: "A PyTorch logistic model ends in a sigmoid and is trained with BCEWithLogitsLoss. It learns poorly. What is the bug, and the fix?"
  answer: "BCEWithLogitsLoss applies a sigmoid internally, so the scores are squashed twice. The probability that the loss sees is confined between 0.5 and about 0.73, and the gradients are weak. Remove the model's sigmoid and pass raw logits, applying a sigmoid only when you need probabilities. Switching to BCELoss also works, but the fused version is more stable numerically."
  points:
    - {point: "The sigmoid is applied twice.", ask: "What does that loss do to its input?"}
    - {point: "Feed it raw logits, or switch to BCELoss.", ask: "Which line would you change?"}
  misconceptions:
    - {claim: "BCEWithLogitsLoss expects probabilities.", correction: "It expects unbounded scores."}
    - {claim: "A separate sigmoid with BCELoss is more stable numerically.", correction: "The fused loss is the more stable."}
f-precision-prevalence:
  question: "A classifier had 90% precision on a balanced test set. In production only 1% of cases are positive, though each class looks as before. What happens to precision and to recall?"
  answer: "Precision falls sharply, because the same false positive rate now applies to vastly more negatives, whose false alarms swamp the true ones. With 90% recall and a 10% false positive rate it would be about 8%. Recall is unchanged, as it is computed among the positives only. ROC AUC is unchanged too. Evaluate at the real prevalence and reconsider the threshold."
  points:
    - {point: "Precision falls sharply.", ask: "Who makes up the flagged cases now?"}
    - {point: "Recall stays the same.", ask: "Do negatives enter recall?"}
  misconceptions:
    - {claim: "Precision is a property of the model alone.", correction: "It depends on prevalence."}
    - {claim: "Rarer positives lower the ROC AUC.", correction: "It does not depend on the class mix."}
f-constant-column-scaling:
  question: "Your hand-written standardiser works on the full data, but in one fold every weight becomes NaN. One feature is a very rare flag. What happened, and how do you guard against it?"
  answer: "In that fold's training rows the flag is always zero, so its standard deviation is zero and scaling computes zero divided by zero. The NaN enters every prediction and gradient, and so spreads to all the weights. Replace a zero standard deviation with one, as StandardScaler does, or drop constant columns within each fold. Assert that the inputs are finite before fitting."
  points:
    - {point: "The column is constant there, so scaling divides by zero.", ask: "What is its standard deviation in that fold?"}
    - {point: "Use a scale of one, or drop constant columns.", ask: "What should the code do in that case?"}
  misconceptions:
    - {claim: "A lower learning rate removes these NaNs.", correction: "They are already in the inputs."}
    - {claim: "Min-max scaling by hand avoids the problem.", correction: "The range is zero too."}
f-new-feature-train-error:
  question: "A colleague shows that training MSE is lowest at lambda = 0 and concludes that ridge does not help. What is wrong with the argument, and what is the right experiment?"
  answer: "Ordinary least squares minimises training MSE by definition, so lambda = 0 wins that comparison on every data set and the result says nothing. Ridge gives up some training fit in return for lower variance on new data. Compare values of lambda by cross-validation or on a validation set. Zero could still win there, if the rows are plentiful and the features few."
  points:
    - {point: "No penalty always wins on training error.", ask: "Could that plot ever have looked different?"}
    - {point: "Compare lambdas on held-out data.", ask: "Which error should be plotted?"}
  misconceptions:
    - {claim: "A well-chosen lambda lowers training MSE.", correction: "It can only raise it or leave it the same."}
    - {claim: "Ridge helps by reducing bias.", correction: "It adds bias and reduces variance."}
f-label-delay:
  question: "You predict default within twelve months, and label every loan that has not defaulted so far as good, including last month's. What is the problem, and how do you build the training set?"
  answer: "Recent loans have not had time to default, so some that are labelled good will turn out bad. The model underestimates risk and learns that anything typical of new loans is safe. Train only on loans issued at least twelve months ago, whose outcome window is complete. Apply that cutoff to good and bad loans alike, and to the validation data too."
  points:
    - {point: "Recent loans labelled good may still default.", ask: "Is last month's outcome known?"}
    - {point: "Use only loans with a full twelve months of history.", ask: "Which loans qualify?"}
  misconceptions:
    - {claim: "The labelling makes the model overestimate risk.", correction: "It underestimates it."}
    - {claim: "Keep recent defaults but drop recent good loans.", correction: "That biases the default rate upwards."}
f-price-level-baseline:
  question: "A linear model predicts tomorrow's temperature with a test R² of 0.9, and its plot tracks the truth one day late. What has it probably learned, and what should it be compared with?"
  answer: "It has probably learned to copy today's temperature, with a weight near one on the latest lag. R² is high because it compares the model with the overall mean, a very weak rival for a seasonal, persistent series. Compare its error with the persistence forecast, tomorrow equals today, on the same test days. Only the improvement over that shows skill."
  points:
    - {point: "It mostly repeats the latest observed value.", ask: "Why does the curve lag?"}
    - {point: "Benchmark it against a no-change forecast.", ask: "What is the simplest serious rival?"}
  misconceptions:
    - {claim: "R² measures improvement over predicting the previous value.", correction: "Its baseline is the mean."}
    - {claim: "Shifting the predictions back a day fixes the lag.", correction: "That uses information from the future."}
f-epoch-arithmetic:
  question: "You have 50,000 rows, a batch size of 100 and train for 20 epochs. What is an epoch, and how many weight updates happen in all?"
  answer: "An epoch is one complete pass through the training data. With batches of 100 there are 500 updates per epoch, so 20 epochs give 10,000 updates. Each update uses the average gradient over its batch. Doubling the batch size would halve the number of updates for the same epochs, and full-batch descent would make only 20. Reshuffle between epochs."
  points:
    - {point: "One full pass over the training rows.", ask: "What has happened after one epoch?"}
    - {point: "10,000 updates.", ask: "How many batches per epoch, times how many epochs?"}
  misconceptions:
    - {claim: "An epoch is a single mini-batch step.", correction: "That is an iteration."}
    - {claim: "Larger batches give more updates per epoch.", correction: "They give fewer."}
f-gradient-check:
  question: "You have coded the gradient of a custom regression loss by hand. How do you check it numerically, and why not make the perturbation as small as possible?"
  answer: "Nudge one weight up and down by a small h, and compare (L(w + h) − L(w − h))/2h with your analytic derivative, using relative error. If h is too tiny, the two losses are nearly equal and floating-point rounding dominates their difference. About 1e-5 in double precision works well. Keep the batch fixed, and avoid kinks such as absolute value at zero."
  points:
    - {point: "Compare it with a finite difference of the loss.", ask: "How can you get a slope from loss values alone?"}
    - {point: "Rounding error dominates when the step is tiny.", ask: "What happens when you subtract nearly equal floats?"}
  misconceptions:
    - {claim: "A smaller perturbation is always more accurate.", correction: "Rounding eventually takes over."}
    - {claim: "A falling loss proves that the gradient is right.", correction: "A wrong gradient can still point downhill."}
f-minmax-outlier:
  question: "Most values of a feature lie between 0 and 100, but one is a million. What does min-max scaling do to it, and what would you use before a ridge model?"
  answer: "The outlier sets the range, so it maps to one and all the ordinary values are squeezed below 0.0001. The feature then needs a huge coefficient to matter, which the penalty suppresses. Check whether the value is an error, then clip it or take a log before scaling. Scaling by median and interquartile range restores the spread, but leaves the outlier extreme."
  points:
    - {point: "The ordinary values are squashed near zero.", ask: "Where does 100 end up?"}
    - {point: "Clip, log-transform or use robust scaling.", ask: "What would tame that value?"}
  misconceptions:
    - {claim: "Min-max scaling removes the outlier's influence.", correction: "It is just as extreme relative to the rest."}
    - {claim: "The mean and standard deviation are robust to outliers.", correction: "One huge value distorts both."}
f-validation-better-than-train:
  question: "A Keras linear model with an L2 penalty reports a training loss above its validation loss in early epochs. Give two innocent reasons tied to how the training figure is logged and to the split."
  answer: "The training figure is averaged over the batches during the epoch, while the weights are still improving, whereas validation is measured at the end with the better weights. Also, a small validation set may simply contain easier rows, with fewer outliers. Evaluate both sets with the same final weights, and try another split. The L2 term is included in both losses, so it is not the reason."
  points:
    - {point: "Training loss is averaged while the weights are still improving.", ask: "When is each number measured?"}
    - {point: "The validation rows may happen to be easier.", ask: "Could the split itself explain it?"}
  misconceptions:
    - {claim: "Training loss above validation loss means overfitting.", correction: "Overfitting gives the opposite gap."}
    - {claim: "Validation loss can never be lower than training loss.", correction: "Timing or chance can make it lower."}
f-predict-one-row:
  question: "model.predict(np.array([3.0, 1.5, 7.0])) fails with 'Expected 2D array' on a three-feature regression. What shape does it want, and which reshape is right?"
  answer: "scikit-learn expects a two-dimensional array with one row per sample and one column per feature. A flat array is ambiguous: it could be one sample or three. For a single sample use reshape(1, -1), giving shape (1, 3). reshape(-1, 1) would mean three samples of one feature, and would fail here. The result is an array holding one prediction."
  points:
    - {point: "Rows are samples and columns are features.", ask: "What do the two axes mean?"}
    - {point: "reshape(1, -1), giving one row of three.", ask: "Which way round for a single case?"}
  misconceptions:
    - {claim: "reshape(-1, 1) is right for a single sample.", correction: "That is for a single feature."}
    - {claim: "scikit-learn puts features in rows.", correction: "Features are columns."}
f-class-weight-balanced:
  question: "What does class_weight='balanced' do in logistic regression, and what happens to the predicted probabilities of the rare class?"
  answer: "Each row's loss is weighted inversely to the frequency of its class, so both classes carry the same total weight. No rows are added or removed. The model behaves as though the classes were equally common, so its probabilities for the rare class are too high. Recall at the 0.5 threshold usually rises and precision falls. Recalibrate if you need real probabilities."
  points:
    - {point: "Errors on the rare class count for more in the loss.", ask: "What changes in the objective?"}
    - {point: "The rare class's probabilities are inflated.", ask: "Can you still read them as real risks?"}
  misconceptions:
    - {claim: "It creates synthetic minority rows.", correction: "It only reweights the existing rows."}
    - {claim: "Balancing improves calibration.", correction: "It distorts the probabilities."}
f-perceptron-rule:
  question: "When does the perceptron update its weights, and what happens if the classes are not linearly separable?"
  answer: "It updates only when it misclassifies an example, adding the feature vector times the label, coded as plus or minus one. On separable data it stops after finitely many mistakes, at some separating line, not necessarily the widest-margin one. Otherwise some example is always wrong, so the weights keep changing and never converge. Cap the epochs and average the weights, or use logistic regression."
  points:
    - {point: "Only on misclassified examples.", ask: "What does a correct prediction trigger?"}
    - {point: "It never converges on non-separable data.", ask: "Does it ever get a clean pass?"}
  misconceptions:
    - {claim: "The perceptron finds the maximum-margin boundary.", correction: "It stops at any separator."}
    - {claim: "It outputs probabilities.", correction: "It gives only a score and its sign."}
f-adversarial-validation:
  question: "You train a logistic model to tell training rows from production rows, and it gets an AUC of 0.95. What does that show, and how do you use the model?"
  answer: "The two sets are easy to tell apart, so the feature distribution has shifted and offline validation may not reflect production. With no shift the AUC would be about 0.5. Inspect the largest standardised coefficients to find which features differ, then fix, drop or reweight. Exclude IDs and timestamps first, since they separate the sets trivially. It does not show that accuracy has fallen."
  points:
    - {point: "Production inputs are distributed differently from training inputs.", ask: "Why can it tell them apart?"}
    - {point: "Its largest weights identify the shifted features.", ask: "How do you find what changed?"}
  misconceptions:
    - {claim: "A high AUC here is good news.", correction: "You hope for about 0.5."}
    - {claim: "It proves that the relation between features and target changed.", correction: "It never sees the target."}
f-merge-duplicates:
  question: "After joining a promotions table, your 100,000 customers become 140,000 rows and the regression's random-split score improves. What probably happened, and how do you fix it?"
  answer: "Some customers match several promotions, so the one-to-many join repeated their rows. Those customers now count more in the fit, and their copies fall on both sides of the split, which flatters the score. Aggregate the promotions to one row per customer before joining, for example as a count. In pandas, validate='one_to_one' makes the merge fail if keys repeat."
  points:
    - {point: "Customers with several matches were repeated by the join.", ask: "Where did 40,000 rows come from?"}
    - {point: "Aggregate to one row per customer first.", ask: "What should the right-hand table look like?"}
  misconceptions:
    - {claim: "A left join can never increase the row count.", correction: "It does when keys repeat on the right."}
    - {claim: "The extra rows are extra independent evidence.", correction: "They repeat the same outcomes."}
f-top-k-calls:
  question: "Sales can ring only 500 of 100,000 leads a week. How should you use and evaluate a logistic model, and why is overall AUC not enough?"
  answer: "Rank the leads by predicted probability and ring the top 500, rather than using a 0.5 threshold. Evaluate by precision at 500, the share of those who convert, or by lift over the current method. AUC averages over the entire ranking, nearly all of which will never be called, so a model with higher AUC can be worse at the very top."
  points:
    - {point: "Measure the conversion rate among the top 500.", ask: "Which metric matches the capacity?"}
    - {point: "AUC mostly reflects parts of the ranking that nobody calls.", ask: "Which leads does AUC take into account?"}
  misconceptions:
    - {claim: "The higher-AUC model always has the better top 500.", correction: "ROC curves can cross."}
    - {claim: "Ranking requires calibrated probabilities.", correction: "Only the order matters."}
f-l1-saga-solver:
  question: "Why does plain gradient descent on an L1-penalised loss rarely give exact zeros, and what does proximal gradient descent do differently?"
  answer: "The absolute value has a kink at zero, and its subgradient pushes with constant size, so a small weight steps over zero and oscillates rather than landing on it. Proximal descent takes a gradient step on the data loss alone, then soft-thresholds: it moves each weight towards zero by the rate times lambda, and sets it to exactly zero if it would cross."
  points:
    - {point: "Fixed-size pushes make weights hop across zero.", ask: "What happens to a weight of 0.001?"}
    - {point: "Soft-threshold after each step, clamping small weights to zero.", ask: "What follows the gradient step?"}
  misconceptions:
    - {claim: "The L1 gradient fades as a weight nears zero.", correction: "Its size is constant; L2's fades."}
    - {claim: "Soft-thresholding leaves large weights untouched.", correction: "It shrinks them too."}
f-mean-vs-sum-loss:
  question: "You change a gradient-descent regression's loss from the mean to the sum of squared errors over 1,000 rows, keeping lambda and the learning rate. What happens to the steps, and to the regularisation?"
  answer: "The data gradient becomes 1,000 times larger, so the steps do too and training may diverge. The penalty is unchanged while the data term has grown, so regularisation is effectively 1,000 times weaker. To recover the old behaviour, multiply lambda by 1,000 and divide the learning rate by 1,000. Without a penalty, the minimiser is the same under either convention."
  points:
    - {point: "The steps become about 1,000 times larger.", ask: "What happens to the gradient?"}
    - {point: "The penalty becomes relatively weaker.", ask: "Which term now dominates?"}
  misconceptions:
    - {claim: "Summing makes the regularisation stronger.", correction: "The data term grows, so it is weaker."}
    - {claim: "Summing changes the unpenalised minimiser.", correction: "A positive constant factor does not move it."}
f-zero-init:
  question: "Is it safe to initialise all the weights of a logistic regression at zero? Why is the answer different for a network with a hidden layer?"
  answer: "It is safe. The logistic loss is convex, and each weight gets its own gradient from its own feature, so descent reaches the same optimum from any start. The first predictions are all 0.5. In a hidden layer, units that start identical receive identical gradients and remain copies of one another, so random initialisation is needed to break the symmetry."
  points:
    - {point: "Zero is fine for logistic regression.", ask: "Does the starting point matter there?"}
    - {point: "Hidden units that start equal stay identical.", ask: "What would make two units differ?"}
  misconceptions:
    - {claim: "Zero weights give logistic regression a zero gradient.", correction: "The gradient depends on errors and features."}
    - {claim: "Any shared non-zero constant breaks the symmetry.", correction: "The units must differ from each other."}
f-brier-score:
  question: "What is the Brier score, and is 0.09 good for an event that happens 10% of the time?"
  answer: "It is the mean squared difference between the predicted probability and the outcome, coded 0 or 1, so lower is better. Always predicting 0.1 scores 0.1 × 0.9 = 0.09, so this model does no better than the base rate. Judge it against that reference, for example with the Brier skill score, which is zero here. It reflects both calibration and discrimination."
  points:
    - {point: "The mean squared error of the predicted probabilities.", ask: "How is it computed?"}
    - {point: "0.09 only matches always predicting the base rate.", ask: "What would a constant 0.1 score?"}
  misconceptions:
    - {claim: "A higher Brier score is better.", correction: "Zero is perfect."}
    - {claim: "Any score under 0.25 shows skill.", correction: "That benchmark is for a 50% event."}
f-feedback-approved-only:
  question: "A credit model is trained and tested only on applicants who were approved. Why may it fail on all applicants, and what data would help most?"
  answer: "Repayment is observed only for people the old policy accepted, who differ systematically from those it rejected. The model must extrapolate to the rejected kind, and the test set, filtered in the same way, cannot reveal its errors there. The best remedy is to approve a small random sample of would-be rejections and observe their outcomes. More approved loans do not fill the gap."
  points:
    - {point: "Approved applicants are unrepresentative of everyone who applies.", ask: "Who is missing from the data?"}
    - {point: "Approve a random sample of would-be rejections.", ask: "How could you observe the missing outcomes?"}
  misconceptions:
    - {claim: "Rejected applicants can safely be labelled as defaults.", correction: "That just copies the old policy."}
    - {claim: "More approved loans remove the bias.", correction: "They come through the same filter."}
f-row-normalizer:
  question: "A colleague uses scikit-learn's Normalizer on age and income, believing that it standardises features. What does it really do, and what should they use?"
  answer: "Normalizer rescales each row to unit length, not each column. Income dominates the row's norm, so it becomes almost 1 for everybody and age becomes roughly age divided by income, which destroys the income level. They want StandardScaler, which gives each column mean zero and variance one using training statistics. Row normalisation suits text vectors, where document length is a nuisance."
  points:
    - {point: "It scales each row to unit length.", ask: "Along which axis does it work?"}
    - {point: "Use StandardScaler, which works per column.", ask: "Which transformer did they mean?"}
  misconceptions:
    - {claim: "Normalizer makes each feature normally distributed.", correction: "It only divides each row by its norm."}
    - {claim: "Normalizer maps each column to the range 0 to 1.", correction: "That is MinMaxScaler."}
f-warm-start-path:
  question: "What is a warm start when you fit a lasso for 100 values of lambda? In which order do you go, and does it change the answers?"
  answer: "Each fit starts from the previous lambda's coefficients rather than from zero. Neighbouring solutions are close, so few iterations are needed. Begin at the largest lambda, where every coefficient is zero, and work downwards as features enter. The problem is convex, so the converged answers are the same as from a cold start, provided that the solution is unique; only the time changes."
  points:
    - {point: "Each fit begins from the previous solution.", ask: "What are the initial coefficients?"}
    - {point: "Go from large lambda to small.", ask: "Which end has a known solution?"}
    - {point: "The converged answers are unchanged.", ask: "Does the starting point matter in the end?"}
  misconceptions:
    - {claim: "All the coefficients are zero at the smallest lambda.", correction: "They are zero at the largest."}
    - {claim: "A warm start means gradually raising the learning rate.", correction: "That is warm-up."}
f-rmse-across-targets:
  question: "One team's regression has an RMSE of 5 on daily orders, and another's has 5,000 on monthly revenue. A manager says the first is better. What is wrong, and what would be fairer?"
  answer: "RMSE is in the units of its target, so errors in orders and in money cannot be compared: restating revenue in thousands would turn 5,000 into 5. Compare each model with a simple baseline on its own task, using the ratio of their errors or R². Even then, one task may be inherently harder, so ask what each improvement is worth to the business."
  points:
    - {point: "RMSE depends on the target's units and scale.", ask: "Five what, and five thousand what?"}
    - {point: "Express each error relative to its own baseline.", ask: "How could you make them unit-free?"}
  misconceptions:
    - {claim: "RMSE is a percentage.", correction: "It has the target's units."}
    - {claim: "Standardising the features makes RMSEs comparable.", correction: "The target's scale is what matters."}
f-linear-shap:
  question: "A customer asks why your linear model gave them a high score. How do you compute each feature's contribution, and why not just list the biggest coefficients?"
  answer: "Multiply each coefficient by how far the customer's value is from the average. These contributions add up exactly to the difference between their score and the average score. Coefficients alone are the same for everybody and depend on units: a large one contributes nothing if this customer is typical on that feature. The breakdown explains the model, not what causes the outcome."
  points:
    - {point: "Coefficient times the value's distance from the average.", ask: "What two things do you multiply?"}
    - {point: "Coefficients alone ignore this customer's own values.", ask: "Would two customers get different explanations?"}
  misconceptions:
    - {claim: "The largest raw coefficient is the main reason for every customer.", correction: "It depends on units and on their values."}
    - {claim: "The contributions are causal effects.", correction: "They describe only the model."}
f-tiny-batch-debug:
  question: "Your hand-written logistic regression will not learn. Why try training it on just ten rows with 50 features and no penalty, and what does failure there tell you?"
  answer: "With more features than rows, the ten examples are almost surely separable, so a correct implementation should drive the training loss close to zero. If it cannot, the fault is in the code or the optimiser settings, such as a wrong gradient sign or learning rate, rather than in too little data or weak features. Success shows only that it can fit, not that it generalises."
  points:
    - {point: "A working model should fit those rows almost perfectly.", ask: "What loss do you expect?"}
    - {point: "Failure points to a bug or bad optimiser settings.", ask: "Where would you look if it does not?"}
  misconceptions:
    - {claim: "Fitting ten rows shows that the model will generalise.", correction: "It shows only that training works."}
    - {claim: "Failure on ten rows means that more data is needed.", correction: "Fewer rows are easier to fit."}
f-stratified-folds:
  question: "You have 1,000 rows with 15 positives and use ten-fold cross-validation. What can go wrong with plain random folds, and what does stratifying do?"
  answer: "By chance some folds will contain no positives, so recall and AUC are undefined there and the scores swing widely. Stratifying gives each fold nearly the same class proportions as the whole set, here one or two positives. It creates no new information, so the estimate remains noisy with only 15 cases. Use fewer folds and report the uncertainty."
  points:
    - {point: "Some folds may contain no positives.", ask: "How might 15 cases fall among ten folds?"}
    - {point: "Each fold keeps the overall class proportions.", ask: "What does stratifying hold steady?"}
  misconceptions:
    - {claim: "Stratifying makes each fold half positive.", correction: "It preserves the original mix."}
    - {claim: "Stratifying makes the estimate precise.", correction: "There are still only 15 positives."}
f-softmax-overflow:
  question: "Your softmax regression returns NaN when the logits are around 1,000. Why, and what is the standard trick?"
  answer: "exp(1000) overflows to infinity even in double precision, and infinity divided by infinity is NaN. Subtract the largest logit in each row before exponentiating. The common factor cancels between numerator and denominator, so the probabilities are unchanged, and the largest exponential becomes one. For the loss, use log-softmax or log-sum-exp directly rather than taking the log of a probability."
  points:
    - {point: "The exponentials overflow.", ask: "How big is e to the 1,000?"}
    - {point: "Subtract the maximum logit first.", ask: "What can you do to the logits without changing the result?"}
  misconceptions:
    - {claim: "Dividing the logits by their maximum leaves the probabilities unchanged.", correction: "Only a shift does; scaling changes them."}
    - {claim: "Switching to float64 handles logits of 1,000.", correction: "It overflows at about 710."}
f-index-feature:
  question: "The strongest predictor in a colleague's classifier is a column called 'Unnamed: 0'. What is it likely to be, and why would it predict so well?"
  answer: "It is the row index, written out by to_csv and read back as an ordinary column. It predicts because the file's order is related to the label, for example when positives were appended after negatives. That is an artefact of assembly which new data will not share. Drop it and evaluate again; a random split does not expose it. Save with index=False."
  points:
    - {point: "It is the saved row number.", ask: "Where does pandas get that name?"}
    - {point: "The file was ordered in a way related to the label.", ask: "How were the rows assembled?"}
  misconceptions:
    - {claim: "Shuffling before the split removes the leak.", correction: "Each row keeps its number."}
    - {claim: "A feature that validates well is safe to keep.", correction: "Validation rows can share the artefact."}
f-cost-threshold:
  question: "A missed fault costs 95 and a false alarm costs 5; correct decisions cost nothing. With calibrated logistic probabilities, where do you set the threshold, and why?"
  answer: "Set it at 0.05. Staying silent has an expected cost of 95p, and raising the alarm has an expected cost of 5(1 − p), so you alarm whenever the first exceeds the second. That gives 5/(5 + 95). The default of 0.5 is right only when the two errors cost the same. The rule relies on calibration; otherwise tune the threshold on validation data."
  points:
    - {point: "At 0.05.", ask: "What number do the costs give?"}
    - {point: "Choose the action with the lower expected cost.", ask: "What are you comparing at each probability?"}
  misconceptions:
    - {claim: "The threshold should be 0.95.", correction: "Costly misses call for a low threshold."}
    - {claim: "Calibrated probabilities always call for 0.5.", correction: "Only when the costs are equal."}
f-random-vs-grid:
  question: "You can afford 25 runs to tune an SGD model's learning rate and penalty. Why might random search beat a five by five grid, and how would you sample?"
  answer: "Often only one of the settings matters much. The grid tests just five distinct values of it, each repeated five times, whereas random search tests 25. Sample both on a log scale, so that each order of magnitude gets equal attention. Random search does not learn from earlier trials; Bayesian optimisation does. It can also be stopped or extended at any time."
  points:
    - {point: "It tries more distinct values of each setting.", ask: "How many learning rates does each method see?"}
    - {point: "Sample log-uniformly.", ask: "From which distribution would you draw?"}
  misconceptions:
    - {claim: "Random search steers towards its earlier good results.", correction: "Its draws are independent."}
    - {claim: "Random search is guaranteed to beat the grid.", correction: "It is only often better."}
f-coef-order:
  question: "After a ColumnTransformer with one-hot encoding, a colleague zips df.columns with model.coef_ and presents the top drivers. What is wrong, and how do you get the right names?"
  answer: "The transformer expands each categorical column into several and orders its output by transformer, so the coefficients no longer line up with the original columns. zip silently stops at the shorter list, and the labels are simply wrong. Take the names from the fitted transformer's get_feature_names_out(), and check that the lengths match. The model's predictions are unaffected."
  points:
    - {point: "The transformed columns differ in number and order from the originals.", ask: "What did the model really receive?"}
    - {point: "Use get_feature_names_out on the fitted transformer.", ask: "Which object knows the output columns?"}
  misconceptions:
    - {claim: "zip raises an error by default when the lengths differ.", correction: "It truncates silently."}
    - {claim: "coef_ is sorted by importance.", correction: "It follows the input columns' order."}
f-score-method:
  question: "A colleague compares LinearRegression's .score() of 0.35 with LogisticRegression's .score() of 0.85 on the same 0/1 target. What does each number measure, and is the comparison valid?"
  answer: "For a regressor, score returns R², and for a classifier it returns accuracy. They are different metrics, so the comparison says nothing about which model is better. Evaluate both with the same metric on the same held-out rows, such as AUC or the Brier score. An R² of 0.35 can be quite good for a binary outcome, and 85% accuracy may only match the majority class."
  points:
    - {point: "The regressor reports R².", ask: "What is the 0.35?"}
    - {point: "The classifier reports accuracy.", ask: "What is the 0.85?"}
    - {point: "Compare them on one common metric.", ask: "What would be a fair contest?"}
  misconceptions:
    - {claim: "LogisticRegression.score returns AUC.", correction: "It returns accuracy."}
    - {claim: "An R² of 0.35 means 35% of predictions are right.", correction: "It is the share of variance explained."}
f-time-decay-weights:
  question: "Customer behaviour drifts slowly, and you have five years of rows. How can a linear model favour recent data without discarding the rest, and what is the trade-off?"
  answer: "Give each row a sample weight that decays with its age, for example halving every six months. Fast decay follows change quickly but leaves a small effective sample, so the coefficients are noisy. Slow decay is stable but stale. Choose the half-life by validating on later periods, never on random folds. Keep enough history to learn yearly seasonality."
  points:
    - {point: "Weight rows less as they get older.", ask: "What could you pass to fit?"}
    - {point: "Faster forgetting adapts sooner but gives noisier estimates.", ask: "Why not use a half-life of one day?"}
  misconceptions:
    - {claim: "A shorter half-life lowers the variance.", correction: "It shrinks the effective sample and raises the variance."}
    - {claim: "Random folds are a sound way to tune the decay.", correction: "Validation must come later in time."}
f-naive-bayes-duplicate:
  question: "You accidentally include the same informative feature twice. What happens to naive Bayes' probabilities, and to those of unpenalised logistic regression?"
  answer: "Naive Bayes assumes that the features are independent given the class, so it counts the same evidence twice and tends to become overconfident. Logistic regression fits its weights jointly: the two copies share the original coefficient, and the probabilities are unchanged. How the coefficient is divided is not identifiable without a penalty. With L2 it is split equally."
  points:
    - {point: "Naive Bayes counts the evidence twice.", ask: "What does its independence assumption do here?"}
    - {point: "Logistic regression's predictions do not change.", ask: "What do the two weights add up to?"}
  misconceptions:
    - {claim: "Logistic regression gives each copy the full original weight.", correction: "The two weights sum to the original."}
    - {claim: "Naive Bayes adjusts for correlated features.", correction: "It treats them as conditionally independent."}
f-series-alignment:
  question: "After a shuffled split, a colleague computes y_test - pd.Series(model.predict(X_test)) and gets mostly NaN. Why, and what is the fix?"
  answer: "pandas aligns Series by index label rather than by position. y_test keeps its original row labels, while the new Series is numbered from zero, so unmatched labels give NaN and matched ones generally pair the wrong rows. Give the predictions index=y_test.index, or subtract the plain NumPy array. Dropping the NaNs would hide the problem and leave wrong residuals."
  points:
    - {point: "pandas matches on index labels, which differ here.", ask: "How are two Series paired up?"}
    - {point: "Reuse y_test's index, or subtract plain arrays.", ask: "How do you pair them by position?"}
  misconceptions:
    - {claim: "The non-NaN differences are correct.", correction: "They generally pair unrelated rows."}
    - {claim: "predict returns its results in a different order from its input.", correction: "The order is preserved."}
f-drop-gender-proxy:
  question: "A colleague removes gender from a hiring model and says that it can no longer discriminate. Why is that wrong, and how would you check?"
  answer: "Other features, such as career gaps or club memberships, can be correlated with gender and act as proxies, so the model can reproduce the same disparity. The historical labels may be biased as well. Keep gender for auditing, and compare selection rates and error rates across groups on held-out data. Trying to predict gender from the remaining features shows how much information is left."
  points:
    - {point: "Correlated features can stand in for gender.", ask: "Does the information leave with the column?"}
    - {point: "Compare outcomes or error rates across groups.", ask: "What would you measure?"}
  misconceptions:
    - {claim: "Linear models cannot pick up proxies.", correction: "Any correlated feature can carry the signal."}
    - {claim: "High overall accuracy shows that a model is fair.", correction: "Errors can be concentrated in one group."}
f-clip-negative-predictions:
  question: "Your least-squares model predicts negative demand for some products. Why can it do that, and does clipping at zero help or hurt squared error?"
  answer: "A linear function is unbounded, and nothing in least squares tells it that demand cannot be negative. Since the true values are never below zero, moving a negative prediction up to zero always brings it closer, so clipping can only reduce squared error. It does raise the total forecast. Many negatives suggest a wrong functional form, and a log link would keep predictions positive."
  points:
    - {point: "Nothing bounds a linear model's output.", ask: "What stops a line crossing zero?"}
    - {point: "Clipping can only reduce the error.", ask: "Is zero nearer to the truth than −3?"}
  misconceptions:
    - {claim: "Negative predictions imply negative training targets.", correction: "A line can cross zero regardless."}
    - {claim: "Clipping leaves the total forecast unchanged.", correction: "It raises it."}
f-reliability-plot:
  question: "How do you read a reliability diagram? Cases that your model scores near 0.9 turn out positive 70% of the time, and those near 0.1 do so 30% of the time. Diagnose it and fix it."
  answer: "The diagram plots observed frequency against predicted probability, and a calibrated model lies on the diagonal. This model is overconfident: its probabilities are too extreme at both ends, often because it is overfitted. Strengthen the penalty, or fit Platt or temperature scaling on held-out data to pull the scores inwards. Such a monotone rescaling leaves the ranking and AUC unchanged."
  points:
    - {point: "The model is overconfident.", ask: "Are its probabilities too extreme or too timid?"}
    - {point: "Recalibrate on held-out data, or regularise more.", ask: "How do you pull the scores inwards?"}
  misconceptions:
    - {claim: "The model is underconfident.", correction: "Reality is less extreme than its predictions."}
    - {claim: "Platt scaling raises the AUC.", correction: "It preserves the ranking."}
f-feature-cross:
  question: "A click model has one-hot user country and one-hot ad language. Why can it not learn that people prefer ads in their own language, and what would you add?"
  answer: "Its score is a country weight plus a language weight, so the languages are ranked the same way in every country. The preference depends on the combination. Add a cross, with one indicator for each country and language pair, or simply a flag for whether the two match. Crosses multiply the number of columns, so rare pairs need a penalty or hashing."
  points:
    - {point: "An additive score ranks languages identically in every country.", ask: "Can a language's weight depend on the country?"}
    - {point: "Add country-language pair features, or a match flag.", ask: "Which new column expresses the combination?"}
  misconceptions:
    - {claim: "Enough data lets the additive model learn the pairing.", correction: "It has no parameter for it."}
    - {claim: "A cross of 50 countries and 20 languages has 70 columns.", correction: "It has up to 1,000."}
f-lasso-all-zero:
  question: "Lasso() with default settings on standardised features returns all-zero coefficients for a target of daily returns around 0.01. Does that show there is no signal? What would you do?"
  answer: "No. The default alpha of 1 is enormous compared with a target that small: a coefficient stays at zero unless its feature's covariance with the residual exceeds alpha, and here none can exceed about 0.01. Tune alpha over much smaller values with LassoCV and time-ordered folds, or standardise the target. There may still be little signal, but this fit cannot tell you."
  points:
    - {point: "The default penalty is huge for a target of that scale.", ask: "How does alpha compare with the size of y?"}
    - {point: "Try much smaller alphas, or rescale the target.", ask: "What would you change?"}
  misconceptions:
    - {claim: "Standardised features make the lasso independent of the target's scale.", correction: "Alpha must scale with the target."}
    - {claim: "Raising alpha brings features back in.", correction: "It removes them."}
f-tfidf-idf:
  question: "In TF-IDF features for a linear classifier, what does the IDF part do, and on which documents should it be computed?"
  answer: "IDF is roughly the log of the number of documents divided by the number containing the term. It scales down words that occur nearly everywhere and scales up rare ones. It ignores the labels, so rare does not mean predictive. Compute it on the training documents only, then apply the same vocabulary and weights to validation and live text. Unseen words are dropped."
  points:
    - {point: "It downweights words that appear in many documents.", ask: "What happens to 'the'?"}
    - {point: "Learn it from the training documents only.", ask: "May the test set contribute counts?"}
  misconceptions:
    - {claim: "IDF measures how well a word separates the classes.", correction: "It never uses the labels."}
    - {claim: "IDF counts repeats of a word within one document.", correction: "That is term frequency."}
f-small-test-accuracy:
  question: "A logistic model gets 45 of 50 test cases right, and a colleague reports 'accuracy is 90%'. How uncertain is that, and how many cases would halve the uncertainty?"
  answer: "The standard error is the square root of 0.9 × 0.1/50, about four percentage points, and a 95% Wilson interval runs from about 79% to 96%. The figure should be quoted with that range. Uncertainty falls with the square root of the test size, so halving it takes four times as many cases, about 200. More training rows do not supply more test evidence."
  points:
    - {point: "A standard error of about four points, or roughly ±8.", ask: "What is the standard error of a proportion?"}
    - {point: "Four times as many, about 200.", ask: "How does the error shrink with n?"}
  misconceptions:
    - {claim: "Doubling the test set halves the uncertainty.", correction: "It takes four times as many."}
    - {claim: "A held-out score has no sampling error.", correction: "Another sample would give another score."}
f-rfe-units:
  question: "How does recursive feature elimination work with a linear model, and why can it drop a useful column such as salary in dollars?"
  answer: "RFE fits the model, removes the feature with the smallest absolute coefficient, and refits, repeating until the desired number remains. Coefficient size depends on units: salary in dollars has a tiny coefficient per dollar even when it matters greatly, so it goes first. Standardise the features beforehand. The search is greedy, so it need not find the best subset; RFECV chooses the number by cross-validation."
  points:
    - {point: "It repeatedly refits and drops the smallest coefficient.", ask: "What happens in each round?"}
    - {point: "Features with large numeric values get tiny coefficients.", ask: "What is one dollar worth to the prediction?"}
  misconceptions:
    - {claim: "RFE ranks features by p-value.", correction: "It uses coefficient magnitudes."}
    - {claim: "RFE is guaranteed to find the best subset.", correction: "It is greedy."}
f-label-flip-zero-one:
  question: "You swap which class is coded 1 and refit a logistic regression. What happens to the coefficients, and to the reported precision?"
  answer: "Every coefficient, including the intercept, changes sign and keeps its size, because the log-odds of one class are minus those of the other. Each probability p becomes 1 − p, so it is the same model, with the same accuracy and AUC. Precision generally changes, as it is now calculated for the other class: it equals the old negative predictive value."
  points:
    - {point: "The coefficients flip sign.", ask: "How do the two log-odds relate?"}
    - {point: "Precision now describes the other class, so it generally changes.", ask: "Which predictions does precision count?"}
  misconceptions:
    - {claim: "The coefficients become their reciprocals.", correction: "The odds ratios do; the coefficients are negated."}
    - {claim: "The refitted model's AUC becomes one minus the old AUC.", correction: "Labels and scores both flip, so it is unchanged."}
f-ridge-shift-duplicate-rows:
  question: "A bug repeats every training row ten times, and you fit scikit-learn's Ridge with the same alpha. How do the coefficients change? Would plain least squares change?"
  answer: "Ridge minimises the sum of squared errors plus alpha times the squared norm. The sum is now ten times larger while the penalty is the same, which is equivalent to dividing alpha by ten, so the coefficients are shrunk less. Plain least-squares coefficients do not change, since scaling the loss does not move its minimum, although naive standard errors become misleadingly small."
  points:
    - {point: "Ridge shrinks less, as though alpha were a tenth.", ask: "Which term of the objective grew?"}
    - {point: "Least-squares coefficients stay the same.", ask: "Does multiplying the loss move its minimum?"}
  misconceptions:
    - {claim: "Ridge averages the errors, so nothing changes.", correction: "scikit-learn's Ridge sums them."}
    - {claim: "Duplicated rows make the estimates truly more precise.", correction: "They add no information."}
g-cholesky-solve:
  question: "What is a Cholesky factorisation, which matrices have one, and how do you solve Ax = b with it?"
  answer: "It writes A as LL', where L is lower triangular with a positive diagonal. It exists when A is symmetric positive definite. To solve the system, find z from Lz = b by forward substitution, then x from L'x = z by back substitution. Factoring takes about n³/3 operations, half the cost of LU, and needs no pivoting."
  points:
    - {point: "A equals a triangular matrix times its own transpose.", ask: "What do the factors look like?"}
    - {point: "The matrix must be positive definite.", ask: "When does it break down?"}
    - {point: "Do two triangular solves, forward and then backward.", ask: "You have the factor. What next?"}
  misconceptions:
    - {claim: "Every symmetric matrix has a Cholesky factor.", correction: "A negative eigenvalue rules it out."}
    - {claim: "It costs more than LU.", correction: "It costs about half as much."}
g-huber-loss:
  question: "Describe the shape of the Huber loss, say how Huber regression is fitted, and name a kind of outlier that still defeats it."
  answer: "The loss is quadratic for small residuals and linear beyond a threshold, usually 1.345 times a robust scale, which gives 95% efficiency under normal errors. It is convex, and is fitted by iteratively reweighted least squares, with large residuals given smaller weights. It bounds the influence of the residual but not of the predictors, so a bad high-leverage point can still ruin the fit."
  points:
    - {point: "Quadratic near zero, linear in the tails.", ask: "Sketch it."}
    - {point: "It is fitted by iteratively reweighted least squares.", ask: "Is there a closed form?"}
    - {point: "High-leverage points can still ruin it.", ask: "Are all outliers alike?"}
  misconceptions:
    - {claim: "Residuals beyond the threshold are ignored.", correction: "They keep a constant, bounded pull."}
    - {claim: "The Huber loss is not convex.", correction: "It is convex."}
g-half-fraction:
  question: "You run a half fraction of a four-factor, two-level experiment with D = ABC. How many runs is that, what is AB aliased with, and what is the resolution?"
  answer: "It takes 8 runs instead of 16. The defining relation is I = ABCD, and multiplying by AB shows that AB is aliased with CD, so the data estimate only their sum. The shortest word has four letters, which makes the design resolution IV. Each single factor is aliased with a three-factor interaction. Running the other half separates everything."
  points:
    - {point: "Eight runs.", ask: "How big is the design?"}
    - {point: "AB cannot be told apart from CD.", ask: "Multiply the defining word by AB."}
    - {point: "The design has resolution IV.", ask: "How long is the shortest word?"}
  misconceptions:
    - {claim: "Replicating the same runs breaks the aliasing.", correction: "Only different runs can separate aliased effects."}
    - {claim: "The design is resolution III.", correction: "ABCD has four letters."}
g-separation-firth:
  question: "What is complete separation in logistic regression, what does it do to the estimates, and what is a remedy?"
  answer: "Some linear combination of the predictors splits the ones from the zeros without error. The likelihood then keeps rising as the coefficients grow, so no finite maximum exists, and software prints huge estimates with even larger standard errors. Wald tests are useless. Firth's penalised likelihood, a ridge penalty or a weakly informative prior gives finite estimates. It is commonest in small samples."
  points:
    - {point: "The predictors split the two classes perfectly.", ask: "What do the data look like?"}
    - {point: "The coefficients run off to infinity.", ask: "Where is the likelihood highest?"}
    - {point: "Add a penalty, or a prior.", ask: "How do you get usable numbers?"}
  misconceptions:
    - {claim: "More iterations will reach the maximum.", correction: "There is no finite maximum."}
    - {claim: "Separation makes the standard errors tiny.", correction: "They become enormous."}
g-block-bootstrap:
  question: "Why does the ordinary bootstrap fail on a time series, what does the block bootstrap do, and what goes wrong if the blocks are very long?"
  answer: "Drawing single observations destroys the serial dependence, so with positive autocorrelation the standard errors are too small. The block bootstrap draws runs of consecutive observations with replacement and joins them end to end. Very long blocks leave few distinct pieces to draw, so the variance estimate is noisy. The length should grow with n, and the series should be stationary."
  points:
    - {point: "Resampling single points destroys the serial dependence.", ask: "What is lost in the draw?"}
    - {point: "It resamples runs of consecutive observations.", ask: "What is the unit drawn?"}
    - {point: "Long blocks leave too few pieces, giving noisy estimates.", ask: "Why not use half the series?"}
  misconceptions:
    - {claim: "Observations are shuffled within each block.", correction: "Their order is kept."}
    - {claim: "With positive autocorrelation the ordinary bootstrap overstates uncertainty.", correction: "It understates it."}
g-neyman-allocation:
  question: "In a stratified survey, which strata get more of the sample under Neyman allocation, what does it optimise, and when is it the same as proportional allocation?"
  answer: "Each stratum's sample is proportional to its population size times its standard deviation, so large and variable strata get more. This minimises the variance of the estimated overall mean for a fixed total sample. It reduces to proportional allocation when all strata have the same standard deviation. The standard deviations must be guessed beforehand, and the analysis must weight strata by population share."
  points:
    - {point: "Larger and more variable strata get more.", ask: "What is the rule?"}
    - {point: "It minimises the variance of the overall estimate.", ask: "Best in what sense?"}
    - {point: "They coincide when the strata have equal spread.", ask: "When is nothing gained?"}
  misconceptions:
    - {claim: "The most homogeneous strata get the most sample.", correction: "They need the least."}
    - {claim: "The unweighted sample mean remains unbiased.", correction: "Unequal sampling rates call for weights."}
g-soft-threshold:
  question: "With orthonormal predictors and a threshold of 2, the least-squares coefficients are 5 and 1.5. What does soft thresholding give for each, and how does hard thresholding differ?"
  answer: "Soft thresholding moves each coefficient towards zero by 2 and stops at zero, so 5 becomes 3 and 1.5 becomes 0. This is the lasso solution for an orthonormal design. Hard thresholding also drops the 1.5 but leaves the 5 untouched, which corresponds to best subset selection. The soft rule is continuous in the data, whereas the hard rule jumps at the threshold."
  points:
    - {point: "The 5 becomes 3.", ask: "What happens to the large one?"}
    - {point: "The 1.5 becomes exactly zero.", ask: "And the small one?"}
    - {point: "Hard thresholding leaves surviving coefficients unshrunk.", ask: "What does the hard rule do to the 5?"}
  misconceptions:
    - {claim: "Soft thresholding is the ridge solution.", correction: "It is the lasso's; ridge rescales."}
    - {claim: "A small coefficient is pushed past zero and changes sign.", correction: "It stops at zero."}
g-nadaraya-watson:
  question: "How does the Nadaraya-Watson estimator make a prediction, what does a wider bandwidth do, and why is it poor at the edges of the data?"
  answer: "It predicts with a weighted average of the responses, giving more weight to observations whose x is near the target. A wider bandwidth gives a smoother curve, with lower variance and more bias. At an edge all the neighbours lie on one side, so any slope in the true function biases the average. The bandwidth matters far more than the kernel's shape, and is often chosen by cross-validation."
  points:
    - {point: "It averages the responses, weighting nearby points more.", ask: "What is computed at a target x?"}
    - {point: "A wider bandwidth trades lower variance for more bias.", ask: "What is gained and lost?"}
    - {point: "At an edge the neighbours all lie on one side.", ask: "What does the window contain there?"}
  misconceptions:
    - {claim: "Kernel shape matters more than bandwidth.", correction: "Bandwidth dominates."}
    - {claim: "A wider bandwidth makes the curve wigglier.", correction: "It makes it smoother."}
g-quasi-poisson:
  question: "A Poisson regression has a Pearson chi-square of 400 on 100 degrees of freedom. What does that indicate, and what happens to the coefficients and the standard errors if you switch to quasi-Poisson?"
  answer: "The estimated dispersion is 4, so the counts vary about four times as much as the Poisson model allows. Quasi-Poisson solves the same estimating equations, so the coefficients are identical. The standard errors are multiplied by the square root of the dispersion, so they double. There is no true likelihood, hence no ordinary AIC. A negative binomial model is an alternative."
  points:
    - {point: "The counts are overdispersed.", ask: "What should the ratio be?"}
    - {point: "The coefficients do not change.", ask: "Does the fitted mean move?"}
    - {point: "The standard errors double.", ask: "By what factor do they change?"}
  misconceptions:
    - {claim: "The standard errors are multiplied by four.", correction: "They scale with the root of the dispersion."}
    - {claim: "Quasi-Poisson makes the variance quadratic in the mean.", correction: "It is proportional to the mean."}
g-simex:
  question: "Explain SIMEX for a mismeasured predictor: what is the simulation step, what is the extrapolation step, and what must you know beforehand?"
  answer: "You add extra noise to the mismeasured predictor at several levels, with variance λ times the error variance, and refit many times at each. You then fit a curve to the average estimate against λ and extend it back to λ = −1, where there would be no error. The measurement error variance must be known or estimated, for example from replicates. A quadratic extrapolant is usual, and the correction is only approximate."
  points:
    - {point: "Refit after adding increasing amounts of noise.", ask: "What is simulated?"}
    - {point: "Project the trend back to no measurement error.", ask: "Where do you read off the answer?"}
    - {point: "The size of the measurement error variance.", ask: "What input does it need?"}
  misconceptions:
    - {claim: "The noise is added to the outcome.", correction: "It is added to the predictor."}
    - {claim: "The corrected estimate is read at λ = 0.", correction: "That is the naive fit; use −1."}
g-conjugate-gradient:
  question: "What must a matrix satisfy for conjugate gradients, why does the method suit huge sparse problems, and how many steps does it need in exact arithmetic?"
  answer: "The matrix must be symmetric positive definite. The method touches it only through matrix-vector products, so it never stores a factorisation and suffers no fill-in. In exact arithmetic it finishes in at most n steps, or as many as there are distinct eigenvalues. Search directions are orthogonal in the inner product defined by A. A preconditioner that clusters the eigenvalues speeds it up."
  points:
    - {point: "Symmetric positive definite.", ask: "Does it work on any system?"}
    - {point: "It needs only matrix-vector products.", ask: "How does it use the matrix?"}
    - {point: "At most n steps for n unknowns.", ask: "Does it ever terminate?"}
  misconceptions:
    - {claim: "It factorises the matrix first.", correction: "No factorisation is formed."}
    - {claim: "Clustered eigenvalues slow it down.", correction: "They speed it up."}
g-ransac:
  question: "How does RANSAC generate candidate fits, how does it choose between them, and what drives the number of trials needed?"
  answer: "Each trial fits the model to a minimal random subset, such as two points for a line. It counts the points within a tolerance of that fit and keeps the candidate with the most inliers, then refits on those inliers. The number of trials must give a good chance of one clean subset, so it rises with the outlier fraction and the subset size. Results vary with the seed."
  points:
    - {point: "Fit to tiny random subsets of the data.", ask: "Where do candidates come from?"}
    - {point: "Keep the fit with the most inliers.", ask: "What is the score?"}
    - {point: "More outliers mean more trials.", ask: "When must it run for longer?"}
  misconceptions:
    - {claim: "It averages all the candidate fits.", correction: "It keeps the best one."}
    - {claim: "Larger subsets are more likely to be clean.", correction: "They are less likely to be."}
g-split-plot:
  question: "When do you use a split-plot design, what is special about its error structure, and what goes wrong if you analyse it as completely randomised?"
  answer: "It is used when one factor is hard to change, such as oven temperature, so that factor is set for large units and the easy factor is randomised within them. There are two error terms, one for whole plots and one for subplots. Pooling them understates the uncertainty of the whole-plot factor, giving false positives, and loses power for the subplot factor. Fit a mixed model with a random whole-plot effect."
  points:
    - {point: "One factor is hard to change between runs.", ask: "Why not randomise fully?"}
    - {point: "There are two separate error terms.", ask: "How many sources of noise are there?"}
    - {point: "The whole-plot factor looks more significant than it is.", ask: "Which test is too optimistic?"}
  misconceptions:
    - {claim: "The whole-plot factor is estimated most precisely.", correction: "The subplot factor usually is."}
    - {claim: "The hard-to-change factor goes on the subplots.", correction: "It goes on the whole plots."}
g-proportional-odds:
  question: "In a proportional odds model for a five-level rating, which probabilities are modelled, how many cutpoints are there, and what is the key assumption?"
  answer: "It models the logits of cumulative probabilities, the chance of being at or below each level. Five levels need four ordered cutpoints. The key assumption is that a predictor has the same slope at every cutpoint, so one odds ratio describes all the splits. The levels need not be equally spaced. It can be derived from a latent logistic variable, and checked with a Brant test."
  points:
    - {point: "Cumulative probabilities, of being at or below a level.", ask: "What goes inside the logit?"}
    - {point: "There are four cutpoints.", ask: "How many intercepts?"}
    - {point: "A predictor's slope is the same at every split.", ask: "What is proportional?"}
  misconceptions:
    - {claim: "The levels must be equally spaced.", correction: "Only their order is used."}
    - {claim: "Each level has its own slope.", correction: "Slopes are shared."}
g-wild-bootstrap:
  question: "How does the wild bootstrap build a new sample, what problem is it designed for, and what must be true of its multipliers?"
  answer: "It keeps the predictors fixed and sets each new response to the fitted value plus that row's own residual times a random multiplier. Because residuals never move between rows, it preserves heteroskedasticity. The multipliers are independent with mean zero and variance one; random signs are the usual choice. With clustered data, one multiplier is shared by a whole cluster. For tests, imposing the null improves accuracy."
  points:
    - {point: "Each row's own residual is multiplied by a random number.", ask: "How is the new y made?"}
    - {point: "It handles unequal error variances.", ask: "Why not shuffle residuals?"}
    - {point: "The multipliers have mean zero and variance one.", ask: "Would any distribution do?"}
  misconceptions:
    - {claim: "Residuals are swapped between rows.", correction: "Each stays with its row."}
    - {claim: "The multipliers have mean one.", correction: "They have mean zero."}
g-horvitz-thompson:
  question: "Write down the Horvitz-Thompson estimator of a total, state the condition for it to be unbiased, and say when it is very noisy."
  answer: "It sums each sampled value divided by that unit's inclusion probability. It is unbiased over repeated sampling provided that every population unit has a known, positive chance of selection, and needs no model for the outcome. It is very noisy when a unit with a sizeable value has a tiny probability. Probabilities proportional to the values minimise variance for a fixed sample size. Dividing by the summed weights gives the Hájek mean."
  points:
    - {point: "Sum each value divided by its inclusion probability.", ask: "What is the formula?"}
    - {point: "Every unit needs a nonzero chance of selection.", ask: "What if part of the population is unreachable?"}
    - {point: "Tiny probabilities create huge weights and high variance.", ask: "When does one unit dominate?"}
  misconceptions:
    - {claim: "Values are multiplied by their inclusion probabilities.", correction: "They are divided by them."}
    - {claim: "It needs a correct model for the outcome.", correction: "Unbiasedness comes from the design."}
g-fused-lasso:
  question: "What does the fused lasso penalise, what do its solutions look like, and what must be true of the features for it to make sense?"
  answer: "It puts an L1 penalty on the differences between neighbouring coefficients, often alongside an L1 penalty on the coefficients themselves. Many differences become exactly zero, so the solution is piecewise constant. The features need a meaningful order or neighbourhood, such as position along a genome. The problem is convex. With a very large fusion penalty, all the coefficients become equal."
  points:
    - {point: "Absolute differences between adjacent coefficients.", ask: "What is in the penalty?"}
    - {point: "Solutions are piecewise constant.", ask: "Plot the coefficients."}
    - {point: "The features must have a natural ordering.", ask: "Could you shuffle the columns?"}
  misconceptions:
    - {claim: "It penalises squared differences.", correction: "It uses absolute differences."}
    - {claim: "Column order does not affect the fit.", correction: "Order defines the neighbours."}
g-natural-spline:
  question: "How smooth is a cubic spline at its knots, what extra constraint makes it natural, and why is that constraint useful?"
  answer: "The pieces join with matching values, first derivatives and second derivatives; only the third derivative may jump. A natural spline is also forced to be linear beyond the boundary knots. That lowers the variance near the ends, where cubics swing wildly, at the price of some bias. With K knots it has K parameters instead of K + 4. Knots usually go at quantiles, and the fit is ordinary least squares on a basis."
  points:
    - {point: "It is continuous up to the second derivative.", ask: "What matches at a knot?"}
    - {point: "It is linear beyond the outer knots.", ask: "What happens in the tails?"}
    - {point: "The fit is more stable at the extremes.", ask: "What does that buy?"}
  misconceptions:
    - {claim: "A natural spline is flat outside the boundary knots.", correction: "It is linear, with any slope."}
    - {claim: "The third derivative is continuous too.", correction: "That would make it a single cubic."}
g-berkson-error:
  question: "How does Berkson measurement error differ from classical error, and what does it do to a linear regression's slope and to its precision?"
  answer: "With Berkson error the true value scatters around the recorded one, and the error is independent of the recorded value, as with a thermostat setting. With classical error the recorded value scatters around the truth. Berkson error leaves a linear slope unbiased, whereas classical error attenuates it. It does add to the residual variance, so precision and power fall. In nonlinear models it can cause bias."
  points:
    - {point: "The true value varies around the recorded value.", ask: "Which scatters around which?"}
    - {point: "The slope stays unbiased.", ask: "Is there attenuation?"}
    - {point: "Precision is lost.", ask: "Is it harmless?"}
  misconceptions:
    - {claim: "Berkson error shrinks a linear slope towards zero.", correction: "Classical error does that."}
    - {claim: "It is harmless in every kind of model.", correction: "Nonlinear models can be biased."}
g-d-optimal:
  question: "What does a D-optimal design maximise, what does that mean geometrically for the estimates, and what is its main weakness?"
  answer: "It chooses the runs to maximise the determinant of the information matrix X'X. That minimises the volume of the joint confidence ellipsoid for the coefficients. Its main weakness is that it is optimal only for the model you specified, and may leave no way to detect missing terms. It is usually found by an exchange algorithm, and suits constrained regions or awkward run counts. A-optimality instead minimises the average variance."
  points:
    - {point: "The determinant of X'X.", ask: "What is the criterion?"}
    - {point: "The joint confidence region has the smallest volume.", ask: "What shrinks?"}
    - {point: "It depends on the assumed model being right.", ask: "What must you commit to?"}
  misconceptions:
    - {claim: "It minimises the determinant of the information matrix.", correction: "It maximises it."}
    - {claim: "A linear model's optimal design depends on the observed responses.", correction: "It depends only on the model terms and the region."}
g-eckart-young:
  question: "A matrix has singular values 12, 4 and 3. How do you get its best rank-one approximation, and what is the error in the spectral norm and in the Frobenius norm?"
  answer: "Truncate the SVD, keeping only the largest singular value and its two singular vectors. By the Eckart-Young theorem this is best in both norms. The spectral error is the largest discarded singular value, 4. The Frobenius error is the root of 16 + 9, which is 5. The approximation retains 144/169, about 85%, of the squared norm. On centred data this is PCA."
  points:
    - {point: "Keep only the top singular value and its vectors.", ask: "What do you truncate?"}
    - {point: "The spectral error is 4.", ask: "What is the largest thing discarded?"}
    - {point: "The Frobenius error is 5.", ask: "How do the discarded values combine?"}
  misconceptions:
    - {claim: "The Frobenius error is the sum of the dropped values, 7.", correction: "It is the root of their sum of squares."}
    - {claim: "The two norms need different approximations.", correction: "The truncated SVD is best in both."}
g-least-trimmed:
  question: "What does least trimmed squares minimise, how much contamination can it withstand, and what does it give up?"
  answer: "It minimises the sum of the h smallest squared residuals, ignoring the rest. With h near half the sample, its breakdown point approaches 50%, and it resists bad leverage points too. It gives up efficiency: about 7% under normal errors at that setting. The problem is not convex, so it is searched from random starts. It is often used to start an MM-estimator."
  points:
    - {point: "The sum of only the smallest squared residuals.", ask: "Which rows count?"}
    - {point: "It tolerates nearly half the data being bad.", ask: "What is its breakdown point?"}
    - {point: "It is statistically inefficient on clean data.", ask: "What if there are no outliers?"}
  misconceptions:
    - {claim: "It trims the rows with the most extreme responses.", correction: "It trims by residual."}
    - {claim: "Its objective is convex.", correction: "It has many local minima."}
g-central-composite:
  question: "What three kinds of run make up a central composite design, which model is it built to fit, and what does rotatable mean?"
  answer: "It combines two-level factorial corners, axial points along each factor's axis, and repeated centre points. It is built to fit a full second-order model, with squared terms and two-factor interactions. Rotatable means that the prediction variance depends only on distance from the centre. For two factors this puts the axial points at ±1.414. It can be run in stages, adding the axial points once curvature appears."
  points:
    - {point: "Corner, axial and centre points.", ask: "Sketch it for two factors."}
    - {point: "It fits a quadratic response surface.", ask: "Which terms can it estimate?"}
    - {point: "Prediction variance depends only on distance from the centre.", ask: "What is unchanged by rotation?"}
  misconceptions:
    - {claim: "Rotatable means equal prediction variance everywhere.", correction: "It is equal only at equal distances."}
    - {claim: "Centre points alone separate each factor's squared term.", correction: "They reveal only the sum."}
g-tweedie:
  question: "What kind of outcome suits a Tweedie GLM with power between 1 and 2, how does that distribution arise, and how is its variance related to its mean?"
  answer: "It suits non-negative outcomes with many exact zeros and a continuous, skewed positive part, such as annual insurance cost. It arises as the sum of a Poisson number of gamma amounts, with zero when no event occurs. The variance is φ times the mean raised to the power p. Power 1 corresponds to Poisson and power 2 to gamma. A log link is usual, and p is chosen by profile likelihood."
  points:
    - {point: "Exact zeros mixed with continuous positive values.", ask: "What does the histogram look like?"}
    - {point: "A Poisson number of gamma amounts, added up.", ask: "How would you simulate it?"}
    - {point: "Variance is proportional to the mean to the power p.", ask: "What does the power control?"}
  misconceptions:
    - {claim: "A log link requires dropping or shifting the zeros.", correction: "The link applies to the mean."}
    - {claim: "Power 2 is Poisson and power 1 is gamma.", correction: "It is the other way round."}
g-bootstrap-max:
  question: "Why does the ordinary bootstrap fail for the maximum of a uniform sample, how often does a resample reproduce the observed maximum, and what works instead?"
  answer: "No resample can exceed the observed maximum, while the true endpoint always lies above it. The largest observation appears in about 63% of resamples, so the bootstrap distribution has a big atom, whereas the real sampling distribution is continuous. More data or more resamples do not help. Drawing much smaller resamples, the m-out-of-n bootstrap, is consistent, and a parametric bootstrap also works."
  points:
    - {point: "Resamples can never go above the observed maximum.", ask: "What values are possible?"}
    - {point: "About 63% of the time.", ask: "How likely is one given row to be drawn?"}
    - {point: "Use smaller resamples, or a parametric bootstrap.", ask: "What is the repair?"}
  misconceptions:
    - {claim: "A larger sample or more resamples cures it.", correction: "The failure persists in the limit."}
    - {claim: "The maximum recurs in about 37% of resamples.", correction: "That is how often it is missed."}
g-raking:
  question: "What information does raking need about the population, how does the algorithm proceed, and what is the cost of ending up with very unequal weights?"
  answer: "It needs only the marginal totals of each variable, such as age and region, and not their joint table. It rescales the weights to match one margin, then the next, and cycles until all agree; this is iterative proportional fitting. Very unequal weights raise the variance and cut the effective sample size, so they are often trimmed. It cannot remove bias that is unrelated to the raking variables."
  points:
    - {point: "Only each variable's marginal totals are needed.", ask: "Do you need the cross-tabulation?"}
    - {point: "Adjust to each margin in turn, repeating until convergence.", ask: "What is one cycle?"}
    - {point: "Unequal weights inflate the variance.", ask: "What happens to the margin of error?"}
  misconceptions:
    - {claim: "Raking makes the joint distribution match the population.", correction: "Only the margins are matched."}
    - {claim: "One pass through the variables always suffices.", correction: "Each step disturbs the earlier margins."}
g-horseshoe:
  question: "How is the horseshoe prior built, what does it do to small and to large coefficients, and does its posterior mean contain exact zeros?"
  answer: "Each coefficient is normal with a scale that is the product of one global parameter and its own half-Cauchy local parameter. The spike near zero shrinks small coefficients hard, while heavy tails leave large ones almost untouched. The prior is continuous, so posterior means are never exactly zero, and selection needs a further rule. The name comes from the U-shaped density of the shrinkage factor. Sampling can be difficult."
  points:
    - {point: "A global scale times a local scale for each coefficient.", ask: "What is the hierarchy?"}
    - {point: "Small coefficients are shrunk hard, large ones barely.", ask: "Is everything shrunk alike?"}
    - {point: "It gives no exact zeros.", ask: "Does it select variables by itself?"}
  misconceptions:
    - {claim: "It has lighter tails than the Laplace prior.", correction: "Its tails are much heavier."}
    - {claim: "It puts a point mass at zero.", correction: "That is spike and slab."}
g-quantile-crossing:
  question: "What is quantile crossing in quantile regression, why does it happen, and how can you fix it?"
  answer: "Crossing is when the fitted value for a lower quantile exceeds that for a higher one at some x, which no real distribution allows. It happens because each quantile is fitted separately, with nothing to enforce their order, and lines of different slopes must meet somewhere. It is worst where data are sparse. Sort the predicted quantiles at each x, or fit them jointly under ordering constraints. Sorting never increases the estimation error."
  points:
    - {point: "A lower quantile is predicted above a higher one.", ask: "What do you see?"}
    - {point: "Each quantile is fitted independently of the others.", ask: "What would have kept them in order?"}
    - {point: "Sort the predictions, or fit jointly with constraints.", ask: "What is the repair?"}
  misconceptions:
    - {claim: "True conditional quantiles can cross under heteroskedasticity.", correction: "True quantiles are always ordered."}
    - {claim: "Crossing is commonest where data are dense.", correction: "It is commonest where they are sparse."}
g-gee:
  question: "What kind of effect does a GEE estimate, what happens to the coefficients if the working correlation is wrong, and how are the standard errors obtained?"
  answer: "It estimates population-averaged effects, rather than effects for a given subject. If the mean model is right, the coefficients stay consistent under a wrong working correlation, losing only efficiency. Standard errors come from the sandwich estimator, which needs a fair number of independent clusters. With a logit link the coefficients are closer to zero than those of a random-intercept model. There is no full likelihood."
  points:
    - {point: "Population-averaged, or marginal, effects.", ask: "Whose effect is it?"}
    - {point: "The coefficients remain consistent.", ask: "Does a bad guess bias them?"}
    - {point: "Use the robust sandwich estimator.", ask: "Where does the variance come from?"}
  misconceptions:
    - {claim: "GEE gives subject-specific effects.", correction: "Mixed models do."}
    - {claim: "The sandwich is reliable with a handful of clusters.", correction: "It is then biased downwards."}
g-misclassified-prevalence:
  question: "A test with 90% sensitivity and 95% specificity is positive in 22% of a random sample. How do you correct the prevalence, what do you get, and when does the correction give nonsense?"
  answer: "Subtract the false positive rate and divide by sensitivity plus specificity minus one. That is 0.17 over 0.85, or 20%. This is the Rogan-Gladen estimator. It goes negative when the observed rate is below the false positive rate, which happens easily for rare conditions. The corrected estimate has a larger standard error than the raw one, and uncertainty in the test's accuracy should be carried through."
  points:
    - {point: "(Observed rate − false positive rate) / (sensitivity + specificity − 1).", ask: "What is the formula?"}
    - {point: "The corrected prevalence is 20%.", ask: "What is the number?"}
    - {point: "It goes negative if positives are fewer than expected false alarms.", ask: "What if 3% had tested positive?"}
  misconceptions:
    - {claim: "A large sample removes misclassification bias.", correction: "The bias does not depend on sample size."}
    - {claim: "The correction narrows the interval.", correction: "It widens it."}
g-power-iteration:
  question: "What does one step of power iteration do, what does the method converge to, and what sets its speed?"
  answer: "Each step multiplies the current vector by the matrix and rescales it to unit length. It converges to the eigenvector whose eigenvalue is largest in magnitude, provided that the start has some component along it. The error shrinks each step by the ratio of the second eigenvalue to the first in magnitude, so a small gap means slow progress. The Rayleigh quotient gives the eigenvalue, and deflation finds the next one."
  points:
    - {point: "Multiply by the matrix, then normalise.", ask: "What is in the loop?"}
    - {point: "It finds the dominant eigenvector.", ask: "Where does it end up?"}
    - {point: "Speed depends on the gap between the top two eigenvalues.", ask: "When is it slow?"}
  misconceptions:
    - {claim: "It is fastest when the top two eigenvalues are close.", correction: "That is when it is slowest."}
    - {claim: "It finds the smallest eigenvalue.", correction: "Inverse iteration does that."}
g-mad-scale:
  question: "How is the median absolute deviation computed, why is it multiplied by 1.4826, and when does it collapse to zero?"
  answer: "Take each value's absolute distance from the sample median, then take the median of those distances. The factor 1.4826, which is one over 0.6745, makes it estimate the standard deviation when the data are normal. It is zero when more than half the values are identical, as often happens with counts. Its breakdown point is 50%, but its efficiency under normality is only 37%."
  points:
    - {point: "The median of the distances from the median.", ask: "What are the two steps?"}
    - {point: "The factor matches it to the standard deviation for normal data.", ask: "Why that constant?"}
    - {point: "It is zero when over half the values are tied.", ask: "Which data break it?"}
  misconceptions:
    - {claim: "The factor gives the standard deviation for any distribution.", correction: "It is calibrated to the normal."}
    - {claim: "It is more efficient than the standard deviation on normal data.", correction: "Its efficiency is 37%."}
g-bibd:
  question: "Seven treatments are compared in seven blocks of three, in a balanced incomplete block design. How often does each treatment appear, how often does each pair meet, and why not just compare raw treatment means?"
  answer: "There are 21 plots, so each treatment appears three times. Each meets six others over those three blocks, so every pair shares exactly one block. Raw means are misleading because the treatments sit in different sets of blocks, so block effects do not cancel; use means adjusted for blocks. Balance gives every pairwise comparison the same precision. This layout is the Fano plane."
  points:
    - {point: "Each treatment appears three times.", ask: "How many plots are there?"}
    - {point: "Each pair meets exactly once.", ask: "What is lambda?"}
    - {point: "Raw means are contaminated by block effects.", ask: "Do all treatments see the same blocks?"}
  misconceptions:
    - {claim: "Balance makes block effects cancel in the raw means.", correction: "The means must be adjusted."}
    - {claim: "Every treatment appears in every block.", correction: "The blocks are incomplete."}
g-hauck-donner:
  question: "What is the Hauck-Donner effect in logistic regression, what causes it, and which test would you use instead?"
  answer: "The Wald statistic can fall as an effect becomes more extreme, so a very strong predictor looks insignificant. The cause is that the standard error grows faster than the coefficient when fitted probabilities approach 0 or 1, where the log-likelihood is far from quadratic. Use a likelihood ratio test, with profile likelihood intervals. Wald tests also depend on the parameterisation. The danger is dropping the best variable in automated selection."
  points:
    - {point: "A very strong effect gets an insignificant Wald test.", ask: "What is the paradox?"}
    - {point: "The standard error grows faster than the coefficient.", ask: "What happens to the ratio's two parts?"}
    - {point: "Use the likelihood ratio test.", ask: "What is safer?"}
  misconceptions:
    - {claim: "It makes Wald p-values too small.", correction: "It makes them too large."}
    - {claim: "It arises when fitted probabilities are near one half.", correction: "It arises near 0 or 1."}
g-bca:
  question: "Which two corrections does a BCa bootstrap interval make, and how is each one estimated?"
  answer: "It shifts the percentiles at which the bootstrap distribution is read. The bias correction comes from the share of bootstrap estimates that fall below the original estimate, turned into a normal quantile. The acceleration allows for a standard error that changes with the parameter, and is estimated from the skewness of jackknife values. With both at zero it is the percentile interval. It is second-order accurate and respects transformations, but needs thousands of resamples."
  points:
    - {point: "Bias is measured by the share of replicates below the estimate.", ask: "Where does z0 come from?"}
    - {point: "Acceleration allows for a standard error that varies with the parameter.", ask: "What is accelerating?"}
    - {point: "The acceleration is estimated by the jackknife.", ask: "Where does a come from?"}
  misconceptions:
    - {claim: "Acceleration means that it needs fewer resamples.", correction: "It usually needs more."}
    - {claim: "The interval is always symmetric about the estimate.", correction: "It is usually asymmetric."}
g-fpc:
  question: "You sample 750 of 1,000 employees without replacement. What is the finite population correction, what does it do to the standard error here, and when can it be ignored?"
  answer: "The variance of the mean is multiplied by one minus the sampling fraction, 1 − n/N. Here that is a quarter, so the standard error is halved. It can be ignored when the sample is a small share of the population, say under 5%, which is why national polls need the same size in large and small countries. A census has no sampling error. Ignoring it is conservative, and it does nothing about nonresponse bias."
  points:
    - {point: "Variance is multiplied by 1 − n/N.", ask: "What is the factor?"}
    - {point: "The standard error is halved.", ask: "What is the number here?"}
    - {point: "Ignore it when the sampling fraction is small.", ask: "Why do pollsters skip it?"}
  misconceptions:
    - {claim: "The standard error falls to a quarter.", correction: "The variance does."}
    - {claim: "Ignoring it makes intervals too narrow.", correction: "They are too wide."}
g-graphical-lasso:
  question: "What matrix does the graphical lasso make sparse, what does a zero in it mean for Gaussian data, and what objective is optimised?"
  answer: "It estimates a sparse precision matrix, the inverse of the covariance. A zero entry means that the two variables are independent given all the others, so the graph has no edge between them; they may still be correlated. It maximises the Gaussian log-likelihood minus an L1 penalty on the entries. The problem is convex and works with more variables than rows. The edges have no direction."
  points:
    - {point: "The inverse covariance, or precision, matrix.", ask: "Where are the zeros?"}
    - {point: "A zero means independence given all other variables.", ask: "What is a missing edge?"}
    - {point: "Gaussian log-likelihood with an L1 penalty.", ask: "What are the two terms?"}
  misconceptions:
    - {claim: "A zero means that the pair is marginally uncorrelated.", correction: "Their partial correlation is zero."}
    - {claim: "The edges show causal direction.", correction: "The graph is undirected."}
g-smoothing-spline:
  question: "What does a cubic smoothing spline penalise, and what does the fit become as the penalty goes to zero and to infinity?"
  answer: "It minimises squared error plus λ times the integral of the squared second derivative, so it penalises curvature. As λ goes to zero the curve interpolates the data, given distinct x values. As λ goes to infinity it becomes the least-squares straight line, because lines have no curvature. The solution is a natural cubic spline with a knot at every distinct x. Generalised cross-validation usually picks λ."
  points:
    - {point: "It penalises curvature, the squared second derivative.", ask: "What counts as rough?"}
    - {point: "With no penalty it passes through every point.", ask: "What if λ is tiny?"}
    - {point: "An infinite penalty gives the least-squares line.", ask: "What if λ is huge?"}
  misconceptions:
    - {claim: "An infinite penalty gives a constant.", correction: "Slope is not penalised."}
    - {claim: "You must choose the knots by hand.", correction: "Every distinct x is a knot."}
g-list-experiment:
  question: "How does a list experiment ask a sensitive question, how is prevalence estimated, and what is the ceiling problem?"
  answer: "Respondents are randomised to a list of harmless items or the same list plus the sensitive one, and report only how many apply. The difference in mean counts between the groups estimates prevalence. The ceiling problem is that someone for whom every item applies reveals the sensitive answer, and so may lie. Negatively correlated control items help. The estimate is much noisier than a direct question's."
  points:
    - {point: "People report only how many items apply, not which.", ask: "What does the respondent say?"}
    - {point: "Take the difference in mean counts between the groups.", ask: "What is the estimator?"}
    - {point: "Agreeing with every item exposes the respondent.", ask: "Who loses their privacy?"}
  misconceptions:
    - {claim: "It is more precise than direct questioning.", correction: "The control items add noise."}
    - {claim: "Both groups see the sensitive item.", correction: "Only the treatment group does."}
g-sherman-morrison:
  question: "What does the Sherman-Morrison formula compute, what does it cost compared with starting afresh, and when does it fail?"
  answer: "It gives the inverse of A + uv', a rank-one change, from the known inverse of A. The update costs order n² rather than the n³ of a fresh inversion. It fails when the denominator 1 + v'A⁻¹u is zero, which is exactly when the updated matrix is singular. It underlies recursive least squares. Woodbury's identity extends it to higher rank, and repeated updates accumulate rounding error."
  points:
    - {point: "The inverse after a rank-one update.", ask: "What has changed in the matrix?"}
    - {point: "Quadratic cost instead of cubic.", ask: "How much is saved?"}
    - {point: "It fails when the new matrix is singular, or the denominator zero.", ask: "What could go wrong?"}
  misconceptions:
    - {claim: "It is only a first-order approximation.", correction: "It is an exact identity."}
    - {claim: "It requires a symmetric matrix.", correction: "Any invertible matrix will do."}
g-log-sum-exp:
  question: "Why does computing log(Σ exp(z)) directly go wrong for scores around 1,000, what is the standard trick, and does the trick change the answer?"
  answer: "The exponential of 1,000 overflows double precision, whose limit is near exp(709), so the result is infinite. Subtract the largest score from every score before exponentiating, then add it back outside the logarithm. This is an exact identity, so the answer is mathematically unchanged. The largest term becomes 1, so the sum cannot underflow to zero either. Softmax is stabilised in the same way."
  points:
    - {point: "The exponentials overflow.", ask: "What is exp(1000) in floating point?"}
    - {point: "Subtract the maximum first, and add it back afterwards.", ask: "How do you tame the scores?"}
    - {point: "The result is mathematically identical.", ask: "Is it an approximation?"}
  misconceptions:
    - {claim: "Divide the scores by their maximum.", correction: "Division changes the answer; subtract."}
    - {claim: "The trick introduces a small bias.", correction: "It is an exact identity."}
g-bisquare:
  question: "How does Tukey's bisquare treat very large residuals, what does that do to the optimisation problem, and how should the fit be started?"
  answer: "Its influence function redescends, so residuals beyond the cutoff get zero weight and the loss is flat there. That makes the objective non-convex, with several local minima. The fit should start from a robust, high-breakdown estimate such as an S-estimator, rather than from least squares. The usual cutoff is 4.685 robust standard deviations, giving 95% efficiency under normal errors. Huber's loss, by contrast, never rejects a point completely."
  points:
    - {point: "Very large residuals get zero weight.", ask: "How much does a gross outlier pull?"}
    - {point: "The objective has multiple local minima.", ask: "Is the solution unique?"}
    - {point: "Start from an estimate that is already robust.", ask: "Would you initialise at least squares?"}
  misconceptions:
    - {claim: "The starting point does not matter.", correction: "Different starts can give different fits."}
    - {claim: "Its loss grows linearly in the tails.", correction: "That is Huber; the bisquare flattens."}
g-plackett-burman:
  question: "What is a 12-run Plackett-Burman design for, how many factors can it hold, and what is the risk if there are interactions?"
  answer: "It is a screening design, for finding the few factors that matter among many. Twelve runs hold up to 11 two-level factors, with mutually orthogonal columns. Each factor's effect is partially aliased with every two-factor interaction that does not involve it, so interactions can create or hide apparent effects. Run counts are multiples of four. Folding it over clears the factors of two-factor interactions. Two levels cannot reveal curvature."
  points:
    - {point: "Screening many factors to find the important few.", ask: "At what stage is it used?"}
    - {point: "Up to 11 factors.", ask: "How many columns are there?"}
    - {point: "Interactions contaminate the estimated factor effects.", ask: "Where does an interaction show up?"}
  misconceptions:
    - {claim: "Orthogonality protects it from interactions.", correction: "The columns are not orthogonal to interactions."}
    - {claim: "Its run count must be a power of two.", correction: "It is a multiple of four."}
g-cloglog:
  question: "Write down the complementary log-log link, say how its shape differs from the logit's, and say what an exponentiated coefficient means with grouped time-to-event data."
  answer: "The link is log(−log(1 − p)). Unlike the logit it is asymmetric: the probability leaves zero slowly and approaches one sharply, so swapping success and failure gives a different model. With event times grouped into intervals it matches a proportional hazards model, so an exponentiated coefficient is a hazard ratio. For small probabilities it is almost the same as the logit. It corresponds to an extreme value latent error."
  points:
    - {point: "log(−log(1 − p)).", ask: "What is the formula?"}
    - {point: "It is asymmetric, unlike the logit.", ask: "What if you swap the labels?"}
    - {point: "It is a hazard ratio.", ask: "Is it an odds ratio?"}
  misconceptions:
    - {claim: "Its exponentiated coefficients are odds ratios.", correction: "They are hazard ratios."}
    - {claim: "Swapping the labels merely flips the signs.", correction: "That holds only for symmetric links."}
g-bayesian-bootstrap:
  question: "How does the Bayesian bootstrap generate a replicate, what practical advantage has it over ordinary resampling, and how do the two compare in large samples?"
  answer: "It keeps all the rows and gives them random weights from a flat Dirichlet distribution, obtained by normalising independent exponentials, then computes the weighted statistic. Every weight is positive, so no row is ever left out and rare categories never vanish from a fit. In large samples the two methods give nearly the same distribution for smooth statistics. The estimator must accept weights. Neither puts mass on unseen values."
  points:
    - {point: "Reweight the rows with random Dirichlet weights.", ask: "What is drawn?"}
    - {point: "No observation is ever left out entirely.", ask: "What happens to a rare category?"}
    - {point: "They agree in large samples.", ask: "Would the intervals differ?"}
  misconceptions:
    - {claim: "It needs MCMC.", correction: "The weights are drawn directly."}
    - {claim: "It generates values outside the observed data.", correction: "It only reweights what was seen."}
g-fay-herriot:
  question: "What problem does small area estimation address, what two things does the Fay-Herriot estimator combine, and what decides their weights?"
  answer: "Some areas have so few respondents that their direct survey estimates are too noisy to publish. Fay-Herriot takes a weighted average of the direct estimate and a regression prediction from area-level covariates, such as census or tax data. The direct estimate's weight is the between-area model variance over that plus its sampling variance, so noisier areas lean on the regression. Sampling variances are treated as known. Results are often benchmarked to national totals."
  points:
    - {point: "Local samples are too small for reliable direct estimates.", ask: "Why not use the survey alone?"}
    - {point: "It blends the direct estimate with a regression prediction.", ask: "What are the ingredients?"}
    - {point: "A noisier direct estimate gets less weight.", ask: "Which areas lean on the model?"}
  misconceptions:
    - {claim: "Areas with large samples rely most on the regression.", correction: "They rely on it least."}
    - {claim: "It needs individual-level covariates.", correction: "It is an area-level model."}
g-knockoffs:
  question: "In the knockoff filter, what is a knockoff variable, how is it used to select features, and what error rate is controlled?"
  answer: "A knockoff is a synthetic copy of a feature that mimics its correlations with the other features but carries no extra information about the response. The model is fitted on originals and knockoffs together, and a feature is selected when its importance beats its knockoff's by more than a data-driven threshold. This controls the false discovery rate in finite samples. Knockoffs are built without looking at the response. Power falls when features are highly correlated."
  points:
    - {point: "A fake feature that mimics the real one's correlation structure.", ask: "What must the copy preserve?"}
    - {point: "Select features that clearly beat their own knockoff.", ask: "What is compared?"}
    - {point: "It controls the false discovery rate.", ask: "What is guaranteed?"}
  misconceptions:
    - {claim: "Shuffling a column gives a valid knockoff in general.", correction: "That destroys its correlations with other features."}
    - {claim: "It bounds the chance of any false selection.", correction: "It bounds the expected share."}
g-gp-length-scale:
  question: "In Gaussian process regression with a squared exponential kernel and zero prior mean, what does the length scale control, and what happens to the predicted mean and variance far from the data?"
  answer: "The length scale sets the distance over which function values stay correlated, so a short one gives a rapidly wiggling function. Far from the data the predicted mean returns to the prior mean, zero, rather than continuing a trend. The predictive variance rises to the prior variance and levels off there. Hyperparameters are usually fitted by marginal likelihood. Exact inference costs order n³."
  points:
    - {point: "It sets how quickly the function can vary.", ask: "What does a short one look like?"}
    - {point: "The mean reverts to zero, the prior mean.", ask: "Does it extrapolate a trend?"}
    - {point: "The variance rises to its prior value.", ask: "How wide do the bands get?"}
  misconceptions:
    - {claim: "The variance grows without bound.", correction: "It levels off at the prior variance."}
    - {claim: "The mean continues the last trend.", correction: "It decays to the prior mean."}
g-rubins-rules:
  question: "Five imputed data sets give a coefficient with average squared standard error 4, and the five estimates have variance 5. How do you pool the estimates, what is the total variance, and what does the between part represent?"
  answer: "The pooled estimate is the plain average of the five. The total variance is the within part plus (1 + 1/m) times the between part, so 4 + 1.2 × 5 = 10. The between part represents the extra uncertainty caused by not knowing the missing values. Here about 60% of the variance is due to missingness, so more imputations are advisable. Use a t reference distribution. Never average the data sets themselves."
  points:
    - {point: "Average the five estimates.", ask: "What is the point estimate?"}
    - {point: "The total variance is 10.", ask: "How do the parts add?"}
    - {point: "It reflects uncertainty about the missing values.", ask: "Why do the five differ?"}
  misconceptions:
    - {claim: "Average the imputed data sets and fit once.", correction: "That hides the imputation uncertainty."}
    - {claim: "The total variance is divided by the number of imputations.", correction: "Imputations are not new data."}
g-mixture-design:
  question: "In a mixture experiment with three ingredients, what constraint do the factors obey, what shape is the design region, and how does the Scheffé model differ from an ordinary regression?"
  answer: "The proportions must sum to one, so no ingredient can be changed on its own. The region is a simplex, here a triangle with pure ingredients at its corners. The Scheffé model has no intercept, since a constant column would be the sum of the ingredient columns. Each linear coefficient is the expected response for that pure ingredient, and cross-products measure blending synergy. Ordinary factorial designs do not apply."
  points:
    - {point: "The proportions sum to one.", ask: "Can you raise just one?"}
    - {point: "The region is a triangle, or simplex.", ask: "Draw the possible blends."}
    - {point: "The model has no intercept.", ask: "Which term is redundant?"}
  misconceptions:
    - {claim: "A coefficient is the effect of one ingredient with the others fixed.", correction: "The others cannot stay fixed."}
    - {claim: "The region is a cube.", correction: "The constraint makes it a simplex."}
g-householder:
  question: "What does a Householder transformation do geometrically, how is it used to compute a QR factorisation, and why is it preferred to classical Gram-Schmidt?"
  answer: "It reflects vectors across a hyperplane, with matrix I − 2vv' for a unit vector v. Each reflection is chosen to zero all the entries below the diagonal in one column, so a sequence of them leaves R. The computed Q stays orthogonal to machine precision, whereas classical Gram-Schmidt loses orthogonality on nearly dependent columns. Only the vectors v need be stored. Givens rotations instead zero one entry at a time."
  points:
    - {point: "It is a reflection.", ask: "What happens to a vector?"}
    - {point: "Each step zeroes one column below the diagonal.", ask: "How does R emerge?"}
    - {point: "Gram-Schmidt loses orthogonality through rounding.", ask: "What goes wrong with the alternative?"}
  misconceptions:
    - {claim: "It is a projection that shortens vectors.", correction: "It preserves length."}
    - {claim: "Gram-Schmidt is wrong even in exact arithmetic.", correction: "Only rounding hurts it."}
g-svr-tube:
  question: "In support vector regression, what loss is used, which observations become support vectors, and what happens as epsilon grows?"
  answer: "It uses the epsilon-insensitive loss, which is zero for errors smaller than epsilon and grows linearly beyond. The support vectors are the observations on or outside the edge of that tube; those strictly inside have no influence. A larger epsilon leaves fewer support vectors and a flatter fit. The constant C sets the cost of leaving the tube. Epsilon is in the units of the response, and kernels allow curved fits."
  points:
    - {point: "Errors smaller than epsilon cost nothing.", ask: "Sketch the loss."}
    - {point: "Points on or outside the tube are the support vectors.", ask: "Which points determine the fit?"}
    - {point: "A wider tube leaves fewer support vectors.", ask: "What does epsilon do to sparsity?"}
  misconceptions:
    - {claim: "The support vectors are the points inside the tube.", correction: "Those have zero weight."}
    - {claim: "A larger C means stronger regularisation.", correction: "It means weaker."}
g-latin-hypercube:
  question: "How is a Latin hypercube sample constructed, why does it beat a grid when only a few inputs matter, and what does it not guarantee?"
  answer: "Each input's range is split into n equally probable intervals, each used exactly once, and the intervals are paired at random across inputs. Every input therefore takes n distinct values, whereas a grid repeats a few values and wastes runs on inert inputs. It does not guarantee good coverage of the joint space: points on the diagonal qualify. A maximin criterion improves that. It is popular for deterministic computer experiments."
  points:
    - {point: "Each input's intervals are each sampled exactly once.", ask: "What is stratified?"}
    - {point: "It tries many distinct values per input, where a grid repeats them.", ask: "Project onto one axis."}
    - {point: "The joint space may still be poorly covered.", ask: "Could the points line up?"}
  misconceptions:
    - {claim: "Its required size grows exponentially with the inputs.", correction: "Any n works in any dimension."}
    - {claim: "It guarantees uncorrelated inputs.", correction: "Random pairing can leave correlation."}
g-non-collapsible:
  question: "In a large randomised trial you add a strong prognostic covariate to a logistic regression. What happens to the treatment odds ratio, is that a sign of confounding, and which effect measure would not behave this way?"
  answer: "A non-null odds ratio moves further from 1. This is not confounding, as treatment was randomised: the odds ratio is non-collapsible, so the conditional and marginal values are different quantities and both are valid. The risk difference and the risk ratio are collapsible. The standard error also grows, yet power usually improves. Averaging the predicted risks recovers the marginal effect."
  points:
    - {point: "The odds ratio moves away from 1.", ask: "In which direction?"}
    - {point: "It is not confounding; the two models estimate different quantities.", ask: "Is one of them biased?"}
    - {point: "The risk difference, or the risk ratio.", ask: "Which measure is collapsible?"}
  misconceptions:
    - {claim: "The change shows that randomisation failed.", correction: "It occurs under perfect balance."}
    - {claim: "The hazard ratio is collapsible.", correction: "It is not."}
g-stability-selection:
  question: "How does stability selection work with the lasso, how are the final variables chosen, and what can go wrong with two nearly identical predictors?"
  answer: "It reruns the lasso on many random subsamples, usually half the rows each, and records how often each variable is selected. Variables whose selection frequency exceeds a threshold, typically 0.6 to 0.9, are kept. Two nearly identical predictors can split the selections between them, so that both miss the threshold. Under assumptions it bounds the expected number of false selections. It is less sensitive to the penalty than one fit, and yields no coefficients by itself."
  points:
    - {point: "Rerun the selection on many random subsamples.", ask: "What is repeated?"}
    - {point: "Keep variables that are picked in a high share of runs.", ask: "What is the final rule?"}
    - {point: "Twins split the vote, so both may be dropped.", ask: "How often is each picked?"}
  misconceptions:
    - {claim: "A variable is kept if any run selects it.", correction: "It must be selected in most."}
    - {claim: "Selection frequency measures the size of the effect.", correction: "It measures how reliably it is chosen."}
g-pls:
  question: "How does partial least squares choose its components, how does that differ from principal components regression, and what do you get if you keep all the components?"
  answer: "Partial least squares picks linear combinations of the predictors that have the greatest covariance with the response, deflating after each one. Principal components regression chooses its directions by predictor variance alone, without looking at the response. Keeping all the components of a full-rank design reproduces ordinary least squares. PLS usually needs fewer components, whose number is chosen by cross-validation. It is sensitive to scaling, and does not select variables."
  points:
    - {point: "Its directions maximise covariance with the response.", ask: "What is the criterion?"}
    - {point: "Principal components ignore the response.", ask: "What does PCR look at?"}
    - {point: "With all components it equals ordinary least squares.", ask: "What is the limit?"}
  misconceptions:
    - {claim: "It sets some predictors' coefficients to zero.", correction: "Components use all the predictors."}
    - {claim: "It is unaffected by the predictors' units.", correction: "Scaling changes the components."}
g-kish:
  question: "Four respondents have survey weights 1, 1, 1 and 3. Give Kish's formula for the effective sample size, its value here, and what happens if all the weights are doubled."
  answer: "The effective sample size is the square of the sum of the weights divided by the sum of their squares. Here that is 36 over 12, which is 3. Doubling all the weights changes nothing, since only relative weights matter. It equals n only when the weights are equal, and never exceeds n. The design effect is 4/3. The formula ignores clustering and any link between the weights and the outcome."
  points:
    - {point: "(Σw)² / Σw².", ask: "What is the formula?"}
    - {point: "The effective size is 3.", ask: "Work it out."}
    - {point: "Rescaling all the weights changes nothing.", ask: "Does their overall size matter?"}
  misconceptions:
    - {claim: "The effective size is the sum of the weights.", correction: "That estimates the population size."}
    - {claim: "It can exceed the number of respondents.", correction: "It is at most n."}
g-conditional-logit:
  question: "Why use conditional logistic regression for matched case-control pairs rather than a dummy per pair, which pairs carry information about a binary exposure, and what cannot be estimated?"
  answer: "With a dummy per pair the number of parameters grows with the sample, so the estimate stays biased; the odds ratio converges to its square. Conditioning on one case per pair removes those intercepts. Only discordant pairs, whose members differ in exposure, carry information, and the odds ratio is the ratio of the two discordant counts. The effects of the matching variables cannot be estimated, although their interactions with exposure can."
  points:
    - {point: "A dummy per pair biases the estimate.", ask: "What is wrong with so many intercepts?"}
    - {point: "Only pairs that differ in exposure contribute.", ask: "What if both are exposed?"}
    - {point: "The effect of a matching variable cannot be estimated.", ask: "You matched on age. What about age?"}
  misconceptions:
    - {claim: "The dummy-variable bias vanishes with more pairs.", correction: "Each new pair adds a parameter."}
    - {claim: "Concordant pairs drive the estimate.", correction: "They drop out."}
g-bootstrap-t:
  question: "In a bootstrap-t interval, what is computed on each resample, why is it more accurate than the percentile interval, and what is its practical cost?"
  answer: "On each resample you compute the resampled estimate minus the original estimate, divided by that resample's own standard error. Its quantiles replace the t table. This statistic is nearly pivotal, meaning that its distribution barely depends on unknown parameters, which gives second-order accuracy. The cost is a standard error for every resample, which may need an inner bootstrap. The interval can be asymmetric, and is not invariant to transformations."
  points:
    - {point: "A t statistic using the resample's own standard error.", ask: "What do you store each time?"}
    - {point: "The statistic is nearly pivotal.", ask: "Why does studentising help?"}
    - {point: "It may need a bootstrap inside the bootstrap.", ask: "What if there is no formula for the standard error?"}
  misconceptions:
    - {claim: "Its critical values come from Student's table.", correction: "They come from the resamples."}
    - {claim: "It is invariant to transformations.", correction: "The percentile interval is; this is not."}
g-scad:
  question: "Which flaw of the lasso does the SCAD penalty address, how does its shape achieve that, and what is the price?"
  answer: "The lasso shrinks even large coefficients by a fixed amount, which biases them. SCAD matches the lasso penalty near zero, then tapers and becomes constant, so large coefficients are not shrunk further. The price is a non-convex problem that can have several local minima. The kink at zero still gives exact zeros. The second tuning constant is usually 3.7, and under conditions it has the oracle property. MCP is a close relative."
  points:
    - {point: "The lasso biases large coefficients towards zero.", ask: "What happens to a strong signal?"}
    - {point: "The penalty levels off for large values.", ask: "Sketch the penalty."}
    - {point: "The problem is no longer convex.", ask: "Is the optimum easy to find?"}
  misconceptions:
    - {claim: "SCAD gives up exact zeros.", correction: "It keeps the kink at the origin."}
    - {claim: "Its penalty steepens for large coefficients.", correction: "It flattens."}
g-partial-pivoting:
  question: "What does partial pivoting do in Gaussian elimination, why is it needed even when no pivot is exactly zero, and what factorisation results?"
  answer: "At each step it swaps rows so that the entry of largest magnitude remaining in the column becomes the pivot. A tiny pivot would create huge multipliers, which swamp the other entries and amplify rounding error; pivoting keeps every multiplier at most 1 in size. The result is PA = LU, with P a permutation. The search costs only order n². Complete pivoting swaps columns too, and is rarely needed."
  points:
    - {point: "Swap rows to bring the column's largest entry to the pivot.", ask: "What is chosen at each step?"}
    - {point: "Tiny pivots amplify rounding error.", ask: "What if the pivot is 1e-20?"}
    - {point: "PA = LU.", ask: "How are the swaps recorded?"}
  misconceptions:
    - {claim: "It picks the smallest nonzero entry.", correction: "It picks the largest in magnitude."}
    - {claim: "Row swaps change the solution.", correction: "They only reorder the equations."}
g-masking:
  question: "In outlier detection, what is masking, what is swamping, and how do you guard against both?"
  answer: "Masking is when several outliers hide one another, by pulling the fit towards themselves and inflating the estimated spread, so that none is flagged. Swamping is when good observations are wrongly flagged because the outliers have dragged the fit away from them. Guard against both by measuring residuals or distances from a high-breakdown fit, such as the minimum covariance determinant. Deleting one case at a time does not reveal a cluster."
  points:
    - {point: "Masking: outliers hide one another.", ask: "Why might none be flagged?"}
    - {point: "Swamping: good points are wrongly flagged.", ask: "Who else suffers?"}
    - {point: "Judge the points against a robust fit.", ask: "What should the distances be measured from?"}
  misconceptions:
    - {claim: "Single-case deletion diagnostics reliably defeat masking.", correction: "The other outliers remain in the fit."}
    - {claim: "Outliers shrink the estimated spread.", correction: "They inflate it."}
g-ofat:
  question: "Give two advantages of a two-level factorial experiment over changing one factor at a time, and say how many runs a full one needs for five factors."
  answer: "A factorial can estimate interactions, which changing one factor at a time cannot, so the latter may miss the best combination. It is also more precise for the same effort, because every run contributes to the estimate of every effect. Five factors need 2⁵ = 32 runs. The columns are orthogonal, so the estimates are uncorrelated. The run order should be randomised, and a fraction can cut the cost."
  points:
    - {point: "It can detect interactions.", ask: "What if one factor's effect depends on another?"}
    - {point: "Every run informs every effect, improving precision.", ask: "How many runs go into each estimate?"}
    - {point: "32 runs.", ask: "How many combinations are there?"}
  misconceptions:
    - {claim: "Changing several factors together makes their effects inseparable.", correction: "A balanced design separates them."}
    - {claim: "Five factors need 25 runs.", correction: "It is two to the fifth."}
g-gamma-vs-lognormal:
  question: "For positive, skewed costs, what does a gamma GLM with log link model, what does least squares on log cost model, and what does the gamma assume about the variance?"
  answer: "The gamma GLM models the logarithm of the mean cost, so exponentiating gives the arithmetic mean directly. Least squares on log cost models the mean of the logarithm, so exponentiating gives a geometric mean, which is too low for budgeting unless corrected by smearing. The gamma assumes that variance is proportional to the squared mean, a constant coefficient of variation. Neither accepts exact zeros. Both give multiplicative effects."
  points:
    - {point: "The GLM models the log of the mean.", ask: "Where does the log sit?"}
    - {point: "The logged regression targets the geometric mean.", ask: "What do you get on exponentiating?"}
    - {point: "Standard deviation is proportional to the mean.", ask: "How does spread grow?"}
  misconceptions:
    - {claim: "The mean of the log equals the log of the mean.", correction: "It is smaller, by Jensen's inequality."}
    - {claim: "The gamma variance equals the mean.", correction: "That is the Poisson."}
g-oob-632:
  question: "In the .632 bootstrap estimate of prediction error, which two errors are combined, why is neither used alone, and for what kind of model does it fail?"
  answer: "It takes 0.368 times the training error plus 0.632 times the out-of-bag error. Training error is optimistic, while out-of-bag error is pessimistic because each resample holds only about 63% of the distinct rows. It fails for models that memorise the data, such as one-nearest-neighbour, whose zero training error drags the estimate too low. On random balanced labels it gives 0.316 instead of 0.5. The .632+ rule corrects this."
  points:
    - {point: "Training error and out-of-bag error.", ask: "What are the ingredients?"}
    - {point: "One is too optimistic and the other too pessimistic.", ask: "How is each biased?"}
    - {point: "It fails for models that memorise the training data.", ask: "What if training error is zero?"}
  misconceptions:
    - {claim: "The training error gets the weight 0.632.", correction: "The out-of-bag error does."}
    - {claim: "It overstates the error of an overfitted model.", correction: "It understates it."}
g-ratio-estimator:
  question: "In survey sampling, how does the ratio estimator of a total use an auxiliary variable, when does it work best, and is it unbiased?"
  answer: "It multiplies the sample ratio of y to x by the known population total of x. It works best when y is roughly proportional to x, on a line through the origin, with variance growing with x. It is slightly biased, since it divides by a random quantity, but the bias is of order 1/n and fades in large samples. If the line has a sizeable intercept, the regression estimator is better."
  points:
    - {point: "Multiply the sample ratio by the known total of x.", ask: "What is the formula?"}
    - {point: "It is best when y is nearly proportional to x.", ask: "What should the scatter plot show?"}
    - {point: "It has a small bias.", ask: "Is its expectation the true total?"}
  misconceptions:
    - {claim: "It is exactly unbiased under simple random sampling.", correction: "It has a bias of order 1/n."}
    - {claim: "It always beats the plain expansion estimator.", correction: "With weak correlation it is worse."}
g-ista:
  question: "What two steps make up an iteration of proximal gradient descent for the lasso, why not use plain subgradient descent, and what does FISTA add?"
  answer: "Take a gradient step on the squared-error part, then soft-threshold the result by the step size times λ. Plain subgradient descent converges more slowly and its iterates hover around zero without being exactly sparse. FISTA adds momentum, extrapolating from the last two iterates, which improves the error from order 1/k to 1/k². A safe step size is one over the gradient's Lipschitz constant. FISTA's objective need not fall at every step."
  points:
    - {point: "A gradient step followed by soft thresholding.", ask: "What is in the loop?"}
    - {point: "Subgradient descent is slower, or gives no exact zeros.", ask: "What is wrong with the naive way?"}
    - {point: "FISTA adds momentum.", ask: "Where does the speed-up come from?"}
  misconceptions:
    - {claim: "FISTA uses second derivatives.", correction: "It is a first-order method."}
    - {claim: "FISTA lowers the objective at every step.", correction: "It is not monotone."}
g-mars:
  question: "What basis functions does MARS use, what happens in its forward pass, and what happens in its backward pass?"
  answer: "It uses hinge functions, max(0, x − t) and max(0, t − x), so each is zero on one side of a knot and linear on the other. The forward pass greedily adds the pair that most reduces the residual sum of squares, deliberately overfitting. The backward pass prunes terms one at a time and picks the size by generalised cross-validation. Products of hinges give interactions. The fit is continuous, unlike a tree's, and knots come from the data."
  points:
    - {point: "Hinge functions: zero, then linear past a knot.", ask: "Sketch one."}
    - {point: "It greedily adds the terms that most reduce the error.", ask: "How does the model grow?"}
    - {point: "It then prunes the least useful terms.", ask: "How is overfitting undone?"}
  misconceptions:
    - {claim: "The fit jumps at the knots.", correction: "It is continuous."}
    - {claim: "The user must supply the knots.", correction: "They are searched for."}
g-differential-misclass:
  question: "What makes misclassification of a binary exposure non-differential, which way does it bias an odds ratio, and what is a typical source of the differential kind?"
  answer: "It is non-differential when the error rates are the same for cases and controls. For a binary exposure with errors independent of other errors, it biases the odds ratio towards 1 in expectation. Recall bias is the typical differential source: cases search their memories harder than controls. Differential error can push either way. With three or more exposure levels even non-differential error can bias away from the null. Blinding the assessors helps."
  points:
    - {point: "Error rates do not depend on the outcome.", ask: "The same for whom?"}
    - {point: "It biases towards no association.", ask: "Is the effect exaggerated?"}
    - {point: "Cases remember exposures better than controls do.", ask: "What happens in retrospective interviews?"}
  misconceptions:
    - {claim: "Equal error rates cancel and leave no bias.", correction: "They dilute the association."}
    - {claim: "Differential error always exaggerates the effect.", correction: "It can go either way."}
g-ledoit-wolf:
  question: "What is wrong with the eigenvalues of a sample covariance matrix when there are nearly as many variables as rows, what does Ledoit-Wolf shrinkage do, and how is its strength chosen?"
  answer: "The sample eigenvalues are too spread out: the largest are overestimated and the smallest underestimated, so the inverse is unstable. Ledoit-Wolf takes a weighted average of the sample covariance and a simple target, such as a scaled identity. The weight comes from a formula that estimates the minimiser of expected squared error, so no cross-validation is needed. The result is invertible even with more variables than rows. With the identity target the eigenvectors are unchanged."
  points:
    - {point: "The eigenvalues are too spread out.", ask: "How do the extremes compare with the truth?"}
    - {point: "It blends the sample covariance with a simple target.", ask: "What is the estimator?"}
    - {point: "An analytic formula sets the weight.", ask: "Must you tune it?"}
  misconceptions:
    - {claim: "The shrunk estimator is unbiased.", correction: "It accepts bias to cut variance."}
    - {claim: "The smallest sample eigenvalues are too large.", correction: "They are too small."}
g-kahan:
  question: "Why does adding millions of small floats one by one lose accuracy, how does Kahan summation help, and how can a compiler undo it?"
  answer: "Once the running total is large, the low-order bits of each small term are rounded away. Kahan summation keeps a second variable holding what was lost in each addition and feeds it into the next, so the error barely grows with the number of terms. Fast-math options let the compiler treat addition as associative and simplify the correction to zero. It costs about four operations per term. Pairwise summation is a cheaper alternative."
  points:
    - {point: "Small terms lose digits when added to a large total.", ask: "What happens late in the loop?"}
    - {point: "It tracks the rounding error and adds it back.", ask: "What is the extra variable for?"}
    - {point: "Algebraic optimisation can simplify the correction away.", ask: "What does fast-math assume?"}
  misconceptions:
    - {claim: "Floating-point addition is associative.", correction: "Order changes the rounding."}
    - {claim: "Kahan summation is always exact.", correction: "It only reduces the error."}
g-random-projection:
  question: "What does the Johnson-Lindenstrauss lemma say is preserved by a random projection, and how does the required dimension depend on the number of points and on the original dimension?"
  answer: "All pairwise Euclidean distances are preserved to within a factor of 1 ± ε, with high probability. The required dimension grows only with the logarithm of the number of points, as log n over ε². It does not depend on the original dimension at all. The matrix can be filled with Gaussian entries or random signs without looking at the data. Halving ε quadruples the dimension."
  points:
    - {point: "Pairwise distances are approximately preserved.", ask: "What survives?"}
    - {point: "It grows logarithmically with the number of points.", ask: "What if you have many more points?"}
    - {point: "The original dimension does not matter.", ask: "What if you start with a billion features?"}
  misconceptions:
    - {claim: "The projection must be learned from the data.", correction: "It is drawn at random."}
    - {claim: "Distances are preserved exactly.", correction: "They hold only within a tolerance."}
g-winsorise:
  question: "How does winsorising differ from trimming, and what is the 20% winsorised mean of 1, 4, 5, 9 and 100? What is the 20% trimmed mean?"
  answer: "Trimming discards the extreme values, whereas winsorising replaces them with the nearest retained value and keeps the sample size. Winsorising one value at each end gives 4, 4, 5, 9, 9, whose mean is 6.2. Trimming leaves 4, 5 and 9, whose mean is 6. The raw mean is 23.8. With skewed data both estimate something other than the population mean, and the naive standard error of the altered data is too small."
  points:
    - {point: "Winsorising caps the extremes, whereas trimming removes them.", ask: "What happens to the 100?"}
    - {point: "The winsorised mean is 6.2.", ask: "Write out the altered sample."}
    - {point: "The trimmed mean is 6.", ask: "Which values remain?"}
  misconceptions:
    - {claim: "Winsorising replaces extremes with the median.", correction: "It uses the nearest retained value."}
    - {claim: "Both remain unbiased for the mean of skewed data.", correction: "They target different quantities."}
g-steepest-ascent:
  question: "In response surface work, a first-order fit in coded units is y = 40 + 3A − 1.5B. In which direction do you move to raise the yield, when do you stop, and what do you do next?"
  answer: "Move in proportion to the coefficients: for each coded unit up in A, go half a unit down in B. Run trials along that path until the observed yield stops improving. Then centre a new experiment at the best point, and fit a second-order model if curvature appears. The path depends on how the factors were scaled. The fitted plane is only a local approximation, and has no maximum of its own."
  points:
    - {point: "Raise A and lower B, in the ratio two to one.", ask: "What is the gradient?"}
    - {point: "Stop when the observed response no longer improves.", ask: "How far do you go?"}
    - {point: "Run a new design around the best point.", ask: "What comes after the path?"}
  misconceptions:
    - {claim: "The fitted plane tells you where the maximum is.", correction: "A plane has no peak."}
    - {claim: "The path is independent of the factors' scaling.", correction: "It changes with the coding."}
g-modified-poisson:
  question: "You want risk ratios for a common binary outcome. Why not read them off a logistic model, what often goes wrong with log-binomial regression, and what is the usual workaround?"
  answer: "Logistic regression gives odds ratios, which lie further from 1 than risk ratios when the outcome is common. Log-binomial regression often fails to converge, because fitted probabilities must be kept below 1 and the maximum can lie on that boundary. The workaround is Poisson regression with robust standard errors. Without them the intervals are too wide. Its fitted risks can exceed 1. Standardising a logistic model's predictions also works."
  points:
    - {point: "Odds ratios exaggerate risk ratios for common outcomes.", ask: "How do the two compare?"}
    - {point: "It often fails to converge.", ask: "What does the software tell you?"}
    - {point: "Fit Poisson regression with robust standard errors.", ask: "Which other family has a log link?"}
  misconceptions:
    - {claim: "Odds ratios approximate risk ratios best for common outcomes.", correction: "They do so for rare ones."}
    - {claim: "Unadjusted Poisson errors are too small for binary data.", correction: "They are too large."}
g-replicate-weights:
  question: "A public survey file comes with 80 replicate weights. What are they for, how do you use them, and why does the agency supply them instead of cluster identifiers?"
  answer: "They are for computing standard errors that reflect the complex design. Calculate the estimate with the main weight, then again with each replicate weight, and sum the squared deviations from the main estimate, times the constant given in the documentation. Agencies supply them partly because cluster identifiers could reveal where respondents live. They can also reflect nonresponse and calibration adjustments. The same recipe works for ratios and regression coefficients."
  points:
    - {point: "They give design-correct standard errors.", ask: "What can the main weight not give?"}
    - {point: "Recompute the estimate with each, and measure the spread.", ask: "What is the procedure?"}
    - {point: "They protect respondents' confidentiality.", ask: "What would a cluster code reveal?"}
  misconceptions:
    - {claim: "They are needed to get the point estimate.", correction: "The main weight gives that."}
    - {claim: "The scaling constant is the same for every survey.", correction: "It depends on the replication method."}
g-nuclear-norm:
  question: "What is the nuclear norm of a matrix, what structure does penalising it encourage, and why use it rather than penalising that structure directly?"
  answer: "It is the sum of the singular values. Penalising it drives some of them to exactly zero, so it encourages low rank, as the lasso encourages sparse vectors. It is used because it is convex, whereas minimising rank directly is NP-hard in general. Its proximal step soft-thresholds the singular values, which needs an SVD. A standard use is completing a ratings matrix. It also shrinks the singular values that remain."
  points:
    - {point: "The sum of the singular values.", ask: "How is it computed?"}
    - {point: "It encourages low rank.", ask: "What do the solutions look like?"}
    - {point: "It is convex, while rank is intractable.", ask: "Why the substitute?"}
  misconceptions:
    - {claim: "It makes the matrix's entries sparse.", correction: "It makes the singular values sparse."}
    - {claim: "It is the largest singular value.", correction: "That is the spectral norm."}
g-freedman-lane:
  question: "You want a permutation test for one predictor while adjusting for correlated covariates. Why is shuffling that predictor unsatisfactory, what does Freedman-Lane shuffle instead, and what must be assumed?"
  answer: "Shuffling the predictor also breaks its correlation with the covariates, so the permuted designs differ from the real one. Freedman-Lane fits the reduced model with only the covariates, permutes its residuals, adds them back to the fitted values and refits the full model. It assumes that the errors are exchangeable under the null, so normality is not needed. It is approximate rather than exact, and works best with a t statistic."
  points:
    - {point: "Shuffling breaks the predictor's link with the covariates.", ask: "What else does it destroy?"}
    - {point: "Permute the residuals of the covariates-only model.", ask: "What gets reordered?"}
    - {point: "The errors must be exchangeable.", ask: "Is it assumption-free?"}
  misconceptions:
    - {claim: "It requires normal errors.", correction: "It requires exchangeable ones."}
    - {claim: "It is exact in finite samples.", correction: "Residuals are only approximately exchangeable."}
g-disattenuation:
  question: "Two scales with reliabilities 0.64 and 0.81 correlate at 0.36. How do you correct the correlation for measurement error, what is the result, and what does the correction assume about the errors?"
  answer: "Divide the observed correlation by the square root of the product of the reliabilities. That is 0.36 over 0.72, or 0.5. It assumes that the two scales' errors are uncorrelated with each other and with the true scores. Underestimated reliabilities overcorrect, and can give a value above 1. The confidence interval widens too. The result describes the underlying traits, not how well one actual test predicts the other."
  points:
    - {point: "Divide by the root of the product of the reliabilities.", ask: "What is the formula?"}
    - {point: "The corrected correlation is 0.5.", ask: "What is the number?"}
    - {point: "The two scales' errors are uncorrelated.", ask: "What if both share a response style?"}
  misconceptions:
    - {claim: "Independent measurement error inflates correlations.", correction: "It weakens them."}
    - {claim: "The corrected value can never exceed 1.", correction: "It can."}
g-knn-curse:
  question: "Points are uniform in a ten-dimensional unit cube. How wide must a sub-cube be to hold 1% of them, what does that imply for local regression methods, and what is a way round it?"
  answer: "The side must be 0.01 to the power one tenth, about 0.63. So a neighbourhood holding just 1% of the data spans most of each variable's range and is no longer local, which biases nearest-neighbour and kernel fits. Shrinking it leaves too few points. The way round is to assume structure, such as sparsity or a single index, or to reduce the dimension. The sample needed otherwise grows exponentially with dimension."
  points:
    - {point: "About 0.63 on each side.", ask: "Solve for the edge length."}
    - {point: "Neighbourhoods are no longer local.", ask: "How near are the nearest points?"}
    - {point: "Reduce the dimension, or assume structure.", ask: "What can be done?"}
  misconceptions:
    - {claim: "The side is 0.1.", correction: "That holds in two dimensions."}
    - {claim: "The data needed grow linearly with dimension.", correction: "They grow exponentially."}
g-fill-in:
  question: "In sparse matrix factorisation, what is fill-in, how is it reduced, and where should the dense row and column of an arrowhead matrix go?"
  answer: "Fill-in is the appearance of nonzeros in the factors where the original matrix had zeros, which costs memory and time. It is reduced by reordering the rows and columns, using heuristics such as minimum degree or nested dissection. The dense row and column should go last, which gives no fill; putting them first fills the whole factor. Finding the best ordering is NP-hard. The inverse of a sparse matrix is usually dense."
  points:
    - {point: "Zeros of the matrix become nonzeros in the factors.", ask: "What gets filled?"}
    - {point: "Reorder the rows and columns.", ask: "What freedom do you have?"}
    - {point: "The dense row and column go last.", ask: "Which way should the arrow point?"}
  misconceptions:
    - {claim: "A sparse matrix always has a sparse inverse.", correction: "The inverse is usually dense."}
    - {claim: "Eliminate the most connected variable first.", correction: "That causes the most fill."}
g-hodges-lehmann:
  question: "How is the one-sample Hodges-Lehmann estimator computed, how efficient is it on normal data, and how robust is it compared with the median?"
  answer: "It is the median of the averages of all pairs of observations, usually including each with itself. On normal data its efficiency is about 95% relative to the mean, against 64% for the median. Its breakdown point is about 29%, so it is less robust than the median's 50%. It comes from inverting the signed-rank test. For skewed data it estimates the pseudomedian, not the median."
  points:
    - {point: "The median of all pairwise averages.", ask: "What is the recipe?"}
    - {point: "It is nearly as efficient as the mean, about 95%.", ask: "What is lost on clean data?"}
    - {point: "It tolerates less contamination than the median.", ask: "What is its breakdown point?"}
  misconceptions:
    - {claim: "It always estimates the population median.", correction: "Under skew it estimates the pseudomedian."}
    - {claim: "Its breakdown point is 50%.", correction: "It is about 29%."}
g-pseudoreplication:
  question: "One tank of 50 fish gets a new feed and another tank of 50 gets the old one. What is the experimental unit, what is wrong with a test on the 100 fish, and how would you redesign it?"
  answer: "The experimental unit is the tank, since the feed is assigned to whole tanks, so there is one replicate per treatment. A test on the fish cannot separate the feed from any other difference between the tanks, and overstates the evidence. This is pseudoreplication. Use several tanks per feed, assigned at random, and analyse the tank means or fit a random tank effect. More fish per tank would not solve it."
  points:
    - {point: "The tank is the experimental unit.", ask: "What was the feed assigned to?"}
    - {point: "Feed is confounded with other differences between tanks.", ask: "What else could explain a gap?"}
    - {point: "Use several tanks for each feed.", ask: "What needs replicating?"}
  misconceptions:
    - {claim: "More fish per tank would fix it.", correction: "There would still be one unit per treatment."}
    - {claim: "A mixed model can rescue the two-tank data.", correction: "Tank variance cannot be separated from the feed."}
g-canonical-link:
  question: "What makes a GLM link canonical, what is it for the Poisson family, and what does it imply about Newton's method and Fisher scoring?"
  answer: "A link is canonical when it makes the linear predictor equal the natural parameter of the exponential family. For the Poisson it is the logarithm; for the binomial it is the logit. The observed and expected information then coincide, so Newton's method and Fisher scoring take identical steps. X'y is sufficient and the log-likelihood is concave. It is a mathematical convenience, with no guarantee of fitting the data best."
  points:
    - {point: "The linear predictor equals the natural parameter.", ask: "What is being modelled linearly?"}
    - {point: "For the Poisson it is the log.", ask: "Which function?"}
    - {point: "The two algorithms coincide.", ask: "Does the Hessian involve y?"}
  misconceptions:
    - {claim: "The canonical link always fits best.", correction: "It is only convenient."}
    - {claim: "Probit is the binomial's canonical link.", correction: "Logit is."}
g-parametric-boot-boundary:
  question: "You test whether a random-effect variance is zero with a likelihood ratio. Why does the usual chi-square reference fail, in which direction does it err, and how does a parametric bootstrap get the p-value?"
  answer: "Zero is on the boundary of the parameter space, since a variance cannot be negative, so the standard theory fails. The usual test is conservative: its p-value is about twice too large, because the statistic is zero about half the time. A parametric bootstrap simulates many data sets from the fitted null model, refits both models to each, and reports the share of statistics at least as large as the observed one."
  points:
    - {point: "The null value lies on the boundary.", ask: "Can a variance be negative?"}
    - {point: "The usual p-value is too large.", ask: "Is it liberal or conservative?"}
    - {point: "Simulate the statistic under the fitted null model.", ask: "Where do the fake data come from?"}
  misconceptions:
    - {claim: "The usual test rejects too often.", correction: "It rejects too seldom."}
    - {claim: "Simulate from the model that includes the random effect.", correction: "Simulate from the null."}
g-systematic-sample:
  question: "How do you draw a systematic sample of 100 from a list of 2,000, when does it go badly wrong, and when does it beat simple random sampling?"
  answer: "Pick a random start between 1 and 20, then take every twentieth unit. It goes wrong when the list has a cycle that matches the interval, so that the sample keeps hitting the same phase. It beats simple random sampling when the list is sorted by something related to the outcome, which acts as implicit stratification. There are only 20 possible samples, and one sample gives no design-unbiased variance estimate. Each unit has the same chance."
  points:
    - {point: "Take every twentieth unit from a random start.", ask: "What is the procedure?"}
    - {point: "It fails when a cycle in the list matches the interval.", ask: "Which lists are dangerous?"}
    - {point: "It wins when the list is sorted by something relevant.", ask: "Which ordering helps?"}
  misconceptions:
    - {claim: "Every subset of 100 is equally likely.", correction: "Only 20 samples are possible."}
    - {claim: "Units have unequal chances of selection.", correction: "Each has one chance in 20."}
g-omp:
  question: "In orthogonal matching pursuit, how is the next column chosen, what is done after each choice, and why is no column ever picked twice?"
  answer: "With columns normalised, it picks the one most correlated in absolute value with the current residual. It then refits all the selected coefficients by least squares. The new residual is orthogonal to every selected column, so none of them can win again. It stops at a target sparsity or a small residual. Being greedy, it never removes an early mistake, and it struggles with highly correlated columns. The coefficients are not shrunk."
  points:
    - {point: "Pick the column most correlated with the residual.", ask: "What is the score?"}
    - {point: "Refit all the chosen coefficients by least squares.", ask: "Are the old coefficients kept?"}
    - {point: "The residual is orthogonal to the columns already chosen.", ask: "What is their score next time?"}
  misconceptions:
    - {claim: "It always finds the best subset.", correction: "It is greedy."}
    - {claim: "Earlier coefficients stay frozen.", correction: "All are re-estimated."}
g-median-of-means:
  question: "How is the median-of-means estimator computed, for what data is it designed, and what does it reduce to with one group and with n groups?"
  answer: "Split the sample at random into k groups, average each group, and take the median of those averages. It is designed for heavy-tailed data, giving Gaussian-like deviation bounds with only a finite variance. With one group it is the sample mean, and with n groups it is the sample median. It survives as long as fewer than half the groups are corrupted. It can be biased under skew, and depends on the split."
  points:
    - {point: "Average within groups, then take the middle average.", ask: "What are the two stages?"}
    - {point: "It is meant for heavy tails.", ask: "When does the plain mean disappoint?"}
    - {point: "One group gives the mean; n groups give the median.", ask: "What are the extremes?"}
  misconceptions:
    - {claim: "It is unbiased for any distribution.", correction: "Skew biases it."}
    - {claim: "The data are sorted before they are grouped.", correction: "Groups must not depend on the values."}
g-nonresponse-bias:
  question: "A survey has a 40% response rate. Respondents average 50 and nonrespondents would have averaged 40. What is the bias of the respondent mean, which two things determine such bias, and would a larger sample help?"
  answer: "The population mean is 44, so the respondent mean is 6 too high. The bias is the nonresponse rate times the gap between respondents and nonrespondents, here 0.6 × 10. A larger sample does not help, as it only narrows the interval around the wrong value. A low response rate is harmless if the two groups are alike. Following up a subsample of nonrespondents, or weighting on related variables, can reduce the bias."
  points:
    - {point: "It is 6 too high.", ask: "What is the true mean?"}
    - {point: "Nonresponse rate times the gap between the two groups.", ask: "What is the formula?"}
    - {point: "A larger sample leaves the bias unchanged.", ask: "What if you mail twice as many?"}
  misconceptions:
    - {claim: "A low response rate always means large bias.", correction: "The groups must also differ."}
    - {claim: "The bias is the whole gap of 10.", correction: "It is scaled by the nonresponse rate."}
g-randomised-quantile-resid:
  question: "Why are ordinary residual plots hard to read for low counts, how is a randomised quantile residual made, and how should these be distributed if the model is right?"
  answer: "With few distinct outcomes, ordinary residuals fall into curved bands even when the model is right. For each observation, draw a uniform number between the fitted distribution function just below the observed count and at it, then apply the inverse normal distribution function. Under a correct model the results are standard normal, apart from estimation error. The plot changes with the seed, so look at several. They can reveal overdispersion."
  points:
    - {point: "Discreteness creates bands even under a correct model.", ask: "What do you see?"}
    - {point: "Draw randomly within the fitted CDF's jump at the observation.", ask: "Where does the randomness enter?"}
    - {point: "They should be standard normal.", ask: "What is the reference distribution?"}
  misconceptions:
    - {claim: "Bands in the residual plot prove misspecification.", correction: "They come from discreteness."}
    - {claim: "They are identical on every run.", correction: "They depend on the seed."}
g-hutchinson:
  question: "How does Hutchinson's method estimate the trace of a huge matrix, what access to the matrix does it need, and how fast does its error fall?"
  answer: "Draw random vectors z with independent ±1 entries and average z'Az. The off-diagonal terms have mean zero, so the estimate is unbiased. It needs only matrix-vector products, never the entries themselves. The error falls as one over the square root of the number of probes. With random signs it is exact for a diagonal matrix. The probes can be run in parallel."
  points:
    - {point: "Average z'Az over random vectors.", ask: "What is computed?"}
    - {point: "Only matrix-vector products are needed.", ask: "Must you see the diagonal?"}
    - {point: "Error falls as one over the root of the probe count.", ask: "How do you halve the error?"}
  misconceptions:
    - {claim: "The off-diagonal entries bias it.", correction: "They add only variance."}
    - {claim: "Doubling the probes halves the error.", correction: "That takes four times as many."}
g-sensitivity-curve:
  question: "What does an estimator's influence function measure, and what does it look like for the mean and for the median?"
  answer: "It measures how much the estimate changes when a tiny amount of contamination is added at a given value, per unit of contamination. For the mean it is x − μ, a straight line, so it is unbounded. For the median it is a step, with one constant value on each side, so it is bounded. Its expected square gives the asymptotic variance. It is a local measure, unlike the breakdown point."
  points:
    - {point: "The effect of slight contamination at a given value.", ask: "What is perturbed?"}
    - {point: "For the mean it grows without bound.", ask: "Move a point far away."}
    - {point: "For the median it is a bounded step.", ask: "Does distance matter to the median?"}
  misconceptions:
    - {claim: "An outlier has exactly zero influence on the median.", correction: "Its influence is bounded, not zero."}
    - {claim: "The mean's influence function is quadratic.", correction: "It is linear."}
g-minimisation:
  question: "How does minimisation allocate patients in a trial, why choose it over stratified randomisation, and why add a random element?"
  answer: "Each new patient is steered to the arm that leaves the least imbalance across the margins of several prognostic factors, given those already enrolled. It copes with many factors in a small trial, where stratification would leave many nearly empty strata. A random element, such as following the rule 80% of the time, stops recruiters from predicting the next allocation. The analysis should adjust for the factors. It balances margins, not their combinations."
  points:
    - {point: "Favour the arm that most reduces covariate imbalance.", ask: "Where does the next patient go?"}
    - {point: "With many factors, strata become too sparse.", ask: "What happens with six factors?"}
    - {point: "Randomness keeps the next allocation unpredictable.", ask: "What could a recruiter do?"}
  misconceptions:
    - {claim: "It balances every combination of factors.", correction: "It balances the margins."}
    - {claim: "It allocates using earlier patients' outcomes.", correction: "It uses baseline factors only."}
g-probit-scale:
  question: "In the latent variable view of probit regression, when is the outcome 1, why is the error variance fixed at one, and how do logit coefficients compare in size?"
  answer: "The outcome is 1 when the linear predictor plus a normal error exceeds zero. Only the sign is observed, so scaling the coefficients and the error together changes nothing; the variance is fixed to identify the model. Logit coefficients are about 1.6 to 1.8 times larger, because the standard logistic distribution is wider. Fitted probabilities are almost the same, except in the tails. Probit coefficients are not log odds ratios."
  points:
    - {point: "It is 1 when a hidden score crosses a threshold.", ask: "What generates the outcome?"}
    - {point: "The scale cannot be identified from binary data.", ask: "What if everything were doubled?"}
    - {point: "Logit coefficients are roughly 1.6 to 1.8 times larger.", ask: "What is the conversion?"}
  misconceptions:
    - {claim: "Larger logit coefficients mean stronger estimated effects.", correction: "Only the scale differs."}
    - {claim: "Probit coefficients exponentiate to odds ratios.", correction: "Only logit ones do."}
g-two-phase:
  question: "How does two-phase sampling work, when is it worth doing, and how are the final units weighted?"
  answer: "First measure a cheap variable on a large sample, then measure the expensive one on a subsample of it, often stratified by the first results. It pays when the first measurement is much cheaper and strongly related to the costly one. Each final unit's weight is the inverse of the product of its selection probabilities at the two phases. Both phases contribute to the variance. Screening followed by clinical interview is typical, and some negatives must be followed up too."
  points:
    - {point: "A cheap measure on many, a costly one on a subsample.", ask: "What happens in each phase?"}
    - {point: "The cheap measure must predict the costly one well.", ask: "When is the first phase wasted?"}
    - {point: "Multiply the two phases' inverse selection probabilities.", ask: "What is the weight?"}
  misconceptions:
    - {claim: "Following up only the screen positives estimates prevalence without bias.", correction: "False negatives are missed."}
    - {claim: "The two phases' weights are added.", correction: "They are multiplied."}
g-sure-screening:
  question: "How does sure independence screening cut down a huge set of predictors, what kind of important predictor can it miss, and how is that repaired?"
  answer: "It ranks the predictors by their absolute marginal correlation with the response and keeps the top few, often n over log n, before running a lasso. It can miss a predictor that matters jointly with others but is uncorrelated with the response on its own. The iterated version repairs this by screening the remaining predictors against the residuals of the current fit. It also admits useless proxies. Screening must be redone inside each validation fold."
  points:
    - {point: "Keep the predictors most correlated with the response individually.", ask: "What is the ranking?"}
    - {point: "It misses predictors that matter only jointly.", ask: "Who slips through?"}
    - {point: "Screen again against the residuals.", ask: "What does the iterated version do?"}
  misconceptions:
    - {claim: "Zero marginal correlation proves a predictor useless.", correction: "It may matter given others."}
    - {claim: "Screening on all the data before cross-validation is safe.", correction: "It leaks the held-out responses."}
g-antithetic:
  question: "In a simulation study, what are antithetic variates, when do they reduce variance, and when do they backfire?"
  answer: "Each random draw is paired with its mirror image, such as U with 1 − U or Z with −Z, and the two outputs are averaged. Variance falls when the paired outputs are negatively correlated, as they are for a monotone function. They backfire for a symmetric function such as Z², where the partner merely repeats the same value. The estimate stays unbiased. Compute the standard error from the pair averages. For a linear function the variance is zero."
  points:
    - {point: "Pair each draw with its mirror image.", ask: "What is the second draw?"}
    - {point: "They help when the paired outputs are negatively correlated.", ask: "Why would errors cancel?"}
    - {point: "They backfire for symmetric functions.", ask: "Try the square of a normal."}
  misconceptions:
    - {claim: "They always reduce variance.", correction: "They can double it for the same cost."}
    - {claim: "The pairing biases the estimate.", correction: "Each draw has the right distribution."}
g-bspline-local:
  question: "What is special about the support of B-spline basis functions, what do they add up to at any point, and what does a P-spline add to them?"
  answer: "Each B-spline is nonzero over only a few adjacent knot intervals, four for a cubic, so the cross-product matrix is banded. At any point within the range they are non-negative and sum to one. A P-spline uses many equally spaced knots and penalises differences between neighbouring coefficients, usually squared second differences. The penalty then controls smoothness, so the knot count matters little. They span the same space as the truncated power basis."
  points:
    - {point: "Each is nonzero only on a short stretch.", ask: "Where is one of them zero?"}
    - {point: "They sum to one.", ask: "Add up a row of the basis."}
    - {point: "A penalty on differences between neighbouring coefficients.", ask: "What does the P stand for?"}
  misconceptions:
    - {claim: "B-splines are mutually orthogonal.", correction: "Neighbours overlap."}
    - {claim: "They can fit curves that the truncated power basis cannot.", correction: "The span is the same."}
h-worst-stores-rebound:
  question: "The ten worst stores of last quarter got coaching and then improved. Why might that have happened anyway, and how would you find out what coaching did?"
  answer: "The stores were picked for an extreme result, which was partly bad luck. Luck does not repeat, so on average they move back towards their usual level with no help. This is regression to the mean, and it is stronger when sales are noisier. To measure coaching, randomly leave some equally bad stores uncoached and compare the two groups."
  points:
    - {point: "Their low scores were partly bad luck, which does not repeat.", ask: "What put them in the bottom ten?"}
    - {point: "Compare with equally bad stores left uncoached.", ask: "What would you compare them with?"}
  misconceptions:
    - {claim: "Bad luck is compensated by good luck afterwards.", correction: "Later luck is merely average."}
    - {claim: "The rebound is strongest when results are measured without noise.", correction: "More noise gives more rebound."}
h-pearson-or-spearman:
  question: "Compare Pearson and Spearman correlation. What does each measure, and why do they react differently to one wild value?"
  answer: "Pearson measures how close the raw values lie to a straight line. Spearman is Pearson applied to ranks, so it measures any steadily rising or falling relation and is unchanged by taking logs. A wild value can dominate Pearson's sums, but it can be no more than the top or bottom rank, so its influence on Spearman is limited. Both can miss a U shape."
  points:
    - {point: "Pearson measures linear association.", ask: "What shape gives a Pearson of one?"}
    - {point: "Spearman measures monotonic association.", ask: "What shape gives a Spearman of one?"}
    - {point: "Ranking caps how extreme an outlier can be.", ask: "What becomes of a huge value under Spearman?"}
  misconceptions:
    - {claim: "Spearman detects any kind of dependence.", correction: "It can miss non-monotonic ones."}
    - {claim: "Taking logs leaves Pearson unchanged.", correction: "It leaves Spearman unchanged."}
h-peeking-daily:
  question: "Why is it a problem to check an A/B test every day and stop at the first p below 0.05? What could you do instead?"
  answer: "Each look is another chance for noise to cross the threshold, so the false positive rate climbs well above 5%, to about 20% with ten looks. The lift at the moment of stopping also tends to be exaggerated. Either fix the sample size in advance and test once, or use a sequential design whose stricter boundaries allow for the looks."
  points:
    - {point: "Repeated looks push the false positive rate above 5%.", ask: "What happens if the two arms are identical?"}
    - {point: "Fix the sample size beforehand, or use sequential boundaries.", ask: "How should the stopping time be chosen?"}
  misconceptions:
    - {claim: "Stopping at significance understates the effect.", correction: "It tends to overstate it."}
    - {claim: "A large sample makes peeking harmless.", correction: "The inflation depends on the looks and remains in large samples."}
h-trial-or-records:
  question: "Compare a randomised trial with a regression on hospital records for learning whether a drug works. What is the main strength of each?"
  answer: "In a trial chance decides treatment, so the groups are alike on average even in traits nobody measured. Regression can adjust only for recorded confounders, however many rows there are. Records, though, cover the ordinary patients whom trials exclude, such as the old and the multiply ill, so they can say more about routine practice. They are also cheaper and large enough to show rare harms."
  points:
    - {point: "Randomisation balances even unmeasured confounders.", ask: "What can a trial handle that adjustment cannot?"}
    - {point: "Records cover a broader, more representative range of patients.", ask: "Who gets into a trial?"}
  misconceptions:
    - {claim: "Enough records make confounding disappear.", correction: "Size reduces noise and leaves bias."}
    - {claim: "Randomisation makes the groups exactly identical.", correction: "It balances them in expectation."}
h-marketplace-spillover:
  question: "A ride-hailing discount lifts trips by 10% in a rider-level experiment but by 3% at launch. Why, and which design would do better?"
  answer: "Both arms draw on the same drivers. Discounted riders take cars that control riders would have had, which depresses the control arm and exaggerates the gap. At launch there is nobody left to take cars from. This violates the no-interference assumption. Randomise whole cities, or switch a whole market on and off over time, accepting that fewer independent units give less power."
  points:
    - {point: "Treated riders take supply away from control riders.", ask: "Is the control arm untouched by the discount?"}
    - {point: "Randomise whole markets or time blocks.", ask: "What should the unit of assignment be?"}
  misconceptions:
    - {claim: "Adding more riders removes the bias.", correction: "The arms still compete for drivers."}
    - {claim: "Randomising cities increases power.", correction: "There are fewer independent units, so power falls."}
h-ar-versus-ma-shock:
  question: "Compare how a single shock plays out in a stationary AR(1) and in an MA(1) process."
  answer: "In an AR(1) each value feeds into the next, so a shock is multiplied by phi every period and fades geometrically without ever quite ending. In an MA(1) the shock enters today and, scaled by theta, tomorrow, and then is gone entirely. The autocorrelations mirror this. An AR(1) needs phi below one in absolute value to be stationary, while an MA(1) is always stationary."
  points:
    - {point: "In the AR(1) it dies away geometrically.", ask: "What is left after k periods in the autoregression?"}
    - {point: "In the MA(1) it vanishes after one further period.", ask: "What is left two periods on in the moving average?"}
  misconceptions:
    - {claim: "An MA(1) is stationary only if theta is below one.", correction: "That condition is for invertibility."}
    - {claim: "An MA(1) averages past observed values.", correction: "It combines current and past shocks."}
h-paired-or-unpaired:
  question: "Why does testing two keyboards on the same typists usually need fewer people than using two separate groups? What new risk does it bring?"
  answer: "Typists differ greatly in speed. When each uses both keyboards, that personal level cancels in the difference, leaving a much smaller variance. The gain grows with the correlation between the two scores. The risk is an order effect: practice or fatigue from the first session carries into the second. Randomise or counterbalance the order, and analyse the data as pairs."
  points:
    - {point: "Differences between people cancel out.", ask: "What happens to a typist's natural speed in the comparison?"}
    - {point: "The first session can affect the second, through practice or fatigue.", ask: "Is the typist the same the second time?"}
  misconceptions:
    - {claim: "Pairing helps most when the two scores are uncorrelated.", correction: "It helps most under strong positive correlation."}
    - {claim: "The two sets of scores can be treated as independent samples.", correction: "They come from the same people."}
h-police-and-crime:
  question: "Cities with more police have more crime. Why does that not show that police cause crime, and what kind of evidence would be better?"
  answer: "Causation can run the other way: cities hire officers because they have a lot of crime. That can produce a positive correlation even if officers deter offences. City size also raises both counts, so use rates. Better evidence comes from changes in policing that are unrelated to local crime, such as randomised patrols or deployments triggered by a national alert."
  points:
    - {point: "High crime leads cities to hire more police.", ask: "How do cities set their police numbers?"}
    - {point: "Use variation in policing that is unrelated to crime.", ask: "Which changes in staffing would be informative?"}
  misconceptions:
    - {claim: "A strong enough correlation reveals the direction of causation.", correction: "Correlation is symmetric."}
    - {claim: "Using per capita rates removes reverse causation.", correction: "It deals only with city size."}
h-forecast-flattens:
  question: "Why does the long-range forecast from a stationary autoregression go flat, and what happens to its interval?"
  answer: "Today's deviation carries less and less information about the distant future, and future shocks average zero, so the forecast converges to the series' long-run mean. The actual path will keep fluctuating. The interval widens at first and then levels off at a width set by the unconditional variance. Higher persistence makes both adjustments slower."
  points:
    - {point: "The forecast converges to the long-run mean.", ask: "At what level does it settle?"}
    - {point: "The interval widens only up to a finite limit.", ask: "Compare its width at 100 and 1,000 steps."}
  misconceptions:
    - {claim: "A flat forecast means that the series will stop fluctuating.", correction: "The fluctuations are just unpredictable."}
    - {claim: "The interval grows without bound.", correction: "Stationarity bounds it."}
h-surgeon-reversal:
  question: "Hospital A has better survival than B for mild cases and for severe cases, yet worse survival overall. How is that possible, and which figures should a patient use?"
  answer: "The overall rate is a weighted average, and A treats a much larger share of severe cases, who die more often anywhere. That case mix drags its total down: Simpson's paradox. Severity is settled before admission and affects both the choice of hospital and survival, so a patient should compare within their own severity group, which favours A."
  points:
    - {point: "A treats a larger share of severe cases.", ask: "How must the two hospitals' patients differ?"}
    - {point: "Go by the rates within each severity group.", ask: "Which comparison is like for like?"}
  misconceptions:
    - {claim: "The reversal is sampling noise that more data would remove.", correction: "It comes from the weights."}
    - {claim: "Splitting into subgroups is always the right analysis.", correction: "It depends on the causal role of the variable."}
h-confound-or-modify:
  question: "Compare confounding with effect modification. What is each, and what should you do about each?"
  answer: "A confounder is a common cause of treatment and outcome, so it distorts the comparison and should be adjusted for. Effect modification means that the true effect differs between groups, for example by age. That is a finding to report group by group, and it occurs in randomised trials too. One variable can be both, and modification depends on whether effects are differences or ratios."
  points:
    - {point: "A confounder causes both treatment and outcome.", ask: "What makes a variable a confounder?"}
    - {point: "Modification means the effect's size differs between groups.", ask: "What does a modifier do?"}
  misconceptions:
    - {claim: "Randomisation removes effect modification.", correction: "It removes confounding only."}
    - {claim: "A variable cannot be both.", correction: "Age is often both."}
h-averages-correlate-less-noise:
  question: "Two questionnaires measure closely related traits but correlate at only 0.4. Why might unreliable measurement explain that, and would more respondents help?"
  answer: "Random error adds to each score's variance but not to their covariance, so the correlation is pulled towards zero. With reliabilities of 0.5 each, a true 0.8 appears as 0.4. More respondents only estimate the weakened value more precisely. What helps is better measurement, such as more items or repeated sittings, or a correction using known reliabilities."
  points:
    - {point: "Noise inflates the variances without adding to the covariance.", ask: "Which parts of the formula does error touch?"}
    - {point: "A larger sample does not undo the shrinkage.", ask: "What would a million respondents give?"}
  misconceptions:
    - {claim: "Independent errors inflate a correlation.", correction: "They pull it towards zero."}
    - {claim: "The weakening averages out in a large sample.", correction: "It is a bias."}
h-novelty-fades:
  question: "A redesigned button gets 12% more clicks in week one and 2% more in week four. Why might the lift shrink, and how would you check your explanation?"
  answer: "It may be a novelty effect: regular users click because the button is unfamiliar, and stop once they are used to it. Check by looking at brand-new users, who never saw the old design and so should show a steadier lift, or by plotting lift against days since first exposure. Keep a long-running holdout, and forecast from the later figure."
  points:
    - {point: "Users click out of curiosity, which wears off.", ask: "What is different for a regular visitor in week one?"}
    - {point: "Compare new with returning users, or track lift by time since exposure.", ask: "How would you split the data?"}
  misconceptions:
    - {claim: "The first week is the best guide to the long run.", correction: "It includes a temporary reaction."}
    - {claim: "Randomisation rules out novelty effects.", correction: "Novelty is a real but passing effect of treatment."}
h-additive-multiplicative-season:
  question: "Compare additive and multiplicative seasonality. How do you tell them apart on a plot, and how can an additive tool handle the multiplicative kind?"
  answer: "Additive seasonality adds a fixed amount each season, such as 200 units every December. Multiplicative seasonality applies a fixed percentage, so on a plot the swings grow as the level rises. Taking logs turns the product into a sum, and an additive tool then works. That needs positive data. With a flat level the two are nearly indistinguishable."
  points:
    - {point: "Multiplicative swings grow with the level; additive ones stay constant.", ask: "What do the peaks do as the series climbs?"}
    - {point: "Take logs first.", ask: "What turns a product into a sum?"}
  misconceptions:
    - {claim: "Any series with a trend has multiplicative seasonality.", correction: "What matters is whether the swings scale."}
    - {claim: "Logs work on zero and negative values.", correction: "They need positive data."}
h-surviving-funds:
  question: "Why does the average ten-year return of the funds on sale today overstate what investors earned, and how do you fix the study?"
  answer: "Funds that did badly were closed or merged and have dropped off the list, so the sample was selected on good performance. This survivorship bias grows with the length of the window and with how volatile the funds are. Start instead from every fund that existed ten years ago, and include each dead fund's returns up to its closure."
  points:
    - {point: "Poor performers closed and are missing from the sample.", ask: "Which funds are not on today's list?"}
    - {point: "Follow all funds that existed at the start.", ask: "How should the sample be defined?"}
  misconceptions:
    - {claim: "A longer window reduces the bias.", correction: "More funds die, so it usually grows."}
    - {claim: "Using more of today's funds removes it.", correction: "They are all survivors."}
h-odds-or-risk-ratio:
  question: "Compare an odds ratio with a risk ratio. When are they close, and how do they differ otherwise?"
  answer: "A risk ratio divides two probabilities, while an odds ratio divides two values of p/(1−p). They are close when the outcome is rare in both groups, because 1−p is then near one. For a common outcome the odds ratio lies further from one: risks of 80% and 40% give a risk ratio of 2 but an odds ratio of 6. They always agree in direction."
  points:
    - {point: "They nearly agree when the outcome is rare.", ask: "When may you read one as the other?"}
    - {point: "Otherwise the odds ratio is further from one.", ask: "Which looks more dramatic?"}
  misconceptions:
    - {claim: "They agree whenever the sample is large.", correction: "It depends on how common the outcome is."}
    - {claim: "Exponentiated logistic coefficients are risk ratios.", correction: "They are odds ratios."}
h-forest-cannot-trend:
  question: "On steadily growing sales, a random forest with a time feature forecasts a flat line while linear regression keeps rising. Why, and how could you still use the forest?"
  answer: "A tree predicts an average of training targets in a leaf. Every future date lies beyond the last split and lands in the same leaves, so the forecast cannot exceed the values seen. A line has a slope that it carries on, rightly or wrongly. Remove the trend first, by differencing or by fitting a line, train the forest on what remains, and add the trend back."
  points:
    - {point: "Trees only average seen targets, so they cannot leave the training range.", ask: "Where does a leaf's prediction come from?"}
    - {point: "Train it on detrended or differenced data.", ask: "What target would suit the forest better?"}
  misconceptions:
    - {claim: "More or deeper trees would let it extrapolate.", correction: "Leaves still hold averages of past values."}
    - {claim: "Rescaling the time feature solves it.", correction: "Splits depend only on order."}
h-placebo-and-blinding:
  question: "If a trial is already randomised, why also give a placebo, and why keep the assessors blind?"
  answer: "Randomisation makes the groups comparable at the start, but not in what happens afterwards. A placebo gives both arms the same expectation of benefit, so that belief is not credited to the drug. Assessors who know the arm may, without meaning to, score treated patients more favourably. Both matter most for subjective outcomes such as pain, and less for death."
  points:
    - {point: "A placebo equalises patients' expectations.", ask: "What might make someone feel better besides the chemical?"}
    - {point: "Assessors who know the arm may rate outcomes differently.", ask: "What could a hopeful doctor do to the scores?"}
  misconceptions:
    - {claim: "Blinding matters most for objective outcomes such as death.", correction: "It matters most for subjective ones."}
    - {claim: "All improvement in the placebo arm is caused by the placebo.", correction: "Much is natural recovery."}
h-recursive-or-direct:
  question: "Compare recursive and direct strategies for forecasting twelve months ahead. What is the main drawback of each?"
  answer: "The recursive strategy fits a single one-step model and feeds its predictions back as inputs, so errors and misspecification compound along the horizon. The direct strategy fits a separate model for each horizon using only observed inputs. That means twelve models to train, often with noisier estimates and a jagged path. At one step ahead they coincide."
  points:
    - {point: "Recursive forecasts reuse their own predictions, so errors compound.", ask: "What are the inputs for month six?"}
    - {point: "Direct forecasting needs a separate model per horizon.", ask: "How much fitting does the direct way take?"}
  misconceptions:
    - {claim: "Direct forecasts are always more accurate.", correction: "With a well specified model recursion is often better."}
    - {claim: "Recursion uses the actual intermediate values.", correction: "They are not yet known."}
h-small-schools-extreme:
  question: "Why are small schools over-represented among those with the best average test scores, and what would you look at before concluding that small is better?"
  answer: "An average over few pupils is more variable, since its standard error is sigma over root n. Small schools therefore reach the extremes by chance more often, even if size has no effect. Look at the bottom of the table, where they should be over-represented too. Their ranks will also jump from year to year. Shrinking estimates towards the overall mean gives a fairer ranking."
  points:
    - {point: "Averages of few pupils vary more by chance.", ask: "How does size affect a school's mean?"}
    - {point: "Check whether they also crowd the bottom of the ranking.", ask: "Where else in the table would you look?"}
  misconceptions:
    - {claim: "A small sample's mean is biased upwards.", correction: "It is unbiased and noisy."}
    - {claim: "The standard error falls in proportion to n.", correction: "It falls with the square root."}
h-predict-or-explain:
  question: "A churn model finds that visiting the cancellation page strongly predicts leaving. Why is that fine for prediction but no basis for hiding the page?"
  answer: "Prediction needs only an association that holds up in new data, so a symptom is as useful as a cause. The visit mostly reflects a decision that the customer has already made. Hiding the page removes the signal and leaves the dissatisfaction. Whether it changes churn is a causal question that needs an experiment, and the change would also invalidate the model."
  points:
    - {point: "Prediction needs only a stable association, causal or not.", ask: "Must a useful feature be a cause?"}
    - {point: "The visit is a symptom of already wanting to leave.", ask: "Why do people go to that page?"}
  misconceptions:
    - {claim: "High feature importance shows a causal effect.", correction: "It shows predictive usefulness."}
    - {claim: "Good holdout accuracy validates interventions.", correction: "The holdout comes from the unchanged system."}
h-bandit-or-fixed:
  question: "Compare a multi-armed bandit with a fixed even-split A/B test. What do you gain with the bandit, and what do you give up?"
  answer: "A bandit shifts traffic towards whichever arm is doing well, so fewer users get the worse option while you learn. In return the losing arms collect little data, and adaptive allocation biases plain averages, so effect sizes are harder to estimate. Bandits suit short-lived choices with fast feedback, such as headlines. A fixed split suits lasting decisions that need a trustworthy estimate."
  points:
    - {point: "Less traffic is wasted on inferior arms.", ask: "What happens to users during the test?"}
    - {point: "Effect estimates become less precise or biased.", ask: "How well do you know the size of the difference afterwards?"}
  misconceptions:
    - {claim: "A bandit needs no exploration.", correction: "It must keep trying uncertain arms."}
    - {claim: "Bandits work best when outcomes arrive months later.", correction: "They need fast feedback."}
h-zero-r-dependent:
  question: "Compare being uncorrelated with being independent. Which implies which, and when are they the same thing?"
  answer: "Independence means that knowing one variable tells you nothing about the other, and it implies zero correlation when variances are finite. The converse fails, because correlation sees only linear association: daily returns are nearly uncorrelated although large moves cluster. The two coincide for jointly normal variables, and for two binary variables. Normal marginals alone are not enough."
  points:
    - {point: "Independence implies zero correlation, but not conversely.", ask: "Which is the stronger condition?"}
    - {point: "They coincide for jointly normal variables.", ask: "Under what distribution is zero correlation enough?"}
  misconceptions:
    - {claim: "Each variable being normal on its own is enough.", correction: "They must be jointly normal."}
    - {claim: "Variances add only under full independence.", correction: "Zero correlation suffices."}
h-overlap-needed:
  question: "Every patient over 80 in your data got the drug. Why can adjusting for age not tell you its effect in that group, and what can you honestly do?"
  answer: "There are no untreated patients of that age to compare with, so positivity fails. A regression will still print an estimate, but it comes from extending the pattern in younger patients and rests wholly on the assumed functional form. Restrict the claim to ages at which both treated and untreated patients occur, or find other data with untreated elderly patients."
  points:
    - {point: "There are no untreated over-80s to compare with.", ask: "Who would serve as their controls?"}
    - {point: "Limit conclusions to ages where both groups occur.", ask: "For whom can you report an effect?"}
  misconceptions:
    - {claim: "A more flexible model recovers the missing comparison.", correction: "No model can learn it from absent data."}
    - {claim: "Weighting solves a treatment probability of one.", correction: "There is nobody to upweight."}
h-smoother-lags:
  question: "Compare a trailing and a centred moving average. Why does one turn late, and why can the other not be used in real time?"
  answer: "A trailing average uses only past values, so it describes the middle of its window and lags by about half the window's length. A centred average is aligned with the data, but needs observations after the date, which do not yet exist at the end of the series. Using it in a backtest leaks the future. A longer window is smoother in both cases."
  points:
    - {point: "The trailing average reflects older data, about half a window back.", ask: "Which date does it really describe?"}
    - {point: "The centred average needs future values.", ask: "What would you need to compute today's?"}
  misconceptions:
    - {claim: "A longer window reduces the delay.", correction: "It increases it."}
    - {claim: "A centred average is safe as a forecasting feature.", correction: "It leaks later values."}
h-subgroup-surprise:
  question: "An experiment shows no overall effect, but one of twenty subgroups has p = 0.03. Why be sceptical, and what would convince you?"
  answer: "With twenty tests at 5%, about one false positive is expected even when nothing works; for independent tests the chance of at least one is 64%. Subgroups are also small, so a significant estimate is likely to be exaggerated. Treat it as a hypothesis, and run a fresh experiment on that subgroup with the analysis declared beforehand. A story invented afterwards adds little."
  points:
    - {point: "One hit in twenty tests is expected by chance.", ask: "How many would be significant if nothing worked?"}
    - {point: "Replicate it on new data.", ask: "What is the next step?"}
  misconceptions:
    - {claim: "p = 0.03 means a 3% chance that the finding is false.", correction: "It is computed assuming no effect."}
    - {claim: "Retesting the same data confirms it.", correction: "Those data suggested the hypothesis."}
h-factorial-or-one-at-a-time:
  question: "Why is a two-by-two factorial experiment usually better than changing one factor at a time? Give two reasons."
  answer: "A factorial tries all four combinations, so it can show whether one factor's effect depends on the other, which one-at-a-time testing cannot. It is also more efficient, because every run contributes to the estimate for both factors, giving the same precision from fewer runs. With many factors the number of combinations grows quickly, and some may be impractical."
  points:
    - {point: "It can reveal interactions.", ask: "What if the two changes work only together?"}
    - {point: "Every run informs both factors, so fewer are needed.", ask: "How much of the data goes into each estimate?"}
  misconceptions:
    - {claim: "Varying both factors confounds their effects.", correction: "A balanced design keeps them orthogonal."}
    - {claim: "The number of combinations grows linearly with the factors.", correction: "It doubles with each two-level factor."}
h-mcar-or-mnar:
  question: "Compare incomes missing because a server dropped random rows with incomes missing because high earners decline to answer. What does analysing only complete cases do to the mean in each?"
  answer: "Random loss leaves a representative sample, so the mean stays unbiased and only its standard error grows. When high earners decline, missingness depends on the missing value itself, and the observed mean is too low however large the survey. Imputing from the respondents cannot fully repair that. You need outside data, follow-up of refusers or a sensitivity analysis."
  points:
    - {point: "Random loss costs precision but causes no bias.", ask: "Is the mean off after the server fault?"}
    - {point: "Refusal by high earners biases the mean downwards.", ask: "Which way is the second mean off?"}
  misconceptions:
    - {claim: "Filling the gaps with the observed mean removes the bias.", correction: "It reproduces the same mean."}
    - {claim: "The observed data can prove that missingness is random.", correction: "Dependence on unseen values cannot be tested from them."}
h-over-differencing:
  question: "Why not difference every series a couple of times just to be safe? How would you recognise that you had gone too far?"
  answer: "Differencing a series that is already stationary adds noise and artificial structure. Differenced white noise has twice the variance, and a lag-one autocorrelation of −0.5, because neighbouring differences share a term with opposite signs. Forecast intervals become needlessly wide. So look for a strongly negative first autocorrelation or an MA root near one, and use the fewest differences that give stationarity."
  points:
    - {point: "Needless differencing amplifies the noise.", ask: "What happens to the variance?"}
    - {point: "A strongly negative lag-one autocorrelation.", ask: "What would the correlogram show?"}
  misconceptions:
    - {claim: "Differenced white noise is still white noise.", correction: "It is an MA(1)."}
    - {claim: "Slowly decaying positive autocorrelation signals too much differencing.", correction: "It suggests too little."}
h-ate-or-att:
  question: "Compare the average treatment effect with the effect on the treated, for a voluntary training scheme. Why might they differ?"
  answer: "The ATE averages the effect over everyone eligible, as if all were trained. The ATT averages it over those who actually enrolled. They differ when effects vary and people select on their likely gain, so volunteers may benefit more than others would. The ATT bears on keeping the scheme and the ATE on making it universal. Under random assignment they are equal in expectation."
  points:
    - {point: "ATE covers the whole population, ATT only actual participants.", ask: "Over whom is each averaged?"}
    - {point: "Those who enrol may be those who gain most.", ask: "Who chooses to sign up?"}
  misconceptions:
    - {claim: "The ATT is just the raw gap between participants and others.", correction: "That gap also contains selection bias."}
    - {claim: "The ATT is always larger than the ATE.", correction: "It can be smaller."}
h-more-data-no-cure:
  question: "Why can an opt-in poll of two million people be further from the truth than a random sample of a thousand? Why is its tiny margin of error no comfort?"
  answer: "People who choose to respond differ from those who do not in ways related to the answer, and this bias does not shrink with sample size. The margin of error measures only random sampling variation, so the big poll is precisely centred on the wrong value. A random thousand is good to about three points. Weighting repairs only differences in measured traits."
  points:
    - {point: "Volunteers differ systematically from the population.", ask: "Who answers such a poll?"}
    - {point: "The margin of error covers only sampling noise.", ask: "What does the margin leave out?"}
  misconceptions:
    - {claim: "Selection bias shrinks with the square root of n.", correction: "Only the random error does."}
    - {claim: "Demographic weighting removes all selection bias.", correction: "Unmeasured differences remain."}
h-search-ads-credit:
  question: "People who click ads for your brand name buy far more often than others. Why does that overstate what the ads do, and how would you measure it properly?"
  answer: "People who search for the brand already intend to buy, and many would have clicked the free link just below. Attribution credits the ad with those sales although it did not cause them. What matters is incremental sales. Switch the ads off in randomly chosen regions and compare total sales, paid and organic together, with the regions where they keep running."
  points:
    - {point: "Many of the clickers would have bought anyway.", ask: "What were they planning before they saw the ad?"}
    - {point: "Withhold the ads from a random group and compare total sales.", ask: "What experiment would you run?"}
  misconceptions:
    - {claim: "Last-click attribution measures causal lift.", correction: "It only assigns credit."}
    - {claim: "The fall in paid-click sales is the ads' effect.", correction: "Many move to the organic link."}
h-covariance-or-correlation:
  question: "Compare covariance and correlation. Why is one easier to compare across data sets, and when do you need the other?"
  answer: "Covariance carries the units of both variables, so its size changes when you rescale either. Correlation divides by both standard deviations, giving a unit-free number between −1 and 1. They always share a sign. Covariance is needed when actual magnitudes matter, such as in the variance of a sum or a portfolio. Neither changes when a constant is added."
  points:
    - {point: "Correlation is standardised, so it has no units.", ask: "What happens if dollars become cents?"}
    - {point: "Covariance is needed for the variance of a sum or portfolio.", ask: "Which calculation needs the raw quantity?"}
  misconceptions:
    - {claim: "A larger covariance always means a tighter relation.", correction: "It may just reflect larger units."}
    - {claim: "They can have opposite signs.", correction: "Standard deviations are positive."}
h-stratify-or-simple:
  question: "Compare simple with stratified randomisation in a trial of 60 patients. What does stratifying buy, and why not stratify on everything?"
  answer: "Simple randomisation is unbiased, but in a small trial it can leave one arm with more severe patients by chance. Randomising in blocks within each stratum forces balance on the chosen factors and improves precision. Crossing many factors creates strata with only a patient or two, whose blocks stay unfilled, so balance is lost. Choose a few strong predictors and include them in the analysis."
  points:
    - {point: "It ensures balance on the chosen factors.", ask: "What can go wrong by chance in a small trial?"}
    - {point: "Too many factors leave nearly empty strata.", ask: "What happens with eight binary factors?"}
  misconceptions:
    - {claim: "Simple randomisation is biased in small trials.", correction: "It is unbiased but more variable."}
    - {claim: "You can stratify on things measured after treatment.", correction: "They must be known at assignment."}
h-year-on-year-base:
  question: "Annual inflation drops sharply this month although prices rose at their usual monthly pace. Why can that happen, and what would you watch instead?"
  answer: "The annual rate compares today's prices with those twelve months ago. If prices jumped in that month last year, the jump now leaves the window and the rate falls with no news about the present. This base effect is predictable. For current momentum, watch seasonally adjusted changes over one to three months, which are timelier but noisier. Lower inflation does not mean lower prices."
  points:
    - {point: "A large rise a year ago has left the twelve-month window.", ask: "What happened this time last year?"}
    - {point: "Watch seasonally adjusted changes over recent months.", ask: "Which figure shows current momentum?"}
  misconceptions:
    - {claim: "Falling inflation means falling prices.", correction: "They are rising more slowly."}
    - {claim: "Monthly rates are smoother than annual ones.", correction: "They are noisier."}
h-clicks-not-independent:
  question: "You randomise by user but run the test on page views. Why do A/A tests come out significant too often, and how do you repair the analysis?"
  answer: "Page views from the same user are correlated, so a million views hold much less information than a million independent observations. Treating them as independent makes the standard error too small and inflates false positives, although the point estimate is fine. Analyse at the level of randomisation: aggregate per user, cluster the errors by user, or bootstrap whole users."
  points:
    - {point: "Views from one user are correlated.", ask: "Are two views by the same person separate evidence?"}
    - {point: "The standard error is understated.", ask: "Which quantity in the test is wrong, and which way?"}
    - {point: "Aggregate or cluster by user.", ask: "What is the right unit of analysis?"}
  misconceptions:
    - {claim: "Bootstrapping individual page views fixes it.", correction: "That still assumes independent views."}
    - {claim: "Ignoring the dependence makes the test conservative.", correction: "It makes it too liberal."}
h-mean-or-median-regression:
  question: "Compare least squares with least absolute deviations for delivery times. What does each estimate, and which suits planning total driver hours?"
  answer: "Least squares estimates the conditional mean, and least absolute deviations the conditional median. Delivery times are right-skewed, so the median is lower and is little moved by a few disasters. It suits a typical customer's wait. For total hours use the mean, because means add up to the expected total, while summed medians would fall short."
  points:
    - {point: "Squares give the mean, absolute errors the median.", ask: "Which summary does each loss target?"}
    - {point: "Use least squares for totals, since means add up.", ask: "Which predictions can be summed?"}
  misconceptions:
    - {claim: "With a long right tail the median typically exceeds the mean.", correction: "It is typically lower."}
    - {claim: "The median of a sum is always the sum of the medians.", correction: "That holds for means."}
h-dropout-flatters:
  question: "In a randomised diet trial, 40% of the diet arm drop out against 5% of controls. Why is comparing the finishers misleading, and what would you do?"
  answer: "Dropping out is related to the outcome: people who are not losing weight tend to quit. The remaining dieters are a selected, successful group, so the arms are no longer comparable and the diet is flattered. Try to weigh everyone who was randomised, whether or not they kept to the diet. For those still missing, report bounds or a sensitivity analysis with pessimistic assumptions."
  points:
    - {point: "Those doing badly tend to leave, so finishers are selected.", ask: "Who quits a diet?"}
    - {point: "Chase the leavers' outcomes, or test pessimistic assumptions about them.", ask: "What do you do about the missing weights?"}
  misconceptions:
    - {claim: "Randomisation protects a comparison of finishers.", correction: "Later selection undoes it."}
    - {claim: "Equal dropout rates guarantee no bias.", correction: "The reasons can still differ."}
h-instrument-two-conditions:
  question: "Distance to college is proposed as an instrument for years of schooling. Compare the relevance and exclusion conditions. Why is only one of them checkable?"
  answer: "Relevance says that distance really shifts schooling. Both are observed, so the first-stage regression tests it. Exclusion says that distance affects wages only through schooling. That concerns paths through unobserved factors, so with one instrument it cannot be verified and must be argued. It is doubtful here, as places near colleges may have better labour markets."
  points:
    - {point: "Relevance: distance must change schooling.", ask: "What must the instrument do to the treatment?"}
    - {point: "Exclusion: it affects wages only through schooling.", ask: "Which routes to the outcome are allowed?"}
    - {point: "Exclusion involves unobserved factors, so data cannot confirm it.", ask: "Why is there no test for the second?"}
  misconceptions:
    - {claim: "A large first-stage F proves the instrument valid.", correction: "It shows relevance only."}
    - {claim: "A valid instrument is uncorrelated with the outcome.", correction: "It is correlated through the treatment."}
h-trend-or-unit-root:
  question: "Compare a series that is stationary around a linear trend with a random walk with drift. What does a shock do in each, and how should each be made stationary?"
  answer: "Around a deterministic trend a shock is temporary, and the series returns to its old line. In a random walk with drift a shock shifts the whole future path permanently, so forecast uncertainty keeps growing. Subtract a fitted trend from the first and difference the second. In short samples they look alike, and unit root tests have little power to separate them."
  points:
    - {point: "Shocks fade in the first and are permanent in the second.", ask: "Is lost ground made up?"}
    - {point: "Detrend the first and difference the second.", ask: "Which transformation suits which?"}
  misconceptions:
    - {claim: "Subtracting a line makes a random walk stationary.", correction: "The accumulated shocks remain."}
    - {claim: "A random walk tends to return to its trend line.", correction: "Nothing pulls it back."}
h-crisis-correlations:
  question: "Why do measured correlations between stocks rise in a crash even if their betas stay the same, and what does that mean for diversification?"
  answer: "Each return is a market part plus a firm-specific part. In a crash the market's variance soars relative to the specific variance, so the shared part makes up more of each stock's movement and correlations rise with unchanged betas. Diversification removes only specific risk, so it protects least when it is most wanted. Risk models estimated in calm periods will understate losses."
  points:
    - {point: "The common factor becomes a larger share of the variance.", ask: "Which part of each return has grown?"}
    - {point: "Diversification gives less protection in a crash.", ask: "How does a broad portfolio fare?"}
  misconceptions:
    - {claim: "Correlation can rise only if the betas change.", correction: "Higher market variance is enough."}
    - {claim: "Holding enough stocks removes market risk.", correction: "It removes only specific risk."}
h-matching-or-regression:
  question: "Compare matching with regression adjustment in an observational study. What advantage has matching, and what weakness do they share?"
  answer: "Matching compares each treated unit with similar untreated ones, so it leans less on a functional form and makes poor overlap visible. Regression uses all the data and is more precise when its form is right. Both adjust only for measured covariates, so an unmeasured confounder biases both. Dropping unmatched units changes the population described, and the two methods can be combined."
  points:
    - {point: "Matching relies less on a model's functional form.", ask: "What need you not assume when you match?"}
    - {point: "Neither handles unmeasured confounding.", ask: "What could fool both?"}
  misconceptions:
    - {claim: "Matching balances unobserved traits as randomisation does.", correction: "It balances only what was matched on."}
    - {claim: "Discarding unmatched treated units leaves the target unchanged.", correction: "It changes the population."}
h-total-easier-than-item:
  question: "Why is the percentage error of a national sales forecast usually smaller than that of a single store's, and when does that advantage fail?"
  answer: "Stores' independent surprises partly cancel in the total: the sum grows with n while its noise grows with the square root of n. The absolute error is larger but the relative error is smaller. Errors that stores share, from a recession, the weather or a biased model, do not cancel and set a floor. Accuracy should be judged at the level where decisions are made."
  points:
    - {point: "Independent errors partly cancel in the sum.", ask: "What happens when one store is over and another under?"}
    - {point: "It fails when errors are shared across stores.", ask: "Which surprises survive adding up?"}
  misconceptions:
    - {claim: "The total's absolute error is smaller too.", correction: "It is usually larger."}
    - {claim: "A common bias averages out over stores.", correction: "It adds up."}
h-linear-or-logit:
  question: "Compare a linear probability model with logistic regression for a yes/no outcome. Give the main drawback and the main attraction of the linear one."
  answer: "A straight line is unbounded, so it can predict probabilities below zero or above one, which the logistic curve cannot. Its attraction is that coefficients read directly as changes in probability, whereas logistic ones are changes in log odds. Its errors are heteroscedastic, so use robust standard errors. When probabilities stay between about 0.2 and 0.8, the two give similar answers."
  points:
    - {point: "It can predict outside the range 0 to 1.", ask: "What might it say for an extreme case?"}
    - {point: "Its coefficients are directly changes in probability.", ask: "How do you read a coefficient of 0.04?"}
  misconceptions:
    - {claim: "Logistic coefficients are changes in probability.", correction: "They are changes in log odds."}
    - {claim: "The linear model's errors have constant variance.", correction: "The variance is p(1−p)."}
h-revised-data-backtest:
  question: "A recession model looks excellent on today's downloaded GDP history but disappoints live. Why might the data be to blame, and how should it be backtested?"
  answer: "Economic figures are published late and then revised, sometimes for years. Today's history holds corrected values that nobody had at the time, so the backtest used information from the future. Live, the model gets noisy first estimates. Use archived vintages, giving the model at each date only what had been released by then. Revisions tend to be largest near turning points."
  points:
    - {point: "The history contains revisions unavailable at the time.", ask: "Is today's figure for 2008 the one published in 2008?"}
    - {point: "Backtest on the data as first released at each date.", ask: "Which version of the numbers should it see?"}
  misconceptions:
    - {claim: "A chronological split prevents this leak.", correction: "The values themselves were changed later."}
    - {claim: "A quarter's GDP is known on its last day.", correction: "It is published weeks later."}
h-type-one-or-two:
  question: "Compare type I and type II errors. Why does tightening the significance level from 5% to 1% come at a cost, and how can you avoid paying it?"
  answer: "A type I error declares an effect that is not there, and a type II error misses a real one. A stricter threshold demands stronger evidence from real effects too, so at a fixed sample size more are missed. To lower both rates, gather more data or reduce the noise. The right balance depends on what each mistake costs."
  points:
    - {point: "Type I is a false alarm, type II a miss.", ask: "What is each mistake?"}
    - {point: "A stricter threshold lowers power.", ask: "What happens to real effects at 1%?"}
    - {point: "More data, or less noise.", ask: "How can both error rates be kept low?"}
  misconceptions:
    - {claim: "The two error rates sum to one.", correction: "They are conditional on different truths."}
    - {claim: "A larger sample lowers the type I rate at a fixed alpha.", correction: "That rate stays at alpha."}
h-sick-quitters:
  question: "In surveys, non-drinkers have worse health than light drinkers. Give two reasons, other than a benefit of alcohol, why that could happen."
  answer: "Some non-drinkers gave up because they were already ill, so poor health caused the abstinence. Light drinkers also tend to be richer, more sociable and more active, and those advantages improve health by themselves. Separating lifelong abstainers from former drinkers and adjusting for circumstances shrinks the apparent benefit. Self-reported intake is unreliable too, and a bigger survey cures none of this."
  points:
    - {point: "Illness makes people stop drinking.", ask: "Why do some people not drink?"}
    - {point: "Light drinkers have other advantages, such as wealth or lifestyle.", ask: "How else do the groups differ?"}
  misconceptions:
    - {claim: "Repeating the finding in many surveys proves causation.", correction: "They can share the same bias."}
    - {claim: "Adjusting for age and sex removes all confounding.", correction: "Many other differences remain."}
h-cohort-or-snapshot:
  question: "A one-off survey finds that 70-year-olds score lower on a reasoning test than 30-year-olds. Compare this with following the same people over time. What can mislead in each?"
  answer: "The snapshot compares different generations, who had different schooling and nutrition, so it mixes ageing with cohort differences and tends to overstate decline. Following the same people removes that, but they improve with practice on the test and the frailest drop out, which tends to understate decline. It also takes decades. Adding fresh samples at later waves helps to separate these effects."
  points:
    - {point: "The snapshot confuses age with generation.", ask: "How else do the two age groups differ?"}
    - {point: "Follow-up suffers from practice effects or selective dropout.", ask: "What goes wrong when you retest for decades?"}
  misconceptions:
    - {claim: "A snapshot measures change within individuals.", correction: "Each person is seen once."}
    - {claim: "Loss of the frailest exaggerates decline.", correction: "It hides decline."}
h-cap-the-whales:
  question: "Why is revenue per user so much harder to test than conversion rate, and what is the trade-off in capping it at the 99th percentile?"
  answer: "Revenue is heavy-tailed: most users spend nothing and a few spend enormously, so its variance is huge relative to its mean and tests need far more users. Capping cuts the variance and raises power, but changes the quantity being measured, hiding any effect on the biggest spenders. Choose the cap before seeing results, use the same one in both arms, and report the uncapped figure too."
  points:
    - {point: "A few huge spenders make the variance very large.", ask: "What does the revenue distribution look like?"}
    - {point: "Capping hides effects among the top spenders.", ask: "What do you lose by capping?"}
  misconceptions:
    - {claim: "The capped mean is unbiased for true mean revenue.", correction: "It is too low."}
    - {claim: "The cap can be chosen after seeing which gives significance.", correction: "That inflates false positives."}
h-thermostat-hides-effect:
  question: "In a house with a good thermostat, heater output is almost uncorrelated with room temperature. Why, given that the heater plainly warms the room, and how could you reveal its effect?"
  answer: "The thermostat raises output just when the cold outside would lower the temperature, so the two influences cancel and the room barely varies. Feedback thus hides a strong causal effect, and output correlates with the weather instead. To reveal it, override the thermostat and set the output at random. The same problem arises in judging central banks or drug doses adjusted to symptoms."
  points:
    - {point: "The heater's output moves to offset the weather.", ask: "When does the heater work hardest?"}
    - {point: "Break the feedback by setting the output yourself.", ask: "What intervention would show it?"}
  misconceptions:
    - {claim: "A causal effect always produces a correlation.", correction: "Feedback can cancel it."}
    - {claim: "A rank correlation would uncover the effect.", correction: "The problem is cancellation, not curvature."}
h-ramp-up-pooling:
  question: "A feature goes to 1% of users in a holiday week and 50% in the next, ordinary week. Why is pooling both weeks misleading, and what should you do?"
  answer: "Almost all treated observations come from the ordinary week, while about two thirds of the controls come from the holiday week. If holiday conversion is higher, the pooled comparison makes the feature look bad even if it wins in both weeks. Compare the arms within each week and combine those differences, or analyse only the period with a constant split."
  points:
    - {point: "The arms draw on the two weeks in different proportions.", ask: "When was each arm's data collected?"}
    - {point: "Compare within each week, or use only the constant-split period.", ask: "Which comparisons are fair?"}
  misconceptions:
    - {claim: "Any unequal split biases a test.", correction: "A constant unequal split is only less precise."}
    - {claim: "Random assignment each week makes simple pooling valid.", correction: "The assignment probability changed with time."}
h-sd-or-se:
  question: "Compare standard deviation and standard error as error bars on a group mean. What does each describe, and what happens to each as the sample grows?"
  answer: "The standard deviation describes how much individuals differ, and settles at the population value as the sample grows. The standard error describes the uncertainty of the mean. It equals the standard deviation over root n and shrinks towards zero. Bars of one standard error cover only about 68%, so a figure should always say which kind it shows."
  points:
    - {point: "SD is the spread of individuals; SE is the uncertainty of the mean.", ask: "What is varying in each case?"}
    - {point: "Only the standard error shrinks with more data.", ask: "What happens with a hundred times the data?"}
  misconceptions:
    - {claim: "The standard deviation tends to zero in large samples.", correction: "It tends to the population value."}
    - {claim: "Most individuals lie within two standard errors of the mean.", correction: "That holds for standard deviations."}
h-not-transitive:
  question: "A correlates with B at 0.5, and B with C at 0.5. Why need A and C not be positively correlated, and when would they have to be?"
  answer: "A and C may be related to different parts of B. If B is the sum of two independent variables, each correlates with B but not with the other. Here their correlation can be anything from −0.5 to 1. It is forced to be positive only when the given correlations are strong, with squares summing to more than one, as when both exceed about 0.71."
  points:
    - {point: "A and C can relate to different parts of B.", ask: "Can you build a counterexample?"}
    - {point: "It is forced when both correlations are high, above about 0.7.", ask: "What if both were 0.9?"}
  misconceptions:
    - {claim: "The third correlation must be the product, 0.25.", correction: "That needs zero partial correlation."}
    - {claim: "The third correlation is wholly unconstrained.", correction: "It cannot be below −0.5."}
h-twins-design:
  question: "Why compare identical twins to estimate the effect of schooling on earnings, and why might the estimate still be wrong?"
  answer: "Identical twins share their genes and upbringing, so differences within a pair are free of those confounders. But something made one twin study longer, such as health or ambition, and it may affect earnings too. Differencing also removes most real variation in schooling while keeping reporting errors, which biases the slope towards zero. Pairs with equal schooling add no information about it."
  points:
    - {point: "It holds genes and family background constant.", ask: "What do the two have in common?"}
    - {point: "Whatever made their schooling differ may affect earnings too.", ask: "Why did one twin stay on longer?"}
  misconceptions:
    - {claim: "Differences within a pair are as good as randomised.", correction: "They have causes of their own."}
    - {claim: "Differencing reduces the bias from misreported schooling.", correction: "It magnifies it."}
h-trigger-dilution:
  question: "Only 2% of users reach the page you changed. Why does analysing all users make the test weak, and what condition must a narrower analysis meet?"
  answer: "The other 98% cannot be affected, so they dilute the effect fiftyfold while still contributing noise. Restrict the analysis to users who reached the page, selecting them in the same way in both arms, at a moment before the change could influence them. That needs logging in the control arm too. Scale the result back down when quoting the site-wide impact."
  points:
    - {point: "Unexposed users add noise and no signal.", ask: "What do the other 98% contribute?"}
    - {point: "Select users identically in both arms, unaffected by the treatment.", ask: "Which controls do you keep?"}
  misconceptions:
    - {claim: "Compare exposed treated users with all controls.", correction: "Those are different kinds of user."}
    - {claim: "The lift among exposed users is the site-wide lift.", correction: "It must be scaled down."}
h-season-or-cycle:
  question: "Compare seasonality with a business cycle. What separates them, and why is one much easier to forecast?"
  answer: "Seasonality repeats with a fixed, known period tied to the calendar, such as a week or a year. Cycles rise and fall over irregular spans, usually several years. Seasonal peaks can be dated in advance and estimated from many repetitions, while the timing of a cycle's next turn is unknown and history holds few examples. Seasonal adjustment removes the first and leaves the second."
  points:
    - {point: "Seasonality has a fixed calendar period.", ask: "When does a seasonal peak recur?"}
    - {point: "Cycles vary in length, so their turns cannot be timed.", ask: "When is the next recession due?"}
  misconceptions:
    - {claim: "Seasonality must be annual.", correction: "It can be daily or weekly."}
    - {claim: "Seasonal adjustment removes the business cycle.", correction: "It leaves it in."}
h-curve-as-interaction:
  question: "Why can an interaction between two strongly correlated predictors be significant when there is really none, and how would you check?"
  answer: "When x and z move together, their product is nearly x squared. If the outcome is curved in x and the model has only linear terms, the product stands in for the missing curvature and looks like an interaction. Add squared terms or splines for both predictors and see whether it survives. Centring does not change the interaction's test, and more data only strengthens the illusion."
  points:
    - {point: "The product mimics an omitted squared term.", ask: "What does x times z resemble when z is close to x?"}
    - {point: "Add nonlinear terms and see whether it survives.", ask: "Which rival model would you fit?"}
  misconceptions:
    - {claim: "Centring the predictors removes the false interaction.", correction: "Its test is unchanged."}
    - {claim: "It disappears in larger samples.", correction: "It becomes more significant."}
h-pre-post-no-control:
  question: "Sales rose 15% in the month after a site redesign. Compare this before-and-after evidence with a concurrent A/B test. Why is the test more convincing, and when might you have to do without it?"
  answer: "A before-and-after comparison credits the redesign with everything else that changed, including the season, promotions and underlying growth. In a concurrent randomised test those influences hit both arms equally and cancel. Sometimes a split is impossible, as when a rebrand or a law reaches everyone at once. Then use a long history and an unaffected comparison series, and claim less."
  points:
    - {point: "Other things changed over the same period.", ask: "What else differs between the two months?"}
    - {point: "Some changes must reach everyone at once.", ask: "When can you not hold anyone back?"}
  misconceptions:
    - {claim: "A significant before-and-after difference shows causation.", correction: "It shows only that something changed."}
    - {claim: "Comparing with last year removes every other influence.", correction: "It deals only with seasonality."}
h-flat-baseline-wins:
  question: "Why is tomorrow's share price forecast about as well by today's price as by an elaborate model, and why is volatility different?"
  answer: "Traders act on any predictable price move until it disappears, so public information is already in the price and changes mostly reflect news. Volatility clusters, with turbulent days following turbulent days, so its size can be forecast. Knowing that tomorrow will be wild does not tell you the direction, so trading does not erase that pattern. Judge models on returns against the no-change forecast."
  points:
    - {point: "Predictable moves are traded away.", ask: "What would people do if a rise were foreseeable?"}
    - {point: "Volatility is persistent, coming in clusters.", ask: "What follows a turbulent day?"}
  misconceptions:
    - {claim: "A high R² on price levels shows forecasting skill.", correction: "The no-change forecast gets that too."}
    - {claim: "Forecastable volatility implies forecastable direction.", correction: "Size and sign are separate."}
h-recall-bias:
  question: "Compare asking mothers after birth what medicines they took with recording it during pregnancy. Why can the first create a false link with birth defects, and what is the drawback of the second?"
  answer: "Mothers of affected babies search their memories harder and report more exposures than other mothers, which creates an association even for a harmless medicine. Recording before the outcome is known prevents that difference. But defects are rare, so a prospective study must follow a very large number of pregnancies, at great cost. Pharmacy records offer a cheaper source that does not rely on memory."
  points:
    - {point: "Mothers of affected babies recall exposures more fully.", ask: "Who thinks harder about the question?"}
    - {point: "A rare outcome needs a huge, costly cohort.", ask: "How many pregnancies must you follow?"}
  misconceptions:
    - {claim: "Memory errors always weaken an association.", correction: "Errors that differ by outcome can create one."}
    - {claim: "A prospective design removes confounding.", correction: "It is still observational."}
h-observed-power:
  question: "After a non-significant result, a reviewer asks for power computed from the observed effect. Why is that uninformative, and what is better?"
  answer: "Observed power is just a transformation of the p-value, so it adds no information. A result at p = 0.05 gives about 50%, and any non-significant result gives less. Report the confidence interval instead, and say whether it excludes effects large enough to matter. Power is useful at the design stage, computed for an effect chosen on practical grounds."
  points:
    - {point: "It merely restates the p-value.", ask: "Could it come out high for a non-significant result?"}
    - {point: "Show which effects the confidence interval rules out.", ask: "What would you report?"}
  misconceptions:
    - {claim: "Low observed power shows that a real effect was missed.", correction: "It is low for every non-significant result."}
    - {claim: "Power is the probability that the alternative is true.", correction: "It is the chance of rejection given an effect."}
h-expanding-or-sliding:
  question: "Compare an expanding training window with a sliding one for a forecasting model that is refitted monthly. When is each better?"
  answer: "An expanding window keeps all history, giving more precise estimates, so it is better when the process is stable. A sliding window drops the oldest data, so it adapts when relationships change, at the price of noisier estimates. It can also forget rare events and must span enough seasons. Down-weighting old observations is a compromise, and a backtest can choose the length."
  points:
    - {point: "Expanding suits a stable process, as more data cuts variance.", ask: "When is old data an asset?"}
    - {point: "Sliding adapts when the relationship changes.", ask: "When is old data a liability?"}
  misconceptions:
    - {claim: "More history always improves forecasts.", correction: "Outdated history adds bias."}
    - {claim: "A shorter window gives steadier estimates.", correction: "It gives noisier ones."}
h-relative-or-absolute:
  question: "A drug halves the risk of stroke in everyone. Why can it be worth taking for one patient and not for another?"
  answer: "The absolute benefit is the relative reduction times the baseline risk. Halving 20% prevents ten strokes per hundred people, while halving 0.2% prevents one per thousand. Side effects and costs are often about the same for both patients, so they can outweigh the small benefit and not the large one. Risks should be quoted in absolute terms over a stated period."
  points:
    - {point: "The absolute benefit depends on baseline risk.", ask: "Half of what?"}
    - {point: "Harms and costs do not shrink along with the benefit.", ask: "What is on the other side of the scale?"}
  misconceptions:
    - {claim: "Halving risk means that half of those treated benefit.", correction: "Most would never have had a stroke."}
    - {claim: "Equal relative effects mean equal numbers needed to treat.", correction: "That number depends on baseline risk."}
h-pilot-does-not-scale:
  question: "A job-search programme raised employment in a well-run randomised pilot but did little nationwide. Give two reasons why both results could be right."
  answer: "In the pilot, participants may have won jobs that would otherwise have gone to other applicants. When everyone gets the help, that edge disappears, as vacancies are limited. The pilot may also have had unusually good staff and favourable sites, which a national scheme cannot reproduce. Randomisation secures internal validity only. Varying the share treated across towns would reveal displacement."
  points:
    - {point: "Participants gained jobs at other applicants' expense.", ask: "Where did the extra jobs come from?"}
    - {point: "The pilot's staff or sites were better than typical.", ask: "Was the same thing delivered in the same conditions?"}
  misconceptions:
    - {claim: "Randomisation guarantees that results generalise.", correction: "It secures validity within the study."}
    - {claim: "A failed rollout proves the pilot a false positive.", correction: "The true effect can differ."}
h-lead-lag-not-cause:
  question: "Umbrella sales rise before it rains, and share prices fall before recessions. Why does coming first not establish cause, and what are such series still good for?"
  answer: "People act on expectations. They see signs of what is coming and respond beforehand, so the earlier series anticipates the later one without producing it. Banning umbrellas would not stop the rain. Such leading indicators remain useful for forecasting, as long as the behaviour behind them continues. Establishing cause needs an intervention or an outside shock to the earlier variable."
  points:
    - {point: "People anticipate the event and act ahead of it.", ask: "Why do they buy the umbrella?"}
    - {point: "They are still useful for forecasting.", ask: "Should you ignore them?"}
  misconceptions:
    - {claim: "A significant lagged coefficient proves causation.", correction: "It shows predictive content only."}
    - {claim: "A non-causal series cannot help prediction.", correction: "Association is enough."}
h-unequal-split:
  question: "Compare a 50/50 split with a 90/10 split for the same total traffic. Why is one more precise, and why might you choose the other?"
  answer: "The variance of the difference is proportional to 1/n1 + 1/n2, which is dominated by the smaller arm and minimised by equal arms when variances are equal. A 90/10 test needs about 2.8 times the traffic for the same precision, though it is still unbiased. You might choose it to expose fewer users to a risky or expensive treatment."
  points:
    - {point: "The small arm's noise dominates the comparison.", ask: "Which mean is the weak link?"}
    - {point: "An uneven split limits exposure to a risky or costly treatment.", ask: "Why keep one arm small?"}
  misconceptions:
    - {claim: "Unequal arms bias the estimate.", correction: "They only reduce precision."}
    - {claim: "Precision depends only on total traffic.", correction: "It depends on both arm sizes."}
h-kink-in-intervals:
  question: "Your 95% forecast intervals contain only 80% of outcomes. Give two reasons why model-based intervals tend to be too narrow."
  answer: "The usual formula treats the chosen model and its estimated parameters as exactly right, counting only future noise. It also assumes that the future will behave like the past, whereas breaks and shifts in volatility happen. In-sample residuals are optimistic, and real errors often have heavier tails than the normal. Calibrate the width on out-of-sample errors at each horizon."
  points:
    - {point: "They ignore uncertainty about the model and its parameters.", ask: "What does the formula treat as known?"}
    - {point: "The process can change after the training period.", ask: "What is assumed about the future?"}
  misconceptions:
    - {claim: "In-sample residuals overstate future errors.", correction: "They tend to understate them."}
    - {claim: "Narrower intervals always mean a better forecast.", correction: "They must also have the stated coverage."}
h-partial-or-marginal:
  question: "Among children, shoe size correlates strongly with reading ability, but the partial correlation given age is near zero. What does each number tell you, and why do they differ?"
  answer: "The ordinary correlation compares children of all ages. The partial correlation removes the linear effect of age from both variables, in effect comparing children of the same age. They differ because age drives both foot growth and reading. Shoe size is therefore a usable predictor when age is unknown, but adds nothing once it is known."
  points:
    - {point: "The partial correlation compares children of the same age.", ask: "What does given age mean?"}
    - {point: "Age drives both variables.", ask: "Where does the raw association come from?"}
  misconceptions:
    - {claim: "A partial correlation is always smaller than the raw one.", correction: "It can be larger or change sign."}
    - {claim: "The raw correlation is a sampling fluke.", correction: "It is real and would replicate."}
h-quote-average-input:
  question: "Why is profit at average demand not the same as average profit when capacity is limited, and how should you estimate the latter?"
  answer: "Profit is not linear in demand. Weak days reduce sales in full, but strong days are cut off at capacity, so gains do not offset losses. For this concave shape, Jensen's inequality makes average profit lower than profit at average demand. Compute profit for each value in the demand distribution, or simulate, and then average. The gap grows with the variability of demand."
  points:
    - {point: "Capacity caps the good days while bad days count in full.", ask: "Do busy and quiet days cancel?"}
    - {point: "Compute profit across demand scenarios, then average.", ask: "In which order do you average and calculate?"}
  misconceptions:
    - {claim: "Plugging in average demand understates profit.", correction: "With a cap it overstates it."}
    - {claim: "An unbiased demand forecast gives an unbiased profit forecast.", correction: "That needs linearity."}
h-monthly-hides-dynamics:
  question: "Compare modelling daily sales with modelling monthly totals to learn the effect of three-day promotions. What does aggregation lose, and what can the daily view overstate?"
  answer: "Monthly totals blur a short promotion into weeks of other trading and leave few observations, so its effect and timing are hard to see. Daily data show the spike clearly, but part of it is purchases brought forward, followed by a dip. Counting only promotion days overstates the gain, so include lags and sum the effect over the following weeks. Daily models also need weekday terms."
  points:
    - {point: "Aggregation drowns the brief effect in other days' sales.", ask: "What do three days look like in a month's total?"}
    - {point: "Part of the spike is purchases shifted from other days.", ask: "What happens the week after?"}
  misconceptions:
    - {claim: "The promotion-day spike is all extra sales.", correction: "Some is moved from other days."}
    - {claim: "Aggregating increases the number of observations.", correction: "It reduces it."}
h-power-users-feature:
  question: "Users who adopt a new feature in their first year stay twice as long as those who do not. Give two reasons why pushing everyone to adopt it may not help."
  answer: "Keen users are more likely both to try features and to stay, so engagement confounds the comparison. Also, people who stay longer have more time in which to discover the feature, while early leavers are counted as non-adopters automatically. Classify users at a fixed early date among those still active, or better, randomise a prompt to try it."
  points:
    - {point: "Already engaged users both adopt and stay.", ask: "What sort of person tries new features?"}
    - {point: "Staying longer gives more opportunity to adopt.", ask: "Which group gets someone who left on day two?"}
  misconceptions:
    - {claim: "A twofold difference is too large to be bias.", correction: "Selection can easily produce it."}
    - {claim: "Compare those who accept a random prompt with those who ignore it.", correction: "Acceptance is self-selected."}
h-interpolate-gaps:
  question: "Compare carrying the last value forward with linear interpolation for gaps in a sensor series. What goes wrong with each in a forecasting model?"
  answer: "Carrying forward uses only the past, so it can be done live, but it creates stale flat stretches followed by jumps. Interpolation draws a line to the next observation, which was not yet known, so it leaks the future and flatters a backtest. Both treat invented values as real. Flag filled values, limit the gap length, and score forecasts only on actual readings."
  points:
    - {point: "Carrying forward gives stale, artificially flat values.", ask: "What does a long filled gap look like?"}
    - {point: "Interpolation uses a later reading, leaking the future.", ask: "What do you need in order to draw the line?"}
  misconceptions:
    - {claim: "Forward filling leaks future information.", correction: "It uses only earlier values."}
    - {claim: "Filled values count as real observations.", correction: "They add no information."}
h-precise-or-important:
  question: "Study A estimates a 1% gain with interval 0.8% to 1.2%. Study B estimates 10% with interval −5% to 25%. A gain of 3% would justify the cost. Compare what they tell you."
  answer: "A is statistically significant, but its whole interval lies below 3%, so the effect is real and too small to pay. B is not significant, yet its interval covers both harm and a large benefit, so it leaves the decision open. B is the one for which more data could change the choice. Compare intervals with the practical threshold as well as with zero."
  points:
    - {point: "A's effect is too small to be worth it.", ask: "Where does A's interval sit against 3%?"}
    - {point: "B is inconclusive.", ask: "What does B rule out?"}
  misconceptions:
    - {claim: "B shows that there is no effect.", correction: "It is compatible with a large one."}
    - {claim: "The smaller p-value marks the larger effect.", correction: "It also reflects precision."}
h-one-plot-each:
  question: "You heat one fish tank, leave another cool and measure fifty fish in each. Why is that not a sample of fifty per treatment, and what design would be?"
  answer: "The treatment was applied to tanks, so there is one experimental unit per arm. Any other difference between the tanks, such as light or infection, is inseparable from temperature, however many fish are measured. This is pseudoreplication. Use several independently heated and unheated tanks, assigned at random, and compare tank means. More tanks with fewer fish is usually the better use of resources."
  points:
    - {point: "Temperature cannot be separated from other differences between the two tanks.", ask: "What else do fish in one tank share?"}
    - {point: "Use several tanks per treatment.", ask: "What should be replicated?"}
  misconceptions:
    - {claim: "Measuring more fish solves the problem.", correction: "There is still one tank per arm."}
    - {claim: "Randomly allocating fish to the two tanks makes them replicates.", correction: "They still share a tank."}
h-forecast-the-drivers:
  question: "Adding temperature greatly improves the historical fit of an electricity demand model. Why may its month-ahead forecasts barely improve, and how should it be evaluated?"
  answer: "The fit used actual temperatures, but a month ahead these are unknown and must be forecast, with little skill beyond the seasonal norm. Their errors pass into the demand forecast. Evaluate with the weather forecasts that were available at each origin. The model is still valuable for the next few days and for scenarios such as a cold snap. Calendar predictors have no such problem."
  points:
    - {point: "Future temperature is itself unknown and must be forecast.", ask: "What do you plug in for next month?"}
    - {point: "Test it using the weather forecasts available at the time.", ask: "Which temperatures belong in the backtest?"}
  misconceptions:
    - {claim: "A better historical fit guarantees better forecasts.", correction: "The inputs may be unavailable."}
    - {claim: "Errors in the inputs do not affect the forecast interval.", correction: "They should widen it."}
h-ceiling-hides-gain:
  question: "A teaching method shows a gain for weak pupils and none for strong ones, who average 97% on the test. Why be careful about concluding that it helps only the weak, and what would you change?"
  answer: "Strong pupils are already at the top of the scale, so the test cannot register further learning. This ceiling effect can create an apparent interaction even if everyone learns equally more. A histogram would show scores piled at the maximum. Use a harder or adaptive test with room at the top. More pupils would not help, and a floor does the same at the bottom."
  points:
    - {point: "Strong pupils have no room to score higher.", ask: "How much could someone on 97% gain?"}
    - {point: "Use a harder test.", ask: "How would you measure them next time?"}
  misconceptions:
    - {claim: "A larger sample removes a ceiling effect.", correction: "The scale is the limit."}
    - {claim: "A significant interaction proves a real difference in learning.", correction: "The scale can create one."}
i-supervised-unsupervised:
  question: "What is the difference between supervised and unsupervised learning? Give an example of each."
  answer: "Supervised learning trains on inputs paired with known outputs, and learns to predict the output for new inputs. Regression and classification are its two main tasks. Unsupervised learning has inputs only, and looks for structure in them, such as groups or a few underlying directions. Spam filtering is supervised, while customer segmentation with k-means is unsupervised."
  points:
    - {point: "Supervised learning learns from labelled examples.", ask: "What does the training data contain?"}
    - {point: "Unsupervised learning finds structure in data without labels.", ask: "What can be done without a target?"}
    - {point: "An example of each, such as spam filtering and clustering.", ask: "Can you name a task of each kind?"}
  misconceptions:
    - {claim: "K-means is a supervised method.", correction: "It uses no labels."}
    - {claim: "Supervised means that a person watches the training.", correction: "The supervision is the labels."}
i-mean-median:
  question: "What are the mean and the median, and when is the median preferred?"
  answer: "The mean is the sum of the values divided by their number. The median is the middle value once they are sorted, or the average of the two middle ones. The median is preferred for skewed data or data with outliers, such as incomes, because a few extreme values drag the mean towards them and barely move the median."
  points:
    - {point: "The mean is the sum divided by the count.", ask: "How is the mean computed?"}
    - {point: "The median is the middle of the sorted values.", ask: "How do you find the median?"}
    - {point: "Prefer the median with outliers or skew.", ask: "Which would you report for incomes?"}
  misconceptions:
    - {claim: "The median is the most frequent value.", correction: "That is the mode."}
    - {claim: "The mean resists outliers better than the median.", correction: "One extreme value can move it any distance."}
i-tree-pros-cons:
  question: "What are the advantages and disadvantages of decision trees?"
  answer: "A tree is easy to interpret, because each prediction follows a short list of if-then rules. It needs little preparation of the data, with no feature scaling, and it captures non-linear effects. But a deep tree overfits, and it is unstable: a small change in the data can give a quite different tree. Pruning and ensembles help."
  points:
    - {point: "They are easy to interpret.", ask: "Could you explain a prediction to a customer?"}
    - {point: "They need little preprocessing, such as scaling.", ask: "What must you do to the features first?"}
    - {point: "They overfit easily, or are unstable.", ask: "What goes wrong with a deep tree?"}
  misconceptions:
    - {claim: "Trees require standardised features.", correction: "Splits depend only on the order of values."}
    - {claim: "Growing a tree deeper cures overfitting.", correction: "Depth makes it worse."}
i-kmeans-steps:
  question: "Explain the steps of the k-means algorithm."
  answer: "Choose the number of clusters k and pick k starting centroids, often at random. Assign every point to its nearest centroid, usually by Euclidean distance. Move each centroid to the mean of the points assigned to it. Repeat those two steps until the assignments stop changing. The result is a local minimum of the within-cluster sum of squares."
  points:
    - {point: "Assign each point to the nearest centroid.", ask: "How does a point get its cluster?"}
    - {point: "Recompute each centroid as the mean of its points.", ask: "Where do the centroids go?"}
    - {point: "Repeat until nothing changes.", ask: "When does it stop?"}
  misconceptions:
    - {claim: "It always finds the global optimum.", correction: "It finds a local one that depends on the start."}
    - {claim: "The algorithm finds k by itself.", correction: "The user supplies k."}
i-type-one-two:
  question: "What is the difference between a Type I and a Type II error?"
  answer: "A Type I error is rejecting a null hypothesis that is true, a false positive. Its probability is the significance level alpha. A Type II error is failing to reject a null hypothesis that is false, a false negative. Its probability is beta, and power is one minus beta. At a fixed sample size, lowering one raises the other."
  points:
    - {point: "Type I: rejecting a true null, a false positive.", ask: "Which is the false alarm?"}
    - {point: "Type II: missing a real effect, a false negative.", ask: "What is the other mistake?"}
  misconceptions:
    - {claim: "A Type I error is a false negative.", correction: "It is a false positive."}
    - {claim: "Lowering alpha reduces both errors.", correction: "It makes Type II errors more likely."}
i-precision-recall:
  question: "Define precision and recall. When does recall matter more?"
  answer: "Precision is the share of predicted positives that really are positive, TP/(TP+FP). Recall is the share of actual positives that the model finds, TP/(TP+FN). Recall matters more when missing a positive is costly, as in cancer screening. Lowering the threshold raises recall, usually at the expense of precision, and F1 is their harmonic mean."
  points:
    - {point: "Precision is the share of predicted positives that are right.", ask: "What is the denominator of precision?"}
    - {point: "Recall = TP / (TP + FN).", ask: "What is the denominator of recall?"}
    - {point: "Favour recall when missed positives are costly.", ask: "Which mistake does recall count?"}
  misconceptions:
    - {claim: "Precision is the share of all predictions that are right.", correction: "That is accuracy."}
    - {claim: "Raising the threshold raises recall.", correction: "Fewer positives are found."}
i-clt:
  question: "What is the central limit theorem, and why is it important?"
  answer: "It says that the mean of many independent observations has an approximately normal sampling distribution, whatever the shape of the population, provided the variance is finite. That distribution is centred on the population mean, with standard deviation sigma over root n. It matters because it justifies confidence intervals and hypothesis tests for means when the data are not normal."
  points:
    - {point: "Means of large samples are approximately normally distributed.", ask: "What becomes normal?"}
    - {point: "It holds whatever the shape of the population.", ask: "What if the data are skewed?"}
    - {point: "It justifies confidence intervals and tests.", ask: "What do we use it for?"}
  misconceptions:
    - {claim: "The raw data become normal as the sample grows.", correction: "Only the distribution of the mean does."}
    - {claim: "The population must be normal.", correction: "Finite variance is enough."}
i-bagging-boosting:
  question: "What is the difference between bagging and boosting?"
  answer: "Bagging trains models independently on bootstrap samples and averages them or takes a vote, as in a random forest. Boosting trains weak models one after another, each concentrating on the errors of those before, as in AdaBoost or XGBoost. Bagging mainly reduces variance and boosting mainly reduces bias. Boosting is more sensitive to noisy labels."
  points:
    - {point: "Bagging combines independent models fitted to random resamples.", ask: "What data does each bagged model see?"}
    - {point: "Boosting fits models in sequence, each correcting earlier errors.", ask: "What does the next boosted model focus on?"}
    - {point: "Bagging mainly cuts variance, and boosting bias.", ask: "Which kind of error does each reduce?"}
  misconceptions:
    - {claim: "Random forest is a boosting method.", correction: "It uses bagging."}
    - {claim: "Boosting cannot overfit.", correction: "Too many rounds fit the noise."}
i-overfit-underfit:
  question: "What are overfitting and underfitting, and how can overfitting be avoided?"
  answer: "An overfitted model has learned the noise in its training data, so it does well there and poorly on new data. An underfitted model is too simple to capture the pattern, and does poorly on both. Overfitting is high variance and underfitting is high bias. Reduce overfitting with more data, regularisation, fewer features or early stopping, checked on held-out data."
  points:
    - {point: "Overfitting: learning noise, and failing on new data.", ask: "How does an overfitted model do on test data?"}
    - {point: "Underfitting: too simple to capture the pattern.", ask: "What is the opposite problem?"}
    - {point: "Regularise, simplify, or get more data.", ask: "What would you change?"}
  misconceptions:
    - {claim: "Overfitting means high bias and low variance.", correction: "It is low bias and high variance."}
    - {claim: "Adding more features cures overfitting.", correction: "That usually makes it worse."}
i-p-value:
  question: "What is a p-value, and how is it used to make a decision?"
  answer: "A p-value is the probability of getting a result at least as extreme as the one observed, assuming that the null hypothesis is true. It is compared with a significance level chosen beforehand, often 0.05. If it is smaller, the null is rejected. A large p-value does not prove the null, and a small one does not show that the effect is large."
  points:
    - {point: "The chance of such extreme data if the null holds.", ask: "It is the probability of what?"}
    - {point: "Reject the null when it is below the significance level.", ask: "What do you do with p = 0.01?"}
  misconceptions:
    - {claim: "It is the probability that the null hypothesis is true.", correction: "It is computed assuming the null."}
    - {claim: "A large p-value proves the null.", correction: "It only shows a lack of evidence against it."}
i-knn:
  question: "How does k-nearest neighbours classify a point, and what are its drawbacks?"
  answer: "It computes the distance from the new point to the stored training points, takes the k closest, and predicts their majority class. There is no real training, so it is called a lazy learner. Prediction is slow and needs much memory on large data sets. It is also sensitive to feature scales and degrades in high dimensions. A small k overfits."
  points:
    - {point: "It finds the k closest training points.", ask: "Which examples does it consult?"}
    - {point: "The most common class among them wins.", ask: "How do they give a label?"}
    - {point: "Prediction is slow on large data sets.", ask: "What happens with ten million rows?"}
  misconceptions:
    - {claim: "KNN is an unsupervised clustering method.", correction: "It needs labels; k-means is the clustering method."}
    - {claim: "A larger k overfits more.", correction: "A larger k smooths the boundary."}
i-population-sample:
  question: "What is the difference between a population and a sample, and why do we take samples?"
  answer: "The population is the whole group that we want to learn about, and a sample is the subset that we actually observe. We sample because measuring everyone is usually too costly, too slow or impossible. A number describing the population is a parameter, and one computed from a sample is a statistic. Random selection helps to make the sample representative."
  points:
    - {point: "The population is the entire group of interest.", ask: "Who are the conclusions about?"}
    - {point: "A sample is a subset of it.", ask: "Who gets measured?"}
    - {point: "Measuring everyone is too costly or impractical.", ask: "Why not take a census?"}
  misconceptions:
    - {claim: "A parameter describes a sample and a statistic a population.", correction: "It is the other way round."}
    - {claim: "A large sample is always representative.", correction: "Size does not remove selection bias."}
i-l1-l2:
  question: "What is regularisation, and how do L1 and L2 differ?"
  answer: "Regularisation adds a penalty on the size of the coefficients to the loss, to reduce overfitting. L1, the lasso, penalises the sum of absolute values, while L2, ridge, penalises the sum of squares. L1 can set coefficients exactly to zero and so selects features. L2 shrinks them all but keeps them in the model. Lambda sets the strength."
  points:
    - {point: "It discourages complexity in order to reduce overfitting.", ask: "What is it for?"}
    - {point: "L1 penalises absolute values, and L2 squares.", ask: "What are the two penalties?"}
    - {point: "L1 can remove features by zeroing their coefficients.", ask: "Which gives a sparse model?"}
  misconceptions:
    - {claim: "Ridge sets coefficients exactly to zero.", correction: "Lasso does; ridge only shrinks them."}
    - {claim: "A larger lambda makes the model more flexible.", correction: "It makes it simpler."}
i-gradient-descent:
  question: "What is gradient descent, and what does the learning rate do?"
  answer: "Gradient descent is an iterative method for minimising a loss function. At each step it computes the gradient of the loss with respect to the parameters and moves them a little in the opposite direction. The learning rate sets the size of that step. Too small a rate converges slowly, and too large a rate overshoots and may diverge."
  points:
    - {point: "It is a method for minimising a loss function.", ask: "What is it trying to achieve?"}
    - {point: "It repeatedly steps downhill, against the gradient.", ask: "Which way do the parameters move?"}
    - {point: "The learning rate is the step size.", ask: "What changes if you double the rate?"}
  misconceptions:
    - {claim: "It always reaches the global minimum of any loss.", correction: "A non-convex loss can trap it elsewhere."}
    - {claim: "A higher learning rate is always better.", correction: "It can overshoot and diverge."}
i-train-val-test:
  question: "What are the training, validation and test sets each used for?"
  answer: "The training set is used to fit the model's parameters. The validation set is used to tune hyperparameters and to choose between models. The test set is kept aside until the end, to give an unbiased estimate of performance on unseen data. A common split is 70, 15 and 15 per cent, and the three must not overlap."
  points:
    - {point: "The training set fits the model.", ask: "Where do the weights come from?"}
    - {point: "The validation set guides tuning and model choice.", ask: "Where do you pick hyperparameters?"}
    - {point: "The test set gives a final check on unseen data.", ask: "Which score do you report?"}
  misconceptions:
    - {claim: "Hyperparameters should be tuned on the test set.", correction: "That makes the test score optimistic."}
    - {claim: "Training accuracy is a fair estimate of future performance.", correction: "It is optimistic."}
i-correlation-covariance:
  question: "What is the difference between covariance and correlation?"
  answer: "Both measure how two variables move together, and their sign gives the direction of the linear relationship. Covariance is in the product of the two variables' units, so its size depends on scale and has no fixed bounds. Correlation divides it by the two standard deviations, giving a unit-free number between −1 and 1 that also shows strength."
  points:
    - {point: "Both describe how two variables move together.", ask: "What do they have in common?"}
    - {point: "Covariance depends on the units, or is unbounded.", ask: "Is a covariance of 500 large?"}
    - {point: "Correlation is standardised, from −1 to 1.", ask: "What values can a correlation take?"}
  misconceptions:
    - {claim: "Zero correlation always means independence.", correction: "A non-linear relationship may remain."}
    - {claim: "Covariance cannot be negative.", correction: "It has the same sign as the correlation."}
i-missing-values:
  question: "How do you handle missing values in a data set?"
  answer: "First find out how much is missing and why, since values that are not missing at random can bias the results. If few rows are affected, or a column is mostly empty, they can be dropped. Otherwise impute: use the mean, median or mode, or predict the value from other features. An indicator column can record which values were missing."
  points:
    - {point: "Look into how much is missing, and why.", ask: "What do you check first?"}
    - {point: "Drop the affected rows or columns.", ask: "What is the simplest option?"}
    - {point: "Fill them in with estimates, such as the mean.", ask: "How could you keep the rows?"}
  misconceptions:
    - {claim: "Deleting incomplete rows never causes bias.", correction: "It can when missingness is not random."}
    - {claim: "Mean imputation preserves the variance.", correction: "It shrinks the variance."}
i-random-forest:
  question: "What is a random forest, and how does it work?"
  answer: "A random forest is an ensemble of decision trees. Each tree is grown on a bootstrap sample of the rows, and each split considers only a random subset of the features, which makes the trees less alike. Their predictions are combined by majority vote for classification, or by averaging for regression. This lowers variance, at some cost in interpretability."
  points:
    - {point: "It is a collection of many decision trees.", ask: "What is it made of?"}
    - {point: "Each tree sees random rows or random features.", ask: "Why do the trees differ?"}
    - {point: "Their predictions are averaged or put to a vote.", ask: "How do you get one answer?"}
  misconceptions:
    - {claim: "Each tree corrects the errors of the previous one.", correction: "That is boosting; forest trees are independent."}
    - {claim: "The single best tree makes the final prediction.", correction: "All trees contribute."}
i-standard-deviation:
  question: "What does the standard deviation tell you, and how is it related to the variance?"
  answer: "The standard deviation measures how spread out the values are around their mean. A small one means that they cluster near the mean. It is the square root of the variance, which is the average squared deviation from the mean. Taking the root puts it in the same units as the data, so it is easier to interpret. It is never negative."
  points:
    - {point: "It measures spread around the mean.", ask: "What does a large one look like?"}
    - {point: "It is the square root of the variance.", ask: "The variance is 25. What is it?"}
  misconceptions:
    - {claim: "The variance is the square root of the standard deviation.", correction: "It is the square."}
    - {claim: "It is negative when values lie below the mean.", correction: "It is never negative."}
i-pca:
  question: "What is principal component analysis? Give one of its disadvantages."
  answer: "PCA is an unsupervised method of dimensionality reduction. It builds new, uncorrelated variables as linear combinations of the original ones, ordered so that the first captures the most variance, and keeps the leading few. They are the eigenvectors of the covariance matrix. The components are hard to interpret, some information is lost, and the result depends on scaling."
  points:
    - {point: "It reduces the number of dimensions.", ask: "What is it used for?"}
    - {point: "The components capture as much variance as possible.", ask: "How are the directions chosen?"}
    - {point: "The new features are hard to interpret.", ask: "Could you explain a component to a manager?"}
  misconceptions:
    - {claim: "PCA picks out a subset of the original columns.", correction: "It makes new combinations of them."}
    - {claim: "PCA uses the class labels.", correction: "It is unsupervised."}
i-naive-bayes:
  question: "What is the naive Bayes classifier, and why is it called naive?"
  answer: "It is a probabilistic classifier that uses Bayes' theorem to compute the probability of each class given the features, and predicts the most probable. It is called naive because it assumes that the features are independent of each other within a class, which is rarely true. Even so it is fast, needs little data and works well for text, such as spam filtering."
  points:
    - {point: "It uses Bayes' theorem to find the most probable class.", ask: "How does it choose a label?"}
    - {point: "It assumes that the features are independent.", ask: "What is the naive part?"}
  misconceptions:
    - {claim: "It is useless unless the features really are independent.", correction: "It often classifies well anyway."}
    - {claim: "It is called naive because it ignores the prior.", correction: "It uses the prior; the name refers to independence."}
i-k-fold:
  question: "Describe k-fold cross-validation. Why is it better than a single split?"
  answer: "The data are divided into k parts of about equal size, often five or ten. The model is trained on k − 1 of them and scored on the remaining one, and this is repeated so that each part is held out once. The k scores are averaged. The estimate depends less on one lucky split, at the cost of k fits."
  points:
    - {point: "Each part takes a turn as the held-out set.", ask: "What changes from round to round?"}
    - {point: "Average the scores.", ask: "What do you do with the k results?"}
    - {point: "The estimate is more reliable than one split gives.", ask: "Why go to the trouble?"}
  misconceptions:
    - {claim: "The best fold's score is the one to report.", correction: "Report the average."}
    - {claim: "It is cheaper to compute than a single split.", correction: "It takes k fits."}
i-normal-distribution:
  question: "What are the main properties of the normal distribution?"
  answer: "It is a continuous distribution with a symmetric bell shape, fully described by its mean and standard deviation. Its mean, median and mode coincide at the centre. About 68% of values lie within one standard deviation of the mean, 95% within two and 99.7% within three. The tails never touch the axis, and the total area is one."
  points:
    - {point: "It is symmetric and bell-shaped.", ask: "What does it look like?"}
    - {point: "Mean, median and mode are equal.", ask: "Where is its median?"}
    - {point: "The 68–95–99.7 rule.", ask: "How much lies within two standard deviations?"}
  misconceptions:
    - {claim: "95% of values lie within one standard deviation.", correction: "About 68% do."}
    - {claim: "Every normal distribution has mean 0 and standard deviation 1.", correction: "Only the standard normal does."}
i-normalise-standardise:
  question: "Normalisation versus standardisation: what is each, and why scale features at all?"
  answer: "Min-max normalisation rescales a feature to a fixed range, usually 0 to 1. Standardisation subtracts the mean and divides by the standard deviation, giving mean 0 and standard deviation 1. Scaling stops features with large numbers from dominating distance-based methods, and helps gradient descent to converge. Neither changes the shape of the distribution, and trees do not need them."
  points:
    - {point: "Normalisation maps values into a fixed range, like 0 to 1.", ask: "What does min-max scaling give?"}
    - {point: "Standardisation gives mean 0 and standard deviation 1.", ask: "What is a z-score?"}
    - {point: "Scaling stops large-valued features from dominating.", ask: "What if salary and age are left raw?"}
  misconceptions:
    - {claim: "Standardising turns skewed data into normal data.", correction: "The shape is unchanged."}
    - {claim: "Min-max scaling is robust to outliers.", correction: "Outliers set the minimum and maximum."}
i-svm:
  question: "What is a support vector machine? What are support vectors and kernels?"
  answer: "An SVM is a supervised classifier that looks for the hyperplane separating the classes with the widest margin. The support vectors are the training points nearest to that boundary, and they alone determine it. A kernel implicitly maps the data into a higher-dimensional space, so that classes which are not linearly separable can be split. The parameter C penalises margin violations."
  points:
    - {point: "It separates the classes with the widest margin.", ask: "Which boundary does it choose?"}
    - {point: "Support vectors are the points closest to the boundary.", ask: "Which points matter?"}
    - {point: "Kernels let it handle non-linear boundaries.", ask: "What if no straight line works?"}
  misconceptions:
    - {claim: "Support vectors are the points farthest from the boundary.", correction: "They are the nearest."}
    - {claim: "An SVM minimises the margin.", correction: "It maximises it."}
i-descriptive-inferential:
  question: "Distinguish descriptive from inferential statistics, with an example of each."
  answer: "Descriptive statistics summarise the data in hand, using measures such as the mean and standard deviation, tables and charts. Inferential statistics use a sample to draw conclusions about a wider population, through hypothesis tests and confidence intervals. Because they go beyond the data, inferences carry uncertainty, which is expressed with probability, and they rely on a representative sample."
  points:
    - {point: "Descriptive statistics summarise the data in hand.", ask: "What does the first kind do?"}
    - {point: "Inferential statistics generalise from a sample to a population.", ask: "What does the second kind add?"}
    - {point: "Examples, such as an average and a hypothesis test.", ask: "Can you name a tool of each?"}
  misconceptions:
    - {claim: "Inferential statistics give certain conclusions.", correction: "They always carry uncertainty."}
    - {claim: "A t-test is a descriptive statistic.", correction: "It is a tool of inference."}
i-linear-regression:
  question: "What is linear regression, and how is the line chosen?"
  answer: "Linear regression is a supervised method that predicts a continuous outcome from one or more inputs. It models the outcome as a straight-line function, y = b0 + b1x plus error, where b0 is the intercept and b1 the slope. The coefficients are chosen by least squares, minimising the sum of squared differences between the observed and predicted values."
  points:
    - {point: "It predicts a numeric outcome from input variables.", ask: "What kind of target does it have?"}
    - {point: "The relationship is modelled as a straight line.", ask: "What form does the model take?"}
    - {point: "The line minimises the squared errors.", ask: "What makes one line the best?"}
  misconceptions:
    - {claim: "The best line passes through as many points as possible.", correction: "It minimises squared errors and may touch none."}
    - {claim: "The independent variable is the one being predicted.", correction: "The dependent variable is predicted."}
i-linear-logistic:
  question: "How does logistic regression differ from linear regression?"
  answer: "Linear regression predicts a continuous quantity, while logistic regression is for a categorical outcome, usually binary. Logistic regression passes a linear combination of the inputs through the sigmoid function, giving a probability between 0 and 1. It is fitted by maximum likelihood, which minimises log loss, rather than by least squares. A threshold turns the probability into a class."
  points:
    - {point: "Linear is for continuous outcomes, logistic for classes.", ask: "What does each predict?"}
    - {point: "Logistic squashes its output into a probability.", ask: "What comes out of the logistic model?"}
    - {point: "Logistic is fitted by maximum likelihood, or log loss.", ask: "What is optimised?"}
  misconceptions:
    - {claim: "The sigmoid ranges from −1 to 1.", correction: "It ranges from 0 to 1."}
    - {claim: "Logistic regression needs normally distributed errors.", correction: "The outcome is Bernoulli."}
i-regression-assumptions:
  question: "List the main assumptions of linear regression."
  answer: "The mean of the outcome is a linear function of the predictors. The errors are independent of each other and have constant variance, which is called homoscedasticity. For exact small-sample tests they should also be normally distributed. No predictor may be an exact combination of the others. Residual plots are the usual way to check these assumptions."
  points:
    - {point: "The relationship is linear.", ask: "What shape is assumed?"}
    - {point: "The errors are independent.", ask: "May one error predict the next?"}
    - {point: "The errors have constant variance.", ask: "What about their spread?"}
  misconceptions:
    - {claim: "The predictors must be normally distributed.", correction: "Normality concerns the errors."}
    - {claim: "The predictors should be highly correlated with each other.", correction: "That makes the coefficients unstable."}
i-r-squared:
  question: "What is R-squared, and why is adjusted R-squared used?"
  answer: "R-squared is the proportion of the variation in the outcome that the model explains, 1 − SSE/SST. On the training data it never falls when a predictor is added, even a useless one. Adjusted R-squared penalises the number of predictors, so it rises only if a new one helps enough. That makes it fairer for comparing models of different sizes."
  points:
    - {point: "R² is the share of variation explained.", ask: "What does 0.8 mean?"}
    - {point: "Adding predictors pushes R² up, even useless ones.", ask: "What does a noise column do to it?"}
    - {point: "Adjusted R² accounts for the number of predictors.", ask: "What is adjusted for?"}
  misconceptions:
    - {claim: "Adjusted R² is larger than R².", correction: "It is never larger."}
    - {claim: "R² is the percentage of predictions that are correct.", correction: "It is a share of variance."}
i-multicollinearity:
  question: "What is multicollinearity, why is it a problem, and how do you deal with it?"
  answer: "Multicollinearity means that predictors in a regression are strongly correlated with one another. The model cannot separate their effects, so the coefficients become unstable, with large standard errors, although predictions may remain good. It is detected with a correlation matrix or variance inflation factors above about 5 or 10. Drop or combine the variables, or use ridge regression."
  points:
    - {point: "The predictors are highly correlated with each other.", ask: "What is related to what?"}
    - {point: "Individual coefficients become unreliable.", ask: "What does it harm?"}
    - {point: "Drop or combine variables, or regularise.", ask: "What would you do about it?"}
  misconceptions:
    - {claim: "It is a strong correlation between a predictor and the target.", correction: "It is among the predictors."}
    - {claim: "A low VIF signals multicollinearity.", correction: "A high VIF does."}
i-outliers:
  question: "What is an outlier? How can outliers be detected and treated?"
  answer: "An outlier is an observation that lies far from the rest of the data. It can be spotted on a box plot or scatter plot, by a z-score beyond 3, or by lying more than 1.5 interquartile ranges outside the quartiles. Check the cause first. Errors can be corrected or removed, and real extremes can be capped, transformed or handled by robust methods."
  points:
    - {point: "A value far from the rest of the data.", ask: "What makes a point an outlier?"}
    - {point: "Detect with plots, z-scores or the IQR rule.", ask: "How would you find one?"}
    - {point: "Remove, cap or transform them, as appropriate.", ask: "What can you do with one?"}
  misconceptions:
    - {claim: "Outliers are always errors and must be deleted.", correction: "Some are real and informative."}
    - {claim: "The mean is unaffected by outliers.", correction: "It is pulled towards them."}
i-confusion-matrix:
  question: "What is a confusion matrix, and what can be calculated from it?"
  answer: "It is a table that compares a classifier's predicted classes with the actual classes. For two classes its four cells count the true positives, true negatives, false positives and false negatives. Correct predictions lie on the diagonal. From these counts come accuracy, precision, recall, specificity and F1, and the table shows which kinds of mistake the model makes."
  points:
    - {point: "A table of predicted against actual classes.", ask: "What are its rows and columns?"}
    - {point: "It counts true and false positives and negatives.", ask: "What are the four cells?"}
    - {point: "It yields metrics such as accuracy, precision and recall.", ask: "What do you compute from it?"}
  misconceptions:
    - {claim: "It works only for two classes.", correction: "With k classes it is k by k."}
    - {claim: "The diagonal holds the mistakes.", correction: "It holds the correct predictions."}
i-bias-variance:
  question: "Explain the bias-variance trade-off."
  answer: "Bias is error from assumptions that are too simple, so the model systematically misses the pattern and underfits. Variance is error from sensitivity to the particular training sample, so the model overfits. Making a model more complex usually lowers bias and raises variance. Expected squared error is bias squared plus variance plus irreducible noise, and the aim is to minimise the total."
  points:
    - {point: "Bias is error from an oversimplified model.", ask: "Where does bias come from?"}
    - {point: "Variance is sensitivity to the training data.", ask: "What varies?"}
    - {point: "Lowering one tends to raise the other.", ask: "Why is it a trade-off?"}
  misconceptions:
    - {claim: "Complex models have high bias and low variance.", correction: "They have low bias and high variance."}
    - {claim: "A good enough model removes the irreducible error.", correction: "No model can."}
i-imbalanced:
  question: "What is an imbalanced data set, why is accuracy a poor measure for it, and what can you do?"
  answer: "A data set is imbalanced when one class is much rarer than another, as with fraud. A model that always predicts the majority class then scores high accuracy while finding none of the rare cases. Oversample the minority, for example with SMOTE, undersample the majority, or use class weights. Resample only the training data, and judge by precision, recall or F1."
  points:
    - {point: "One class greatly outnumbers the other.", ask: "What is out of balance?"}
    - {point: "Always predicting the majority already gives high accuracy.", ask: "Is 99% impressive here?"}
    - {point: "Resample the data, or weight the classes.", ask: "How would you change the training?"}
  misconceptions:
    - {claim: "SMOTE creates extra majority examples.", correction: "It synthesises minority examples."}
    - {claim: "The test set should be oversampled too.", correction: "It should keep the real proportions."}
i-confidence-interval:
  question: "What is a 95% confidence interval, and what makes it narrower?"
  answer: "It is a range of plausible values for a population parameter, computed from a sample as the estimate plus or minus a margin of error. If sampling were repeated many times, about 95% of such intervals would contain the true value. A larger sample, less variable data or a lower confidence level makes it narrower. It does not describe individual observations."
  points:
    - {point: "A range of plausible values for a population parameter.", ask: "What is it a range for?"}
    - {point: "In repeated sampling, 95% of intervals capture the truth.", ask: "What does the 95% refer to?"}
    - {point: "A larger sample narrows it.", ask: "How could you get more precision?"}
  misconceptions:
    - {claim: "It contains 95% of the individual observations.", correction: "It is about the parameter."}
    - {claim: "A higher confidence level gives a narrower interval.", correction: "It gives a wider one."}
i-hypothesis-steps:
  question: "What are the steps of a hypothesis test?"
  answer: "State the null and alternative hypotheses, and choose a significance level such as 0.05 before looking at the results. Pick a suitable test and check its assumptions. Compute the test statistic from the sample. Compare its p-value with the significance level, or the statistic with a critical value, and reject or fail to reject the null. Interpret the decision in context."
  points:
    - {point: "State the null and alternative hypotheses.", ask: "What comes first?"}
    - {point: "Compute a test statistic from the data.", ask: "What do you calculate?"}
    - {point: "Compare with a threshold to decide whether to reject.", ask: "How is the decision made?"}
  misconceptions:
    - {claim: "Choose the significance level after seeing the p-value.", correction: "It is fixed in advance."}
    - {claim: "Reject the null when the p-value exceeds alpha.", correction: "Reject when it is below alpha."}
i-activation:
  question: "What is an activation function, and why does a neural network need one? Name a common one."
  answer: "An activation function is applied to a neuron's weighted sum of inputs to produce its output. It introduces non-linearity: without it, any stack of layers collapses into a single linear map and cannot learn complex patterns. ReLU, max(0, x), is the usual choice in hidden layers. Sigmoid suits a binary output and softmax a multiclass one. Sigmoid and tanh can cause vanishing gradients."
  points:
    - {point: "It turns a neuron's weighted input into its output.", ask: "Where is it applied?"}
    - {point: "It adds non-linearity.", ask: "What would the network be without it?"}
    - {point: "An example, such as ReLU, sigmoid or tanh.", ask: "Can you name one?"}
  misconceptions:
    - {claim: "ReLU outputs lie between 0 and 1.", correction: "It is unbounded above."}
    - {claim: "Enough linear layers can learn curves without activations.", correction: "They remain linear."}
i-encoding:
  question: "One-hot encoding versus label encoding: what does each do, and when is label encoding risky?"
  answer: "Label encoding replaces each category with an integer, keeping one column. One-hot encoding creates a separate binary column for each category. The integers suggest an order and spacing, which misleads linear and distance-based models when the categories are unordered, like colours. Label encoding suits ordinal variables. One-hot avoids the false order but adds many columns when there are many categories."
  points:
    - {point: "One-hot makes a binary column for each category.", ask: "What does one-hot produce?"}
    - {point: "Label encoding gives each category an integer.", ask: "What does label encoding produce?"}
    - {point: "The integers can imply an order that does not exist.", ask: "What is wrong with red = 1, blue = 2?"}
  misconceptions:
    - {claim: "One-hot encoding reduces the number of columns.", correction: "It increases it."}
    - {claim: "Label encoding is the best choice for unordered categories in linear models.", correction: "It imposes a false order."}
i-roc:
  question: "What is an ROC curve, and what does the AUC tell you?"
  answer: "An ROC curve plots the true positive rate against the false positive rate as the classification threshold varies. The area under it measures how well the model separates the two classes: it is the probability that a random positive is scored above a random negative. An AUC of 1 is perfect and 0.5 is chance. Better curves bend towards the top left."
  points:
    - {point: "It plots true positive rate against false positive rate.", ask: "What are the axes?"}
    - {point: "Each point comes from a different threshold.", ask: "What changes along the curve?"}
    - {point: "Higher AUC means better separation of the classes.", ask: "What does an AUC of 0.9 mean?"}
  misconceptions:
    - {claim: "Random guessing has an AUC of zero.", correction: "It has 0.5."}
    - {claim: "An ROC curve plots precision against recall.", correction: "That is the precision-recall curve."}
i-skewness:
  question: "What is skewness? Describe a right-skewed distribution."
  answer: "Skewness measures the asymmetry of a distribution, and is zero for a symmetric one. A right-skewed, or positively skewed, distribution has most of its values at the low end and a long tail towards high values, as incomes do. The tail usually pulls the mean above the median. A log transformation often makes such data more symmetric."
  points:
    - {point: "Skewness is a lack of symmetry.", ask: "What does it measure?"}
    - {point: "Right skew has a long tail of high values.", ask: "Which side is the tail on?"}
    - {point: "The mean is usually above the median.", ask: "Where does the mean sit?"}
  misconceptions:
    - {claim: "Right-skewed means that the peak is on the right.", correction: "The tail is on the right."}
    - {claim: "Skewness measures how peaked a distribution is.", correction: "It measures asymmetry."}
i-hyperparameters:
  question: "What is the difference between parameters and hyperparameters, and how are hyperparameters chosen?"
  answer: "Parameters are learned from the data during training, like the weights of a network or regression coefficients. Hyperparameters are settings fixed before training, like the learning rate, tree depth or k in KNN. They are tuned by trying candidate values, with grid search, random search or Bayesian optimisation, and comparing performance on validation data rather than on the test set."
  points:
    - {point: "Parameters are learned from the data.", ask: "Where do weights come from?"}
    - {point: "Hyperparameters are set before training.", ask: "Who sets the learning rate, and when?"}
    - {point: "Try different values and keep the best performing.", ask: "How do you pick them?"}
  misconceptions:
    - {claim: "Network weights are hyperparameters.", correction: "They are learned parameters."}
    - {claim: "Choose hyperparameters by the lowest training error.", correction: "Use validation error."}
i-correlation-causation:
  question: "Why does correlation not imply causation, and how can causation be established?"
  answer: "Correlation only says that two variables move together, while causation means that changing one changes the other. A third variable may drive both, as hot weather drives ice cream sales and drownings. The causation may also run backwards, or the pattern may be coincidence. The best way to establish causation is a randomised controlled experiment, since random assignment balances other factors."
  points:
    - {point: "A third variable may drive both.", ask: "Why do ice cream sales track drownings?"}
    - {point: "Run a randomised or controlled experiment.", ask: "What evidence would convince you?"}
  misconceptions:
    - {claim: "A strong enough correlation proves causation.", correction: "Strength does not rule out confounding."}
    - {claim: "A large observational sample removes confounding.", correction: "It only estimates the confounded association more precisely."}
i-sampling-methods:
  question: "Explain simple random, stratified and cluster sampling."
  answer: "In simple random sampling every member, and every possible sample, has the same chance of selection. In stratified sampling the population is divided into subgroups, such as age bands, and a random sample is taken from each, so that all are represented. In cluster sampling whole groups, such as schools, are chosen at random. It is cheaper but usually less precise."
  points:
    - {point: "Simple random: everyone has an equal chance.", ask: "How is a simple random sample drawn?"}
    - {point: "Stratified: sample from within every subgroup.", ask: "What do you do with the strata?"}
    - {point: "Cluster: pick whole groups at random.", ask: "What is selected in cluster sampling?"}
  misconceptions:
    - {claim: "Random sampling means asking whoever is nearby.", correction: "That is convenience sampling."}
    - {claim: "Cluster sampling is usually the most precise.", correction: "It is usually less precise for the same size."}
i-reinforcement:
  question: "What is reinforcement learning, and how does it differ from supervised learning?"
  answer: "In reinforcement learning an agent takes actions in an environment and receives rewards or penalties. By trial and error it learns a policy that maximises its cumulative reward. Unlike supervised learning, it is never given the correct answer for each case, only feedback that may be delayed. It must balance exploration with exploitation. Game playing and robotics are typical uses."
  points:
    - {point: "An agent learns by acting in an environment.", ask: "Where does its experience come from?"}
    - {point: "It aims to maximise reward.", ask: "What is it trying to achieve?"}
    - {point: "It is not given labelled correct answers.", ask: "What does a supervised model get that it lacks?"}
  misconceptions:
    - {claim: "The agent is told the correct action at each step.", correction: "It gets only a reward."}
    - {claim: "It maximises only the immediate reward.", correction: "It maximises the long-run total."}
i-dropout:
  question: "What is dropout, what is it for, and what happens at test time?"
  answer: "Dropout randomly switches off a fraction of a network's neurons at each training step, often 20 to 50 per cent. It is a form of regularisation: the network cannot rely on any one unit, so it overfits less. At test time all the neurons are used, with activations scaled so that their expected size matches training. It resembles averaging many thinned networks."
  points:
    - {point: "Random neurons are switched off during training.", ask: "What is dropped?"}
    - {point: "It reduces overfitting.", ask: "What problem does it address?"}
    - {point: "All neurons are active at test time.", ask: "Is anything dropped when predicting?"}
  misconceptions:
    - {claim: "Dropped neurons are removed permanently.", correction: "A new set is drawn at every step."}
    - {claim: "Dropout discards rows of the training data.", correction: "It drops units."}
i-epoch-batch:
  question: "Define epoch, batch size and iteration."
  answer: "An epoch is one complete pass through the training data. The batch size is the number of examples processed before the weights are updated. An iteration is one such update, on one batch. With 1,000 examples and a batch size of 100, an epoch takes 10 iterations. Larger batches need more memory, and too many epochs can lead to overfitting."
  points:
    - {point: "An epoch is one pass over all the training data.", ask: "When is an epoch over?"}
    - {point: "Batch size is the number of examples handled at once.", ask: "What does 32 mean?"}
    - {point: "An iteration is one update, on one batch.", ask: "What happens in an iteration?"}
  misconceptions:
    - {claim: "Batch size is the number of batches.", correction: "It is the number of examples in each."}
    - {claim: "More epochs always improve test accuracy.", correction: "The model can start to overfit."}
i-curse:
  question: "What is the curse of dimensionality, and how do you fight it?"
  answer: "As the number of features grows, the volume of the space grows exponentially, so the data become sparse and far more examples are needed. Distances between points become nearly equal, which hurts methods such as KNN and clustering, and models overfit more easily. The usual remedies are feature selection, dimensionality reduction such as PCA, regularisation and more data."
  points:
    - {point: "With many features, data become sparse, so more is needed.", ask: "How well do the points cover the space?"}
    - {point: "Distances become less meaningful.", ask: "What happens to nearest neighbours?"}
    - {point: "Cut the number of features, by selection or PCA.", ask: "What is the remedy?"}
  misconceptions:
    - {claim: "It refers to having too many rows.", correction: "It is about too many features."}
    - {claim: "Adding features always improves a model.", correction: "Irrelevant ones add noise."}
i-measurement-scales:
  question: "What is the difference between nominal, ordinal, and interval or ratio data?"
  answer: "Nominal data are categories with no order, such as blood type. Ordinal data are ordered categories whose gaps need not be equal, such as satisfaction ratings. Interval data are numbers with equal spacing but an arbitrary zero, like Celsius temperature. Ratio data also have a true zero, like weight, so that twice as much makes sense. The scale decides which summaries are suitable."
  points:
    - {point: "Nominal: categories without an order.", ask: "What kind of data is blood type?"}
    - {point: "Ordinal: categories that can be ranked.", ask: "What does ordinal add?"}
    - {point: "Ratio data have a true zero; interval data do not.", ask: "Is 20°C twice as hot as 10°C?"}
  misconceptions:
    - {claim: "Celsius temperature is a ratio scale.", correction: "Its zero is arbitrary."}
    - {claim: "Anything written in digits is quantitative.", correction: "Postcodes and shirt numbers are nominal."}
i-anova:
  question: "What is a one-way ANOVA used for, how does it work, and what does a significant result mean?"
  answer: "It tests whether the means of several groups, typically three or more, are equal. The F statistic compares the variation between the group means with the variation within the groups. A significant result shows that at least one mean differs, but not which, so post hoc tests follow. Using it avoids the inflated false positive rate of many separate t-tests."
  points:
    - {point: "It compares the means of several groups.", ask: "What question does it answer?"}
    - {point: "It weighs between-group against within-group variation.", ask: "What is F a ratio of?"}
    - {point: "Significance means at least one group differs.", ask: "Do all the groups differ?"}
  misconceptions:
    - {claim: "A significant result shows that every pair of groups differs.", correction: "Only that some difference exists."}
    - {claim: "Its null hypothesis is that the variances are equal.", correction: "The null is about means."}
i-backprop:
  question: "Explain backpropagation in simple terms."
  answer: "After a forward pass produces a prediction, a loss function measures its error against the target. Backpropagation then works backwards from the output layer, using the chain rule to find the gradient of the loss with respect to every weight. An optimiser such as gradient descent adjusts the weights to reduce the loss, and the cycle repeats over many batches."
  points:
    - {point: "The prediction is compared with the target to get an error.", ask: "What does it start from?"}
    - {point: "Gradients are passed backwards through the layers.", ask: "How is each weight's share found?"}
    - {point: "The weights are adjusted to reduce the error.", ask: "What is done with the gradients?"}
  misconceptions:
    - {claim: "Backpropagation changes the input data.", correction: "Training changes the weights."}
    - {claim: "It runs whenever a trained network predicts.", correction: "Prediction needs only the forward pass."}
i-binomial:
  question: "What is the binomial distribution, and what conditions does it need?"
  answer: "It is the discrete distribution of the number of successes in a fixed number n of trials, each with two possible outcomes. The trials must be independent, and the probability of success p must be the same on each. The number of heads in ten coin tosses is an example. Its mean is np and its variance is np(1 − p)."
  points:
    - {point: "It counts successes in a fixed number of trials.", ask: "What is the random variable?"}
    - {point: "The trials are independent.", ask: "May one trial affect the next?"}
    - {point: "The success probability stays the same.", ask: "What must be true of p?"}
  misconceptions:
    - {claim: "The success probability must be one half.", correction: "Any fixed p will do."}
    - {claim: "It is a continuous distribution.", correction: "It takes whole-number values."}
i-selection-extraction:
  question: "Feature selection versus feature extraction: what is the difference, and why use either?"
  answer: "Feature selection keeps a subset of the original variables and discards the rest, using filter, wrapper or embedded methods. Feature extraction builds new variables by transforming or combining the originals, as PCA or an autoencoder does. Both reduce dimension, which can speed up training and reduce overfitting. Selection keeps the variables interpretable, while extracted features are often harder to explain."
  points:
    - {point: "Selection keeps a subset of the existing features.", ask: "What does selection return?"}
    - {point: "Extraction creates new features from the old ones.", ask: "What does extraction return?"}
    - {point: "Fewer features mean faster training or less overfitting.", ask: "What is the benefit?"}
  misconceptions:
    - {claim: "PCA is a feature selection method.", correction: "It extracts new features."}
    - {claim: "Features should be selected using the test set.", correction: "That leaks information."}
i-classification-regression:
  question: "What is the difference between classification and regression, and how is each evaluated?"
  answer: "Both are supervised learning tasks. Classification predicts a discrete category, such as spam or not spam, while regression predicts a continuous quantity, such as a price. Classifiers are evaluated with accuracy, precision, recall or F1, and regression models with error measures such as MAE and RMSE, or R². Many algorithms, including trees and neural networks, can do either."
  points:
    - {point: "Classification predicts a category.", ask: "What does a classifier output?"}
    - {point: "Regression predicts a continuous number.", ask: "What does a regression model output?"}
    - {point: "Metrics differ, such as accuracy versus mean squared error.", ask: "How would you score each?"}
  misconceptions:
    - {claim: "Regression is unsupervised.", correction: "It needs known targets."}
    - {claim: "Classification is limited to two classes.", correction: "There can be many."}
i-hierarchical:
  question: "How does agglomerative hierarchical clustering work, and how does it compare with k-means?"
  answer: "It starts with every point as its own cluster and repeatedly merges the two closest clusters, as judged by a linkage rule. The merges are drawn as a tree, the dendrogram, which can be cut at any height. Unlike k-means, it does not need the number of clusters in advance. It is slower on large data, and a merge cannot be undone."
  points:
    - {point: "It repeatedly merges the closest clusters.", ask: "What happens at each step?"}
    - {point: "The result is a tree, or dendrogram.", ask: "How is the result shown?"}
    - {point: "The number of clusters need not be fixed in advance.", ask: "When do you choose k?"}
  misconceptions:
    - {claim: "It scales to large data better than k-means.", correction: "It takes at least quadratic time."}
    - {claim: "Agglomerative clustering starts from one big cluster.", correction: "That is divisive clustering."}
i-standard-error:
  question: "What is the difference between the standard deviation and the standard error?"
  answer: "The standard deviation describes the spread of individual observations. The standard error describes how much an estimate, such as the sample mean, would vary from sample to sample, so it measures the precision of that estimate. For a mean it equals s/√n. It therefore shrinks as the sample grows, while the standard deviation settles near the population value."
  points:
    - {point: "Standard deviation is the spread of individual values.", ask: "What does the SD describe?"}
    - {point: "Standard error is the uncertainty of an estimate.", ask: "What does the SE describe?"}
    - {point: "SE = SD / √n, so it falls with sample size.", ask: "What does more data do?"}
  misconceptions:
    - {claim: "The standard deviation goes to zero as the sample grows.", correction: "Only the standard error does."}
    - {claim: "The standard error measures mistakes in data entry.", correction: "It measures sampling variability."}
i-ml-vs-dl:
  question: "What is machine learning, and how does deep learning differ from it?"
  answer: "Machine learning is the part of artificial intelligence in which computers learn patterns from data instead of following hand-written rules. Deep learning is a subset of it that uses neural networks with many layers. These learn their own features from raw input such as images or text, where classical methods rely on hand-made features. They usually need more data and computing power."
  points:
    - {point: "Machines learn from data rather than explicit rules.", ask: "How is it unlike ordinary programming?"}
    - {point: "Deep learning uses neural networks with many layers.", ask: "What is deep about it?"}
    - {point: "Deep learning finds its own features.", ask: "Who designs the features?"}
  misconceptions:
    - {claim: "Machine learning is a subset of deep learning.", correction: "It is the other way round."}
    - {claim: "Deep learning needs less data than classical methods.", correction: "It usually needs more."}
i-box-plot:
  question: "What does a box plot show, and what is the interquartile range?"
  answer: "A box plot summarises a distribution by its median, quartiles and extremes. The box runs from the first quartile to the third, with a line at the median. The interquartile range is Q3 − Q1, the spread of the middle half of the data. Whiskers usually reach the last values within 1.5 IQRs of the box, and points beyond are drawn as possible outliers."
  points:
    - {point: "It shows the median and quartiles.", ask: "What do the box and its line mark?"}
    - {point: "The IQR is Q3 − Q1, the middle half.", ask: "What does the length of the box mean?"}
    - {point: "Points beyond the whiskers are possible outliers.", ask: "What are the separate dots?"}
  misconceptions:
    - {claim: "The line in the box is the mean.", correction: "It is the median."}
    - {claim: "The IQR is the maximum minus the minimum.", correction: "That is the range."}
i-cnn:
  question: "What is a convolutional neural network, and what do its convolution and pooling layers do?"
  answer: "A CNN is a neural network designed for grid-like data, especially images. Convolution layers slide small learned filters across the input to detect local features, such as edges, and deeper layers combine them into shapes and objects. Pooling layers downsample the feature maps, for example by taking local maxima. Sharing weights across positions needs far fewer parameters than a fully connected network."
  points:
    - {point: "It is mainly used for images.", ask: "What data is it built for?"}
    - {point: "Convolution applies filters to detect features.", ask: "What does a filter do?"}
    - {point: "Pooling shrinks the feature maps.", ask: "What does max pooling do to the size?"}
  misconceptions:
    - {claim: "The filters are designed by hand.", correction: "They are learned."}
    - {claim: "Pooling increases the resolution.", correction: "It reduces it."}
i-parametric-tests:
  question: "Parametric versus non-parametric tests: what is the difference, and when would you use the latter?"
  answer: "Parametric tests, such as the t-test and ANOVA, assume that the data follow a particular distribution, usually the normal. Non-parametric tests, such as Mann-Whitney and Kruskal-Wallis, do not, and often work on ranks. Use them for ordinal data or for small samples that are skewed or have outliers. When the parametric assumptions hold, they have somewhat less power."
  points:
    - {point: "Parametric tests assume a distribution, usually the normal.", ask: "What does a t-test assume?"}
    - {point: "Non-parametric tests avoid that assumption, often using ranks.", ask: "What do the others rely on?"}
    - {point: "Use them for skewed, ordinal or small data sets.", ask: "When would you switch?"}
  misconceptions:
    - {claim: "Non-parametric tests are always more powerful.", correction: "They lose power when the parametric assumptions hold."}
    - {claim: "The t-test is non-parametric.", correction: "It is parametric."}
i-mae-mse:
  question: "What are MAE and MSE, and which is more affected by outliers?"
  answer: "Mean absolute error is the average size of the differences between predictions and actual values, ignoring their sign. Mean squared error is the average of the squared differences. Squaring gives large errors much more weight, so MSE is more affected by outliers. MAE is in the units of the target, and so is RMSE, the square root of MSE. Lower is better for both."
  points:
    - {point: "MAE averages the absolute errors.", ask: "How is MAE computed?"}
    - {point: "MSE averages the squared errors.", ask: "How is MSE computed?"}
    - {point: "MSE is more sensitive to large errors.", ask: "Which reacts more to one huge miss?"}
  misconceptions:
    - {claim: "MAE is more sensitive to outliers than MSE.", correction: "Squaring makes MSE the more sensitive."}
    - {claim: "MSE is in the same units as the target.", correction: "It is in squared units."}
i-exclusive-independent:
  question: "What is the difference between mutually exclusive and independent events?"
  answer: "Mutually exclusive events cannot happen together, so the probability of both is zero, as with heads and tails on one toss. Independent events do not affect each other's probability, so P(A and B) = P(A)P(B), as with two separate tosses. Exclusive events with positive probabilities are never independent, because knowing that one happened rules out the other."
  points:
    - {point: "Mutually exclusive events cannot both happen.", ask: "What is the chance of both?"}
    - {point: "Independent events do not change each other's probability.", ask: "What does one tell you about the other?"}
  misconceptions:
    - {claim: "Mutually exclusive events are independent.", correction: "One occurring rules out the other."}
    - {claim: "For independent events, add the probabilities to get both.", correction: "Multiply them."}
i-tree-splits:
  question: "How does a decision tree decide where to split? Mention entropy or Gini."
  answer: "Entropy and the Gini index measure how mixed the classes in a node are, and both are zero for a pure node. The tree tries the candidate features and thresholds, and takes the split that reduces impurity the most, which is the highest information gain. It repeats this in each child node until the nodes are pure or a stopping rule applies."
  points:
    - {point: "Entropy or Gini measures how mixed a node is.", ask: "What do they measure?"}
    - {point: "Choose the split that most reduces impurity.", ask: "Which split wins?"}
    - {point: "The process repeats on the child nodes.", ask: "What happens after the first split?"}
  misconceptions:
    - {claim: "A pure node has maximum entropy.", correction: "Its entropy is zero."}
    - {claim: "The split with the lowest information gain is chosen.", correction: "The highest is."}
i-ab-test:
  question: "What is A/B testing, and how is it carried out?"
  answer: "An A/B test is an experiment that compares two versions of something, such as a web page, on a chosen metric. Users are randomly assigned to the control or the variant, over the same period. After a sample size fixed in advance, a statistical test shows whether the difference is larger than chance would explain. Stopping at the first significant result inflates false positives."
  points:
    - {point: "It compares two versions to see which performs better.", ask: "What are A and B?"}
    - {point: "Users are assigned at random.", ask: "Who sees which version?"}
    - {point: "Check that the difference is statistically significant.", ask: "B is slightly ahead. Is that enough?"}
  misconceptions:
    - {claim: "Stop as soon as the result looks significant.", correction: "That inflates false positives."}
    - {claim: "Users should choose their own version.", correction: "Self-selection biases the comparison."}
i-bootstrap:
  question: "What is bootstrapping, and what is it used for?"
  answer: "Bootstrapping draws many resamples from the observed data, with replacement and of the same size as the original. The statistic of interest is computed on each. The spread of those values approximates its sampling distribution, giving standard errors and confidence intervals without a formula or a normality assumption. It adds no new information and cannot repair a biased sample."
  points:
    - {point: "Resample the data with replacement.", ask: "How are the new samples drawn?"}
    - {point: "Recompute the statistic on each resample.", ask: "What is done with each one?"}
    - {point: "It estimates uncertainty, such as standard errors or intervals.", ask: "What do you learn?"}
  misconceptions:
    - {claim: "It samples without replacement.", correction: "Every full-size resample would then be the same."}
    - {claim: "It corrects an unrepresentative sample.", correction: "It inherits the sample's flaws."}
i-time-series-components:
  question: "What is a time series, and what are trend and seasonality?"
  answer: "A time series is a sequence of observations recorded in time order, usually at regular intervals. The trend is its long-term upward or downward movement. Seasonality is a pattern that repeats with a fixed period, such as a week or a year. What remains after these, and any longer cycles, is irregular noise. The order matters, so the data should not be shuffled."
  points:
    - {point: "Observations recorded over time.", ask: "What makes data a time series?"}
    - {point: "Trend is the long-term direction.", ask: "What is a trend?"}
    - {point: "Seasonality repeats at regular intervals.", ask: "What is the December peak an example of?"}
  misconceptions:
    - {claim: "Seasonality refers only to the four seasons.", correction: "Any fixed period counts."}
    - {claim: "The order of the observations does not matter.", correction: "Neighbouring values are related."}
i-transfer:
  question: "What is transfer learning, and what are its benefits?"
  answer: "Transfer learning reuses a model trained on one task, usually with a large data set, as the starting point for a related task. Typically the early layers are kept or frozen, and the last layers are replaced and fine-tuned on the new data. It needs less labelled data and less training time than starting from scratch. It works best when the tasks are similar."
  points:
    - {point: "Reuse a pretrained model for a new task.", ask: "Where do the starting weights come from?"}
    - {point: "Fine-tune it, or retrain the last layers.", ask: "How is it adapted?"}
    - {point: "It needs less data or training time.", ask: "Why not start from scratch?"}
  misconceptions:
    - {claim: "All the weights are reset to random first.", correction: "That would discard what was learned."}
    - {claim: "It works equally well for unrelated tasks.", correction: "Similarity matters."}
i-chi-square:
  question: "What is the chi-square test of independence for, and how does it work?"
  answer: "It tests whether two categorical variables are associated, using the counts in a contingency table. It compares the observed counts with those expected if the variables were independent, summing (O − E)²/E over the cells. A large statistic, with a small p-value, is evidence of association. Expected counts should be about five or more, and the test does not show causation."
  points:
    - {point: "It tests for association between categorical variables.", ask: "What kind of data does it take?"}
    - {point: "It compares observed with expected counts.", ask: "What goes into the statistic?"}
  misconceptions:
    - {claim: "It compares the means of two groups.", correction: "It compares counts."}
    - {claim: "A large statistic supports independence.", correction: "It is evidence against independence."}
i-sgd-batch:
  question: "Compare batch, stochastic and mini-batch gradient descent."
  answer: "Batch gradient descent uses the whole training set for each update, which is stable but slow on large data. Stochastic gradient descent updates after a single example, so each step is cheap but noisy. Mini-batch uses a small group of examples, such as 32 or 128. It balances the two and suits GPUs, so it is the usual choice in deep learning."
  points:
    - {point: "Batch uses all the data for each update.", ask: "How much data goes into a batch step?"}
    - {point: "Stochastic uses one example at a time.", ask: "How much does SGD use?"}
    - {point: "Mini-batch uses a small subset.", ask: "What lies in between?"}
  misconceptions:
    - {claim: "Stochastic descent has the smoothest path.", correction: "It has the noisiest."}
    - {claim: "Batch descent makes the most updates per epoch.", correction: "It makes just one."}
i-recommenders:
  question: "Collaborative versus content-based filtering: how does each work, and what is the cold start problem?"
  answer: "Collaborative filtering recommends what users with similar tastes have liked, using only ratings or behaviour. Content-based filtering recommends items whose attributes, such as genre, resemble those the user already likes. The cold start problem is that a new user or item has no history to work from. Collaborative filtering suffers most from it, and hybrid systems combine the two approaches."
  points:
    - {point: "Collaborative filtering uses the preferences of similar users.", ask: "Whose ratings does it use?"}
    - {point: "Content-based filtering matches item attributes to past likes.", ask: "What does it know about the items?"}
    - {point: "New users or items have no history.", ask: "What happens on someone's first day?"}
  misconceptions:
    - {claim: "Collaborative filtering needs item descriptions.", correction: "Interactions are enough."}
    - {claim: "Cold start means that the server is slow to boot.", correction: "Here it means a lack of interaction data."}
i-z-score:
  question: "What is a z-score, how is it calculated, and why is it useful?"
  answer: "A z-score says how many standard deviations a value lies above or below the mean. It is calculated by subtracting the mean and dividing by the standard deviation. A negative score is below the mean. Because it has no units, it lets us compare values from different scales, such as marks in two exams, and helps to flag unusual values."
  points:
    - {point: "The number of standard deviations from the mean.", ask: "What does z = 2 say?"}
    - {point: "It allows comparison across different scales.", ask: "How would you compare marks from two exams?"}
  misconceptions:
    - {claim: "A z-score cannot be negative.", correction: "Values below the mean have negative scores."}
    - {claim: "Divide by the variance.", correction: "Divide by the standard deviation."}
i-one-two-tailed:
  question: "What is the difference between a one-tailed and a two-tailed test?"
  answer: "A one-tailed test looks for an effect in one stated direction, so its whole rejection region lies in one tail. A two-tailed test looks for a difference in either direction, and splits alpha between both tails. The one-tailed test has more power in its direction but cannot detect the opposite effect. The choice must be made before seeing the data."
  points:
    - {point: "One-tailed tests look in one specified direction.", ask: "What is its alternative hypothesis?"}
    - {point: "Two-tailed tests detect a difference either way.", ask: "What if the effect could go up or down?"}
  misconceptions:
    - {claim: "The number of tails is the number of samples.", correction: "It depends on the alternative hypothesis."}
    - {claim: "Pick the direction after seeing the data.", correction: "That doubles the false positive rate."}
i-leakage:
  question: "What is data leakage, what is its effect, and how is it prevented?"
  answer: "Leakage occurs when training uses information that would not be available at prediction time, such as test data or a feature derived from the target. The model then scores too well in evaluation and disappoints in production. Prevent it by splitting before any preprocessing, fitting transformations on the training data only, splitting time series by date, and removing features recorded after the outcome."
  points:
    - {point: "Training uses information that it should not have.", ask: "What leaks, and into what?"}
    - {point: "Performance looks better than it really is.", ask: "What happens to the scores?"}
    - {point: "Split before preprocessing, or remove the leaky features.", ask: "How do you guard against it?"}
  misconceptions:
    - {claim: "Scaling should be fitted on all the data before splitting.", correction: "That leaks test information."}
    - {claim: "Leakage typically makes validation scores too low.", correction: "It typically inflates them."}
i-rnn-lstm:
  question: "What is a recurrent neural network, what is its main weakness, and how does an LSTM help?"
  answer: "An RNN processes a sequence, such as text, one step at a time, carrying a hidden state that remembers earlier inputs. Its gradients tend to vanish over many steps, so it struggles to learn long-range dependencies. An LSTM adds a memory cell with input, forget and output gates, which control what is kept and let information survive much longer."
  points:
    - {point: "It handles sequences by remembering earlier inputs.", ask: "What is recurrent about it?"}
    - {point: "It forgets distant inputs, as gradients vanish.", ask: "What goes wrong on long sequences?"}
    - {point: "LSTM gates control what is kept or forgotten.", ask: "What does an LSTM add?"}
  misconceptions:
    - {claim: "An RNN treats each input independently.", correction: "Its state links the steps."}
    - {claim: "An LSTM has fewer parameters than a plain RNN of the same width.", correction: "It has about four times as many."}
i-eda:
  question: "What is exploratory data analysis, and what does it involve?"
  answer: "Exploratory data analysis is the first look at a data set, to understand its structure and patterns before formal modelling. It uses summary statistics and plots, such as histograms, box plots and scatter plots, to examine single variables and their relationships. It also checks for missing values, duplicates and outliers. It suggests hypotheses, which then need confirming on fresh data."
  points:
    - {point: "Getting to know the data before modelling.", ask: "What is its purpose?"}
    - {point: "Use plots and summary statistics.", ask: "What are its tools?"}
    - {point: "Check for problems such as missing values and outliers.", ask: "What might be wrong with the data?"}
  misconceptions:
    - {claim: "It is done only after the model is deployed.", correction: "It comes at the start."}
    - {claim: "Patterns seen while exploring are thereby proved.", correction: "They need confirming."}
i-generative-discriminative:
  question: "What is the difference between generative and discriminative models? Give examples."
  answer: "A generative model learns how the data in each class are distributed, the joint probability P(x, y), and so can produce new samples. A discriminative model learns only the boundary between the classes, or P(y | x). Naive Bayes and Gaussian mixtures are generative, while logistic regression and SVMs are discriminative. With plenty of labelled data, discriminative models often classify better."
  points:
    - {point: "Generative models learn the distribution of the data.", ask: "What does a generative model describe?"}
    - {point: "Discriminative models learn the boundary, or P(y | x).", ask: "What does the other kind learn?"}
    - {point: "Examples, such as naive Bayes and logistic regression.", ask: "Can you name one of each?"}
  misconceptions:
    - {claim: "Logistic regression is generative.", correction: "It models only P(y | x)."}
    - {claim: "Generative models cannot classify.", correction: "They can, through Bayes' rule."}
i-large-numbers:
  question: "What is the law of large numbers? Give an example."
  answer: "It says that as the number of independent trials grows, the average of the results approaches the expected value. For example, the share of heads in many tosses of a fair coin settles near one half. Casinos and insurers rely on it. It says nothing about the short run: early streaks are diluted by later trials, not corrected by them."
  points:
    - {point: "With more trials, the average approaches the expected value.", ask: "What converges to what?"}
    - {point: "An example, such as coin tosses nearing half heads.", ask: "Where would you see it?"}
  misconceptions:
    - {claim: "After a run of heads, tails is due.", correction: "The tosses are independent."}
    - {claim: "It says that the data become normally distributed.", correction: "It concerns where the average goes."}
i-stemming:
  question: "What is the difference between stemming and lemmatisation?"
  answer: "Both reduce words to a base form so that variants are treated alike. Stemming chops off endings by simple rules, and may leave a non-word, as when studies becomes studi. Lemmatisation uses a vocabulary and the part of speech to return the dictionary form, so mice becomes mouse. Stemming is faster, while lemmatisation is more accurate."
  points:
    - {point: "Stemming cuts off word endings.", ask: "What does a stemmer do?"}
    - {point: "Lemmatisation returns the proper dictionary form.", ask: "What does mice become?"}
    - {point: "Stemming is faster but cruder.", ask: "What is the trade-off?"}
  misconceptions:
    - {claim: "Stemming always gives a real word.", correction: "It often leaves fragments."}
    - {claim: "Lemmatisation means removing stop words.", correction: "That is a separate step."}
j-logit-marginal:
  question: "In a logistic regression, how do you turn a coefficient into an effect on the probability, and where is that effect largest?"
  answer: "Differentiate the sigmoid: the probability changes by beta times p(1 − p) per unit of x. That product peaks at p = 0.5, where the effect is beta divided by 4, and fades towards zero as p nears 0 or 1. The effect always has the sign of beta. Only on the log-odds scale is it constant."
  points:
    - {point: "Multiply the coefficient by p(1 − p).", ask: "What is the derivative of the sigmoid?"}
    - {point: "It is largest at a probability of one half.", ask: "Where is the curve steepest?"}
  misconceptions:
    - {claim: "The coefficient is itself the change in probability.", correction: "It is the change in log-odds."}
    - {claim: "The effect is strongest at extreme probabilities.", correction: "The curve flattens there."}
j-variance-difference:
  question: "Give the variance of X − Y. How does it move as their correlation rises, and what if they are independent?"
  answer: "Var(X − Y) is Var(X) + Var(Y) − 2Cov(X, Y). A higher correlation makes the difference less variable, because shared movements cancel. Under independence the covariance is zero and the two variances add, just as for the sum. With equal variances and a correlation of 1, the difference is constant. Standard deviations do not simply add."
  points:
    - {point: "Add the two variances and subtract twice the covariance.", ask: "Can you expand the square?"}
    - {point: "It falls as the correlation rises.", ask: "What if they move together more?"}
    - {point: "For independent variables it is the sum of the variances.", ask: "What is left with no dependence?"}
  misconceptions:
    - {claim: "The variances subtract.", correction: "The minus sign is squared, so they add."}
    - {claim: "Positive correlation makes the difference noisier.", correction: "Shared movements cancel."}
j-ridge-limits:
  question: "Write down the ridge estimator. What does it become as lambda goes to zero, and to infinity?"
  answer: "With centred data it is (X'X + λI)⁻¹X'y. As lambda goes to zero it returns to ordinary least squares, given full rank. As lambda grows without bound all slopes approach zero, though they are not set exactly to zero on the way. A larger lambda means more bias, less variance and a higher training error. The matrix is invertible for any positive lambda."
  points:
    - {point: "(X'X + λI)⁻¹X'y.", ask: "How does the penalty enter the formula?"}
    - {point: "With no penalty it is ordinary least squares.", ask: "What is left at zero?"}
    - {point: "An enormous penalty drives the slopes towards zero.", ask: "What happens at the other end?"}
  misconceptions:
    - {claim: "Ridge sets weak coefficients exactly to zero.", correction: "It only shrinks them."}
    - {claim: "A larger lambda raises variance and lowers bias.", correction: "It is the other way round."}
j-proportion-se:
  question: "What is the standard error of a sample proportion, and for which true proportion is it greatest?"
  answer: "It is the square root of p(1 − p)/n. For a given n it is greatest at p = 0.5 and shrinks to zero at either end, symmetrically. A poll of 1,000 therefore has a standard error of at most 1.6 points, and a 95% margin of about 3. Halving it needs four times the sample. The population's size hardly matters when the sample is a small part of it."
  points:
    - {point: "The square root of p(1 − p)/n.", ask: "Start from one Bernoulli draw."}
    - {point: "It peaks at 50%.", ask: "What is the worst case?"}
  misconceptions:
    - {claim: "Doubling the sample halves the standard error.", correction: "It takes four times the sample."}
    - {claim: "A larger population needs a proportionally larger sample.", correction: "Precision depends on the sample's own size."}
j-bonferroni-rule:
  question: "You run 20 tests and want a 5% family-wise error rate. What does Bonferroni tell you to do, and what does it cost?"
  answer: "Divide alpha by the number of tests, so each is judged at 0.0025; equivalently multiply each p-value by 20. The union bound then keeps the chance of any false positive at or below 5%, whatever the dependence between tests. The cost is lower power: more real effects are missed. It is especially conservative when the tests are strongly positively correlated."
  points:
    - {point: "Test each at 0.05/20, or 0.0025.", ask: "What is the new threshold?"}
    - {point: "You lose power.", ask: "What happens to real effects?"}
  misconceptions:
    - {claim: "Bonferroni needs independent tests.", correction: "The union bound holds under any dependence."}
    - {claim: "You divide each p-value by the number of tests.", correction: "You multiply it, or divide alpha."}
j-log-backtransform:
  question: "You regress log y on x, with normal errors of constant variance. What does exponentiating a prediction estimate, and how do you get the mean of y?"
  answer: "Exponentiating gives the conditional median of y, which is also its geometric mean. That lies below the arithmetic mean, by Jensen's inequality. To get the mean, multiply by exp(σ²/2), where σ² is the residual variance on the log scale. The factor grows with the noise and tends to 1 as the noise vanishes. Without normality, use the average of the exponentiated residuals."
  points:
    - {point: "It estimates the median, or geometric mean.", ask: "Which summary survives the transformation?"}
    - {point: "Multiply by exp(σ²/2), or by a smearing factor.", ask: "What is the correction?"}
  misconceptions:
    - {claim: "The naive back-transform overstates the mean.", correction: "It understates it."}
    - {claim: "The gap disappears in large samples.", correction: "It depends on the noise, not on n."}
j-inverse-variance:
  question: "Two independent unbiased estimates have variances 1 and 4. How do you best combine them, and how precise is the result?"
  answer: "Weight each by the reciprocal of its variance and normalise, which gives 0.8 on the first and 0.2 on the second. Precisions add, so the combined variance is 1/(1 + 1/4) = 0.8, lower than either alone. A plain average has variance 1.25, worse than the first estimate by itself. Any weights that sum to one keep the result unbiased."
  points:
    - {point: "Use inverse-variance weights, 0.8 and 0.2.", ask: "How much does each count?"}
    - {point: "The combined variance is 0.8, below either one.", ask: "How does it compare with the better input?"}
  misconceptions:
    - {claim: "Weights go with one over the standard deviation.", correction: "They go with one over the variance."}
    - {claim: "Using the noisy estimate can only hurt.", correction: "Properly weighted, it helps."}
j-bootstrap-se-steps:
  question: "List the steps for a bootstrap standard error of a median. What does raising the number of replicates achieve?"
  answer: "Draw n observations with replacement from the n you have, and compute the median. Repeat a thousand times or so. The standard deviation of those medians is the standard error, with no further division. More replicates only reduce simulation noise: the estimate settles at a positive limit set by the original data. Each resample holds about 63% of the distinct observations."
  points:
    - {point: "Resample the data with replacement many times.", ask: "How are the new samples made?"}
    - {point: "Take the standard deviation of the recomputed medians.", ask: "What do you do with the replicates?"}
    - {point: "More replicates only cut Monte Carlo noise.", ask: "What would a million buy you?"}
  misconceptions:
    - {claim: "You sample without replacement.", correction: "That returns the same data each time."}
    - {claim: "More replicates drive the standard error to zero.", correction: "It is set by the original sample."}
j-gd-step-limit:
  question: "Give the gradient descent update. On a quadratic loss, how large can the learning rate be, and what happens beyond that?"
  answer: "Subtract the learning rate times the gradient from the current weights. On a quadratic with a positive definite Hessian, this converges when the rate is below 2 divided by the largest eigenvalue. Beyond that each step overshoots by more than the last, and the loss diverges. A very small rate is safe but slow. The flattest direction is the last to converge."
  points:
    - {point: "New weights are old weights minus rate times gradient.", ask: "What is one step?"}
    - {point: "The rate must be under 2 over the largest curvature.", ask: "What sets the ceiling?"}
    - {point: "Above it the iterates diverge.", ask: "What does the loss do?"}
  misconceptions:
    - {claim: "The smallest eigenvalue sets the largest safe rate.", correction: "The largest does."}
    - {claim: "A convex loss converges at any rate.", correction: "Too large a step diverges."}
j-total-variance:
  question: "State the law of total variance. What does it reduce to when Y is independent of X?"
  answer: "Var(Y) = E[Var(Y|X)] + Var(E[Y|X]): the average variance within groups plus the variance of the group means. Both terms are non-negative, so conditioning cannot raise the variance on average. Under independence the conditional mean is constant, the between term is zero and everything is within. If Y is a function of X, the within term vanishes instead. No normality is needed."
  points:
    - {point: "Mean of conditional variances plus variance of conditional means.", ask: "What are the two pieces?"}
    - {point: "Under independence the between-group term is zero.", ask: "Which piece disappears?"}
  misconceptions:
    - {claim: "The total is just the average within-group variance.", correction: "Differences between the means add to it."}
    - {claim: "The identity needs normal data.", correction: "Finite variance is enough."}
j-odds-to-probability:
  question: "The baseline probability is 20% and a treatment has an odds ratio of 4. What is the treated probability, and when is an odds ratio close to a risk ratio?"
  answer: "Convert to odds, 0.2/0.8 = 0.25, multiply by 4 to get 1, and convert back with odds/(1 + odds), giving 50%. The risk ratio is thus 2.5. The two ratios are close when the outcome is rare in both groups. Otherwise the odds ratio lies further from 1 than the risk ratio does, although always on the same side."
  points:
    - {point: "The treated probability is 50%.", ask: "Can you go through the odds?"}
    - {point: "They nearly agree for rare outcomes.", ask: "When are odds about equal to probabilities?"}
  misconceptions:
    - {claim: "An odds ratio multiplies the probability.", correction: "It multiplies the odds."}
    - {claim: "The two ratios agree best for common outcomes.", correction: "They agree for rare ones."}
j-sample-size-effect:
  question: "How does the sample size for comparing two means depend on the difference you want to detect, and on the noise?"
  answer: "For 80% power at a two-sided 5% level, each group needs about 16σ²/δ². So n is inversely proportional to the square of the difference: halving it quadruples the sample. It is directly proportional to the outcome's variance. Asking for more power or a stricter significance level raises it. For a fixed total and equal variances, equal groups are most efficient."
  points:
    - {point: "It goes as one over the difference squared.", ask: "What if the effect is half as big?"}
    - {point: "It is proportional to the variance.", ask: "What if the standard deviation doubles?"}
  misconceptions:
    - {claim: "Half the effect needs twice the sample.", correction: "It needs four times."}
    - {claim: "A smaller alpha lowers the required sample.", correction: "It raises it."}
j-beta-update:
  question: "You have a Beta(a, b) prior on a conversion rate and see k successes in n trials. What is the posterior, and what happens to its mean as n grows?"
  answer: "The posterior is Beta(a + k, b + n − k): successes are added to the first parameter and failures to the second. Its mean is (a + k)/(a + b + n), a weighted average of the prior mean and the observed rate. As n grows the prior's weight fades and the mean approaches k/n. A larger a + b means a stronger prior. The order of the trials is irrelevant."
  points:
    - {point: "Add successes to a and failures to b.", ask: "What are the new parameters?"}
    - {point: "The mean approaches the observed rate.", ask: "Who wins in the end?"}
  misconceptions:
    - {claim: "The second parameter grows by the number of trials.", correction: "It grows by the failures."}
    - {claim: "The prior keeps a fixed share of the weight.", correction: "Its share goes to zero."}
j-spearman-steps:
  question: "How is Spearman's correlation computed, and when does it equal exactly 1?"
  answer: "Replace each variable by its ranks, separately, giving tied values their average rank, and take Pearson's correlation of those ranks. It equals 1 whenever y is a strictly increasing function of x, linear or not, and −1 for a strictly decreasing one. Increasing transformations such as logs leave it unchanged. Outliers have limited influence. A symmetric U shape gives about zero despite strong dependence."
  points:
    - {point: "It is the ordinary correlation of the ranks.", ask: "What is done to the data first?"}
    - {point: "Any strictly increasing relationship gives 1.", ask: "Must the points lie on a line?"}
  misconceptions:
    - {claim: "A value of 1 requires a straight line.", correction: "Any increasing curve will do."}
    - {claim: "A value of zero shows independence.", correction: "Non-monotone dependence can give zero."}
j-knn-k-limits:
  question: "How does k-nearest-neighbour regression predict? Describe the cases k = 1 and k = n."
  answer: "It finds the k training points closest to the query and averages their responses. With k = 1 it reproduces the training data exactly, given distinct inputs, so bias is low and variance high. With k = n it predicts the overall mean everywhere. Raising k smooths the fit. Distances depend on units, so scale the features. Predictions never leave the range of the training responses."
  points:
    - {point: "Average the responses of the k closest points.", ask: "What is done with a new query?"}
    - {point: "k = 1 fits the training set perfectly.", ask: "What is the training error with one neighbour?"}
    - {point: "k = n gives the global mean.", ask: "What if everyone is a neighbour?"}
  misconceptions:
    - {claim: "A larger k overfits more.", correction: "A larger k smooths more."}
    - {claim: "Feature scales do not matter.", correction: "They determine the distances."}
j-log-level-percent:
  question: "In a regression of ln(wage) on a dummy, the coefficient is 0.7. What is the exact percentage difference, and when is reading the coefficient as a percentage good enough?"
  answer: "The exact difference is 100(exp(b) − 1) percent. Here exp(0.7) is about 2.01, so wages are about double, or 101% higher. Reading b directly works when it is near zero, say under 0.1 in size. For a positive coefficient the shortcut understates the rise. The effect is asymmetric: a coefficient of −0.7 means about 50% lower."
  points:
    - {point: "It is exp(b) − 1, about a doubling.", ask: "How do you undo the log?"}
    - {point: "The shortcut works for small coefficients.", ask: "Would you bother for 0.03?"}
  misconceptions:
    - {claim: "Wages are exactly 70% higher.", correction: "They are about 101% higher."}
    - {claim: "The shortcut improves with sample size.", correction: "Its error depends on the coefficient alone."}
j-chi-square-df:
  question: "How do you compute Pearson's chi-square statistic for a 3 by 4 table, and how many degrees of freedom does it have?"
  answer: "Each expected count is its row total times its column total over the grand total. Sum (observed − expected)²/expected across the twelve cells. The degrees of freedom are (3 − 1)(4 − 1) = 6, whatever the sample size. Large values are evidence against independence, so only the upper tail is used. Use counts, not percentages: doubling every count doubles the statistic."
  points:
    - {point: "Sum (O − E)²/E over the cells.", ask: "What does each cell contribute?"}
    - {point: "Six degrees of freedom.", ask: "How many cells are free, given the margins?"}
  misconceptions:
    - {claim: "The degrees of freedom are the cells minus one.", correction: "They are (r − 1)(c − 1)."}
    - {claim: "Percentages can be used in place of counts.", correction: "The statistic depends on the counts."}
j-mse-decomposition:
  question: "How does an estimator's mean squared error break down, and can a biased estimator beat an unbiased one?"
  answer: "Mean squared error equals variance plus the square of the bias. For an unbiased estimator it is just the variance. A biased estimator wins whenever the variance it saves exceeds the squared bias it adds, which is why shrinkage works. The sign of the bias is irrelevant. Averaging independent repeats reduces the variance but leaves the bias where it was."
  points:
    - {point: "Variance plus squared bias.", ask: "What are the terms?"}
    - {point: "Yes, if it saves enough variance.", ask: "What could bias buy you?"}
  misconceptions:
    - {claim: "An unbiased estimator always has the lowest error.", correction: "A biased one may have much less variance."}
    - {claim: "Averaging removes bias.", correction: "It only reduces variance."}
j-correlated-average:
  question: "You average n predictions, each with variance σ² and pairwise correlation ρ > 0. What is the variance of the average, and its limit as n grows?"
  answer: "It is ρσ² + (1 − ρ)σ²/n. The second term vanishes as n grows, leaving a floor of ρσ². With zero correlation you recover σ²/n, and with perfect correlation averaging achieves nothing. Adding members never raises the variance, but the gains diminish. To lower the floor you must make the members less alike, as random forests do by sampling features."
  points:
    - {point: "ρσ² + (1 − ρ)σ²/n.", ask: "Can you count the covariance terms?"}
    - {point: "It levels off at ρσ².", ask: "What remains with infinitely many?"}
  misconceptions:
    - {claim: "The variance goes to zero with enough members.", correction: "The shared part stays."}
    - {claim: "More highly correlated members average better.", correction: "Lower correlation is better."}
j-tukey-fences:
  question: "How does the 1.5 IQR rule flag outliers, and how much of a large normal sample does it flag?"
  answer: "The IQR is the third quartile minus the first. Flag points more than 1.5 IQRs above the third quartile or below the first. For normal data the fences lie about 2.7 standard deviations from the mean, so about 0.7% of points are flagged though nothing is wrong. Skewed or heavy-tailed data usually give more. Quartiles resist extreme values, so an outlier cannot drag the fences after it."
  points:
    - {point: "The fences lie 1.5 IQRs outside the quartiles.", ask: "Where are the cutoffs measured from?"}
    - {point: "About 0.7%, or a little under one percent.", ask: "How many in a thousand?"}
  misconceptions:
    - {claim: "The fences are measured from the median.", correction: "They are measured from the quartiles."}
    - {claim: "Every flagged point is an error.", correction: "Clean data produce some."}
j-poisson-rate-se:
  question: "You count 100 events from a Poisson process. What is the standard error of the count, and how does relative precision change with longer observation?"
  answer: "A Poisson variable's variance equals its mean, so the standard error is the square root of the count: 10. The 95% interval is roughly 80 to 120. The relative error is one over the root of the count, here 10%, so it falls as you observe longer even though the absolute error grows. Clustered events are overdispersed, and the formula then understates the uncertainty."
  points:
    - {point: "The standard error is √100 = 10.", ask: "What is a Poisson variance?"}
    - {point: "Relative error shrinks as the count grows.", ask: "What about the error as a percentage?"}
  misconceptions:
    - {claim: "The standard deviation equals the mean.", correction: "The variance does."}
    - {claim: "Clustering makes the Poisson error too large.", correction: "It makes it too small."}
j-paired-t-steps:
  question: "Twelve people are measured before and after a diet. How do you compute the paired t statistic, and on how many degrees of freedom?"
  answer: "Take each person's difference, then divide the mean difference by its standard error, which is the standard deviation of the differences over √12. It is a one-sample t-test against zero, on 11 degrees of freedom. Pairing removes stable differences between people, so it gains most when the two measurements are strongly positively correlated. Only the differences need be roughly normal."
  points:
    - {point: "Divide the mean within-person difference by its standard error.", ask: "What is on top and what is underneath?"}
    - {point: "There are 11 degrees of freedom.", ask: "How many independent numbers are there?"}
  misconceptions:
    - {claim: "There are 22 degrees of freedom.", correction: "That is for two independent groups."}
    - {claim: "The two measurements must be independent.", correction: "The test exploits their correlation."}
j-bayes-odds:
  question: "State Bayes' rule in odds form. Prior odds are 1 to 99 and the evidence has a likelihood ratio of 11: what is the posterior probability?"
  answer: "Posterior odds equal prior odds times the likelihood ratio, which is the probability of the evidence if the hypothesis is true over its probability if false. Here that gives 11 to 99, or 1 to 9, a probability of 10%. A ratio of 1 leaves belief unchanged and a ratio below 1 lowers it. Ratios from conditionally independent pieces of evidence multiply."
  points:
    - {point: "Multiply the prior odds by the likelihood ratio.", ask: "What is the update?"}
    - {point: "The posterior probability is 10%.", ask: "And as a probability?"}
  misconceptions:
    - {claim: "Strong evidence makes the hypothesis likely, whatever the prior.", correction: "A low prior can outweigh it."}
    - {claim: "Likelihood ratios from separate evidence add.", correction: "They multiply; their logs add."}
j-kfold-steps:
  question: "Walk through 5-fold cross-validation on 1,000 rows. How many rows does each fit use, and which way does that bias the error estimate?"
  answer: "Split the rows into five disjoint folds of 200. Hold out each in turn, fit afresh on the rest, and average the five held-out errors. Each fit uses 800 rows, so every row is tested once and trained on four times. As 800 is fewer than the final model's 1,000, the estimate is slightly pessimistic. More folds reduce that bias but cost more fits."
  points:
    - {point: "Each fold takes a turn as the test set.", ask: "What is rotated?"}
    - {point: "Each model trains on 800 rows.", ask: "How big is a training set?"}
    - {point: "The error is slightly overestimated.", ask: "How does it compare with the final model's?"}
  misconceptions:
    - {claim: "Each model trains on one fold.", correction: "It trains on the other four."}
    - {claim: "Report the best fold.", correction: "Report the average."}
j-ar1-variance:
  question: "For y_t = φ·y_{t−1} + e_t with shock variance σ², give the stationary variance and the autocorrelation at lag k. What happens as φ approaches 1?"
  answer: "For |φ| < 1 the variance is σ²/(1 − φ²), never less than that of the shocks. The autocorrelation at lag k is φ to the power k, decaying geometrically and alternating in sign if φ is negative. As φ approaches 1 shocks stop fading and the variance grows without bound: the limit is a random walk. At φ = 0 it is white noise."
  points:
    - {point: "The variance is σ²/(1 − φ²).", ask: "Take variances of both sides."}
    - {point: "The autocorrelation is φ^k.", ask: "How does memory decay?"}
    - {point: "It becomes a random walk, or the variance explodes.", ask: "What is the limit?"}
  misconceptions:
    - {claim: "The autocorrelation is zero after lag one.", correction: "That describes an MA(1)."}
    - {claim: "A negative φ lowers the variance below σ².", correction: "Only its square enters."}
j-standardise-steps:
  question: "How do you turn a variable into z-scores? What are the mean and standard deviation afterwards, and what happens to its shape?"
  answer: "Subtract the mean from each value, then divide by the standard deviation. The result has mean 0 and standard deviation 1, and no units. As the map is linear and increasing, the shape is untouched: skewness, ordering and correlations with other variables stay the same. Z-scores are not confined to any fixed interval such as −1 to 1, and they are normal only if the original was."
  points:
    - {point: "Subtract the mean and divide by the standard deviation.", ask: "What are the two operations?"}
    - {point: "Mean 0, standard deviation 1.", ask: "What are the new summaries?"}
    - {point: "The shape does not change.", ask: "What about a skewed variable?"}
  misconceptions:
    - {claim: "Standardising makes data normal.", correction: "It only shifts and rescales."}
    - {claim: "Z-scores lie between −1 and 1.", correction: "Many lie outside."}
j-lr-test-steps:
  question: "How do you carry out a likelihood-ratio test of two nested logistic models, and what is the reference distribution?"
  answer: "Fit both by maximum likelihood on the same rows. The statistic is twice the larger model's log-likelihood minus twice the smaller's, which is the drop in deviance and cannot be negative. Under the null it is approximately chi-square, with degrees of freedom equal to the number of extra parameters. A large value favours the larger model. With one extra parameter the 5% cutoff is 3.84."
  points:
    - {point: "Take twice the gain in log-likelihood.", ask: "What is the statistic?"}
    - {point: "Chi-square, with one degree of freedom per added parameter.", ask: "What do you compare it with?"}
  misconceptions:
    - {claim: "The degrees of freedom depend on the sample size.", correction: "They count the restrictions."}
    - {claim: "The same test applies to non-nested models.", correction: "One must be a special case of the other."}
j-regression-to-mean-calc:
  question: "Two exams both have mean 60 and the same spread, and correlate 0.5. A pupil scores 80 on the first. Predict the second, and say what happens as the correlation goes to zero."
  answer: "Keep the fraction r of the distance from the mean: 60 + 0.5 × 20 = 70. As the correlation goes to zero the prediction becomes the mean, 60; at a correlation of 1 it stays at 80. Low scorers are predicted to rise likewise. This reflects luck that does not repeat, with no causal force, and the spread of the class does not shrink."
  points:
    - {point: "Predict 70.", ask: "How much of the lead is kept?"}
    - {point: "With no correlation, predict the mean.", ask: "What if the first exam is uninformative?"}
  misconceptions:
    - {claim: "Scores become more alike over time.", correction: "The spread stays the same."}
    - {claim: "Good luck is repaid with bad luck.", correction: "It merely fails to repeat."}
j-sqrt-time:
  question: "Daily returns are independent with a standard deviation of 1%. How do you annualise that, and how would positive autocorrelation change the answer?"
  answer: "Variances add over independent days, so multiply the standard deviation by the square root of 252, giving about 16%. The mean scales with 252 itself, so the Sharpe ratio also grows with the square root of time. Positive autocorrelation adds positive covariance terms, so true annual volatility is higher than the rule says; mean reversion makes it lower. Normality is not required."
  points:
    - {point: "Multiply by √252, to get about 16%.", ask: "What adds up over days?"}
    - {point: "Positive autocorrelation makes the true figure higher.", ask: "What if moves tend to continue?"}
  misconceptions:
    - {claim: "Volatility grows in proportion to time.", correction: "Variance does."}
    - {claim: "The rule requires normal returns.", correction: "Uncorrelated returns with constant variance suffice."}
j-chebyshev:
  question: "State Chebyshev's inequality. What does it guarantee at two standard deviations?"
  answer: "The probability of lying at least k standard deviations from the mean is at most 1/k². At k = 2 at most 25% lies that far out, so at least 75% is within. It holds for every distribution with finite variance, whatever the shape. It is usually loose: a normal has only about 5% beyond two. For k of 1 or less it says nothing useful."
  points:
    - {point: "At most 1/k² lies beyond k standard deviations.", ask: "What is the general bound?"}
    - {point: "At least 75% lies within two.", ask: "Put in k = 2."}
  misconceptions:
    - {claim: "It needs a symmetric or normal distribution.", correction: "Finite variance is enough."}
    - {claim: "It gives the exact tail probability.", correction: "It is only an upper bound."}
j-pca-steps:
  question: "What are the steps of principal component analysis, and how do you compute the share of variance that a component explains?"
  answer: "Centre the columns, form their covariance matrix and find its eigenvectors, ordered by decreasing eigenvalue. Project the data on the leading ones to get scores, which are uncorrelated. A component's share is its eigenvalue divided by the sum of all eigenvalues. The response plays no part. Standardise first if units differ, or the variable with the largest variance dominates. Keeping every component loses nothing."
  points:
    - {point: "Find eigenvectors of the covariance matrix, or SVD the centred data.", ask: "Where do the directions come from?"}
    - {point: "Its eigenvalue over the sum of the eigenvalues.", ask: "How is the share calculated?"}
  misconceptions:
    - {claim: "Components are chosen to predict the response.", correction: "PCA never sees it."}
    - {claim: "PCA is unaffected by units.", correction: "Large-variance columns dominate."}
j-boosting-steps:
  question: "Describe one round of gradient boosting for squared error. If you lower the learning rate, what must happen to the number of rounds?"
  answer: "Start from the mean of y. In each round compute the current residuals, fit a small tree to them, and add its predictions, multiplied by the learning rate, to the model. Earlier trees stay fixed. A lower rate needs more rounds, roughly in inverse proportion, and often generalises better. Training error keeps falling, but too many rounds can overfit, so stop on validation error."
  points:
    - {point: "Fit a new tree to the current residuals.", ask: "What is the tree's target?"}
    - {point: "Add a shrunken copy of it to the model.", ask: "How is the model updated?"}
    - {point: "A lower rate needs more rounds.", ask: "How do the two settings trade off?"}
  misconceptions:
    - {claim: "The trees are fitted independently and averaged.", correction: "That is bagging."}
    - {claim: "More rounds can never overfit.", correction: "Validation error can turn up."}
j-finite-population:
  question: "What is the finite population correction to the standard error of a mean? What does it give for a census?"
  answer: "When sampling n of N units without replacement, multiply the usual standard error by the square root of 1 − n/N. The factor is below 1, so ignoring it is conservative. For a census it is zero: no sampling error is left, though measurement error remains. For sampling fractions under about 5% it is negligible. It does not apply to sampling with replacement."
  points:
    - {point: "Multiply by the square root of 1 − n/N.", ask: "What is the factor?"}
    - {point: "A census has zero sampling error.", ask: "What if n equals N?"}
  misconceptions:
    - {claim: "The correction widens the interval.", correction: "It narrows it."}
    - {claim: "It matters most for huge populations.", correction: "It matters when the sampled fraction is large."}
j-exponential-wait:
  question: "Waiting times are exponential with rate λ. Give the mean and the median, and the expected further wait after you have already waited ten minutes."
  answer: "The mean is 1/λ, and so is the standard deviation. The median is ln 2 over λ, about 69% of the mean, since the distribution is skewed to the right. It is memoryless, so after ten minutes the expected further wait is still 1/λ. The hazard is constant. About 37% of waits exceed the mean."
  points:
    - {point: "The mean is the reciprocal of the rate.", ask: "What is the average wait?"}
    - {point: "The median is ln 2/λ.", ask: "When have half finished?"}
    - {point: "The expected further wait is unchanged.", ask: "Does time served help?"}
  misconceptions:
    - {claim: "After a long wait the event is due.", correction: "The hazard is constant."}
    - {claim: "The median equals or exceeds the mean.", correction: "It is smaller."}
j-interaction-slope:
  question: "The fit is y = 5 + 2x + 3z − 0.5xz. What is the slope on x, and at what value of z does it vanish?"
  answer: "Differentiating with respect to x gives 2 − 0.5z, so the slope falls by half a unit for every unit of z. It vanishes at z = 4 and is negative beyond that. The 2 alone is the slope only where z is zero. By symmetry the slope on z is 3 − 0.5x. The standard error of the combined slope needs the covariance of the two coefficients."
  points:
    - {point: "The slope is 2 − 0.5z.", ask: "Which terms contain x?"}
    - {point: "It is zero at z = 4.", ask: "Where is the line flat?"}
  misconceptions:
    - {claim: "The slope on x is 2 everywhere.", correction: "Only at z = 0."}
    - {claim: "A negative interaction means x and z are negatively correlated.", correction: "It says nothing about their correlation."}
j-confidence-width:
  question: "Give the 95% confidence interval for a mean in a large sample. How does its width respond to n, and to asking for 99%?"
  answer: "It is the sample mean plus or minus 1.96 times s/√n. The width shrinks with the square root of n, so four times the data halves it. Asking for 99% replaces 1.96 with 2.58, making it about 30% wider. It describes uncertainty about the population mean, not the range of individual values. Noisier data widen it in proportion to s."
  points:
    - {point: "The mean ± about two standard errors.", ask: "What is the formula?"}
    - {point: "Width falls as 1/√n.", ask: "What does more data do?"}
    - {point: "Higher confidence makes it wider.", ask: "What does 99% cost?"}
  misconceptions:
    - {claim: "It contains 95% of the observations.", correction: "It is about the mean."}
    - {claim: "A 99% interval is narrower.", correction: "It is wider."}
j-one-way-f:
  question: "How is the F statistic of a one-way ANOVA built, and roughly what value do you expect when all group means are equal?"
  answer: "It is the between-group mean square divided by the within-group mean square, on k − 1 and N − k degrees of freedom. Under the null both estimate the same error variance, so F is around 1. Real differences inflate only the numerator, so large values reject. Rejection says that some means differ, not which. The test assumes independent observations with a common variance."
  points:
    - {point: "Between-group mean square over within-group mean square.", ask: "What is compared with what?"}
    - {point: "It is about 1 under the null.", ask: "What is a typical value with no effect?"}
  misconceptions:
    - {claim: "F is near zero under the null.", correction: "Sample means still vary, so it is near 1."}
    - {claim: "A significant F shows that all groups differ.", correction: "At least one does."}
j-kde-bandwidth:
  question: "How is a kernel density estimate constructed, and what happens when the bandwidth is very small or very large?"
  answer: "Centre a kernel, often Gaussian, on every observation and average them, so that the total area is 1. The bandwidth is the kernel's width. A very small one gives a spike at each point: low bias, high variance. A very large one gives one broad hump that hides modes. The best bandwidth shrinks slowly as n grows, and matters far more than the kernel's shape."
  points:
    - {point: "Put a bump on each observation and average them.", ask: "What does each point contribute?"}
    - {point: "A tiny bandwidth gives a spiky, noisy curve.", ask: "What if it is too narrow?"}
    - {point: "A huge bandwidth smooths away real features.", ask: "What if it is too wide?"}
  misconceptions:
    - {claim: "More data call for a wider bandwidth.", correction: "They allow a narrower one."}
    - {claim: "A Gaussian kernel assumes normal data.", correction: "The mixture can take any shape."}
j-loss-minimisers:
  question: "Which constant prediction minimises squared error, and which minimises absolute error? How do they compare on right-skewed data?"
  answer: "The mean minimises squared error and the median minimises absolute error. On right-skewed data such as incomes the mean is typically higher, as it is pulled by the long tail. Moving the largest value further out shifts the mean but not the median. For symmetric distributions they coincide. With an even number of points, anything between the middle two minimises absolute error."
  points:
    - {point: "The mean minimises squared error.", ask: "What does squaring lead to?"}
    - {point: "The median minimises absolute error.", ask: "And absolute values?"}
    - {point: "With right skew the mean is usually larger.", ask: "Which is higher for incomes?"}
  misconceptions:
    - {claim: "Absolute error is minimised by the mode.", correction: "By the median."}
    - {claim: "Squared error is the more robust to outliers.", correction: "It is the less robust."}
j-any-false-positive:
  question: "You run m independent tests at 5%, and every null is true. What is the chance of at least one rejection, and how many do you expect when m = 20?"
  answer: "The chance that none rejects is 0.95 to the power m, so the chance of at least one is 1 − 0.95^m: about 64% for twenty, approaching but never reaching 1 as m grows. The expected number is 0.05m, which is one for twenty. That expectation holds even for dependent tests. Larger samples in each test do not reduce either figure."
  points:
    - {point: "1 − 0.95^m.", ask: "What is the chance of none?"}
    - {point: "Expect one false positive in twenty tests.", ask: "What is the average count?"}
  misconceptions:
    - {claim: "With twenty tests a false positive is certain.", correction: "The chance is about 64%."}
    - {claim: "Bigger samples lower the false positive rate.", correction: "It is fixed by alpha."}
j-cov-rescale:
  question: "How do you get correlation from covariance? What happens to each if you replace X with 3X + 7?"
  answer: "Divide the covariance by the product of the two standard deviations, which gives a unitless number between −1 and 1. Adding 7 affects neither. Multiplying by 3 triples the covariance, but triples X's standard deviation too, so the correlation is unchanged. A negative multiplier would flip the sign of both. The variance of X is multiplied by 9."
  points:
    - {point: "Divide by both standard deviations.", ask: "How is it normalised?"}
    - {point: "The covariance triples.", ask: "What does the 3 do to the covariance?"}
    - {point: "The correlation stays the same.", ask: "And to the correlation?"}
  misconceptions:
    - {claim: "Adding a constant changes the covariance.", correction: "Centring removes it."}
    - {claim: "A larger covariance means a stronger relationship.", correction: "It depends on units."}
j-em-mixture:
  question: "What are the two steps of EM for a Gaussian mixture, and what is guaranteed from one iteration to the next?"
  answer: "The E-step uses the current parameters to compute each point's probability of belonging to each component. The M-step re-estimates the means, variances and mixing proportions, using those probabilities as weights. The likelihood never decreases, but the algorithm may settle at a local maximum, so try several starts. The number of components is fixed beforehand. With hard assignments and equal spherical variances it reduces to k-means."
  points:
    - {point: "Compute each point's membership probabilities.", ask: "What is the E-step?"}
    - {point: "Refit the parameters using those as weights.", ask: "What is the M-step?"}
    - {point: "The likelihood never goes down.", ask: "What is monotone?"}
  misconceptions:
    - {claim: "EM always finds the global maximum.", correction: "It can stop at a local one."}
    - {claim: "EM chooses the number of components.", correction: "You supply it."}
j-poisson-coef:
  question: "Write the mean function of a Poisson regression. How do you read a coefficient of 0.69?"
  answer: "The log of the expected count is linear in the predictors, so the mean is exp(b0 + b1·x) and always positive. A coefficient of 0.69 multiplies the expected count by exp(0.69), about 2, for each unit of x. Effects compound rather than add. A coefficient of zero means no change, and a negative one a factor below 1. Observed zeros are fine, since the mean is logged and not the data."
  points:
    - {point: "The mean is the exponential of a linear predictor.", ask: "What is the link?"}
    - {point: "Each unit about doubles the expected count.", ask: "What is the rate ratio?"}
  misconceptions:
    - {claim: "Each unit adds 0.69 events.", correction: "It multiplies the mean by about 2."}
    - {claim: "Zero counts must be removed or shifted.", correction: "Only the mean is logged."}
j-newton-update:
  question: "Give Newton's update for minimising a function. How many steps does it take on a least-squares problem, and why?"
  answer: "Subtract the inverse Hessian times the gradient from the current point. This jumps to the minimum of the local quadratic approximation. A full-rank least-squares loss is exactly quadratic, so one step from any start reaches the solution. On other smooth losses convergence is quadratic near the optimum, but a distant start can diverge without damping. Solving with the Hessian costs about p³ operations."
  points:
    - {point: "Step by minus the inverse Hessian times the gradient.", ask: "What is the update?"}
    - {point: "One step suffices.", ask: "How many iterations?"}
    - {point: "The loss is exactly quadratic.", ask: "How good is the approximation?"}
  misconceptions:
    - {claim: "Newton's method converges from any start on any loss.", correction: "It can diverge far from the optimum."}
    - {claim: "Its steps are cheaper than gradient steps.", correction: "They need a linear solve."}
j-t-limit:
  question: "How does Student's t distribution differ from the standard normal, and what happens as its degrees of freedom grow?"
  answer: "Both are symmetric about zero, but t has heavier tails, because the standard deviation is estimated from the sample. Its critical values are therefore larger: 2.57 at five degrees of freedom against 1.96. As the degrees of freedom grow it converges to the standard normal. With one degree of freedom it is the Cauchy, which has no mean."
  points:
    - {point: "It has heavier tails.", ask: "Where does the extra probability sit?"}
    - {point: "It converges to the normal.", ask: "What is the limit?"}
  misconceptions:
    - {claim: "The t distribution is skewed in small samples.", correction: "It is always symmetric."}
    - {claim: "Using t gives narrower intervals.", correction: "They are wider."}
j-ewma-update:
  question: "Give the update for an exponentially weighted moving average with weight alpha on the newest value. What happens at alpha = 1, and as alpha gets small?"
  answer: "The new average is alpha times the latest observation plus 1 − alpha times the previous average. Weights on older data decay geometrically and sum to one. At alpha = 1 it simply equals the latest observation. A small alpha gives a long memory, of about 1/alpha periods: a smoother line that reacts slowly. It lags behind a steady trend. Only one number needs storing."
  points:
    - {point: "s = α·x + (1 − α)·previous s.", ask: "What is the recursion?"}
    - {point: "At 1 it just copies the latest value.", ask: "What is left of the past?"}
    - {point: "A small alpha is smoother, or slower to react.", ask: "And near zero?"}
  misconceptions:
    - {claim: "A larger alpha smooths more.", correction: "It smooths less."}
    - {claim: "Old observations drop out after a fixed window.", correction: "Their weights only decay."}
j-gini-impurity:
  question: "Give the Gini impurity of a tree node. When is it smallest, and what is its maximum with two classes?"
  answer: "It is one minus the sum of the squared class proportions, the chance that two random draws from the node disagree. It is zero for a pure node. With two classes it is 2p(1 − p), which peaks at 0.5 for an even mix. A tree picks the split that most lowers the impurity of the children, weighted by their sizes. More classes allow a higher maximum."
  points:
    - {point: "One minus the sum of squared class shares.", ask: "What is the formula?"}
    - {point: "Zero when the node holds a single class.", ask: "What is the best case?"}
    - {point: "The two-class maximum is 0.5.", ask: "What is the worst case?"}
  misconceptions:
    - {claim: "The tree seeks high impurity.", correction: "It seeks low impurity."}
    - {claim: "An even two-class mix scores 1.", correction: "That is entropy in bits; Gini is 0.5."}
j-monte-carlo-error:
  question: "How do you estimate an expectation by Monte Carlo, and how many more draws buy one more correct decimal place?"
  answer: "Draw independent samples from the distribution, evaluate the function at each, and average. The estimate is unbiased, with standard error σ/√N, where σ is the standard deviation of the function values. One more decimal place means a tenth of the error, so a hundred times the draws. The rate does not depend on dimension. Control variates and antithetic draws reduce σ instead."
  points:
    - {point: "Average the function over random draws.", ask: "What is the estimator?"}
    - {point: "A hundred times as many.", ask: "What does a tenth of the error cost?"}
  misconceptions:
    - {claim: "Error falls in proportion to 1/N.", correction: "It falls as 1/√N."}
    - {claim: "The convergence rate worsens with dimension.", correction: "That is true of grids."}
j-power-levers:
  question: "Define the power of a test. Which way does it move when you lower alpha, and what does it tend to as the true effect shrinks to zero?"
  answer: "Power is the probability of rejecting the null when a given alternative is true, or one minus the type II error rate. Lowering alpha moves the critical value outwards and reduces power. As the true effect shrinks to zero, power falls to alpha itself. It rises with the sample size and falls with noise. It is not the probability that a significant finding is real."
  points:
    - {point: "The chance of detecting an effect that is really there.", ask: "It is the probability of what?"}
    - {point: "A lower alpha reduces it.", ask: "What does a stricter threshold do?"}
    - {point: "It tends to alpha.", ask: "How often do you reject with almost no effect?"}
  misconceptions:
    - {claim: "Power is one minus alpha.", correction: "It is one minus beta."}
    - {claim: "Power is the chance that a significant result is true.", correction: "That also depends on the prior."}
j-standardised-beta:
  question: "How do you convert a multiple regression coefficient into a standardised one, and how is the result read?"
  answer: "Multiply the raw coefficient by the predictor's standard deviation and divide by the response's. It is the change in y, in standard deviations, for a one standard deviation rise in x, with the other predictors held fixed. The sign, t statistic and p-value are unchanged. It has no units. With correlated predictors it can exceed 1 in size, and it depends on the sample's spread."
  points:
    - {point: "Multiply by SD of x over SD of y.", ask: "What is the conversion factor?"}
    - {point: "SDs of y per one SD of x.", ask: "What does 0.3 mean?"}
  misconceptions:
    - {claim: "Standardising changes significance.", correction: "The t statistic is the same."}
    - {claim: "It must lie between −1 and 1.", correction: "With correlated predictors it need not."}
j-binomial-moments:
  question: "A binomial count has n trials with success probability p. Give its mean and variance, and its limit when n is large and p is tiny with np fixed."
  answer: "The mean is np and the variance np(1 − p), as it is a sum of n independent Bernoulli trials. The variance is therefore below the mean. With n large, p tiny and np fixed, it tends to a Poisson with mean np. With p fixed instead, it becomes approximately normal. Positive correlation between trials inflates the variance but leaves the mean alone."
  points:
    - {point: "The mean is np.", ask: "How many successes on average?"}
    - {point: "The variance is np(1 − p).", ask: "And the spread?"}
    - {point: "It tends to a Poisson.", ask: "What is the rare-event limit?"}
  misconceptions:
    - {claim: "The variance exceeds the mean.", correction: "It is the mean times 1 − p."}
    - {claim: "Large n always makes it normal.", correction: "Not when np stays small."}
j-metropolis-steps:
  question: "Describe one step of random-walk Metropolis. What is recorded when a proposal is rejected?"
  answer: "Propose a symmetric random move from the current point. Accept it with probability equal to the target density at the proposal over that at the current point, capped at 1. On rejection, stay put and record the current value again. The normalising constant cancels in the ratio. Tiny steps are nearly always accepted but explore slowly, and huge ones are mostly rejected. Successive draws are correlated."
  points:
    - {point: "Accept with probability min(1, new density over old).", ask: "How is the move decided?"}
    - {point: "The current value is repeated.", ask: "What goes in the chain after a rejection?"}
  misconceptions:
    - {claim: "Downhill moves are always rejected.", correction: "They are sometimes accepted."}
    - {claim: "Acceptance near 100% shows good mixing.", correction: "The steps are probably too small."}
j-differencing:
  question: "What does first differencing do to a linear trend? And what does it do to the variance of a series that was already white noise?"
  answer: "Differencing replaces each value with its change from the previous one, losing one observation. A linear trend becomes a constant equal to its slope; a quadratic needs two rounds. Differencing white noise doubles its variance and creates a lag-one autocorrelation of −0.5, the mark of over-differencing. To recover levels, take cumulative sums from the starting value. Monthly seasonality calls for a difference at lag 12."
  points:
    - {point: "The trend becomes a constant.", ask: "What is left of a + bt?"}
    - {point: "The noise variance doubles.", ask: "What is the variance of one shock minus another?"}
  misconceptions:
    - {claim: "Extra differencing is harmless.", correction: "It adds variance and autocorrelation."}
    - {claim: "Differenced white noise is still white noise.", correction: "Neighbours correlate at −0.5."}
j-fisher-se:
  question: "How do you get a standard error for a maximum likelihood estimate from the log-likelihood, and what does a flat peak imply?"
  answer: "Take the negative second derivative of the log-likelihood at its maximum, the observed information. Its inverse is the approximate variance, and the square root of that is the standard error. A flat peak means little information and a large standard error. Information adds over independent observations. With several parameters, invert the whole matrix before reading the diagonal. The result is a large-sample approximation."
  points:
    - {point: "Invert the curvature at the maximum to get the variance.", ask: "Which derivative do you need?"}
    - {point: "A flat peak means an imprecise estimate.", ask: "What if many values fit almost equally?"}
  misconceptions:
    - {claim: "The height of the peak gives the precision.", correction: "The curvature does."}
    - {claim: "More information means a larger variance.", correction: "They are reciprocals."}
j-logit-boundary:
  question: "A logistic model has log-odds −6 + 2x. Give the formula for the probability, and the x at which it equals one half."
  answer: "The probability is 1/(1 + exp(−z)), with z = −6 + 2x. It equals one half where z is zero, at x = 3. It rises with x and approaches 0 and 1 without reaching them. Each unit multiplies the odds by e², about 7.4. Doubling both coefficients would steepen the curve but leave the midpoint in place. A higher intercept shifts the curve left."
  points:
    - {point: "p = 1/(1 + exp(−z)), the sigmoid of the log-odds.", ask: "How do you undo the logit?"}
    - {point: "It is one half at x = 3.", ask: "Where are the log-odds zero?"}
  misconceptions:
    - {claim: "The probability is one half where the log-odds are 0.5.", correction: "It is where they are zero."}
    - {claim: "Each unit doubles the odds.", correction: "It multiplies them by exp(2)."}
j-geometric-return:
  question: "An investment gains 50% and then loses 50%. Where does it end up, and how does the compound growth rate relate to the average return and volatility?"
  answer: "Growth factors multiply: 1.5 × 0.5 = 0.75, a 25% loss, although the arithmetic average return is zero. The compound rate is roughly the arithmetic mean minus half the variance. It is never above the arithmetic mean, and equals it only when returns are constant. The order of the returns does not matter. Log returns add over time."
  points:
    - {point: "It ends 25% down.", ask: "Follow 100 through both periods."}
    - {point: "Compound growth is about the mean minus half the variance.", ask: "How large is the drag?"}
  misconceptions:
    - {claim: "Equal percentage gains and losses cancel.", correction: "They leave a loss."}
    - {claim: "Losing first gives a different result.", correction: "Multiplication commutes."}
j-kmeans-steps:
  question: "What two steps does k-means alternate, and what happens to the best achievable within-cluster sum of squares as k grows?"
  answer: "Assign every point to its nearest centre, then move each centre to the mean of its points, and repeat until assignments stop changing. Neither step raises the within-cluster sum of squares, so it converges, though only to a local optimum. The best achievable value falls as k grows, reaching zero when every point has its own cluster, so minimising it cannot choose k."
  points:
    - {point: "Assign points to the nearest centre.", ask: "What happens to the points?"}
    - {point: "Move each centre to its cluster's mean.", ask: "What happens to the centres?"}
    - {point: "It keeps falling, to zero at k = n.", ask: "What do more clusters do?"}
  misconceptions:
    - {claim: "The result is independent of the start.", correction: "It finds a local optimum."}
    - {claim: "Choose the k with the lowest sum of squares.", correction: "That always picks the largest k."}
j-inverse-transform:
  question: "How do you turn uniform random numbers into draws from a given continuous distribution? Do it for an exponential with rate λ."
  answer: "Draw U uniformly between 0 and 1 and apply the inverse of the cumulative distribution function. This works because the chance that the result is at most x is the chance that U is at most F(x). For the exponential, solving 1 − exp(−λx) = U gives x = −ln(1 − U)/λ, and U may replace 1 − U. No draws are rejected. Conversely, F(X) is uniform."
  points:
    - {point: "Apply the inverse CDF to a uniform draw.", ask: "Which function do you feed it to?"}
    - {point: "For the exponential, −ln(U)/λ.", ask: "Can you solve for x?"}
  misconceptions:
    - {claim: "You invert the density.", correction: "You invert the cumulative distribution."}
    - {claim: "The method is only approximate.", correction: "It is exact."}
j-two-mean-se:
  question: "Two independent group means have standard errors 3 and 4. What is the standard error of their difference, and can their 95% intervals overlap while the difference is significant?"
  answer: "Squared standard errors add, so it is the root of 9 + 16, which is 5. A gap above about 9.8 is therefore significant at 5%. The separate intervals overlap until the gap reaches 1.96 × 7, about 13.7. So yes, they can overlap with a significant difference. Non-overlap does imply significance here, which makes eyeballing a conservative test."
  points:
    - {point: "It is 5, the root of the summed squares.", ask: "How do the errors combine?"}
    - {point: "Yes, overlapping intervals can hide a significant difference.", ask: "Try a gap of 12."}
  misconceptions:
    - {claim: "The standard errors add, to give 7.", correction: "Their squares add."}
    - {claim: "Overlap shows there is no significant difference.", correction: "Test the difference directly."}
j-kl-formula:
  question: "Give the Kullback–Leibler divergence from a true distribution P to a model Q. What is its smallest value, and is it symmetric?"
  answer: "It is the sum of P(x) log(P(x)/Q(x)), the expected log ratio under P. It is never negative, and is zero only when the two distributions are equal. It is not symmetric, so it is not a true distance. It has no upper bound, and is infinite if Q gives zero probability to something that P allows. It equals the cross-entropy minus the entropy of P."
  points:
    - {point: "The expectation under P of log(P/Q).", ask: "What is averaged, and under what?"}
    - {point: "Its minimum is zero, for identical distributions.", ask: "How low can it go?"}
    - {point: "It is not symmetric.", ask: "What if you swap them?"}
  misconceptions:
    - {claim: "It is a metric.", correction: "It fails symmetry and the triangle inequality."}
    - {claim: "It lies between 0 and 1.", correction: "It is unbounded above."}
j-forward-steps:
  question: "Describe forward selection. With 20 candidate predictors, how does its workload compare with best-subset search?"
  answer: "Start with no predictors. At each step try adding each remaining one, keep whichever improves the fit most, and stop by a rule such as AIC or validation error. A full path costs 210 fits, roughly p²/2, against 2²⁰, about a million, for all subsets. It is greedy and never removes a variable, so it can miss the best model. The final p-values are too small."
  points:
    - {point: "Repeatedly add the predictor that helps most.", ask: "What happens at each step?"}
    - {point: "Far fewer fits: hundreds against about a million.", ask: "How many models does each try?"}
  misconceptions:
    - {claim: "It always finds the best subset.", correction: "It is greedy."}
    - {claim: "The final p-values can be read as usual.", correction: "Selection makes them too small."}
j-clt-statement:
  question: "What does the central limit theorem say about a sample mean, and what condition on the population does it need?"
  answer: "For independent draws from one population, the sampling distribution of the mean approaches a normal centred on the true mean, with standard deviation σ/√n. The population needs a finite variance, but may have any shape. The data themselves do not become normal. Strong skew slows the convergence, so thirty observations are not always enough. The approximation is relatively poorest in the far tails."
  points:
    - {point: "The mean's sampling distribution becomes approximately normal.", ask: "What happens over repeated samples?"}
    - {point: "The variance must be finite.", ask: "When does it fail?"}
  misconceptions:
    - {claim: "Large samples make the data normal.", correction: "Only the mean's distribution."}
    - {claim: "Thirty observations always suffice.", correction: "Skewed data may need far more."}
k-fama-macbeth:
  question: "Walk me through a Fama-MacBeth regression. Where does the standard error come from, and what does it fail to handle?"
  answer: "In every period, regress that period's stock returns on the characteristics across firms. The estimate is the average of these slopes, and its standard error is their standard deviation divided by the square root of the number of periods. This allows for correlation between stocks within a period. It assumes the slopes are uncorrelated over time, so persistent errors make it too small. Each period gets equal weight."
  points:
    - {point: "Run one cross-sectional regression per period and average the slopes.", ask: "How many regressions are there, and how are they combined?"}
    - {point: "The standard error comes from the slopes' variation over time.", ask: "Which numbers is the standard error computed from?"}
    - {point: "It does not handle serial correlation.", ask: "Which kind of dependence is left untreated?"}
  misconceptions:
    - {claim: "It requires stocks to be independent within a period.", correction: "Correlation within a period is exactly what it allows for."}
    - {claim: "The standard error is the average of each period's standard errors.", correction: "Those are ignored; the spread of the slopes is used."}
k-stambaugh:
  question: "You regress next month's market return on today's dividend yield. What is Stambaugh bias, and which way does it go here?"
  answer: "The yield is highly persistent, and its shocks are strongly negatively correlated with returns, because price is in its denominator. Its autoregressive coefficient is underestimated in finite samples, and that error passes into the predictive slope with the sign reversed. So the slope is biased upward and predictability is overstated. The bias shrinks roughly as one over the sample length. Robust standard errors do not remove it."
  points:
    - {point: "It arises when a persistent predictor's shocks are correlated with returns.", ask: "Which two features of the yield cause it?"}
    - {point: "The slope is biased upward, overstating predictability.", ask: "Do returns look more or less forecastable than they are?"}
  misconceptions:
    - {claim: "Newey-West standard errors remove the bias.", correction: "They leave the point estimate unchanged."}
    - {claim: "The bias stays however long the sample is.", correction: "It is a finite-sample bias, of order 1/T."}
k-double-ml:
  question: "What does double machine learning do to estimate a treatment effect? Why cross-fit, and what can it not fix?"
  answer: "Predict both the outcome and the treatment from the controls with flexible learners, then regress the outcome residuals on the treatment residuals. That makes the estimate insensitive, to first order, to errors in the learners. Cross-fitting predicts each row with models trained on other folds, so overfitting does not bias the effect. It still assumes that all confounders are measured, and needs treatment variation that the controls do not explain."
  points:
    - {point: "Residualise outcome and treatment on the controls, then regress residual on residual.", ask: "What is predicted, and what goes into the last regression?"}
    - {point: "Out-of-fold predictions keep overfitting from biasing the effect.", ask: "What goes wrong without the sample split?"}
    - {point: "Unmeasured confounders still bias it.", ask: "Which causal assumption remains?"}
  misconceptions:
    - {claim: "Flexible learners remove hidden confounding.", correction: "They adjust only for what was recorded."}
    - {claim: "The treatment should be predicted as perfectly as possible, leaving no residual.", correction: "The leftover variation in treatment is what identifies the effect."}
k-hauck-donner:
  question: "A logistic coefficient is 9, its Wald p-value is 0.6, yet dropping the variable ruins the fit. What is going on, and what would you do?"
  answer: "This is the Hauck-Donner effect. When an effect is very strong, fitted probabilities approach zero or one, the log-likelihood flattens, and the standard error grows faster than the coefficient. The Wald statistic then falls towards zero, so an important variable looks insignificant. Use a likelihood-ratio test or a profile-likelihood interval instead. Check for separation too. The effect does not occur in ordinary linear regression."
  points:
    - {point: "For extreme effects the standard error grows faster than the coefficient.", ask: "Why does the z statistic fall?"}
    - {point: "Use a likelihood-ratio test or profile interval.", ask: "Which test would you trust?"}
  misconceptions:
    - {claim: "The large p-value shows the variable can be dropped.", correction: "The Wald approximation has failed; the variable matters."}
    - {claim: "Wald and likelihood-ratio tests always agree.", correction: "They can differ hugely in finite samples."}
k-ppml:
  question: "Why do trade economists fit gravity equations by Poisson pseudo-maximum likelihood instead of least squares on log trade? Must the data be Poisson?"
  answer: "Taking logs throws away country pairs with zero trade, while PPML keeps them. Also, the mean of a logged error depends on its variance, so heteroskedasticity makes the log regression's elasticities inconsistent. PPML models the mean in levels as an exponential. It is consistent whenever that conditional mean is right, so the outcome need not be Poisson or even an integer. Use robust or clustered standard errors."
  points:
    - {point: "It keeps the zero flows that logs would drop.", ask: "What about pairs that do not trade?"}
    - {point: "Heteroskedasticity biases the coefficients of the log regression.", ask: "What is wrong with logs even when all flows are positive?"}
    - {point: "Only the conditional mean has to be correctly specified.", ask: "What does consistency need?"}
  misconceptions:
    - {claim: "The outcome must be an integer count.", correction: "Any non-negative outcome will do."}
    - {claim: "Overdispersion makes the PPML coefficients inconsistent.", correction: "It affects efficiency and the default standard errors only."}
k-noncollapsible:
  question: "In a huge randomised trial, the treatment odds ratio moves from 2.0 to 2.6 after adjusting for a strong, well-balanced prognostic factor. Why? Which is right?"
  answer: "The odds ratio is non-collapsible: the population value is not an average of the values within strata, even with no confounding. Adding a strong predictor of the outcome moves it away from one. Both numbers are valid. The 2.0 is the marginal effect on the whole population, and the 2.6 is conditional, comparing patients with the same prognosis. Risk differences and risk ratios are collapsible."
  points:
    - {point: "Odds ratios change on adjustment even without confounding (non-collapsibility).", ask: "Does the change need any imbalance?"}
    - {point: "Both are valid: one is marginal, the other conditional.", ask: "What does each number describe?"}
  misconceptions:
    - {claim: "The change proves that randomisation failed.", correction: "It happens with perfect balance."}
    - {claim: "Risk differences behave in the same way.", correction: "They are collapsible."}
k-knockoffs:
  question: "What are model-X knockoffs, how do they pick variables, and what is guaranteed?"
  answer: "For each feature you generate a fake copy that mimics the features' correlation structure but carries no further information about the outcome. Fit a model on originals and copies together, and keep the features whose importance beats their copy's by more than a data-driven threshold. This controls the false discovery rate in finite samples. You must know the joint distribution of the features well, and power is low when they are highly correlated."
  points:
    - {point: "They are fake features with the same correlations but no signal of their own.", ask: "What properties does a knockoff have?"}
    - {point: "Keep features that clearly outscore their own copy.", ask: "What is the selection rule?"}
    - {point: "The false discovery rate is controlled.", ask: "Which error rate is bounded?"}
  misconceptions:
    - {claim: "Shuffling each column gives valid knockoffs for correlated features.", correction: "Shuffling destroys the correlations that must be preserved."}
    - {claim: "Every selected feature is guaranteed to be real.", correction: "Only the expected share of false picks is bounded."}
k-longstaff-schwartz:
  question: "Where does regression come into least-squares Monte Carlo for American options, and how is the resulting price biased?"
  answer: "Working backwards from expiry, regress each path's discounted future cash flow on basis functions of the current state, usually using only in-the-money paths. The fitted value estimates the continuation value, and you exercise when the immediate payoff exceeds it. Applied to fresh paths, this rule gives a price that is biased low, since no rule beats the optimal one. Reusing the training paths adds an upward foresight bias. Dual methods supply an upper bound."
  points:
    - {point: "The regression estimates the value of continuing to hold the option.", ask: "What does the fitted value stand for?"}
    - {point: "On fresh paths the price is a lower bound.", ask: "What does an imperfect exercise rule do to the price?"}
  misconceptions:
    - {claim: "The algorithm works forwards from today.", correction: "It works backwards from expiry."}
    - {claim: "A poor exercise rule overprices the option.", correction: "Suboptimal exercise loses value."}
k-bartik:
  question: "How is a shift-share (Bartik) instrument for local employment growth built, and what has to hold for it to be valid?"
  answer: "Multiply each region's initial industry shares by the national growth rates of those industries, and sum across industries. That predicts local growth from national trends alone; the region itself is usually left out of the national rates. Validity needs either the initial shares to be exogenous, or many industry shocks that are as good as random. Regions with similar industry mixes have correlated errors, so ordinary standard errors tend to be too small."
  points:
    - {point: "Weight national industry growth by each region's initial industry shares.", ask: "Which two ingredients are combined, and how?"}
    - {point: "Either the shares or the shocks must be exogenous.", ask: "Where does identification come from?"}
  misconceptions:
    - {claim: "Lagging the shares automatically makes the instrument valid.", correction: "Old shares can be related to later local trends."}
    - {claim: "It uses each region's own industry growth rates.", correction: "It uses national rates; local ones are endogenous."}
k-log-one-plus:
  question: "Earnings has many zeros, so a colleague regresses log(1 + earnings) on a treatment and reads the coefficient as a percentage. What is the catch, and what is better?"
  answer: "The result depends on the units: adding one dollar is not the same as adding one thousand. If treatment moves people between zero and positive earnings, rescaling can make the coefficient almost any size, so it is not a percentage. The inverse hyperbolic sine has the same flaw. Use Poisson regression for the proportional change in the mean, or model separately whether people earn and how much."
  points:
    - {point: "The coefficient depends on the arbitrary units of earnings.", ask: "What if earnings were recorded in cents?"}
    - {point: "Use Poisson regression, or a two-part model.", ask: "What would you fit instead?"}
  misconceptions:
    - {claim: "The inverse hyperbolic sine solves the problem.", correction: "It depends on units in the same way."}
    - {claim: "A tiny added constant makes the problem vanish.", correction: "It sends the zeros far out, giving them more influence."}
k-mincer-zarnowitz:
  question: "What is a Mincer-Zarnowitz regression, what do you test in it, and what would a slope of 0.5 tell you?"
  answer: "Regress the realised values on the forecasts, and jointly test that the intercept is zero and the slope is one. A slope of 0.5 says the forecasts are too extreme: outcomes move only half as much as predicted, so shrinking the forecasts towards the mean would help. Passing shows calibration, not accuracy. Multi-step forecasts have overlapping errors, so they need HAC standard errors."
  points:
    - {point: "Regress outcomes on their forecasts.", ask: "What goes on each side?"}
    - {point: "Null: intercept 0 and slope 1.", ask: "What would ideal coefficients be?"}
    - {point: "A slope of 0.5 means the forecasts swing too much.", ask: "Is the forecaster too bold or too timid?"}
  misconceptions:
    - {claim: "A slope below one means the forecasts are too timid.", correction: "They are too extreme and should be shrunk."}
    - {claim: "Passing the test shows the forecast is accurate.", correction: "A nearly uninformative forecast can be well calibrated."}
k-anderson-rubin:
  question: "How does the Anderson-Rubin test work in an instrumental-variables model, why use it, and what is odd about its confidence sets?"
  answer: "For a candidate effect b, regress y minus b times x on the instruments and test that their coefficients are zero. The values not rejected form the confidence set. Its size is correct however weak the instruments are, since it never divides by the first stage. The set can be unbounded when instruments are weak, or empty when overidentifying restrictions fail. It still needs valid instruments, and loses power with many of them."
  points:
    - {point: "Test whether the instruments predict y − b·x for each candidate b.", ask: "Which regression do you run?"}
    - {point: "It stays valid with weak instruments.", ask: "When does it beat the usual t-test?"}
    - {point: "The set can be infinite or empty.", ask: "Is it always an ordinary interval?"}
  misconceptions:
    - {claim: "It is robust to a failure of the exclusion restriction.", correction: "It is robust to weakness only."}
    - {claim: "An empty set means a very precise estimate.", correction: "It signals that the model is rejected."}
k-local-projections:
  question: "How do local projections estimate an impulse response, and what is the trade-off against a VAR?"
  answer: "For each horizon h, run a separate regression of the outcome h periods ahead on today's shock and lagged controls. The shock's coefficients trace out the response. A VAR instead iterates a one-step model, so misspecification compounds. Local projections have less bias but more variance, and look jagged at long horizons. They extend easily to state-dependent effects. The shock must still be identified, just as in a VAR."
  points:
    - {point: "Fit a separate regression of the future outcome for each horizon.", ask: "How do you get the response at twelve months?"}
    - {point: "Less bias than a VAR, but more variance.", ask: "What do you gain, and what do you pay?"}
  misconceptions:
    - {claim: "Local projections need no identifying assumptions.", correction: "The shock must be identified as in a VAR."}
    - {claim: "They are more precise than a VAR at long horizons.", correction: "They are typically much noisier there."}
k-pls:
  question: "How does partial least squares choose its components, compared with principal components regression, and what must you watch when validating it?"
  answer: "PLS builds linear combinations of the predictors that have maximum covariance with the response. Principal components maximise the predictors' variance alone and ignore the response, so PLS usually needs fewer components. Because it uses y, the components must be recomputed within each training fold, or the validation score leaks. With all components it equals ordinary least squares. It is sensitive to scaling and does not select variables."
  points:
    - {point: "PLS directions maximise covariance with the response.", ask: "What does a PLS component optimise?"}
    - {point: "Principal components ignore the response.", ask: "What does PCR look at?"}
    - {point: "Recompute the components inside each training fold.", ask: "Can you extract the components once, before splitting?"}
  misconceptions:
    - {claim: "PLS sets the weights of irrelevant variables exactly to zero.", correction: "Ordinary PLS keeps all the variables."}
    - {claim: "PLS is unsupervised.", correction: "It uses the response to build its components."}
k-purged-cv:
  question: "Your labels are 20-day forward returns, sampled daily. What do purging and an embargo do in cross-validation, and why are they needed?"
  answer: "Neighbouring labels share up to 19 days of returns, so a training row near a test row reveals most of its answer and the score is inflated. Purging removes training rows whose label windows overlap those of the test fold. An embargo also drops a buffer of rows just after the test fold, since their backward-looking features carry its information. Both cost data, and neither protects against trying many strategies."
  points:
    - {point: "Overlapping labels leak test outcomes into training.", ask: "Why is ordinary k-fold too optimistic?"}
    - {point: "Purging drops training rows whose label windows overlap the test fold.", ask: "Which rows are purged?"}
    - {point: "The embargo removes an extra buffer after the test fold.", ask: "Where does the embargo sit?"}
  misconceptions:
    - {claim: "Shuffling the rows removes the leak.", correction: "It puts overlapping neighbours on both sides of the split."}
    - {claim: "Purging protects against selecting the best of many backtests.", correction: "That is a separate multiple-testing problem."}
k-reflection:
  question: "You regress each pupil's score on the average score of their classmates and get a large coefficient. What is the reflection problem, and what else could explain the result?"
  answer: "Each pupil affects the classmates who affect them, so the group's outcome mirrors its members, and the effect of peers' scores cannot be separated from that of peers' backgrounds. Correlated effects also produce the pattern: similar families sort into the same class, and pupils share a teacher. Random assignment removes sorting but not common shocks. Predetermined peer traits, or partly overlapping friendship networks, give more credible designs."
  points:
    - {point: "Influence runs both ways between a pupil and the peers.", ask: "Why is it called reflection?"}
    - {point: "Sorting or a shared environment can produce the same pattern.", ask: "Could you see this with no peer influence at all?"}
  misconceptions:
    - {claim: "Leaving the pupil out of the class mean solves it.", correction: "The classmates' scores still respond to that pupil."}
    - {claim: "Random assignment to classes makes this coefficient causal.", correction: "Simultaneity and common shocks remain."}
k-oster:
  question: "An author says the coefficient barely moves when controls are added, so omitted variables cannot matter. What does the Oster approach add, and what does a delta of 2 mean?"
  answer: "Stability is only informative if the controls explain something, so the movement in the coefficient must be scaled by the movement in R². Delta of 2 means selection on unobservables would have to be twice as strong as selection on the observed controls to drive the effect to zero. The result depends on an assumed maximum R², often 1.3 times the observed one. It is a sensitivity analysis, not proof of causation."
  points:
    - {point: "Judge the coefficient's movement against the gain in R².", ask: "What if the controls are useless?"}
    - {point: "Unobservables would need twice the selection of observables to erase the effect.", ask: "What is twice what?"}
  misconceptions:
    - {claim: "A delta above one proves that the effect is causal.", correction: "It is only a sensitivity benchmark."}
    - {claim: "Delta of 2 means the estimate is twice the true effect.", correction: "It compares unobserved with observed selection."}
k-nelson-siegel:
  question: "What do the three Nelson-Siegel factors represent, and how can the curve be fitted by ordinary regression? What is the catch?"
  answer: "The factors are the yield curve's level, slope and curvature. Their loadings are a constant, a term that decays with maturity, and a hump, all governed by one decay parameter. Fix that parameter and the model is linear, so each day's yields can be fitted by least squares. Estimating it freely is nonlinear and unstable, with local minima. The basic model does not rule out arbitrage. Svensson adds a second hump."
  points:
    - {point: "Level, slope and curvature.", ask: "What does each factor do to the curve?"}
    - {point: "With the decay parameter fixed, the model is linear.", ask: "What must be held constant to use OLS?"}
    - {point: "Estimating the decay freely is unstable.", ask: "What happens when you optimise all four parameters?"}
  misconceptions:
    - {claim: "The basic model is arbitrage-free by construction.", correction: "It is a statistical curve fit."}
    - {claim: "The model is linear in the decay parameter.", correction: "The decay enters through exponentials."}
k-compositional:
  question: "Your predictors are the shares of the day spent asleep, sitting and active, which add to 100%. What goes wrong in a regression, and how do you handle it?"
  answer: "The three shares sum to a constant, so they are perfectly collinear with the intercept, and no share can rise with the others held fixed. Drop one, and each coefficient is the effect of substituting time from the dropped activity into that one. Or use log-ratios, of which there are two here. Log-ratios cannot take zeros. The constraint also forces some negative correlation among the shares."
  points:
    - {point: "One share cannot change while the others stay fixed.", ask: "Why can't all three coefficients be estimated?"}
    - {point: "Omit one and read effects as substitutions, or use log-ratios.", ask: "How would you recode the predictors?"}
  misconceptions:
    - {claim: "More data will resolve the collinearity.", correction: "It is an exact identity in every row."}
    - {claim: "Log-ratios handle zero shares without difficulty.", correction: "The log of zero is undefined."}
k-lineweaver-burk:
  question: "A lab estimates Michaelis-Menten parameters by regressing 1/rate on 1/concentration. Why does that give a line, what is the catch, and what would you do?"
  answer: "Inverting v = Vmax·S/(Km + S) gives 1/v = 1/Vmax + (Km/Vmax)(1/S), a straight line. But reciprocals magnify the errors in the smallest rates, and those low-concentration points also lie far out on the axis, so the least reliable data dominate the fit. Fit the original curve by nonlinear least squares instead, or at least use weights. The linear fit is useful for starting values and for display."
  points:
    - {point: "The intercept is 1/Vmax and the slope is Km/Vmax.", ask: "What do the line's coefficients correspond to?"}
    - {point: "Reciprocals let noise in the smallest rates dominate.", ask: "Which observations control the line?"}
    - {point: "Fit the untransformed curve by nonlinear least squares.", ask: "What is the better estimator?"}
  misconceptions:
    - {claim: "The transformed and direct fits give identical estimates.", correction: "They weight the errors differently."}
    - {claim: "The high-concentration points dominate the reciprocal plot.", correction: "They bunch near the axis; low concentrations dominate."}
k-ledoit-wolf:
  question: "You estimate a covariance matrix for 500 stocks from 250 days. What is wrong with the sample estimate, and what does Ledoit-Wolf shrinkage do?"
  answer: "With more stocks than days, the sample matrix is singular, so some portfolios appear riskless and an optimiser piles into them. Its largest eigenvalues are too large and its smallest too small. Ledoit-Wolf takes a weighted average of the sample matrix and a structured target, such as a scaled identity. The weight comes from a formula that minimises expected squared error. This adds bias, cuts variance and gives an invertible matrix."
  points:
    - {point: "The sample matrix is singular.", ask: "Can you invert it?"}
    - {point: "It blends the sample matrix with a simple structured target.", ask: "What is the shrunk estimate made of?"}
  misconceptions:
    - {claim: "Shrinkage makes the estimate unbiased.", correction: "It adds bias to reduce variance."}
    - {claim: "Sampling noise makes the smallest eigenvalues too large.", correction: "They are too small; the largest are too large."}
k-grs:
  question: "You regress 25 portfolios' excess returns on a set of traded factors. What does the GRS test ask, and how can you interpret it in terms of Sharpe ratios?"
  answer: "It tests whether all 25 intercepts, the alphas, are jointly zero, allowing for correlation among the residuals. Equivalently, it asks whether adding the test portfolios to the factors raises the maximum Sharpe ratio by more than chance. Rejection means the factors are not mean-variance efficient. The exact F distribution assumes independent normal errors, and there must be more periods than portfolios plus factors. Results depend on the test assets chosen."
  points:
    - {point: "The null is that all the alphas are jointly zero.", ask: "Which coefficients are tested?"}
    - {point: "It asks whether the portfolios improve on the factors' best Sharpe ratio.", ask: "What would a rejection mean to an investor?"}
  misconceptions:
    - {claim: "It tests whether the factor loadings are zero.", correction: "It tests the intercepts."}
    - {claim: "Failing to reject proves that the model prices all assets.", correction: "Power may be low, and only these assets were tested."}
k-adstock:
  question: "In a marketing-mix regression, what do the adstock and saturation transforms capture, and why might the estimated returns still mislead?"
  answer: "Adstock captures carry-over: this week's effective advertising is current spend plus a fraction of last week's adstock. Saturation is a flattening curve, so extra spend has diminishing returns. The estimates can still mislead because budgets follow expected demand, for example at Christmas, so advertising gets credit for sales that would have happened anyway. Channels also move together, which makes them hard to separate. Geographic experiments help calibrate the model."
  points:
    - {point: "Adstock carries advertising's effect into later periods.", ask: "What does last week's campaign do this week?"}
    - {point: "Saturation gives diminishing returns to spend.", ask: "Does the second million do as much as the first?"}
    - {point: "Spend follows expected demand, which confounds the estimate.", ask: "How are budgets set?"}
  misconceptions:
    - {claim: "A good fit to sales shows the channel effects are causal.", correction: "Very different attributions can fit equally well."}
    - {claim: "A higher retention rate makes the effect fade faster.", correction: "It makes it last longer."}
k-repeat-sales:
  question: "How does a repeat-sales regression produce a house price index, what does it control for, and what are its weaknesses?"
  answer: "For homes sold twice, regress the log price change on period dummies coded minus one at purchase and plus one at resale. The coefficients are the log index. Comparing each house with itself removes its unchanging qualities, such as location. But homes that sell repeatedly may be unrepresentative, and renovations are mistaken for price growth. Past index values are revised as new pairs arrive, and long gaps between sales are usually downweighted."
  points:
    - {point: "Regress each home's log price change on dummies for its sale dates.", ask: "What are the outcome and the regressors?"}
    - {point: "Unchanging house quality cancels out.", ask: "Why are no house characteristics needed?"}
    - {point: "Resold homes may be unrepresentative, or altered between sales.", ask: "What can bias the index?"}
  misconceptions:
    - {claim: "Published index values never change with later data.", correction: "New pairs revise earlier periods."}
    - {claim: "The method automatically controls for renovations.", correction: "It assumes the home is unchanged."}
k-judge-leniency:
  question: "Explain the judge-leniency design for the effect of prison on reoffending. Whose effect does it estimate, and what can break it?"
  answer: "Cases are randomly assigned to judges who differ in harshness, so a judge's incarceration rate in other cases serves as an instrument for prison. It estimates the effect for marginal defendants, whose sentence depends on which judge they draw. Exclusion fails if harsh judges also differ in other ways, such as fines. Monotonicity fails if a judge is harsh on some offences and lenient on others. Leave the defendant's own case out of the rate."
  points:
    - {point: "The randomly assigned judge's harshness is an instrument for prison.", ask: "Where does the random variation come from?"}
    - {point: "It identifies the effect for borderline defendants.", ask: "Does it apply to everyone?"}
    - {point: "Judges may act through other channels, or rank cases differently.", ask: "Which assumptions does random assignment not deliver?"}
  misconceptions:
    - {claim: "It gives the average effect for all defendants.", correction: "Only for those whose sentence depends on the judge."}
    - {claim: "Random assignment guarantees the exclusion restriction.", correction: "Judges can affect outcomes in other ways."}
k-scad:
  question: "How do the SCAD and MCP penalties differ from the lasso's, what does that buy, and what does it cost?"
  answer: "Near zero they behave like the lasso, so they still produce exact zeros. For large coefficients the penalty flattens to a constant, so strong effects are left almost unshrunk, avoiding the lasso's bias. The cost is a non-convex objective, which can have several local minima and depend on the starting point. There is also a second tuning parameter for the concavity. With weak signals the lasso may predict better."
  points:
    - {point: "The penalty levels off, so large coefficients are hardly shrunk.", ask: "What happens to a strong effect?"}
    - {point: "The objective is non-convex, with possible local minima.", ask: "Why is optimisation harder?"}
  misconceptions:
    - {claim: "They do not produce exact zeros.", correction: "They keep the lasso's kink at zero."}
    - {claim: "They penalise large coefficients more heavily than the lasso.", correction: "They penalise them less."}
k-modified-poisson:
  question: "A binary outcome occurs in 40% of patients, and a colleague fits a Poisson regression to it. Why might that be deliberate, and what precautions are needed?"
  answer: "With a log link, the exponentiated coefficients are risk ratios. Logistic regression gives odds ratios, which lie further from one than risk ratios when the outcome is common. The Poisson variance is too large for binary data, so default standard errors are conservative and sandwich errors should be used. The log-binomial model has the same target but often fails to converge. Fitted risks can exceed one."
  points:
    - {point: "It estimates risk ratios rather than odds ratios.", ask: "What does exp(coefficient) mean here?"}
    - {point: "Use robust (sandwich) standard errors.", ask: "Can you trust the default intervals?"}
    - {point: "Fitted risks can exceed one.", ask: "What may go wrong with the predictions?"}
  misconceptions:
    - {claim: "The default Poisson standard errors are too small here.", correction: "For binary data they are too large."}
    - {claim: "Odds ratios approximate risk ratios well for common outcomes.", correction: "Only for rare ones."}
k-stochastic-frontier:
  question: "How does stochastic frontier analysis differ from an ordinary production regression, and what lets it tell inefficiency from luck?"
  answer: "It splits the error into symmetric noise and a one-sided inefficiency term that can only lower output. The fitted function then describes best practice rather than the average firm. In a cross-section the two are separated by distributional assumptions, typically normal and half-normal, which imply negatively skewed residuals. If the residuals skew the wrong way, estimated inefficiency collapses to zero. Scores for individual firms are noisy."
  points:
    - {point: "The error is symmetric noise plus one-sided inefficiency.", ask: "What are the two parts of the error?"}
    - {point: "They are separated by the residuals' skewness, under assumed distributions.", ask: "What feature of the data identifies the split?"}
  misconceptions:
    - {claim: "Every shortfall from the frontier is counted as inefficiency.", correction: "That is a deterministic frontier; here part is noise."}
    - {claim: "The split needs no distributional assumptions.", correction: "In a cross-section it rests on them."}
k-conley:
  question: "You regress income on a historical variable across neighbouring districts. What problem do Conley standard errors address, how, and what must you choose?"
  answer: "Nearby districts have correlated errors and similar regressors, so there is less independent information than the row count suggests and ordinary standard errors are too small. Conley's sandwich estimator includes residual cross-products for pairs within a distance cutoff, often with declining weights. You must choose that cutoff; too short misses correlation and too long makes the estimate unreliable. The coefficients are unchanged, so spatial confounding remains."
  points:
    - {point: "Nearby places have correlated errors, so precision is overstated.", ask: "What is wrong with the usual standard errors?"}
    - {point: "Allow covariance between pairs within a chosen distance cutoff.", ask: "Which pairs enter the variance formula?"}
  misconceptions:
    - {claim: "They remove bias from omitted geographic variables.", correction: "The coefficients do not change."}
    - {claim: "The larger the cutoff, the safer the result.", correction: "Very large cutoffs give unreliable, often too small, errors."}
k-treynor-mazuy:
  question: "How would you test with a regression whether a fund manager can time the market, and how could a manager without skill pass?"
  answer: "Regress the fund's excess return on the market's excess return and its square, as in the Treynor-Mazuy model. A positive coefficient on the square means a convex payoff: higher beta when the market rises and lower when it falls. But buying options creates the same convexity without any foresight. The premium paid then shows up as a negative intercept. Monthly returns have little power to detect timing done from day to day."
  points:
    - {point: "Add the squared market return and look for a positive coefficient.", ask: "Which term measures timing, and with what sign?"}
    - {point: "Option-like positions create convexity without skill.", ask: "How could the pattern be bought?"}
  misconceptions:
    - {claim: "A high linear beta shows timing ability.", correction: "It shows only market exposure."}
    - {claim: "Selling options makes a manager look like a good timer.", correction: "It gives concavity, which looks like bad timing."}
k-midas:
  question: "You want to forecast quarterly GDP from daily financial data. What does a MIDAS regression do, and why not just average the days or include them all?"
  answer: "MIDAS regresses the quarterly outcome on many daily lags whose weights follow a smooth function of two or three parameters, such as an exponential Almon or beta curve. A free coefficient for every day would overfit the few quarters available. A simple average forces equal weights, although recent days may matter more. It is usually fitted by nonlinear least squares. For monthly predictors, unrestricted lags often do just as well."
  points:
    - {point: "The lag weights follow a curve with a few parameters.", ask: "How are the daily coefficients tied together?"}
    - {point: "One free coefficient per day would overfit.", ask: "Why not include them all?"}
    - {point: "Averaging forces every day to count equally.", ask: "What does the quarterly mean impose?"}
  misconceptions:
    - {claim: "MIDAS interpolates GDP to a daily frequency.", correction: "The outcome stays quarterly."}
    - {claim: "Daily predictors multiply the number of observations.", correction: "There is still one row per quarter."}
k-clark-west:
  question: "You compare out-of-sample squared errors of a return forecast against the historical mean, which it nests. Why is the plain comparison tilted, and what does the Clark-West adjustment do?"
  answer: "Under the null, the larger model estimates coefficients that are really zero, which adds noise, so its squared error is expected to be higher. The usual equal-accuracy test therefore rejects too rarely. Clark-West subtracts the mean squared difference between the two forecasts from the larger model's error, then runs a one-sided t-test. Rejection shows predictability in the population; the larger model may still forecast worse in practice."
  points:
    - {point: "Estimating useless coefficients handicaps the larger model under the null.", ask: "Which model should win if the predictor is worthless?"}
    - {point: "Subtract the squared gap between the forecasts from the larger model's loss.", ask: "What is the correction term?"}
  misconceptions:
    - {claim: "Out of sample, the plain comparison favours the larger model.", correction: "Under the null it favours the smaller."}
    - {claim: "A rejection guarantees that the larger model had lower error.", correction: "It can reject with a negative out-of-sample R²."}
k-lee-bounds:
  question: "In a randomised training programme, wages are seen only for the employed: 80% of the treated and 60% of controls. How do Lee bounds work, and what do they assume?"
  answer: "The treated group has extra workers, a quarter of those observed, since 20 divided by 80 is 25%. Trim that share from the top of treated wages for a lower bound, and from the bottom for an upper bound, comparing each mean with the controls. This assumes monotonicity: training never costs anyone a job. The bounds apply to people who would work either way. They do not narrow to a point with more data."
  points:
    - {point: "Trim the treated group's highest, then lowest, wages to get two bounds.", ask: "How are the two extremes formed?"}
    - {point: "The share trimmed is 25%.", ask: "How many of the treated workers are removed?"}
    - {point: "Treatment must move employment in one direction only.", ask: "What is assumed about selection?"}
  misconceptions:
    - {claim: "The bounds shrink to a point as the sample grows.", correction: "Their width reflects the employment gap."}
    - {claim: "Randomisation makes the comparison among the employed unbiased.", correction: "Employment is itself affected by treatment."}
k-stability-selection:
  question: "The lasso picks different variables each time you perturb the data. What is stability selection, what does it offer, and where does it struggle?"
  answer: "Run the lasso on many random half-samples and record how often each variable is chosen. Keep those whose frequency exceeds a threshold, typically 60% to 90%. Under an exchangeability assumption this bounds the expected number of false selections, and the result is less sensitive to the penalty. Highly correlated predictors split the votes, so all of them may be missed. It is conservative, and yields a set of variables rather than coefficients."
  points:
    - {point: "Refit on many subsamples and keep the frequently chosen variables.", ask: "What is the procedure?"}
    - {point: "It bounds the expected number of false selections.", ask: "Is there any guarantee?"}
    - {point: "Correlated predictors split the votes.", ask: "What happens to two near-duplicates?"}
  misconceptions:
    - {claim: "A selection frequency is the probability that the variable is causal.", correction: "It measures only how repeatable the selection is."}
    - {claim: "Variables chosen in any one run are kept.", correction: "They must pass a high frequency threshold."}
k-rif:
  question: "How does an unconditional quantile (RIF) regression differ from ordinary quantile regression at the 10th percentile of wages, and how is it computed?"
  answer: "Ordinary quantile regression describes the 10th percentile among people with the same covariates, who need not be low paid overall. RIF regression estimates how a small shift in a covariate moves the 10th percentile of the whole population. Replace each wage by its recentred influence function, a rescaled indicator of being below that quantile, and run least squares. The scaling needs a density estimate, and the result is a local approximation."
  points:
    - {point: "Ordinary quantile regression concerns rank among people with the same covariates.", ask: "The 10th percentile of what?"}
    - {point: "RIF targets the quantile of the whole population.", ask: "Which distribution does RIF speak about?"}
    - {point: "Run OLS on a rescaled indicator of being below the quantile.", ask: "What is the dependent variable?"}
  misconceptions:
    - {claim: "Quantile regression is least squares on the lowest-paid tenth.", correction: "It uses all observations, with an asymmetric loss."}
    - {claim: "RIF estimates are exact for large policy changes.", correction: "They are first-order approximations."}
k-schoenfeld:
  question: "What do Schoenfeld residuals check in a Cox regression, how do you read their plot, and what would you do if the check fails?"
  answer: "They check proportional hazards, meaning that a covariate's hazard ratio is constant over time. At each event, the residual is the failing subject's covariate minus its risk-weighted average among those still at risk. Plotted against time, the scaled residuals should be flat; a trend shows the effect changing. Then stratify on that variable, or let its coefficient vary with time. Stratifying gives up its hazard ratio. Large samples flag trivial departures."
  points:
    - {point: "They check that the hazard ratio is constant over time.", ask: "Which assumption is at stake?"}
    - {point: "A trend against time signals a violation.", ask: "What should the plot look like?"}
    - {point: "Stratify, or allow a time-varying coefficient.", ask: "How would you repair the model?"}
  misconceptions:
    - {claim: "The Cox model needs a constant baseline hazard.", correction: "The baseline may have any shape."}
    - {claim: "Stratifying on a variable still gives its hazard ratio.", correction: "Its effect is absorbed into the baselines."}
k-gmm-two-step:
  question: "In two-step GMM with more moments than parameters, what is each step for, and why do people distrust it in small samples?"
  answer: "The first step uses a simple weight matrix to get consistent estimates, from which the covariance of the moments is estimated. The second re-estimates with the inverse of that covariance as weights, so noisy moments count less. This is asymptotically efficient. In small samples the weight matrix is noisy and correlated with the moments, causing bias and standard errors that are too small, especially with many moments. With exact identification the weights are irrelevant."
  points:
    - {point: "Step one gives preliminary estimates for computing the moments' covariance.", ask: "Why is a first pass needed?"}
    - {point: "Step two weights by the inverse covariance, favouring precise moments.", ask: "What is the efficient weighting?"}
    - {point: "Noisy estimated weights cause bias and overconfident standard errors.", ask: "What goes wrong with little data?"}
  misconceptions:
    - {claim: "The first-step estimator is inconsistent.", correction: "It is consistent, just inefficient."}
    - {claim: "Adding moments always improves small-sample performance.", correction: "Many moments worsen the bias."}
k-calibration-slope:
  question: "A clinical risk model has a calibration slope of 0.7 at a new hospital. How is that number obtained, what does it mean, and does fixing it change the AUC?"
  answer: "Fit a logistic regression of the new outcomes on the model's predicted log-odds; the coefficient is the calibration slope, ideally one. At 0.7 the predictions are too extreme, with high risks too high and low risks too low, which often reflects overfitting. Multiply the linear predictor by 0.7 and re-estimate the intercept. That transformation keeps patients in the same order, so the AUC is unchanged."
  points:
    - {point: "Regress the observed outcomes on the predicted log-odds.", ask: "Which regression gives the slope?"}
    - {point: "The predicted risks are too extreme.", ask: "What is wrong with the highest and lowest predictions?"}
    - {point: "Recalibration leaves the AUC unchanged.", ask: "Does the ranking move?"}
  misconceptions:
    - {claim: "A slope of 0.7 means that every risk is 30% too high.", correction: "The slope concerns spread, not overall level."}
    - {claim: "Rescaling the linear predictor improves discrimination.", correction: "The ranking is unchanged."}
k-missing-indicator:
  question: "A colleague fills a missing covariate with zero and adds a was-missing dummy. When is that acceptable, and when does it bias the regression?"
  answer: "In a randomised trial it is fine for baseline covariates, since treatment is independent of both the covariate and its missingness. It can also help prediction, if values go missing in the same way at deployment. In an observational study it leaves the incomplete rows unadjusted for that confounder, so the exposure effect is biased even when data are missing completely at random. Multiple imputation is usually better there."
  points:
    - {point: "It is fine for baseline covariates in trials, or for pure prediction.", ask: "Where would you allow it?"}
    - {point: "Rows with a missing confounder stay unadjusted, biasing the effect.", ask: "What goes wrong in an observational study?"}
  misconceptions:
    - {claim: "It is unbiased whenever data are missing completely at random.", correction: "Residual confounding remains even then."}
    - {claim: "The fill value changes the fitted values of a linear model.", correction: "The dummy absorbs any constant."}
k-har:
  question: "What are the regressors in the HAR model of realised volatility, why does it work so well, and what should you watch when fitting it?"
  answer: "Tomorrow's realised volatility is regressed on today's value and its averages over the past week and month, about 5 and 22 trading days. These three terms mimic volatility's slowly decaying memory with very few parameters, and can be fitted by least squares. Realised variance is skewed and heteroskedastic, so a few crisis days dominate the fit; logs or weighted least squares help. It is a restricted AR(22), not a true long-memory process."
  points:
    - {point: "Past daily, weekly and monthly average volatility.", ask: "What is on the right-hand side?"}
    - {point: "It imitates long memory with very few parameters.", ask: "Which feature of volatility does it capture?"}
    - {point: "Extreme days dominate least squares, so use logs or weights.", ask: "What does a crash do to the fit?"}
  misconceptions:
    - {claim: "HAR is a true long-memory process.", correction: "It is a restricted finite autoregression."}
    - {claim: "It forecasts the direction of returns.", correction: "It forecasts their variability."}
k-error-correction:
  question: "An error-correction regression for monthly retail fuel prices has a coefficient of −0.25 on last month's gap from the long-run relation with crude. Interpret it. Why not just regress changes on changes?"
  answer: "Other things equal, a quarter of last month's deviation from equilibrium is closed each month: when retail prices are too high, they fall. That implies a half-life of about 2.4 months. A regression purely in differences throws away the long-run relation between the levels, so nothing pulls the two series back together. The model requires cointegration. A positive coefficient would push retail prices away from equilibrium."
  points:
    - {point: "A quarter of the gap closes each month.", ask: "What does the size of the coefficient say?"}
    - {point: "Differences alone lose the long-run link between the levels.", ask: "What would the simpler model leave out?"}
  misconceptions:
    - {claim: "The gap is fully closed after four months.", correction: "It decays geometrically; about a third remains."}
    - {claim: "The negative sign means dearer crude lowers retail prices.", correction: "It means that deviations are corrected."}
k-vasicek-beta:
  question: "A stock's regression beta is 1.8 with a large standard error. What does the Vasicek adjustment do, why, and how does it differ from the Blume rule?"
  answer: "It pulls the estimate towards the cross-sectional mean, around one, because extreme betas are partly estimation error and tend to be less extreme next period. The weight depends on precision: the larger the stock's standard error relative to the spread of true betas, the more it shrinks. Blume's rule uses the same weights for every stock, about two thirds on the estimate and one third on one, giving 1.53 here."
  points:
    - {point: "It pulls the beta towards the average, about one.", ask: "In which direction does 1.8 move?"}
    - {point: "Extreme estimates are partly noise.", ask: "Why not trust the raw figure?"}
    - {point: "Vasicek shrinks noisier betas more; Blume uses fixed weights.", ask: "Is every stock treated alike?"}
  misconceptions:
    - {claim: "The betas are shrunk towards zero.", correction: "The target is the cross-sectional mean."}
    - {claim: "Precisely estimated betas are shrunk most.", correction: "They are shrunk least."}
k-cloglog:
  question: "When would you choose a complementary log-log link for a binary regression, how does its shape differ from the logit, and what do its coefficients mean?"
  answer: "It suits outcomes that record whether at least one event happened in an interval, such as default within a month, since it follows from a continuous-time proportional hazards model. The link is log(−log(1 − p)). Unlike the logit it is asymmetric, approaching one faster than zero, so swapping the outcome's labels changes the fit. Exponentiated coefficients are hazard ratios. For rare events it is nearly the same as the logit."
  points:
    - {point: "Use it for whether an event occurred within a time interval.", ask: "What kind of process leads to it?"}
    - {point: "The curve is asymmetric.", ask: "Are the two tails alike?"}
    - {point: "Exponentiated coefficients are hazard ratios.", ask: "How do you read exp(b)?"}
  misconceptions:
    - {claim: "Its exponentiated coefficients are odds ratios.", correction: "They are hazard ratios."}
    - {claim: "Swapping zeros and ones just flips the signs.", correction: "That holds for symmetric links only."}
k-bunching:
  question: "How does a bunching estimator use a kink in the tax schedule, where does regression come in, and what is the catch?"
  answer: "When the marginal rate rises at a threshold, people who would have earned a little more pile up there, and the excess mass indicates how responsive taxable income is. The counterfactual is estimated by fitting a polynomial to the histogram counts, leaving out a window around the kink. Results depend on that window and on the assumed shape. Frictions keep people from adjusting, so the long-run elasticity is understated. Round numbers also attract heaps."
  points:
    - {point: "Excess mass at the threshold measures responsiveness to tax.", ask: "What does the size of the spike tell you?"}
    - {point: "Fit a smooth counterfactual to the counts, excluding the kink's neighbourhood.", ask: "How do you know what would have been there?"}
    - {point: "Adjustment frictions make it understate the elasticity.", ask: "What if people cannot choose their income freely?"}
  misconceptions:
    - {claim: "No bunching proves that people do not respond to tax.", correction: "Frictions can hide a real response."}
    - {claim: "At a kink, earning slightly more lowers take-home pay.", correction: "That is a notch; a kink changes only the marginal rate."}
k-mars:
  question: "What does MARS (multivariate adaptive regression splines) build its model from, how does it choose the terms, and where is it weak?"
  answer: "It uses hinge functions such as max(0, x − t), and their products for interactions, giving a continuous fit that is piecewise linear in each variable. A forward pass greedily adds the pair of hinges that most reduces squared error. A backward pass then prunes terms using generalised cross-validation. The knots are unstable, especially with correlated predictors, and the outer pieces extrapolate without limit. Ordinary p-values for the chosen terms ignore the search."
  points:
    - {point: "Hinge functions, max(0, x − t), and their products.", ask: "What does one term look like?"}
    - {point: "Add terms greedily, then prune them.", ask: "What are the two passes?"}
    - {point: "The chosen knots and variables are unstable.", ask: "What happens on a slightly different sample?"}
  misconceptions:
    - {claim: "The user must specify the knots in advance.", correction: "They are found from the data."}
    - {claim: "Its fit is piecewise constant, like a tree's.", correction: "It is continuous and piecewise linear."}
k-aipw:
  question: "What makes the augmented inverse-probability-weighted estimator doubly robust? How is it built, and when does it behave badly?"
  answer: "It starts with an outcome regression's predictions under each treatment, and adds that regression's residuals weighted by the inverse probability of the treatment received. It is consistent if either the outcome model or the propensity model is correct. With propensities near zero or one, a few huge weights make it very unstable. If both models are wrong it can be worse than plain regression, and it still assumes no unmeasured confounding."
  points:
    - {point: "Regression predictions plus inverse-propensity-weighted residuals.", ask: "Which two pieces are added?"}
    - {point: "Only one of the two models needs to be right.", ask: "What does doubly robust promise?"}
    - {point: "Extreme propensities make it unstable.", ask: "What if some people are almost never treated?"}
  misconceptions:
    - {claim: "Both models must be correct for consistency.", correction: "Either one is enough."}
    - {claim: "Double robustness covers unmeasured confounding.", correction: "It covers misspecification of one model only."}
k-spatial-lag:
  question: "In a spatial lag model, y = ρWy + Xβ + ε, what is Wy, why is least squares unsuitable, and is β the full effect of x?"
  answer: "Wy is a weighted average of the neighbours' outcomes, using a weight matrix chosen by the analyst. It is endogenous, because each area affects its neighbours and so its own error feeds into Wy. Use maximum likelihood, or the neighbours' covariates as instruments. β is not the full effect: a change spills over and feeds back through (I − ρW) inverse. With row-standardised weights, the total effect is β/(1 − ρ)."
  points:
    - {point: "Wy is a weighted average of neighbouring outcomes.", ask: "What does the lag contain?"}
    - {point: "It is correlated with the error, so OLS is inconsistent.", ask: "Why not treat it as an ordinary regressor?"}
    - {point: "Spillovers and feedback make the total effect differ from β.", ask: "What happens next door when x changes here?"}
  misconceptions:
    - {claim: "The spatial lag is the area's own outcome in the previous period.", correction: "It is the neighbours' outcome."}
    - {claim: "Robust standard errors make least squares valid here.", correction: "The coefficients themselves are inconsistent."}
k-forward-premium:
  question: "You regress the change in an exchange rate on the forward premium. What slope does uncovered interest parity predict, what was classically found, and how is that explained?"
  answer: "Uncovered interest parity predicts a slope of one: a high-interest currency should depreciate by the interest differential. Classic estimates for major currencies are well below one and often negative, so high-rate currencies tended to hold their value or rise, making the carry trade profitable. Explanations include a time-varying risk premium, rare crashes missing from the sample, and biased expectations. The R² is tiny, and the pattern has been weaker since 2008."
  points:
    - {point: "Parity predicts a slope of one.", ask: "What is the theoretical value?"}
    - {point: "Estimates are often negative: high-rate currencies tended to rise.", ask: "What do the data show?"}
    - {point: "A time-varying risk premium, or rare crashes, may explain it.", ask: "Is it free money?"}
  misconceptions:
    - {claim: "The finding is a riskless arbitrage.", correction: "The carry trade bears exchange-rate risk."}
    - {claim: "Parity says that high-interest currencies should appreciate.", correction: "It says they should depreciate."}
k-probit-scale:
  question: "A colleague compares logit coefficients from separate models for men and women, and concludes that training matters twice as much for men. What is the catch, and what would you compare instead?"
  answer: "In the latent-variable view, a logit identifies only the effect divided by the standard deviation of the unobserved error, which is fixed by convention. If women's outcomes have more unexplained variation, their coefficients are all smaller even when the underlying effects are equal. An interaction term in a pooled logit has the same problem. Compare predicted probabilities or average marginal effects, which do not depend on the arbitrary scale."
  points:
    - {point: "Coefficients are scaled by unobserved variation, which may differ between groups.", ask: "What else could halve a logit coefficient?"}
    - {point: "Compare effects on the probability scale.", ask: "Which quantity avoids the normalisation?"}
  misconceptions:
    - {claim: "A pooled model with an interaction solves it.", correction: "It assumes equal error variance in both groups."}
    - {claim: "More unexplained variation inflates logit coefficients.", correction: "It shrinks them towards zero."}
k-zipf-rank:
  question: "Someone regresses log rank on log size for cities, gets an R² of 0.98 and declares a power law. What does the slope estimate, and what is wrong with the evidence?"
  answer: "The slope is minus the tail exponent; Zipf's law corresponds to minus one. Rank is obtained by sorting size, so a high R² is nearly automatic, and lognormal data give it too. Sorting also makes the residuals strongly correlated, so the usual standard errors are far too small. Estimate the exponent by maximum likelihood above a threshold and compare rival distributions. Using rank minus one half reduces the regression's small-sample bias."
  points:
    - {point: "The slope is minus the tail exponent.", ask: "Which parameter does it correspond to?"}
    - {point: "Sorting gives a high R² for other distributions too.", ask: "Is 0.98 surprising?"}
    - {point: "The usual standard errors are far too small.", ask: "Can you trust the reported interval?"}
  misconceptions:
    - {claim: "A nearly straight log-log plot proves a power law.", correction: "A lognormal can look just as straight."}
    - {claim: "The residuals are independent because the cities are.", correction: "Ranking makes them strongly dependent."}
k-debiased-lasso:
  question: "Why can't you put an ordinary confidence interval around a lasso coefficient, and what does the debiased lasso do about it? What does it need?"
  answer: "Lasso estimates are shrunk towards zero and have a point mass there, so they are not normal around the truth. The debiased lasso adds a one-step correction: the residuals' correlation with the predictors, multiplied by an approximate inverse of their covariance matrix. The result is approximately normal, giving intervals even with more predictors than rows. It needs the true model to be very sparse. The corrected estimates are no longer sparse themselves."
  points:
    - {point: "Lasso estimates are biased towards zero and not normal.", ask: "Where would the interval be centred?"}
    - {point: "Add back a correction computed from the residuals.", ask: "How is the shrinkage undone?"}
    - {point: "The true model must be sparse.", ask: "What is assumed about the real coefficients?"}
  misconceptions:
    - {claim: "The debiased estimates keep the lasso's zeros.", correction: "They are generally all non-zero."}
    - {claim: "Refitting OLS on the selected variables always gives valid intervals.", correction: "That ignores the selection step."}
k-markov-switching:
  question: "What is a Markov-switching regression, and why might a backtest that uses its regime probabilities look too good?"
  answer: "The coefficients or the error variance depend on an unobserved state, which follows a Markov chain with estimated transition probabilities. The model gives a probability for each regime at each date. Smoothed probabilities use the whole sample, including later data, so trading on them is look-ahead. Use filtered probabilities, with parameters estimated only on the past; these recognise switches late. The likelihood has local maxima, and testing the number of regimes is non-standard."
  points:
    - {point: "Parameters depend on a hidden state following a Markov chain.", ask: "What switches, and what drives it?"}
    - {point: "Smoothed probabilities use future data.", ask: "What did the model know on each date?"}
  misconceptions:
    - {claim: "The regimes must be labelled in advance.", correction: "They are inferred from the data."}
    - {claim: "Filtered probabilities use the whole sample and smoothed ones only the past.", correction: "It is the other way round."}
k-kyle-lambda:
  question: "You regress five-minute price changes on signed order flow. What does the slope, Kyle's lambda, measure, and why is it a poor guide to the cost of your own large order?"
  answer: "Lambda is the price move per unit of net buying, so a high value means an illiquid market. The impact of a large order is concave, roughly the square root of its size, so linear extrapolation from small flows misleads. Order flow is also endogenous: people trade on news that would have moved the price anyway, so the slope is not the causal effect of an uninformed trade. Lambda varies over the day."
  points:
    - {point: "It is price impact per unit of net buying, a measure of illiquidity.", ask: "What does a large slope say about the market?"}
    - {point: "Impact is concave in size, roughly a square root.", ask: "Does ten times the size move the price ten times as far?"}
    - {point: "Observed flow is tied to information, so the slope is not causal.", ask: "Why were those other people trading?"}
  misconceptions:
    - {claim: "A high lambda means a deep, liquid market.", correction: "It means prices move easily."}
    - {claim: "Total unsigned volume is the right regressor.", correction: "It must be buys minus sells."}
k-quantile-residuals:
  question: "The residual plot of a Poisson regression with low counts shows curved stripes. Is the model wrong? What do randomised quantile residuals do?"
  answer: "Not necessarily: the stripes arise because the outcome takes only a few integer values, one band for each. Randomised quantile residuals put each observation through its fitted cumulative distribution, drawing uniformly within the jump at that count, and then convert to a normal score. Under a correct model they are approximately standard normal, so remaining patterns suggest misfit. They change with the random seed, so look at several draws."
  points:
    - {point: "The stripes come from discreteness, not from misfit.", ask: "Would a correct model show them?"}
    - {point: "Apply the fitted CDF, randomising within its jump.", ask: "How is each residual computed?"}
    - {point: "Under a correct model they are standard normal (or uniform).", ask: "What should they look like?"}
  misconceptions:
    - {claim: "Stripes show that the model is misspecified.", correction: "They appear with any low counts."}
    - {claim: "The randomisation changes the fitted coefficients.", correction: "It is applied after fitting."}
k-control-function:
  question: "What is the control-function way of handling an endogenous regressor, how does it relate to two-stage least squares, and what extra does it give you?"
  answer: "Regress the endogenous variable on the instruments and controls, then add that residual to the outcome equation alongside the original variable. The residual absorbs the part that is correlated with the error. In a linear model the coefficient is identical to two-stage least squares. A t-test on the residual tests for endogeneity, and the approach extends to nonlinear models under stronger assumptions. It still needs an instrument, and standard errors must allow for the first stage."
  points:
    - {point: "Include the first-stage residual as an extra regressor.", ask: "What is carried over from the first stage?"}
    - {point: "In the linear case it equals two-stage least squares.", ask: "Do the two estimates differ?"}
    - {point: "The residual's coefficient gives a test of endogeneity.", ask: "What does the extra coefficient tell you?"}
  misconceptions:
    - {claim: "It removes the need for an instrument.", correction: "Without one, the residual is collinear with the regressors."}
    - {claim: "The residual's t-test checks that the instrument is valid.", correction: "It assumes validity and tests the regressor's exogeneity."}
k-spike-slab:
  question: "What is a spike-and-slab prior in regression, what does it give you for each predictor, and what are the practical difficulties?"
  answer: "Each coefficient's prior is a mixture of a spike at zero and a wide slab for real effects. The posterior gives each predictor an inclusion probability, and predictions average over models. With p predictors there are 2 to the p models, so sampling is slow and mixes poorly with correlated predictors. The results are also sensitive to the slab's width: a very diffuse slab favours leaving variables out."
  points:
    - {point: "A mixture of mass at zero and a wide distribution.", ask: "What are the spike and the slab?"}
    - {point: "Each predictor gets a posterior probability of inclusion.", ask: "What do you report per variable?"}
    - {point: "Exploring the huge model space is computationally hard.", ask: "What happens with thousands of predictors?"}
  misconceptions:
    - {claim: "A very wide slab is harmless and uninformative.", correction: "It pushes inclusion probabilities towards zero."}
    - {claim: "An inclusion probability is a p-value.", correction: "It is the posterior chance that the coefficient is non-zero."}
k-factor-risk-model:
  question: "In a fundamental equity risk model of the Barra type, what is known and what does the regression estimate? How do you get a stock covariance matrix from it?"
  answer: "The exposures, such as industry, size and value, are computed from company data and treated as known. Each period, a cross-sectional regression of stock returns on those exposures estimates the factor returns. The covariance matrix is XFX' plus a diagonal of specific variances, where F is the covariance of the factor returns. This assumes that residuals are uncorrelated across stocks, so a missing common factor understates the risk of portfolios concentrated in it."
  points:
    - {point: "Exposures are known; cross-sectional regressions estimate the factor returns.", ask: "What are the coefficients?"}
    - {point: "Covariance is XFX' plus diagonal specific variance.", ask: "How do the pieces combine?"}
  misconceptions:
    - {claim: "The factor returns are observed and the regression estimates the exposures.", correction: "That describes a time-series model."}
    - {claim: "Specific risk can be left out for a concentrated portfolio.", correction: "It diversifies away only across many names."}
k-koyck:
  question: "In the model y(t) = a + 2·x(t) + 0.6·y(t−1) + error, what are the immediate and long-run effects of a permanent unit rise in x, and what does the form assume?"
  answer: "The immediate effect is 2. It then feeds through the lagged outcome, adding 1.2, 0.72 and so on, for a long-run effect of 2/(1 − 0.6) = 5. This Koyck form assumes that the lag effects decay geometrically from the first period, at the same rate for every regressor, so it cannot show a delayed peak. The long-run estimate becomes very uncertain as the lag coefficient nears one. Serially correlated errors make least squares inconsistent."
  points:
    - {point: "The immediate effect is 2.", ask: "What happens in the first period?"}
    - {point: "The long-run effect is 2/(1 − 0.6) = 5.", ask: "Where does y settle?"}
    - {point: "It assumes geometrically decaying lag effects.", ask: "What shape is imposed on the response?"}
  misconceptions:
    - {claim: "The long-run effect is 2 + 0.6, or 2/0.6.", correction: "Divide by one minus the lag coefficient."}
    - {claim: "The form allows the per-period effect to peak after a delay.", correction: "It is largest at once and then decays."}
k-conditional-logit-matched:
  question: "Each case in a study is matched to one control of the same age and sex. Why use conditional logistic regression, which pairs are informative, and what can't you estimate?"
  answer: "Each pair has its own baseline risk, and conditioning on there being one case per pair removes those intercepts. Fitting a dummy per pair instead is biased; for a single binary exposure it squares the odds ratio. Only pairs that differ in exposure contribute, and the odds ratio is the ratio of the two kinds of discordant pair. The effects of age and sex cannot be estimated, though their interactions with exposure can."
  points:
    - {point: "Conditioning removes each pair's own intercept.", ask: "What happens to the pair-specific baselines?"}
    - {point: "Only pairs that differ in exposure contribute.", ask: "What does a pair of two smokers tell you?"}
    - {point: "The matching variables' own effects cannot be estimated.", ask: "Can you get an odds ratio for age?"}
  misconceptions:
    - {claim: "A dummy for each pair in ordinary logistic regression gives the same answer.", correction: "It is biased away from one."}
    - {claim: "Concordant pairs pull the odds ratio towards one.", correction: "They drop out entirely."}
k-meta-regression:
  question: "What does a random-effects meta-regression of trial results on dose do, how are the trials weighted, and why be cautious about its slope?"
  answer: "Each trial is one data point, and its effect estimate is regressed on trial-level features to explain heterogeneity. The weight is one over the sum of its sampling variance and the residual between-trial variance. Dose was not randomised across trials, so the slope is observational and may be confounded by other differences between them. With few trials, power is low and trying many moderators yields false positives; about ten trials per moderator is a common guide."
  points:
    - {point: "Weights are 1/(sampling variance + between-trial variance).", ask: "What decides how much a trial counts?"}
    - {point: "Comparisons across trials are observational and may be confounded.", ask: "Does randomisation within trials protect the slope?"}
  misconceptions:
    - {claim: "The slope is causal because every trial was randomised.", correction: "Dose was not randomised between trials."}
    - {claim: "The effective sample size is the total number of patients.", correction: "The number of trials limits the analysis."}
k-roll-spread:
  question: "Regressing a stock's trade-to-trade price change on the previous one gives a strongly negative slope. Is that a trading signal? What does Roll's estimator make of it?"
  answer: "It is probably bid-ask bounce: trades alternate at random between the bid and the ask, which creates reversals with no change in value. You cannot capture it with market orders, because you pay the spread. Roll's estimator turns it into an effective spread, twice the square root of minus the first autocovariance of price changes. It is undefined when that autocovariance is positive. Using mid-quotes removes the bounce."
  points:
    - {point: "Trades bouncing between bid and ask create the reversal.", ask: "Where does the negative slope come from?"}
    - {point: "Spread = 2·sqrt(−autocovariance).", ask: "What is Roll's formula?"}
  misconceptions:
    - {claim: "The reversal can be captured with market orders.", correction: "Crossing the spread costs what the signal seems to earn."}
    - {claim: "Roll's estimator needs quote data.", correction: "It uses trade prices only."}
k-expectile:
  question: "What loss does expectile regression minimise, what is the 0.5 expectile, and how does it compare with quantile regression?"
  answer: "It minimises asymmetrically weighted squared errors, with weight tau on positive residuals and one minus tau on negative ones. At 0.5 that is ordinary least squares, so the expectile is the mean. The loss is smooth and can be fitted by iteratively reweighted least squares. Unlike quantiles, expectiles depend on how large the tail values are, so they are more sensitive to outliers. The 0.9 expectile is generally not the 90th percentile."
  points:
    - {point: "Squared errors, weighted differently above and below the fit.", ask: "How are over- and under-predictions charged?"}
    - {point: "The 0.5 expectile is the mean.", ask: "What do equal weights give?"}
    - {point: "It reacts to the size of extreme values, unlike a quantile.", ask: "What if the largest observation doubles?"}
  misconceptions:
    - {claim: "The 0.5 expectile is the median.", correction: "It is the mean."}
    - {claim: "Ninety percent of observations lie below the 0.9 expectile.", correction: "That defines the quantile."}
k-log-dummy:
  question: "In a regression of log wage, a dummy has a coefficient of 0.7. A report says the group earns 70% more. What is the right figure, and when is the shortcut acceptable?"
  answer: "The ratio is exp(0.7), about 2.01, so the group earns roughly 101% more, or double. Reading a coefficient directly as a percentage works only when it is small, below about 0.1, because exp(b) − 1 is then close to b. The conversion is asymmetric: a coefficient of −0.7 means about 50% less. Strictly, the comparison is of geometric means. Convert the ends of the confidence interval in the same way."
  points:
    - {point: "About 100% more, from exp(0.7) − 1.", ask: "How do you undo the log?"}
    - {point: "The shortcut works only for small coefficients.", ask: "Would you object if it were 0.04?"}
  misconceptions:
    - {claim: "The group earns about 200% more.", correction: "The ratio is two, an increase of 100%."}
    - {claim: "A coefficient of −0.7 means an equally large percentage fall.", correction: "It means about 50% less."}
k-j-test:
  question: "Two linear models for the same outcome use different regressors, and neither nests the other. How does the Davidson-MacKinnon J test compare them, and what is awkward about its verdicts?"
  answer: "Add the fitted values from model B to model A as one extra regressor, and t-test its coefficient. If it is significant, A is rejected, because B explains something that A misses. Then reverse the roles. Both models may be rejected, or neither, so the test need not pick a winner. Rejecting A does not show that B is true. It tends to over-reject in small samples, which bootstrapping helps."
  points:
    - {point: "Add one model's fitted values to the other and test their coefficient.", ask: "What is the auxiliary regression?"}
    - {point: "Both models may be rejected, or neither.", ask: "Does it always choose one?"}
  misconceptions:
    - {claim: "Rejecting one model proves the other correct.", correction: "The other may be rejected too."}
    - {claim: "A significant added term supports the model it was added to.", correction: "It counts against that model."}
k-hedonic:
  question: "How does a hedonic regression adjust a laptop price index for quality, and what can go wrong?"
  answer: "Regress log price on characteristics such as memory, processor and screen, with dummies for the periods. The time coefficients give the price change at constant quality, so a better machine at the same price counts as a price fall. Improvements that are not measured get mistaken for inflation. Pooling also assumes that the characteristics' implicit prices are stable, which is doubtful in technology, so agencies refit on short windows."
  points:
    - {point: "Control for product features, so time effects show constant-quality prices.", ask: "What is in the regression, and which part is the index?"}
    - {point: "Unmeasured quality changes are mistaken for price changes.", ask: "What about an improvement missing from the data?"}
    - {point: "The value of each feature may shift over time.", ask: "Can one set of slopes serve for ten years?"}
  misconceptions:
    - {claim: "A better machine at the same price raises the index.", correction: "It lowers the quality-adjusted price."}
    - {claim: "The same models must be on sale in every period.", correction: "The regression compares different models through their features."}
k-sliced-inverse:
  question: "What is sliced inverse regression for, how does it work, and which kind of relationship does it miss?"
  answer: "It finds a few linear combinations of the predictors that carry the information about y, without specifying the link function. Standardise the predictors, sort the rows into slices by y, average the predictors in each slice, and take the leading principal components of those means. It misses symmetric relationships such as y = x² with x symmetric about zero, since every slice has the same mean. Methods using slice variances, such as SAVE, can detect these."
  points:
    - {point: "It finds a few predictor combinations that matter for y.", ask: "What is the output?"}
    - {point: "Average the predictors within slices of y, then run PCA on those means.", ask: "What is done with the slices?"}
    - {point: "It misses symmetric, U-shaped dependence.", ask: "When do all the slice means coincide?"}
  misconceptions:
    - {claim: "It requires y to be linear in the predictors.", correction: "The link can be unknown and nonlinear."}
    - {claim: "The slices are formed on the predictors.", correction: "They are formed on the response."}
p-feasible-weights:
  question: "You want weighted least squares but do not know the error variances. How do you get weights, and when can this backfire?"
  answer: "Fit OLS, then regress the log squared residuals on the predictors to model the variance. Refit with weights equal to one over the fitted variances. In a small sample, or with a poor variance model, the weights are noisy and the result can be less precise than OLS. Keep robust standard errors in case the variance model is wrong."
  points:
    - {point: "Model the variance from a first fit's squared residuals.", ask: "Where does information on the spread come from?"}
    - {point: "Weight by one over the fitted variance.", ask: "What exactly is each row's weight?"}
    - {point: "Badly estimated weights can make it less precise than OLS.", ask: "Is it sure to be an improvement?"}
  misconceptions:
    - {claim: "Each row is weighted in proportion to its variance.", correction: "Noisy rows get less weight, not more."}
    - {claim: "Estimated weights always beat OLS.", correction: "The gain needs a good variance model and enough data."}
p-restricted-ls:
  question: "Theory says that two coefficients sum to one. How do you impose that in least squares, and what do you gain and risk?"
  answer: "Substitute b2 = 1 − b1 and regress y − x2 on x1 − x2, or use a Lagrange multiplier. With one fewer free parameter the estimates have lower variance. If the restriction is false they are biased, however large the sample. The residual sum of squares can only rise or stay the same, so test the restriction first."
  points:
    - {point: "Substitute the constraint into the model, or use a Lagrange multiplier.", ask: "How would you do it in ordinary software?"}
    - {point: "The estimates have lower variance.", ask: "What does the restriction buy you?"}
    - {point: "A false restriction causes bias.", ask: "What if the theory is wrong?"}
  misconceptions:
    - {claim: "A true constraint lowers the residual sum of squares.", correction: "A constrained minimum is never below the free one."}
    - {claim: "Dividing the free estimates by their sum gives the constrained fit.", correction: "The adjustment depends on their covariance."}
p-mean-imputation:
  question: "A colleague fills every gap in a column with the column's mean. What does that do to its spread and to its relationships with other variables?"
  answer: "The filled values sit exactly at the centre, so the variance is understated. They do not vary with anything else, so correlations are pulled towards zero. The mean stays as it was among the observed values, and its standard error is too small because invented values count as data. This happens even when values are missing completely at random."
  points:
    - {point: "The column's variance shrinks.", ask: "What happens to the standard deviation?"}
    - {point: "Correlations are pulled towards zero.", ask: "What happens to its association with another column?"}
  misconceptions:
    - {claim: "It distorts nothing if values are missing completely at random.", correction: "Variances and correlations are distorted even then."}
    - {claim: "It inflates correlations.", correction: "It weakens them."}
p-reml:
  question: "Why are mixed models usually fitted by REML, and for which comparison must you not use it?"
  answer: "Ordinary maximum likelihood treats the estimated mean as known, so it underestimates variance components, especially with few groups. REML maximises the likelihood of residual contrasts, from which the mean structure has been removed. Those contrasts change when the predictors change, so REML likelihoods cannot compare models with different predictors for the mean. Refit by ML for that."
  points:
    - {point: "Plain ML underestimates the variance components.", ask: "What is wrong with ordinary maximum likelihood?"}
    - {point: "REML likelihoods cannot compare models with different mean predictors.", ask: "Can you use it to test dropping a covariate?"}
  misconceptions:
    - {claim: "ML overestimates the variances.", correction: "It is biased downwards."}
    - {claim: "REML likelihoods are suited to testing whether a covariate belongs.", correction: "Refit both models by ML."}
p-fourier-terms:
  question: "How do Fourier terms put seasonality into a linear regression, why use them over dummies, and what do they handle badly?"
  answer: "Add pairs of sine and cosine columns at the seasonal frequency and its multiples. A few pairs describe a smooth yearly pattern with far fewer parameters than one dummy per day or week, and the period need not be an integer. Sharp spikes such as Christmas need very many harmonics and cause ripples, so give them their own indicators."
  points:
    - {point: "Add sine and cosine columns at the seasonal frequencies.", ask: "What are the new columns?"}
    - {point: "They need far fewer parameters than dummies.", ask: "What is the saving with daily data?"}
    - {point: "Sharp spikes are fitted poorly.", ask: "What sort of pattern defeats them?"}
  misconceptions:
    - {claim: "They make the model nonlinear, so OLS cannot fit it.", correction: "With a known period it is linear in the coefficients."}
    - {claim: "More harmonics give a smoother curve.", correction: "More harmonics allow more wiggles."}
p-locf:
  question: "What is last observation carried forward, and why is it distrusted in trials of a progressive disease?"
  answer: "A patient's missing visits are filled with their most recent measured value. That assumes nothing changes after dropout. In a disease that worsens, early leavers are frozen at a healthier score, so the arm with more dropout looks better than it is. It is therefore not reliably conservative, and it understates uncertainty. Mixed models or multiple imputation are preferred."
  points:
    - {point: "Gaps are filled with the patient's latest measured value.", ask: "What goes into the empty visit?"}
    - {point: "It flatters the arm with more dropout.", ask: "Which arm benefits when everybody is declining?"}
  misconceptions:
    - {claim: "It is always conservative.", correction: "It can exaggerate a benefit."}
    - {claim: "It extends each patient's trend.", correction: "It holds the value flat."}
p-random-slope:
  question: "What does a random slope add to a random-intercept model, and what goes wrong if you leave out one that is needed?"
  answer: "It lets the effect of a predictor differ between groups, with the slopes drawn from a distribution whose variance is estimated. A random intercept alone gives parallel lines. If slopes really vary and you omit this, the standard error of the average slope is too small and false positives multiply. The predictor must vary within groups."
  points:
    - {point: "The predictor's effect may differ from group to group.", ask: "Are the groups' lines still parallel?"}
    - {point: "Omitting it overstates the precision of the average effect.", ask: "What happens to the p-value?"}
  misconceptions:
    - {claim: "Leaving it out makes the test conservative.", correction: "It makes the test too liberal."}
    - {claim: "A random intercept already lets the effect vary.", correction: "It shifts only the level."}
p-aic-different-rows:
  question: "Adding a predictor with many missing values lowered AIC by 900. Why be suspicious, and what should you do?"
  answer: "The software silently dropped the rows where the new predictor is missing, so the two models were fitted to different data. The log-likelihood is a sum over rows, so its size changes with the number of rows whatever the quality of the fit. Refit both models on the same observations, or impute first, and then compare. Always check the reported n."
  points:
    - {point: "Incomplete rows were dropped, so the samples differ.", ask: "What is n in each fit?"}
    - {point: "The log-likelihood is a sum that scales with n.", ask: "Why does AIC care about that?"}
    - {point: "Refit both on identical rows.", ask: "How do you make it fair?"}
  misconceptions:
    - {claim: "AIC's penalty corrects for the sample size.", correction: "The penalty is twice the number of parameters."}
    - {claim: "BIC can be compared across different samples.", correction: "It too needs identical data."}
p-gauss-newton:
  question: "How does Gauss-Newton fit a model that is nonlinear in its parameters, and when does it fail?"
  answer: "It linearises the model around the current parameter values using the Jacobian, regresses the residuals on that Jacobian to get a step, and repeats. It needs only first derivatives. From a poor starting point it can diverge or settle in a local minimum, and a nearly singular Jacobian gives wild steps. Levenberg-Marquardt adds damping to steady it."
  points:
    - {point: "It repeatedly solves a linearised least-squares problem.", ask: "What happens in one iteration?"}
    - {point: "A poor start can mean divergence or a local minimum.", ask: "Does the initial guess matter?"}
  misconceptions:
    - {claim: "Squared loss guarantees the global minimum.", correction: "The loss need not be convex in nonlinear parameters."}
    - {claim: "It requires the model's second derivatives.", correction: "It uses only the Jacobian."}
p-pairwise-deletion:
  question: "What is pairwise deletion, and what can go wrong when you run a regression from the resulting correlation matrix?"
  answer: "Each correlation is computed from all the rows where those two variables are both observed, so it keeps more data than listwise deletion. The entries come from different subsets and may contradict each other, so the matrix need not be positive semi-definite and R² can exceed one. There is also no single sample size for the standard errors."
  points:
    - {point: "Each correlation uses all rows having those two variables.", ask: "Which rows go into one entry?"}
    - {point: "The matrix may not be positive semi-definite.", ask: "Must the entries be consistent with each other?"}
    - {point: "No single n exists for the standard errors.", ask: "What sample size would you type in?"}
  misconceptions:
    - {claim: "It drops every row with any missing value.", correction: "That is listwise deletion."}
    - {claim: "It is unbiased whatever the reason for the gaps.", correction: "It generally needs values missing completely at random."}
p-asinh:
  question: "Why do people apply the inverse hyperbolic sine to an outcome such as net wealth, and what is the catch when many values are zero?"
  answer: "The transform, log(y + √(y² + 1)), is defined at zero and for negative values, where the log is not. It is nearly linear around zero and behaves like log(2y) for large y. With many zeros, the coefficient depends on the units of y, so switching from dollars to cents changes it and it cannot be read as a percentage effect."
  points:
    - {point: "It accepts zeros and negative values.", ask: "What can it take that a log cannot?"}
    - {point: "It behaves like a log for large values.", ask: "What does it do to the long tail?"}
    - {point: "Results depend on the outcome's units.", ask: "What if you switch from dollars to cents?"}
  misconceptions:
    - {claim: "Rescaling the outcome changes only the intercept.", correction: "That holds for the log, not for this transform."}
    - {claim: "It is logarithmic near zero and linear in the tails.", correction: "It is the other way round."}
p-runge:
  question: "You fit a degree-12 polynomial to a smooth curve. Where does it misbehave, and why does a spline do better?"
  answer: "It tends to swing wildly near the ends of the data and shoots off beyond them. Every polynomial term acts over the whole range, so a point in one region changes the fit far away. A spline joins low-degree pieces smoothly at knots, so its flexibility is local. Both are linear in their coefficients and fitted by least squares."
  points:
    - {point: "It oscillates near the edges of the data.", ask: "Which part of the range is worst?"}
    - {point: "Splines are local, built from low-degree pieces.", ask: "How does a spline get its flexibility?"}
  misconceptions:
    - {claim: "The worst swings are in the middle of the range.", correction: "They are at the ends."}
    - {claim: "Raising the degree cures the swings.", correction: "It usually worsens them."}
p-crossed-nested:
  question: "Distinguish nested from crossed random effects. What goes wrong if classes in every school are labelled 1, 2, 3?"
  answer: "Factors are nested when each lower unit belongs to exactly one higher unit, as classes do to schools. They are crossed when levels of one occur with several levels of the other, as when all subjects see the same words. With reused labels and separate terms, the software treats class 1 in every school as the same class. Use unique identifiers or explicit nesting."
  points:
    - {point: "Nested: each lower unit belongs to only one higher unit.", ask: "How many schools can a class be in?"}
    - {point: "Crossed: the same levels appear across the other factor's levels.", ask: "What if every subject sees every word?"}
    - {point: "Reused labels make different classes be treated as one.", ask: "What does the software think class 1 is?"}
  misconceptions:
    - {claim: "The software works out the nesting even with reused labels.", correction: "It has only the labels and the formula."}
    - {claim: "Crossed effects need every combination to be observed.", correction: "Partial crossing is fine."}
p-pmm:
  question: "How does predictive mean matching impute a value? Give one advantage and one situation where it fails."
  answer: "A regression gives a predicted value for every row. For each gap, it finds a few observed cases with the closest predictions and copies the real value of one, chosen at random. Imputations are therefore always plausible values, respecting bounds and skew. It cannot go beyond the observed range, so it fails where missing cases have no similar donors."
  points:
    - {point: "Borrow an observed value from a case with a similar prediction.", ask: "Where does the filled number come from?"}
    - {point: "Imputed values are always realistic ones.", ask: "Could it give a negative income?"}
    - {point: "It cannot extrapolate, or fails without close donors.", ask: "What if all the highest values are missing?"}
  misconceptions:
    - {claim: "The gap is filled with the regression's prediction.", correction: "The prediction only selects donors."}
    - {claim: "It extrapolates well beyond the observed values.", correction: "It only copies observed values."}
p-hc3:
  question: "How does HC3 differ from White's original robust standard errors, and when does the difference matter?"
  answer: "HC0 uses raw squared residuals, which are too small on average because the fit is pulled towards each point, particularly at high leverage. HC3 divides each squared residual by (1 − h)², giving larger standard errors that approximate the jackknife. It matters in small samples or with high-leverage rows. The coefficients are identical, and neither version handles correlated errors."
  points:
    - {point: "It inflates each residual according to its leverage.", ask: "What is done to each squared residual?"}
    - {point: "It matters in small samples, or with extreme predictor values.", ask: "Would you notice it in a large balanced dataset?"}
  misconceptions:
    - {claim: "HC3 gives smaller standard errors than HC0.", correction: "It gives larger ones."}
    - {claim: "HC3 changes the coefficients.", correction: "Only their estimated covariance changes."}
p-noisy-confounder:
  question: "You adjust for smoking using a crude self-report, and coffee still predicts lung disease. How can measurement explain that, and would a bigger study help?"
  answer: "A badly measured confounder is only partly controlled. Among people reporting the same smoking, heavier coffee drinkers really smoke more, so coffee picks up the leftover effect. This residual confounding is a bias: a larger sample only makes the spurious coefficient more significant. Better measurement, such as cotinine, or restricting to lifelong non-smokers would help."
  points:
    - {point: "Noisy adjustment leaves part of smoking's effect attributed to coffee.", ask: "Has smoking really been held constant?"}
    - {point: "More data does not remove the bias.", ask: "What happens with a million participants?"}
  misconceptions:
    - {claim: "Measurement error can only shrink coefficients towards zero.", correction: "Error in one predictor can inflate another's coefficient."}
    - {claim: "The problem averages out in a large sample.", correction: "It is bias, not noise."}
p-akaike-weights:
  question: "How are Akaike weights calculated, and why does a weight of 0.95 not show that a model is good?"
  answer: "Subtract the smallest AIC from each model's AIC, take exp(−Δ/2), and normalise so that the values sum to one. They can be used to average predictions. They measure support only relative to the other candidates, so the best of a poor set still gets a high weight. Check residuals and predictive accuracy separately."
  points:
    - {point: "Normalise exp(−Δ/2), with Δ the gap to the best AIC.", ask: "What is the formula?"}
    - {point: "They are relative to the candidate set only.", ask: "What if all the models are poor?"}
  misconceptions:
    - {claim: "The weight is the share of variance explained.", correction: "It is relative support, not fit."}
    - {claim: "The highest AIC earns the most weight.", correction: "The lowest does."}
p-almon:
  question: "What does an Almon polynomial lag impose, what problem does that solve, and what if the shape is wrong?"
  answer: "It forces the coefficients on successive lags to lie on a low-degree polynomial in the lag number. Twelve highly collinear lags then need only three or four parameters, so the estimates are much steadier. It is fitted by OLS on weighted sums of the lags. A wrong degree or too short a lag length biases the estimated response."
  points:
    - {point: "Lag coefficients must follow a smooth low-degree curve.", ask: "What is constrained?"}
    - {point: "It tames the noisy estimates caused by collinear lags.", ask: "Why not estimate every lag freely?"}
    - {point: "A wrong shape biases the estimated response.", ask: "What if the real effect is one spike?"}
  misconceptions:
    - {claim: "It adds squares and cubes of the predictor.", correction: "The polynomial is in the lag number."}
    - {claim: "It forces geometric decay.", correction: "That is the Koyck lag."}
p-singular-fit:
  question: "A mixed model warns of a singular fit. What does that mean, and what would you do?"
  answer: "A random-effect variance has been estimated as zero, or a correlation as plus or minus one, so the estimate lies on the boundary. Usually there are too few groups or observations to support the random structure. It does not prove that the true variance is zero. Simplify by dropping correlations or slopes, or use weak priors that keep the estimates off the boundary."
  points:
    - {point: "A variance is estimated at zero, or a correlation at ±1.", ask: "What would you see in the output?"}
    - {point: "Simplify the random structure, or add priors.", ask: "What would you change?"}
  misconceptions:
    - {claim: "It proves that the groups do not differ.", correction: "The data may be too thin to tell."}
    - {claim: "More iterations will cure it.", correction: "The optimum really is on the boundary."}
p-outcome-in-imputation:
  question: "When multiply imputing a predictor for a regression analysis, should the outcome be in the imputation model? What happens otherwise?"
  answer: "Yes. Imputations must preserve every relationship that the analysis will estimate. Without the outcome, the imputed values are unrelated to it given the other variables, so the predictor's coefficient is biased towards zero. It is not circular, because the draws include random noise. Deployment is different, since the outcome is unavailable when predicting new cases."
  points:
    - {point: "Yes, include the outcome.", ask: "Is it in or out?"}
    - {point: "Leaving it out biases the coefficient towards zero.", ask: "In which direction would the estimate move?"}
  misconceptions:
    - {claim: "Including the outcome is circular and inflates the association.", correction: "Proper random draws preserve the association."}
    - {claim: "Omitting it costs only precision.", correction: "It causes bias."}
p-sqrt-counts:
  question: "Why is the square root the classic transformation for counts, and when does it not do its job?"
  answer: "For Poisson counts the variance equals the mean, so larger counts are noisier. By the delta method, the square root has variance near one quarter whatever the mean, which suits least squares. The approximation fails for very small counts with many zeros, and when variance grows like the mean squared, where a log is better. A count GLM avoids transforming."
  points:
    - {point: "It makes Poisson variance roughly constant.", ask: "What happens to the spread at different means?"}
    - {point: "It fails with tiny counts, or strong overdispersion.", ask: "Does it work for any count data?"}
  misconceptions:
    - {claim: "It works best when most counts are zero.", correction: "The approximation needs moderate means."}
    - {claim: "Squaring the fitted value gives an unbiased mean count.", correction: "That underestimates the mean."}
p-regression-calibration:
  question: "How does regression calibration correct for a mismeasured exposure, what extra data does it need, and what about the standard errors?"
  answer: "Replace the noisy exposure with the expected true exposure given the measurement and the other covariates, then run the outcome regression. Estimating that expectation needs a validation subsample with accurate values, or repeat measurements. The naive second-stage standard errors ignore that estimation, so bootstrap both stages. It assumes that the error is unrelated to the outcome."
  points:
    - {point: "Substitute the predicted true exposure for the measured one.", ask: "What goes into the outcome model?"}
    - {point: "It needs validation data or replicates.", ask: "How do you learn about the error?"}
    - {point: "Standard errors must allow for the first stage.", ask: "Can you trust the printed errors?"}
  misconceptions:
    - {claim: "The correction narrows the confidence interval.", correction: "It removes bias at the price of a wider interval."}
    - {claim: "One noisy reading per person is enough.", correction: "The error's size needs extra information."}
p-goldfeld-quandt:
  question: "Describe the Goldfeld-Quandt test. What kind of unequal variance will it miss?"
  answer: "Sort the rows by the variable suspected of driving the variance, drop a middle portion, and fit the regression separately to the low and high groups. The ratio of their residual variances is compared with an F distribution, assuming normal errors. It misses variance that is high at both ends, or that depends on a different variable from the one sorted on."
  points:
    - {point: "Compare residual variances in the low and high groups.", ask: "What is the statistic?"}
    - {point: "It misses U-shaped variance, or variance driven by another variable.", ask: "What if both ends are noisy?"}
  misconceptions:
    - {claim: "It compares the slopes of the two groups.", correction: "It compares their residual variances."}
    - {claim: "It detects any form of heteroscedasticity.", correction: "It looks for a monotone change along one ordering."}
p-rbf-basis:
  question: "In regression on Gaussian radial basis functions, what are the features, what does the width control, and what happens far from the data?"
  answer: "Each feature is a bump that decays with the distance between the input and a chosen centre, and the weights are fitted by linear least squares. Narrow bumps give a spiky fit that overfits, while wide ones give smoother fits and nearly collinear columns. Far from every centre all features vanish, so the prediction falls back to the intercept. Scale the inputs first."
  points:
    - {point: "Features are bumps that fade with distance from centres.", ask: "What does one column look like?"}
    - {point: "Narrow widths give wiggly fits; wide ones smooth.", ask: "What if the width is tiny?"}
    - {point: "Distant predictions revert to the intercept.", ask: "Does it continue a trend?"}
  misconceptions:
    - {claim: "It continues the trend beyond the data.", correction: "All the bumps decay to zero."}
    - {claim: "Narrower bumps give a smoother fit.", correction: "They give a rougher one."}
p-deterministic-imputation:
  question: "You fill missing values with their fitted values from a regression on the other columns. What gets distorted, and what is the repair?"
  answer: "The imputed points lie exactly on the regression surface, with no scatter. Correlations with the predictors are therefore exaggerated and the variable's variance is understated. Add a random residual to each prediction, which is stochastic regression imputation. For honest standard errors, also draw the coefficients and repeat the process several times."
  points:
    - {point: "Relationships look stronger than they are.", ask: "What happens to the correlations?"}
    - {point: "Add random noise to each imputed value.", ask: "What do the filled values lack?"}
  misconceptions:
    - {claim: "It weakens correlations, as mean imputation does.", correction: "It strengthens those with the imputing variables."}
    - {claim: "One noisy imputation gives correct standard errors.", correction: "It still treats imputed values as known."}
p-compound-symmetry:
  question: "For repeated measurements, contrast compound symmetry with an AR(1) covariance. Which one does a random intercept imply?"
  answer: "Compound symmetry gives every pair of a subject's measurements the same correlation, however far apart in time. Under AR(1) the correlation is rho to the power of the lag, so it decays with separation. A random intercept with independent errors implies compound symmetry. That is often unrealistic over long follow-up, and a wrong choice mainly damages the standard errors."
  points:
    - {point: "Compound symmetry: all pairs are equally correlated.", ask: "Compare visits 1 and 2 with visits 1 and 9."}
    - {point: "AR(1): correlation decays with the time gap.", ask: "What does the lag do under AR(1)?"}
    - {point: "A random intercept implies compound symmetry.", ask: "What does one shared shift per person produce?"}
  misconceptions:
    - {claim: "A random intercept implies AR(1).", correction: "It adds the same covariance to every pair."}
    - {claim: "Compound symmetry means independent measurements.", correction: "It means equally correlated ones."}
p-j-test:
  question: "Two regressions for the same outcome are not nested. How does the J test compare them, and why can it be inconclusive?"
  answer: "Add the fitted values from model B to model A as an extra regressor and test their coefficient. If it is significant, A is rejected, because B explains something that A misses. Then swap the roles. The two tests may reject both models or neither, so no winner is guaranteed. It tends to over-reject in small samples."
  points:
    - {point: "Test one model's fitted values as a regressor in the other.", ask: "What do you add to model A?"}
    - {point: "Both models, or neither, may be rejected.", ask: "Must there be a winner?"}
  misconceptions:
    - {claim: "Rejecting A shows that B is correct.", correction: "B may be rejected too."}
    - {claim: "You add the rival's residuals.", correction: "You add its fitted values."}
p-complete-case-valid:
  question: "When does dropping incomplete rows still give unbiased regression coefficients, and what does it cost even then?"
  answer: "It is unbiased if the chance of being complete does not depend on the outcome once the predictors are accounted for, and the model is correct. Missingness may depend on the predictors, even on the missing values themselves. The cost is precision, since partly observed rows are discarded, and small gaps in many columns add up. Simple means may still be biased."
  points:
    - {point: "Missingness must be unrelated to the outcome, given the predictors.", ask: "What may the gaps not depend on?"}
    - {point: "You lose precision.", ask: "What happens to the standard errors?"}
  misconceptions:
    - {claim: "It is unbiased only under MCAR.", correction: "Missingness may depend on the predictors."}
    - {claim: "Missingness that depends on the outcome is harmless.", correction: "That is the case that biases linear regression."}
p-mahalanobis-screen:
  question: "How does Mahalanobis distance find unusual rows that column-by-column checks miss, and how can a cluster of outliers defeat it?"
  answer: "It measures distance from the mean using the inverse covariance matrix, so it flags combinations that go against the correlations, such as very tall and very light. A cluster of outliers shifts the mean and inflates the covariance, making their own distances look ordinary. Use robust estimates, such as the minimum covariance determinant. Squared distances are roughly chi-square for normal data."
  points:
    - {point: "It uses the correlations, so odd combinations stand out.", ask: "What about a tall, very light person?"}
    - {point: "Outliers distort the mean and covariance, hiding themselves.", ask: "What is the yardstick computed from?"}
  misconceptions:
    - {claim: "It is just Euclidean distance on z-scores.", correction: "That holds only for uncorrelated columns."}
    - {claim: "It depends on the columns' units.", correction: "It is invariant to rescaling."}
p-mixed-r2:
  question: "A mixed model has marginal R² 0.10 and conditional R² 0.70. What does each measure, and which is closer to how it will predict for a new group?"
  answer: "The marginal R² is the share of variance explained by the ordinary predictors alone. The conditional R² adds the random effects, so here group differences account for about 60% and residual noise for 30%. A new group's random effect is unknown and set to zero, so the marginal 0.10 is the relevant guide."
  points:
    - {point: "Marginal counts only the ordinary predictors.", ask: "What is in the 0.10?"}
    - {point: "Conditional also counts the random effects.", ask: "What is in the 0.70?"}
    - {point: "Expect about 0.10 for a new group.", ask: "Do you know a new group's intercept?"}
  misconceptions:
    - {claim: "The conditional R² describes prediction for unseen groups.", correction: "Their random effects are unknown."}
    - {claim: "The random effects alone explain 70%.", correction: "They explain about 60%."}
p-irls-lad:
  question: "How can repeated weighted least squares produce a least-absolute-deviations fit, and what numerical trouble arises?"
  answer: "Weight each row by one over the absolute value of its current residual, refit, and repeat. A squared residual times that weight equals the absolute residual, so the iterations approach the LAD solution. That solution passes exactly through some points, whose weights then blow up. Put a small floor under the residuals, or solve a linear program instead."
  points:
    - {point: "Reweight by 1/|residual| and refit until it settles.", ask: "What are the weights?"}
    - {point: "Near-zero residuals make the weights explode.", ask: "What if the line passes through a point?"}
  misconceptions:
    - {claim: "Large residuals receive large weights.", correction: "They receive small weights."}
    - {claim: "One reweighting gives the exact answer.", correction: "It must be iterated."}
p-tipping-point:
  question: "What is a tipping-point analysis for missing outcomes, why is it needed, and how do you read it?"
  answer: "Impute under missing at random, then shift the treated dropouts' imputed outcomes by an increasingly unfavourable amount until the conclusion changes. It is needed because the observed data cannot show whether missing at random holds. If only an implausibly large shift overturns the result, the finding is robust. It does not estimate the true shift."
  points:
    - {point: "Worsen the imputed values until the conclusion flips.", ask: "What do you vary?"}
    - {point: "Missing at random cannot be verified from the data.", ask: "Why not just test the assumption?"}
    - {point: "The result is robust if the required shift is implausible.", ask: "What would reassure you?"}
  misconceptions:
    - {claim: "It estimates how the dropouts really did.", correction: "It only explores assumptions."}
    - {claim: "A small tipping point shows robustness.", correction: "It shows fragility."}
p-tensor-product:
  question: "How do you build a tensor-product spline for two predictors, and why does the idea not scale to ten?"
  answer: "Make a spline basis for each predictor and multiply every function of one by every function of the other. The surface can then have a different shape in one variable at each value of the other. The counts multiply, so five functions each give 25 columns in two dimensions and nearly ten million in ten. Keep to selected pairs and penalise roughness."
  points:
    - {point: "Multiply every basis function of one by each of the other's.", ask: "How are the columns formed?"}
    - {point: "The number of columns grows exponentially with dimension.", ask: "How many coefficients would ten predictors need?"}
  misconceptions:
    - {claim: "The two bases are simply placed side by side.", correction: "That gives no interaction."}
    - {claim: "The size grows linearly with the number of predictors.", correction: "The basis sizes multiply."}
p-rank-normal:
  question: "What does a rank-based inverse normal transformation do to an outcome, and what do you lose?"
  answer: "It ranks the values, turns the ranks into fractions, and replaces each with the matching standard normal quantile. The order is kept and outliers are tamed. The original units and spacing are lost, so coefficients no longer mean kilograms or pounds. Heavy ties remain as a lump, and a normal outcome does not guarantee normal residuals."
  points:
    - {point: "Replace each value with the normal quantile of its rank.", ask: "What are the steps?"}
    - {point: "Effects are no longer in the original units.", ask: "What does a coefficient of 0.2 mean afterwards?"}
  misconceptions:
    - {claim: "It guarantees normal residuals.", correction: "It normalises only the marginal distribution."}
    - {claim: "It is the same as z-scoring.", correction: "Z-scoring keeps the shape."}
p-spearman-brown:
  question: "One reading has reliability 0.5. What is the reliability of the mean of three, why, and when does averaging not help?"
  answer: "By the Spearman-Brown formula it is 3 × 0.5 / (1 + 2 × 0.5) = 0.75. Independent errors partly cancel, so the error variance is divided by three while the true variance stays the same. Returns diminish with further readings. Error shared by all the readings, such as a miscalibrated instrument, does not average away."
  points:
    - {point: "0.75.", ask: "What number do you get?"}
    - {point: "Averaging divides the independent error variance by three.", ask: "Which part of the variance changes?"}
    - {point: "Shared or systematic error does not average out.", ask: "What if the cuff always reads high?"}
  misconceptions:
    - {claim: "Reliability grows in proportion to the number of readings.", correction: "It approaches one with diminishing returns."}
    - {claim: "Averaging removes calibration bias.", correction: "It reduces only independent error."}
p-breusch-godfrey:
  question: "How does the Breusch-Godfrey test work, and why prefer it to Durbin-Watson?"
  answer: "Regress the OLS residuals on the original regressors and p lags of the residuals. Under the null of no serial correlation, n times that R² is approximately chi-square with p degrees of freedom. It can test several lags jointly and stays valid when a lagged outcome is a regressor, where Durbin-Watson is biased towards two. A rejection may signal omitted dynamics."
  points:
    - {point: "Regress residuals on their own lags and the regressors.", ask: "What is the auxiliary regression?"}
    - {point: "It covers higher-order autocorrelation.", ask: "What about correlation at lag four?"}
    - {point: "It remains valid with a lagged dependent variable.", ask: "What if last period's y is a predictor?"}
  misconceptions:
    - {claim: "It tests for unequal variance.", correction: "That is Breusch-Pagan."}
    - {claim: "Its null is that autocorrelation is present.", correction: "The null is none."}
p-fiml:
  question: "How does full-information maximum likelihood handle missing values, and what does it assume?"
  answer: "Each row contributes the likelihood of just the variables it has, with the missing ones integrated out. No rows are discarded and no values are filled in. It assumes that data are missing at random given the variables in the model, and usually multivariate normality. Unlike multiple imputation, it gives the same answer on every run."
  points:
    - {point: "Each row contributes a likelihood for its observed values.", ask: "What happens to a half-complete row?"}
    - {point: "Gaps may depend only on observed data (MAR).", ask: "Which mechanism does it need?"}
  misconceptions:
    - {claim: "It fills in each gap and then fits the model.", correction: "Nothing is imputed."}
    - {claim: "It corrects for missingness driven by the unseen values.", correction: "That needs a model of the missingness."}
p-aic-log-response:
  question: "A model for log(y) has far lower AIC than a model for y. Can you conclude that it is better, and how would you compare them properly?"
  answer: "No. The likelihoods are densities for different response variables, so their values are on different scales. Add the Jacobian term, twice the sum of log y, to the log model's AIC, which turns it into a lognormal model for y. Alternatively, back-transform the predictions and compare held-out errors in the same units. R² has the same problem."
  points:
    - {point: "No: the likelihoods refer to different response scales.", ask: "Are the two describing the same variable?"}
    - {point: "Add the Jacobian, or compare predictions in the same units.", ask: "How do you make them comparable?"}
  misconceptions:
    - {claim: "AIC is comparable whenever the rows are the same.", correction: "The response must be the same too."}
    - {claim: "Comparing R² avoids the problem.", correction: "The total variation differs between scales."}
p-kriging:
  question: "How does kriging choose the weights for nearby observations, what does it give besides a prediction, and when is it unreliable?"
  answer: "It uses a fitted variogram, which describes how similarity falls with distance, to find the weights that minimise prediction variance while staying unbiased. Clustered samples share their weight. It also gives a prediction variance at each location, which grows away from the data. It is unreliable when the variogram is badly estimated or the field is not stationary, as across a fault."
  points:
    - {point: "Weights come from a model of spatial correlation.", ask: "What does the variogram do?"}
    - {point: "It supplies an uncertainty for each location.", ask: "What is the second map?"}
    - {point: "It fails if the spatial pattern changes across the region.", ask: "What does stationarity require?"}
  misconceptions:
    - {claim: "The weights are simply inverse distances.", correction: "They come from the covariance model."}
    - {claim: "The variance is largest at the sampled points.", correction: "It is smallest there."}
p-passive-square:
  question: "Your model uses x and x², and x has gaps. You impute x from a linear model and then square it. What goes wrong, and what is better?"
  answer: "The imputation model assumes a straight-line relation with the outcome, so the imputed rows do not show the curvature. The quadratic coefficient is therefore biased towards zero. Use imputation that is compatible with the analysis model, drawing x in a way that respects the quadratic. Treating x² as just another variable works under MCAR. More imputations do not remove the bias."
  points:
    - {point: "The curvature is underestimated.", ask: "What happens to the coefficient on the square?"}
    - {point: "Build the nonlinear term into the imputation itself.", ask: "What should the imputation model know?"}
  misconceptions:
    - {claim: "More imputations remove the bias.", correction: "They only reduce simulation noise."}
    - {claim: "Squaring afterwards exaggerates the curvature.", correction: "It typically dilutes it."}
p-expectile:
  question: "What loss does expectile regression minimise, and how does it compare with quantile regression on outliers and interpretation?"
  answer: "It minimises squared errors with weight tau on points above the fit and one minus tau on those below. At tau = 0.5 it is ordinary least squares. Because errors are squared, it is more sensitive to outliers than quantile regression. The 0.9 expectile does not generally have 90% of the data below it, so it is harder to explain."
  points:
    - {point: "Squared errors, weighted differently above and below the fit.", ask: "How are the two sides treated?"}
    - {point: "It is more sensitive to outliers.", ask: "What does one huge value do?"}
    - {point: "Tau is not the share of points below the line.", ask: "Do 90% lie under the 0.9 expectile?"}
  misconceptions:
    - {claim: "The 0.5 expectile is the median.", correction: "It is the mean."}
    - {claim: "The 0.9 expectile has 90% of the points below it.", correction: "That describes the quantile."}
p-auxiliary-variables:
  question: "What is an auxiliary variable in missing-data work, what makes a good one, and what does it buy?"
  answer: "It is used in the imputation model but is not part of the analysis model. A good one is strongly correlated with the incomplete variable and is itself observed when that variable is missing. It recovers lost precision, and if it also predicts missingness it reduces bias by making missing at random more plausible. One that predicts only missingness adds noise."
  points:
    - {point: "It is in the imputation model but not the analysis.", ask: "Where does it appear?"}
    - {point: "It should strongly predict the incomplete variable.", ask: "How would you choose one?"}
    - {point: "It improves precision or reduces bias.", ask: "What is the gain?"}
  misconceptions:
    - {claim: "It must also enter the final regression.", correction: "The imputation model may be richer than the analysis."}
    - {claim: "It guarantees that data are missing at random.", correction: "It only makes that more plausible."}
p-recursive-residuals:
  question: "What are recursive residuals, and why are they handier than ordinary residuals for checking stability over time?"
  answer: "Fit the model on the observations up to t − 1, predict observation t, and scale the error by its standard deviation factor. With a stable model and independent normal errors, they are independent with constant variance, whereas ordinary residuals are correlated. After a break they tend to share a sign, so their running sum drifts. They depend on the ordering of the rows."
  points:
    - {point: "They are one-step-ahead errors from fits on earlier data only.", ask: "Which rows are used to predict row t?"}
    - {point: "Under a stable model they are uncorrelated.", ask: "What property do ordinary residuals lack?"}
  misconceptions:
    - {claim: "Each comes from a fit to all the other rows.", correction: "Only earlier rows are used."}
    - {claim: "They do not depend on the row order.", correction: "The order defines them."}
p-wavelet-shrinkage:
  question: "How does wavelet shrinkage denoise a signal, and for what signals does it beat a Fourier basis?"
  answer: "Transform the data into wavelet coefficients, set the small ones to zero or shrink them, and transform back. The signal is concentrated in a few large coefficients, while white noise spreads evenly over all of them. Wavelets are localised in time, so they capture jumps and spikes that make a Fourier fit ring. For a steady periodic signal, Fourier is better."
  points:
    - {point: "Threshold the small coefficients, then transform back.", ask: "What do you do to the coefficients?"}
    - {point: "It wins on signals with jumps or local spikes.", ask: "What kind of feature suits wavelets?"}
  misconceptions:
    - {claim: "The largest coefficients are removed as noise.", correction: "They carry the signal."}
    - {claim: "Wavelets are best for pure steady tones.", correction: "A Fourier basis represents those more compactly."}
p-satterthwaite:
  question: "Why are p-values for coefficients awkward in a linear mixed model, and what goes wrong if you use a normal approximation with eight groups?"
  answer: "In unbalanced designs the t ratio has no exact t distribution, and its degrees of freedom are not defined by a simple count. Treating it as normal ignores the uncertainty in the variance components, so with eight groups the p-values are too small, especially for group-level predictors. Use the Satterthwaite or Kenward-Roger approximation, or a parametric bootstrap."
  points:
    - {point: "The degrees of freedom are not clearly defined.", ask: "Which t distribution would you use?"}
    - {point: "The normal approximation gives too many false positives.", ask: "In which direction is the error?"}
    - {point: "Use Satterthwaite, Kenward-Roger or a bootstrap.", ask: "What is the remedy?"}
  misconceptions:
    - {claim: "The normal approximation is conservative.", correction: "It is liberal."}
    - {claim: "Many rows per group make up for few groups.", correction: "Group-level effects depend on the number of groups."}
p-heaping:
  question: "Self-reported cigarettes per day pile up at 10, 20 and 40. What is going on, and which analyses does it hurt most?"
  answer: "This is heaping: people round their answers to convenient numbers, such as half or whole packs. The mean may be little affected if rounding is balanced. Analyses that use a cutoff at a heap suffer most, because a large block switches sides depending on whether the boundary is included. Treat answers as intervals, or model the rounding."
  points:
    - {point: "Respondents round to convenient numbers.", ask: "Do so many truly smoke exactly 20?"}
    - {point: "Thresholds or percentiles at a heap are badly affected.", ask: "Compare 'over 20' with '20 or more'."}
  misconceptions:
    - {claim: "A larger sample smooths the heaps away.", correction: "They are systematic."}
    - {claim: "Dropping the round answers fixes it.", correction: "Those who round differ from those who do not."}
p-fractional-polynomial:
  question: "What is a fractional polynomial, how is it chosen, and what are its limits?"
  answer: "It models a predictor with one or two power terms, drawn from a small set that includes negative powers, the square root and the log. All candidates are fitted and the lowest deviance wins, with tests against simpler forms. The predictor must be positive. The terms are global, so extreme values can drive the choice, and the usual intervals ignore the search."
  points:
    - {point: "It uses powers such as −1, 0.5 or the log.", ask: "How do the terms differ from an ordinary polynomial's?"}
    - {point: "Try a short list of powers and keep the best fit.", ask: "How are the powers found?"}
    - {point: "The predictor must be positive.", ask: "What if x can be zero?"}
  misconceptions:
    - {claim: "It is piecewise, with knots.", correction: "One formula covers the whole range."}
    - {claim: "The usual intervals allow for the choice of powers.", correction: "They treat the powers as given."}
p-littles-test:
  question: "What does Little's test check, and what can you conclude if it is not significant?"
  answer: "It groups rows by their pattern of missing values and tests whether the means of the observed variables differ between patterns. The null is missing completely at random. A non-significant result does not establish that: power may be low, and missingness can depend on the unseen values themselves. A rejection cannot distinguish MAR from MNAR."
  points:
    - {point: "It compares observed means across missingness patterns.", ask: "What is compared with what?"}
    - {point: "Passing does not establish MCAR.", ask: "Are you safe if p is 0.4?"}
  misconceptions:
    - {claim: "It distinguishes MAR from MNAR.", correction: "Observed data cannot do that."}
    - {claim: "A significant result supports MCAR.", correction: "MCAR is the null."}
p-huge-weight-constraint:
  question: "How can you make a least-squares line pass through a given point, and what happens if the truth does not go through it?"
  answer: "Subtract the point's coordinates from x and y and fit without an intercept. Alternatively, add the point as a row with a huge weight, which is approximate and can be numerically awkward. If the true line misses the point, the slope tilts to compensate and is biased, leaving a pattern in the residuals. The confidence band shrinks to zero width there regardless."
  points:
    - {point: "Shift the origin there and drop the intercept, or weight it hugely.", ask: "How would you do it with standard software?"}
    - {point: "A wrong anchor biases the slope.", ask: "How does the line compensate?"}
  misconceptions:
    - {claim: "Adding the point as one ordinary row forces the line through it.", correction: "It is then just another observation."}
    - {claim: "A wrong anchor only shifts the line and leaves the slope alone.", correction: "The line pivots about the anchor."}
p-gauge-rr:
  question: "In a gauge study, what is the difference between repeatability and reproducibility, and what can the study not tell you?"
  answer: "Repeatability is the variation when one operator measures the same part again with the same instrument. Reproducibility is the variation between operators measuring the same parts. A random-effects model separates both from real part-to-part variation. The study assesses precision only: without a reference standard, it cannot show that the gauge is biased."
  points:
    - {point: "Repeatability: scatter when the same operator remeasures.", ask: "What is held the same for repeatability?"}
    - {point: "Reproducibility: differences between operators.", ask: "What changes for reproducibility?"}
    - {point: "It cannot reveal bias without a reference standard.", ask: "What if everyone reads 2 mm high?"}
  misconceptions:
    - {claim: "Good agreement proves that the gauge is accurate.", correction: "It may be consistently wrong."}
    - {claim: "Repeatability is the variation between operators.", correction: "That is reproducibility."}
p-scale-location:
  question: "What is on the axes of a scale-location plot, and what does a rising trend tell you?"
  answer: "It shows the square root of the absolute standardised residuals against the fitted values. Folding the signs away turns a change in spread into a change in level, and the root reduces skew. A rising trend means that error variance grows with the prediction. Coefficients remain unbiased, but the usual standard errors are unreliable, so use robust errors, weights or a transformation."
  points:
    - {point: "Root absolute standardised residuals against fitted values.", ask: "What is plotted against what?"}
    - {point: "Errors get more variable as the prediction grows.", ask: "What would a flat line have meant?"}
  misconceptions:
    - {claim: "A rising trend shows that the model underpredicts large values.", correction: "The signs have been removed."}
    - {claim: "It means that the coefficients are biased.", correction: "Unequal variance affects the standard errors."}
p-aicc:
  question: "When should you use AICc rather than AIC, what does it change, and what happens as n grows?"
  answer: "Use it when the sample is small relative to the number of parameters, roughly under 40 rows per parameter, where AIC tends to choose models that are too large. It adds 2k(k + 1)/(n − k − 1) to AIC, penalising complexity more heavily. The extra term vanishes as n grows, so the two agree in large samples."
  points:
    - {point: "Use it with few observations per parameter.", ask: "In what situation does AIC overfit most?"}
    - {point: "It penalises parameters more heavily.", ask: "Which way does it push the choice?"}
    - {point: "It converges to AIC.", ask: "What about a million rows?"}
  misconceptions:
    - {claim: "It converges to BIC.", correction: "Its extra term vanishes, leaving AIC."}
    - {claim: "It relaxes the penalty in small samples.", correction: "It increases it."}
p-hot-deck:
  question: "What is hot-deck imputation, and what is the trade-off in how finely you define the cells?"
  answer: "A missing answer is replaced with the answer of a similar respondent from the same survey, typically drawn from the same cell of age, sex and region. Finer cells give closer matches and less bias, but leave few donors, who get reused and add variance. Relationships with variables not used for matching are weakened."
  points:
    - {point: "Copy the value of a similar respondent.", ask: "Where does the value come from?"}
    - {point: "Finer cells match better.", ask: "Why not use one big cell?"}
    - {point: "Fine cells run short of donors.", ask: "Why not match on everything?"}
  misconceptions:
    - {claim: "It fills in the cell's mean.", correction: "It uses one donor's real value."}
    - {claim: "It preserves relationships with all variables.", correction: "Those with unmatched variables are weakened."}
p-logit-transform-ols:
  question: "Why might you take a log of both sides of y = a·x^b rather than fit it by nonlinear least squares, and why do the two answers differ?"
  answer: "Logs give log y = log a + b log x, a straight line that OLS can fit with no starting values. The two methods assume different errors: the log fit treats them as multiplicative and minimises relative misses, while the direct fit treats them as additive and is dominated by the largest y values. Residual plots show which suits. Zeros cannot be logged."
  points:
    - {point: "Logs turn it into a straight line for OLS.", ask: "What does the equation become?"}
    - {point: "One assumes multiplicative errors, the other additive.", ask: "Are they minimising the same misses?"}
  misconceptions:
    - {claim: "Both methods give identical estimates.", correction: "They minimise different losses."}
    - {claim: "The log fit is dominated by the largest values.", correction: "The direct fit is."}
p-icc-meaning:
  question: "A random-intercept model gives a between-clinic variance of 2 and a residual variance of 8. Find the intraclass correlation and give two readings of it."
  answer: "The ICC is 2 / (2 + 8) = 0.2. It means that 20% of the variance lies between clinics. It is also the correlation between the outcomes of two patients from the same clinic. Even a small value can inflate the variance of a mean greatly when clinics are large, so ignoring it understates standard errors."
  points:
    - {point: "It is 0.2.", ask: "What is the number?"}
    - {point: "The share of variance lying between clinics.", ask: "A fraction of what?"}
    - {point: "The correlation between two patients in one clinic.", ask: "Why is it called a correlation?"}
  misconceptions:
    - {claim: "It is the between variance over the residual variance.", correction: "The denominator is the total."}
    - {claim: "It must be squared to give a share of variance.", correction: "It already is one."}
p-forward-search:
  question: "Deleting one row at a time shows nothing influential, yet you suspect a group of bad rows. Why might deletion miss them, and what would you try?"
  answer: "Bad rows that sit together mask each other: remove one and the rest hold the line in place, so each looks harmless. Good rows may even be flagged instead. Fit a high-breakdown estimator and inspect its residuals, or grow the fit from a small clean subset, or delete suspected groups together. Trying every subset is too expensive."
  points:
    - {point: "The remaining bad rows hold the fit in place.", ask: "What happens when just one of them goes?"}
    - {point: "Use a robust fit, or remove them as a group.", ask: "How would you expose them?"}
  misconceptions:
    - {claim: "Small Cook's distances rule out influential groups.", correction: "They measure single deletions only."}
    - {claim: "Bad rows always have the largest OLS residuals.", correction: "They can pull the line onto themselves."}
p-white-test:
  question: "What does White's test regress on what, and why is it awkward with twenty predictors?"
  answer: "It regresses the squared residuals on the predictors, their squares and their cross-products, and compares n times R² with a chi-square. Twenty continuous predictors give 230 terms, which use up degrees of freedom and leave little power. A compact version uses only the fitted values and their squares. A rejection can also reflect a misspecified mean."
  points:
    - {point: "Squared residuals on predictors, squares and cross-products.", ask: "What is the auxiliary regression?"}
    - {point: "The terms multiply, so it loses power.", ask: "How large does that regression get?"}
  misconceptions:
    - {claim: "It regresses the raw residuals.", correction: "It uses their squares."}
    - {claim: "A rejection tells you which weights to use.", correction: "It does not identify the form."}
p-planned-missing:
  question: "A survey gives each respondent a random two-thirds of its questions. Why does that not bias the regression, and what must the design ensure?"
  answer: "The gaps are assigned by chance, so they are missing completely at random by design. Every pair of questions must be asked together of some respondents, or their correlation cannot be estimated. Analyse with multiple imputation or full-information likelihood, since dropping incomplete rows would leave nobody. It shortens the questionnaire at some cost in precision."
  points:
    - {point: "Random assignment makes the gaps unrelated to the answers.", ask: "What decides who skips what?"}
    - {point: "Every pair of questions must sometimes appear together.", ask: "What if two items are never on the same form?"}
  misconceptions:
    - {claim: "Listwise deletion is the natural analysis.", correction: "No respondent is complete."}
    - {claim: "It costs no precision.", correction: "Each item has fewer answers."}
p-cyclic-spline:
  question: "Why use a cyclic spline for wind direction or time of day, what does it constrain, and when is it a mistake?"
  answer: "The two ends of the scale are the same place, but an ordinary spline can jump between 359 and 0 degrees. A cyclic spline forces the value and the derivatives to match at the ends, so the curve wraps smoothly. It is a mistake when there is a real jump at the boundary, such as a midnight tariff reset, or when the period is set wrongly."
  points:
    - {point: "The curve must join up smoothly at its two ends.", ask: "What happens at 0 and 360?"}
    - {point: "It is wrong with a real jump there, or a wrong period.", ask: "What if something resets at midnight?"}
  misconceptions:
    - {claim: "It forces the curve to be a sine wave.", correction: "Any smooth periodic shape is allowed."}
    - {claim: "It forces the curve to zero at the ends.", correction: "The ends need only agree."}
p-differential-recall-y:
  question: "In an unblinded diet trial, the outcome is self-reported intake. When is error in the outcome harmless to the estimated effect, and when is it not?"
  answer: "Additive error that is unrelated to the arm leaves the difference unbiased and only widens the interval. A constant under-report in both arms cancels too. If the coached group under-reports more, the error is differential and becomes part of the estimated effect. Randomisation does not prevent that, as it arises after assignment. Use an objective measure, such as a biomarker."
  points:
    - {point: "Error unrelated to the arm only adds noise.", ask: "What if everyone is equally sloppy?"}
    - {point: "Error that differs by arm biases the effect.", ask: "What if the coached group wants to please?"}
  misconceptions:
    - {claim: "Randomisation protects against misreporting.", correction: "Treatment itself can change the reporting."}
    - {claim: "Random additive outcome error shrinks the effect towards zero.", correction: "That is error in a predictor."}
p-koyck:
  question: "What does the Koyck transformation do to an infinite distributed lag, and why is OLS on the result suspect?"
  answer: "It assumes that lag weights decay geometrically at rate lambda. Subtracting lambda times the previous period's equation leaves a regression of y on current x and lagged y. The new error is a moving average containing last period's shock, which is correlated with lagged y, so OLS is inconsistent. The long-run effect is b/(1 − lambda). Lagged x can serve as an instrument."
  points:
    - {point: "Lag weights are assumed to decay geometrically.", ask: "What shape do the weights have?"}
    - {point: "It reduces to regressing on current x and lagged y.", ask: "Which regressors remain?"}
    - {point: "Lagged y is correlated with the new error.", ask: "What is in the transformed error?"}
  misconceptions:
    - {claim: "The long-run effect is b times lambda.", correction: "It is b/(1 − lambda)."}
    - {claim: "The transformed errors stay independent.", correction: "They become a moving average."}
p-random-fourier:
  question: "What are random Fourier features for, how are they made, and what do you trade?"
  answer: "They approximate a kernel such as the Gaussian, so that a plain linear model can stand in for a kernel method without an n-by-n matrix. Each feature is the cosine of a random projection of the input plus a random phase. The random weights are never trained. More features give a better approximation at higher cost, with error falling like one over their square root."
  points:
    - {point: "They let a linear model approximate a kernel method cheaply.", ask: "What do they stand in for?"}
    - {point: "Take cosines of random projections of the input.", ask: "What is one feature?"}
    - {point: "More features improve accuracy but cost more.", ask: "How do you choose their number?"}
  misconceptions:
    - {claim: "The frequencies are learned from the labels.", correction: "They are drawn at random and frozen."}
    - {claim: "New random weights are drawn at prediction time.", correction: "The same ones must be reused."}
p-mice-cycle:
  question: "How does imputation by chained equations work, and how would you check that it has behaved?"
  answer: "Start with rough fills, then take each incomplete variable in turn, regress it on the others and redraw its missing values. Cycle several times, and repeat the whole process for each imputed dataset. Each variable can have its own model type. Check that trace plots mix without trend, and compare imputed with observed distributions. The conditional models may not correspond to any joint distribution."
  points:
    - {point: "Cycle through the variables, imputing each from the others.", ask: "What happens in one pass?"}
    - {point: "Inspect trace plots, or compare imputed and observed values.", ask: "What would you plot?"}
  misconceptions:
    - {claim: "Observed values are redrawn too.", correction: "Only the missing cells change."}
    - {claim: "Any difference between imputed and observed distributions is an error.", correction: "Under MAR they may rightly differ."}
p-vuong:
  question: "How does Vuong's test compare two non-nested models, and what does a win not tell you?"
  answer: "For each observation, take the difference between the two models' log-likelihoods, and test whether the mean difference is zero with a z statistic. The null is that they are equally close to the truth. A significant result says only that one is closer; both may be badly wrong. The normal approximation does not apply to nested models."
  points:
    - {point: "Test whether per-row log-likelihood differences average zero.", ask: "What is the statistic built from?"}
    - {point: "The winner may still be a poor model.", ask: "Is the preferred model correct?"}
  misconceptions:
    - {claim: "The null is that the first model is true.", correction: "The null is equal closeness to the truth."}
    - {claim: "It compares models fitted to different datasets.", correction: "It pairs the same observations."}
p-growth-time-origin:
  question: "In a growth model with random intercepts and slopes, you recode time so that zero is the last visit instead of the first. What changes, and what does not?"
  answer: "The intercept now describes the level at the last visit, so its mean, its variance and its correlation with the slope all change, and the correlation may flip sign. The average slope, the slope variance, the fitted values and the likelihood stay the same, provided that the intercept-slope covariance is estimated freely. It is the same model in different coordinates."
  points:
    - {point: "The intercept now means the level at the last visit.", ask: "What does the intercept describe?"}
    - {point: "The slopes and the overall fit are unchanged.", ask: "Is it a different model?"}
  misconceptions:
    - {claim: "The intercept-slope correlation does not depend on the origin.", correction: "It can even change sign."}
    - {claim: "Shifting the origin changes the average slope.", correction: "A shift leaves rates alone."}
p-interpolate-gaps:
  question: "You fill gaps in a daily series by linear interpolation before modelling it. What does that distort, and why is it dangerous in a backtest?"
  answer: "Interpolated stretches are perfectly smooth, so the volatility of daily changes is understated and their autocorrelation is exaggerated. Each filled value uses the observation after the gap, which was not known at the time, so future information leaks into the backtest. Use only past data, for example a forward fill or a Kalman filter, and flag the filled days."
  points:
    - {point: "The series looks smoother than it is.", ask: "What happens to daily changes?"}
    - {point: "Filled values use information from the future.", ask: "Which two points define the line?"}
  misconceptions:
    - {claim: "Interpolation uses only past data.", correction: "It needs the next observation."}
    - {claim: "It inflates the volatility.", correction: "It reduces it."}
p-meta-regression:
  question: "How are studies weighted in a random-effects meta-regression, and what happens to the weights when heterogeneity is large?"
  answer: "Each study gets weight one over its sampling variance plus tau squared, the residual between-study variance. When tau squared is large it dominates, so the weights become nearly equal and small studies gain influence. That increases exposure to publication bias. Intervals widen, and with fewer than about ten studies tau squared is poorly estimated."
  points:
    - {point: "Weight = 1/(sampling variance + between-study variance).", ask: "Which variances enter the weight?"}
    - {point: "The weights become more nearly equal.", ask: "Does the largest trial still dominate?"}
  misconceptions:
    - {claim: "More heterogeneity gives large studies more relative weight.", correction: "It gives them less."}
    - {claim: "More heterogeneity narrows the interval.", correction: "It widens it."}
p-reciprocal-mpg:
  question: "Miles per gallon curves when plotted against car weight. Why might its reciprocal fit better, and what happens to the sign of the slope?"
  answer: "The reciprocal is fuel used per mile, which physically grows roughly in proportion to weight, so the relation straightens. The transformation reverses the order of positive values, so the negative slope becomes positive. It also suits averaging fuel over equal distances. Reciprocals behave badly when values come near zero."
  points:
    - {point: "Fuel used per mile is roughly linear in weight.", ask: "What does the reciprocal measure?"}
    - {point: "The slope turns from negative to positive.", ask: "Do heavier cars now score higher or lower?"}
  misconceptions:
    - {claim: "The reciprocal keeps the order of the values.", correction: "It reverses it."}
    - {claim: "The new slope is one over the old slope.", correction: "There is no such simple relation."}
p-spike-at-zero:
  question: "Most people never smoked, and among smokers risk rises with log pack-years. How do you code the predictor, and what do the coefficients mean?"
  answer: "Use two columns: an indicator for having smoked, and log pack-years for smokers, set to zero for everybody else. The log term's coefficient is the dose-response slope among smokers. The indicator compares never-smokers with smokers at one pack-year, where the log is zero. This avoids adding an arbitrary constant before taking logs."
  points:
    - {point: "Use an ever-smoked indicator plus a dose term.", ask: "How many columns do you need?"}
    - {point: "The dose slope applies among smokers only.", ask: "Who informs the slope?"}
  misconceptions:
    - {claim: "The constant added before logging makes no difference.", correction: "It can change the slope greatly."}
    - {claim: "The indicator compares the average smoker with never-smokers.", correction: "It refers to a log dose of zero."}
p-second-reading-instrument:
  question: "You have two noisy measurements of the same predictor. How can one serve as an instrument for the other, and when does that fail?"
  answer: "Regress the first measurement on the second and use the fitted values, or take cov(y, w2)/cov(w1, w2). If their errors are independent, the two share only the true value, so attenuation disappears in large samples. Averaging them would only reduce it. It fails when the errors are correlated, as with the same person misreporting twice."
  points:
    - {point: "They share only the true signal, so attenuation is removed.", ask: "What do the two have in common?"}
    - {point: "It fails if the two errors are correlated.", ask: "What if someone exaggerates both times?"}
  misconceptions:
    - {claim: "Averaging the two removes attenuation completely.", correction: "It only halves the error variance."}
    - {claim: "The instrument must be measured without error.", correction: "Its error need only be independent."}
p-emax-no-plateau:
  question: "You fit a saturating dose-response curve, but all your doses are on its rising part. What happens to the estimates, and what would fix it?"
  answer: "At low doses the curve is nearly a line whose slope is the maximum divided by the half-maximal dose. Only that ratio is well determined, so the two parameters have huge, strongly correlated errors and the fit may not converge. Predictions within the data remain good. Add doses near the plateau, or fix the maximum from outside knowledge."
  points:
    - {point: "The maximum and the half-maximal dose cannot be separated.", ask: "Can the data tell where it levels off?"}
    - {point: "Collect higher doses, or fix the maximum externally.", ask: "What information is missing?"}
  misconceptions:
    - {claim: "A high R² shows that the parameters are well determined.", correction: "Very different pairs fit equally well."}
    - {claim: "A better optimiser solves it.", correction: "The information is not in the data."}
p-knn-impute:
  question: "How does nearest-neighbour imputation fill a gap, what preparation does it need, and where does it struggle?"
  answer: "It finds the k rows most similar on the observed columns and averages their values for the missing one. Columns must be put on comparable scales, or the one with the largest units decides who is near. With many columns, especially irrelevant ones, the neighbours are not really similar. It is slow on large tables, and averaging understates variability."
  points:
    - {point: "Average the values of the most similar rows.", ask: "Where does the number come from?"}
    - {point: "Scale the columns first.", ask: "What if one column is in dollars and one in years?"}
    - {point: "It degrades with many columns, or is slow with many rows.", ask: "What sort of table is hard for it?"}
  misconceptions:
    - {claim: "It is unaffected by units.", correction: "Distances depend on scale."}
    - {claim: "It uses the rows adjacent in the file.", correction: "Nearness is in feature space."}
p-lineup:
  question: "How does a lineup of residual plots help you judge a pattern, and what spoils it?"
  answer: "Hide the real plot among 19 others made from data simulated under the fitted model. If a viewer picks out the real one, the chance of doing so by luck is one in twenty, so the pattern is evidence of misfit. It guards against seeing structure in noise. The viewer must not have seen the real plot, and all panels need the same scales."
  points:
    - {point: "Hide the real plot among ones simulated from the model.", ask: "What are the other panels?"}
    - {point: "Spotting it is evidence of misfit.", ask: "What if the viewer picks the real one?"}
    - {point: "The viewer must not already know the real plot.", ask: "Can you be the judge yourself?"}
  misconceptions:
    - {claim: "Picking out the real plot confirms the model.", correction: "It counts against the model."}
    - {claim: "Failing to spot it proves the model right.", correction: "It only fails to show misfit."}
p-mixture-regression:
  question: "A scatter plot shows two distinct lines, but you have no group label. How would you fit both, and what can go wrong?"
  answer: "Fit a mixture of regressions by EM. Alternate between computing each point's probability of belonging to each line and refitting each line by least squares weighted by those probabilities. It can stop at a local optimum, so use many starts. A component can also collapse onto two points with zero variance, and the labels are arbitrary."
  points:
    - {point: "Alternate assigning points to lines and refitting each line.", ask: "What are the two steps?"}
    - {point: "It may reach a local optimum or a collapsed component.", ask: "Will every run give the same answer?"}
  misconceptions:
    - {claim: "EM always finds the global optimum.", correction: "It only never lowers the likelihood."}
    - {claim: "One OLS line recovers the larger group's line.", correction: "It gives a compromise."}
p-structural-missing:
  question: "Spouse's age is blank for everyone who is single. Should you impute it, and how would you use it in a regression?"
  answer: "No: the value does not exist, so there is nothing to recover. Include an indicator for having a spouse, and let spouse's age enter only for those who have one, by setting it to a constant otherwise. The constant changes only the indicator's coefficient. Dropping the rows would remove all single people. Married people who declined to answer are a separate case."
  points:
    - {point: "Do not impute; the value does not exist.", ask: "Is there a true value to estimate?"}
    - {point: "Use a has-spouse indicator, with age active only for them.", ask: "How do you keep the single people in?"}
  misconceptions:
    - {claim: "Filling with zero and no indicator is harmless.", correction: "It treats single people as having a newborn spouse."}
    - {claim: "Multiple imputation is the right treatment.", correction: "It would invent spouses."}
p-glmm-quadrature:
  question: "Why does a logistic mixed model need numerical approximation when a linear one does not, and when is the Laplace approximation poor?"
  answer: "The likelihood requires integrating out the random effects. With a normal outcome that integral has a closed form, but with a logistic link it does not. Laplace replaces the integrand with a Gaussian around its peak. It is poor with binary outcomes, few observations per group and large random-effect variance. Adaptive quadrature is more accurate but slow with several random effects."
  points:
    - {point: "The integral over random effects has no closed form.", ask: "What must be done to get the likelihood?"}
    - {point: "It is poor with few observations per group.", ask: "Would you trust it on pairs?"}
  misconceptions:
    - {claim: "It is worst when groups are large.", correction: "Large groups make it accurate."}
    - {claim: "Adding more small groups removes its bias.", correction: "Accuracy depends on the information per group."}
p-spec-curve:
  question: "What is a specification curve, what does it reveal, and how can it mislead?"
  answer: "Run every defensible combination of controls, transformations and exclusions, and plot the sorted estimates with the choices shown beneath. It reveals how far the result depends on the analyst's decisions, and which ones matter. The fits share the same data, so they are not independent replications. Poor specifications can swamp good ones, and a bias common to all stays invisible."
  points:
    - {point: "Plot the estimate from every reasonable analysis.", ask: "What is on the plot?"}
    - {point: "It shows how much the result depends on analyst choices.", ask: "What do you learn?"}
    - {point: "A bias shared by all the fits stays hidden.", ask: "Does agreement prove the effect?"}
  misconceptions:
    - {claim: "Each specification is an independent replication.", correction: "They reuse the same data."}
    - {claim: "Agreement across specifications establishes causation.", correction: "All may omit the same confounder."}
p-varpro:
  question: "In y = a·exp(−kt) + c, some parameters enter linearly. How can you exploit that when fitting, and what does it not cure?"
  answer: "For any fixed k, the best a and c come from ordinary linear regression on exp(−kt). So search over k alone, solving for the others at each trial value, which is called variable projection. Only k needs a starting value, and the optimum is the same as for the full problem. It does not cure poor identification, as when the record is too short to show the decay."
  points:
    - {point: "For fixed k, get a and c by linear regression.", ask: "What if you knew k?"}
    - {point: "The search is then over k alone.", ask: "How many dimensions remain?"}
    - {point: "It cannot help if the data barely determine k.", ask: "What if the record is very short?"}
  misconceptions:
    - {claim: "Taking logs makes this model linear.", correction: "The constant c prevents that."}
    - {claim: "It only approximates the least-squares solution.", correction: "The optimum is the same."}
p-run-order-drift:
  question: "A lab measured all the controls in the morning and all the cases in the afternoon, and the instrument drifts. What is the problem, and how should it have been done?"
  answer: "Drift is confounded with group, so the instrument's change can appear as a disease effect or hide one. A session term cannot be estimated alongside group, because the two columns are identical. Randomise or interleave the run order. Repeated reference samples let you track the drift and correct for it. More samples run the same way do not help."
  points:
    - {point: "The drift cannot be told apart from the group difference.", ask: "What else differs between cases and controls?"}
    - {point: "Randomise or interleave the order.", ask: "How would you load the samples?"}
  misconceptions:
    - {claim: "Adding a session dummy fixes it.", correction: "It duplicates the group dummy."}
    - {claim: "Drift only adds noise here.", correction: "It is lined up with group, so it adds bias."}
p-fmi:
  question: "What is the fraction of missing information, why does it differ from the share of missing rows, and how does it guide the number of imputations?"
  answer: "It is the share of an estimate's total variance that is due to the missing data, roughly the between-imputation variance over the total. It can be well below the share of missing rows when other variables predict the missing values well. It differs for each coefficient. A higher fraction needs more imputations for stable standard errors; a common rule is 100 times the fraction."
  points:
    - {point: "The share of an estimate's variance caused by the gaps.", ask: "A fraction of what?"}
    - {point: "Good predictors of the missing values lower it.", ask: "What if a close proxy is observed?"}
    - {point: "A higher fraction calls for more imputations.", ask: "Is five always enough?"}
  misconceptions:
    - {claim: "It equals the percentage of missing cells.", correction: "It measures lost information."}
    - {claim: "Enough imputations drive it to zero.", correction: "They remove only simulation error."}
p-posterior-predictive:
  question: "How do you run a posterior predictive check on a regression, and why is the mean a poor statistic to check?"
  answer: "Draw parameters from the posterior, simulate a new set of outcomes for each draw, and compare a feature of those replicates with the real data. The model has a parameter fitted to the mean, so it will match that almost automatically. Check features that it was not tuned to, such as the maximum or the number of zeros. Passing does not prove the model."
  points:
    - {point: "Simulate data from the fitted model and compare with the real data.", ask: "What do you generate?"}
    - {point: "The model is fitted to match the mean anyway.", ask: "Could that check ever fail?"}
  misconceptions:
    - {claim: "It compares the posterior with the prior.", correction: "It compares replicated with observed data."}
    - {claim: "It is an out-of-sample test.", correction: "It uses the same data twice."}
p-common-method:
  question: "Job satisfaction and performance are both self-rated on one questionnaire, and they correlate strongly. What measurement problem should you suspect, and how would you avoid it?"
  answer: "Common-method bias: mood, self-flattery and a habit of agreeing affect both ratings, so their errors are correlated and the association is usually inflated. That differs from independent noise, which weakens it. Take the outcome from another source, such as supervisors or sales records, or separate the two measurements in time. High internal consistency does not rule it out."
  points:
    - {point: "Shared response habits inflate the association.", ask: "What affects both answers?"}
    - {point: "Get one measure from another source or occasion.", ask: "Who else could rate performance?"}
  misconceptions:
    - {claim: "Measurement error can only weaken the correlation.", correction: "Correlated errors can strengthen it."}
    - {claim: "High Cronbach's alpha rules it out.", correction: "Shared habits raise alpha too."}
p-functional-predictor:
  question: "Each subject's predictor is a whole curve sampled at 500 points, and you have 80 subjects. How does functional regression cope, and what might it miss?"
  answer: "It treats the 500 coefficients as one smooth function and expands that in a few basis functions, such as splines. The prediction is the integral of the curve times the coefficient function, so only about ten parameters are estimated. Smoothing can blur a narrow feature that really matters. Curves must also be aligned, so that the same position means the same thing."
  points:
    - {point: "Represent the coefficients as a smooth curve with few parameters.", ask: "How do 500 unknowns become ten?"}
    - {point: "A narrow but important feature can be smoothed away.", ask: "What if one wavelength carries the signal?"}
  misconceptions:
    - {claim: "Plain OLS on all 500 points has a unique solution.", correction: "There are more unknowns than subjects."}
    - {claim: "Each sampled point counts as another subject.", correction: "There are still only 80 outcomes."}
p-multiple-membership:
  question: "Some pupils attended two schools. How does a multiple-membership model handle them, and what goes wrong if you use only the last school?"
  answer: "Each pupil receives a weighted sum of the random effects of all the schools attended, with weights such as the share of time, summing to one. Using only the last school credits it with the earlier school's work, and typically underestimates the variance between schools. The weights are chosen by the analyst, so try alternatives. Moving may itself be related to attainment."
  points:
    - {point: "The pupil gets a weighted mix of the schools' effects.", ask: "Which school's effect applies?"}
    - {point: "Otherwise the last school gets the earlier one's credit or blame.", ask: "Is that fair to a school taking late arrivals?"}
  misconceptions:
    - {claim: "The pupil is entered twice, as two independent rows.", correction: "There is one row with several weights."}
    - {claim: "Each school's effect is added in full.", correction: "The weights normally sum to one."}
p-weighted-residual-plot:
  question: "After weighted least squares, the raw residuals still fan out. Has the weighting failed, and what should you plot?"
  answer: "No. Weighting changes how much each row counts, not how noisy it is, so the raw residuals should still fan out. Plot each residual multiplied by the square root of its weight against the fitted values. With the right weights that band is even. If it fans the opposite way, the weights overcorrect."
  points:
    - {point: "No: the raw errors keep their unequal spread.", ask: "Does weighting make a row less noisy?"}
    - {point: "Plot residual × √weight.", ask: "Which residuals should look even?"}
  misconceptions:
    - {claim: "Correct weights make the raw residuals equally spread.", correction: "Only the weighted residuals even out."}
    - {claim: "Divide the residuals by the weights.", correction: "Multiply by their square roots."}
p-misclassified-dummy:
  question: "In two equal groups, 10% of each are given the wrong label at random. What happens to a true difference of 10, why, and does more data help?"
  answer: "Each labelled group is 90% right and 10% from the other group, so each mean moves one unit towards the other and the expected difference is 8. The bias towards zero does not shrink with sample size. If the error rate is known, divide by 1 − 2 × 0.1. Mislabelling that depends on the outcome can bias it in either direction."
  points:
    - {point: "The expected difference falls to 8.", ask: "What number would you see?"}
    - {point: "Each labelled group contains members of the other.", ask: "Who is in the group called treated?"}
    - {point: "More data does not remove the bias.", ask: "What about a million rows?"}
  misconceptions:
    - {claim: "The errors cancel, leaving 10.", correction: "Both pull the means together."}
    - {claim: "The difference falls to 9.", correction: "Both groups are contaminated."}
p-varying-coefficient:
  question: "How would you let the effect of price change smoothly with customer age, and what goes wrong at ages with little data?"
  answer: "Write the price coefficient as a smooth function of age: build a spline basis in age and multiply each column by price. Keep a curve for age by itself too. At any given age the model is still linear in price. Where customers are few, or price hardly varies, the estimated slope is very uncertain and can swing wildly, so plot it with a band."
  points:
    - {point: "Interact price with a spline basis in age.", ask: "Which columns do you add?"}
    - {point: "The slope is very uncertain where data are sparse.", ask: "Would you trust it at age 95?"}
  misconceptions:
    - {claim: "A spline in age alone lets the price effect vary.", correction: "It changes only the level."}
    - {claim: "Smoothness makes the slope equally precise at all ages.", correction: "Precision follows the local data."}
q-monty-hall:
  question: "Three doors hide one prize. You pick one, and the host opens an empty one of the others. What are your chances if you switch, and does it matter whether he knew where the prize was?"
  answer: "If the host knowingly always opens an empty door, switching wins with probability 2/3, because it wins exactly when your first pick was wrong. Staying wins 1/3 of the time. If he opened one of the other doors at random and it merely happened to be empty, the two closed doors are equally likely, and switching gains nothing."
  points:
    - {point: "Switching wins with probability 2/3.", ask: "How often does switching win?"}
    - {point: "With a host who opens at random, the chances are even.", ask: "What if he had only been lucky?"}
  misconceptions:
    - {claim: "Two doors remain, so it is always fifty-fifty.", correction: "An informed host leaves your door at 1/3."}
    - {claim: "The host's knowledge makes no difference.", correction: "A lucky random reveal leaves even chances."}
q-coupon-collector:
  question: "How many rolls of a fair die do you expect to need to see all six faces? How do you work it out, and how does it scale to n faces?"
  answer: "Split the wait into stages, one for each new face. With k faces still missing, the stage is geometric with mean 6/k. Adding the means gives 6(1 + 1/2 + ... + 1/6) = 14.7 rolls. For n faces it is n times the nth harmonic number, which grows like n log n. The final face is the slowest, taking six rolls on average."
  points:
    - {point: "Add up the geometric waiting times for each new face.", ask: "How would you break the wait up?"}
    - {point: "About 14.7 rolls.", ask: "What is the number?"}
    - {point: "It grows like n log n.", ask: "What happens with n faces?"}
  misconceptions:
    - {claim: "Every new face takes six rolls on average.", correction: "Only the last does."}
    - {claim: "The wait grows quadratically in n.", correction: "It grows like n log n."}
q-gamblers-ruin:
  question: "You have 30 dollars and bet a dollar at a time on a fair coin until you reach 100 or go broke. What is your chance of reaching 100, why, and how long does it take?"
  answer: "Your wealth is a bounded martingale, so its expected value when you stop is still 30. That gives 100p = 30, so you reach 100 with probability 0.3 and go broke with probability 0.7. The expected number of tosses is the product of the distances to the two barriers, 30 times 70, or 2,100. The game ends with probability one."
  points:
    - {point: "The chance of reaching 100 is 0.3.", ask: "How likely is success?"}
    - {point: "A fair game keeps expected wealth at its starting value.", ask: "What is conserved?"}
    - {point: "It lasts 2,100 tosses on average.", ask: "How long does it go on?"}
  misconceptions:
    - {claim: "A fair coin makes the two endings equally likely.", correction: "The nearer barrier is more likely."}
    - {claim: "A clever staking system makes the expected profit positive.", correction: "With bounded wealth it stays zero."}
q-kelly:
  question: "You can bet repeatedly at even money on a coin that wins 60% of the time. What does the Kelly criterion maximise, what does it stake, and why do people bet less?"
  answer: "Kelly maximises expected log wealth, which is the long-run compound growth rate. At even money the stake is p minus q, here 20% of current capital. People bet less because the edge is only estimated and full Kelly has deep drawdowns. Half Kelly keeps about three quarters of the growth, while double Kelly gives roughly none."
  points:
    - {point: "It maximises expected log wealth, or long-run growth.", ask: "What is the objective?"}
    - {point: "Stake 20% of current capital.", ask: "How much goes on each toss?"}
    - {point: "People scale down for an uncertain edge or severe drawdowns.", ask: "Why use half Kelly?"}
  misconceptions:
    - {claim: "Kelly maximises expected wealth.", correction: "That would mean staking everything."}
    - {claim: "The stake equals the probability of winning.", correction: "At even money it is p minus q."}
q-put-call-parity:
  question: "State put-call parity for European options on a stock with no dividends. Why must it hold?"
  answer: "For the same strike and expiry, the call minus the put equals the spot price minus the discounted strike. A long call and a short put pay the stock price minus the strike in every state, just as the stock bought with a loan does, so different prices would allow an arbitrage. No model of volatility is needed, and the call and put must share one implied volatility."
  points:
    - {point: "C − P = S − PV(K).", ask: "What is the equation?"}
    - {point: "Both sides have identical payoffs, so a price gap is an arbitrage.", ask: "What enforces it?"}
  misconceptions:
    - {claim: "Parity relies on lognormal prices.", correction: "It is model-free."}
    - {claim: "It holds as an equality for American options too.", correction: "Early exercise leaves only inequalities."}
q-duration-convexity:
  question: "A plain bond has modified duration 7. Yields rise by one percentage point. What happens to its price, and how does convexity change that estimate?"
  answer: "To first order the price falls by about 7%, the duration times the change in yield. The price is a convex function of yield, so the true loss is a little smaller than that, and the gain from an equal fall in yields is a little larger. The correction is half the convexity times the squared yield change, so it matters mainly for large moves."
  points:
    - {point: "The price falls by about 7%.", ask: "Which way, and how far?"}
    - {point: "Convexity makes the actual loss smaller than the linear estimate.", ask: "Which way does the curvature push?"}
  misconceptions:
    - {claim: "Bond prices rise with yields.", correction: "They move in opposite directions."}
    - {claim: "Positive convexity deepens losses.", correction: "It cushions losses and adds to gains."}
q-uniform-mle:
  question: "You have n draws from a uniform distribution on zero to theta. What is the maximum likelihood estimate of theta, is it biased, and how would you adjust it?"
  answer: "The likelihood is theta to the minus n for any theta at least as large as every observation, and zero otherwise, so the estimate is the sample maximum. That can never exceed theta, so it is biased low, with mean n theta/(n + 1). Multiplying by (n + 1)/n removes the bias. Its error shrinks like 1/n, faster than that of twice the sample mean."
  points:
    - {point: "The estimate is the largest observation.", ask: "Where does the likelihood peak?"}
    - {point: "It is biased downwards.", ask: "Which way does it err?"}
    - {point: "Multiply by (n + 1)/n.", ask: "What is the correction?"}
  misconceptions:
    - {claim: "The maximum likelihood estimate is twice the mean.", correction: "That is the method of moments."}
    - {claim: "Maximum likelihood estimates are always unbiased.", correction: "They are often biased in finite samples."}
q-jeffreys-prior:
  question: "How is the Jeffreys prior defined, and what problem with a flat prior does it solve?"
  answer: "The Jeffreys prior is proportional to the square root of the Fisher information, or of its determinant for several parameters. It gives the same inferences however the model is parameterised, whereas a prior that is flat in a probability is not flat in the log odds. For a binomial proportion it is Beta(1/2, 1/2). It is often improper, so the posterior needs checking."
  points:
    - {point: "It is proportional to the square root of the Fisher information.", ask: "What is the formula?"}
    - {point: "Invariance under reparameterisation.", ask: "What if you worked in log odds instead?"}
  misconceptions:
    - {claim: "A flat prior stays flat under any transformation.", correction: "The Jacobian changes its shape."}
    - {claim: "The Jeffreys prior always integrates to one.", correction: "It is often improper."}
q-hh-or-ht:
  question: "You toss a fair coin until a pattern appears. How long do you expect to wait for HH, and for HT? Why do they differ?"
  answer: "HH takes six tosses on average and HT takes four. After a head, a failure when waiting for HH is a tail, which sends you back to the start. A failure when waiting for HT is another head, which keeps your progress. Both patterns have probability 1/4 in any given pair of tosses, but HH overlaps itself and so comes in clumps."
  points:
    - {point: "Six tosses for HH and four for HT.", ask: "What are the two numbers?"}
    - {point: "A miss resets HH, but a miss on HT keeps your progress.", ask: "Where are you after the second toss goes wrong?"}
  misconceptions:
    - {claim: "Equally likely patterns have equal waiting times.", correction: "Overlap changes the wait."}
    - {claim: "HT is more probable than HH in a given pair of tosses.", correction: "Each has probability 1/4."}
q-hat-check:
  question: "A hundred people get their hats back in random order. How many do you expect to get their own, why, and what is the chance that nobody does?"
  answer: "Each person has a 1/100 chance of the right hat, and expectations add even though the events are dependent, so the expected number is exactly one. That holds for any group size. The count is close to Poisson with mean one, so the chance of no match is about 1/e, or 37%. The variance is also one."
  points:
    - {point: "One match is expected.", ask: "What is the mean?"}
    - {point: "Sum the individual chances, by linearity of expectation.", ask: "How do you avoid counting permutations?"}
    - {point: "Nobody matches with probability about 1/e.", ask: "How likely is zero?"}
  misconceptions:
    - {claim: "Expectations add only for independent events.", correction: "Linearity needs no independence."}
    - {claim: "In a large group a match becomes almost certain.", correction: "Its chance settles near 63%."}
q-cramer-rao:
  question: "What does the Cramér-Rao bound say, and which estimators does it cover?"
  answer: "Under regularity conditions, the variance of an unbiased estimator is at least the reciprocal of the sample's Fisher information. Information adds over independent observations, so the bound falls like 1/n. The usual form covers only unbiased estimators, and a biased one can have lower variance and even lower mean squared error. Maximum likelihood attains the bound asymptotically. It fails when the support depends on the parameter."
  points:
    - {point: "Variance is at least one over the Fisher information.", ask: "What is bounded, and by what?"}
    - {point: "The usual form applies only to unbiased estimators.", ask: "Could any estimator go below it?"}
  misconceptions:
    - {claim: "It is an upper limit on the variance.", correction: "It is a lower limit."}
    - {claim: "Some estimator always attains it exactly.", correction: "Often none does in finite samples."}
q-rao-blackwell:
  question: "You have a crude unbiased estimator and a sufficient statistic. How does Rao-Blackwell improve it, and what happens to its bias and variance?"
  answer: "Replace the estimator by its conditional expectation given the sufficient statistic. Sufficiency ensures that the result does not involve the unknown parameter. By the tower property the mean is unchanged, so it stays unbiased, and by the law of total variance its variance cannot increase. If the statistic is also complete, the result is the minimum variance unbiased estimator."
  points:
    - {point: "Take its conditional expectation given the sufficient statistic.", ask: "What operation do you perform?"}
    - {point: "It stays unbiased.", ask: "What happens to its mean?"}
    - {point: "The variance cannot go up.", ask: "Could it become noisier?"}
  misconceptions:
    - {claim: "It trades a little bias for lower variance.", correction: "The mean is unchanged."}
    - {claim: "Repeating the step keeps improving the estimator.", correction: "Conditioning again on the same statistic changes nothing."}
q-gibbs-sampler:
  question: "How does a Gibbs sampler move, and when does it mix badly?"
  answer: "It cycles through the parameters, drawing each from its full conditional distribution given the current values of all the others. Every draw is accepted, and there is no step size to tune. It mixes slowly when parameters are strongly correlated in the posterior, because moves along the axes can only creep along a diagonal ridge. Updating correlated parameters as a block, or reparameterising, helps."
  points:
    - {point: "Draw each parameter in turn, conditional on all the others.", ask: "What distribution does each draw come from?"}
    - {point: "Strongly correlated parameters make it slow.", ask: "What shape of posterior troubles it?"}
  misconceptions:
    - {claim: "Each parameter is drawn from its marginal distribution.", correction: "It is drawn from its full conditional."}
    - {claim: "With no rejections, successive draws are independent.", correction: "They form a Markov chain and are autocorrelated."}
q-r-hat:
  question: "Your MCMC output shows an R-hat of 1.4 for one parameter. What does R-hat compare, and what do you conclude?"
  answer: "R-hat compares the variation between several chains with the variation within each, and approaches one when they all explore the same distribution. A value of 1.4 is far above the usual limit of about 1.01, so the chains have not converged and the summaries should not be trusted. Look at trace plots, then run longer or reparameterise. A value near one does not prove convergence."
  points:
    - {point: "Between-chain variation against within-chain variation.", ask: "What two things go into it?"}
    - {point: "The chains have not converged.", ask: "Would you report these results?"}
  misconceptions:
    - {claim: "An R-hat near one proves convergence.", correction: "All the chains may have missed the same mode."}
    - {claim: "R-hat measures how well the model fits the data.", correction: "It diagnoses the sampler."}
q-mahalanobis:
  question: "What is the Mahalanobis distance, and why might it flag a point that looks ordinary on every single variable?"
  answer: "Its square is (x − mu)' inverse(Sigma) (x − mu), which is squared Euclidean distance after whitening the data. A point can be within range on each variable yet go against their correlation, like someone rather tall and rather light, so it lies far out along a direction of low variance. The distance does not depend on units. For Gaussian data its square is chi-squared with p degrees of freedom."
  points:
    - {point: "Distance scaled by the inverse covariance matrix, or after whitening.", ask: "How does it differ from Euclidean distance?"}
    - {point: "The point's combination of values goes against the correlation.", ask: "What can be odd about two ordinary values?"}
  misconceptions:
    - {claim: "It is the same as standardising each variable separately.", correction: "It also removes correlations."}
    - {claim: "It changes with the units of measurement.", correction: "It is invariant to them."}
q-shadow-price:
  question: "You maximise profit subject to a limit on machine hours, and the Lagrange multiplier is 40. What does that number mean, and what would it be if hours were left over?"
  answer: "The multiplier is a shadow price: one more machine hour would raise the best attainable profit by about 40. So that is the most you should pay for extra capacity. It is a local rate, and may fall as other constraints start to bind. If hours were left over the constraint would be slack, and by complementary slackness its multiplier would be zero."
  points:
    - {point: "One extra hour adds about 40 to optimal profit.", ask: "What if the limit were relaxed slightly?"}
    - {point: "A slack constraint has a multiplier of zero.", ask: "What is it when the limit does not bind?"}
  misconceptions:
    - {claim: "The shadow price holds for any size of change.", correction: "It is only a local rate."}
    - {claim: "The multiplier is the number of unused hours.", correction: "That is the slack."}
q-secretary:
  question: "You see n candidates in random order, must accept or reject each on the spot, and want the very best. What is the optimal rule, and how often does it succeed?"
  answer: "Reject roughly the first n/e candidates, about 37%, then accept the first one who beats everyone seen so far. For large n this picks the very best with probability about 1/e, again 37%, and that does not fall to zero as n grows. It needs only relative ranks. If the best falls in the initial sample, the rule fails."
  points:
    - {point: "Pass over about the first 37%.", ask: "How long do you only look?"}
    - {point: "Then take the first who beats all earlier candidates.", ask: "What makes you stop?"}
    - {point: "It succeeds with probability about 1/e.", ask: "How often do you get the best?"}
  misconceptions:
    - {claim: "The chance of success vanishes as n grows.", correction: "It tends to 1/e."}
    - {claim: "You should observe the first half.", correction: "The best cutoff is n/e."}
q-st-petersburg:
  question: "A coin is tossed until the first head, and you win 2 to the power of the number of tosses. What is the expected payout, and why would nobody pay much to play?"
  answer: "The game ends on toss k with probability 2 to the minus k and pays 2 to the k, so every term adds one and the expectation is infinite. People pay little because money has diminishing marginal utility, and because no counterparty could honour the huge prizes. With payouts capped at a billion, the game is worth only about 31. Half of all games pay just 2."
  points:
    - {point: "The expected payout is infinite.", ask: "What does the series add up to?"}
    - {point: "Diminishing utility, or a finite bank, limits its worth.", ask: "Why are the huge prizes worth less than they look?"}
  misconceptions:
    - {claim: "The series converges because long runs are so rare.", correction: "The prizes grow as fast as the chances shrink."}
    - {claim: "The game may well go on for ever.", correction: "It ends with probability one."}
q-importance-sampling:
  question: "You want an expectation under a density p but draw from another density q. How does importance sampling correct for that, and what kind of q makes it fail?"
  answer: "Weight each draw by p(x)/q(x) and average the weighted values, which is unbiased if q covers everywhere that matters under p. It fails when q has thinner tails than p or misses its mass, since a few draws then carry enormous weights and the variance can be infinite. The effective sample size of the weights is a useful check. A good q makes rare events much cheaper to estimate."
  points:
    - {point: "Weight each draw by p/q.", ask: "What is each draw multiplied by?"}
    - {point: "It fails if q is too thin where p has mass.", ask: "Which proposals are dangerous?"}
  misconceptions:
    - {claim: "The weight is q over p.", correction: "It is target over proposal."}
    - {claim: "Importance sampling always reduces variance.", correction: "A poor proposal can make it infinite."}
q-mean-field:
  question: "What does mean-field variational inference optimise, and how does its answer typically differ from the true posterior?"
  answer: "It chooses the fully factorised distribution q that maximises the evidence lower bound, which is the same as minimising KL(q || posterior). That direction punishes q for putting mass where the posterior has little, and the factorisation ignores correlations, so the result is typically too narrow. Means are often good. It is usually much faster than MCMC, but running longer does not remove the approximation error."
  points:
    - {point: "Maximise the ELBO, or minimise KL from q to the posterior.", ask: "What is the objective?"}
    - {point: "It tends to understate uncertainty.", ask: "Is it too wide or too narrow?"}
  misconceptions:
    - {claim: "It becomes exact if run for long enough.", correction: "It is limited by the chosen family."}
    - {claim: "The ELBO is an upper bound on the log evidence.", correction: "It is a lower bound."}
q-long-gamma:
  question: "You own a call and delta-hedge it daily. What trades does the hedging make you do, and what decides whether you make money?"
  answer: "You are long gamma: as the stock rises the call's delta grows, so you sell more shares, and as it falls you buy them back. Those trades earn money from moves in either direction, while the option loses time value each day. Overall you profit roughly when realised volatility exceeds the implied volatility that you paid. Moves count most near the strike, where gamma is largest."
  points:
    - {point: "You sell shares after rises and buy after falls.", ask: "What do you do when the stock goes up?"}
    - {point: "You profit if realised volatility beats implied.", ask: "What are you really betting on?"}
  misconceptions:
    - {claim: "The hedged position needs the stock to rise.", correction: "It gains from moves either way."}
    - {claim: "A long option earns time decay.", correction: "The holder pays it."}
q-one-step-tree:
  question: "A stock at 100 will be 120 or 80 next period, and interest is zero. You think a rise is 90% likely. What is a call struck at 100 worth, and what role does your 90% play?"
  answer: "The call is worth 10. Half a share, with 40 borrowed, pays 20 in the up state and nothing in the down state, and costs 10 today. Equivalently, the risk-neutral probability of a rise is one half. Your 90% plays no part in the price, since the hedge works in both states. Paying the real-world expectation of 18 would hand the seller an arbitrage."
  points:
    - {point: "The call is worth 10.", ask: "What is the price?"}
    - {point: "The real-world probability does not enter the price.", ask: "Would 60% change anything?"}
  misconceptions:
    - {claim: "The price is the real-world expected payoff, 18.", correction: "Replication costs 10."}
    - {claim: "Risk-neutral pricing assumes investors do not mind risk.", correction: "It assumes only no arbitrage."}
q-lda-or-qda:
  question: "How do the assumptions of linear and quadratic discriminant analysis differ, and when would you prefer the linear one?"
  answer: "Both model each class as a multivariate Gaussian. LDA gives all classes one shared covariance matrix, so the quadratic terms cancel and the boundary is linear, whereas QDA estimates a covariance for each class and gets a curved boundary. QDA has many more parameters, so prefer LDA when data are scarce relative to the number of features. Regularised discriminant analysis blends the two."
  points:
    - {point: "LDA shares one covariance matrix; QDA has one for each class.", ask: "What is pooled?"}
    - {point: "Prefer LDA when there are few observations for the number of features.", ask: "How does sample size bear on the choice?"}
  misconceptions:
    - {claim: "LDA assumes the features are independent.", correction: "It allows correlations, the same in each class."}
    - {claim: "QDA always predicts better, being more general.", correction: "Its extra variance can outweigh the lower bias."}
q-convex-problem:
  question: "What makes a minimisation problem convex, and why do people care so much?"
  answer: "The objective must be a convex function, with every chord on or above its graph, and the feasible set must be convex too. Then every local minimum is a global one, so a descent method cannot be trapped in an inferior valley. The minimiser need not be unique unless the objective is strictly convex. Smoothness is not required, and integer constraints generally destroy convexity."
  points:
    - {point: "The objective function is convex.", ask: "What must be true of the thing minimised?"}
    - {point: "The feasible set is convex as well.", ask: "Do the constraints matter?"}
    - {point: "Any local minimum is global.", ask: "What guarantee do you get?"}
  misconceptions:
    - {claim: "A convex problem always has exactly one solution.", correction: "It may have many, or none."}
    - {claim: "A convex function must be differentiable.", correction: "The absolute value is convex."}
w-inhaler-admissions:
  question: "A colleague regresses asthma admissions on steroid inhaler use, adjusting for age and sex, and finds that users are admitted twice as often. She wants to warn doctors off the inhaler. What is going on, and what would you do?"
  answer: "Doctors prescribe the inhaler to patients with worse asthma, who would be admitted more often anyway. This is confounding by indication, and it can make a helpful drug look harmful. Age and sex do not capture it. Compare patients of similar severity before the first prescription, using lung function and earlier attacks, and check the result against randomised trials."
  points:
    - {point: "Sicker patients are the ones who get the inhaler.", ask: "Who is prescribed it?"}
    - {point: "Adjust for severity measured before treatment.", ask: "What would make the comparison fairer?"}
  misconceptions:
    - {claim: "Adjusting for age and sex makes the estimate causal.", correction: "Severity still differs between the groups."}
    - {claim: "A larger sample would remove the bias.", correction: "It would only estimate the biased figure more precisely."}
w-weight-999:
  question: "A colleague finds almost no slope of blood pressure on body weight in 5,000 adults. His summary table gives a median weight of 78 kg, a mean of 106 and a maximum of 999. What has happened, and what should he do?"
  answer: "The value 999 is almost surely a code for a missing weight, read as a real number in about 3% of rows. Those rows have enormous leverage and ordinary blood pressures, so they pull the line flat. He should confirm it in the codebook, recode them as missing, and refit after imputing or dropping them. Robust standard errors would leave the slope unchanged."
  points:
    - {point: "999 is a missing-value code treated as a weight.", ask: "Does anyone weigh that much?"}
    - {point: "Those extreme rows drag the slope towards zero.", ask: "What do they do to the line?"}
    - {point: "Set them to missing and refit.", ask: "How do you repair it?"}
  misconceptions:
    - {claim: "A few per cent of rows cannot move a slope much.", correction: "Rows far out in x can dominate it."}
    - {claim: "Robust standard errors repair the slope.", correction: "They change only the standard error."}
w-coffee-pull-forward:
  question: "A brand manager regresses weekly coffee sales on a promotion dummy and reports 4,000 extra packs per promotion. You notice large negative residuals in the two weeks after each one. What do they mean, and how would you change the model?"
  answer: "Shoppers stock up while the coffee is cheap and then buy less, so part of the spike is borrowed from later weeks. The 4,000 therefore overstates the true gain. Add dummies for the weeks after a promotion and sum their coefficients with the promotion week's to get the net lift. Judge that lift against the margin given away on all discounted packs."
  points:
    - {point: "Customers stockpile, bringing later purchases forward.", ask: "Why would sales dip afterwards?"}
    - {point: "Add lagged promotion terms and sum the effects.", ask: "How would you get the net lift?"}
  misconceptions:
    - {claim: "The dip means that 4,000 understates the gain.", correction: "The dip must be subtracted from the spike."}
    - {claim: "The weeks after a promotion should be deleted as outliers.", correction: "They are part of the promotion's effect."}
w-run-order-wear:
  question: "An engineer plans to test five cutting speeds with one tool, slowest first and fastest last, then regress surface roughness on speed. What is wrong with the plan, and what would you change?"
  answer: "The tool wears as the session goes on, and speed rises in step with run order, so the slope would mix the effect of speed with that of wear or any other drift. No analysis can separate two things that move in lockstep. Randomise the order of the runs, ideally in several blocks that each contain every speed, and record the order so that drift can be modelled."
  points:
    - {point: "Speed is confounded with tool wear or drift over time.", ask: "What else changes during the session?"}
    - {point: "Randomise the run order.", ask: "How would you schedule the runs?"}
  misconceptions:
    - {claim: "Running from fastest to slowest removes the problem.", correction: "It only reverses the direction of the bias."}
    - {claim: "A high R² would show that speed is the cause.", correction: "Steady wear would fit just as well."}
w-small-classes-worse:
  question: "A district analyst finds that pupils in larger classes score higher, and proposes merging classes to raise results. The smallest classes are mostly support groups. What explains the slope, and what evidence would you want?"
  answer: "Schools deliberately put struggling pupils in small classes, so low attainment leads to a small class rather than the other way round. The positive slope reflects placement and could hide a real benefit of small classes. I would want class size assigned at random, as in the Tennessee STAR experiment, where small classes did better. Controlling for earlier scores helps, but only partly."
  points:
    - {point: "Weaker pupils are placed in the small classes.", ask: "How do pupils end up in a class of eight?"}
    - {point: "Seek random or as-good-as-random variation in class size.", ask: "Which study would convince you?"}
  misconceptions:
    - {claim: "A significant slope shows that merging classes will raise scores.", correction: "Significance does not rule out selection."}
    - {claim: "The STAR experiment found that larger classes did better.", correction: "Small classes did better."}
w-bedrooms-negative:
  question: "A housing economist regresses price on floor area and number of bedrooms. Bedrooms gets a clearly negative coefficient, although homes with more bedrooms sell for more. He wants to drop it as a bug. What do you tell him?"
  answer: "The coefficient compares homes of the same floor area. At a given area, another bedroom means smaller rooms, which buyers may value less, so the negative sign is plausible. The raw association is positive because homes with more bedrooms are larger. He should keep the variable. To value an extension, add the bedroom coefficient to the area coefficient times the extra area."
  points:
    - {point: "The coefficient holds floor area constant.", ask: "Which homes are being compared?"}
    - {point: "An extra bedroom then means smaller rooms.", ask: "Why might buyers pay less?"}
    - {point: "Keep the variable in the model.", ask: "Should he drop it?"}
  misconceptions:
    - {claim: "The result shows that building an extra bedroom onto a house lowers its price.", correction: "An extension also adds floor area."}
    - {claim: "A coefficient must have the sign of the raw correlation.", correction: "Other predictors can reverse it."}
w-shrinking-n:
  question: "Adding household income to a model of reading scores halves the preschool coefficient. Your colleague says income explains half of the effect. You notice that n fell from 9,000 to 5,200. What happened, and how would you check her claim?"
  answer: "The software silently dropped every child with no recorded income, so the two models describe different samples. The coefficient may have moved because of who was lost rather than because of the adjustment. Refit the model without income on the same 5,200 children and compare. If families who withhold income differ from the rest, consider multiple imputation to keep all 9,000."
  points:
    - {point: "Rows with missing income were dropped.", ask: "Where did 3,800 children go?"}
    - {point: "Fit both models on the same rows.", ask: "How do you isolate the adjustment?"}
  misconceptions:
    - {claim: "Losing rows can only affect standard errors.", correction: "It can shift coefficients too."}
    - {claim: "Filling missing income with zero is a safe repair.", correction: "It treats those families as the poorest."}
w-wind-degrees:
  question: "An engineer regresses dust at a site boundary on wind direction, from 0 to 359 degrees, and finds no effect. Yet everyone knows that northerly winds bring dust from the quarry. What is wrong, and what is the fix?"
  answer: "Direction is circular: 359 and 1 degrees are nearly the same wind, but the model puts them at opposite ends of the scale. Dust is high at both ends and low in the middle, so the best straight line is flat. Enter the sine and cosine of the angle instead, and test the pair jointly. Together they can place a peak at any bearing."
  points:
    - {point: "Direction wraps around, so 359 is next to 0.", ask: "Where is north on that scale?"}
    - {point: "Use the sine and cosine of the angle.", ask: "How would you encode it?"}
  misconceptions:
    - {claim: "Converting to radians fixes it.", correction: "Rescaling leaves the break in place."}
    - {claim: "A zero slope shows that dust is independent of direction.", correction: "It shows only no straight-line trend."}
w-revenue-elasticity:
  question: "Using randomised prices, a pricing analyst regresses log revenue on log price and gets a slope of about zero. He concludes that customers ignore price. Is he right? What should he look at?"
  answer: "No. Revenue is price times quantity, so its slope is one plus the demand elasticity. A slope of zero means an elasticity of about minus one: a 1% price rise loses about 1% of units. If customers ignored price, the slope would be one. He should model units sold and decide on profit, since the same revenue from fewer units costs less to supply."
  points:
    - {point: "The demand elasticity is about −1.", ask: "What must units be doing if revenue is flat?"}
    - {point: "Use units sold as the outcome.", ask: "What belongs on the left-hand side?"}
  misconceptions:
    - {claim: "Flat revenue means that demand is insensitive to price.", correction: "Units fall in proportion to the price rise."}
    - {claim: "Flat revenue implies flat profit.", correction: "Selling fewer units saves variable cost."}
w-recession-wages:
  question: "A colleague regresses average hourly pay on the unemployment rate and finds that pay jumps when unemployment spikes. She concludes that employers give raises in recessions. What else could be going on, and how would you check?"
  answer: "Low-paid workers are the likeliest to lose their jobs, and once they leave the payroll the average of those who remain rises, even if nobody gets a raise. This is a composition effect, seen clearly in the United States in April 2020. Follow the pay of the same workers over time, or use an index that holds the mix of jobs fixed."
  points:
    - {point: "Low earners lose their jobs, which lifts the average.", ask: "Who is still in the average?"}
    - {point: "Track the same workers, or hold the job mix fixed.", ask: "What measure avoids this?"}
  misconceptions:
    - {claim: "Average pay can rise only if some workers get raises.", correction: "A change in who is counted is enough."}
    - {claim: "Using the median removes the composition effect.", correction: "The median also rises when low earners leave."}
w-pneumonia-asthma:
  question: "A hospital's logistic model says that pneumonia patients with asthma are less likely to die. The team plans to use it to send low-risk patients home. The pattern replicates on held-out data. What is going on, and would you deploy it?"
  answer: "Patients with asthma are treated faster and more aggressively, often in intensive care, and that care lowers their mortality. The model predicts risk under current treatment, not risk if sent home. Using it for discharge would remove the very care that made them look safe, so I would not deploy it as it stands. Held-out data share the same practice and cannot reveal this."
  points:
    - {point: "They do well because they receive more aggressive care.", ask: "How are those patients treated now?"}
    - {point: "Do not use this model to decide discharge.", ask: "Would you go ahead?"}
  misconceptions:
    - {claim: "Good held-out performance shows that the discharge rule is safe.", correction: "The held-out patients received the same extra care."}
    - {claim: "Asthma biologically protects against death from pneumonia.", correction: "The care explains the pattern."}
w-store-counts-population:
  question: "Across 300 cities, a marketer regresses the number of customers on the number of billboards and gets an R² of 0.9. He wants to double the billboards. What is the likeliest explanation, and what would you do before spending?"
  answer: "Big cities have more billboards and more customers, so both counts mainly measure population. The fit would be high even if billboards did nothing. Controlling for city size is a first step, but the firm may also advertise where demand is strong. Before spending, add billboards in a randomly chosen set of cities and compare them with the rest."
  points:
    - {point: "City size drives both counts.", ask: "What do the cities at the top right share?"}
    - {point: "Run a randomised test across cities.", ask: "How would you get a causal answer?"}
  misconceptions:
    - {claim: "An R² of 0.9 means that billboards cause 90% of the customers.", correction: "It describes fit, not attribution."}
    - {claim: "Such a high R² rules out confounding.", correction: "A strong confounder produces a high R²."}
w-dummy-point-seven:
  question: "In a regression of log wages, the coefficient on having a professional degree is 0.7. A colleague's draft says that holders earn 70% more, and that non-holders therefore earn 70% less. What would you correct?"
  answer: "Reading a log coefficient as a percentage works only when it is small. Here the ratio is exp(0.7), about 2, so holders earn roughly 100% more. Percentages are not symmetric, because the base changes: non-holders earn about 50% less. Only the gap in log points is the same in both directions. The comparison is of geometric means and need not be causal."
  points:
    - {point: "Holders earn about twice as much, exp(0.7).", ask: "What is the exact ratio?"}
    - {point: "Non-holders earn about 50% less.", ask: "What is the gap seen from the other side?"}
  misconceptions:
    - {claim: "The percentage reading gets more accurate as the coefficient grows.", correction: "It is good only near zero."}
    - {claim: "A percentage gap is the same in both directions.", correction: "The base differs."}
w-oven-ageing:
  question: "To save time, an engineer ages plastic seals at 150 to 200 °C, regresses log lifetime on inverse absolute temperature, and predicts 90 years at 25 °C. The R² is 0.99. The plastic softens at about 120 °C. What worries you, and what would you ask for?"
  answer: "All the tests are above the softening point, so the seals may fail by a different mechanism from the one at room temperature. The Arrhenius line holds only while one mechanism dominates. The R² describes fit inside the tested range, and even the prediction interval assumes that the line continues. I would ask for longer tests below 120 °C and an examination of how the seals failed."
  points:
    - {point: "The failure mechanism may differ at service temperature.", ask: "Do hot and cool seals die the same way?"}
    - {point: "Test at temperatures below the softening point.", ask: "Which further data would help?"}
  misconceptions:
    - {claim: "The high R² validates the extrapolation.", correction: "It says nothing outside the tested range."}
    - {claim: "The prediction interval allows for a change of mechanism.", correction: "It assumes that the model is right."}
w-curved-grades:
  question: "A university gave every student in half of its courses a new online tutor. Regressing final grade on a tutor dummy gives almost exactly zero. Each course is graded on a curve to the same average. What does the result tell you, and what would you do?"
  answer: "It tells you almost nothing about learning. The curve forces every course to the same mean, so a gain shared by a whole course is erased and the coefficient is zero by construction. Use an outcome that is not curved, such as raw marks on a common exam. Alternatively randomise the tutor among students within each course, where a gain would show in relative standing."
  points:
    - {point: "The curve erases any course-wide gain.", ask: "What happens to grades if everyone improves?"}
    - {point: "Use uncurved scores, or randomise within courses.", ask: "How could an effect be seen?"}
  misconceptions:
    - {claim: "The precise zero shows that the tutor does not help learning.", correction: "The grading forces a zero."}
    - {claim: "Adding more curved courses would reveal the effect.", correction: "Each has the same mean by design."}
w-two-eyes:
  question: "An eye-drop study randomises 60 patients and treats both eyes of each alike. A colleague regresses eye pressure on treatment with 120 rows and gets p = 0.03. What is the flaw, which way does it push, and how would you fix it?"
  answer: "A patient's two eyes are strongly correlated, so 120 rows hold less information than 120 independent observations. Ordinary standard errors are too small and the p-value is too optimistic, although the estimate itself is not biased. Average the two eyes for each patient, cluster the errors by patient, or fit a random intercept for each patient. The result may no longer be significant."
  points:
    - {point: "Eyes from one patient are not independent.", ask: "Are there really 120 separate observations?"}
    - {point: "The standard error and p-value are too small.", ask: "Which way is the test wrong?"}
    - {point: "Cluster by patient, or average the two eyes.", ask: "What analysis would you run?"}
  misconceptions:
    - {claim: "The correlation biases the treatment estimate.", correction: "It affects the uncertainty."}
    - {claim: "Randomisation makes the 120 rows independent.", correction: "Patients were randomised, not eyes."}
w-tv-radio-lockstep:
  question: "A media plan always spends exactly three times as much on TV as on radio, with the total varying by week. Your colleague plans to regress sales on both next year to see which works better. What will happen, and what would you change now?"
  answer: "TV spend will be an exact multiple of radio spend, so the columns are perfectly collinear and their separate effects cannot be estimated. The software will drop one or fail. Only the effect of the bundle is identified, however many weeks are collected. Change the plan so that the mix varies across weeks or regions, preferably at random. Ridge would return a split, but the penalty would be choosing it."
  points:
    - {point: "The two channels' effects cannot be separated.", ask: "What will the regression be able to say about each?"}
    - {point: "Vary the TV-to-radio mix.", ask: "What should change in the plan?"}
  misconceptions:
    - {claim: "More weeks of the same plan will separate them.", correction: "The columns stay proportional."}
    - {claim: "Ridge regression recovers each channel's true effect.", correction: "Its split comes from the penalty."}
w-cost-as-need:
  question: "An insurer plans to pick patients for extra nursing support by regressing next year's medical spending on their records. The model is equally accurate for poor and rich patients. Why might it still treat poor patients unfairly, and what would you change?"
  answer: "Spending is only a proxy for need. Patients who face barriers to care spend less at the same level of illness, so an accurate spending model ranks them as healthier and offers them less support. Removing income from the predictors does not help, since the bias is in the target. Predict a measure of health instead, such as active chronic conditions, and compare illness across groups at equal scores."
  points:
    - {point: "Poor patients spend less at the same level of illness.", ask: "Does equal sickness give equal bills?"}
    - {point: "Change the target to a measure of health.", ask: "What should the model predict?"}
  misconceptions:
    - {claim: "Dropping income from the predictors removes the bias.", correction: "The bias is in the outcome."}
    - {claim: "Equal accuracy across groups guarantees fair selection.", correction: "It is accurate about the wrong quantity."}
w-easter-moves:
  question: "A chocolate retailer's model has a trend and month dummies. This March sales beat it by 30%, and marketing credits its new campaign. April then falls far short. Easter was in late March this year. What is going on, and how would you fix the model?"
  answer: "Easter usually falls in April, so the month dummies expect its sales there. This year the holiday moved those purchases into March, giving a surplus followed by a shortfall with no help from the campaign. Add a regressor for the share of the pre-Easter shopping period that falls in each month. As a quick check, compare March and April combined with the forecast."
  points:
    - {point: "An early Easter shifted sales from April into March.", ask: "Why are the two errors opposite?"}
    - {point: "Add a variable that follows the holiday's date.", ask: "What does the model lack?"}
  misconceptions:
    - {claim: "Month dummies already handle moving holidays.", correction: "They assume the same pattern each year."}
    - {claim: "The March residual measures the campaign's effect.", correction: "It includes the holiday shift."}
w-logger-clock:
  question: "An engineer regresses a tank's outlet temperature on heater power, both logged in the same second, and finds almost no relationship. Power switches frequently, and water takes about four minutes to travel from the heater to the sensor. What is wrong, and what would you do?"
  answer: "The sensor is reading water that was heated about four minutes earlier, so current power is the wrong predictor. Because power switches often, its present value says little about its value then, and the slope is near zero. Regress on lagged power, using a cross-correlation plot or a step test to find the delay. Mixing spreads the response, so several lags may be needed."
  points:
    - {point: "The temperature reflects power from minutes earlier.", ask: "When was the measured water heated?"}
    - {point: "Use lagged power as the predictor.", ask: "How would you line the series up?"}
  misconceptions:
    - {claim: "The flat slope shows that the heater has no effect.", correction: "The effect arrives later."}
    - {claim: "Logging faster would solve it.", correction: "The physical delay remains."}
w-nominal-spending:
  question: "Using fifty years of data in current dollars, a colleague shows that spending per pupil has risen tenfold while test scores have barely moved. She reports the tiny slope as the return on a dollar. What is wrong with the spending variable, and what should she do?"
  answer: "Current dollars include inflation, so much of the tenfold rise is higher prices rather than more teachers or books. The growth in real resources is overstated, which makes the return per dollar look smaller. She should deflate spending to constant dollars with a price index. Even then, a national trend is weak causal evidence, because the mix of pupils has changed too."
  points:
    - {point: "Much of the rise is only inflation.", ask: "Does a dollar buy what it did fifty years ago?"}
    - {point: "Convert spending to constant dollars.", ask: "How would you repair the variable?"}
  misconceptions:
    - {claim: "Taking logs removes inflation.", correction: "The log price level is still in the variable."}
    - {claim: "After deflating, the slope is causal.", correction: "Much else changed over fifty years."}
w-more-scans:
  question: "In insurance records, patients on a new drug have 60% more diagnoses of thyroid nodules. The drug's label requires a neck ultrasound every year. A colleague wants to report a side effect. What else could explain it, and how would you check?"
  answer: "Nodules are common and usually silent, so they are found when someone looks. Users are scanned every year and others rarely are, which yields more diagnoses even if the drug causes none. This is detection bias. Compare users with patients who are scanned just as often, or study outcomes that come to light regardless of screening, such as large nodules causing symptoms."
  points:
    - {point: "Users are examined more, so more nodules are found.", ask: "Who gets looked at?"}
    - {point: "Compare with equally screened patients, or use symptomatic cases.", ask: "What comparison would be fair?"}
  misconceptions:
    - {claim: "More diagnoses must mean more disease.", correction: "Diagnosis also depends on looking."}
    - {claim: "Detection bias proves that the drug is safe.", correction: "A real effect could exist as well."}
w-own-brand-cannibal:
  question: "A regression shows that discounting your premium shampoo lifts its sales by 1,000 bottles a week. Your colleague counts all 1,000 as growth for the company, which also sells two other shampoos on the same shelf. What is missing, and how would you measure it?"
  answer: "Some of the extra buyers would have bought one of the company's other shampoos, so the discount cannibalises its own range. The 1,000 is the product's gain, not the company's. Regress sales of the other two, or the total across all three, on the discount. Then value the net change at each product's margin, since switching can raise or lower profit."
  points:
    - {point: "Some sales are taken from the company's other shampoos.", ask: "What would those buyers have bought otherwise?"}
    - {point: "Model the whole range's sales against the discount.", ask: "Which outcome would you use?"}
  misconceptions:
    - {claim: "A product's own lift equals the company's gain.", correction: "Losses on sister products must be subtracted."}
    - {claim: "Substitutes have negative cross-price elasticities.", correction: "They are positive: a cut in one price lowers the other's sales."}
w-fan-cubic:
  question: "An engineer fits a straight line of fan power on speed, using 60% to 100% of full speed, with an R² of 0.98. It predicts negative power at 30%. The residuals are positive at both ends and negative in the middle. What is going on, and what would you fit?"
  answer: "The relationship is curved: by the fan laws, power grows roughly with the cube of speed. A straight line approximates it over a short range, hence the high R², but falls below the curve outside that range. Regress log power on log speed, expecting a slope near 3, or use speed cubed. Measure at low speeds too, since fixed losses matter more there."
  points:
    - {point: "Power rises roughly as the cube of speed.", ask: "What do the fan laws say?"}
    - {point: "Fit on log-log axes, or use speed cubed.", ask: "Which model would you try?"}
  misconceptions:
    - {claim: "An R² of 0.98 shows that the relationship is linear.", correction: "Smooth curves can give a high R²."}
    - {claim: "Clipping predictions at zero repairs the model.", correction: "The shape is still wrong."}
w-interpolated-gdp:
  question: "A colleague has only 15 annual figures for regional output, so he interpolates them linearly to monthly values and regresses them on a monthly indicator. His t statistic jumps from 1.4 to 5. What happened, and what should he do?"
  answer: "Interpolation adds rows but no information: every monthly value is computed from the same 15 figures. The software treats them as independent, while the residuals are strongly autocorrelated, so the standard error is far too small. He should aggregate the indicator to years and run the regression at annual frequency, accepting the weak result. Interpolated values also use the next year's figure, which would spoil a forecast test."
  points:
    - {point: "The interpolated rows carry no new information.", ask: "How many real observations are there?"}
    - {point: "The standard error is understated.", ask: "Why did t grow?"}
    - {point: "Run it at annual frequency.", ask: "Which analysis is honest?"}
  misconceptions:
    - {claim: "Interpolation gives a real gain in power.", correction: "There are still 15 observations of output."}
    - {claim: "Spline interpolation would make the test valid.", correction: "It is built from the same 15 figures."}
w-practice-test-items:
  question: "In a randomised trial, a maths app raises scores by 0.8 standard deviations. The test was written by the app's developers and closely resembles its exercises. The vendor promises the same gain on the state exam. What is your concern, and what would you ask for?"
  answer: "The test is closely aligned with the app, so the gain may reflect practice on those item formats rather than broader mathematics. Randomisation makes the effect on this test credible, but says nothing about transfer. Effects on developer-made tests are typically much larger than on independent ones. Ask for the same two groups' results on the state exam or another independent test, ideally some months later."
  points:
    - {point: "The gain may be familiarity with these particular questions.", ask: "What might the pupils really have learned?"}
    - {point: "Get results on an independent test.", ask: "Which outcome would convince you?"}
  misconceptions:
    - {claim: "Randomisation guarantees that the gain carries over to other tests.", correction: "It validates only the outcome measured."}
    - {claim: "Standardised effect sizes are the same on any test.", correction: "They depend on what the test covers."}
w-pounds-and-kilos:
  question: "A colleague pools two clinics' adult records and regresses drug dose on body weight. The scatter shows two separate lines, one about 2.2 times as steep as the other. Mean weight is 76 at one clinic and 168 at the other. He proposes a theory about prescribing cultures. What do you suspect, and what would you do?"
  answer: "One clinic almost certainly records kilograms and the other pounds: 168 pounds is about 76 kilograms, and there are 2.2 pounds in a kilogram. The same dosing rule then looks 2.2 times as steep in the kilogram clinic. Confirm the units, convert to one scale and refit. A clinic dummy alone would not fix it, since that shifts only the intercept."
  points:
    - {point: "One clinic uses pounds and the other kilograms.", ask: "Where have you seen 2.2 before?"}
    - {point: "Convert to a common unit and refit.", ask: "What is the repair?"}
  misconceptions:
    - {claim: "A clinic dummy alone fixes it.", correction: "The slopes differ, not just the intercepts."}
    - {claim: "The clinic using pounds has the steeper line.", correction: "Dose per pound is smaller than dose per kilogram."}
w-cancel-page:
  question: "A churn model finds that visiting the cancellation page is by far the strongest predictor of leaving. A product manager proposes hiding the page, and multiplies out the coefficient to forecast the saving. What is wrong, and how would you get a real estimate?"
  answer: "People visit the page because they have already decided to leave, so the visit signals intent rather than causing it. The coefficient compares determined leavers with everyone else and greatly overstates what hiding the page would save. Many would phone or block the payment instead. Test any change on a random share of users and measure retention over months, along with complaints. Obstructing cancellation may also be unlawful."
  points:
    - {point: "The visit is a symptom of wanting to leave.", ask: "Why do people open that page?"}
    - {point: "A/B test the change.", ask: "How would you measure the true saving?"}
  misconceptions:
    - {claim: "The strongest predictor is the best lever for intervention.", correction: "Prediction does not imply causation."}
    - {claim: "A non-causal feature is useless for prediction.", correction: "It can still flag who will leave."}
w-heating-cooling:
  question: "A utility analyst regresses daily electricity demand on outdoor temperature over a full year. The slope is nearly zero, so he plans to drop weather from the forecast. The region uses both electric heating and air conditioning. What has he missed, and what would you do?"
  answer: "Demand is U-shaped in temperature: it rises on cold days for heating and on hot days for cooling. The two arms cancel in a single straight line, although weather matters greatly. Use separate heating and cooling degree days around a base of about 18 °C, or a spline. Dropping weather would hurt most on extreme days, when demand peaks."
  points:
    - {point: "Demand is high at both temperature extremes.", ask: "What would the scatter plot look like?"}
    - {point: "Use heating and cooling degree days, or a curve.", ask: "How should temperature enter?"}
  misconceptions:
    - {claim: "A zero slope means that temperature cannot help the forecast.", correction: "The relationship is strong but not linear."}
    - {claim: "Taking the log of demand would fix the shape.", correction: "A monotone transform leaves a U."}
w-wellness-volunteers:
  question: "HR regresses sick days on joining a voluntary gym programme and finds that members take three fewer a year. You run the same regression on sick days from the year before the programme existed, and get nearly the same gap. What does that show, and what would you propose?"
  answer: "The programme cannot have changed the past, so the gap was there already: healthier employees chose to join. This placebo check suggests that most of the three days is self-selection. It does not prove that the effect is exactly zero. To measure it, offer the programme by lottery and compare everyone offered with everyone not offered, whether or not they attend."
  points:
    - {point: "Those who joined were healthier to begin with.", ask: "Could the gym have caused last year's gap?"}
    - {point: "Offer the programme at random.", ask: "Which design would measure the effect?"}
  misconceptions:
    - {claim: "Finding the gap in both years confirms that the programme works.", correction: "A gap before the programme points to selection."}
    - {claim: "In a trial, compare those who attended with everyone else.", correction: "That brings self-selection back."}
w-flat-fee-per-order:
  question: "A colleague regresses a courier's invoice on parcel weight with the intercept switched off, because a parcel of no weight should cost nothing. The courier charges a flat fee plus a rate per kilogram. What happens to his slope, and what should he do?"
  answer: "Forcing the line through the origin makes the slope absorb the flat fee, so the rate per kilogram is overestimated. Light parcels are then underpredicted and heavy ones overpredicted. He should restore the intercept, which estimates the fee. A higher reported R² without the intercept is no defence, as most software then measures variation around zero instead of around the mean."
  points:
    - {point: "The slope is too steep, as it absorbs the fee.", ask: "Where does the flat fee go?"}
    - {point: "Put the intercept back.", ask: "How would you refit?"}
  misconceptions:
    - {claim: "A higher R² without the intercept shows a better fit.", correction: "It is computed on a different baseline."}
    - {claim: "The forced line overpredicts light parcels.", correction: "It underpredicts them."}
w-reviews-who-answers:
  question: "A lecturer regresses course ratings on year and finds a jump when the survey moved from paper in class to an optional online form. The response rate fell from 85% to 20%. She credits her new syllabus. What is your worry, and how would you check?"
  answer: "The students who bother with an optional form are self-selected and may be the keenest, so the average can jump with no change in the class's opinion. The survey and the syllabus changed together, so her regression cannot separate them. See whether courses with unchanged syllabuses jumped too, or survey the whole class in the room again. A bigger class would not remove the bias."
  points:
    - {point: "The online respondents may be unrepresentative.", ask: "Who fills in an optional form?"}
    - {point: "Check unchanged courses, or survey everyone again.", ask: "How could you tell the explanations apart?"}
  misconceptions:
    - {claim: "A large enough number of responses removes non-response bias.", correction: "It reduces only noise."}
    - {claim: "A low response rate always inflates ratings.", correction: "The bias can go either way."}
w-weight-loss-death:
  question: "In a cohort of older adults, a colleague finds that those who lost weight in the past year are much more likely to die in the next. He plans to advise against dieting. What might be going on, and how would you probe it?"
  answer: "Serious illnesses such as cancer and heart failure cause weight loss, often before diagnosis, so the loss may be a sign of disease rather than a cause of death. This is reverse causation. Separate intentional from unintentional loss, and exclude deaths in the first few years of follow-up. If the association fades, hidden illness is the likely reason. Trials of dieting answer his question more directly."
  points:
    - {point: "Underlying illness causes the weight loss.", ask: "Why do older people lose weight?"}
    - {point: "Separate deliberate loss, or exclude early deaths.", ask: "Which sensitivity analysis would you run?"}
  misconceptions:
    - {claim: "Because the loss came before death, it must be the cause.", correction: "Illness can precede both."}
    - {claim: "Adjusting for diagnosed disease removes all the bias.", correction: "Undiagnosed illness remains."}
w-cumulative-totals:
  question: "A growth analyst regresses cumulative sign-ups on cumulative ad spend, day by day, and gets an R² of 0.995. She says that ads explain nearly all sign-ups. Why is the fit so good, and what should she run instead?"
  answer: "Running totals can only go up, so any two of them track each other closely, even if the daily amounts are unrelated. The slope is roughly total sign-ups over total spend, crediting ads with the organic ones too. Regress daily or weekly sign-ups on spend in the same and earlier periods, with seasonal controls. Expect a far lower R², and use an experiment for a causal answer."
  points:
    - {point: "Both running totals rise with time regardless.", ask: "What would any two cumulative series look like?"}
    - {point: "Use per-period values instead of totals.", ask: "Which series belong in the regression?"}
  misconceptions:
    - {claim: "Cumulating removes noise and so reveals the true effect.", correction: "It manufactures a shared trend."}
    - {claim: "The version with the higher R² is the better model.", correction: "The outcomes differ, so R² is not comparable."}
w-batch-and-supplier:
  question: "To compare two resins, an engineer mixes one batch of each, moulds 50 specimens from each batch, and regresses strength on resin type. She gets p below 0.001. Batches are known to vary. What can she conclude, and how should she redo it?"
  answer: "Only that these two batches differ. With one batch per resin, the resin effect is confounded with batch-to-batch variation, and the 50 specimens measure only variation within a batch. This is pseudoreplication. She should mix several independent batches of each resin, with fewer specimens from each, and analyse the batch means or use a random batch effect. More specimens from the same batches would not help."
  points:
    - {point: "The difference could be due to batch rather than resin.", ask: "What else separates the two groups?"}
    - {point: "Make several independent batches of each resin.", ask: "What needs replicating?"}
  misconceptions:
    - {claim: "More specimens from the same batches would settle it.", correction: "They say nothing about variation between batches."}
    - {claim: "Clustering on the two batches gives a valid test.", correction: "One cluster per group cannot estimate that variation."}
w-points-or-percent:
  question: "A linear probability model of finding a job gives a training dummy a coefficient of 0.04. Without training, 10% find one. The press release says that training raises the chance of a job by 4%. What is off, and how would you word it?"
  answer: "The coefficient is a difference in probability, so it means four percentage points: from 10% to 14%. Relative to the baseline, that is a 40% increase. A 4% increase would take it only to 10.4%. I would give both rates, saying that 14 in 100 trainees find a job against 10 in 100 others, and use causal wording only if the design supports it."
  points:
    - {point: "It is four percentage points, from 10% to 14%.", ask: "What are the coefficient's units?"}
    - {point: "In relative terms the rise is 40%.", ask: "How large is it against the baseline?"}
  misconceptions:
    - {claim: "The coefficient must be exponentiated to give an odds ratio.", correction: "That applies to logistic regression."}
    - {claim: "Training takes the rate to 10.4%.", correction: "It takes it to 14%."}
