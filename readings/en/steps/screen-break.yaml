# Whether to take a break from social media, or stop checking someone's page. No answer urges more checking.
doing: "taking a break from the scrolling"
"yes": "The cards are in favour of logging off for a while."
almost: "Take the break, but decide first what will fill the gap."
not-yet: "Start by looking less often, and work up to a proper break."
"no": "As things stand, the cards favour a few firm limits over a clean break."
advice: "Take the app off your phone for a week, and charge the phone outside the bedroom."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, others]
      "yes": "Take the break from your phone, as you are likely to feel better for it."
      for: "For you is {{ card.nom }}, which {{ deed }}: the time and calm that you would get back. You have already noticed that scrolling seldom leaves you happier than before."
      against: "Against you was {{ card.nom }}, the fear of missing something. It {{ deed }}, so the itch to check should fade after the first few days. Anyone who really needs you can ring."
      close: "You will miss much less than you think, and gain some peaceful evenings. Log out of the app that you open most, and give it a week. Put a book where the phone usually sits, so that your hand has somewhere to go."
  failed:
    - helps: [clarity, steadiness]
      hinders: [ideal, strain]
      almost: "Take a break from scrolling, but decide first what you will do instead."
      not-yet: "Start with one phone-free hour a day before you try a full detox."
      "no": "Do not try to give up everything at once, as one firm limit will work better."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You know which bit of your scrolling does you no good, and probably what time of day it happens."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: all-or-nothing promises. The phone is what you reach for when you are tired or low, so a total ban tends to break on the first bad evening."
      close: "One rule that you keep will help more than a detox that you abandon. Choose your worst hour, and leave the phone in another room for it. Keep that up for a week before you add anything."
