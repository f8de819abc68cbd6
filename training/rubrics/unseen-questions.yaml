u-residuals-sum-to-zero:
  question: "In a least-squares fit with an intercept, what do the residuals add up to, and which point must the line pass through?"
  answer: "The residuals add up to exactly zero, because that is what setting the derivative with respect to the intercept to zero says. It follows that the line passes through the mean of x and the mean of y. Both facts hold for any data, so neither is evidence of a good fit. Without an intercept, neither is guaranteed."
  points:
    - {point: "The residuals sum to zero.", ask: "How do the misses above the line compare with those below?"}
    - {point: "The line passes through the means of x and y.", ask: "What does it predict at the average x?"}
  misconceptions:
    - {claim: "Residuals that sum to zero show that the model fits well.", correction: "They do so by construction, however poor the fit."}
    - {claim: "The line must pass through the origin or the medians.", correction: "It passes through the point of means."}
    - {claim: "Exactly half of the points must lie above the line.", correction: "The sizes of the residuals balance, but their counts need not."}
u-slope-from-summaries:
  question: "x has mean 10 and standard deviation 2, y has mean 50 and standard deviation 8, and r = 0.5. Find the slope and intercept for predicting y from x, and say how you get each."
  answer: "The slope is r times the standard deviation of y over that of x: 0.5 × 8 / 2 = 2. The intercept is the mean of y minus the slope times the mean of x: 50 − 2 × 10 = 30. So the line is ŷ = 30 + 2x, and it explains a quarter of the variance."
  points:
    - {point: "The slope is r·sy/sx, which is 2.", ask: "How do you give r the units of y per unit of x?"}
    - {point: "The intercept is ȳ minus the slope times x̄, which is 30.", ask: "Given the slope, how do the means fix the height of the line?"}
  misconceptions:
    - {claim: "The slope is just the correlation, 0.5.", correction: "That holds only when the two standard deviations are equal."}
    - {claim: "The slope is r·sx/sy.", correction: "That is the slope for predicting x from y."}
    - {claim: "The intercept is the mean of y, 50.", correction: "That would need x to have mean zero."}
u-product-of-two-slopes:
  question: "Regressing y on x gives a slope of 2. What is the product of that slope and the slope of x on y, and what values can the second slope take?"
  answer: "The slopes are the covariance over the variance of x and the covariance over the variance of y, so their product is r². They share a sign, and r² is at most 1. So the second slope is above 0 and at most 0.5, reaching 0.5 only if the points lie exactly on a line."
  points:
    - {point: "The product of the slopes is r².", ask: "Write each as a covariance over a variance. What do they multiply to?"}
    - {point: "The second slope lies between 0 and 0.5.", ask: "How large can that product be?"}
  misconceptions:
    - {claim: "The second slope must be the reciprocal, 0.5.", correction: "That happens only with a perfect fit."}
    - {claim: "The two slopes can have opposite signs.", correction: "Both take the sign of the covariance."}
u-least-squares-as-likelihood:
  question: "Under what assumption is least squares the maximum likelihood estimate of the coefficients, and why do the two then agree?"
  answer: "They agree when the errors are independent and normal with constant variance. The log-likelihood is then a constant minus the residual sum of squares over 2σ². Maximising it over the coefficients is therefore the same as minimising the squared errors. Laplace errors would lead to least absolute deviations instead."
  points:
    - {point: "The errors are normal, with constant variance.", ask: "Which distribution must the noise have?"}
    - {point: "Maximising the log-likelihood then amounts to minimising the sum of squared errors.", ask: "What is left when you take the log of the density?"}
  misconceptions:
    - {claim: "The two agree for any error distribution.", correction: "Other distributions give other losses, such as absolute loss for Laplace errors."}
    - {claim: "It is the predictors that must be normal.", correction: "The assumption is about the errors."}
u-hat-matrix:
  question: "What does the hat matrix do, what do its diagonal entries measure, and what do they add up to?"
  answer: "H = X(XᵀX)⁻¹Xᵀ turns the observed y into the fitted values: ŷ = Hy. Its diagonal entries are the leverages, which say how strongly each row's y pulls on its own fitted value. They depend on X alone and lie between 0 and 1. They add up to the number of coefficients, the intercept included."
  points:
    - {point: "It maps the observed y to the fitted values.", ask: "What do you get when you multiply y by it?"}
    - {point: "Its diagonal entries are the leverages.", ask: "What does a large diagonal entry say about a row?"}
    - {point: "They sum to the number of coefficients.", ask: "What is its trace?"}
  misconceptions:
    - {claim: "The hat matrix depends on y.", correction: "It is built from X alone."}
    - {claim: "Its diagonal sums to 1, or to the number of rows.", correction: "It sums to the number of coefficients."}
u-testing-a-block:
  question: "You want to know whether a block of four extra predictors improves a model. Which test do you use, what is its null hypothesis, and what does it compare?"
  answer: "Use a partial F-test for nested models. The null hypothesis is that all four extra coefficients are zero. It compares the residual sums of squares with and without the block: the drop per added predictor, divided by the full model's residual variance. Both models must be fitted to the same rows."
  points:
    - {point: "A partial F-test, or another joint test of nested models.", ask: "Which test handles several coefficients at once?"}
    - {point: "The null is that all the extra coefficients are zero.", ask: "What does the smaller model assume about the four?"}
    - {point: "It compares the fit of the models with and without the block.", ask: "Which two fits go into the statistic?"}
  misconceptions:
    - {claim: "Four insignificant t-tests show that the block adds nothing.", correction: "Correlated predictors can matter jointly while none does alone."}
    - {claim: "Rejecting the null shows that all four matter.", correction: "It is evidence that at least one does."}
u-t-test-as-regression:
  question: "How can you run a two-sample t-test as a regression? Say what you regress on what, and what the slope equals."
  answer: "Regress the outcome on an intercept and a 0/1 indicator of the group. The intercept is the mean of the group coded 0, and the slope is the difference between the two group means. The slope's usual t-test is exactly the pooled-variance two-sample t-test. With more groups, the same idea gives one-way ANOVA."
  points:
    - {point: "Regress the outcome on a 0/1 indicator of the group.", ask: "What is the predictor?"}
    - {point: "The slope is the difference between the group means.", ask: "What changes as the predictor goes from 0 to 1?"}
  misconceptions:
    - {claim: "The slope is the mean of the group coded 1.", correction: "That mean is the intercept plus the slope."}
    - {claim: "The regression has more power than the pooled t-test.", correction: "They give the same statistic and p-value."}
u-anscombes-quartet:
  question: "What is Anscombe's quartet, and what lesson does it teach?"
  answer: "It is four small data sets with nearly the same means, variances, correlation and fitted line. Plotted, they look quite different: a noisy line, a curve, a line with one outlier, and a slope made by one far-out point. The lesson is to plot the data and the residuals, and not to trust summary statistics alone."
  points:
    - {point: "Data sets with very different shapes share the same summary statistics and line.", ask: "What do the four have in common, and how do they differ?"}
    - {point: "Plot the data rather than trust the summaries alone.", ask: "What should you do before believing a fit?"}
  misconceptions:
    - {claim: "The four sets look alike but have different statistics.", correction: "It is the reverse: the statistics match and the pictures differ."}
    - {claim: "A straight line suits all four equally well.", correction: "It is a sensible summary of only the first."}
u-spurious-random-walks:
  question: "You regress one random walk on another, independent one, and get a high R² and a huge t statistic. Why does that happen, and what should you do instead?"
  answer: "This is spurious regression. Both series are non-stationary, so they drift for long stretches and seem related, the residuals are non-stationary too, and the usual t-test is invalid. More data makes false significance more likely. Difference the series and regress changes on changes, or test for cointegration before using the levels."
  points:
    - {point: "The series are non-stationary, so the usual tests are invalid.", ask: "What property do random walks lack?"}
    - {point: "Difference the series, or test for cointegration.", ask: "How would you transform them first?"}
  misconceptions:
    - {claim: "A longer sample would make the false result go away.", correction: "The t statistic tends to grow with the length of the sample."}
    - {claim: "So large a t statistic shows a real relationship.", correction: "Independent random walks produce such values routinely."}
u-controlling-for-a-mediator:
  question: "Exercise lowers blood pressure partly by lowering weight. What happens to the coefficient on exercise if you control for weight, and should you, if you want the total effect?"
  answer: "Weight is a mediator, on the causal path from exercise to blood pressure. Holding it fixed removes the part of the effect that runs through weight, so the coefficient shrinks to, at best, the direct effect. For the total effect, leave later weight out and control only for common causes."
  points:
    - {point: "Controlling removes the part of the effect that runs through weight.", ask: "Which route is closed once weight is held fixed?"}
    - {point: "For the total effect, leave the mediator out.", ask: "Does weight belong in the model for the whole effect?"}
  misconceptions:
    - {claim: "More controls always reduce bias.", correction: "Controlling for a consequence of the treatment can create bias."}
    - {claim: "Weight here is a confounder.", correction: "A confounder causes the treatment. Here weight is caused by it."}
u-difference-in-differences:
  question: "How does difference-in-differences estimate the effect of a policy, and what is its key assumption?"
  answer: "It takes the before-to-after change in the treated group and subtracts the change in an untreated group. In a regression, that is the coefficient on treated × after. It assumes parallel trends: without the policy, both groups would have changed by the same amount. They may start at different levels."
  points:
    - {point: "It subtracts the control group's change from the treated group's change.", ask: "What are the two differences?"}
    - {point: "It assumes the groups would have moved in parallel without the policy.", ask: "What must be true had nothing been done?"}
  misconceptions:
    - {claim: "The groups must start at the same level.", correction: "A constant gap cancels out."}
    - {claim: "Matching earlier trends prove the assumption.", correction: "They support it, but it concerns an outcome that is never observed."}
