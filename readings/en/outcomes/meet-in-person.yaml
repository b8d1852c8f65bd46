# Whether someone known only online or by message will meet the asker for real. It may be a match, a sweetheart or a friend, near or far; nothing vouches for who they are.
"yes": "The cards see the two of you meeting in person."
almost: "A real meeting looks within reach, once somebody names a day."
not-yet: "This looks likely to stay in messages a while longer."
"no": "As things stand, the cards do not see this getting beyond messages."
dated: "The two of you may meet in person {{ time }}."
undated: "No date shows yet for meeting in person."
open:
  why:
    out: "What has held up a meeting looks more like nerves or logistics than reluctance."
    failed: "The cards cannot tell nerves from reluctance at this distance, but a definite invitation can."
  any:
    out: "The way from messages to a meeting looks fairly short."
    failed: "Getting from messages to a meeting will take a definite plan, and two people who want one."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, delay]
      "yes": "{{ person.pair | capital }} may well meet in person, and there is no need to hurry it."
      lead: "It may be nerves that have kept {{ person.pair }} from meeting, though messages alone cannot tell you."
      dated: "You could be meeting {{ person.obj }} face to face {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real curiosity on both sides. After enough messages, people want to hear how the other one laughs."
      against: "Against you was {{ card.nom }}, the fear of being a disappointment in the flesh. It {{ deed }}, so hiding behind the screen is losing its appeal."
      close: "Curiosity can wait until you know who you are meeting, so have a video call first, and send no money. Keep any meeting short and public, with someone you trust knowing all about it. Under eighteen, that means a parent coming too."
  failed:
    - helps: [clarity, warmth]
      hinders: [delay, doubt]
      almost: "You may meet {{ person.obj }} one day, but a video call needs to come first."
      not-yet: "{{ person.nom | capital }} does not seem ready to meet in person yet."
      "no": "As things stand, {{ person.pair }} look likely to keep messaging and not meet."
      lead: "Messaging may be all that {{ person.nom }} wants for now, which is hard when you want more."
      dated: "You could meet {{ person.obj }} {{ time }}, if the talk of meeting turns into a plan."
      undated: "There is no date for meeting until {{ person.nom }} is willing to name one."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are right to want to meet. There is only so much of a person that fits on a screen."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how comfortable messages are. They give someone your company with no journey and no risk, so “one day” can go on for a very long time."
      close: "You cannot make {{ person.obj }} turn up, but you can find out whether meeting is really wanted. Ask for a video call on a particular evening. If that keeps slipping too, take note, and never send money to make a meeting happen."
    - helps: [warmth, steadiness]
      hinders: [means, ideal]
      almost: "{{ person.pair | capital }} could meet in person, once the practical side has been sorted out."
      not-yet: "Meeting {{ person.obj }} looks some way off, because real life keeps getting in the way."
      "no": "You are unlikely to meet {{ person.obj }} for now, however well you get on by message."
      lead: "What keeps {{ person.pair }} from meeting may simply be time, money or distance."
      dated: "{{ person.pair | capital }} may be able to meet {{ time }}, if you both do some of the arranging."
      undated: "There is no date for meeting {{ person.obj }} until you have talked about how it would work."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of your conversations. You are good at making someone feel close with only words."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the practical side. A message fits into any spare minute, but meeting takes a free day and a way of getting there."
      close: "Enjoy the talking, but do not plan your life around someone you have yet to meet, or pay for their journey. Any first meeting should be somewhere public, with an adult you trust knowing all about it."
