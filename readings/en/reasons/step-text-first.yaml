steadiness:
  why: "One relaxed message is a small, sensible way to keep in touch."
  do: "Send a couple of lines, then leave plenty of time for a reply."
warmth:
  why: "A friendly message is a nice thing to find on one's phone."
  do: "Mention something that made you think of {{ person.obj }}."
clarity:
  why: "Sending the message is simpler and more honest than waiting to see who writes first."
  do: "Say what you mean in everyday words, without hints."
support:
  why: "With other people to talk to, you can send this message without hanging on the answer."
  do: "Press send just before you go to meet a friend."
openness:
  why: "A light message could start a good conversation, and it risks very little."
  do: "Ask one easy question that would be fun to answer."
haste:
  why: "A message sent on impulse often reads differently an hour later."
  do: "Leave the draft in your notes until tomorrow morning."
delay:
  why: "The conversation may need a little breathing space before another message."
  do: "Give things two or three days, and see what arrives."
doubt:
  why: "If you keep rewriting the message, you may not yet know what it is for."
  do: "Decide what you would like to happen next before typing anything."
silence:
  why: "A text is easily misread when the real point is left out."
  do: "Work out what you really want to say, and whether writing suits it."
others:
  why: "Once the message is sent, the rest is up to {{ person.obj }}."
  do: "Look at who has started the recent conversations before starting another."
strain:
  why: "A message sent to calm your nerves only gives you a reply to worry about."
  do: "Put the phone down, and go for a walk first."
ideal:
  why: "Too much hope is resting on what is, after all, one message."
  do: "Ask yourself how a short or late reply would feel."
means:
  why: "A message that arrives at a busy moment may not get the attention you want."
  do: "Think when you would both be free to chat, and hold off until then."
past:
  why: "The way earlier exchanges went may be creeping into this message."
  do: "Check your draft for any reproach, and set it aside for a day."
