# Whether somebody secretly likes the asker, or who sent the flowers or the valentine. There may or may not have been a gift; the cards name nobody.
"yes": "Somebody does seem to be quietly fond of you."
almost: "You probably have an admirer, though a very cautious one."
not-yet: "If you have an admirer, that person is not ready to be known."
"no": "The cards cannot pick out an admirer for you just now."
dated: "An admirer may come out of hiding {{ time }}."
early: "You may get a small clue to an admirer {{ time }}."
undated: "The cards cannot say when an admirer might step forward."
details:
  uneasy:
    signs: ["creep*, stalk*, scared, scary, frighten*, following me, uneasy, unsettl*, freak* me"]
    note: "Attention that unsettles you is no compliment, so keep a record of it and tell somebody you trust."
  suspect:
    signs: ["who i think, a suspect, i suspect, my suspicion~, a hunch, hope|hoping it is|was, hope|hoping its"]
    "yes": "The cards think that your guess is a good one."
    almost: "Your guess may well be right, though you have no proof yet."
    not-yet: "It is too soon to be sure of your guess."
    "no": "The cards cannot confirm your guess."
    note: "The person responsible will be curious about how it went down, so notice who seems to be watching for your reaction."
  flowers:
    names:
      the tulips: "tulip~"
      the roses: "roses"
      the flowers: "flower~, bouquet, lilies, sunflowers, daffodils, peonies"
    "yes": "There does seem to be real fondness behind {{ it }}."
    almost: "You probably owe {{ it }} to an admirer, though a cautious one."
    not-yet: "Whoever is behind {{ it }} is not ready to be known."
    "no": "The cards cannot say that {{ it }} meant romance."
    note: "Flowers have to be chosen, paid for and got to the right place, so somebody gave you a good deal of thought."
  valentine:
    signs: ["valentine* card, a valentine, card ... no name, anonymous|unsigned card|valentine*, postmark"]
    "yes": "There does seem to be a real admirer behind that card."
    almost: "That card probably came from an admirer, though a cautious one."
    not-yet: "Whoever sent that card is not ready to be known."
    "no": "The cards cannot say that it was sent in earnest."
    note: "People who leave a card unsigned usually half hope to be guessed, and the wording is where they give themselves away."
  santa:
    signs: ["secret santa"]
    note: "Secret Santa is perfect cover for a soft spot, and the thought in the present tells you more than the price."
  coffee:
    signs: ["paid for my, bought my|me a? coffee|drink|lunch, sent me? a drink"]
    note: "Paying for someone and slipping away is about as bold as a shy person gets, and it was meant to please you."
  online:
    signs: ["ngl, anon, anonymous message~|text~|confession|dm~|post|account|comment~, confession~, tellonym, spotted page, unknown|wrong number, burner"]
    note: "An unsigned message takes very little nerve to send, so the real test is whether anyone follows it up under their own name."
  repeated:
    signs: ["keep~ leaving|putting|sending, been leaving|putting|sending, every day|week|morning + someone|somebody|who"]
    note: "Once might be a whim, but doing it again and again takes planning, and some knowledge of your routine."
  note:
    signs: ["a|the|love|anonymous note~|letter~|poem, post it, locker"]
    note: "Whoever leaves a note has to know where you will find it, which narrows the field a good deal."
  gift:
    signs: ["chocolate~, gift~, a present, kitkat~, sweets, cookie~, teddy, parcel, on my desk|doorstep|car|bike"]
    note: "A present with no name asks nothing of you, though the choice of it shows how well the giver knows you."
  place:
    names:
      at work: "work, office, colleague~, coworker~, job"
      at school: "school, my class|year"
      at university: "uni, university, campus, lecture~"
      at college: "college"
      at church: "church"
      at the gym: "gym"
      among your friends: "my friends|mates, friend group"
    "yes": "Somebody {{ it }} does seem to be quietly fond of you."
    almost: "You probably have an admirer {{ it }}, though a very cautious one."
    not-yet: "If anyone {{ it }} has a soft spot for you, it is still well hidden."
    "no": "The cards cannot pick out an admirer {{ it }} just now."
    note: "People who will have to see you again whatever you answer have every reason to be discreet."
  thinking:
    signs: ["manifest*, thinking about|of me, dream* about|of me"]
    "yes": "You do seem to be on somebody's mind."
    almost: "You probably cross somebody's mind more often than they let on."
    not-yet: "If you are on somebody's mind, that person is not ready to say so."
    "no": "The cards cannot pick out anyone dwelling on you just now."
    note: "Thoughts alone leave no trace, but people who think of you often tend to find excuses to turn up."
  nobody:
    signs: ["at all, anyone ever|even, nobody, no one, even one"]
    note: "Most crushes are never confessed, so the number you have heard about is a poor guide to the number there have been."
  unnoticed:
    signs: ["have not noticed, has not said|told, do not know about, hidden feelings, secretly, in secret"]
    note: "A hidden liking often looks like awkwardness, so do not rule out whoever goes a little quiet when you arrive."