details:
  harassed:
    signs: ["harass*, troll*, bullied, bullying, threat*, hate comments|messages"]
    warning: "You need no card's permission to get away from people who are being cruel online."
    note: "Save the messages, report them and tell someone you trust, so that you are not reading them alone."
  a-page:
    signs:
      - "ex, exs, check~|stalk~|watch~|view~|at his|her|their, his|her page|profile|stories|story|insta|instagram|location|snap|account, last seen, new girlfriend|boyfriend, if he|she is online"
      - "look* up my old|former, look* him|her up, looking at his|her, snoop* on him|her, keep* tabs on him|her, creep* on him|her, his|her last seen, his|her snap score|map, his|her socials|facebook|tiktok|posts|photos"
    "yes": "The cards are in favour of leaving that page alone."
    almost: "Stop checking, and make it easier by putting the page out of reach."
    not-yet: "If stopping outright is too much today, begin by checking less."
    "no": "The cards doubt that willpower alone will stop the checking, so let the mute button help."
    note: "Each look promises to settle something, and usually hands you a new thing to wonder about."
    counsel: "Mute the page tonight, and message a friend whenever you feel like looking."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "Stop checking up on {{ person.obj }}. You will feel better sooner than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part of you that is already tired of this. You know how you feel after looking, and it has never once been better."
          against: "Against you was {{ card.nom }}, the hope that the next look will explain everything. All it ever supplies is a new detail to wonder about. But it {{ deed }}, and the itch fades when it is not scratched."
          close: "You can get your peace back without finding out another thing about {{ person.obj }}. Mute or hide whatever you check, clear it from your searches, and try three days to begin with."
      failed:
        - helps: [clarity, support]
          hinders: [past, strain]
          almost: "Do stop checking up on {{ person.obj }}, but make it harder to look before you rely on willpower."
          not-yet: "Stopping is right, though it may take a few tries before you no longer want to check on {{ person.obj }}."
          "no": "More checking on {{ person.obj }} will not help, and willpower alone is unlikely to stop it."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty about the habit. Plenty of people do the same, and fewer admit that it hurts."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a thumb that knows the way by itself. You are there before you have decided anything, usually when you are tired and least able to shrug off what you see."
          close: "It is easier to change your phone than to argue with yourself every night. Log out, charge it away from the bed, and ask a friend whether you can message them whenever you want to look."
  exams:
    signs: ["exam~, revis*, study*, finals, gcse~, dissertation, thesis, deadline"]
    note: "With work to get through, the interruptions cost more than the minutes, so distance from the phone matters most."
    counsel: "Take the app off your phone until the work is over, or at least leave the phone in another room while you study."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          "yes": "Come off the apps until your studying is done, and you should get a surprising number of hours back."
          for: "For you is {{ card.nom }}, which {{ deed }}: concentration. It takes a while to sink into a hard page, and without interruptions you may do in a morning what has been taking all day."
          against: "Against you was {{ card.nom }}, the fear of missing everything while you work. But it {{ deed }}, and the twitch to check should ease in a few days. Weeks of gossip can be caught up on in ten minutes."
          close: "A break with an end date is quite easy to keep. Tell your friends when you will be back and how to reach you, take the apps off your phone, and start on the topic you have been avoiding."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          almost: "Log off while you study, but first plan what you will do in your breaks."
          not-yet: "Before deleting everything, try studying for a few days with your phone in another room."
          "no": "Deleting the apps will not get the studying done by itself, so begin with phone-free hours."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know where your study time is going, and you care enough about the result to give something up."
          against: "Against you is {{ card.nom }}, which {{ deed }}: dread of the work. Scrolling is mostly what people do when the next page looks too hard. Take it away, and you may discover an urgent need to tidy your socks."
          close: "Make the work easier to start and the phone harder to reach. Pick a single question or paragraph, put the phone outside the door, and study for twenty-five minutes. Then have a break that you have actually earned."
  sleep:
    signs: ["sleep*, in bed, at night, <number> am, bedtime"]
    note: "Late at night is when stopping is hardest, so that decision is best made at teatime."
  comparing:
    signs: ["compar*, jealous, envious, everyone is|else, feel ugly|behind|bad|rubbish|worse"]
    note: "You are seeing other people's best minute of the week, usually during one of your duller ones."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, others]
          "yes": "Take a break from the feed, because comparing yourself with it is making you miserable for nothing."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed that you feel worse when you put the phone down than when you picked it up. Few things in life give such clear results."
          against: "Against you was {{ card.nom }}, the parade of other people's best moments. It takes two hundred of them to keep it up, and you have been measuring yourself against the lot combined. But it {{ deed }}, and its hold is loosening."
          close: "Your own life will look better as soon as it is not standing next to all that. Take the app off your phone for a week, and message one real friend whenever your thumb goes looking for it."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, strain]
          almost: "Take a break from the feed, once you have something ready for the moments when you would scroll."
          not-yet: "Before you quit the feed altogether, mute the accounts that make you feel worst."
          "no": "Do not rely on one dramatic log-off to stop the comparing, though less scrolling will help."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that the feed is getting you down, and that the fault is not in your life."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the hour at which you look. People scroll when they are tired and low, which is just when somebody else's chosen photograph is hardest to take, and a vow seldom survives that hour."
          close: "You have seen the problem, and it will give way sooner to a change of habit than to willpower. Mute five accounts today, and charge your phone somewhere that you cannot reach from the bed."
  news:
    signs: ["news, doomscroll*, doom, politic*"]
    note: "You can care about the world and still hear about it only once a day."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          "yes": "Take a break from the news, because you are likely to feel better within days and miss very little."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed what the headlines do to your mood. Nobody was built to hear about every trouble on earth before breakfast."
          against: "Against you was {{ card.nom }}, the feeling that a responsible person ought to keep watching. But it {{ deed }}, so that guilt should fade. Events have never yet been improved by anybody refreshing the page."
          close: "You will care just as much about the world when you have had a rest from it. Turn off the news alerts for a week, and ask a friend to tell you if anything happens that you really need to know."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, strain]
          almost: "Take a break from the news, but first decide what you will reach for in its place."
          not-yet: "Before giving up the news altogether, try cutting it down to once a day."
          "no": "A total news blackout may not last, so ration the headlines instead."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The news gets to you because you mind what happens to people, and you have seen that more of it isn't helping."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the itch to know. Cut off completely, you may just wonder what you are missing, until a quick look becomes an hour. The feed always promises that the next item will settle things."
          close: "You can stay informed on far less news than you are getting. Choose a daily bulletin that has an end, switch off the alerts, and leave the phone outside the bedroom."
  work:
    signs: ["my business, followers, clients, for work, customers, content"]
    note: "If you need it for work, posting and scrolling can be separated, and only one of them pays."
  app:
    names:
      TikTok: "tiktok, tik tok, tik tok"
      Instagram: "instagram, insta, ig, insta, ig"
      Facebook: "facebook, fb, fb"
      Snapchat: "snapchat"
      Twitter: "twitter"
      Reddit: "reddit"
      YouTube: "youtube"
      LinkedIn: "linkedin, linked in"
      Pinterest: "pinterest"
      Discord: "discord"
      Twitch: "twitch"
      WhatsApp: "whatsapp, whats app"
      Tumblr: "tumblr"
      Bluesky: "bluesky"
      BeReal: "bereal"
      Netflix: "netflix"
      Mumsnet: "mumsnet"
      Nextdoor: "nextdoor"
      Telegram: "telegram"
      Strava: "strava"
      Reels: "reels"
      social media: "social media, socials"
      League of Legends: "league of legends, uninstall|quit|delete league"
      Fortnite: "fortnite"
      Roblox: "roblox"
      Minecraft: "minecraft"
      Valorant: "valorant"
      Candy Crush: "candy crush"
      Call of Duty: "call of duty"
      World of Warcraft: "warcraft"
      video games: "video game~, videogame~, gaming"
      the news: "the news, news app~"
      the forums: "forum~"
      the comment sections: "comment section~"
      the group chat: "group chat~"
    "yes": "The cards are in favour of a break from {{ it }}."
    almost: "Take a break from {{ it }}, but decide first what will fill the gap."
    not-yet: "Start by opening {{ it }} less often, and work up to a proper break."
    "no": "As things stand, the cards favour rationing {{ it }} over deleting it."
    note: "Taking it off your phone leaves the account where it is, so very little is at stake."
    counsel: "Try one week with {{ it }} off your phone, and notice what you do with the first idle ten minutes."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, others]
          "yes": "Take a break from {{ it }}, and see what you do with the time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed how you feel after an hour of {{ it }}, and it is seldom how you hoped to feel when you started."
          against: "Against you was {{ card.nom }}, the fear of missing something. But it {{ deed }}, and the itch should fade within days. Your thumb will keep going to the empty space for a while, and anything important will reach you anyway."
          close: "You have very little to lose by trying life without {{ it }}. Tell the few people who matter how else to reach you, and log out for a fortnight, leaving any accounts where they are."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          almost: "Come off {{ it }}, once you have something else ready for the idle moments."
          not-yet: "Try cutting down on {{ it }} for a week before you delete anything."
          "no": "Do not quit {{ it }} in one grand gesture, because a daily limit is likelier to last."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see that it takes more of your day than you meant to give."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: all the little gaps it fills. Delete it in disgust tonight, and by Thursday you will be resetting your password or scrolling something worse."
          close: "You will get more of your time back by changing when you turn to {{ it }}. Switch off the notifications, allow yourself one half hour a day, and leave a book where you usually sit with a screen."
  short-detox:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, strain]
          "yes": "Take the break from your feeds, since an end date makes it easy to try."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the scraps of time you would get back, in queues, on the sofa and last thing at night. They add up to a surprising amount of day."
          against: "Against you was {{ card.nom }}, the fear of missing something. Your thumb will keep going to the empty spot at first. But the card {{ deed }}, and real news has a way of reaching people."
          close: "You stand to gain some long, peaceful hours and to miss very little. Tell the few who matter how to reach you, take the apps off your home screen, and put a book where the phone usually lies."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, haste]
          almost: "Go offline, once you have decided what you will do with the gaps."
          not-yet: "Try a single evening offline before you promise yourself the whole break."
          "no": "Do not attempt this break from the screen on willpower alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that the scrolling takes more than it gives, and you would like your attention back."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the all-or-nothing vow. The phone is also your clock, your map and your cure for boredom. You pick it up for a good reason, surface twenty minutes later and declare the whole thing ruined."
          close: "You will get more from a modest break that you keep than from a grand one that you drop. Log out of your worst app, charge the phone outside the bedroom, and plan something for your usual scrolling hour."
