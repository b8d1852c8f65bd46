steadiness:
  why: "Entering gives your practice a purpose, and regular work will get you ready."
  do: "Draw up a weekly plan from now to the day."
warmth:
  why: "Enjoying the thing itself is the best reason to enter."
  do: "Sign up, and invite someone to come and cheer."
clarity:
  why: "Entering will show you honestly where you stand, which is worth knowing."
  do: "Pick the level that fits you, and set one personal goal."
support:
  why: "Entering is easier with people to prepare alongside."
  do: "Find a practice partner or a coach for the run-up."
openness:
  why: "Taking part would be an adventure, whatever the result."
  do: "Put your name down, and treat the day as a first try."
haste:
  why: "Entering on a wave of enthusiasm can leave too little time to prepare."
  do: "Count the weeks available before paying any fee."
delay:
  why: "A later event might find you better prepared than this one."
  do: "Look up the next two dates, and compare them."
doubt:
  why: "It is hard to commit to entering without knowing whether you are ready."
  do: "Hold a private trial run, and see how it goes."
silence:
  why: "There may be more to entering than the announcement says."
  do: "Ask the organisers what standard they expect."
others:
  why: "Thoughts of the other entrants may be weighing too much in this decision."
  do: "Go and watch a similar event first."
strain:
  why: "Preparing to compete takes energy that you may not have spare."
  do: "Try one week of the training, and notice how you feel."
ideal:
  why: "Entering is a heavy business if only a triumph would do."
  do: "Decide what would make the day worthwhile without a prize."
means:
  why: "Entering costs more than the fee, once travel and practice time are counted."
  do: "Add up the hours and the expenses first."
past:
  why: "An earlier result may be having too much say in whether you enter."
  do: "Ask someone experienced to assess you as you are now."