u-regression-discontinuity:
  question: "A scholarship goes to everyone who scores 80 or more. How can you estimate its effect on later earnings, and to whom does the estimate apply?"
  answer: "Use a regression discontinuity design: fit earnings on score on each side of 80 and measure the jump at the cutoff. Students just above and just below are alike, provided that they cannot precisely manipulate their scores. The estimate is local, applying to students near 80."
  points:
    - {point: "Compare outcomes just above and just below the cutoff.", ask: "Which students are nearly alike but treated differently?"}
    - {point: "The estimate applies to those near the cutoff.", ask: "Does it tell you about someone who scored 50?"}
  misconceptions:
    - {claim: "Comparing all winners with all others gives the effect.", correction: "The winners were stronger students to begin with."}
    - {claim: "The design gives the average effect for everyone.", correction: "It identifies the effect at the cutoff."}
u-fixed-effects:
  question: "You follow many firms over ten years. What do firm fixed effects control for, and which predictors' coefficients can you no longer estimate?"
  answer: "Fixed effects give each firm its own intercept, which absorbs everything about the firm that is constant over time, observed or not. The slopes then come only from changes within firms. A predictor that never changes within a firm, such as its founding country, is absorbed and cannot be estimated. Confounders that vary over time remain."
  points:
    - {point: "They control for everything about a firm that is constant over time.", ask: "What does a firm's own intercept soak up?"}
    - {point: "Predictors that never vary within a firm cannot be estimated.", ask: "What happens to a column such as founding country?"}
  misconceptions:
    - {claim: "Fixed effects remove all confounding.", correction: "Confounders that change over time remain."}
    - {claim: "The slopes come from comparing different firms' averages.", correction: "They come from variation within each firm."}
u-leave-one-out-shortcut:
  question: "Must you refit a least-squares model n times to get its leave-one-out error? Say why, and how each left-out error is found."
  answer: "No, one fit is enough. The leave-one-out residual for a row equals its ordinary residual divided by one minus its leverage. Squaring and adding these gives the PRESS statistic. The identity is exact for least squares."
  points:
    - {point: "No: a single fit gives it exactly.", ask: "How many fits do you need?"}
    - {point: "Divide each residual by one minus its leverage.", ask: "How do you adjust an ordinary residual?"}
  misconceptions:
    - {claim: "There is no way round n separate fits.", correction: "Least squares has an exact formula that uses one fit."}
    - {claim: "Left-out residuals are smaller than the ordinary ones.", correction: "They are at least as large in size."}
u-credible-interval:
  question: "How does the meaning of a 95% Bayesian credible interval for a slope differ from that of a 95% confidence interval?"
  answer: "A credible interval holds the slope with 95% probability, given the data, the model and the prior. A confidence interval comes from a procedure that covers the fixed true slope in 95% of repeated samples. With a flat prior and normal errors, the two can be numerically the same."
  points:
    - {point: "A credible interval holds the slope with 95% posterior probability.", ask: "What probability statement can the Bayesian make?"}
    - {point: "A confidence procedure covers the true slope in 95% of repeated samples.", ask: "What does the frequentist's 95% count?"}
  misconceptions:
    - {claim: "Either interval holds 95% of the data.", correction: "Both are about the slope, not the observations."}
    - {claim: "A credible interval needs no prior.", correction: "It comes from the posterior, which needs a prior."}
u-box-cox:
  question: "What is the Box–Cox transformation, how is its parameter chosen, and what does it require of the data?"
  answer: "It is a family of power transformations of y, (y^λ − 1)/λ, with the log as the case λ = 0. λ is usually chosen by maximum likelihood, to make the errors as nearly normal with constant variance as it can. It needs strictly positive values. Yeo–Johnson is a relative that allows zeros and negatives."
  points:
    - {point: "It is a family of power transformations that includes the log.", ask: "What does it do to each value?"}
    - {point: "λ is chosen from the data, by maximum likelihood.", ask: "Where does λ come from?"}
    - {point: "The values must be positive.", ask: "Which values can it not take?"}
  misconceptions:
    - {claim: "λ = 1 gives the log.", correction: "λ = 0 gives the log, and λ = 1 leaves the shape unchanged."}
    - {claim: "It guarantees normal residuals.", correction: "It only picks the best power, which may not be good enough."}
u-binning-a-predictor:
  question: "A colleague splits age at the median into young and old before fitting. What is lost, and what would you do instead if the effect of age may be curved?"
  answer: "The split throws away all variation within each half, which usually costs power and accuracy. It also implies a flat effect with a jump at an arbitrary point. Keep age continuous, and model any curve with a spline or a polynomial term."
  points:
    - {point: "The split discards information, and so power.", ask: "How does the model treat two people in the same half?"}
    - {point: "Keep age continuous, with a spline or polynomial.", ask: "How else can the fit bend?"}
  misconceptions:
    - {claim: "Splitting removes noise and so generally raises power.", correction: "It discards signal and usually lowers power."}
    - {claim: "Linear regression needs bins to capture a curve.", correction: "Splines and polynomial terms fit curves smoothly."}
u-keep-main-effects:
  question: "In a model with x, z and x·z, the interaction is significant but x is not. What does x's own coefficient mean, and should you drop x?"
  answer: "With the interaction present, x's coefficient is the slope of x when z is zero, which may be an arbitrary or impossible value. Its p-value changes if you merely shift z. Keep x: dropping it forces that slope to be zero and makes the fit depend on where z's zero lies. This is the hierarchy principle."
  points:
    - {point: "It is the slope of x when z is zero.", ask: "At what value of z does it apply?"}
    - {point: "Keep the main effect while the interaction is in the model.", ask: "Does x stay or go?"}
  misconceptions:
    - {claim: "The insignificant coefficient shows that x has no effect.", correction: "The effect of x varies with z, and only the slope at z = 0 was tested."}
    - {claim: "It is always the average effect of x.", correction: "That needs z to be centred."}
u-ecological-fallacy:
  question: "A regression on regional averages shows that richer regions vote more for a party. Why can you not conclude that richer people do, and what data would settle it?"
  answer: "That would be the ecological fallacy. A relationship between group averages need not hold for the individuals within the groups, and can even have the opposite sign. The poorer people in rich regions might be the ones voting for the party. You need data on individuals' incomes and votes."
  points:
    - {point: "A relationship between group averages need not hold for individuals.", ask: "Who within a rich region might be casting those votes?"}
    - {point: "You need individual-level data.", ask: "What should one row of the data be?"}
  misconceptions:
    - {claim: "With enough regions, the result carries over to individuals.", correction: "More groups do not reveal what happens within them."}
    - {claim: "The individual slope must at least have the same sign.", correction: "It can be reversed."}
u-intercept-only-model:
  question: "You fit a least-squares model with an intercept and no predictors. What does it predict, and what is its training R²?"
  answer: "It predicts the sample mean of y for every row, as the mean is the constant with the smallest squared error. Its residual sum of squares equals the total sum of squares, so R² is exactly 0. It is the baseline against which R² measures other models."
  points:
    - {point: "It predicts the mean of y for every row.", ask: "Which constant has the smallest squared error?"}
    - {point: "Its R² is zero.", ask: "How much of the variance does it explain?"}
  misconceptions:
    - {claim: "It predicts zero, or the median.", correction: "Squared loss gives the mean."}
    - {claim: "Its R² is 0.5 or 1.", correction: "It explains none of the variance, so R² is 0."}
u-unpenalised-intercept:
  question: "Ridge and lasso usually leave one coefficient out of the penalty. Which one, and why?"
  answer: "The intercept. It only sets the overall level of y, so penalising it would pull predictions towards an arbitrary zero and make the fit depend on the origin of y. Left free, it lets a constant added to y simply shift every prediction by that constant."
  points:
    - {point: "The intercept is not penalised.", ask: "Which term is left alone?"}
    - {point: "Penalising it would make the fit depend on the arbitrary level of y.", ask: "What should happen if you add 1,000 to every y?"}
  misconceptions:
    - {claim: "The largest slope is the one left out.", correction: "All the slopes are penalised, and the intercept is not."}
    - {claim: "The intercept is left out because it is always zero.", correction: "It is generally not zero unless the data are centred."}
u-loess:
  question: "How does local regression (LOESS) get its fitted value at a point, and what does a wider span do?"
  answer: "At each point it fits a line or quadratic to the nearby observations, giving the closest the most weight, and reads off the fitted value. The span is the share of the data used in each fit. A wider span gives a smoother curve, with less variance and more bias."
  points:
    - {point: "It fits a small regression weighted towards nearby observations.", ask: "Which rows count most at a given x?"}
    - {point: "A wider span gives a smoother curve.", ask: "How does the curve change as more neighbours are used?"}
  misconceptions:
    - {claim: "A wider span makes the curve wigglier.", correction: "It is a narrow span that follows the noise."}
    - {claim: "LOESS yields one global set of coefficients.", correction: "It makes a separate fit at each point."}
u-reading-a-qq-plot:
  question: "What does a normal Q–Q plot of residuals compare? With the residuals on the vertical axis, what does it mean if the points fall below the line on the left and above it on the right?"
  answer: "It plots the sorted residuals against the quantiles expected from a normal distribution. Points below the line on the left and above it on the right are more extreme than a normal would give at both ends. So the residuals have heavy tails. Skew would instead bend the plot into a single arc."
  points:
    - {point: "It compares the residuals' quantiles with those of a normal distribution.", ask: "What is on each axis?"}
    - {point: "That pattern means heavy tails.", ask: "Are the extremes larger or smaller than expected?"}
  misconceptions:
    - {claim: "That pattern means light tails, or skew.", correction: "Both ends are too extreme, which means heavy tails."}
    - {claim: "A Q–Q plot shows residuals against fitted values.", correction: "It shows them against theoretical quantiles."}
