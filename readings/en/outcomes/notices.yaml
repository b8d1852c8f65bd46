# Whether a crush has noticed the asker, or will. They may never have spoken.
"yes": "{{ person.nom | capitalize }} does seem to have noticed you."
almost: "{{ person.nom | capitalize }} has probably noticed you, without yet guessing your interest."
not-yet: "{{ person.nom | capitalize }} may not have had a proper chance to notice you yet."
"no": "For now, the cards see {{ person.its }} attention on other things."
dated: "{{ person.nom | capitalize }} may take real notice of you {{ time }}."
early: "You may catch {{ person.its }} eye for a moment {{ time }}."
undated: "The cards give no date for catching {{ person.its }} eye."
open:
  how:
    out: "Catching {{ person.its }} eye should take less than you think."
    failed: "Getting noticed by {{ person.obj }} is likely to start with a plain hello."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt]
      "yes": "{{ person.nom | capital }} has probably noticed you already, and more than you think."
      lead: "{{ person.nom | capital }} seems to have noticed you, and to be getting more curious."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you look when you are enjoying something and have forgotten to pose. That is when people get noticed."
      against: "Against you was {{ card.nom }}, the feeling of being invisible. It {{ deed }}, so that should pass. It is hard to catch someone looking if you always look away first."
      close: "You are easier to notice than you feel, so there is no need for anything spectacular. Next time you are near {{ person.obj }}, meet {{ they.its }} eye for a second longer than usual, and smile."
  failed:
    - helps: [warmth]
      hinders: [silence]
      almost: "{{ person.nom | capital }} has probably noticed you, but may have no idea that you are interested."
      not-yet: "{{ person.nom | capital }} may not have had much reason to notice you yet, and that can change."
      "no": "{{ person.nom | capital }} may not have noticed you in that way, because your signals are fainter than they feel."
      lead: "{{ person.nom | capital }} probably has no idea that you are hoping to be noticed."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It shows how observant a crush has made you. You probably know already what {{ person.nom }} likes to talk about."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a crush happens almost entirely in private. You can choose every outfit and every word for one person, who has no way of knowing it."
      close: "You have done plenty of noticing, and the quickest way to be noticed back is to speak. When there is a natural chance, ask {{ person.obj }} an easy question about something you have in common. People remember those who talk to them."
    - helps: [openness, steadiness]
      hinders: [others, ideal]
      almost: "{{ person.nom | capital }} may well notice you, though not as much as you would like."
      not-yet: "{{ person.nom | capital }} may be too busy with other things to notice you just yet."
      "no": "{{ person.nom | capital }} may not be noticing you just now, which does not make you any less worth noticing."
      lead: "{{ person.nom | capital }} seems wrapped up in everyday things, and is not noticing anyone much."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says there is plenty about you to notice, and most of it shows when you are not trying."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for plain absent-mindedness. People go about thinking mainly of their own day, and when you are watching for a reaction, that can feel like being turned down."
      close: "You cannot make {{ person.obj }} notice you, but you can have a good time regardless. Before you next wear, post or do something to be seen, ask whether you would still enjoy it if {{ they.nom }} never knew."
