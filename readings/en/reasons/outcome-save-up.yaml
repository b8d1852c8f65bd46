steadiness:
  why: "Savings grow through small sums that are put by without fail."
  do: "Make the transfer automatic, on the day your money comes in."
warmth:
  why: "Saving comes easier when it is for something you really care about."
  do: "Name the account after whatever the money is for."
clarity:
  why: "A definite target is what keeps your savings on course."
  do: "Divide the total by the months available, and check the result is realistic."
support:
  why: "Saving goes better when the people around you know and help."
  do: "Tell one friend your target, and plan some cheap outings together."
openness:
  why: "Odd bits of extra money can do a surprising amount for your savings."
  do: "Put the next refund or unexpected sum straight into the pot."
haste:
  why: "Trying to save too fast usually ends with taking the money out again."
  do: "Choose a monthly amount you could manage even in a bad month."
delay:
  why: "The difficulty with saving is how long it takes to show."
  do: "Set a halfway mark, and look at the balance only once a month."
doubt:
  why: "Saving is hard to keep up while you are unsure how much you need."
  do: "Find out the real price of your goal, and write it down."
silence:
  why: "Savings leak away when it feels awkward to say that something costs too much."
  do: "Tell people you are saving up, and suggest something cheaper."
others:
  why: "Other people's plans have a way of spending your savings for you."
  do: "Set a monthly allowance for outings and presents."
strain:
  why: "Saving is hardest on tired days, when spending is the easiest comfort."
  do: "Keep an easy meal and one cheap treat ready for those evenings."
ideal:
  why: "A very high target can make good saving feel like failure."
  do: "Pick a smaller sum that would still be useful, and aim there first."
means:
  why: "What slows your savings is how little is left once everything is paid."
  do: "Look for one regular bill that could be brought down."
past:
  why: "Old spending habits can nibble at savings without being noticed."
  do: "Read through one month's statement and circle what you bought without thinking."