u-nested-cross-validation:
  question: "Why is the best cross-validation score from a large tuning search too optimistic, and how does nested cross-validation put that right?"
  answer: "The winner was picked on those same folds, so part of its score is luck. Nested cross-validation does the tuning in an inner loop, using only each outer training set. The outer fold, which played no part in the choice, then scores the tuned model. That estimates the error of the whole procedure."
  points:
    - {point: "The same folds both chose and scored the winner.", ask: "What part does luck play in the best of many scores?"}
    - {point: "An inner loop tunes, and untouched outer folds evaluate.", ask: "What is each loop for?"}
  misconceptions:
    - {claim: "A cross-validation score is unbiased however much you tune on it.", correction: "Choosing the best of many scores biases it."}
    - {claim: "The outer loop picks the hyperparameters.", correction: "The inner loop picks them, and the outer one only evaluates."}
u-changing-the-reference-level:
  question: "You change which category is the reference level in an ordinary least-squares model. What changes, and what stays the same?"
  answer: "The intercept and the dummies' coefficients change, with their p-values, because they now describe comparisons with a different category. The model itself is the same. Fitted values, residuals, R² and the joint test of the factor are all unchanged."
  points:
    - {point: "The dummies' coefficients change, as they compare with a new baseline.", ask: "What is each dummy measured against?"}
    - {point: "The predictions and the fit stay the same.", ask: "What happens to the fitted values?"}
  misconceptions:
    - {claim: "A better reference level improves R².", correction: "Every choice gives the same fit."}
    - {claim: "Each dummy's p-value stays the same.", correction: "Each now tests a different comparison."}
u-quadratic-turning-point:
  question: "A fitted model is wage = 5 + 0.8·experience − 0.01·experience². What is the effect of one more year, and where does the predicted wage peak?"
  answer: "The effect depends on experience: the slope is 0.8 − 0.02 × experience, so each year adds less than the last. It reaches zero at 40 years, where the predicted wage peaks. The 0.8 alone is the slope only at zero experience."
  points:
    - {point: "The effect shrinks with experience, as 0.8 − 0.02 × experience.", ask: "Is a year worth the same to a novice and a veteran?"}
    - {point: "The peak is at 40 years.", ask: "Where is the slope zero?"}
  misconceptions:
    - {claim: "Every extra year adds 0.8.", correction: "The squared term changes too, so the slope falls."}
    - {claim: "The peak is at 80 years.", correction: "The derivative of the square brings a factor of two, giving 40."}
u-residuals-against-observed:
  question: "A colleague plots residuals against the observed y, sees an upward trend and says the model is wrong. Is that right, and what should they plot?"
  answer: "No. Each y is its fitted value plus its residual, so residuals are positively correlated with y even when the model is correct. The trend is stronger when R² is low. Plot the residuals against the fitted values, with which they are uncorrelated by construction, or against the predictors."
  points:
    - {point: "The trend is expected, because the residual is part of y.", ask: "How is y made up from the fit and the residual?"}
    - {point: "Plot residuals against fitted values or predictors.", ask: "What belongs on the horizontal axis?"}
  misconceptions:
    - {claim: "In a good model the residuals are uncorrelated with the observed y.", correction: "They are uncorrelated with the fitted values, not with y."}
    - {claim: "The trend shows heteroskedasticity.", correction: "It appears even with constant variance."}
u-censored-outcome:
  question: "A survey records every income above 200,000 as exactly 200,000. What does that do to a least-squares slope, and what would you fit instead?"
  answer: "The outcome is censored. The highest values are recorded too low, which typically flattens the slope towards zero. Fit a censored regression such as a Tobit model, which treats those rows as at least 200,000. Dropping them would truncate the sample and leave a bias too."
  points:
    - {point: "The slope is biased towards zero.", ask: "What does the cap do to the high end of the line?"}
    - {point: "Fit a model for censored data, such as Tobit.", ask: "Which model can use a value known only to be at least the cap?"}
  misconceptions:
    - {claim: "Dropping the capped rows removes the bias.", correction: "That selects on the outcome, which is also biased."}
    - {claim: "The cap only adds noise.", correction: "The error is systematic, always downwards at the top."}
u-deriving-normal-equations:
  question: "Derive the least-squares coefficients in matrix form. Say what you minimise, how you find the minimum, and what the result is."
  answer: "Minimise the sum of squared residuals, (y − Xβ)ᵀ(y − Xβ). Its gradient is −2Xᵀ(y − Xβ), and setting that to zero gives the normal equations XᵀXβ = Xᵀy. If X has full column rank, β = (XᵀX)⁻¹Xᵀy. The loss is convex, so this is the minimum."
  points:
    - {point: "Minimise the sum of squared residuals.", ask: "What is the objective?"}
    - {point: "Set its gradient to zero.", ask: "What holds at the minimum?"}
    - {point: "The result is β = (XᵀX)⁻¹Xᵀy.", ask: "What do you get on solving for β?"}
  misconceptions:
    - {claim: "The solution is X⁻¹y in general.", correction: "X is usually not square, so it has no inverse."}
    - {claim: "The derivation needs normal errors.", correction: "It is pure algebra, with no assumption on the distribution."}
u-partial-pooling:
  question: "You estimate an effect for each of 200 schools, some with very few pupils. What does a random-effects (multilevel) model do to the estimates, and which schools are affected most?"
  answer: "It treats the school effects as draws from a common distribution and shrinks each estimate towards the overall mean. This is partial pooling. Schools with few pupils are shrunk most, as their own averages are the noisiest, while large schools stay near their own data. That usually lowers the overall error."
  points:
    - {point: "It shrinks each school's estimate towards the overall mean.", ask: "Which way do the estimates move?"}
    - {point: "The smallest schools are shrunk most.", ask: "Whose own average is least to be trusted?"}
  misconceptions:
    - {claim: "The largest schools are shrunk most.", correction: "Their averages are precise, so they move least."}
    - {claim: "It gives every school the same estimate.", correction: "That is complete pooling."}
v-mallows-cp:
  question: "Mallows' Cp is used to compare subsets of predictors. Which two things does it balance, and roughly what value do you expect from a model with p coefficients that leaves out nothing important?"
  answer: "Cp is RSS/s² − n + 2p, where s² is the error variance estimated from the full model and p counts the coefficients, including the intercept. It balances fit, measured by the residual sum of squares, against a penalty for the number of coefficients. A model with little bias should have Cp close to p. A value far above p suggests that important predictors are missing. Smaller values indicate lower estimated prediction error."
  points:
    - {point: "It balances fit to the data against the number of coefficients.", ask: "What improves when you add a predictor, and what are you charged for?"}
    - {point: "A model that omits nothing important has Cp close to p.", ask: "What benchmark would you compare Cp with?"}
  misconceptions:
    - {claim: "The model with the largest Cp is the best.", correction: "Cp tracks prediction error, so smaller is better."}
    - {claim: "Adding a predictor always lowers Cp.", correction: "Each coefficient adds 2 to the penalty, so Cp rises unless RSS falls enough."}
    - {claim: "A model without bias is expected to have a Cp of zero.", correction: "Its expected Cp is about p, the number of coefficients."}
v-ridge-degrees-of-freedom:
  question: "You fit ridge to p linearly independent, centred predictors. Ignoring the intercept, how are its effective degrees of freedom defined, what are they at λ = 0, and what happens to them as λ grows?"
  answer: "They are the trace of the ridge hat matrix, which maps y to the fitted values. That equals the sum of d²/(d² + λ) over the singular values d of X. At λ = 0 the fit is least squares and they equal p. As λ grows they fall smoothly towards zero, and need not be a whole number. All p predictors stay in the model, but their coefficients are less free to follow the data."
  points:
    - {point: "They are the trace of the hat matrix, the sum of d²/(d² + λ).", ask: "How would you compute them from the matrix that turns y into fitted values?"}
    - {point: "With no penalty they equal p, the number of predictors.", ask: "How many does the fit use when λ is zero?"}
    - {point: "They fall towards zero as λ grows.", ask: "Where do they go under a huge penalty?"}
  misconceptions:
    - {claim: "Ridge always has p effective degrees of freedom, because it keeps every predictor.", correction: "Shrinkage restricts the fit, so any positive λ gives fewer than p."}
    - {claim: "A larger penalty gives more effective degrees of freedom.", correction: "A larger penalty makes the fit less flexible, so they fall."}
v-ridge-svd:
  question: "Write the centred predictor matrix as X = UDVᵀ. By what factor does ridge multiply the least-squares fit along a direction with singular value d? Which directions are shrunk most, and why is that useful?"
  answer: "Ridge multiplies the component along each principal direction by d²/(d² + λ). Directions with large singular values are barely touched, while those with small singular values, along which the predictors hardly vary, are shrunk most. Those are the directions in which the least-squares coefficients are noisiest, with variance σ²/d², so shrinking them removes a lot of variance at the price of some bias. Unlike principal components regression, ridge shrinks smoothly rather than dropping directions."
  points:
    - {point: "Each component is multiplied by d²/(d² + λ).", ask: "What is the shrinkage factor in terms of d and λ?"}
    - {point: "Directions with small singular values are shrunk most.", ask: "Is the shrinkage stronger where the predictors vary a lot or a little?"}
    - {point: "The least-squares estimates are noisiest in those directions, so shrinking them cuts variance.", ask: "How reliable is least squares in the directions that are shrunk most?"}
  misconceptions:
    - {claim: "Ridge shrinks the directions with the largest singular values most.", correction: "For large d the factor is close to 1. Small d is shrunk most."}
    - {claim: "Ridge always shrinks every direction by the same factor.", correction: "The factor depends on each direction's singular value."}
    - {claim: "Ridge sets the weakest components exactly to zero.", correction: "Principal components regression drops components. Ridge only shrinks them."}