details:
  little-things:
    signs: ["little|small things i do, things i do for, my effort~"]
    "yes": "{{ person.nom | capitalize }} does seem to notice what you do."
    almost: "{{ person.nom | capitalize }} probably notices more of what you do than gets mentioned."
    not-yet: "{{ person.nom | capitalize }} may be enjoying what you do without yet seeing the thought in it."
    "no": "The cards would not count on {{ person.obj }} spotting the little things."
    note: "The smoother a kindness is, the easier it is to miss, which is rather unfair on the thoughtful."
    counsel: "Next time you do one of those little things, add “I thought you would like it”, so that it has your name on it."
    avoid: [failed.others, failed.means, failed.haste, out.openness]
  absence:
    signs: ["stop reaching|texting|messaging|calling|talking, i am off|away|gone|absent, not there|around"]
    "yes": "{{ person.nom | capitalize }} does look likely to notice your absence."
    almost: "{{ person.nom | capitalize }} would probably notice your absence, without saying so."
    not-yet: "{{ person.nom | capitalize }} may be slow to notice your absence."
    "no": "The cards would not count on your absence being remarked on."
    note: "Being missed is a poor test, since people often notice and say nothing."
    counsel: "Give {{ they.obj }} something to miss, by having one real conversation on a day when you are both there."
    avoid: [failed.haste, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does look likely to notice when you are not around."
          lead: "{{ person.nom | capital }} seems to register your absence, though perhaps without saying a word about it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have become part of the pattern of somebody's day, and people notice a gap in that as they would a picture gone from a wall."
          against: "Against you was {{ card.nom }}, the lack of any sign. The one drawback of being absent is that you are not there to see the effect, and “where were you?” takes nerve to ask. But it {{ deed }}, and you may get a hint."
          close: "You are probably missed more than you hear, but being there will get you further. Next time you have the chance, give {{ person.obj }} a plain hello and see how it is received."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may well notice that you are missing, but is unlikely to tell you so."
          not-yet: "It may take {{ person.obj }} longer to notice your absence than you would like."
          "no": "Do not count on {{ person.obj }} noticing the gap, or take it as a verdict on you."
          lead: "Your absence is a very quiet message, and {{ person.nom }} may not know that it is one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like to matter to this person, and that is nothing to be embarrassed about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a test that cannot be marked. Somebody who missed you and felt shy does exactly what somebody who never noticed does, and you spend the whole time thinking about them."
          close: "You will not learn what you mean to {{ person.obj }} by being missing. Come and go as it suits you, and judge by how you are treated when you are there."
  new-look:
    names:
      your haircut: "haircut, hair cut"
      your hair: "hair, fringe, bangs, dyed, highlights, braids"
      your new smile: "braces"
      your perfume: "perfume"
      your aftershave: "aftershave, cologne"
      your outfit: "outfit, dress"
      your new glasses: "new glasses"
      the change in you: "glow up, makeover, makeup, got jacked|ripped|fit, glow up, my gains|muscles"
      your new dress: "my|new dress"
      your tattoo: "my|new tattoo"
      your nails: "my|new nails"
      your make-up: "my|new makeup, my make up"
      your lipstick: "my|new lipstick"
      your beard: "my beard"
      your tan: "my tan"
      your piercing: "my|new piercing"
      your new shoes: "my|new shoes|trainers|boots|sneakers"
      your new jacket: "my|new jacket|coat"
      your earrings: "my|new earrings"
      your fringe: "my fringe|bangs"
      your new look: "new look|style, makeover"
      your photo: "thirst trap, my selfie|photo|pic"
      your post: "my post|posts|reposts"
    "yes": "{{ person.nom | capitalize }} looks likely to notice {{ it }}."
    almost: "{{ person.nom | capitalize }} may well notice {{ it }}, and be too shy to say so."
    not-yet: "{{ person.nom | capitalize }} may be slow to notice {{ it }}."
    "no": "The cards would not count on {{ person.obj }} remarking on {{ it }}."
    note: "People take in far more than they mention, and feeling good about yourself is the part that shows most."
    counsel: "Enjoy {{ it }} for your own sake, and give {{ they.obj }} a minute's conversation in which to notice."
    avoid: [failed.means, failed.others, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to notice {{ it }}, and to approve."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the way you carry yourself when you feel good. People often spot that first, and then look round for the reason."
          against: "Against you was {{ card.nom }}, the worry that the effort will go to waste. It {{ deed }}, so you need not fret. Plenty of people notice at once and take until the afternoon to say so."
          close: "If you are pleased with {{ it }}, that will be hard for {{ person.obj }} to miss. Say hello and stay for a moment, and watch for the second look, which counts as much as a compliment."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} will probably notice {{ it }}, but may not say a word."
          not-yet: "It may take {{ person.obj }} a few days to notice {{ it }}."
          "no": "Do not count on {{ person.obj }} noticing {{ it }} without a hint."
          for: "{{ card.nom }}, which {{ deed }}, is the trouble you have taken. You get to enjoy the result all day, whoever else does."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how unobservant people are. What seems a great change to you may reach someone else as a vague sense that you are looking well."
          close: "Silence about {{ it }} would not mean that your effort was wasted. If you want an opinion from {{ person.obj }}, bring it up yourself and ask. Most people are far better at agreeing than at spotting things."
  online:
    signs: ["selfie~, my story|stories|post~|photo~|pic~, instagram, insta, tiktok"]
    "yes": "What you post looks likely to catch {{ person.its }} eye."
    almost: "{{ person.nom | capitalize }} will probably see what you post, and may not let on."
    not-yet: "What you post may not have caught {{ person.its }} eye yet."
    "no": "The cards would not count on a reaction from {{ person.obj }} online."
    note: "A thumb moves quickly, so a like or the lack of one proves very little."
    counsel: "Leave the list of viewers alone, and reply to one of {{ they.its }} posts if you want to be sure of being seen."
    avoid: [failed.means, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, haste]
          "yes": "What you post is likely to catch {{ person.its }} eye, and to get more than a passing glance."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that your posts look like you, and a familiar face will stop a thumb that has just gone past forty strangers."
          against: "Against you was {{ card.nom }}, the worry that you were only tapped through. But it {{ deed }}. People enjoy plenty of pictures without pressing anything, so there is nothing to be read in the count."
          close: "You can be noticed without getting a like to prove it. Leave the post up and the list of viewers alone. Next time, put in something that {{ person.nom }} could easily reply to, such as a song or a question."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, others]
          almost: "{{ person.nom | capital }} will probably see what you post, but may not give you any sign of it."
          not-yet: "It may take more than this one post to get {{ person.its }} attention."
          "no": "The cards would not count on {{ person.obj }} stopping at your post this time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were willing to be seen, and it takes some nerve to post for everybody with one person in mind."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the speed of a thumb. People scroll in queues and half asleep, and a picture that took twenty minutes to choose gets the same second as somebody's lunch."
          close: "A post that gets missed has not been turned down, so there is no need to delete yours. Put the phone away for an hour. If you want {{ person.obj }} to notice you, a friendly hello is much harder to scroll past."
  greets:
    signs: ["saying|says|said morning|hi|hello|hey, smiles|smiled|smiling|nods|waves|waved at"]
    unless: ["never ... morning|hi|hello|hey|at, not ... morning|hi|hello|hey|at, i said|smiled|waved _"]
    hopeful: "People do not greet someone they have failed to see, so the first part is already done."
    doubtful: "A greeting does show that you are a familiar face, and interest can grow from there."
    counsel: "Add one sentence to the next greeting, even about the weather, and see whether {{ they.nom }} will add another."
    avoid: [failed.others, failed.doubt, failed.silence, out.warmth]
  name:
    signs:
      - "my name"
      - "who i am, what i am called"
    "yes": "{{ person.nom | capitalize }} may well know your name already."
    almost: "{{ person.nom | capitalize }} probably knows your face, if not yet your name."
    not-yet: "{{ person.nom | capitalize }} may not have put a name to your face yet."
    "no": "The cards would not count on {{ person.obj }} knowing your name."
    note: "That is the easiest of all gaps to close, since it takes only one sentence."
    counsel: "Next time you are near, say “I do not think we have properly met”, and give your name."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} probably does know your name, or would be glad to."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for being a familiar face. People pick up names without trying, and they hold on to the ones that belong to somebody pleasant."
          against: "Against you was {{ card.nom }}, the feeling of being invisible that comes with every crush. It {{ deed }}, so expect to feel more noticed. Think how many names you know and have never had a reason to say."
          close: "You have probably been noticed more than you think, and it takes five seconds to make sure. Next time you are near {{ person.obj }}, say, “I don't think we've ever done names,” and give yours."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} probably knows your face, but may not be sure of your name."
          not-yet: "{{ person.nom | capital }} may not have learnt your name yet."
          "no": "Do not count on {{ person.obj }} knowing your name, since there has been little reason to use it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Nothing has gone wrong between you, and you still have a first impression to make."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how silent a crush is. You can think about somebody all week without their hearing a word of it, and meanwhile they meet a lot of faces."
          close: "A name is the easiest gap to close, and you are the one who can close it. When there is a natural moment with {{ person.obj }}, make some small remark and finish with “by the way” and your name."
  serving:
    signs: ["barista, bartender, waiter, waitress, cashier, postie, postman, receptionist, barman, barmaid, who works there|at"]
    note: "People in that job see many faces a day, and remember the regulars who treat them as a person."
    counsel: "Go when it is quiet, ask how {{ they.its }} day is going, and keep it short enough to be no trouble at work."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "You have very likely been noticed, and are more than just another customer by now."
          lead: "To {{ person.obj }} you are probably a familiar face, and one of the welcome ones."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a regular. People who deal with the public know their repeat faces very well, and often have private nicknames for them."
          against: "Against you was {{ card.nom }}, the working manner that is the same for everybody and gives nothing away. But it {{ deed }}, and you may soon get a hello with some recognition in it."
          close: "Being remembered is a good start, though a smile at work promises nothing more. Next time, add one friendly sentence to your usual thanks, and let {{ person.obj }} decide whether it becomes a chat."
      failed:
        - helps: [warmth, openness]
          hinders: [others, strain]
          almost: "Your face is probably familiar to {{ person.obj }}, though perhaps only as one of the regulars."
          not-yet: "You may not have stood out to {{ person.obj }} from the day's other faces yet."
          "no": "For now you are probably one customer among many to {{ person.obj }}, which is nothing personal."
          lead: "While on duty, {{ person.nom }} is likely to be noticing the next job more than any face."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You see a person where most people see a service, and that comes across in the way you say thank you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody else on the shift. The half-minute that you look forward to all morning is one of a few hundred for someone at work, whose feet probably hurt."
          close: "You cannot compete with a busy shift, but you can be a pleasant moment in it. When it is quiet, ask how the day is going, and take a short answer in good part."
  commute:
    signs:
      - "train, bus, tram, commute, platform, tube, subway"
      - "metro, ferry, at the station, the coach, carriage, way to work, school run"
    note: "Regular travellers know each other's faces far better than they ever let on."
    counsel: "Save a remark for the next delay on your journey, which is the one time when travellers may speak."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} has very likely noticed you on that journey too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the same journey, day after day. Regular travellers know each other's coats, seats and haircuts, and even wonder when one is missing."
          against: "Against you was {{ card.nom }}, the rule that commuters must pretend to be alone. But it {{ deed }}, and the ice is thinning. A blank face proves nothing, since you have been wearing one yourself."
          close: "You are already a familiar face, so a greeting would not be strange. Next time you catch {{ person.its }} eye, nod and smile, and save your first remark for the next delay."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably knows your face from the journey, but may not have thought further."
          not-yet: "{{ person.nom | capital }} may not have picked you out from the other passengers yet."
          "no": "Do not count on {{ person.obj }} having noticed you on the journey."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You travel the same way, so you get a fresh chance without having to arrange one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the commuter's trance. Most people on their way somewhere are half asleep or deep in a phone, and would not notice a horse getting on."
          close: "You will not be noticed just by being there, but it takes very little more. If {{ person.nom }} happens to look up, smile and say hello. If the headphones stay in, leave it at that."
  gym:
    signs:
      - "gym, parkrun, yoga, pilates, climbing, run|running club, pool"
      - "crossfit, spin class, zumba, bouldering, swimming, weights, squat rack, treadmill, fitness class, bootcamp, boxing class"
    note: "People who are exercising mostly notice their own breathing, so the minutes afterwards are your best chance."
    counsel: "Wait until the exercise is over and the headphones are off, and ask {{ they.obj }} how it went."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to have noticed you, and probably knows you by sight quite well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a regular. People who exercise in the same place learn each other's faces without trying, and notice when one is missing."
          against: "Against you was {{ card.nom }}, the rule that everybody must look straight ahead and pretend to be alone. You keep it beautifully yourself. But the card {{ deed }}, so a nod may not be far off."
          close: "You are familiar enough by now for a hello to feel natural. Wait until the workout is over, smile at {{ person.obj }}, and say something about how hard it was."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} has probably noticed you, though only as one of the regulars so far."
          not-yet: "{{ person.nom | capital }} may not have picked you out from the other regulars yet."
          "no": "For now, the cards see {{ person.its }} mind on the workout more than on anyone nearby."
          for: "{{ card.nom }}, which {{ deed }}, stands for turning up. You have something in common already, and your attendance has probably never been better."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the tunnel that people go into when they exercise. They are counting, or trying to breathe, and could miss a brass band."
          close: "You will not get noticed by being impressive in the distance, but you might by being friendly at the door. Say hello to {{ person.obj }} on the way out, and leave it there unless it is returned."
  worship:
    signs: ["church, mass, temple, mosque, synagogue, chapel, choir"]
    note: "A congregation knows its regular faces, and the few minutes at the door afterwards are made for a first word."
    counsel: "Stay a little after the next service, and say good morning to {{ they.obj }} on the way out."
  seat:
    signs: ["sit|sits|sitting closer|next|near|beside|by"]
    note: "A nearby seat does half the work, because it turns talking into something that just happens."
    counsel: "Take a seat near {{ they.obj }} next time, and say hello as you sit down, before it has time to get difficult."
    avoid: [failed.means]
  class:
    signs: ["class, lab, chem*, lecture~, seminar, school, maths, math, hallway, corridor, library, campus"]
    note: "Studying in the same place gives you a ready excuse to speak, since there is always something to ask about."
    counsel: "After the next class, ask {{ they.obj }} one small question about the work, and say your name."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to have noticed you in class, and more than once."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the timetable, which keeps putting you both in the same room. Nobody looks at the front for a whole hour."
          against: "Against you was {{ card.nom }}, the feeling of being invisible. But it {{ deed }}. If you look away whenever {{ person.nom }} turns round, you are bound to miss the times you are looked at."
          close: "You are already a familiar face, so saying hello will seem less sudden than you fear. As everyone packs up after the next class, ask what {{ they.nom }} made of it. Being baffled by the same thing is a perfectly good start."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} probably knows your face from class, but has had little reason to look longer."
          not-yet: "{{ person.nom | capital }} may not have noticed you in class yet, though there are more classes to come."
          "no": "In class, {{ person.its }} attention seems to be on other things than you for now."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You share a room and a subject, so you have something to talk about without having to invent it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a crush makes no noise. It feels as though the whole room must know, yet from three seats away you look like somebody taking notes."
          close: "You have a ready excuse to speak, and a sentence will do more than a term of glances. Before the next class starts, ask {{ person.obj }} something easy about the work. Let the answer tell you whether to keep chatting."
  work:
    signs: ["work, office, desk, colleague, coworker, shift"]
    note: "At work people are careful not to be caught looking, so a straight face tells you little."
    counsel: "Take your break when {{ they.nom }} might be taking one, and ask about something other than work."
  event:
    signs: ["party, fest, festival, dance, prom, wedding"]
    note: "An occasion shakes people out of their usual places, which makes a first conversation much easier."
    counsel: "Say hello to {{ they.obj }} early in the occasion, while people are still finding their places."
    avoid: [failed.means, out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "This looks like just the occasion for catching {{ person.its }} eye."
          lead: "You are likeliest to catch {{ person.its }} eye in a moment when you are simply enjoying yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. An occasion takes people out of their usual places, and they look at each other afresh. A person who is really laughing stands out across any distance."
          against: "Against you was {{ card.nom }}, the crowd, and the feeling of being just another face in it. It {{ deed }}. Remember how well you hide your own glances, and allow that {{ person.nom }} may be as good at it."
          close: "Being noticed is probably the easy part, and a few words will make it stick. An event gives you something to say, at the time or for days afterwards, so ask {{ person.obj }}, “What did you think of it?”"
      failed:
        - helps: [openness, warmth]
          hinders: [others, ideal]
          almost: "You may get a glance from {{ person.obj }} at the event, but it will take a hello to be remembered."
          not-yet: "It may take a quieter occasion than this for {{ person.obj }} to notice you properly."
          "no": "Do not count on catching {{ person.its }} eye in a crowd like that."
          lead: "With so much going on at the event, {{ person.its }} attention is likely to be all over the place."
          for: "{{ card.nom }}, which {{ deed }}, is the occasion itself. Whatever else comes of it, it gives you and {{ person.obj }} something in common."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the noise, the friends and everything else there is to look at. For you the whole event has one person in it. Being missed in a crowd says nothing about how you look."
          close: "A short conversation will do more than hours of standing in the right place. When you next find yourself near {{ person.obj }}, say hello and make some remark about the event. That is much harder to miss."
  exist:
    signs:
      - "i exist, invisible"
      - "i am alive, look~ through me, on his|her radar, see me at all, even notice|see me, noticed me at all, part of the furniture, wallpaper, my existence"
    note: "A crush makes almost everybody feel invisible, and it is rarely as true as it feels."
    counsel: "Settle the matter with one hello this week, after which {{ they.nom }} will certainly know that you exist."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} very likely knows that you exist, and has noticed more than you think."
          for: "{{ card.nom }}, which {{ deed }}, says that you are a familiar face. People take in whoever is regularly around them, even while they seem to be looking at their phones."
          against: "Against you was {{ card.nom }}, the invisible feeling that comes with a crush. It {{ deed }}, so that should ease. You have probably been looking away at every chance, which makes it hard to catch anyone looking back."
          close: "You have been seen, so the next step is only to be heard. When you next pass {{ person.obj }}, look up and say hi. That is plenty for one day."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably knows your face, but not much more than that so far."
          not-yet: "{{ person.nom | capital }} may not have properly noticed you yet, though that is easily changed."
          "no": "{{ person.nom | capital }} is unlikely to notice you much while you admire from a distance."
          for: "For you is {{ card.nom }}, which {{ deed }}. Nothing has gone wrong here. Someone who hardly knows you has not decided anything against you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a crush makes no noise. It is so loud in your own head that it seems it must show, but from outside you are just a person going by."
          close: "You are not invisible to {{ person.obj }}, only not yet introduced. Make one ordinary remark about whatever is in front of you both. It need not be clever to turn a face into a person."
  met-once:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "You only met once, but {{ person.nom }} is likely to remember you, and to be pleased to see you again."
          lead: "That one meeting seems to have left {{ person.obj }} with a good impression of you."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You were enjoying {{ they.its }} company, and people remember that long after they have lost what was said."
          against: "Against you was {{ card.nom }}, the worry that one meeting was too short to stick. But it {{ deed }}. After all, it was long enough for you, and you were both at the same meeting."
          close: "A short reminder should be all it takes to bring the whole thing back. If you run into {{ person.obj }} again, give your name straight away and say where you met."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} probably remembers your face, but may need reminding of your name."
          not-yet: "It may take a second meeting before {{ person.nom }} remembers you properly."
          "no": "After just one meeting, {{ person.nom }} may not be able to place you without a hint."
          lead: "{{ person.nom | capital }} may have a pleasant but hazy memory of meeting you."
          for: "You have {{ card.nom }}, which {{ deed }}. You remember that meeting well enough for two, down to the details that could jog a memory."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all the other faces, that day and since. You may have replayed those minutes many times, while {{ they.nom }} perhaps saw them only once. A blank look would not mean that you were dull."
          close: "It hardly matters who remembers whom, as long as one of you does. Have a line ready in case you see {{ person.obj }} again, with your name, where you met and something you talked about."
  already:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} has noticed you, and probably more often than you think."
          lead: "{{ person.nom | capital }} seems well aware of you, and a little curious."
          for: "{{ card.nom }}, which {{ deed }}, says that you have been seen. It is hard to miss someone who brightens when you come in, however casual they are trying to be."
          against: "Against you was {{ card.nom }}, the feeling of being invisible. But it {{ deed }}. Think how much trouble you take not to be caught looking, and allow that {{ they.nom }} might be just as good at it."
          close: "You already have some of {{ person.its }} attention, so there is no need for anything dramatic. Next time your eyes meet, smile before you look away, and see if you get one back."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} has probably noticed you, but not that you are interested."
          not-yet: "{{ person.nom | capital }} may know your face without having properly noticed you yet."
          "no": "{{ person.nom | capital }} may not have noticed you much so far, which is quite different from not liking you."
          lead: "{{ person.nom | capital }} seems to be aware of you in passing, with little to go on so far."
          for: "You have {{ card.nom }}, which {{ deed }}. You notice everything about {{ they.obj }}, so you would not be short of things to talk about."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how well you may be hiding it. A crush feels so loud from inside that you assume it shows. From across the room, it looks like a person minding their own business."
          close: "People notice whoever speaks to them, and it hardly matters what is said. When you are next near {{ person.obj }}, say hello and make one remark about whatever is going on around you."
