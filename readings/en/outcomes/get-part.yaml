# Whether the asker will get the part, pass the audition or make the team. It may be stage, music or sport, and the trial may be ahead or over.
"yes": "The cards see your name among those chosen."
almost: "You are in the running for a place, and it will be close."
not-yet: "Your turn to be picked looks a little further off."
"no": "This time, the place looks more likely to go to someone else."
dated: "You may be picked {{ time }}."
early: "A first sign of interest from those choosing may come {{ time }}."
undated: "The cards cannot say when your turn to be picked will come."
details:
  slip:
    signs: ["cracked, wobbl*, forgot my, messed up, fluffed, barely looked"]
    note: "The people choosing have seen every kind of off moment, and they pay more attention to what you can do at your best."
  callback:
    signs: ["got a callback|recall, at the callback|recall, called back"]
    "yes": "The callback looks set to turn into a yes."
    almost: "You are down to the last few, and it will be close."
    not-yet: "The callback may not settle it just yet."
    "no": "This time, the part looks more likely to go to someone else."
    note: "Nobody is called back out of kindness, so they already know that you could do it."
  role:
    names:
      the lead: "the lead, a lead"
      the solo: "solo"
      a callback: "callback, recall"
      a part in the musical: "musical"
      a part in the play: "the|school play"
      the support slot: "support slot"
      the part: "the part|role"
    "yes": "The cards see you getting {{ it }}."
    almost: "You are in the running for {{ it }}, and it will be close."
    not-yet: "Your turn for {{ it }} looks a little further off."
    "no": "This time, the cards do not see you getting {{ it }}."
  office:
    names:
      captain: "captain"
      a prefect: "prefect"
      head girl: "head girl"
      head boy: "head boy"
    "yes": "The cards see you being made {{ it }}."
    almost: "You are in the running to be {{ it }}, and it will be close."
    not-yet: "Your turn to be {{ it }} looks a little further off."
    "no": "This time, the cards do not see you being made {{ it }}."
    note: "That kind of choice tends to go by how you treat people when nothing is being judged."
  team:
    names:
      the varsity team: "varsity"
      the first team: "first xv|xi|eleven|fifteen|team"
      the netball team: "netball"
      the squad: "squad"
      the team: "team, rep side, tryout~, coach"
      the choir: "choir"
      the band: "the _? band"
      the orchestra: "orchestra"
    "yes": "The cards see a place for you in {{ it }}."
    almost: "You are in the running for a place in {{ it }}, and it will be close."
    not-yet: "Your place in {{ it }} looks a little further off."
    "no": "This time, the cards do not see a place for you in {{ it }}."
out:
  warmth:
    with: doubt
    why: "What catches their eye is how much you enjoy doing this."
    for: "You put your heart into it and you are generous to those around you. People want that in the group for the long weeks of practice."
    against: "The worry that you are not good enough is fading, and takes up less of the attention that you need for performing."
    close: "So the less you doubt, the more of that pleasure they get to see. Say something encouraging to another hopeful, since you could soon be side by side."
  steadiness:
    with: strain
    why: "What earns you a place is being good on an ordinary day."
    for: "Your hours of practice have made you dependable, and those choosing would rather have that than one brilliant moment that cannot be repeated."
    against: "The nerves are loosening their hold, and the gap between how you practise and how you perform is closing."
    close: "With the nerves out of the way, your usual standard is enough to show them. Keep to your normal routine until the names are out, and add nothing new."
  openness:
    with: others
    why: "Being easy to teach is what gives you the edge."
    for: "You are open to direction and quick to try it, so they see what you could become as well as what you are."
    against: "The other hopefuls are looking less daunting. They have their own weak spots, and are probably just as impressed by you."
    close: "So in a close field, your readiness to learn can be what separates you. When you next speak to whoever is choosing, ask what they would like you to work on."
failed:
  others:
    with: steadiness
    why: "Those who are choosing have to think about the whole group as well as you."
    for: "You keep practising whether or not you are picked, so you are better each time that they see you."
    against: "A place can go to someone who simply fits with the others already chosen. You could be at your best and never learn the reason."
    close: "They need different people each time, so keep practising and you will have other chances. Fix your next session now, and keep it whatever the list says."
  ideal:
    with: openness
    why: "Setting your heart on one particular role could narrow your chances."
    for: "You are versatile and quick to take direction, which is a great relief to anyone putting a group together."
    against: "If you picture yourself in only one spot, they may never see what else you can do. Any other offer would feel like losing."
    close: "So show them how versatile you are. Think of a second role that you could enjoy, and mention it to them."
  doubt:
    with: warmth
    why: "It is hard to show your best while you are watching yourself for mistakes."
    for: "You love doing this, and when you forget to be judged, the pleasure makes people want to watch you."
    against: "Doubting yourself makes you play safe, with one eye on their faces. Afterwards it is easy to remember one slip and forget all that went well."
    close: "The more you enjoy it, the less room there is for doubt. Spend half an hour doing it purely for fun, with nobody there to mark you."
  strain:
    with: steadiness
    why: "Nerves are the main obstacle when so much rests on a short trial."
    for: "You have practised steadily, and your body remembers what to do even when your mind is racing."
    against: "Worry makes you tense, and tempts you to practise until you are worn out. Neither lets you show what you can normally do."
    close: "So trust the work that you have already done, and get some rest. Keep your next session short and easy, and follow it with an early night."
  silence:
    with: support
    why: "The people choosing seldom say what they are looking for."
    for: "You have someone to turn to who knows the standard, whether a teacher, a coach or a friend who has been through it."
    against: "Often a list of names goes up and nothing is explained. Left to guess, you can spend months improving something that was already good enough."
    close: "A knowledgeable friend can tell you what the list never will. Ask them to watch you once, and to name the single thing that would most improve your chances."
  past:
    with: clarity
    why: "Old disappointments can make it harder to show what you can do now."
    for: "You can judge your own standard honestly, and you know in what ways it has risen."
    against: "Anyone who has been passed over before learns to protect themselves. It is tempting to hold a little back, so that a refusal will hurt less."
    close: "So remind yourself how much you have improved since then. Write down two things that you do better now, and read them before you are next watched."