v-lars-and-coordinate-descent:
  question: "Least angle regression (LARS) and coordinate descent are both used to fit the lasso. Describe how each one proceeds, and say which of them gives the exact coefficient path for all values of λ."
  answer: "LARS starts with all coefficients at zero and brings in the predictor most correlated with the residual. It moves the active coefficients together until another predictor is equally correlated, and that one joins. Modified to drop coefficients that hit zero, it traces the exact, piecewise linear lasso path. Coordinate descent fixes λ and updates one coefficient at a time by soft-thresholding, holding the others fixed, cycling until convergence. It is usually run over a grid of λ values with warm starts."
  points:
    - {point: "LARS brings predictors in one by one, according to their correlation with the residual.", ask: "What decides when a predictor joins the model in LARS?"}
    - {point: "Coordinate descent repeatedly optimises one coefficient while holding the others fixed.", ask: "What changes in a single step of coordinate descent?"}
    - {point: "LARS is the one that gives the whole exact path.", ask: "Which method needs no grid of λ values?"}
  misconceptions:
    - {claim: "Coordinate descent updates all the coefficients at once along the gradient.", correction: "That is gradient descent. Coordinate descent updates one coefficient at a time."}
    - {claim: "LARS jumps to the full least-squares fit each time a predictor enters.", correction: "That is forward stepwise selection. LARS moves only until another predictor is equally correlated with the residual."}
    - {claim: "Coordinate descent gets stuck in poor local minima of the lasso loss.", correction: "The loss is convex and its penalty is separable, so coordinate descent reaches a global minimum."}
v-group-lasso:
  question: "What does the group lasso penalise, and how does its selection differ from the ordinary lasso's? Give one situation in which you would want it."
  answer: "The group lasso penalises the sum of the Euclidean norms, not squared, of predefined groups of coefficients, often weighted by the square root of group size. It keeps or drops each group as a whole, whereas the ordinary lasso selects individual coefficients. It does not encourage zeros within a kept group. Use it when several columns represent one thing, such as the dummies of a categorical predictor or the spline terms of one variable."
  points:
    - {point: "It penalises the sum of the L2 norms of the groups of coefficients.", ask: "How is the size of each group measured in the penalty?"}
    - {point: "It keeps or drops whole groups rather than single coefficients.", ask: "What gets set to zero?"}
    - {point: "It suits columns that belong together, such as one category's dummies or one variable's spline terms.", ask: "When would keeping only some of a set of columns be awkward?"}
  misconceptions:
    - {claim: "The group lasso discovers the groups from the data.", correction: "You specify the groups before fitting."}
    - {claim: "It picks one predictor from each group and drops the rest.", correction: "The members of a group enter or leave together."}
    - {claim: "It penalises the sum of the squared L2 norms of the groups.", correction: "Squaring the norms gives a ridge penalty, which does not select groups."}
v-relaxed-and-adaptive-lasso:
  question: "Which weakness of the lasso's coefficient estimates do the relaxed lasso and the adaptive lasso both address, and how does each of them do it?"
  answer: "The lasso uses one penalty both to select and to shrink, so it biases even large, real coefficients towards zero. The relaxed lasso first selects predictors with the lasso, then refits on those alone with a weaker penalty or none. The adaptive lasso gives each coefficient its own penalty weight, inversely related to the size of an initial estimate from least squares or ridge. Strong predictors are then penalised lightly and weak ones heavily."
  points:
    - {point: "The lasso shrinks real coefficients too much, biasing them towards zero.", ask: "What does the lasso do to the coefficients that it keeps?"}
    - {point: "The relaxed lasso refits the selected predictors with less or no penalty.", ask: "What does the relaxed lasso do after selection?"}
    - {point: "The adaptive lasso penalises coefficients less when their initial estimates are large.", ask: "How does the adaptive lasso decide how hard to penalise each coefficient?"}
  misconceptions:
    - {claim: "The adaptive lasso puts the heaviest weights on the coefficients with the largest initial estimates.", correction: "Its weights are inversely related to the initial estimates, so large ones are penalised least."}
    - {claim: "The relaxed lasso's second stage brings back the predictors that were dropped.", correction: "The second stage uses only the selected predictors."}
    - {claim: "The ordinary lasso leaves the coefficients that it keeps unbiased.", correction: "It shrinks the coefficients that it keeps too."}
v-total-least-squares-and-deming:
  question: "When would you use total least squares or Deming regression instead of ordinary least squares? Say what total least squares minimises, and what extra quantity you must supply for Deming regression."
  answer: "Use them when x as well as y is measured with error and you want the underlying relationship, as when comparing two instruments. Ordinary least squares minimises vertical distances, and noise in x biases its slope towards zero. Total least squares minimises the sum of squared perpendicular distances to the line, so it depends on the units. Deming regression requires the ratio of the two error variances. When that ratio is 1, it is the same as total least squares."
  points:
    - {point: "They are for data in which x as well as y has measurement error.", ask: "What would have to be true of the way x was measured?"}
    - {point: "Total least squares minimises squared perpendicular distances to the line.", ask: "In which direction is each point's distance measured?"}
    - {point: "Deming regression needs the ratio of the error variances of the two variables.", ask: "What must you know about the noise in the two measurements?"}
  misconceptions:
    - {claim: "Total least squares minimises the vertical distances to the line.", correction: "Ordinary least squares uses vertical distances. Total least squares uses perpendicular ones."}
    - {claim: "Deming regression assumes that x is measured exactly.", correction: "It allows for error in both variables."}
    - {claim: "Rescaling x leaves the total least squares fit unchanged apart from its units.", correction: "Rescaling one axis changes what is perpendicular, so it generally gives a different line."}
v-theil-sen:
  question: "How is the Theil-Sen slope calculated, and what is its main advantage over the least-squares slope?"
  answer: "Calculate the slope between every pair of points with different x values, and take the median of those slopes. Its main advantage is robustness to outliers: a few wild points affect only a minority of the pairs, so the median barely moves. It tolerates up to about 29% bad points, whereas one can ruin least squares. It is somewhat less efficient when the errors are normal, and listing all the pairs is slow for large samples."
  points:
    - {point: "It is the median of the slopes between all pairs of points.", ask: "Which slopes are calculated, and how are they combined?"}
    - {point: "It is robust to outliers.", ask: "What would a few wild points do to it?"}
  misconceptions:
    - {claim: "It is the mean of the pairwise slopes.", correction: "It is their median. A mean would be dragged by outliers."}
    - {claim: "It finds and deletes the outliers, then fits least squares.", correction: "No points are deleted. The median limits their influence."}
    - {claim: "It can withstand half of the points being arbitrarily bad.", correction: "Its breakdown point is about 29%."}
v-isotonic:
  question: "What constraint does isotonic regression put on the fit, and what do its fitted values look like when plotted against x? Give one use for it."
  answer: "It minimises squared error subject only to the fit being monotone: the fitted values never decrease as x increases, or never increase in the reversed version. No straight line is assumed. The result is a step function, because neighbouring points that break the order are pooled and replaced by their average. It is used to calibrate a classifier's scores into probabilities, or to fit a dose-response curve known to rise. With little data it can overfit."
  points:
    - {point: "The fit must be monotone in x.", ask: "What is the fit forbidden to do as x increases?"}
    - {point: "The fitted values form flat steps.", ask: "What shape would you see in a plot of the fit?"}
    - {point: "It is used where only the direction is known, as in probability calibration or dose-response curves.", ask: "In what practical problem would you reach for it?"}
  misconceptions:
    - {claim: "It fits a straight line whose slope must be positive.", correction: "It assumes only an ordering, not a straight line."}
    - {claim: "It can follow a U-shaped relationship.", correction: "A monotone fit cannot fall and then rise."}
    - {claim: "The fitted values must be strictly increasing.", correction: "Ties are allowed, and they make the flat steps."}
v-non-negative-least-squares:
  question: "What does non-negative least squares constrain? Give a situation in which that makes sense, and explain whether you can get the same fit by running ordinary least squares and setting the negative coefficients to zero."
  answer: "It minimises squared error with every coefficient constrained to be zero or positive. That makes sense when the coefficients are amounts that cannot be negative, such as concentrations in a mixture, or weights for blending models. Clipping the ordinary solution does not generally give the same fit: with correlated predictors, holding one coefficient at zero changes the best values of the others, so they must be re-optimised. The solution often contains exact zeros, even without a penalty."
  points:
    - {point: "The coefficients must be zero or positive.", ask: "Which quantities are not allowed to go below zero?"}
    - {point: "It suits coefficients that represent amounts or weights, such as the parts of a mixture.", ask: "When would a negative coefficient be meaningless?"}
    - {point: "Clipping is not equivalent, because the other coefficients must be refitted.", ask: "If one coefficient is forced to zero, are the others still at their best values?"}
  misconceptions:
    - {claim: "Setting the negative least-squares coefficients to zero always gives the same solution.", correction: "The other coefficients generally change too. Clipping is sure to work when the columns are orthogonal, but not otherwise."}
    - {claim: "The constraint is on the predictions rather than the coefficients.", correction: "It is on the coefficients. Negative predictor values can still give negative predictions."}
    - {claim: "It can reach a lower training error than ordinary least squares.", correction: "A constraint can only leave the minimum the same or raise it."}
v-generalised-additive-models:
  question: "How does a generalised additive model (GAM) extend linear regression? Say how it stops its curves from overfitting, and what a purely additive model cannot capture."
  answer: "A GAM replaces each linear term with a smooth function of that predictor, usually a spline learned from the data, and adds the functions together, with a link function if needed. Each effect can be plotted separately. A penalty on wiggliness, tuned by cross-validation or REML, limits overfitting, as does restricting the number of basis functions. A purely additive model misses interactions: on the link scale, one predictor's effect cannot depend on another unless you add a joint term."
  points:
    - {point: "It adds up smooth, possibly nonlinear functions of the individual predictors.", ask: "What takes the place of each coefficient times its predictor?"}
    - {point: "A smoothness penalty, or a limit on each curve's flexibility, controls overfitting.", ask: "What keeps the curves from chasing every point?"}
    - {point: "It misses interactions unless they are added explicitly.", ask: "What if the effect of age depends on income?"}
  misconceptions:
    - {claim: "A GAM captures interactions between predictors automatically.", correction: "Each term involves one predictor unless you add joint terms."}
    - {claim: "You must specify each curve's shape, such as a log or a quadratic, in advance.", correction: "The shapes are estimated from the data."}
    - {claim: "A larger smoothing penalty makes the curves wigglier.", correction: "A larger penalty makes them smoother."}