out:
  warmth:
    with: silence
    why: "What catches {{ person.its }} eye is the way you treat people."
    for: "You are kind even when you think that nobody is watching, and people notice that more than you suppose."
    against: "Any shyness is loosening, and a few words to {{ they.obj }} need not be such an undertaking."
    close: "Now that words come more easily, you can show {{ they.obj }} that kindness directly. Begin with a friendly hello, and use {{ they.its }} name."
  steadiness:
    with: delay
    why: "Each time you meet, {{ person.nom }} takes a little more notice of you."
    for: "You are steadily yourself, with no act to keep up, so each glimpse has added to the one before."
    against: "The long wait, when nothing seemed to be happening, is ending. By now {{ they.nom }} might even miss you if you were not there."
    close: "So being your usual self has been working, however slowly. Carry on as you are, and if your eyes meet, smile before you look away."
  openness:
    with: others
    why: "You stand out to {{ person.obj }} most when you are busy enjoying something else."
    for: "You have a lightness that shows when you laugh or get absorbed, and it makes people wonder what they are missing."
    against: "Other people are getting in the way less than they did, and you are easier to pick out."
    close: "So all you need to do is enjoy yourself. Next time {{ they.nom }} might be near, give your attention to whatever you came for, and be friendly if {{ they.nom }} should join in."
