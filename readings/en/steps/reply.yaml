# Whether to reply to a message. Who sent it, what it said and how long ago are not known.
doing: "replying to the message"
"yes": "The cards are in favour of replying, in your own words."
almost: "Reply, but settle what you want to say before you start typing."
not-yet: "Let the message sit a little longer before you answer."
"no": "The cards would leave this message unanswered, as things stand."
advice: "Decide what you want to happen next before you choose any words."
details:
  unsafe:
    signs: ["threat*, scared of him|her, afraid of him|her, harass*, stalk*, abusive, restraining"]
    warning: "You do not owe this message an answer, and the cards will not urge one."
    note: "Keep it, and show it to someone you trust, or to the police if it frightens you."
  absent-parent:
    signs: ["walked out, birth mother*|father*|mum|mom|dad, estranged, dad*|mum*|mom*|father*|mother* & years"]
    note: "A message like that reopens a great deal, and after so long you may take all the time that you need."
  late-night:
    signs: ["you up, 1|2|3|4 am, drunk"]
    note: "What is sent in the small hours is best judged by whether anything follows it in daylight."
  hey:
    signs: ["hey, ghost*, after ... months|weeks"]
    unless: ["paragraph"]
    note: "It took very little effort to send, so it need not cost you a great deal either."
  ex:
    signs: ["ex, dumped, dumping"]
    "yes": "The cards are in favour of answering your ex, on your own terms."
    almost: "Answer your ex only when you have settled what you want from it."
    not-yet: "Let your ex's message sit a little longer."
    "no": "The cards would leave your ex unanswered, as things stand."
    note: "You can read it, and even be moved by it, without owing anything in return."
  sharp:
    signs: ["dig, sharp, rude, nasty, argument, hurt, passive aggressive"]
    note: "While it still stings, write the first version somewhere that has no send button."
  long:
    signs: ["paragraph~, long text|message, essay"]
    note: "A long message does not oblige you to match it, and two honest lines would be a complete answer."
out:
  clarity:
    with: doubt
    why: "You already know what you want to say, and it is quite short."
    for: "You can say what you mean without decoration, so the sender will have no need to read between the lines."
    against: "Your doubts about what was meant are clearing. The simplest reading is turning out to be the likeliest."
    close: "Take the message at face value, and answer just as plainly. Put the main point in the first line, and read it over once before it goes."
  warmth:
    with: delay
    why: "A friendly tone will count for more than how quickly you answered."
    for: "You have a considerate way of putting things, and it works as well for a refusal as for a welcome."
    against: "The delay in answering is ceasing to matter. It has probably seemed much longer to you than to the sender."
    close: "So a considerate answer needs no excuses for being late. Skip the explanation, and begin with what you want the sender to know."
  steadiness:
    with: others
    why: "You can answer without being drawn further than you want to go."
    for: "You keep to your own steady pace, and are quite capable of saying a little and then getting on with your day."
    against: "The pressure to say what the sender wants to hear is lifting. You are starting to see that you do not owe them that."
    close: "Answer at your own pace, and say as much as suits you. Choose a quiet moment, reply only to the part that you wish to, and close the chat."
failed:
  haste:
    with: steadiness
    why: "The first answer that comes to you would say more than you mean."
    for: "You have been patient enough not to answer yet, so every possible reply is still open."
    against: "A hasty answer is written while your heart is still racing, whether from pleasure or annoyance. It goes a little too far, and takes three more messages to put right."
    close: "So stay patient until you feel calm again. Walk about for ten minutes, then reread the message and see whether it says what you thought."
  doubt:
    with: clarity
    why: "It is hard to know what to write when you are not sure what the sender meant."
    for: "You are good at telling fact from guesswork, and the facts here fit on a screen."
    against: "Doubt creeps in because you cannot hear the tone, and it seems different at every reading. You could end up answering something that was never intended."
    close: "So go by the words on the screen, and stop guessing at the tone. Read them aloud in your flattest voice, and note what they actually ask."
  others:
    with: clarity
    why: "The sender's wish for an answer is crowding out the question of what you want."
    for: "You know your own mind, including how much of your attention this person should have."
    against: "A message arrives with somebody else's expectations attached, and it feels rude to leave them lying there. Answer only for that reason, and you are in a conversation that you never chose."
    close: "So work out what you want first. Decide whether you would like another message after this one, since that is what a reply usually brings."
  strain:
    with: support
    why: "A good answer would take more energy than you have to spare just now."
    for: "You have people who are easy to talk to, and any of them would gladly give you a second opinion."
    against: "Worrying about an unanswered message is tiring in itself. In that state you could agree to something merely to get it off your mind."
    close: "While you are tired, let a friend help you think. Tell them the gist of the message, and ask whether it needs an answer at all."
  ideal:
    with: openness
    why: "You want to write something that cannot possibly be misunderstood, and nobody can do that."
    for: "You are flexible in conversation. Face to face you would say something roughly right, see how it landed, and adjust."
    against: "It is tempting to think that a written answer must be perfect first time. You add one explanation after another, until the main point is lost."
    close: "Allow yourself to be roughly right, as you would be aloud. Say your answer to the empty room, and see whether that is worth sending."
  past:
    with: warmth
    why: "It would be easy to answer out of old habit, and miss what has really been said."
    for: "You are kind by instinct, and would sooner be fair to the sender than score a point."
    against: "Old conversations come back when you read a familiar phrase. Before you know it, you are soothing someone or defending yourself just as you have before."
    close: "So be fair to yourself too, and do not answer merely from habit. Think what you would usually write back, and whether that has ever gone well for you."