v-kernel-ridge:
  question: "How does kernel ridge regression fit nonlinear relationships without building the nonlinear features, and why does it struggle when there are very many rows?"
  answer: "It is ridge regression in a richer feature space, but the solution needs only inner products between observations, which a kernel function computes directly. The features are never built. You solve α = (K + λI)⁻¹y and predict with a weighted sum of kernel similarities to the training points. The kernel matrix K is n by n, so memory grows as n² and an exact solution takes time of order n³. Nyström approximations or random features reduce the cost."
  points:
    - {point: "A kernel gives the inner products, or similarities, of observations in an implicit feature space.", ask: "What is computed for each pair of observations in place of the features?"}
    - {point: "It must store and solve an n by n system, which scales badly with the number of rows.", ask: "How large is the matrix that it works with?"}
  misconceptions:
    - {claim: "It explicitly computes every feature in the expanded space.", correction: "It uses only kernel values. The feature space may even be infinite."}
    - {claim: "The kernel matrix has one row and one column for each predictor.", correction: "It has one row and one column for each training observation."}
    - {claim: "Its predictions depend on only a few support vectors.", correction: "In general every training point has a nonzero weight. Sparsity belongs to support vector regression."}
v-double-descent:
  question: "You keep adding features to an unpenalised linear regression until there are far more features than rows. Describe the test error under double descent, including where it peaks. Once many solutions fit the data exactly, which one does the pseudoinverse choose?"
  answer: "Test error first falls and then rises, peaking at the interpolation threshold, where the number of features is about the number of rows. There the model can only just fit the data, and noise produces huge coefficients. Beyond that point, test error can fall again, although training error stays at zero. Of the many exact fits, the pseudoinverse chooses the coefficients with the smallest Euclidean norm, which acts as implicit regularisation. The second descent need not beat the first minimum."
  points:
    - {point: "Test error peaks when the number of features is about the number of rows.", ask: "At what model size is the test error worst?"}
    - {point: "Past the peak, test error falls again as more features are added.", ask: "What happens well after the model can fit the training data exactly?"}
    - {point: "The pseudoinverse picks the exact fit with the minimum L2 norm.", ask: "What is special about the coefficient vector that it returns?"}
  misconceptions:
    - {claim: "Once training error is zero, adding features must make test error worse.", correction: "Test error can fall again beyond the interpolation threshold."}
    - {claim: "The pseudoinverse picks the solution with the fewest nonzero coefficients.", correction: "It minimises the Euclidean norm, and that solution is usually dense."}
    - {claim: "It is the training error that rises to a peak and falls again.", correction: "Training error never rises as features are added. The peak is in test error."}
v-added-variable-plot:
  question: "In an added-variable plot for one predictor of a multiple regression, what goes on each axis, and what does the slope of the least-squares line through the plot equal?"
  answer: "The vertical axis shows the residuals from regressing y on all the other predictors. The horizontal axis shows the residuals from regressing the chosen predictor on those same other predictors. The slope of the line through the plot equals that predictor's coefficient in the full multiple regression, by the Frisch-Waugh-Lovell theorem. The plot shows what the predictor adds after adjusting for the rest, and whether a few influential points drive its coefficient."
  points:
    - {point: "One axis has the residuals of y regressed on the other predictors.", ask: "What is done to y before it is plotted?"}
    - {point: "The other axis has the residuals of the chosen predictor regressed on the other predictors.", ask: "What is done to the chosen predictor before it is plotted?"}
    - {point: "The slope equals that predictor's coefficient in the full model.", ask: "Where else in your output would you find that slope?"}
  misconceptions:
    - {claim: "The horizontal axis shows the raw values of the predictor.", correction: "It shows what is left of the predictor after regressing it on the others."}
    - {claim: "The slope is that of the simple regression of y on the predictor alone.", correction: "It is the multiple regression coefficient, adjusted for the other predictors."}
    - {claim: "The vertical axis shows the residuals of the full model.", correction: "The chosen predictor is left out of that regression. Full-model residuals would give a slope of zero."}
v-dfbetas:
  question: "What does DFBETAS measure, in what units is it expressed, and how does it differ from Cook's distance?"
  answer: "DFBETAS measures how much one coefficient changes when one observation is left out, expressed in standard errors of that coefficient. There is a signed value for every pair of observation and coefficient, so you can see which estimate a point moves and in which direction. Cook's distance gives one number per observation, summarising its influence on all the coefficients together. Absolute DFBETAS above about 2/√n is a reason to inspect a point, not automatically to delete it."
  points:
    - {point: "It measures the change in a coefficient when one observation is left out.", ask: "Which two fits does it compare?"}
    - {point: "The change is expressed in standard errors of the coefficient.", ask: "What is the change divided by?"}
    - {point: "It is specific to each coefficient, whereas Cook's distance summarises influence on the whole fit.", ask: "How many numbers does each measure give for one observation?"}
  misconceptions:
    - {claim: "It measures the effect of dropping a predictor from the model.", correction: "It drops an observation, not a predictor."}
    - {claim: "It depends only on the predictor values, like leverage.", correction: "It depends on the observation's residual too."}
    - {claim: "Any observation above the cutoff must be deleted.", correction: "The cutoff flags points to investigate. An influential point may be valid."}
v-reset-test:
  question: "How is Ramsey's RESET test carried out, and what does a significant result tell you about the model?"
  answer: "Fit the model, then refit it with powers of its fitted values, usually the square and the cube, as extra predictors. Use an F test of whether those added terms are jointly zero. A significant result suggests that the functional form is wrong, for example a missing curve or interaction. It does not say which predictor is responsible or what the right form is. Passing the test does not show that there are no omitted confounders."
  points:
    - {point: "Refit the model with powers of its fitted values added.", ask: "Which extra columns go into the second regression?"}
    - {point: "Test whether the added terms are jointly zero.", ask: "What hypothesis do you test in the second regression?"}
    - {point: "A significant result points to a wrong functional form, such as missed nonlinearity.", ask: "What is wrong with the model if the test rejects?"}
  misconceptions:
    - {claim: "RESET is a test for unequal error variance.", correction: "It tests the form of the mean. Breusch-Pagan and White test the variance."}
    - {claim: "Passing RESET shows that no variables have been omitted.", correction: "An omitted variable that is linearly related to the predictors can go undetected."}
    - {claim: "A significant RESET identifies which predictor needs transforming.", correction: "It signals a problem without locating it."}
v-chow-test:
  question: "What is the null hypothesis of a Chow test, and which fits does it compare? Are its usual critical values valid if you chose the break date by searching the data for the biggest change?"
  answer: "The null hypothesis is that the regression coefficients are the same in two groups or periods. An F test compares the residual sum of squares of one pooled regression with the total from separate regressions, assuming equal error variance. That is equivalent to testing a group dummy and all its interactions jointly. The break must be specified in advance. Searching for the biggest change makes the usual critical values reject too often, so use a sup-F test instead."
  points:
    - {point: "The null is that the coefficients are the same in both groups or periods.", ask: "What would be true if there were no break?"}
    - {point: "It compares one pooled fit with separate fits to the two parts.", ask: "Which residual sums of squares go into the statistic?"}
    - {point: "The usual critical values are not valid for a break chosen from the data.", ask: "What does trying many dates do to the false positive rate?"}
  misconceptions:
    - {claim: "The null hypothesis is that there is a structural break.", correction: "The null is no break. A large F is evidence of one."}
    - {claim: "It tests whether the two groups have the same error variance.", correction: "It tests the coefficients. The classical version assumes equal variances."}
    - {claim: "You can pick the date with the largest F and use the ordinary F table.", correction: "The largest of many F statistics needs larger critical values."}
v-cochrane-orcutt:
  question: "What problem is the Cochrane-Orcutt procedure meant to fix? Say what it estimates from the residuals, and how it then transforms the data."
  answer: "It deals with first-order autocorrelation in the errors of a time-series regression. Fit least squares, then estimate ρ by regressing each residual on the previous one. Subtract ρ times the previous value from y and from every predictor, losing the first observation, and refit on these quasi-differenced data. Repeat until ρ settles. If the errors really are AR(1) and the predictors strictly exogenous, this gives more efficient estimates and valid standard errors in large samples."
  points:
    - {point: "It deals with autocorrelated errors.", ask: "Which assumption about the errors has failed?"}
    - {point: "It estimates ρ, the correlation between successive residuals.", ask: "What number is taken from the first fit's residuals?"}
    - {point: "It refits after subtracting ρ times the previous value from y and the predictors.", ask: "What are the new variables in the second regression?"}
  misconceptions:
    - {claim: "It is a remedy for heteroskedasticity.", correction: "It is a remedy for serial correlation in the errors."}
    - {claim: "It changes only the standard errors and leaves the coefficients as they were.", correction: "That describes Newey-West. Cochrane-Orcutt re-estimates the coefficients."}
    - {claim: "Only y is transformed.", correction: "The predictors get the same transformation as y."}
v-suppressor:
  question: "A predictor is almost uncorrelated with y, yet adding it to a regression on x raises R² noticeably. Explain how such a suppressor variable helps, and what typically happens to the coefficient of x."
  answer: "The suppressor is correlated with the part of x that is irrelevant to y. Including it lets the model subtract that irrelevant variation, leaving a cleaner signal in x. The coefficient of x therefore typically grows in magnitude, and R² rises. For example, adjusting a written test of mechanical skill for reading ability can make it predict job performance better. This is why screening predictors by their individual correlation with y can discard useful ones."
  points:
    - {point: "It removes variation in x that is irrelevant to y.", ask: "What does it share with x, if it shares nothing with y?"}
    - {point: "The coefficient of x grows in magnitude.", ask: "Does x look stronger or weaker once the suppressor is included?"}
  misconceptions:
    - {claim: "A variable that is uncorrelated with y cannot improve a regression.", correction: "It can help through its correlation with other predictors."}
    - {claim: "Adding a suppressor shrinks the coefficient of x towards zero.", correction: "It suppresses irrelevant variation, so the coefficient of x grows."}
    - {claim: "A suppressor works because it is uncorrelated with the other predictors.", correction: "It must be correlated with another predictor to remove anything from it."}