failed:
  silence:
    with: warmth
    why: "Your interest may be too quiet for {{ person.obj }} to pick up."
    for: "You have a friendly nature, and with people who do not make you nervous it shows straight away."
    against: "Near someone you like, it is easy to lose your voice. Then the one person you care about hears less from you than a stranger would."
    close: "So be as friendly to {{ they.obj }} as you would be to anyone else. If your paths cross, look up and say hello, and leave it at that."
  others:
    with: openness
    why: "It is hard to stand out to {{ person.obj }} with so many other people about."
    for: "You are interested in things, and it shows. When a subject catches you, you stop blending in without even trying."
    against: "Other people are competing for {{ they.its }} attention, and the loudest tend to get it. Trying to outdo them would only make you uncomfortable."
    close: "A shared interest will make you stand out more than being loud could. Think of something that you both care about, and have a question about it ready."
  ideal:
    with: clarity
    why: "It may take {{ person.obj }} several ordinary meetings to notice you properly."
    for: "You are honest enough to remember how you came to notice other people: a remark here, a name learnt there, nothing dramatic."
    against: "It is tempting to wait for the perfect moment, when you look your best and know just what to say. Meanwhile the everyday chances go by."
    close: "So let {{ they.obj }} notice you little by little, as you have noticed others. Think of one simple thing that you could say next time you meet."
  doubt:
    with: support
    why: "It is hard to tell from outside how much {{ person.nom }} has taken in."
    for: "You have someone on your side who knows you well and can look at this calmly."
    against: "Doubt can make you pick a glance apart until you decide that you imagined it. Then you feel less worth noticing, and hang back a little more next time."
    close: "A friend can tell you more about how you come across than any glance can. Ask one what people notice first about you, and believe the answer."
  haste:
    with: steadiness
    why: "The risk is in trying to make {{ person.obj }} notice you all in one go."
    for: "You are patient, with a quiet way of becoming familiar until people find themselves pleased to see you."
    against: "Impatience makes a big gesture tempting, such as a sudden declaration. That would startle {{ they.obj }} before there had been time to get to know you."
    close: "So be patient, and let {{ they.obj }} get used to seeing you. Carry on just as you normally do, and smile when you meet."
  means:
    with: openness
    why: "You may not get enough unhurried time with {{ person.obj }} to make an impression."
    for: "You are adaptable, and quite willing to try a new thing or talk to someone you have not met."
    against: "The trouble is a practical one of times and places. A few moments in passing give {{ they.obj }} very little to remember you by."
    close: "So try something new where people have time to stop and talk. Accept the next invitation that you would enjoy whether {{ they.nom }} came or not."
