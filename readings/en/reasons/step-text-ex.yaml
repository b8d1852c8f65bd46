steadiness:
  why: "You can write to your ex from a settled place, without needing a particular reply."
  do: "Send one short message, and leave any next move to them."
warmth:
  why: "A kind word that asks for nothing is the best reason to contact an ex."
  do: "Keep the message friendly and brief, with no mention of blame."
clarity:
  why: "Getting in touch with your ex makes sense when you know exactly why you are doing it."
  do: "State your reason in two lines, unless you have been asked not to write."
support:
  why: "You have people to lean on, however your ex responds."
  do: "Show a friend the message first, and arrange company for afterwards."
openness:
  why: "A light message can find out how things stand with your ex without deciding anything."
  do: "Write something easy to answer, and accept no reply as a reply."
haste:
  why: "The urge to contact an ex is strongest just when judgement is weakest."
  do: "Write the message in your notes, and leave it there for two days."
delay:
  why: "More time apart may be needed before talking to your ex could go differently."
  do: "Pick a date a few weeks off, and ask yourself again then."
doubt:
  why: "It is risky to contact an ex while you are unsure what you want from it."
  do: "Write down the reply you hope for, and then the one you expect."
silence:
  why: "There may be more left unsaid with your ex than any message could carry."
  do: "Put everything in a letter meant only for yourself."
others:
  why: "You can choose what to send your ex, but you have no say in the response."
  do: "Imagine getting no answer, and ring a friend instead for today."
strain:
  why: "A lonely or low moment makes contacting an ex seem more necessary than it is."
  do: "Eat, sleep and talk to someone kind before you think about this again."
ideal:
  why: "One message to an ex cannot do everything that you may be hoping of it."
  do: "Name what you really need, and think who else could give some of that."
means:
  why: "Practical reasons to contact an ex easily get tangled up with emotional ones."
  do: "List anything that truly needs settling, and see whether it can wait."
past:
  why: "Getting in touch with your ex could reopen what has only begun to heal."
  do: "Remind yourself how you felt after the last conversation you had."
