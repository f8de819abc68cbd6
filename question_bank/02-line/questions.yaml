topic: line
items:
  - id: explain-to-a-layperson
    kind: explain
    section: the-model
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      Explain linear regression to a manager with no statistics. Say what it does with past data,
      and what the business can use the result for.
    answer: >-
      Picture each past month as a dot on a chart, with advertising spend along the bottom and
      sales up the side. Linear regression draws the straight line that passes closest to all the
      dots. We can use that line to predict sales for a budget we are considering, and its
      steepness says how much extra sales have tended to come with each extra pound. It is an
      average, so single months will miss it, and it does not prove that the advertising caused
      the sales.
    points:
      - point: It finds the straight line that best follows the data.
        ask: If the data were dots on a chart, what would you draw?
      - point: The result predicts, or says how much one thing moves with another.
        ask: What question could the manager now answer?
    misconceptions:
      - claim: The line proves cause, or gives exact outcomes.
        correction: >-
          The line gives an average association. Single cases miss it, and other factors may lie
          behind it.
      - claim: It sorts cases into categories.
        correction: Regression predicts an amount. Sorting into categories is classification.
    examples:
      correct: [We draw a best-fit line through past numbers and use it to forecast sales.]
      partial: [It puts a straight line through the dots.]
      incorrect: [It proves what causes your sales.]

  - id: regression-is-supervised
    kind: choice
    section: the-model
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: Why does linear regression count as supervised learning?
    options:
      - text: Each training row comes with the outcome to be predicted
        right: yes
        why: >-
          It learns from pairs of predictors (independent variables) and a known response
          (dependent variable). Clustering has no such labels.
      - text: A person has to choose the features that it is given
        why: >-
          People choose features for unsupervised methods too. Supervision means labelled
          outcomes.
      - text: Its fit is checked on a test set after training
        why: Testing is good practice, but it is the known outcomes that make learning supervised.
      - text: It assumes a fixed form for the relationship
        why: That makes it parametric. Trees assume no fixed form and are supervised too.

  - id: regression-vs-classification
    kind: explain
    section: the-model
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: How does regression differ from classification in what it predicts?
    answer: >-
      Both are supervised learning. Regression predicts a continuous number, such as a house
      price, and is judged by how far off it is, with RMSE or MAE. Classification predicts a
      category, such as spam or not spam, often by way of a probability, and is judged by measures
      such as accuracy or log loss. The type of the outcome decides which you have; the predictors
      can be of any type in both.
    points:
      - point: Regression predicts a continuous number.
        ask: What sort of outcome does regression have?
      - point: Classification predicts a category.
        ask: What sort of outcome does classification have?
    misconceptions:
      - claim: Regression predicts categories, and classification numbers.
        correction: Regression predicts numbers, and classification predicts categories.
      - claim: One of them is unsupervised.
        correction: >-
          Regression and classification both learn from known outcomes, so both are supervised.
      - claim: They differ in their inputs, or classification finds clusters.
        correction: >-
          Regression and classification differ in their output, and both learn from labelled
          examples.
    examples:
      correct: ["regression gives a number, classification gives a label"]
      partial: [Regression is for continuous targets.]
      incorrect: [Regression predicts categories and classification predicts numbers.]

  - id: uses-of-linear-regression
    kind: choice
    section: the-model
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: For which of these jobs is linear regression a natural first model?
    options:
      - text: Estimating a flat's rent from its size and location
        right: yes
        why: The outcome is a number, and location can enter as dummy variables.
      - text: Measuring how a share's return moves with the market's
        right: yes
        why: >-
          The slope is the share's beta. Sales forecasts and dose–response studies are other
          common uses.
      - text: Routing each support ticket to one of five teams
        why: The outcome is an unordered category, so this is classification.
      - text: Finding segments among unlabelled customers
        why: With no outcome to predict, this is clustering.
      - text: Forecasting a shop's weekly sales from its prices
        right: yes
        why: The outcome is an amount, and the slopes are easy to read.

  - id: multiple-vs-multivariate
    kind: choice
    section: the-model
    difficulty: easy
    roles: [data-science, quant]
    essential: no
    question: Strictly speaking, what makes a regression multivariate rather than multiple?
    options:
      - text: It has several outcomes
        right: yes
        why: >-
          Multiple regression has several predictors and one outcome. Multivariate regression
          models several outcomes at once.
      - text: It has several predictors
        why: That is multiple regression, though the names are often mixed up.
      - text: It has several powers of x
        why: That is polynomial regression, a case of multiple regression.
      - text: It has several groups of rows
        why: Groups enter as dummy predictors, or through a multilevel model.

  - id: error-vs-residual
    kind: explain
    section: residuals-and-errors
    difficulty: easy
    roles: [data-science, quant]
    essential: no
    question: >-
      What is the difference between an error and a residual? Say what each is measured from, and
      which of them you can observe.
    answer: >-
      An error is the gap between an observation and the true population line. That line is
      unknown, so errors cannot be observed. A residual is the gap between the observation and the
      fitted line, y − ŷ, so you can compute it from the sample. Assumptions are about the errors,
      and residuals are the stand-ins that we check them with. They are imperfect ones: with an
      intercept, residuals always sum to zero, and their sum of squares is never above that of the
      errors.
    points:
      - point: An error is measured from the true line, and a residual from the fitted one.
        ask: Which line does each one use?
      - point: Residuals can be observed, and errors cannot.
        ask: Which of the two could you list from your data?
    misconceptions:
      - claim: Residuals are the unobservable ones, measured from the true line.
        correction: >-
          Residuals come from your own fit, so you can compute them. Errors come from the unknown
          true line.
      - claim: They are the same thing.
        correction: A residual only estimates an error, because the fitted line is not the true one.
      - claim: Errors can be computed from the sample too.
        correction: Errors cannot be computed, as they need the true line, which is unknown.
    examples:
      correct:
        - >-
          Error is distance to the true line and you can't see it. Residual is distance to the
          fitted line.
      partial: [The errors are unobservable.]
      incorrect: [They are the same thing.]

  - id: population-vs-sample-line
    kind: choice
    section: residuals-and-errors
    difficulty: easy
    roles: [data-science, quant]
    essential: no
    question: >-
      You draw a second random sample from the same population and refit. What happens to the
      population regression line and the least-squares line?
    options:
      - text: The population line stays, and the fitted line moves
        right: yes
        why: >-
          β₀ and β₁ are fixed but unknown. Their estimates vary from sample to sample, which is
          what standard errors measure.
      - text: The fitted line stays, and the population line moves
        why: The population line belongs to the process. Only the fit depends on the sample.
      - text: Both stay, because least squares is unbiased
        why: Unbiased means right on average over samples, not in each one.
      - text: Both move, because the new sample has new errors
        why: New errors move the points, and so the fit, but not the line that they scatter about.

  - id: extrapolation
    kind: explain
    section: residuals-and-errors
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: What is extrapolation, and why is it riskier than interpolation?
    answer: >-
      Extrapolation is predicting outside the range of the predictors that the model was fitted
      on; interpolation stays inside it. It is risky because no data show that the relationship
      continues there: it may bend or level off. Scores that rise with one to three hours of study
      will not keep rising for thirty. Intervals do widen away from the mean, but they still
      assume the line is right. With several predictors, an unseen combination of ordinary values
      is extrapolation too.
    points:
      - point: It is predicting outside the range of the data.
        ask: Where does the new x lie?
      - point: Nothing shows that the relationship still holds there.
        ask: What are you taking on trust about the line?
    misconceptions:
      - claim: Extrapolation is predicting between the observed points.
        correction: >-
          Extrapolation goes beyond the observed points. Predicting between them is interpolation.
      - claim: A high R² makes extrapolation safe.
        correction: R² describes the fit where there are data, and says nothing about anywhere else.
    examples:
      correct: [predicting beyond your data; the pattern may not hold out there]
      partial: [It's predicting outside the training range.]
      incorrect: [Extrapolation is predicting between known points.]

  - id: sklearn-reshape
    kind: choice
    section: line-in-python
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      x and y are NumPy arrays of shape (50,). LinearRegression().fit(x, y) raises "Expected 2D
      array". What mends it?
    options:
      - text: Pass x.reshape(-1, 1) in place of x
        right: yes
        why: >-
          X needs one row per observation and one column per feature, so (50, 1). y may stay flat.
      - text: Pass x.reshape(1, -1) in place of x
        why: That is one observation with 50 features, which does not match 50 outcomes.
      - text: Pass y.reshape(-1, 1) in place of y
        why: A flat y is fine. It is X that must have two dimensions.
      - text: Pass x.T in place of x
        why: Transposing a one-dimensional array changes nothing.

  - id: sklearn-coef-and-intercept
    kind: choice
    section: line-in-python
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      After model = LinearRegression().fit(X, y), with one feature and a flat y, where are the
      slope and the intercept?
    options:
      - text: model.coef_[0] and model.intercept_
        right: yes
        why: >-
          coef_ holds one slope per feature. The trailing underscore marks what was learnt by fit.
      - text: model.coef_[1] and model.coef_[0]
        why: The intercept is not in coef_, which has a single entry here.
      - text: model.params[1] and model.params[0]
        why: params belongs to a statsmodels result.
      - text: model.slope_ and model.intercept_
        why: There is no slope_. Slopes are in the array coef_.

  - id: sklearn-predict
    kind: choice
    section: line-in-python
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      A scikit-learn LinearRegression was fitted on one feature, hours of study. Which call
      predicts the score for 4 hours?
    options:
      - text: model.predict([[4]])
        right: yes
        why: >-
          predict takes a table like the one given to fit: here one row of one feature. It returns
          an array.
      - text: model.predict(4)
        why: A bare number is refused. The input must have two dimensions.
      - text: model.predict([[1, 4]])
        why: The model adds its own intercept, so this is one feature too many.
      - text: model.transform([[4]])
        why: transform belongs to preprocessors such as scalers. Regressors have predict.

  - id: strengths-and-limits
    kind: explain
    section: what-linear-means
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      Give one advantage of linear regression, and one limitation or situation in which you would
      not use it.
    answer: >-
      It is easy to interpret, fast to fit and to serve, needs little data, and comes with
      standard errors and tests, so it makes a good baseline. But it captures only the shape that
      you give it: curves and interactions must be built by hand, or it underfits. It is also
      sensitive to outliers, and its coefficients are unstable under collinearity. I would not use
      it for a categorical outcome, for images or audio, or where the pattern is strongly
      non-linear and only accuracy matters.
    points:
      - point: >-
          An advantage: it is interpretable, fast or simple.
        ask: Why is it so often the first model tried?
      - point: >-
          A limit: curved patterns, outliers, collinearity or the wrong type of outcome.
        ask: What sort of data would it handle badly?
    misconceptions:
      - claim: It is robust to outliers.
        correction: Squaring the errors gives outliers a great deal of pull.
      - claim: It finds curves and interactions by itself.
        correction: Linear regression fits only the terms that you give it.
    examples:
      correct: ["quick and interpretable, but it can't capture nonlinear patterns"]
      partial: [It's really easy to explain.]
      incorrect: [It is robust to outliers.]

  - id: linear-vs-logistic
    kind: explain
    section: logistic-and-glms
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: yes
    question: >-
      How do linear and logistic regression differ? Say what each predicts, and how logistic
      regression keeps its output in range.
    answer: >-
      Linear regression predicts a continuous outcome as a weighted sum of the predictors, which
      can take any value, and is fitted by least squares. Logistic regression predicts the
      probability of a class, such as yes or no. It passes the same kind of weighted sum through
      the sigmoid, which squeezes it between 0 and 1, so it is the log-odds that are linear. It is
      fitted by maximum likelihood, with no closed form, and its coefficients are changes in
      log-odds.
    points:
      - point: Linear regression predicts a continuous number.
        ask: What kind of outcome is linear regression for?
      - point: Logistic regression predicts the probability of a class.
        ask: What kind of outcome is logistic regression for?
      - point: A sigmoid maps the linear score into 0 to 1.
        ask: What is done to the weighted sum?
    misconceptions:
      - claim: Logistic regression is for continuous outcomes, and linear for classes.
        correction: >-
          Linear regression predicts a number. Despite its name, logistic regression models class
          probabilities.
      - claim: Logistic regression clips or rounds a straight line.
        correction: >-
          Logistic regression uses a smooth S-shaped function, and is fitted by maximum likelihood.
    examples:
      correct: [linear predicts a number; logistic predicts a probability via the sigmoid]
      partial: [Logistic regression is for yes or no outcomes.]
      incorrect: [Logistic predicts continuous values and linear predicts classes.]

  - id: prediction-vs-inference
    kind: explain
    section: building-a-model
    difficulty: easy
    roles: [data-science, ml-engineering, quant]
    essential: no
    question: >-
      A regression can be built for prediction or for statistical inference. What is the aim of
      each?
    answer: >-
      Prediction aims at accurate outcomes for new cases. You judge it by held-out error, and may
      accept biased or uninterpretable coefficients if they lower that error. Inference aims to
      understand how the outcome is related to each predictor: the sign, size and uncertainty of
      the coefficients. There the assumptions, confounding and collinearity matter far more, and so
      does interpretability. A model can be good for one and poor for the other: umbrella sales
      predict wet roads without explaining them.
    points:
      - point: Prediction aims at accurate outcomes for new cases.
        ask: What would make you call a predictive model a success?
      - point: Inference aims to understand how the predictors relate to the outcome.
        ask: What does someone doing inference want to learn?
    misconceptions:
      - claim: A model that predicts well must have the right coefficients.
        correction: A proxy or a confounded predictor can predict well and explain nothing.
      - claim: Prediction is for understanding, and inference for accurate forecasts.
        correction: >-
          Prediction is for accurate forecasts. Inference, in statistics, is learning about the
          relationship.
    examples:
      correct:
        - "prediction = low error on unseen data, inference = understand the effect of each x"
      partial: [Prediction is about being accurate on new data.]
      incorrect: [High accuracy proves the coefficients are the true causes.]

  - id: steps-of-building
    kind: explain
    section: building-a-model
    difficulty: easy
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      Walk through building a regression model. What do you do before fitting it, and how do you
      check it afterwards?
    answer: >-
      Start with the question, the target and a metric. Set aside test data. Explore and clean the
      rest: plot it, handle missing values and outliers, encode categories and build features,
      learning every such step from the training rows only. Fit a simple baseline, then compare
      candidates by cross-validation. Check the residual plots for curves, funnels and influential
      points, and revise. Finally score once on the held-out data, explain the coefficients with
      their uncertainty, deploy, and monitor.
    points:
      - point: Explore, clean and prepare the data first.
        ask: What does raw data need before a fit?
      - point: Check it on held-out data, or by its residuals.
        ask: How do you know that the fitted model is any good?
    misconceptions:
      - claim: A good score on the training data is check enough.
        correction: Training scores flatter. Use held-out data and the residuals.
    examples:
      correct: ["clean the data, split, fit, then check RMSE on the test set and the residuals"]
      partial: [First I clean the data and encode the categories.]
      incorrect: [A high training R2 is enough.]

  - id: case-choosing-a-site
    kind: choice
    section: building-a-model
    difficulty: medium
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      A chain wants to predict first-year sales at sites where it might open a shop. You will fit a
      regression to its existing shops. Which choices are sound?
    options:
      - text: Use each area's population and rivals as they were at opening
        right: yes
        why: >-
          Predictors must be knowable for a site that has no shop yet, and be measured as they stood
          when the choice was made.
      - text: Validate on the shops that opened most recently
        right: yes
        why: >-
          That mimics the real use. Existing sites were picked as promising, so be wary of
          candidates unlike any of them.
      - text: Use each shop's number of till receipts in its first year
        why: >-
          That would fit very well, but it is leakage: it is unknown until the shop has traded.
      - text: Use each shop's latest annual sales as its outcome
        why: Shops of different ages are not comparable, and the question is about the first year.

  - id: numpy-polyfit-order
    kind: choice
    section: line-in-python
    difficulty: easy
    roles: [data-science, quant]
    essential: no
    question: >-
      For x = 1, 2, 3 and y = 2, 3, 5 the fitted line is y = 0.33 + 1.5x. To two decimals, what
      does np.polyfit(x, y, 1) return?
    options:
      - text: >-
          [1.5, 0.33]
        right: yes
        why: polyfit lists the highest power first, so the slope comes before the intercept.
      - text: >-
          [0.33, 1.5]
        why: >-
          That is the order of statsmodels after add_constant, and of
          np.polynomial.polynomial.polyfit.
      - text: >-
          [1.83, 3.33, 4.83]
        why: Those are the fitted values, which np.polyval gives from the coefficients.
      - text: >-
          [1.5]
        why: Degree 1 means two coefficients. The intercept is always included.

  - id: linear-in-parameters
    kind: explain
    section: what-linear-means
    difficulty: medium
    roles: [data-science, ml-engineering, quant]
    essential: no
    question: Is y = β₀ + β₁x + β₂x² + ε a linear regression? Say what the word "linear" refers to.
    answer: >-
      Yes. Linear means linear in the parameters: the prediction is a sum of coefficients, each
      multiplied by something known. It need not be a straight line in x. Treat x² as one more
      column, and polynomial regression is ordinary least squares; the same goes for logs and
      interactions. A model such as y = β₀ + exp(β₁x) is non-linear regression, because a
      coefficient sits inside the function, and it needs an iterative fit.
    points:
      - point: >-
          It is a linear regression: x² is just another predictor.
        ask: How would you go about fitting it?
      - point: Linear refers to the coefficients, not to x.
        ask: In which quantities must the equation be linear?
    misconceptions:
      - claim: The x² term makes it a non-linear regression.
        correction: >-
          The curve bends in x, but the model is linear in its coefficients, and that is what
          counts.
    examples:
      correct: ["Yes, it is still a linear model, as it is linear in the betas, not in x."]
      partial: ["Yes, it is."]
      incorrect: ["No, it is not linear regression because of the square."]

  - id: which-models-are-linear
    kind: choice
    section: what-linear-means
    difficulty: medium
    roles: [data-science, ml-engineering, quant]
    essential: no
    question: >-
      Which of these can ordinary least squares fit directly, once you have built the right
      columns?
    options:
      - text: y = β₀ + β₁·log(x) + ε
        right: yes
        why: log(x) is a known column, and the coefficients only multiply and add.
      - text: y = β₀ + β₁x + β₂xz + ε
        right: yes
        why: The product xz is one more known column.
      - text: y = β₀ + exp(β₁x) + ε
        why: β₁ is inside the exponential, so the column cannot be built without knowing it.
      - text: y = β₀x / (β₁ + x) + ε
        why: β₁ is in the denominator. This needs non-linear least squares.
      - text: y = β₀ + β₁·sin(x) + β₂/x + ε
        right: yes
        why: sin(x) and 1/x are just columns. The coefficients only multiply them.

  - id: line-for-binary-outcome
    kind: explain
    section: logistic-and-glms
    difficulty: medium
    roles: [data-science, ml-engineering, quant]
    essential: no
    question: >-
      What goes wrong if you fit a straight line to a 0/1 outcome, and what would you use instead?
    answer: >-
      The line is unbounded, so it can predict probabilities below 0 or above 1, and it forces a
      constant effect where the truth must flatten near the ends. The errors cannot be normal, and
      their variance, P(1 − P), changes with x, so the usual standard errors are off. Far-out points
      can also drag the decision threshold. Use logistic regression, or probit. This linear
      probability model is still sometimes used, with robust standard errors, to estimate average
      effects. With only a dummy for each group, it predicts the groups' shares, which stay in
      range.
    points:
      - point: Predictions can fall outside 0 to 1, or the error assumptions fail.
        ask: If you read the fitted values as probabilities, what might you see?
      - point: Use logistic regression or another classifier.
        ask: Which model is built for such an outcome?
    misconceptions:
      - claim: Least squares cannot be computed for a 0/1 outcome.
        correction: >-
          Least squares runs on a 0/1 outcome without complaint. The trouble is in what it predicts.
      - claim: A sloping line's predictions stay between 0 and 1 for every value of x.
        correction: A sloping line leaves that range once x is far enough out.
    examples:
      correct: ["preds go below 0 or above 1, use logistic"]
      partial: [Use logistic regression.]
      incorrect: ["The matrix becomes singular, so use ridge."]

  - id: glm-for-counts
    kind: explain
    section: logistic-and-glms
    difficulty: medium
    roles: [data-science, quant]
    essential: no
    question: >-
      Why is ordinary linear regression a poor model for small counts, such as claims per
      customer? Name a generalised linear model (GLM) that suits them, and say what a GLM changes.
    answer: >-
      A line can predict negative counts, and it assumes constant variance, whereas counts are
      skewed and their variance grows with the mean. Use Poisson regression, or negative binomial
      if the variance exceeds the mean. A GLM keeps the linear predictor but changes two things:
      the outcome's distribution, and a link function that connects its mean to that predictor.
      Poisson regression uses a log link, so predictions stay positive. Linear regression is the
      GLM with a normal distribution and the identity link.
    points:
      - point: A line can go negative, and the variance of counts is not constant.
        ask: What do counts do that a line with even scatter does not?
      - point: Poisson or negative binomial regression suits counts.
        ask: Which distribution is the usual one for counts?
      - point: A GLM adds a link function and a different distribution.
        ask: How is the mean tied to the weighted sum?
    misconceptions:
      - claim: A GLM is least squares on a transformed outcome.
        correction: >-
          The link transforms the mean, not the data. That is why counts of zero are no trouble.
      - claim: Logistic regression is the model for counts.
        correction: >-
          Logistic regression is for yes-or-no outcomes, or successes out of a known total.
          Open-ended counts call for Poisson.
    examples:
      correct: ["OLS can predict negative counts. Poisson regression, which uses a log link."]
      partial: [I'd use Poisson.]
      incorrect: [A GLM is just OLS on the log of y.]

  - id: parametric-vs-non-parametric
    kind: explain
    section: what-linear-means
    difficulty: medium
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      Linear regression is parametric; k-nearest neighbours and trees are non-parametric. What is
      the difference, and when does each kind do better?
    answer: >-
      A parametric model assumes a fixed form with a set number of parameters. A non-parametric
      one lets the data decide the shape, and grows more complex as data arrive. Linear regression
      does better when the truth is close to linear, when data are scarce or features many, and
      when you must interpret it. Nearest neighbours, trees and forests do better when there are
      strong curves or interactions and plenty of data. They pay with higher variance, and they
      cannot extend a trend beyond the training range.
    points:
      - point: A parametric model fixes the form in advance; a non-parametric one learns it.
        ask: What do you commit to before seeing the data?
      - point: The line wins with little data or a near-linear truth; flexible fits need more data.
        ask: How do the amount of data and the true shape affect your choice?
    misconceptions:
      - claim: Non-parametric models have no parameters, or always win.
        correction: >-
          A non-parametric model's complexity grows with the data, and its extra variance often
          loses to a line.
      - claim: Linear regression is the flexible one, and trees assume a form.
        correction: >-
          A line's shape is fixed before any data are seen, whereas a tree takes its shape from the
          data.
      - claim: Flexible methods do best on little data.
        correction: Flexible methods need much data. With little, a line often wins.
    examples:
      correct:
        - >-
          Parametric assumes a fixed form, so it's good on small data. Trees adapt and win on
          nonlinear stuff.
      partial: [A parametric model has a fixed number of parameters.]
      incorrect: [Non-parametric models are always better.]

  - id: tree-beyond-the-range
    kind: choice
    section: what-linear-means
    difficulty: medium
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      y rises steadily with x, which runs from 0 to 10 in training. What do a fitted line and a
      regression tree predict at x = 20?
    options:
      - text: The line keeps rising, and the tree repeats its value at 10
        right: yes
        why: >-
          A tree predicts the mean of a leaf, so it is flat beyond the data. So are forests and
          nearest neighbours.
      - text: The tree keeps rising, and the line repeats its value at 10
        why: A line has the same slope everywhere. It is the tree that goes flat.
      - text: Both keep rising, at about the rate seen in training
        why: A leaf holds a constant, so a tree has no slope to carry on.
      - text: The line keeps rising, and the tree gives the overall mean of y
        why: x = 20 falls in the rightmost leaf, so it gets that leaf's mean.

  - id: monitoring-after-deployment
    kind: explain
    section: building-a-model
    difficulty: medium
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      Your regression model is in production. What do you monitor, both before and after the true
      outcomes arrive, and what do you do when it degrades?
    answer: >-
      Before outcomes arrive, watch the inputs and predictions for data drift: shifted
      distributions, missing values, new categories and values outside the training range. Once
      outcomes arrive, track the error, such as RMSE and the mean residual, over time and by
      segment, against the level at launch. Rising error on familiar inputs suggests concept
      drift: the relationship itself has changed. When an alert fires, rule out a broken pipeline
      first, then retrain on recent data, validate against the current model, and keep a way to
      roll back.
    points:
      - point: Watch the inputs and predictions for drift.
        ask: What can you check with no outcomes yet?
      - point: Track the prediction error once outcomes arrive.
        ask: What do you compute when the true values come in?
      - point: Find the cause, and retrain on recent data.
        ask: The error has risen and stays high. What now?
    misconceptions:
      - claim: A model that tested well needs no monitoring.
        correction: The inputs and the relationship can both change after launch.
      - claim: Watch the training score, or retrain on the model's own predictions.
        correction: Measure decay against true outcomes on new data, and retrain on those.
    examples:
      correct: ["feature drift first, then MAE when labels land; retrain if it slips"]
      partial: [I'd track RMSE each week.]
      incorrect: [There's no need to monitor a linear model.]

  - id: testing-a-model-live
    kind: choice
    section: building-a-model
    difficulty: medium
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      A new regression model for setting discounts has a lower held-out RMSE than the old one. What
      best shows whether it will raise profit?
    options:
      - text: A comparison of profit with customers randomly given either model
        right: yes
        why: >-
          Offline error scores predictions under the old discounts. An A/B test measures what acting
          on the new model does to the figure that you care about.
      - text: A comparison of profit in the months before and after launch
        why: Season and everything else change along with the model.
      - text: A comparison of RMSE over many random splits of the past customers
        why: That firms up the prediction error, which is not the same as profit.
      - text: A comparison of customers who took a discount with the rest
        why: Customers choose whether to take one, so the groups differ in other ways.

  - id: regression-to-the-mean
    kind: explain
    section: slope-and-correlation
    difficulty: medium
    roles: [data-science, quant]
    essential: no
    question: >-
      The worst performers on one test tend to improve on the next, and the best to get worse, with
      no intervention. What is this called, and why does it happen?
    answer: >-
      It is regression to the mean. A score is part skill and part luck. Those at the extremes
      were, on average, unusually lucky or unlucky, and the luck does not repeat, so their next
      scores are closer to the average. In standard units the predicted second score is r times
      the first, and r is below 1. No force pulls anyone back, and the overall spread need not
      shrink. It is why a treatment given to the worst cases seems to work unless there is a
      control group.
    points:
      - point: It is regression to the mean.
        ask: Towards what do both groups move?
      - point: Extreme scores are partly luck, which does not repeat.
        ask: What besides skill goes into an extreme score?
    misconceptions:
      - claim: Results even out, or people change their effort.
        correction: Nothing compensates. The second score just has fresh luck, which averages zero.
      - claim: Luck has to balance out, or everyone's ability becomes average.
        correction: Luck has no memory and ability stays put. The luck merely fails to repeat.
    examples:
      correct: ["regression toward the mean: extremes are partly luck"]
      partial: [That's regression to the mean.]
      incorrect: [The best get complacent and the worst try harder.]

  - id: dropping-the-intercept
    kind: explain
    section: no-intercept
    difficulty: medium
    roles: [data-science, quant]
    essential: no
    question: What does dropping the intercept force on a fitted line, and what harm can that do?
    answer: >-
      It forces the line through the origin, so the prediction is zero when every predictor is
      zero. If the true intercept is not zero, the slope must tilt to make up for it and is
      generally biased. The residuals no longer have to sum to zero, and R² loses its usual
      meaning: some software then measures it about zero, which makes it look better. Keep the
      intercept, even if it is insignificant or meaningless, unless theory demands zero and the
      data agree.
    points:
      - point: The line must pass through the origin.
        ask: What does the model then predict at x = 0?
      - point: The slope can be biased, and the usual properties of the fit are lost.
        ask: What happens to the slope if the true line misses that point?
    misconceptions:
      - claim: Dropping the intercept leaves the slope alone.
        correction: >-
          With no intercept the slope becomes Σxy / Σx², which generally differs from Sxy / Sxx.
      - claim: The line is forced through the means, or made flat.
        correction: >-
          With no intercept the line is pinned at the origin, and need not pass through the means.
    examples:
      correct: ["forces it through (0,0), which can bias the slope"]
      partial: [The line has to go through the origin.]
      incorrect: ["The slope stays the same, so it's harmless."]

  - id: sklearn-fit-intercept
    kind: choice
    section: line-in-python
    difficulty: medium
    roles: [data-science, ml-engineering]
    essential: no
    question: What does LinearRegression(fit_intercept=False) do?
    options:
      - text: It forces the fit through the origin
        right: yes
        why: >-
          intercept_ is set to 0. Use it when X already holds a column of ones, or X and y are
          both centred.
      - text: It centres both X and y before fitting
        why: Centring is how the default handles the intercept. With False, nothing is centred.
      - text: It fits the same slopes but hides the intercept
        why: The slopes generally change, since they must make up for the missing intercept.
      - text: It fixes the intercept at the mean of y
        why: It fixes the intercept at zero.

  - id: statsmodels-add-constant
    kind: choice
    section: line-in-python
    difficulty: medium
    roles: [data-science, quant]
    essential: no
    question: >-
      X holds one column of prices. sm.OLS(y, X).fit() from statsmodels gives a different slope
      from scikit-learn's LinearRegression. Why?
    options:
      - text: sm.OLS fits no intercept unless you add a column of ones
        right: yes
        why: Pass sm.add_constant(X). The formula interface, smf.ols, adds it for you.
      - text: LinearRegression applies a ridge penalty by default
        why: It is plain least squares. It is LogisticRegression that penalises by default.
      - text: LinearRegression standardises the features before it fits them
        why: It reports slopes in the original units, and does not rescale.
      - text: sm.OLS expects its arguments in the order X, y
        why: sm.OLS takes y first, unlike scikit-learn's fit, so the order is right.

  - id: line-as-a-neural-network
    kind: choice
    section: what-linear-means
    difficulty: medium
    roles: [ml-engineering]
    essential: no
    question: >-
      Which neural network is the same model as linear regression, when trained on mean squared
      error?
    options:
      - text: One neuron with no activation function
        right: yes
        why: >-
          Its weights are the slopes and its bias is the intercept: the hypothesis is ŷ = w·x + b.
      - text: One neuron with a sigmoid activation
        why: That has the form of logistic regression, with outputs between 0 and 1.
      - text: One hidden layer with ReLU activations
        why: That fits a piecewise linear function, which can bend.
      - text: One softmax layer with a unit for each feature
        why: Softmax gives class probabilities, as in multinomial logistic regression.

  - id: types-of-regression
    kind: choice
    section: what-linear-means
    difficulty: medium
    roles: [data-science, ml-engineering]
    essential: no
    question: >-
      In which of these types of regression is the predicted outcome itself a weighted sum of the
      features, with no function applied to that sum?
    options:
      - text: Ridge and lasso regression
        right: yes
        why: >-
          They change how the weights are chosen, by a penalty, but not the form of the
          prediction.
      - text: Polynomial regression
        right: yes
        why: Its features are powers of x, and the prediction is their weighted sum.
      - text: Poisson regression
        why: It exponentiates the weighted sum, so that the predicted count is positive.
      - text: Nearest-neighbour regression
        why: It averages the outcomes of nearby rows, and has no coefficients.
      - text: Logistic regression
        why: It passes the weighted sum through the sigmoid to get a probability.

  - id: locally-weighted-regression
    kind: choice
    section: what-linear-means
    difficulty: medium
    roles: [data-science, ml-engineering]
    essential: no
    question: How does locally weighted regression (LOESS) predict at a new x?
    options:
      - text: It fits a line there, weighting nearby rows most
        right: yes
        why: >-
          Each prediction has its own fit, so the curve can bend, and the training rows must be
          kept. A narrower window lowers bias and raises variance.
      - text: It fits one line, weighting the least noisy rows most
        why: That is weighted least squares, whose weights do not depend on where you predict.
      - text: It joins the two nearest rows with a straight line
        why: That is interpolation, which follows the noise. LOESS smooths over many rows.
      - text: It uses cubic pieces that join at knots fixed in advance
        why: That is a regression spline, which is fitted once for all x.

  - id: hedge-ratio
    kind: choice
    section: slope-and-correlation
    difficulty: medium
    roles: [quant]
    essential: no
    question: >-
      Returns on A and B have standard deviations of 30% and 20%, and a correlation of 0.6. For
      each pound of A that you hold, how much of B do you short to minimise the variance?
    options:
      - text: £0.90
        right: yes
        why: >-
          The hedge ratio is the slope of A on B, its beta: 0.6 × 30/20. What is left is the
          residual, with 1 − r² = 64% of A's variance.
      - text: £0.40
        why: That is the slope of B on A. Regress what you hold on what you hedge with.
      - text: £0.60
        why: The correlation is the slope only when the two are equally volatile.
      - text: £1.50
        why: Matching the volatilities is best only when the correlation is 1.

  - id: factor-model-alpha
    kind: choice
    section: slope-and-correlation
    difficulty: medium
    roles: [quant]
    essential: no
    question: >-
      You regress a fund's monthly excess return on the market's. The intercept is 0.2% and the
      slope is 1.5. What does the intercept estimate?
    options:
      - text: The mean return beyond what its market exposure earns
        right: yes
        why: >-
          This is alpha, and the slope is beta. Check its standard error, and whether other factors,
          such as size or value, account for it.
      - text: The mean amount by which it beats the market's return
        why: >-
          That holds when beta is 1. Here the mean gap is alpha plus half the market's mean excess
          return.
      - text: The part of its variance that the market leaves over
        why: That is the residual variance, or specific risk. The intercept is a mean.
      - text: The mean return that it earns above the risk-free rate
        why: That is alpha plus 1.5 times the market's mean excess return.

  - id: testing-many-alphas
    kind: choice
    section: slope-and-correlation
    difficulty: hard
    roles: [quant]
    essential: no
    question: >-
      You regress the excess returns of 25 portfolios on the same factor returns. What is the null
      hypothesis of the Gibbons–Ross–Shanken (GRS) test?
    options:
      - text: All 25 intercepts are zero
        right: yes
        why: >-
          If the factors account for mean returns, no alpha is left. GRS is a joint F-test that
          allows for correlation between the portfolios' errors.
      - text: All the factor slopes are zero
        why: >-
          That is each regression's overall F-test. Factors can explain much of the variance, and
          still leave alphas.
      - text: All 25 error variances are equal
        why: The test lets the errors have any covariance across portfolios.
      - text: All 25 have the same betas
        why: >-
          The betas are expected to differ. That is how the model explains different mean returns.

  - id: derive-two-slopes
    kind: explain
    section: slope-and-correlation
    difficulty: hard
    roles: [quant]
    essential: no
    question: >-
      Regress y on x, then x on y, each with an intercept. Show how the two slopes are related.
      Use Sxx = Σ(x − x̄)², Syy = Σ(y − ȳ)² and Sxy = Σ(x − x̄)(y − ȳ).
    answer: >-
      So the slopes are reciprocals only when the points lie exactly on a line. Otherwise the two
      regressions give different lines, because one minimises vertical distances and the other
      horizontal ones.
    result: 3
    steps:
      - question: Write the slope of y on x.
        answer: Sxy / Sxx
        points:
          - point: The slope of y on x is Sxy / Sxx.
            ask: Whose spread is in the denominator?
            formula: [Sxy / Sxx]
        examples:
          correct: ["cov(x,y)/var(x)"]
          incorrect: [Sxy / Syy]
      - question: Write the slope of x on y.
        answer: Sxy / Syy
        points:
          - point: The slope of x on y is Sxy / Syy.
            ask: Which variable is the predictor now?
            formula: [Sxy / Syy]
        misconceptions:
          - claim: It is the reciprocal of the first slope.
            correction: >-
              The reverse regression minimises different errors, so its slope is the reciprocal only
              for a perfect fit.
            formula: [Sxx / Sxy]
        examples:
          correct: [r * sx / sy]
          incorrect: [Sxx/Sxy]
      - question: Multiply the two slopes. Which familiar quantity is the product?
        answer: Sxy² / (Sxx·Syy) = r²
        points:
          - point: The product is r², the squared correlation.
            ask: How is r written with these sums?
            formula: [r²]
        examples:
          correct: [the correlation squared]
          incorrect: [1]
