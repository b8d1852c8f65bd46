# Whether to reply to a message. Who sent it, what it said and how long ago are not known.
doing: "replying to the message"
"yes": "The cards are in favour of replying, in your own words."
almost: "Reply, but settle what you want to say before you start typing."
not-yet: "Let the message sit a little longer before you answer."
"no": "The cards would leave this message unanswered, as things stand."
advice: "Decide what you want to happen next before you choose any words."
out:
  clarity:
    with: doubt
    why: "You already know your answer to this message, and it is quite short."
    for: "You can say what you mean without decoration, so the sender will have no need to read between the lines."
    against: "The rereading has nearly run its course. You have tried the message in every tone of voice, and its plain meaning is the one left standing."
    close: "So meet the plain meaning with a plain answer. Put the main point in the first line, and read it over once before it goes."
  warmth:
    with: delay
    why: "The tone of your reply will count for more than how long it took."
    for: "You have a considerate way of putting things, and it works as well for a refusal as for a welcome."
    against: "The awkwardness of not having answered yet is shrinking. The gap has always looked longer from your side of the screen."
    close: "One considerate sentence will cover the gap without any excuses. Skip the account of why you did not write sooner, and begin with what you want the sender to know."
  steadiness:
    with: others
    why: "You can answer this message without being drawn further than you want to go."
    for: "You keep to your own pace, and are quite capable of saying a little and then getting on with your day."
    against: "The sense that you owe the sender a particular answer is lifting. What they hope to read is becoming their own affair."
    close: "So the length and the timing are both yours to set. Choose a quiet moment, answer only the part that you wish to, and close the chat."
failed:
  haste:
    with: steadiness
    why: "The first reply that comes to you would carry your mood further than your meaning."
    for: "You have been patient enough not to answer yet, so every possible reply is still open."
    against: "A quick answer is written while the pulse is still up, whether from pleasure or annoyance. It says a little too much, and the next three messages go on correcting it."
    close: "So stay patient until your pulse is back to normal. Walk about for ten minutes, then read the message again and see whether it says what you thought."
  doubt:
    with: clarity
    why: "You cannot settle on a reply because you are not sure what the message meant."
    for: "You are good at telling fact from guesswork, and the facts here fit on a screen."
    against: "Written words come without a voice, so you supply one, and it changes at every reading. You could end up answering a tone that the sender never used."
    close: "Keep to the facts on the screen, and the tone will matter less. Read the message aloud in your flattest voice, and note what it actually asks."
  others:
    with: clarity
    why: "The sender's wish for an answer is crowding out the question of what you want."
    for: "You know your own mind when you consult it, including how much attention this person should have."
    against: "A message arrives with somebody else's expectations attached, and it feels rude to leave them lying there. Answer only for that reason, and you are in a conversation that you never chose."
    close: "So consult yourself before you consider the sender. Decide whether you would like another message after this one, since that is what a reply usually brings."
  strain:
    with: support
    why: "This reply needs more energy than you have to spare at the moment."
    for: "You have people who are easy to talk to, and any of them would lend you a fresh pair of eyes."
    against: "An unanswered message nags all day, and the nagging is tiring in itself. In that state you could agree to something merely to get it off your mind."
    close: "Borrow the fresh eyes while your own are tired. Tell someone you trust the gist of the message, and ask whether it needs an answer at all."
  ideal:
    with: openness
    why: "You want a reply that cannot be misunderstood, and there is none."
    for: "You are flexible in conversation. Face to face you would say something roughly right, see how it landed, and adjust."
    against: "In writing you expect to get everything right at one attempt. The draft grows a clause for every misunderstanding, until it is three times the length of what it answers."
    close: "So allow yourself to be roughly right, as you would be aloud. Say your answer to the empty room, and see whether that is worth sending."
  past:
    with: warmth
    why: "This message has stirred up older conversations, and your reply would be answering those too."
    for: "You are kind by instinct, and would sooner be fair to the sender than score a point."
    against: "A familiar phrase can bring back everything that followed it last time. You slip into your old part, soothing or defending, and miss what is being said today."
    close: "Be as kind to yourself, and step out of the old part. Note what you would usually write back, and whether you have ever been glad of it."