details:
  money:
    signs: ["needs|wants|asked|asking ... money|<number>|<currency>, send|sent|lend ... money, gift card~, crypto, pay for his|her ticket|flight|visa, customs fee~"]
    unless: ["needs|wants|asked|asking ... <number> weeks|months|days|times"]
    warning: "The cards will not encourage a meeting that depends on your money."
    note: "A request for money from someone you have never met is the commonest sign of a scam, so send nothing and show a friend the messages."
  unseen:
    signs: ["oil rig, not|never video*|facetime*, camera is? broken, catfish*, never seen his|her face, peacekeep*"]
    warning: "The cards cannot vouch for who is at the other end of those messages."
    note: "Ask for a live video call before you give any more of your heart, and never send money or private pictures."
  young:
    signs: ["i am 12|13|14|15|16|17, another school, roblox, my parents do not know"]
    warning: "This is one to arrange with an adult you trust, and the cards will stay out of it."
    note: "People online are not always who they say, and anyone worth meeting will not mind a parent knowing or coming along."
    unless: ["i am <number> minutes|mins|miles|hours|km"]
  same-in-person:
    signs:
      - "be|feel the same, like|want|fancy me in person, still want|like|fancy me, like|want me when ... sees|meets"
      - "only likes me online, once|when we meet & dry|awkward|click|chemistry|spark|like, chemistry|spark|click ... in person|real, chemistry|spark|click ... irl, disappointed when he|she sees|meets, as good in person|real, like me irl, like me in real life, awkward in person, different in person, live up to"
    "yes": "The cards see the warmth carrying over when you meet."
    almost: "It should feel right in person, after a shy first hour."
    not-yet: "It may take more than one meeting to feel as easy as it does in writing."
    "no": "The cards cannot promise that it will feel the same face to face."
    note: "Both of you will be wondering the same thing, and a little awkwardness at first means nothing."
    counsel: "Meet somewhere public, with your own way home, and allow an hour for the voice and the face to become familiar."
    avoid: [out.clarity, out.steadiness, failed.delay, failed.means, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "The warmth between you and {{ person.obj }} looks likely to carry over when you meet in person."
          for: "{{ card.nom }}, which {{ deed }}, is all the talking you have done. You know what makes each other laugh, which is more than most people bring to a first meeting."
          against: "Against you was {{ card.nom }}, the fear of being a disappointment in the flesh. It {{ deed }}, so those nerves should pass. Any other unease is worth listening to."
          close: "The talking is a good start, and you are still free to leave at any point. Meet somewhere public, with your own way home and a friend told. If you are under eighteen, take a parent."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "{{ person.pair | capital }} may well click in person, after a strange first hour."
          not-yet: "It may take more than one meeting for {{ person.pair }} to feel as easy as you do from afar."
          "no": "Meeting {{ person.obj }} in person may feel different, and that would be nobody's fault."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have enjoyed each other's minds, and that part is real however the day goes."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: everything you have each filled in. Without meaning to, you have given one another a walk, a height and a way of sitting, and some of it will be wrong."
          close: "However well you have talked, go as you would to meet a stranger. Keep it short and public, with your own way home and an adult you trust nearby."
  puts-off:
    signs: ["putting|puts off meeting, putting|puts it off, never free to meet, too busy to meet"]
    note: "Someone who has time to write every day can usually find an hour, so it is fair to wonder."
    counsel: "Ask for a live video call and one definite date, and send no money for the journey, whatever the reason given."
    avoid: [failed.ideal, failed.doubt, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, doubt]
          "yes": "There is a fair chance that {{ person.nom }} will stop putting it off and meet you in person."
          lead: "{{ person.nom | capital }} may be putting off meeting for fear of being a disappointment in person."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the talk you have already shared. Sooner or later, someone who enjoys that tends to want the voice and face that go with it."
          against: "Against you was {{ card.nom }}, the run of excuses. But it {{ deed }}. Messages can be rewritten before sending and a first meeting cannot, which makes some people stall."
          close: "A short meeting is harder to dread, so make it an easy one to accept. Offer {{ person.obj }} half an hour somewhere public, with a choice of two days. Believe in it when one of them is kept."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may yet meet you, but probably only once “some time” is no longer on offer."
          not-yet: "{{ person.nom | capital }} does not look ready to meet you in person, and may put it off again."
          "no": "As things stand, do not count on {{ person.obj }} ever getting round to meeting you."
          lead: "{{ person.nom | capital }} may be content with messages, or have a reason for not meeting that you have not been told."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Wanting to meet someone you talk to this much is perfectly reasonable, and you have been patient about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the meeting that is always a little way off. Any one excuse may be true. But a person who cannot manage Tuesday and wants to see you will usually mention Thursday."
          close: "You have shown that you want to meet, and the next move belongs to {{ person.obj }}. Ask once for a day and a public place. Until you have met, keep your money and your weekends for yourself."
  cancels:
    signs: ["cancel*, reschedul*, postpon*, excuse~, been moved, dodges, flak*, says soon"]
    note: "Anyone can have to put off a meeting, but the person who means it comes back with another day."
    counsel: "Leave the next date for {{ they.obj }} to name, somewhere public, and decide privately how many more postponements you have time for."
    avoid: [failed.ideal, failed.silence, out.openness, out.clarity]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "The meeting with {{ person.obj }} should happen at last, in spite of all the rescheduling."
          lead: "The cancelling looks more like nerves or a messy diary than {{ person.its }} way of saying no."
          for: "For you is {{ card.nom }}, which {{ deed }}: the conversation has survived every postponement. Someone who wanted to get out of meeting could have stopped replying with far less effort."
          against: "Against you was {{ card.nom }}, the run of cancelled plans. But it {{ deed }}, and the next date has a better chance of holding. A first meeting grows more daunting each time it is moved, until a drink feels like a job interview."
          close: "Make the meeting so easy that it is hardly worth cancelling. Offer half an hour's coffee somewhere public, and let {{ person.obj }} name the day. It is fair to make this your last rearrangement."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "You may yet meet {{ person.obj }}, but only if the next plan comes from {{ they.obj }}."
          not-yet: "{{ person.nom | capital }} does not look ready to meet, and may well reschedule again."
          "no": "Do not count on meeting {{ person.obj }} while every plan keeps getting cancelled."
          lead: "{{ person.nom | capital }} may enjoy the idea of meeting you and find the actual day harder to face."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been willing to turn up each time, and gracious when it fell through. Your half of this has been done properly."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the pattern. Each excuse may be perfectly true, and you have still kept those evenings free for nothing. Messages can go on pleasantly for months without anyone having to find their shoes."
          close: "You have been patient enough to hand over the organising. Tell {{ person.obj }}, “Let me know when you have a day that will stick,” and fill your diary as you please until then."
  far:
    signs: ["abroad, another country, ocean, fly, flight, miles, long distance, ldr, nevermet~, overseas, time zone~, visa"]
    note: "At that distance a meeting takes planning, so have a live video call first, and each pay your own way."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          "yes": "Despite the distance, there is a good chance that {{ person.pair }} will meet in person."
          lead: "A first meeting with {{ person.obj }} should come about through dull, practical planning."
          dated: "The miles should be crossed, and the two of you could be meeting for the first time {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for keeping a conversation alive across all those miles. That takes organising, and a journey calls for much the same skill."
          against: "Against you was {{ card.nom }}: fares, time off and everything else that makes “soon” easier to say than a date. But it {{ deed }}, and the trip should start to look like something people actually do."
          close: "If you can keep in touch this far apart, you can manage one journey. Go over the plan on a live video call, each pay your own way, and choose somewhere public for the first hello."
      failed:
        - helps: [warmth, openness]
          hinders: [means, ideal]
          almost: "You may well meet {{ person.obj }} in person, though the date could slip before it holds."
          not-yet: "The distance looks likely to keep you and {{ person.obj }} on screens a while longer."
          "no": "Do not count on meeting {{ person.obj }} until the journey is more than talk."
          lead: "Whether you meet {{ person.obj }} depends on turning a wish into travel arrangements."
          dated: "The distance will not be crossed in a hurry, but you might meet {{ person.obj }} {{ time }}."
          undated: "There is no date for meeting {{ person.obj }} until the fare and the time off are real."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody a long way off has become part of your day, and it is natural to want the same room for once."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the sheer size of the trip. Talking about it is lovely and costs nothing, so it can go on for ages without either of you getting a mile nearer."
          close: "Wanting to meet will get you further once it has dates and prices attached. Go through them together on a live video call, and keep to paying your own way, with no money sent for tickets."
  near:
    signs: ["mins|minutes away, same town|city, lives near*|close"]
    note: "With so little distance to blame, an hour in a busy café, with a friend told, is a modest thing to ask for."
  friend:
    signs: ["penpal, pen pal, letters, internet|online friend|bestie, guild, mutual, language exchange, half brother|sister"]
    note: "A bond made in writing can be real, and a first meeting still belongs somewhere public, with someone knowing where you are."
    counsel: "Keep the first meeting to an hour or two, and bring up something from your messages if the talk stalls."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, means]
          "yes": "It looks as though you and {% if known %}{{ person.nom }}{% else %}your faraway friend{% endif %} will meet in real life at last."
          lead: "Meeting {% if known %}{{ person.obj }}{% else %}your friend{% endif %} should be odd for ten minutes, and then just like your usual conversation."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a friendship that has never had convenience to help it. You have kept it going purely because you like each other, and that is a strong reason for a journey."
          against: "Against you was {{ card.nom }}, the comfortable “one day”, which can be said for years. But it {{ deed }}, and a real opportunity should present itself."
          close: "A friendship this well kept deserves a date in the diary. Ask where each of you expects to be in the coming year, have a video call, and plan somewhere public, with someone at home knowing about it."
      failed:
        - helps: [warmth, openness]
          hinders: [means, delay]
          almost: "You should meet {% if known %}{{ person.obj }}{% else %}your faraway friend{% endif %} in person, though it may have to ride on some other trip."
          not-yet: "Meeting {% if known %}{{ person.obj }}{% else %}your faraway friend{% endif %} in real life looks some way off yet."
          "no": "A real meeting with {% if known %}{{ person.obj }}{% else %}your faraway friend{% endif %} is unlikely to happen unless one of you organises it."
          lead: "Whether you meet {% if known %}{{ person.obj }}{% else %}your friend{% endif %} depends on somebody turning the idea into a plan."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The friendship is real as it is, and you may know each other better than many people who share an office."
          against: "Against you is {{ card.nom }}, which {{ deed }}: there is never a reason for it to be this year. The trip costs money and time, and the friendship carries on nicely without it, so it is always the plan that can wait."
          close: "You have the friendship already, and a meeting only needs an occasion. Look for a public event or a town that would suit you both, talk it over face to face on video, and find out the fare."
  app:
    signs: ["hinge, tinder, bumble, match~, the app, dating"]
    note: "Some people on the apps want only the conversation, and it saves a lot of evenings to find that out early."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [delay, doubt]
          "yes": "This chat{% if known %} with {{ person.obj }}{% endif %} looks likely to leave the app and become a real date."
          lead: "The way to get {% if known %}{{ person.obj }}{% else %}your match{% endif %} off the app is to name a day and a place."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a conversation that has survived. Most matches get no further than “how was your weekend?”, so somebody is choosing to come back to this one."
          against: "Against you was {{ card.nom }}, the comfort of typing, where nobody has to risk being a disappointment. Each of you may be leaving it to the other. But the card {{ deed }}, and the moment looks right."
          close: "You have chatted enough to know that an hour together would be bearable. Offer coffee somewhere public, with two days to choose from. Someone who wants to meet will pick one or suggest a third."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, ideal]
          almost: "You may well meet {% if known %}{{ person.obj }}{% else %}your match{% endif %}, but you will probably have to be the one who asks."
          not-yet: "It does not look as though {% if known %}{{ person.nom }}{% else %}your match{% endif %} is ready to leave the app yet."
          "no": "As things stand, {% if known %}{{ person.nom }}{% else %}your match{% endif %} may want the chat more than the date."
          lead: "One clear invitation will show whether {% if known %}{{ person.nom }}{% else %}your match{% endif %} ever means to meet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You joined the app in order to meet somebody, and you have not lost sight of that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pen pal. Some people get all they want from a phone that lights up, and will say “we should definitely do that” for months with complete sincerity."
          close: "You want a date, and it will save you many evenings to find out whether one is on offer. Suggest a drink in a public place on a named day, once. Treat a vague reply as information."
