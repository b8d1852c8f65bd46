# How to win, attract or get closer to a particular person. Usually an open question; they may be near strangers or close already.
"yes": "You have what it takes to draw {{ person.obj }} closer."
almost: "You can get closer to {{ person.obj }}, with one small change of approach."
not-yet: "Getting closer to {{ person.obj }} will take longer than you would like."
"no": "As things stand, more effort is unlikely to bring {{ person.obj }} closer."
dated: "{{ person.nom | capitalize }} may draw closer to you {{ time }}."
early: "You may see a first flicker of interest from {{ person.obj }} {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might draw closer."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, ideal]
      "yes": "You have a good chance with {{ person.obj }} if the interest runs both ways, and you need no tricks."
      lead: "The way to win {{ person.obj }} over is to show real interest, and leave room for some in return."
      for: "Your best asset is {{ card.nom }}, which {{ deed }}. It says you really want to know this person. Being listened to with pleasure is rare, and very attractive."
      against: "Against you was {{ card.nom }}, the urge to perform, which keeps your mind on yourself and off the person in front of you. It {{ deed }}, so you should find it easier to relax."
      close: "Being interested will get you further than trying to be impressive. Unless you have already had a no, ask {{ person.obj }} about a favourite subject, and share something of your own. Carry on only if questions start coming back."
  failed:
    - helps: [steadiness, clarity]
      hinders: [haste]
      almost: "You may well win {{ person.obj }} over, but more by easing off than by trying harder."
      not-yet: "{{ person.nom | capital }} may need more time to warm to you, and that cannot be hurried."
      "no": "Trying harder is unlikely to win {{ person.obj }} over as things stand."
      lead: "Be warm with {{ person.obj }}, then step back far enough to see whether it is returned."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own life and character. Those are what anyone would be falling for."
      against: "The danger is {{ card.nom }}, which {{ deed }}. It warns against trying too hard. When you want somebody, it is natural to supply all the plans and all the conversation, and then there is nothing left for them to offer."
      close: "You are at your most attractive when you are enjoying your own life, so put some of the effort there. Make one friendly gesture to {{ person.obj }}, and no second until something comes back. If nothing does, that is an answer worth respecting."
    - helps: [openness, warmth]
      hinders: [ideal, others]
      almost: "You have a chance of winning {{ person.obj }} over, if you are open about it and the interest is mutual."
      not-yet: "It is too soon to tell whether {{ person.nom }} wants to be closer, so go gently."
      "no": "You cannot make {{ person.obj }} fall for you, and that is no failing of yours."
      lead: "There is no trick to winning {{ person.obj }} over. Be warm and straightforward, and make it easy to say yes or no."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your warmth, which comes across best with no strategy attached."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It says that half of this is out of your hands. Another person's feelings depend on their own taste and timing, and no perfect move can change those."
      close: "All you can do is show that you care, and the rest is up to {{ person.obj }}. Unless you have already had a no, suggest one simple thing that you would both enjoy, and see how readily it is taken up."