v-restriction-of-range:
  question: "A college admits only applicants with high test scores, then regresses their grades on those scores. Assume that the relationship is linear with constant error variance. Compared with using all applicants, what happens to the correlation, to the expected slope, and to the slope's precision?"
  answer: "The correlation and R² fall, because the scores vary less while the noise around the line stays the same. The slope is still unbiased, since selection was on the predictor alone and the same line holds throughout. It is estimated less precisely, though: a narrower spread of scores, as well as fewer rows, raises its standard error. A weak correlation among admitted students therefore does not show that the test is useless. Selecting on the outcome would bias the slope."
  points:
    - {point: "The correlation gets weaker.", ask: "How much of the variation in grades can the scores still explain?"}
    - {point: "The expected slope stays the same.", ask: "Does selecting on x change the line that the points scatter around?"}
    - {point: "The slope is estimated less precisely.", ask: "What does a narrow spread of x do to the standard error?"}
  misconceptions:
    - {claim: "Selecting on the predictor biases the slope towards zero.", correction: "With a linear relationship, selection on x alone weakens the correlation but leaves the slope unbiased."}
    - {claim: "A more uniform group gives a stronger correlation.", correction: "Less spread in x, with the same noise, gives a weaker correlation."}
    - {claim: "A weak correlation among admitted students proves that the test is useless for applicants.", correction: "The restricted sample understates the correlation among all applicants."}
v-lords-paradox:
  question: "Two groups are measured before and after a programme. Comparing their change scores shows no difference, but regressing the final score on group and baseline shows one. This is Lord's paradox. Why can the analyses disagree, and how do you decide which to use?"
  answer: "The groups differ at baseline, and the analyses handle that differently. Change scores compare average gains, in effect fixing the baseline coefficient at 1. The regression compares people with the same baseline and estimates that coefficient, usually below 1 because of regression to the mean. Neither is always right. The choice depends on the causal question and how the groups were formed. Adjust if assignment was random or based on baseline; change scores need the groups to have parallel trends without treatment."
  points:
    - {point: "The groups differ at baseline, and the two analyses adjust for that difference differently.", ask: "What must be true of the starting scores, and what does each analysis do with them?"}
    - {point: "The choice depends on the causal question and assumptions, such as how the groups were formed.", ask: "What would you need to know beyond the numbers?"}
  misconceptions:
    - {claim: "Adjusting for baseline is always the correct analysis.", correction: "With pre-existing groups, adjusting for a noisy baseline can create a spurious effect."}
    - {claim: "Analysing change scores is mathematically the same as adjusting for baseline.", correction: "Change scores fix the baseline coefficient at 1. The regression estimates it."}
    - {claim: "A large enough sample would make the two analyses agree.", correction: "They estimate different quantities, so the gap persists."}
v-effect-coding:
  question: "A regression has one categorical predictor, with effect (sum) coding in 1, 0 and −1. What does the intercept mean, what does each coefficient mean, and how do you get the effect of the level that has no column?"
  answer: "The intercept is the grand mean, meaning the unweighted average of the group means. It is guaranteed to match the mean of all the observations only when the groups are of equal size. Each coefficient is the difference between that level's mean and the grand mean. The effects sum to zero, so the level coded −1 has an effect equal to minus the sum of the other coefficients. Fitted values and R² are the same as with dummy coding."
  points:
    - {point: "The intercept is the grand mean, the average of the group means.", ask: "Which mean does the intercept estimate?"}
    - {point: "Each coefficient is a level's deviation from the grand mean.", ask: "What is each level compared with?"}
    - {point: "The omitted level's effect is minus the sum of the other coefficients.", ask: "What do all the levels' effects add up to?"}
  misconceptions:
    - {claim: "Each coefficient is a difference from a reference category.", correction: "That is dummy coding. Effect coding compares each level with the grand mean."}
    - {claim: "The omitted level's effect is fixed at zero.", correction: "Its effect is minus the sum of the others."}
    - {claim: "Switching from dummy to effect coding changes the predictions.", correction: "The columns span the same space, so the predictions are identical."}
v-ancova:
  question: "What does an analysis of covariance (ANCOVA) compare? Say why it is useful even in a randomised experiment, and what the standard model assumes about the covariate's slope."
  answer: "ANCOVA is a regression on group indicators and a continuous covariate. It compares the groups' mean outcomes adjusted to the same value of the covariate. In a randomised experiment, a pre-treatment covariate that predicts the outcome absorbs residual variance, giving a more precise treatment estimate and more power. The standard model assumes that the covariate has the same slope in every group, so that the lines are parallel. Check that with a group-by-covariate interaction."
  points:
    - {point: "It compares group means adjusted for a covariate.", ask: "What is held fixed when the groups are compared?"}
    - {point: "The covariate reduces residual variance, improving precision or power.", ask: "With no confounding to remove, what is left to gain?"}
    - {point: "It assumes that the slope is the same in every group.", ask: "How do the groups' fitted lines relate to each other?"}
  misconceptions:
    - {claim: "Randomisation makes adjusting for a covariate pointless.", correction: "A covariate that predicts the outcome still improves precision."}
    - {claim: "Standard ANCOVA fits a different slope in each group.", correction: "It fits a common slope. Separate slopes need an interaction."}
    - {claim: "It is safe to use a covariate that the treatment affects.", correction: "Adjusting for a consequence of treatment can bias the estimated effect."}
v-lack-of-fit:
  question: "You fit a straight line to data with several observations at each x value. Why does the lack-of-fit F test need those replicates, what does it compare, and what does a significant result mean?"
  answer: "The scatter among replicates at the same x gives an estimate of pure error that does not depend on the line being right. The residual sum of squares splits into pure error and lack of fit, which measures how far the mean at each x lies from the line. The F statistic is the lack-of-fit mean square divided by the pure-error mean square. A significant result means that the straight line is an inadequate form, even if R² is high."
  points:
    - {point: "Replicates estimate pure error without relying on the model's form.", ask: "What can you learn from the scatter at a single x value?"}
    - {point: "It compares the departure of the replicate means from the line with the pure error.", ask: "What is on the top and bottom of the F ratio?"}
    - {point: "A significant result means that the straight line is inadequate.", ask: "What would you conclude from a large F?"}
  misconceptions:
    - {claim: "A significant lack-of-fit test shows that the line fits well.", correction: "The null is that the line is adequate, so significance counts against it."}
    - {claim: "It is the same as the overall F test that the slope is zero.", correction: "That compares the line with a constant. This compares it with a separate mean at each x."}
    - {claim: "A high R² rules out lack of fit.", correction: "A line can explain most of the variance and still miss a clear curve."}
v-inverse-prediction:
  question: "You regress an instrument's reading on the known concentrations of some standards. How do you use that calibration line to estimate an unknown sample's concentration from its reading, and what happens to the estimate's uncertainty if the line is nearly flat?"
  answer: "Invert the fitted line: subtract the intercept from the new reading and divide by the slope. The uncertainty comes both from noise in the new reading and from error in the fitted line. Because you divide by the slope, a nearly flat line turns small reading errors into large concentration errors. If the slope is not significantly different from zero, Fieller's confidence set is unbounded. Regressing concentration on reading instead generally gives a different estimate, pulled towards the mean."
  points:
    - {point: "Solve the fitted line for x: the reading minus the intercept, divided by the slope.", ask: "How do you get from a y value back to an x value?"}
    - {point: "A nearly flat line makes the estimate very uncertain.", ask: "How far does x move for a small change in the reading when the slope is tiny?"}
  misconceptions:
    - {claim: "Inverting the line is always the same as regressing concentration on reading.", correction: "The two lines coincide only when the correlation is perfect."}
    - {claim: "A flatter calibration line gives a more precise concentration.", correction: "The error is divided by the slope, so a flatter line is less precise."}
    - {claim: "The only uncertainty is the noise in the new reading.", correction: "The intercept and slope are estimated too."}
v-conformal-intervals:
  question: "How do you build a 90% split conformal prediction interval around a regression model? Say what it assumes about the data, and whether the 90% holds at each particular x."
  answer: "Fit the model on one part of the data and compute absolute residuals on a separate calibration set. Take their 90th percentile, with a small finite-sample adjustment upwards, and add and subtract it from each new prediction. The calibration and new points must be exchangeable, as independent draws from one distribution are. Neither normal errors nor a correct model is needed. The guarantee is marginal: coverage is at least 90% on average, but may be lower at particular x values."
  points:
    - {point: "A quantile of the absolute residuals on held-out data sets the margin around each prediction.", ask: "Where does the interval's width come from?"}
    - {point: "It assumes that the data are exchangeable, as with independent draws from one distribution.", ask: "How must new points relate to the calibration points?"}
    - {point: "Coverage holds on average, not at each x.", ask: "Could it cover less often for one kind of case?"}
  misconceptions:
    - {claim: "Conformal intervals require normal errors or a correctly specified model.", correction: "They need only exchangeability. A poor model just gives wider intervals."}
    - {claim: "Coverage of 90% is guaranteed at every value of x.", correction: "The guarantee is an average over the distribution of x."}
    - {claim: "Split conformal takes its residuals from the data used to fit the model.", correction: "Training residuals tend to be too small. It uses a separate calibration set."}
