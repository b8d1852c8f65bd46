steadiness:
  why: "A quiet spell does least harm when you stay as steady as you usually are."
  do: "Keep to your ordinary routine, and be your usual self when you next speak."
warmth:
  why: "Distance closes more easily when a friendly welcome is waiting at the end of it."
  do: "When you next hear something, answer pleasantly before asking where the time went."
clarity:
  why: "You can tell a quiet week from a real change, and that keeps this in proportion."
  do: "Decide how much contact you need, so that you can say it simply."
support:
  why: "The silence weighs less when you have other people to talk to."
  do: "Arrange to see someone this week whose company always does you good."
openness:
  why: "People go quiet for all sorts of reasons, and many of them pass by themselves."
  do: "When you do talk, begin by asking how life has been lately."
haste:
  why: "Trying to end a silence quickly can make a quiet person withdraw further."
  do: "Leave any message you have already sent to stand alone for a few days."
delay:
  why: "People who have gone quiet tend to come out of it at their own pace."
  do: "Make this week's plans without waiting for the mood to change."
doubt:
  why: "Silence gives you nothing to go on, so it is easy to blame yourself for it."
  do: "Name two reasons for the distance that have nothing to do with you."
silence:
  why: "The distance may come from something that is hard to put into words."
  do: "When there is a natural chance, say that you have noticed and are willing to listen."
others:
  why: "Other people and demands may be taking up the attention that you are missing."
  do: "Give some of your own time to people who are free just now."
strain:
  why: "People often go quiet when they are tired or worried, even with those they like."
  do: "Expect little for a week, and look after your own rest meanwhile."
ideal:
  why: "Closeness naturally rises and falls, so a lull can look worse beside the best days."
  do: "Compare this week with an ordinary one between you, and see how different it is."
means:
  why: "The quiet may have a dull cause, such as work, money or lack of time."
  do: "Think over what else is going on in {{ person.its }} life this month."
past:
  why: "A silence can stir up older hurts, and then it feels larger than it is."
  do: "Put a date on when the quiet began, and consider only what has happened since."