out:
  warmth:
    with: silence
    why: "It is probably someone you were once kind to, without thinking much of it, who admires you."
    for: "Your warmth goes out to people as a matter of course, and one of them has taken it to heart."
    against: "The secret is getting harder to keep. It is starting to show in small attentions and in conversations that go on longer than they need."
    close: "So go on being kind, and see who is especially kind in return. Notice who remembers something that you only mentioned once."
  clarity:
    with: doubt
    why: "You have probably sensed already where the admiration is coming from."
    for: "You are perceptive, and you pick up a change in someone's manner well before you could say what it was."
    against: "The doubt that you might be flattering yourself is wearing off, and you can consider the idea without embarrassment."
    close: "So you can afford to trust your first impression. Take the name that came to mind first, keep it to yourself, and decide whether you would be pleased."
  openness:
    with: others
    why: "Your admirer is likely to be someone you know only slightly."
    for: "You are open and lively with all sorts of people, so even a passing acquaintance can grow fond of you."
    against: "The fear of what others would say, which keeps a shy person at a distance, is fading."
    close: "As that person grows bolder, your friendliness will make it easier to speak. Spare a few words this week for someone you usually only nod to, and see who brightens."
failed:
  silence:
    with: warmth
    why: "Anyone who likes you in secret is probably too shy to risk your answer."
    for: "You are kind, and you would be gentle with a person's feelings even if you could not return them."
    against: "To a shy person, saying nothing feels safest. So you could be liked for a long time without ever hearing a word about it."
    close: "The more your kindness shows, the safer it will feel to speak to you. Give the quieter people around you an easy chance to talk."
  doubt:
    with: clarity
    why: "The clues that you have could point to almost anyone."
    for: "You have a sensible head, and you know what would count as evidence and what is only good manners."
    against: "When you are unsure, any long look or quick reply can seem to be a sign. You can end up awkward with several people and no nearer to a name."
    close: "So be sensible, and go only by real evidence. Write down what has actually happened, and treat everyone as usual until you know more."
  ideal:
    with: openness
    why: "An admirer may not be the person you would have guessed, or hoped for."
    for: "You are open-minded about people, and you have changed your opinion of someone for the better before."
    against: "If you have an ideal person in mind, every hint seems to point to them. Real fondness from someone else could go unnoticed, or come as a disappointment."
    close: "So keep an open mind about who it could be. Think who has been reliably nice to you lately, and enjoy the thought without doing anything about it."
  others:
    with: support
    why: "Someone who likes you is less likely to say so once everyone is guessing."
    for: "You have someone trustworthy on your side, who can enjoy a mystery with you and keep it quiet."
    against: "Other people can turn it into a game of guessing and teasing. A shy person who overheard that would deny everything for years."
    close: "So keep the guessing between you and the one you trust. Tell them what you have noticed, including anything that makes you uneasy, and ask what they make of it."
  haste:
    with: steadiness
    why: "Pressing for a name is the surest way to frighten a shy person off."
    for: "You are patient enough to leave a pleasant puzzle unsolved for a while."
    against: "Impatience makes it tempting to ask the likeliest person today. A wrong guess would embarrass you both, and a right one might be denied out of sheer fright."
    close: "If you can be patient, they have a chance to speak when they are ready. Ask nobody for a fortnight, and notice who keeps finding reasons to talk to you."
  past:
    with: support
    why: "It can be hard to believe that someone might like you without saying so."
    for: "You have people who think well of you already, and say better things behind your back than you suppose."
    against: "Old memories of being overlooked make it easy to explain compliments away. You could take a real sign of interest for a joke or a mistake."
    close: "So start by believing the people who openly think well of you. The next time one of them praises you, say thank you and nothing else."