v-one-standard-error-rule:
  question: "You tune a lasso by cross-validation. Which λ does the one-standard-error rule choose, and why might you prefer it to the λ with the lowest cross-validated error?"
  answer: "Find the lowest mean cross-validated error and its standard error across the folds. Then choose the largest λ, giving the simplest model, whose error is within one standard error of that minimum. Cross-validation estimates are noisy, so models in that band are hard to tell apart, and the exact minimum is partly luck. The rule gives up little apparent accuracy for a sparser, often more stable model. It is a heuristic, and does not guarantee better predictions."
  points:
    - {point: "It chooses the largest λ, or simplest model, with error within one standard error of the minimum.", ask: "Which models count as good enough, and which of those is taken?"}
    - {point: "Differences that small may be noise, so the simpler model is about as good.", ask: "How much do you trust a tiny difference in cross-validated error?"}
  misconceptions:
    - {claim: "It chooses the smallest λ within one standard error of the minimum.", correction: "It chooses the largest, which regularises most."}
    - {claim: "It keeps the coefficients that are more than one standard error from zero.", correction: "The standard error is that of the cross-validated error, not of a coefficient."}
    - {claim: "It guarantees a lower test error than the λ at the minimum.", correction: "It favours simplicity, and may predict slightly worse."}
v-divide-by-n-minus-p:
  question: "A regression has n rows and p coefficients, including the intercept. To estimate the error variance, you divide the residual sum of squares by n − p. What would go wrong if you divided by n, and why is p the amount to subtract?"
  answer: "Dividing by n would underestimate the error variance on average. Least squares tunes the fit to this very sample, so the residuals are smaller overall than the true errors. Estimating p coefficients puts p linear constraints on the residuals, leaving n − p degrees of freedom. The expected residual sum of squares is therefore (n − p)σ², and dividing by n − p is unbiased. This needs uncorrelated errors of constant variance, but not normality."
  points:
    - {point: "Dividing by n would underestimate the error variance.", ask: "Are the residuals typically larger or smaller than the true errors?"}
    - {point: "Each estimated coefficient uses up one degree of freedom of the residuals.", ask: "How many of the residuals are free to vary after fitting?"}
  misconceptions:
    - {claim: "Dividing by n would overestimate the error variance.", correction: "It would underestimate it, by the factor (n − p)/n on average."}
    - {claim: "Dividing by n − 1 is unbiased however many coefficients there are.", correction: "That is right only when a single coefficient, such as a mean, is estimated."}
    - {claim: "Dividing by n − p is unbiased only if the errors are normal.", correction: "Zero-mean, uncorrelated errors of constant variance are enough."}
v-slope-intercept-covariance:
  question: "In a simple regression where the mean of x is positive, what is the sign of the covariance between the estimated slope and intercept? Explain why, and say how you could make it zero."
  answer: "It is negative: the covariance is −x̄σ²/Sxx. The fitted line passes through the point of means, so the intercept is ȳ minus the slope times x̄. When the data lie to the right of zero, a steeper line pivots about that point and meets the vertical axis lower down. Centring x by subtracting its mean makes the covariance zero. The intercept is then ȳ, while the slope and its standard error are unchanged."
  points:
    - {point: "The covariance is negative.", ask: "If the slope comes out too high, which way does the intercept tend to err?"}
    - {point: "The line pivots about the point of means, so a steeper slope lowers the intercept.", ask: "Which point must the line pass through as it tilts?"}
    - {point: "Centring x makes the covariance zero.", ask: "What could you do to x before fitting?"}
  misconceptions:
    - {claim: "The estimated slope and intercept are always independent.", correction: "They are correlated unless the mean of x is zero."}
    - {claim: "With a positive mean of x, an overestimated slope tends to go with an overestimated intercept.", correction: "They tend to err in opposite directions."}
    - {claim: "Centring x reduces the slope's standard error.", correction: "Centring changes the intercept. The slope and its standard error stay the same."}
v-condition-number:
  question: "How is the condition number of a design matrix X defined, what does a large value mean for the estimated coefficients, and what can cause a large value?"
  answer: "It is the ratio of the largest singular value of X to the smallest. A large value means that the coefficients can be very sensitive to small changes in the data and to rounding error. It can come from nearly collinear columns, or simply from columns on very different scales, so scale them before reading it as a collinearity diagnostic. The best possible value is 1. Forming XᵀX squares the condition number, which is why solvers prefer QR or the SVD."
  points:
    - {point: "It is the largest singular value divided by the smallest.", ask: "It is a ratio of which two quantities?"}
    - {point: "A large value means that the coefficients are sensitive to small changes or rounding errors.", ask: "What might a tiny change in the data do?"}
    - {point: "Near collinearity, or columns on very different scales, can cause it.", ask: "What would you look for among the columns?"}
  misconceptions:
    - {claim: "A condition number near 1 signals severe collinearity.", correction: "A value of 1 is ideal. Large values are the warning."}
    - {claim: "The condition number does not depend on the units of the predictors.", correction: "Rescaling one column can change it enormously."}
    - {claim: "A large condition number means that least squares is statistically biased.", correction: "It signals instability, not bias."}
v-orthogonal-polynomials:
  question: "Why might you use orthogonal polynomials instead of the raw powers x, x² and x³? Say whether the fitted curve changes, and what happens to the lower-order coefficients when you add a higher-order orthogonal term."
  answer: "Raw powers are often highly correlated, which makes their coefficients unstable and the computation ill-conditioned. Orthogonal polynomials recombine them into columns that are uncorrelated in the sample. They span the same space, so for a given degree the least-squares curve, predictions and R² are identical. Adding a higher-order term leaves the lower-order coefficients unchanged, so each degree's contribution can be judged separately. The coefficients no longer multiply plain powers of x, which makes them harder to read."
  points:
    - {point: "They remove the collinearity among the powers of x.", ask: "How are x, x² and x³ related to each other in the data?"}
    - {point: "The fitted curve is the same as with raw powers of the same degree.", ask: "Would the two versions predict differently?"}
    - {point: "The lower-order coefficients do not change when a higher term is added.", ask: "What happens to the linear coefficient when you add the cubic term?"}
  misconceptions:
    - {claim: "Orthogonal polynomials give a higher R² than raw powers of the same degree.", correction: "They are the same model in a different basis, with the same fit."}
    - {claim: "Orthogonal polynomials stop a high-degree fit from overfitting.", correction: "The curve is the same, so it overfits just as much."}
    - {claim: "Their coefficients are the same as those of the raw powers.", correction: "The columns differ, so the coefficients do too."}
v-multi-output:
  question: "You regress several outcomes on the same predictors by ordinary least squares. How do the coefficients compare with those from fitting each outcome separately, and what can be gained by modelling the outcomes jointly?"
  answer: "The coefficients are identical. The solution is (XᵀX)⁻¹XᵀY, and each of its columns depends on only one outcome, even when the outcomes' errors are correlated. Joint modelling still lets you estimate that error covariance, test hypotheses across outcomes and build joint prediction regions. To improve the estimates themselves you need something that shares information between outcomes, such as reduced-rank regression or a multi-task penalty, or seemingly unrelated regressions when the equations have different predictors."
  points:
    - {point: "The coefficients are the same as those from separate regressions.", ask: "Does one outcome's data affect another's least-squares coefficients?"}
    - {point: "Joint modelling allows inference across outcomes, or sharing information through a common constraint or penalty.", ask: "What could you do with the outcomes together that you could not do one at a time?"}
  misconceptions:
    - {claim: "With the same predictors, correlated outcomes make the joint least-squares coefficients more accurate than separate fits.", correction: "The estimates are identical, whatever the correlation."}
    - {claim: "Multi-output least squares uses one set of coefficients for all the outcomes.", correction: "Each outcome has its own column of coefficients."}
    - {claim: "Multi-output regression just means having several predictors.", correction: "That is multiple regression. Multi-output regression has several outcomes."}
v-shared-denominator:
  question: "You regress crimes per resident on shops per resident across towns, and find a positive relationship. How could the shared denominator mislead you, and how could you model the data instead?"
  answer: "Dividing both variables by population can create a correlation even when the numerators are unrelated: a small denominator pushes both ratios up, and a large one pushes both down. Errors in the population figure do the same. Ratios are not always wrong, but they assume that the counts scale in proportion to population. Instead, model the crime count with shops and population as separate predictors, perhaps in logs, so that the effect of size is estimated rather than assumed."
  points:
    - {point: "The common denominator moves both ratios together, which can create a spurious correlation.", ask: "If the counts were unrelated, what would a small population do to both ratios?"}
    - {point: "Model the counts, or otherwise adjust for population as a separate term.", ask: "Where else in the model could population go?"}
  misconceptions:
    - {claim: "If the numerators are independent, the ratios must be uncorrelated.", correction: "A shared denominator that varies can correlate them by itself."}
    - {claim: "Dividing both variables by population always removes its influence.", correction: "That works only when the counts scale in proportion to an accurately measured population."}
    - {claim: "A larger sample makes the induced correlation disappear.", correction: "It is built into the ratios, and is not sampling noise."}
v-heckman:
  question: "Wages are observed only for people who work. What problem does the Heckman correction address here, and what is done in each of its two steps?"
  answer: "It addresses sample selection bias: unobserved factors that affect whether people work may also affect their wages, so a regression on workers alone is biased. First, fit a probit model of who works, using everyone. Second, compute the inverse Mills ratio from that model and add it as a predictor in the wage regression for workers. The standard method assumes jointly normal errors, and is fragile without a variable that affects working but not wages. The second step's standard errors need correcting."
  points:
    - {point: "It addresses bias from non-random selection into the observed sample.", ask: "Why might a regression on workers alone mislead?"}
    - {point: "The first step models the probability of being observed, with a probit.", ask: "What is the outcome of the first model?"}
    - {point: "The second step adds the inverse Mills ratio from that model to the wage regression.", ask: "What is carried from the first model into the second?"}
  misconceptions:
    - {claim: "The first step is fitted only to people whose wages are observed.", correction: "It needs both workers and non-workers to model who works."}
    - {claim: "The correction fills in the missing wages with zeros.", correction: "Nothing is filled in. A selection term is added to the regression for workers."}
    - {claim: "Collecting data on more workers would remove the selection bias.", correction: "More data selected in the same way has the same bias."}
