# Whether a partner or relative will give up drink, smoking, gaming or another habit. It is never the asker's fault, and enduring it is never advised.
slow: true
"yes": "{{ person.nom | capitalize }} has a real chance of leaving the habit behind."
almost: "{{ person.nom | capitalize }} may well break the habit, though probably not at the first try."
not-yet: "{{ person.nom | capitalize }} does not seem ready to give up the habit yet."
"no": "As things stand, the cards do not see {{ person.obj }} stopping without outside help."
dated: "{{ person.nom | capitalize }} may begin to turn away from the habit {{ time }}."
early: "A first sign of {{ person.obj }} wanting to stop may come {{ time }}."
undated: "The cards can put no date on {{ person.obj }} giving up."
whole:
  out:
    - helps: [support, clarity]
      hinders: [past, strain]
      "yes": "{{ person.nom | capital }} has a real chance of cutting down, and even of giving up the habit."
      lead: "The habit is likeliest to ease when {{ person.nom }} starts to miss what it crowds out."
      for: "The hope lies in {{ card.nom }}, which {{ deed }}. It stands for everything the habit crowds out, such as sleep and good company. People do begin to miss those."
      against: "In the way was {{ card.nom }}, the pull of doing the same thing at the same hour every day. But it {{ deed }}, and even a well-worn routine can get boring."
      close: "The habit can lose its hold once something else looks better, though that choice belongs to {{ person.obj }}. At a calm moment, if it feels safe, mention something you miss doing together. You need not count the hours."
  failed:
    - helps: [clarity, warmth]
      hinders: [others, past]
      almost: "{{ person.nom | capital }} may well cut down, though probably with a few slips back into the habit."
      not-yet: "{{ person.nom | capital }} does not look ready to give up the habit yet."
      "no": "As things stand, {{ person.nom }} is unlikely to stop without some outside help."
      lead: "The habit probably goes on because it bothers you more than it bothers {{ person.obj }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You can see how much of life the habit takes up, and it is reasonable to mind."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It says that the wish to stop has to come from {{ person.obj }}. From inside a habit, it is always just one more and then that will be it."
      close: "You cannot do the stopping for someone else, and it is no failing of yours that it goes on. Tell someone you trust how it affects you, and plan an evening that does not depend on any promise to stop."