out:
  clarity:
    with: doubt
    why: "The test of a habit is how you feel just afterwards."
    for: "You have noticed what all this looking does to your mood, and you are honest enough not to call it relaxing."
    against: "The fear of missing something is fading. Anything that you really need to know has a way of reaching you."
    close: "So act on what you have noticed, and let the rest go by. Log out tonight, and name the day when you will think about it again."
  steadiness:
    with: haste
    why: "The urge to look passes quickly if it is not fed."
    for: "You can keep to a decision once it is made, and this one gets easier after the first few days."
    against: "The reflex of reaching for the phone is already weakening. You have started to catch yourself doing it, which is half the work."
    close: "So give your resolve a little help. Put the app out of reach for seven days, and wait ten minutes whenever your thumb goes looking."
  openness:
    with: strain
    why: "A break would hand you back a surprising amount of attention."
    for: "You are interested in plenty of things, and some of them have been waiting for just the odd half-hours that the screen takes."
    against: "The tired feeling of having to keep up is beginning to lift. Nobody is going to test you on any of it."
    close: "So spend the time on something that leaves you fresher. Put a book or your walking shoes where the phone usually sits."
failed:
  ideal:
    with: steadiness
    why: "A vow never to look again tends to last until about Thursday."
    for: "You are good at small, regular habits, and those do more here than any grand renunciation."
    against: "When the rule is perfection, one slip feels like the end of it. Then you might as well look all evening, and feel bad too."
    close: "So choose a rule that you can keep on a poor day. Leave the first hour of each morning clear, and build from there."
  strain:
    with: warmth
    why: "The looking is often a way of coping with being tired or low."
    for: "You know how to comfort people, and could turn a little of that on yourself in place of a telling-off."
    against: "At the end of a hard day, the phone is the one thing that asks no effort. Take it away with nothing in its place, and you will soon want it back."
    close: "So find a kinder comfort first. Notice the hour when you look most, and plan something easy and pleasant for it."
  others:
    with: support
    why: "It is hard to look away while other people keep drawing you back."
    for: "You have friends who would happily reach you another way, and one of them might like an excuse to join you."
    against: "Links get sent, news gets passed on, and someone asks whether you have seen the latest. Each time, it seems only polite to check."
    close: "So get the people around you on your side. Tell two of them what you are avoiding, and ask them not to forward it."
  doubt:
    with: clarity
    why: "Not knowing what you are missing may be the hardest part."
    for: "You can weigh evidence, and you have plenty about how often a look has told you anything that you needed."
    against: "Uncertainty itches. One quick check seems the way to be rid of it, and the relief lasts just long enough to teach you to check again."
    close: "So put the itch to the test. For one day, note what you learnt from each look, and read the list at bedtime."
  past:
    with: openness
    why: "By now the habit runs without asking you."
    for: "You are willing to change your surroundings, which works far better than arguing with yourself twenty times a day."
    against: "Your thumb knows the way by heart. You can be looking before you have decided to, and good intentions never get a word in."
    close: "So put something new in the way of the old habit. Log out, clear the search history, and make yourself type the password every time."
  haste:
    with: clarity
    why: "Deleting everything in a fit of disgust seldom lasts."
    for: "You can tell which part does you harm and which you would be sorry to lose, and they are rarely the same part."
    against: "A sudden purge throws out the messages and photographs with the rest. You go back for one of those, and the whole habit comes back with it."
    close: "So aim carefully at the part that hurts. Mute that today, and save what you value before you remove anything else."
