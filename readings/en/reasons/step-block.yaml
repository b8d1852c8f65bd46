steadiness:
  why: "Blocking or muting would give you the quiet in which to feel steady again."
  do: "Change the setting once, and leave it alone for a month."
warmth:
  why: "Blocking someone can be a kindness to yourself, with no ill will in it."
  do: "Block or mute without any announcement, and do something comforting afterwards."
clarity:
  why: "You know how this contact leaves you feeling, and that is reason enough to stop it."
  do: "Save any messages you might need, then close the channel."
support:
  why: "Cutting off this contact is easier with other people there to talk to."
  do: "Tell a friend what you are doing, and ask them not to relay news."
openness:
  why: "Blocking would free a good deal of attention for better things."
  do: "Give the time you spent checking to something new this week."
haste:
  why: "Blocking in a flash of anger often leads to unblocking by the evening."
  do: "Mute for a day first, but block at once if you feel unsafe."
delay:
  why: "You need not settle today whether to cut off contact for good."
  do: "Try a week on mute, and block sooner if you are being harassed."
doubt:
  why: "Blocking while you are in two minds can leave you checking even more."
  do: "Hide the updates for now, and notice whether you feel better."
silence:
  why: "A block brings quiet, but it will not say what you may want understood."
  do: "Write out what you feel for yourself, remembering that you owe no explanation."
others:
  why: "Shared friends can make blocking someone more complicated, though it remains your choice."
  do: "Look at the quieter privacy settings, and use whichever makes you feel safe."
strain:
  why: "When you are worn down, even deciding whether to block someone is a burden."
  do: "Turn off notifications tonight, and tell someone if the messages frighten you."
ideal:
  why: "Blocking can stop the messages, but it cannot be expected to stop the feelings."
  do: "Ask yourself whether you want peace or a reaction, and choose for peace."
means:
  why: "There may be messages or practical matters to secure before you block anyone."
  do: "Take copies of anything you might need, especially anything threatening."
past:
  why: "The history between you makes blocking feel like more than changing a setting."
  do: "Begin by moving old chats and photos out of sight."
