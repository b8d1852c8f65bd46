steadiness:
  why: "A job search rewards regular effort, even in the weeks when nothing shows."
warmth:
  why: "A pleasant manner opens doors in a job search that a CV cannot."
clarity:
  why: "A clear idea of the right job makes every application stronger."
support:
  why: "Help from other people is the biggest asset in any job search."
openness:
  why: "The job search has most to gain from looking a little wider."
haste:
  why: "Hurry shows in a job search, in both the applications and the choices."
delay:
  why: "Hiring runs on the employer's clock, which is nearly always slow."
doubt:
  why: "A job search gives so little feedback that guesswork soon fills the gap."
silence:
  why: "In a job search, much goes unexplained unless somebody asks."
others:
  why: "A job search depends on employers' choices and on the other candidates."
strain:
  why: "A job search wears down confidence, even when it is going normally."
ideal:
  why: "Pinning every hope on one kind of job makes the search more painful."
means:
  why: "Pay, travel and paperwork may shape this job search more than talent does."
past:
  why: "Earlier disappointments can weigh on each new step in a job search."
