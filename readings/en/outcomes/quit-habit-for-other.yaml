# Whether a partner or relative will give up drink, smoking, gaming or another habit. It is never the asker's fault, and enduring it is never advised.
slow: true
"yes": "{{ person.nom | capitalize }} has a real chance of leaving the habit behind."
almost: "{{ person.nom | capitalize }} may well break the habit, though probably not at the first try."
not-yet: "{{ person.nom | capitalize }} does not seem ready to give up the habit yet."
"no": "As things stand, the cards do not see {{ person.obj }} stopping without outside help."
dated: "{{ person.nom | capitalize }} may begin to turn away from the habit {{ time }}."
early: "A first sign of {{ person.obj }} wanting to stop may come {{ time }}."
undated: "The cards can put no date on {{ person.obj }} giving up."
details:
  unsafe:
    signs: ["hit~ me, violent, scares me, scared of him|her, afraid of him|her, gets nasty|aggressive, threat*"]
    warning: "Your safety matters more than any guess about the habit, and the cards will not make one."
    note: "No habit excuses frightening you, so tell someone you trust or a helpline, and call the emergency services if you are in danger."
  gambling:
    signs: ["bet~, betting, gambl*, bookies, casino, slots, pokies"]
    "yes": "{{ person.nom | capitalize }} has a real chance of giving up gambling."
    almost: "{{ person.nom | capitalize }} may well stop gambling, though probably not at the first try."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to give up gambling yet."
    "no": "As things stand, the cards do not see {{ person.obj }} giving up gambling without outside help."
    note: "Meanwhile it is sensible, and not disloyal, to keep your own money where it cannot be staked."
  sober:
    signs: ["stay sober|clean, stay off"]
    "yes": "{{ person.nom | capitalize }} has a real chance of keeping it up."
    almost: "{{ person.nom | capitalize }} may well keep it up, even if there is a stumble."
    not-yet: "{{ person.nom | capitalize }} may need support for some time yet."
    "no": "The cards would not leave this to {{ person.its }} willpower alone."
    note: "It is hard to stop holding your breath, and you are allowed to be both proud and wary."
  drink:
    signs: ["drink*, booze, whisky, whiskey, wine, beer~, alcohol, vodka"]
    unless: ["energy|fizzy drink~"]
    "yes": "{{ person.nom | capitalize }} has a real chance of getting the better of the drink."
    almost: "{{ person.nom | capitalize }} may well cut down the drinking, though probably not at the first try."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to drink less yet."
    "no": "As things stand, the cards do not see the drinking changing without outside help."
    note: "Anyone who drinks heavily every day should stop with a doctor's help, since doing it suddenly can be unsafe."
  promised:
    signs: ["promised, swore, says he|she|hell|shell, said he|she, like he|she said, for me"]
    note: "A promise like that is usually sincere when it is made, but habits yield to plans and help more than to love."
  habit:
    names:
      weed: "weed, cannabis"
      smoking: "smok*, cigarette~, cigs, fags"
      vaping: "vap*"
      the late-night gaming: "gaming all night"
      the gaming: "gaming, xbox, playstation"
    "yes": "{{ person.nom | capitalize }} has a real chance of giving up {{ it }}."
    almost: "{{ person.nom | capitalize }} may well cut down on {{ it }}, though probably not at the first try."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to give up {{ it }} yet."
    "no": "As things stand, the cards do not see {{ person.obj }} giving up {{ it }} without some help."
out:
  clarity:
    with: doubt
    why: "The hopeful sign is that {{ person.nom }} is starting to see the problem."
    for: "{{ they.nom | capitalize }} can be honest in quiet moments about what it costs. A reason of {{ they.its }} own will hold better than any supplied for {{ they.obj }}."
    against: "{{ they.its | capitalize }} doubts about whether anything really needs to change are beginning to fade."
    close: "So let {{ they.obj }} reach that conclusion, and keep your own limits as they are. If the subject comes up, ask what kind of help {{ they.nom }} would accept."
  support:
    with: strain
    why: "Proper help gives {{ person.obj }} the best chance of stopping."
    for: "{{ they.nom | capitalize }} can have the support of people trained for this, who know how to make giving up safe. It was never meant to be all your job."
    against: "The strain on you both is starting to ease, as outside help begins to seem possible."
    close: "The more those people take on, the more you can rest. Find the number of one good service for {{ they.obj }}, and one for families, which is for you."
  steadiness:
    with: past
    why: "The way for {{ person.obj }} to stop is one ordinary day at a time."
    for: "{{ they.nom | capitalize }} can be persistent about what matters to {{ they.obj }}, and each attempt teaches something for the next. None of that effort falls to you."
    against: "The old routine is losing some of its pull, and there is a little more time for other things."
    close: "So leave the counting of days to {{ they.obj }}, and use the freer hours yourself. Plan something this week that you will enjoy however {{ they.its }} day has gone."
failed:
  others:
    with: clarity
    why: "Giving up is a decision that only {{ person.nom }} can make."
    for: "You see the situation clearly. You did not cause this habit, and you know what it costs you."
    against: "This is another person's choice, however well you argue. Searching for the perfect words can take over your life, and leave you feeling that you failed at something never in your power."
    close: "So think clearly about the decisions that are yours. Write down what you will and will not accept, just for yourself at first."
  strain:
    with: support
    why: "Worrying about {{ person.obj }} is taking a toll on you as well."
    for: "There is help meant for you, from doctors, helplines and other families, and you do not need {{ they.its }} agreement to use it."
    against: "It is tiring to be always on watch, noticing the signs and judging the mood. Nobody sees that effort, and it crowds out your own needs."
    close: "Those people can look after you for a change, whatever {{ they.nom }} may decide. Speak to one of them this week, and today if you ever feel unsafe."
  past:
    with: clarity
    why: "The longer a habit has lasted, the harder it is for {{ person.obj }} to stop."
    for: "You have an honest memory, and can tell a real change from a good week."
    against: "An old pattern can return even after a sincere promise. If it does, that is no measure of how much you matter."
    close: "So trust that honest memory, and go by actions over time. Decide privately what real change would look like, such as {{ they.its }} seeking help."
  silence:
    with: support
    why: "It is hard to get help for {{ person.obj }}, or for you, while the problem goes unmentioned."
    for: "You have someone who would listen without gossiping, and there are advisers who hear this every day."
    against: "Silence comes easily: {{ they.nom }} may change the subject, and you may feel disloyal raising it elsewhere. That leaves you alone with it."
    close: "So talk to someone safe, whether or not you ever raise it with {{ they.obj }}. Tell one trusted person how things really are, without making them sound better."
  delay:
    with: openness
    why: "It is easy for {{ person.obj }} to keep putting off the day for stopping."
    for: "You still have an appetite for life, and interests that have nothing to do with {{ they.its }} habit."
    against: "There is always a reason to wait until next month. Your own plans can end up postponed as well, all waiting for the same day."
    close: "So do not put your own life on hold. Choose one thing that you have been saving until {{ they.nom }} stopped, and give it a date regardless."
  doubt:
    with: steadiness
    why: "Stopping is hard while {{ person.nom }} is in two minds about it."
    for: "You are steady. What you think about this habit stays the same from one day to the next."
    against: "The signals can be mixed: {{ they.nom }} may swear to give up in the morning, and see no problem by evening. That can leave you doubting your own eyes."
    close: "So hold on to your own view, whatever {{ they.nom }} may say that day. Put it into two sentences in a private note, and reread them whenever you feel unsure."
