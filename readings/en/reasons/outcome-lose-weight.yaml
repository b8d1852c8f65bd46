steadiness:
  why: "Getting into shape comes from ordinary habits that you can keep up."
  do: "Choose a daily walk short enough to manage in any weather."
warmth:
  why: "A body responds better to kindness than to scolding."
  do: "Find a way of moving that you would enjoy for its own sake."
clarity:
  why: "Knowing why you want to feel fitter is what keeps the effort going."
  do: "Set one goal about what you can do, such as climbing stairs easily."
support:
  why: "Getting fitter is much easier with company and sound advice."
  do: "Ask a friend to walk with you once a week."
openness:
  why: "Trying new things is what keeps healthy habits from getting dull."
  do: "Sample one new recipe or activity this week."
haste:
  why: "Plans that promise a new shape quickly are the ones that seldom last."
  do: "Make one gentle change, and keep eating regular meals."
delay:
  why: "A body changes slowly, and the effort comes well before the results."
  do: "Look back monthly at your energy and sleep, as well as your size."
doubt:
  why: "With so much conflicting advice about weight, it is hard to trust any plan."
  do: "Ask a doctor or dietitian what would suit you."
silence:
  why: "New habits are harder to keep when nobody around you knows about them."
  do: "Tell one kind person what sort of help you would welcome."
others:
  why: "Other people's bodies and opinions are a discouraging measure of your own."
  do: "Mute any account that leaves you feeling worse about yourself."
strain:
  why: "Tiredness and stress make getting into shape much harder."
  do: "Start with an earlier bedtime before changing anything else."
ideal:
  why: "One fixed number can make real progress in fitness feel like none."
  do: "Notice one thing each week that has become easier to do."
means:
  why: "What gets in the way of healthy habits is mostly time and convenience."
  do: "Plan three simple meals before the next food shop."
past:
  why: "Old routines around food and exercise are strong, and take time to replace."
  do: "Pick one moment in the day, and try something different then."
