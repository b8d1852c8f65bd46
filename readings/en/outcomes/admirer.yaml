# Whether somebody secretly likes the asker, or who sent the flowers or the valentine. There may or may not have been a gift; the cards name nobody.
"yes": "Somebody does seem to be quietly fond of you."
almost: "You probably have an admirer, though a very cautious one."
not-yet: "If you have an admirer, that person is not ready to be known."
"no": "The cards cannot pick out a secret admirer just now."
dated: "An admirer may come out of hiding {{ time }}."
early: "You may get a small clue to an admirer {{ time }}."
undated: "The cards cannot say when an admirer might step forward."
out:
  warmth:
    with: silence
    why: "Your admirer is likely to be someone you were once kind to without thinking about it."
    for: "Your warmth goes out to people as a matter of course, and one of them has taken it to heart."
    against: "The secret is getting harder to keep. It is starting to show in small attentions and in conversations that go on longer than they need."
    close: "So go on being kind, and watch where it comes back with interest. Notice who remembers something that you only mentioned once."
  clarity:
    with: doubt
    why: "You have probably sensed already where the admiration is coming from."
    for: "You are perceptive, and you pick up a change in someone's manner well before you could say what it was."
    against: "The suspicion that you are flattering yourself is wearing off, and you can consider the idea without blushing it away."
    close: "Without that embarrassment in the way, your first impression deserves another hearing. Take the name that came to mind first, keep it to yourself, and decide whether you would be pleased."
  openness:
    with: others
    why: "Someone on the edge of your life has been enjoying you from a distance."
    for: "You are open and lively with all sorts of people, so your admirer need not be anyone in your usual circle."
    against: "The fear of being seen and teased, which keeps such a person at the edge, is losing its force."
    close: "As that person grows bolder, your openness makes the rest easy. Spare a few words this week for someone you usually only nod to, and see who brightens."
failed:
  silence:
    with: warmth
    why: "Anyone who admires you in secret is more afraid of your answer than you would guess."
    for: "You are kind, and you would be gentle with a person's feelings even if you could not return them."
    against: "An admirer cannot be sure of that, and staying silent keeps the hope safe. So the liking does you no good, and you cannot even say thank you."
    close: "Your kindness has to be seen to coax anyone out. When the talk turns to somebody else's crush, be the one who does not laugh."
  doubt:
    with: clarity
    why: "Once you start looking for an admirer, nearly everyone becomes a suspect."
    for: "You have a sensible head, and you know what would count as evidence and what is only good manners."
    against: "A held door, a long look or a quick reply can each be made to fit. You end up awkward with several innocent people and no nearer to a name."
    close: "So let your sensible head release the suspects. Write down only what has really happened, and treat everyone as usual until there is more on the page."
  ideal:
    with: openness
    why: "There is someone you would like your admirer to be, and that narrows your view."
    for: "You are open-minded about people, and you have changed your opinion of someone for the better before."
    against: "With a favourite face or type in mind, you bend every hint in that direction. Real fondness from another quarter would go unseen, or arrive as a disappointment."
    close: "Turn that open mind towards the people you have not been considering. Think who has been reliably nice to you lately, and enjoy the thought without doing anything about it."
  others:
    with: support
    why: "A secret admirer is less likely to come forward once everyone is guessing."
    for: "You have someone trustworthy on your side, who can enjoy a mystery with you and keep it quiet."
    against: "In wider company it becomes a game, with names shouted out and teasing to follow. A shy person who overheard that would deny everything for years."
    close: "So keep the guessing between you and the one you trust. Tell them what you have noticed, including anything that makes you uneasy, and ask what they make of it."
  haste:
    with: steadiness
    why: "Trying to unmask an admirer is the quickest way to lose the trail."
    for: "You are patient enough to leave a pleasant puzzle unsolved for a while."
    against: "You itch to put the question to the likeliest person today. A wrong guess would embarrass you both, and a right one would be denied out of sheer fright."
    close: "Patience gives a frightened person the chance to own up by choice. Accuse nobody for a fortnight, and notice who keeps finding small reasons to talk to you."
  past:
    with: support
    why: "You find it hard to believe that anyone would admire you without being asked."
    for: "You have people who think well of you already, and say better things behind your back than you suppose."
    against: "Old moments of feeling overlooked have taught you to explain compliments away. A real sign of interest would be put down to a joke or a mistake."
    close: "So practise believing it on the people whose good opinion is no secret. The next time one of them praises you, say thank you and nothing else."