v-offset:
  question: "You model insurance claim counts by Poisson regression with a log link, and policies have been in force for different lengths of time. What do you use as the offset, how does it differ from an ordinary predictor, and what does it do to the meaning of the other coefficients?"
  answer: "Use the log of the exposure, here the time in force, as the offset. Unlike an ordinary predictor, its coefficient is fixed at 1 rather than estimated. That makes the expected count proportional to exposure, so twice the time means twice the expected claims. The other coefficients then describe the claim rate per unit of time, and exponentiating one gives a rate ratio. The outcome remains a count, so longer exposures rightly carry more information."
  points:
    - {point: "The offset is the log of the exposure time.", ask: "In what form does time in force enter the model?"}
    - {point: "Its coefficient is fixed at 1 rather than estimated.", ask: "What coefficient does the offset get?"}
    - {point: "The other coefficients describe rates per unit of exposure.", ask: "Are you now comparing total claims, or something else?"}
  misconceptions:
    - {claim: "The offset's coefficient is estimated like any other.", correction: "It is fixed at 1, which is what makes it an offset."}
    - {claim: "With a log link, the offset is the raw exposure.", correction: "It enters on the log scale, so it is the log of the exposure."}
    - {claim: "You should divide the counts by exposure as well as including the offset.", correction: "That adjusts for exposure twice. Keep the count as the outcome."}
v-fractional-outcomes:
  question: "Your outcome is a proportion, such as the share of income saved, between 0 and 1. Why can ordinary linear regression be a poor choice, how do beta regression and fractional logit keep predictions in range, and which of them copes with outcomes of exactly 0 or 1?"
  answer: "A straight line can predict below 0 or above 1, and a proportion's variance usually shrinks near the bounds rather than staying constant. Both alternatives model the mean through a link such as the logit, which keeps predictions between 0 and 1. Standard beta regression assumes a beta distribution, so outcomes must lie strictly inside that interval. Fractional logit specifies only the mean, is fitted by quasi-likelihood with robust standard errors, and accepts exact zeros and ones."
  points:
    - {point: "Linear regression ignores the bounds, giving impossible predictions or unequal error variance.", ask: "What can go wrong with a straight line near 0 or 1?"}
    - {point: "They model the mean through a link such as the logit.", ask: "What connects the linear predictor to the expected proportion?"}
    - {point: "Fractional logit accepts exact zeros and ones, while standard beta regression does not.", ask: "Which would you use if some people save nothing?"}
  misconceptions:
    - {claim: "Standard beta regression handles outcomes of exactly 0 and 1.", correction: "It needs outcomes strictly between them, unless it is extended with an inflated model."}
    - {claim: "Fractional logit requires rounding the outcome to 0 or 1.", correction: "It uses the proportions as they are."}
    - {claim: "Fractional logit is least squares on the logit of the outcome.", correction: "The link applies to the mean. The logit of an observed 0 or 1 is undefined."}
v-segmented-unknown-break:
  question: "You want two straight segments that join at an unknown value of x. How do you estimate the breakpoint, and why is the ordinary t or F test for a change in slope not valid afterwards?"
  answer: "For a candidate breakpoint c, regress y on x and the hinge term max(0, x − c). Search over c, by a grid or nonlinear least squares, for the smallest residual sum of squares. The ordinary test treats c as fixed in advance, but it was chosen to fit best, so the p-value is too small. Under the null of no change, the breakpoint is not even identified. Use Davies' test, or a bootstrap under the null that repeats the search."
  points:
    - {point: "Search for the breakpoint that gives the best fit, such as the smallest residual sum of squares.", ask: "If you could fit the model for any given break, how would you choose among them?"}
    - {point: "The ordinary test ignores that the breakpoint was estimated from the same data, so it overstates significance.", ask: "What does trying many breakpoints do when the truth is one straight line?"}
  misconceptions:
    - {claim: "An unknown breakpoint is just another linear coefficient, found in one ordinary least-squares fit.", correction: "The model is nonlinear in the breakpoint, so it needs a search or iteration."}
    - {claim: "Once the best breakpoint is found, it can be treated as known for testing.", correction: "That ignores the search and gives too many false positives."}
    - {claim: "Searching for the breakpoint makes the ordinary test too conservative.", correction: "It makes the test reject too often."}
v-shapley-r-squared:
  question: "Why is it hard to divide R² among correlated predictors, how does the Shapley (LMG) method do it, and what do the resulting shares add up to?"
  answer: "Correlated predictors explain overlapping variance, so the increase in R² credited to each depends on the order in which they enter. The Shapley method averages each predictor's increase in R² over all possible orders of entry. The shares are never negative, and add up to the full model's R². They describe explained variance rather than causal effects: a predictor with a zero coefficient can earn a share through its correlation with others. Exact calculation requires fitting every subset."
  points:
    - {point: "Correlated predictors overlap, so each one's contribution depends on the order of entry.", ask: "Does a predictor add as much when entered last as when entered first?"}
    - {point: "It averages each predictor's gain in R² over all orderings.", ask: "How does the method avoid choosing one order?"}
    - {point: "The shares sum to the full model's R².", ask: "What do you get if you total the shares?"}
  misconceptions:
    - {claim: "A predictor's Shapley share is the fall in R² when it alone is dropped from the full model.", correction: "That is its gain when entered last. The share averages over every order."}
    - {claim: "The shares measure each predictor's causal effect.", correction: "They divide up explained variance, which reflects association."}
    - {claim: "A predictor with a zero coefficient in the full model must have a zero share.", correction: "It can explain variance in smaller models through its correlation with other predictors."}
v-ridge-as-augmented-data:
  question: "You have centred data with p predictors, and only an ordinary least-squares routine. What would you append to X and to y to get the ridge solution with penalty λ, and why does that work?"
  answer: "Append p extra rows to X, equal to √λ times the identity matrix, and append p zeros to y. Then fit with no intercept. Each artificial row has a residual of −√λ times one coefficient, so their squared residuals add exactly λ times the sum of squared coefficients to the loss. That is the ridge penalty, and the solution is (XᵀX + λI)⁻¹Xᵀy. The extra rows act like observations saying that each coefficient is zero."
  points:
    - {point: "Append √λ times the identity matrix to X as extra rows.", ask: "What predictor values do the artificial observations have?"}
    - {point: "Append zeros to y.", ask: "What outcomes do the artificial observations have?"}
    - {point: "The extra rows' squared residuals add up to the ridge penalty.", ask: "What do those rows contribute to the least-squares loss?"}
  misconceptions:
    - {claim: "The extra rows are λ times the identity matrix.", correction: "Residuals are squared, so that would give a penalty of λ². Use √λ."}
    - {claim: "You append extra columns to X rather than extra rows.", correction: "You append rows, one artificial observation for each coefficient."}
    - {claim: "The augmented fit only approximates ridge.", correction: "The two losses are identical, so the solution is exact."}
v-table-2-fallacy:
  question: "A paper estimates the effect of exercise on heart disease, adjusting for age and smoking, and then reads the age and smoking coefficients as causal effects too. What is the Table 2 fallacy here? Give a reason why those coefficients can mislead, and say what to do if you want smoking's effect."
  answer: "The fallacy is reading every coefficient in one adjusted model as the same kind of causal effect. The controls were chosen to remove confounding for exercise, not for each other. Smoking may have confounders of its own that were left out. And if smoking reduces exercise, holding exercise fixed blocks part of its effect, so its coefficient is at best a direct effect rather than the total. To estimate smoking's effect, choose a separate adjustment set for it, guided by a causal diagram."
  points:
    - {point: "The fallacy is reading the controls' coefficients as causal effects in a model built for one exposure.", ask: "Which effect was this model designed to estimate?"}
    - {point: "A control may have its own unadjusted confounders, or act through another variable in the model.", ask: "What might distort the smoking coefficient even if the exercise coefficient is right?"}
    - {point: "Use a separate model, with an adjustment set chosen for smoking.", ask: "How would you set up the analysis if smoking were the exposure?"}
  misconceptions:
    - {claim: "If the exposure's effect is unconfounded, the controls' effects are too.", correction: "Each variable can have its own confounders."}
    - {claim: "Mutual adjustment makes every coefficient a total causal effect.", correction: "Holding a mediator fixed removes the part of the effect that passes through it."}
    - {claim: "The fallacy is a problem of multiple testing, cured by adjusting the p-values.", correction: "It concerns what the coefficients mean, whatever their p-values."}
v-frequency-and-sampling-weights:
  question: "What does a frequency weight mean in a regression, and what does a sampling weight mean? What goes wrong if you give survey sampling weights to software that treats them as frequency weights?"
  answer: "A frequency weight says how many identical observations a row stands for, so the sample size is the sum of the weights. A sampling weight is the inverse of a unit's probability of selection: how many population members that one observation represents. The same numbers give the same coefficients under either reading. But treating sampling weights as frequencies pretends that you observed the whole population, so the standard errors are usually far too small. Use design-based or robust standard errors."
  points:
    - {point: "A frequency weight counts how many identical observations a row represents.", ask: "What does a frequency weight of 5 say about the data collected?"}
    - {point: "A sampling weight is the inverse selection probability, or the number of population members represented.", ask: "Where does a survey respondent's weight come from?"}
    - {point: "Treating them as frequencies inflates the sample size, making the standard errors too small.", ask: "How many observations would the software think it had?"}
  misconceptions:
    - {claim: "The two kinds of weight give the same standard errors.", correction: "They give the same coefficients, but need different variance formulas."}
    - {claim: "Units that were more likely to be sampled get larger sampling weights.", correction: "The weight is the inverse of the probability, so they get smaller ones."}
    - {claim: "Treating sampling weights as frequency weights changes the coefficient estimates.", correction: "The same weighted loss is minimised, so only the inference changes."}