out:
  openness:
    with: doubt
    why: "You have got as far as messages can take you, and curiosity should do the rest."
    for: "You want to know the real person, including the parts that would never have made it into a message."
    against: "The worry that it might be different face to face is shrinking to an ordinary case of nerves, which you probably share."
    close: "So let curiosity outvote the nerves, and keep the first meeting simple. Suggest somewhere public in daylight, and tell a friend where you will be."
  clarity:
    with: delay
    why: "A meeting happens when “sometime” turns into a day and a place."
    for: "You can say what you would like without hinting, and a plain invitation is much easier to accept than a vague one."
    against: "The drift of putting it off is coming to an end, and the reasons for waiting are getting fewer."
    close: "So be the one who makes it definite. Offer two dates and a busy public place, and arrange your own way there and back."
  steadiness:
    with: means
    why: "What stands between you looks practical, and practical things can be arranged."
    for: "You have kept this going with nothing but words, and the same patience is good at timetables and plans."
    against: "Finding the time and the means is getting easier, and a meeting is beginning to look like something that could go in a diary."
    close: "So put your patience to work on the details. Have a video call first, then choose a public place, with each of you paying your own way."
failed:
  delay:
    with: clarity
    why: "Messaging is so comfortable that a meeting can be put off for ever without anyone refusing."
    for: "You know that you want more than words, and you can say so pleasantly and in one sentence."
    against: "Each “soon” sounds like a step forward and costs nothing. Months can pass that way, with your hopes up and your diary empty."
    close: "A clear offer will show you what “soon” means. Name one day and one public place, and see whether you get a yes or another date."
  doubt:
    with: warmth
    why: "Meeting means being seen without time to compose a reply, and that can daunt either of you."
    for: "You put people at their ease, and can make an occasion feel much smaller than they had feared."
    against: "The better the messages are, the more there seems to be to lose. It can feel safer to stay interesting at a distance."
    close: "So use your warmth to lower the stakes. Suggest a ten-minute video call, and mention that you will be a little nervous too."
  ideal:
    with: openness
    why: "The longer you only write, the more a meeting has to live up to."
    for: "You like real people, oddities included, and can enjoy someone who turns out a little different from the advertisement."
    against: "Imagination fills every gap between messages, always flatteringly. No real person can match that on a first afternoon."
    close: "So make room for the real person before the imagined one grows. Propose something short and unremarkable, such as coffee in a busy place."
  means:
    with: steadiness
    why: "A meeting costs time and trouble, which messages never do."
    for: "You are practical enough to turn a wish into a plan, and sensible about what you can spare for it."
    against: "Fares, free days and other duties can be real obstacles. They also make very good excuses, and from where you sit the two look alike."
    close: "So make a practical plan, and see whether you get any help with it. Ask what {{ they.nom }} could manage, and pay for nobody's journey but your own."
  silence:
    with: clarity
    why: "You can talk every day and still not know whether you both want to meet."
    for: "You are good with words, and able to ask a direct question without making it sound like a demand."
    against: "There is always something easier to chat about. Hints get a friendly reply and slide up the screen, and the real question stays where it was."
    close: "So give the question a message to itself. Ask, “Would you like to meet, or do you prefer it like this?” and believe the answer."
  strain:
    with: support
    why: "Waiting on someone who lives in your phone can take more out of you than you notice."
    for: "You have people within reach who can sit across a table from you, and who have your interests at heart."
    against: "Checking for messages eats into sleep and evenings. The more you have put in, the harder it is to judge what is coming back."
    close: "So borrow the eyes of somebody nearby. Tell a friend the story from the beginning, and listen to the first question that they ask."
