# A general reading on what lies ahead in love. The asker may be single, courting, long married or widowed.
"yes": "There is real warmth ahead for you in love."
almost: "Love looks promising for you, with one thing to attend to first."
not-yet: "A quiet stretch lies ahead in love before anything much changes."
"no": "The cards show no great turn in your love life for now."
dated: "Your love life may take a turn for the better {{ time }}."
early: "A first hint of what love has in store may come {{ time }}."
undated: "The cards put no date on the next turn in your love life."
out:
  warmth:
    with: past
    why: "The affection that you give looks set to be returned."
    for: "You make people feel cared for, by remembering what they told you and being plainly glad to see them. That draws love closer and keeps it."
    against: "An old sadness is taking up less room than it did, and you are less inclined to hold something back just in case."
    close: "So show a little more of your warmth as the sadness fades. Act on the next fond impulse that you have, even if it is only to send a message."
  openness:
    with: ideal
    why: "The best of what is coming will be something that you have not planned."
    for: "You are open to something new, and that can refresh a long relationship as easily as it can start one."
    against: "Your picture of how love ought to go is getting less strict, so you are readier to enjoy what actually comes."
    close: "With fewer expectations, you are free to follow what interests you. Accept one invitation this month that you would usually decline, or make one of your own."
  clarity:
    with: doubt
    why: "Love is about to get simpler for you, because you know better what you need."
    for: "You can see clearly now which kind of attention does you good and which only leaves you anxious."
    against: "The habit of second-guessing your own heart is fading, and you spend less time asking other people what you ought to feel."
    close: "Now that you doubt yourself less, you can trust your own judgement. Put what you need from love into one sentence that you could say aloud to somebody."
failed:
  past:
    with: openness
    why: "The months ahead can be different, as long as you do not expect the past to repeat."
    for: "You are open to being surprised by a person, whether you met them yesterday or have known them for years."
    against: "Old disappointments make it easy to expect more of the same. Even a tender moment can leave you waiting for things to go wrong."
    close: "So give people the chance to surprise you. The next time you think “here we go again”, ask one more question before you decide."
  silence:
    with: warmth
    why: "What comes next in love depends on your saying more of what you feel."
    for: "You have a great deal of affection in you, more than most people would guess."
    against: "It is easy to feel a great deal and say very little. Anyone who cares for you, or might, has only your words to go on, and is cautious in return."
    close: "If you show a little more affection, you are likely to get more back. This week, when you enjoy someone's company, tell them before you part."
  strain:
    with: support
    why: "There will be more room for romance once you are less tired."
    for: "You have people who would take something off your hands if they knew that you needed it."
    against: "Tiredness leaves little time or attention for love. When a chance of closeness comes, you may want nothing more than to lie down."
    close: "So accept some help, and save a little energy for love. Ask one person for one favour, and spend the time that it saves in good company."
  ideal:
    with: clarity
    why: "What lies ahead in love is likely to look different from what you have imagined."
    for: "You know from experience when you have felt most at ease with someone, and why."
    against: "In a daydream, the right words come at the right moment. Real affection is clumsier, and easy to overlook while you wait for something perfect."
    close: "What has really made you happy is a better guide than any daydream. Recall three times when you felt truly cared for, and look for what they had in common."
  delay:
    with: steadiness
    why: "Change in love is likely to come slowly for you, in small steps."
    for: "You are patient, and you can enjoy your life even when nothing dramatic is happening in it."
    against: "A long wait can make you think that nothing will ever change. Then it is tempting to stop making the small efforts that would help."
    close: "So be patient, and keep making those small efforts. Arrange one evening this month that is worth dressing up for, in whatever company you like best."
  doubt:
    with: clarity
    why: "What comes next in love will be clearer once you know what you want."
    for: "You are truthful with yourself when you take the time, and can admit to a wish that is inconvenient."
    against: "Mixed feelings can leave you wanting closeness one day and space the next. Other people sense the hesitation and hang back, which makes you more unsure."
    close: "So think honestly about how you could have some of each. Describe on paper an ordinary week in which you would feel both loved and free."