details:
  unsafe:
    signs:
      - "hit~ me, violent, scares me, scared of him|her, afraid of him|her, gets nasty|aggressive, threat*"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "Your safety matters more than any guess about the habit, and the cards will not make one."
    note: "No habit excuses frightening you, so tell someone you trust or a helpline, and call the emergency services if you are in danger."
  teenager:
    signs: ["teenager|teen|son|daughter & gaming|xbox|playstation|fortnite|console, xbox|playstation|gaming & revise|homework|school"]
    note: "With someone young, a rule that they helped to make lasts much longer than a confiscation."
    counsel: "Agree a switching-off time together at a calm moment, and let the console spend the night outside the bedroom."
    avoid: [failed.silence, failed.strain, failed.others, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, strain]
          "yes": "{{ person.nom | capital }} looks likely to get on top of the habit, especially if it feels like {{ they.its }} own idea."
          lead: "{{ person.nom | capital }} is likeliest to cut down by stages, under rules that you have worked out together."
          for: "For you is {{ card.nom }}, which {{ deed }}: your influence, which is greater than it looks. Teenagers take in a good deal while staring at the floor, and bring it out months later as their own opinion."
          against: "Against you was {{ card.nom }}, the pull of something designed to be hard to put down, with friends probably doing it too. But it {{ deed }}, and that pull should weaken. Fashions change quickly at that age."
          close: "You will be in {{ person.its }} life far longer than this habit is likely to be. Bring it up side by side, in the car or on a walk, and ask what would make cutting down easier."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          almost: "{{ person.nom | capital }} will probably cut down, though with some grumbling and a few slips."
          not-yet: "{{ person.nom | capital }} does not look ready to give up the habit just yet."
          "no": "{{ person.nom | capital }} is unlikely to drop the habit just for being told to, and that is no failure of yours."
          lead: "{{ person.nom | capital }} will need a reason of {{ they.its }} own to cut down, and may not have found it yet."
          for: "On your side is {{ card.nom }}, which {{ deed }}: you care enough to be unpopular. That gets no thanks from a teenager, but it is noticed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. The habit may be how {{ they.nom }} can feel part of the crowd, and it was built by experts to be hard to stop. What you offer as good sense is heard as being the only one left out."
          close: "You will get further as {{ person.its }} ally against the habit than as the person who confiscates things. Ask what {{ they.nom }} would miss most, listen to the whole answer, and agree on a first step together."
  gaming:
    signs: ["xbox, playstation, console, gaming"]
    "yes": "{{ person.nom | capitalize }} has a real chance of cutting down the gaming."
    almost: "{{ person.nom | capitalize }} may well cut down the gaming, though probably not at the first try."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to cut down the gaming yet."
    "no": "As things stand, the cards do not see the gaming easing by itself."
    note: "A game has no natural stopping place, and wanting some of those hours back is not asking much."
    counsel: "Ask for two nights a week with the console off, and leave it to {{ they.obj }} to remember which."
    avoid: [failed.silence, failed.strain, out.support]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, strain]
          "yes": "{{ person.nom | capital }} has a real chance of cutting down the gaming and being around more."
          lead: "{{ person.nom | capital }} is likeliest to game less when there is a stopping time and something to stop for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pull of life away from the screen. Even keen players can get tired of surfacing at some absurd hour with nothing to show for it."
          against: "Against you was {{ card.nom }}, the “one more round”. But it {{ deed }}. Games are built to have no good place to stop, so the hours are seldom a comment on you."
          close: "It is easier to come away for something than simply to switch off. When the game is not on, tell {{ person.obj }} what you miss, and suggest one evening a week without it."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, strain]
          almost: "{{ person.nom | capital }} may cut back on the gaming, though probably with some sliding back."
          not-yet: "{{ person.nom | capital }} does not seem ready to give less time to the gaming just yet."
          "no": "As things stand, {{ person.its }} gaming is unlikely to ease off by itself."
          lead: "{{ person.nom | capital }} may be getting company or escape from the gaming that is hard to find elsewhere."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want more of {{ person.obj }} than the back of a head, and that is not asking much."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a habit that pays out every few minutes. The game supplies friends, victories and a rest from thinking, and ordinary life is slow by comparison. None of that is your doing."
          close: "You cannot put the controller down for {{ person.obj }}, but you can say what the gaming costs you. If it feels safe, do so once, away from the screen, and make your own plans without waiting for the round to end."
  gambling:
    signs:
      - "bet~, betting, gambl*, bookies, casino, slots, pokies"
      - "poker, scratch cards, scratchcards, scratchers, fruit machines, roulette, blackjack, sportsbook, parlay~, draftkings, fanduel, bet365, the horses"
    "yes": "{{ person.nom | capitalize }} has a real chance of giving up gambling."
    almost: "{{ person.nom | capitalize }} may well stop gambling, though probably not at the first try."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to give up gambling yet."
    "no": "As things stand, the cards do not see {{ person.obj }} giving up gambling without outside help."
    note: "Meanwhile it is sensible, and not disloyal, to keep your own money where it cannot be staked."
    counsel: "Ring a gambling helpline for yourself, and ask how to protect any account or bill that has your name on it."
    failed:
      others:
        with: clarity
        why: "Only {{ person.nom }} can stop betting, and love alone is seldom what does it."
        for: "You can tell a promise from a step, such as a self-exclusion or a block on the bank card."
        against: "The choice is another person's, and gambling pulls hard. If it continues, that is no measure of what you are worth to {{ they.obj }}."
        close: "Go by the steps, and see to what is yours. Check which accounts and debts carry your name, and get advice before covering any losses."
      silence:
        with: support
        why: "Gambling is easy to hide, so it is hard to know how things stand."
        for: "Gambling helplines are there for partners and families too, free and in confidence."
        against: "Secrecy comes with the habit, and shame can keep you quiet as well. You may be left guessing at the sums on your own."
        close: "Break your own half of the silence, whatever {{ person.nom }} does. Ring one of those lines this week, and say what you know and what you fear."
      past:
        with: steadiness
        why: "The wish to win back old losses is what keeps the betting going."
        for: "You can hold to a limit calmly, even when you are asked very persuasively to bend it."
        against: "The old pattern tends to return on a payday or a big sporting weekend, however sincere the promise was."
        close: "Set your limit before the next one comes round. Decide what you will no longer lend or pay, and tell someone who will back you."
    whole:
      out:
        - helps: [support, clarity]
          hinders: [past, means]
          "yes": "{{ person.nom | capital }} has a real chance of giving up the betting, with proper help."
          lead: "{{ person.nom | capital }} may well want to stop, and is likeliest to manage it with outside help."
          for: "{{ card.nom }}, which {{ deed }}, gives grounds for hope. It stands for practical help, such as bank blocks, self-exclusion and people who have stopped themselves. Those go on working at midnight, when a promise may not."
          against: "In the way was {{ card.nom }}, the belief that one more go will put everything right. But it {{ deed }}, and its hold may be weakening."
          close: "The stopping has to be done by {{ person.obj }}, and you will know it by the steps taken more than the words. Keep your own money separate meanwhile, and ring a helpline for families, which is there for you too."
      failed:
        - helps: [clarity, support]
          hinders: [past, means]
          almost: "{{ person.nom | capital }} may cut down the betting, but is unlikely to stop for good without help."
          not-yet: "{{ person.nom | capital }} does not seem ready to give up the betting yet."
          "no": "Do not count on {{ person.obj }} giving up the betting on a promise alone."
          lead: "{{ person.nom | capital }} may care very much and still struggle to stop betting, and that is no measure of you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are looking at this squarely, and you are right to take it seriously."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a habit that lives in a pocket and never closes. A person can mean every word at breakfast and be back at it by evening. Nothing you did caused that."
          close: "You cannot stop {{ person.obj }} betting, but you can protect yourself. Keep your money in your own name, take advice before covering any loss, and talk to a helpline for families."
  sober:
    signs: ["stay sober|clean, stay off"]
    "yes": "{{ person.nom | capitalize }} has a real chance of keeping it up."
    almost: "{{ person.nom | capitalize }} may well keep it up, even if there is a stumble."
    not-yet: "{{ person.nom | capitalize }} may need support for some time yet."
    "no": "The cards would not leave this to {{ person.its }} willpower alone."
    note: "It is hard to stop holding your breath, and you are allowed to be both proud and wary."
    counsel: "Ask what would help on a hard day, do that much, and leave the watching of glasses to {{ they.obj }}."
    avoid: [failed.delay, failed.doubt, failed.silence, out.clarity]
  drink:
    signs:
      - "drink*, booze, whisky, whiskey, wine, beer~, alcohol, vodka"
      - "sober, sobriety, drunk, alcoholic, the bottle, gin, cider, liquor, rum, on the wagon, boozing"
    unless: ["energy|fizzy drink~"]
    "yes": "{{ person.nom | capitalize }} has a real chance of getting the better of the drink."
    almost: "{{ person.nom | capitalize }} may well cut down the drinking, though probably not at the first try."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to drink less yet."
    "no": "As things stand, the cards do not see the drinking changing without outside help."
    note: "Anyone who drinks heavily every day should stop with a doctor's help, since doing it suddenly can be unsafe."
    counsel: "Ring a helpline for the families of drinkers this week, for your own sake, and at once if you feel unsafe."
    whole:
      out:
        - helps: [support, openness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} has a real chance of getting on top of the drinking, with proper help."
          for: "In {{ they.its }} favour is {{ card.nom }}, which {{ deed }}. It stands for the part of a drinker that is tired of it too. People do stop, often after more than one try."
          against: "Against that was {{ card.nom }}, the hold of the habit, and the shame that keeps it from being talked about. But it {{ deed }}, so there may be an opening."
          close: "The choice has to be {{ person.its }} own, and you can only show where the help is. At a sober moment, if it feels safe, say what you have noticed and suggest a doctor, since stopping heavy drinking suddenly can be dangerous."
      failed:
        - helps: [support, warmth]
          hinders: [past, strain]
          almost: "{{ person.nom | capital }} may cut down the drinking, but is unlikely to keep it up without help."
          not-yet: "{{ person.nom | capital }} does not seem ready to stop drinking yet."
          "no": "The cards do not see {{ person.its }} drinking changing without outside help, and that is not your failure."
          for: "{{ card.nom }}, which {{ deed }}, stands for support for you. Anyone who can tell how an evening will go from the sound of a glass has been carrying a great deal."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the drink itself, which does not respond to love or to good arguments. If {{ person.nom }} goes on, it is not because you matter too little."
          close: "You cannot do the stopping for {{ they.obj }}, but you can get some help of your own. Ring a helpline for the families of drinkers, and put your safety first on any bad night."
  promised:
    signs: ["promised, swore, says he|she|hell|shell, said he|she, like he|she said, for me"]
    note: "A promise like that is usually sincere when it is made, but habits yield to plans and help more than to love."
    counsel: "Ask what day the promise starts and what help {{ they.nom }} will use, and leave the rest to {{ they.obj }}."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "There is a good chance that {{ person.nom }} will keep the promise and quit, even with a slip on the way."
          lead: "The promise to quit looks sincere, and {{ person.nom }} should get there in more than one go."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for having said it out loud. People can put off a private intention for ever, but it is harder once somebody they love has heard it."
          against: "Against was {{ card.nom }}, the pull of the usual moments, after a meal or at the end of a bad day. But it {{ deed }}, and each craving that is sat out should make the next weaker."
          close: "The promise has a real chance, and the keeping of it belongs to {{ person.obj }}. Ask once what would help, then spare yourself the job of sniffing coats and counting days."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "It is possible that {{ person.nom }} will quit as promised, but it may take several tries."
          not-yet: "It looks as though {{ person.nom }} means the promise, without being ready to quit yet."
          "no": "Do not count on {{ person.obj }} quitting on the strength of a promise alone."
          lead: "Whether {{ person.nom }} quits depends on the promise turning into a date and a plan."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You said that it mattered and you were heard, or there would have been no promise at all."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the habit, which was not consulted. Quitting is easiest to swear to just after the last one, and looks quite different the next morning. A lapse would show how strong the craving is, and nothing about how much you are loved."
          close: "You can hold {{ person.obj }} to be sincere without making the quitting your job. Mention once that a pharmacist or a quitline improves the odds, and decide what you are happy to have around you meanwhile."
  habit:
    names:
      weed: "weed, cannabis"
      smoking: "smok*, cigarette~, cigs, fags, cigs, ciggies"
      vaping: "vap*"
      the late-night gaming: "gaming all night"
      the gaming: "gaming, xbox, playstation, games _ hrs|hours, games all, video games, xbox, playstation, ps5"
      Fortnite: "fortnite"
      Roblox: "roblox"
      Minecraft: "minecraft"
      Call of Duty: "call of duty, warzone"
      TikTok: "tiktok"
      the scrolling: "scroll*, doomscroll*"
      social media: "social media"
      energy drinks: "energy drink~, red bull"
      fizzy drinks: "fizzy drinks, soda"
      junk food: "junk food"
      sugar: "sugar"
      the nail-biting: "bit* his|her|their nails, nail biting"
      thumb-sucking: "thumb"
      the dummy: "dummy, pacifier"
      swearing: "swearing"
      the online shopping: "online shopping, shopping habit|addiction"
      the pouches: "zyn~, snus, pouches"
      chewing tobacco: "chewing tobacco"
      cigars: "cigars"
    "yes": "{{ person.nom | capitalize }} has a real chance of giving up {{ it }}."
    almost: "{{ person.nom | capitalize }} may well cut down on {{ it }}, though probably not at the first try."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to give up {{ it }} yet."
    "no": "As things stand, the cards do not see {{ person.obj }} giving up {{ it }} without some help."
    counsel: "Say once what {{ it }} costs you, and which part of your home or day you need kept free of it."
    avoid: [failed.silence]
    failed:
      delay:
        with: clarity
        why: "There is always a better week for giving up than this one."
        for: "You can say exactly how it affects you, without making a sermon of it."
        against: "Stopping gets put off until life is calmer, and {{ it }} may be the very way that {{ person.nom }} gets calm. So the day never comes by itself."
        close: "Say your piece once, and ask a practical question. Find out whether {{ they.nom }} would pick a date, or start by cutting down."
      past:
        with: warmth
        why: "The habit is tied to particular moments in {{ person.its }} day."
        for: "You want this because you care for {{ they.obj }}, and that is easier to hear than disapproval."
        against: "Long routine does the deciding, after a meal or at the end of work. Willpower has to win every time, and the routine only once."
        close: "Offer your company for one of those moments, if it is wanted. Ask which is the hardest, and what else could go there."
      others:
        with: steadiness
        why: "It will happen when {{ person.nom }} wants it, and reminders seldom bring that forward."
        for: "You can keep to a fair rule of your own without having to win the argument."
        against: "The decision is somebody else's, however right you are. Keeping watch would turn you into a warden, and {{ it }} into a secret."
        close: "Put your firmness where it can work. Settle what you need in the home and the budget, and leave the giving up to {{ they.obj }}."
    whole:
      out:
        - helps: [support, clarity]
          hinders: [past, strain]
          "yes": "{{ person.nom | capital }} has a real chance of giving up {{ it }}, even if it takes more than one go."
          lead: "{{ person.nom | capital }} is likeliest to give up {{ it }} for a private reason, and with some proper help."
          dated: "{{ person.nom | capital }} may make a serious try at giving up {{ it }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a wish to stop that may be further along than you know. People often think about quitting for ages without saying so, in case they are held to it."
          against: "Against you was {{ card.nom }}, the grip of the habit. But it {{ deed }}. Most people who have stopped for good had a few false starts first."
          close: "The quitting has to be done by {{ person.obj }}, but you can be easy to come to about it. Say once that you would gladly help with giving up {{ it }}, and ask what sort of help would be welcome."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, strain]
          almost: "{{ person.nom | capital }} may cut down on {{ it }}, though stopping altogether could take several tries."
          not-yet: "{{ person.nom | capital }} does not seem ready to give up {{ it }} just yet."
          "no": "As things stand, {{ person.nom }} is unlikely to give up {{ it }} without wanting to and getting help."
          lead: "{{ person.nom | capital }} may be getting something from {{ it }} that is hard to do without."
          dated: "{{ person.nom | capital }} may be ready to tackle {{ it }} {{ time }}, though the timing is not in your hands."
          undated: "There is no date for giving up {{ it }} until {{ person.nom }} decides to."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You mind because you care, and it is no failure of yours that caring has not been enough."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a habit woven into the day, there for the breaks, the boredom and the bad moments. {{ person.nom | capital }} has probably heard every argument, and may even agree with them."
          close: "You cannot quit on someone else's behalf, but you can say how it affects you. Decide what you are comfortable with around {{ it }}, and look up a support service, so that you have its name if you are asked."
out:
  clarity:
    with: doubt
    why: "The best hope lies in {{ person.obj }} coming to see the problem."
    for: "{{ they.nom | capitalize }} can be honest in quiet moments about what it costs. A reason of {{ they.its }} own will hold better than any supplied for {{ they.obj }}."
    against: "The doubt about whether anything really needs to change looks to be fading from {{ they.its }} mind."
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
    why: "Worrying about {{ person.obj }} can take a toll on you as well."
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