details:
  opening-line:
    signs: ["break the ice, what do|should i say to, start a conversation, opening line"]
    note: "Nobody remembers an opening line, so its only job is to be easy to answer."
    counsel: "Open with a remark about wherever you both are, then ask {{ they.obj }} something that needs more than a yes."
    avoid: [out.warmth, failed.silence, failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "You should get talking to {{ person.obj }} easily, with a simple question about something you share."
          lead: "Open with a plain hello to {{ person.obj }} and an easy question about something you have both seen."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your real curiosity about this person. Being asked something by someone who wants the answer is more charming than any line."
          against: "{{ card.nom }} is the hunt for the perfect opener. Ask any couple what their first words were, and you will hear something about a queue. It {{ deed }}, so you can stop composing."
          close: "Your first line has only one job, which is to be easy to answer. Pick something that {{ person.nom }} has chosen, such as a band, a book or a place, and ask, “Is it any good?”"
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "You can get a conversation going with {{ person.obj }}, as long as you offer more than “hey”."
          not-yet: "Wait for something real to remark on before you open with {{ person.obj }}, as it will not take long."
          "no": "A clever line is unlikely to work on {{ person.obj }} as well as an ordinary question would."
          lead: "Skip the clever line with {{ person.obj }}, and ask about one particular thing that you have noticed."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been paying attention, so you probably know of something that {{ they.nom }} would enjoy being asked about."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: wanting the first sentence to do everything. A polished line can only be admired, and a bare “hey” leaves the other person all the work. Either way, there is nothing to say next."
          close: "Think about the second thing you will say, and the first will matter less. Ask {{ person.obj }} one easy question, follow up on the answer, and if the replies stay short, finish with a friendly word."
  asking-out:
    signs:
      - "ask me|her|him|them out"
      - "plan a real|proper? date, get a date with, go out with me, go on a date with me, ask for a date, take me out, ask me on a date"
    note: "Dates mostly happen because somebody names a day, and it matters very little which of you does."
    counsel: "Mention one thing that you would like to do and a day when you could, and ask whether {{ they.nom }} would come."
    avoid: [out.steadiness, failed.haste, failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "You have a good chance of a date with {{ person.obj }}, once somebody names a day."
          lead: "The way to a date with {{ person.obj }} is one simple invitation, with a place and a day in it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain friendliness. An invitation only turns strange when it is made to carry a whole declaration, and yours need carry nothing but coffee."
          against: "Against you was {{ card.nom }}, the search for the perfect line. But it {{ deed }}. People who want to say yes hardly notice the wording, and rather like the nerves."
          close: "It matters very little who asks, or how smoothly. If you have not asked before, try “I'd love to get a coffee with you, are you free on Saturday?” and take whatever {{ person.nom }} says as the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "A date with {{ person.obj }} is quite possible, but hints are unlikely to get you there."
          not-yet: "It may be worth a few more easy conversations with {{ person.obj }} before anyone mentions a date."
          "no": "The cards cannot promise a date with {{ person.obj }}, and no clever approach would guarantee one."
          lead: "To find out about a date with {{ person.obj }}, suggest it once, clearly, and make no an easy answer."
          for: "{{ card.nom }}, which {{ deed }}, is your care for how the other person feels. That alone will keep you from making it weird."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for staying vague in order to stay safe. “We should do something sometime” cannot be turned down, and for the same reason it never happens."
          close: "You cannot control the answer, only how comfortable it is to give. When you are already chatting with {{ person.obj }}, offer one plan, add “no worries if not”, and mean it."
  was-cold:
    signs: ["i was so? cold|rude|distant, i pushed him|her|them away, i ignored him|her|them"]
    note: "Someone who was met with coolness will have stopped trying out of respect, so the next move has to be yours."
    counsel: "Tell {{ they.obj }} that you were cooler than you meant to be, and that you would like another try if {{ they.nom }} would."
    avoid: [out.steadiness, failed.haste, failed.strain, failed.ideal]
  out-of-practice:
    signs: ["been <number> years, out of practice, forgotten how, rusty"]
    note: "Flirting has changed less than you fear, and is still mostly paying attention and looking pleased about it."
    counsel: "Get back into practice with one sincere compliment a day, to anyone, and save the best for the person you like."
  taken:
    signs: ["has a girlfriend|boyfriend|wife|husband|partner, he|she is married|taken|engaged"]
    note: "Someone who is already attached has a choice of their own to make, and no charm of yours can make it."
    counsel: "While {{ person.nom }} is attached, offer plain friendliness and no more, and stay open to people who are free."
  sworn-off:
    signs: ["sworn off, not ready for, not looking for, not interested, turned me down, rejected me, said no"]
    note: "Someone who has said no to romance needs to be believed, so offer only what you would be glad to give as a friend."
    "yes": "You have plenty to offer, but only {{ person.nom }} can choose to come closer."
    almost: "You may grow closer, though only on {{ person.its }} terms."
    not-yet: "{{ person.nom | capitalize }} does not look open to anything more at present."
    "no": "As things stand, more effort is unlikely to bring {{ person.obj }} closer."
    counsel: "Take {{ they.obj }} at {{ they.its }} word, and leave any change of mind to be announced without your asking."
    avoid: [out.warmth, out.openness, failed.silence, failed.ideal, failed.doubt]
  not-creepy:
    signs:
      - "creep*, weird, cringe, awkward, desperate, too much|keen|forward"
      - "without sounding, without seeming, without looking, without being, without scaring, coming on too strong, needy, cheesy, try hard, embarrassing myself, too obvious"
    note: "Attention stays welcome as long as it is easy to walk away from, and your caring about that is a good sign."
    counsel: "Say one friendly thing about something that {{ they.nom }} chose or did, and carry on only if you get a question back."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "You can flirt with {{ person.obj }} without being weird, and it may well be welcome."
          lead: "Flirt with {{ person.obj }} by being friendly, a little bolder than usual, and easy to walk away from."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for caring whether the other person is comfortable. That is what lets you notice a no, spoken or not, and stop there."
          against: "Against you was {{ card.nom }}, the self-consciousness that has you watching yourself from across the room. But it {{ deed }}. A bit of awkwardness is often rather endearing."
          close: "Good flirting is just offering a little and seeing whether it comes back. Compliment {{ person.obj }} on something chosen, such as a jacket or a joke, and end the chat while it is still going well."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "You can catch {{ person.its }} interest, as long as you go one small step at a time."
          not-yet: "It may be too soon to flirt with {{ person.obj }}, so start with ordinary conversation."
          "no": "Trying harder to be noticed is unlikely to work on {{ person.obj }}, so keep it simple."
          lead: "The way not to be weird with {{ person.obj }} is to say hello, keep it short and follow {{ they.its }} lead."
          for: "{{ card.nom }}, which {{ deed }}, is your consideration. You would sooner miss a chance than make somebody uneasy, and that is a good place to start."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for too much planning. After weeks of rehearsal you are on chapter ten, while {{ person.nom }} is still on page one."
          close: "Let things move only as fast as you are both moving. Ask one easy question, and carry on if you get one back. If the answers stay short, smile and leave it."
  obsessed:
    signs: ["obsessed, addicted, crazy about|for, chase me, beg*, wrapped around"]
    note: "Obsession cannot be arranged and is tiring to live with, but being looked forward to is well within reach."
    counsel: "Forget obsession, and aim to be the best half hour of {{ they.its }} week, with a full week of your own."
  rival:
    signs: ["choose~|pick~ me, over her|him, other girl|guy|woman|man, competition"]
    note: "Treating it as a contest keeps your eyes on the rival, when only one person's company matters here."
    counsel: "Stop keeping track of the rival, make one plan with {{ they.obj }}, and notice whether you are treated as a first choice."
  role:
    signs: ["more than the, not just his|her|the, it guy, childminder, nanny, babysitter"]
    note: "Being useful makes you easy to take for granted, so it matters to be seen when you are not helping with anything."
    counsel: "Once the job in hand is done, stay for five minutes of talk that has nothing to do with it."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} could well come to see you as more than a helpful face."
          lead: "Let {{ person.obj }} see you when you are not being useful, with opinions and a life of your own."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already have {{ person.its }} trust and a reason to talk, which is the part that takes most people months."
          against: "Against you was {{ card.nom }}, the routine. You meet for a purpose, deal with it and part, so the rest of you never comes up. It {{ deed }}, and there is room now to change the subject."
          close: "The goodwill is there, and only needs something besides the usual task to work with. Next time, mention a thing that you are excited about, and ask {{ person.obj }} something unrelated. If the talk runs on, suggest a coffee with no job attached."
      failed:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} might see you differently, but only away from the usual favours and tasks."
          not-yet: "{{ person.nom | capital }} does not know enough of you yet to see more than the helpful part."
          "no": "Being even more helpful is unlikely to make {{ person.obj }} see you romantically."
          lead: "To be more than useful to {{ person.obj }}, offer a little less help and a little more of yourself."
          for: "{{ card.nom }}, which {{ deed }}, is your kindness. {{ person.nom | capital }} has good reason to think well of you, and that is no bad place to begin."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope that enough good turns will add up to a romance. They usually add up to gratitude. Meanwhile {{ person.nom }} may have no idea that anything else is on offer."
          close: "Find out whether your company is wanted when nothing needs doing. Bring up something from your own life, and see if any curiosity comes back. If the talk keeps returning to business, take that as your answer, especially where a job is involved."
  friend:
    signs: ["friendzone*, friend zone*, more than a friend|mate, just a friend, my best? friend"]
    note: "A friend already likes you, so the task is only to let one new thing be noticed."
    counsel: "Invite your friend to something a little more like a date than usual, and make no joke of it."
  shy:
    signs: ["shy, quiet, reserved, introvert*, open up"]
    unless: ["i am _? shy|quiet|reserved"]
    note: "Quiet people often warm up side by side, over something to do, sooner than face to face."
    counsel: "Ask {{ they.obj }} one easy question about what you are both doing, and leave a longer pause than feels natural."
    avoid: [failed.haste, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, haste]
          "yes": "You have a good chance of getting closer to {{ person.obj }}, if you go gently."
          lead: "The way to someone as quiet as {{ person.nom }} is side by side, with something to do and no audience."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your having noticed someone who makes no bid for attention. Quiet people are used to being talked over, and remember whoever waits for the end of the sentence."
          against: "Against you was {{ card.nom }}, the reserve that is so hard to read. But it {{ deed }}, so you should soon be able to tell shyness from a wish to be left in peace."
          close: "An easy chat will tell you more about {{ person.obj }} than dazzle would. Ask about something that you are both doing, then let the pause run. If questions come back, you are getting somewhere, and if none do, that is your answer."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, silence]
          almost: "You could get closer to {{ person.obj }}, though more slowly than you would like."
          not-yet: "{{ person.nom | capital }} may need to get used to you before there is any room for flirting."
          "no": "Bold flirting is unlikely to win someone as reserved as {{ person.nom }}, so try plain friendliness."
          lead: "With {{ person.obj }}, a little friendly talk now and then will do more than any big move."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are asking what would suit this person, which is a better beginning than a good line."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against filling the silence. The quieter they are, the harder you work, until a shy person feels like the only member of an audience."
          close: "You will seem more inviting if you leave {{ person.obj }} some room. Say hello, make one easy remark and go on your way. Quiet can mean shy or not interested, so see whether you are ever approached in return."
  i-am-shy:
    signs: ["i am _? shy|quiet|nervous, i freeze|panic|blush"]
    note: "Shyness is far less off-putting than it feels from inside, and a little of it is rather flattering."
    counsel: "Prepare just one sentence for next time, and count it a success if you say it, blush and all."
  online:
    signs: ["mutuals, my|her|his story, dm~, insta*, snap*, online, over|by text"]
    note: "On a screen, matching the other person's length and pace does more than any clever line."
    counsel: "Answer the next message with one easy question, and once the chat is flowing, suggest meeting."
  unnoticed-flirting:
    signs: ["been flirting, hint~, oblivious, clueless"]
    note: "Flirting that is subtle enough to be safe is usually subtle enough to be missed."
    counsel: "Swap the hints for one sentence that cannot be mistaken, such as that you would like to take {{ they.obj }} out."
    avoid: [out.steadiness, failed.haste, failed.strain, failed.doubt]
  work:
    signs: ["coworker, colleague, boss, at|from work, office, manager"]
    note: "At work, keep every approach light enough that you could both be comfortable on Monday whatever came of it."
    counsel: "Suggest one coffee outside working hours, and if it is not taken up, go back to being a good colleague."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "You have a good chance with {{ person.obj }}, if you let it grow at coffee-break speed."
          lead: "Get closer to {{ person.obj }} by talking about something other than work, a few minutes at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. Working in the same place gives you what most admirers lack: another chance to say hello tomorrow. Nothing has to be achieved in a single conversation."
          against: "Against you was {{ card.nom }}, the professional manner that you both wear all day. It is hard to be fancied while discussing a deadline. It {{ deed }}, so there is room to be more yourself."
          close: "A few real chats should be enough for {{ person.obj }} to see more than a colleague. Ask about the weekend, and remember the answer. If the questions start coming back, suggest a coffee that would be easy to decline."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} could warm to you, but is likely to be cautious because of work."
          not-yet: "It is too soon to make a move on {{ person.obj }}, so stay friendly colleagues for now."
          "no": "{{ person.nom | capital }} may prefer to keep things professional, however charming you are."
          lead: "The best way to get closer to {{ person.obj }} is to be easy company at work, with no pressure at all."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. At work {{ person.nom }} can see how you treat people on an ordinary bad day, which is more attractive than any line."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the workplace itself. People have to be pleasant there, so a smile proves little. And whatever happens, you both have to come back on Monday, with colleagues looking on."
          close: "Be good to work with, and give {{ person.obj }} room to choose more. Mention a group lunch or a drink after work, once. If {{ they.nom }} should come and seek you out, that is encouraging; if not, nothing at work has been spoilt."
  gym:
    signs: ["gym, run club, climbing, yoga"]
    note: "People who are exercising are easiest to talk to on the way in or out, once the headphones are off."
    counsel: "After the next session, ask {{ they.obj }} how it went, give your name, and leave it there until next time."
  class:
    signs: ["class, in art|biology|maths|math|chem|chemistry|english|history|science, school, lecture~, my course"]
    note: "Studying in the same place gives you a ready-made subject and another chance every week."
    counsel: "After the next class, ask what {{ they.nom }} made of it, and walk the same way for a minute."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "You have a good chance of getting {{ person.obj }} to like you, one class at a time."
          lead: "Get closer to {{ person.obj }} by saying one easy thing each class, until talking is just what you two do."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a timetable that keeps putting you in the same room, and the same work to groan about. Most people with a crush would love that much help."
          against: "Against you was {{ card.nom }}, the hunt for something brilliant to say, which usually lasts until everyone has packed up. It {{ deed }}, and something ordinary will work better anyway."
          close: "Lots of short chats will get you further than a big moment. Next class, ask {{ person.obj }} what {{ they.nom }} made of the last assignment, and keep talking as you walk out."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} could get to like you, but it will take some talking outside class."
          not-yet: "{{ person.nom | capital }} may need to know you as a classmate before anything more is possible."
          "no": "Just being in the same class is unlikely to make {{ person.obj }} notice you."
          lead: "Start by giving {{ person.obj }} a hello and a real question, since sitting nearby will not do it."
          for: "{{ card.nom }}, which {{ deed }}, is another chance every time the class meets. If one attempt comes out wrong, there is always next week."
          against: "Against you is {{ card.nom }}, which {{ deed }}. A class is a place where everybody faces the front and keeps quiet. You can feel as if a great deal has happened, while {{ person.nom }} has only been taking notes."
          close: "Use the two minutes before and after, when people are allowed to be people. Ask about the work, and offer an opinion of your own. If {{ person.nom }} never starts a chat in return after a few tries, stay friendly and ease off."
  on-duty:
    signs: ["barista, bartender, waiter, waitress, cashier, at the _ place|shop, cafe"]
    note: "Anyone who is working has to be pleasant, so go by what is offered beyond the job."
    counsel: "Keep it brief while {{ person.nom }} is working, and if the warmth seems personal, leave your number once."
  neighbour:
    signs: ["neighbour, neighbor, next door"]
    note: "With a neighbour there is always another hello coming, so no single one has to achieve anything."
    counsel: "Turn your next hello with your neighbour into two minutes' talk, and remember one thing to ask about afterwards."
  notice:
    signs:
      - "notice me, attention, look twice, catch the|his|her eye"
      - "get noticed, notices me, stand out, see me as, on his|her radar, know i exist, look my way, look at me, turn his|her head"
    note: "Being noticed seldom takes anything dramatic, and a hello with a name in it does most of the work."
    counsel: "Next time you pass {{ they.obj }}, look up, smile and say something, however ordinary."
    avoid: [failed.haste, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You can get {{ person.obj }} to notice you, and it will take less than you think."
          lead: "The way to get {{ person.obj }} to notice you is to say hello, by name, and ask something."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for friendly attention. People notice whoever seems pleased to see them, long before they notice a haircut."
          against: "Against you was {{ card.nom }}, the instinct to look away just when {{ they.nom }} might look back. It {{ deed }}, so that should get easier. From outside, a well-hidden crush looks exactly like having no interest."
          close: "You will be noticed sooner for being friendly than for being impressive. Next time you are near {{ person.obj }}, make one remark about whatever is going on around you, and smile as you go."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may well notice you, but only if you speak first."
          not-yet: "{{ person.nom | capital }} has not had much chance to notice you yet, so give it time."
          "no": "Trying harder to catch {{ person.its }} eye is unlikely to work by itself."
          lead: "To get {{ person.obj }} to notice you, drop the hints and have one ordinary conversation."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You pay attention to people, and that makes you good to talk to once the talking starts."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the private performance, the chosen outfit and the slightly louder laugh. It takes up your whole day, and the audience has no idea that it is on."
          close: "You cannot make {{ person.obj }} take an interest, but you can be easy to talk to. Ask one simple question when there is a natural chance. If nothing comes back, save your effort for people who look up when you arrive."
  make-them-move:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is likely to make the move, given a clear sign that you would welcome it."
          lead: "To get {{ person.obj }} to make the move, show that you are keen and then leave room to be asked."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your best hint is how pleased you look to hear from {{ they.obj }}. Most people only chase when they are fairly sure of catching up."
          against: "The hitch was {{ card.nom }}, the fear of asking and being turned down. But it {{ deed }}, so any nerves on that side should be easing."
          close: "A little encouragement will do more for those nerves than playing hard to get. Mention a place you have been wanting to try and a day you are free. Then stop talking, and let {{ person.obj }} do the asking."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may well make the move, but will need a plainer hint than you think."
          not-yet: "{{ person.nom | capital }} does not look ready to make the first move just yet."
          "no": "As things stand, do not count on {{ person.obj }} to do the chasing."
          lead: "You are likelier to get {{ person.obj }} to make a move with one obvious hint than by acting cool."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You like {{ they.obj }} and would be glad to be asked, so you have nothing to fake."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: hints that are too easy to miss. What feels shameless to you can look like ordinary politeness from outside. And playing hard to get looks very much like not being interested."
          close: "Since you really are keen, let it show enough to be noticed. Say once, with a smile, “You should ask me out some time.” After that the next move belongs to {{ person.obj }}, and you need not keep hinting."
  impress:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          "yes": "You have a good chance of impressing {{ person.obj }}, with a gesture that shows you have been listening."
          lead: "The way to impress {{ person.obj }} is to remember something {{ they.nom }} mentioned in passing, and act on it."
          for: "For you is {{ card.nom }}, which {{ deed }}: you pay attention to {{ person.obj }}. Anyone can buy roses, but it takes real interest to turn up with the book or the pastry that somebody spoke of weeks ago."
          against: "{{ card.nom }} is the idea that you have to be dazzling. That makes people talk too much and spend too much. But the card {{ deed }}, so you can drop the performance."
          close: "A little thought goes further than any amount of dazzle. Think of one thing {{ person.nom }} has told you about liking, build a simple invitation around it, and offer it once, in a way that is easy to turn down."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, haste]
          almost: "You may well impress {{ person.obj }}, though with something simpler than you have in mind."
          not-yet: "Find out more about what {{ person.nom }} enjoys before you try to impress {{ they.obj }}."
          "no": "A grand gesture is unlikely to win {{ person.obj }}, and could feel like pressure."
          lead: "To impress {{ person.obj }}, keep the gesture modest and personal, and put your effort into listening."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are willing to go to some trouble for another person's pleasure, and that is attractive in itself."
          against: "{{ card.nom }}, which {{ deed }}, warns of overdoing it. A big display leaves the other person with nothing to do but applaud, and wondering what is expected in return. Meanwhile you are too busy checking how it went down to be good company."
          close: "All that effort will go further once you know what would actually delight {{ person.obj }}. Ask about {{ they.its }} idea of a perfect day off, and remember the answer. Later, offer one piece of it, in a way that is easy to decline."
out:
  warmth:
    with: silence
    why: "The surest way to {{ person.its }} heart is the kindness that comes naturally to you."
    for: "You are warm in an attentive way. You remember what people tell you, and being remembered is very hard to resist."
    against: "Any shyness is easing, and it is getting easier to say something personal."
    close: "So show {{ they.obj }} that you have been listening. Bring up something that you know matters to {{ they.obj }}, and ask how it is going."
  openness:
    with: strain
    why: "What will draw {{ person.obj }} to you is having fun in your company."
    for: "You have a playful streak and a readiness to try things, and people feel livelier for being near it."
    against: "Any strain of trying to impress is easing, and your best side shows more easily without it."
    close: "So you can afford to be playful. Suggest something small that would be fun for you both, and make it easy to decline."
  steadiness:
    with: haste
    why: "You win {{ person.obj }} over by being good company again and again, in small doses."
    for: "You are consistent, and {{ they.nom }} can be sure of the same welcome each time. That makes seeking you out an easy habit to form."
    against: "There is less need to hurry than it seems, and a short, pleasant chat can be enough for one day."
    close: "So keep your chats short and regular, and give them time to work. End the next one while you are both still enjoying it."
failed:
  ideal:
    with: clarity
    why: "Your best chance with {{ person.obj }} is to let your own tastes show, even where the two of you differ."
    for: "You know who you are, what you find funny and what bores you. Those particulars are what a person gets attached to."
    against: "It is tempting to try to be {{ they.its }} perfect match, and hide whatever does not fit. That is hard to keep up, and leaves {{ they.obj }} little to remember you by."
    close: "So let {{ they.obj }} see what you are really like. Own up to a taste that {{ they.nom }} may not share, and talk about it with enthusiasm."
  haste:
    with: steadiness
    why: "The way to get closer to {{ person.obj }} is to leave room for {{ they.obj }} to take a step too."
    for: "You are patient, and you can make a friendly gesture without needing anything back at once."
    against: "Eagerness makes it tempting to follow one friendly gesture with three more. If you make every move yourself, you never find out whether {{ they.nom }} would have made one."
    close: "With a little patience, you can take it in turns. Make one small approach, and wait for one in return before you make another."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} is more likely to warm to you once your liking is out in the open."
    for: "You have a kind heart, and you see good things in {{ they.obj }} that most people miss."
    against: "It is tempting to keep those thoughts to yourself, in case they give you away. But then {{ they.nom }} will never know how much you appreciate {{ they.obj }}."
    close: "So say one of those kind things out loud. Choose something that {{ they.nom }} did or said, and tell {{ they.obj }} why you liked it."
  doubt:
    with: openness
    why: "The best way to get closer to {{ person.obj }} is to ask questions and really listen."
    for: "You have real curiosity, and you ask the kind of question that people enjoy answering."
    against: "Self-doubt can keep you wondering how you are coming across. Then you miss what was just said, and with it the natural thing to say next."
    close: "The more curious you are about {{ they.obj }}, the less you will worry about yourself. When a subject seems to interest {{ they.obj }}, ask a second question about it."
  strain:
    with: support
    why: "You are likely to be most attractive to {{ person.obj }} when you are not trying at all."
    for: "You have people who bring out your best, and among them you are funny and relaxed without trying."
    against: "It is tiring to plan everything that you wear, say and send. By the time you see {{ they.obj }}, you can be too tense to be yourself."
    close: "So take a few days off from trying, and see the people who help you relax. Do something fun with them, and you will have a story for {{ they.obj }} too."
  others:
    with: clarity
    why: "Getting closer to {{ person.obj }} will take your own judgement more than anybody's tactics."
    for: "You have good sense about people, and you can tell when someone is enjoying a conversation."
    against: "Other people are full of advice, such as replying late or seeming busy. None of it was meant for {{ they.obj }}, and it would only make you harder to trust."
    close: "Your own good sense is a better guide than their advice. Think when {{ they.nom }} seemed most at ease, with you or anyone, and take your cue from that."
