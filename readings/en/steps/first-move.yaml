# Whether to show interest first: a smile, a like, a number, a kiss. How well they know each other is not known.
doing: "making the first move"
"yes": "The cards favour a small first move from you."
almost: "Make the first move, once you have thought of a gentle one."
not-yet: "Hold back the first move until you know a little more."
"no": "As things stand, the cards would leave the first move to {{ person.obj }}."
advice: "Think of the smallest step that would still be unmistakable."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt]
      "yes": "Make the first move{% if known %} with {{ person.obj }}{% endif %}, and keep it light enough to be easy to answer."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simple friendliness. A first move need only show that you would like to talk, and most people are flattered whatever they decide."
      against: "Against you was {{ card.nom }}, the fear of looking foolish, which makes a few words seem like a public event. It {{ deed }}, so the moment should feel more ordinary than you expect."
      close: "There is nothing foolish about being friendly, even if it goes no further. When a natural chance comes, say hello to {{ person.obj }} and ask one easy question. If the answer is warm, carry on. If it is only polite, smile and leave it there."
  failed:
    - helps: [clarity]
      hinders: [ideal, haste]
      almost: "Make a move, but first look for a sign that {{ person.nom }} would welcome it."
      not-yet: "Wait for a more natural opening with {{ person.obj }} before you make a move."
      "no": "Do not make a bold move just now, as it could take {{ person.obj }} by surprise."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are good at noticing people, and that will tell you more than any amount of planning."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you may be several steps ahead. What feels overdue to you could come out of the blue to someone else, and surprised people tend to back away."
      close: "You will know a real opening when you see one, so there is no need to leap. If your paths cross in the ordinary way, notice whether {{ person.nom }} starts a conversation or keeps one going. That would be the time for a first move."
    - helps: [warmth]
      hinders: [others, doubt]
      almost: "Make your move, but pick a moment when {{ person.nom }} could easily say no."
      not-yet: "Hold off making a move until there is a better time and place to talk to {{ person.obj }}."
      "no": "Do not make a move as things stand, since it could put {{ person.obj }} on the spot."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It says your interest is a compliment, and nothing to be embarrassed about."
      against: "The problem is {{ card.nom }}, which {{ deed }}. It stands for the wrong time and place. Anyone who is busy, being watched or unable to walk away will be thinking about the awkwardness, and hardly about you at all."
      close: "Even a welcome first move can fall flat at a bad moment. Think about when {{ person.nom }} would be unhurried and at ease, and what you would say to a polite no. Until you have both answers, ordinary friendliness is plenty."
details:
  childs-teacher:
    signs: ["my kid|kids|child|childs|son|sons|daughter|daughters teacher, my kid|child|son|daughter is|s teacher"]
    "yes": "The cards favour a move, once your child has left that class."
    almost: "A move could go well, but it will keep until the school year ends."
    not-yet: "The cards would wait until the school year is over."
    "no": "The cards would make no move while your child is in that class."
    note: "A teacher may not be free to say yes to a parent, however much they would like to."
    counsel: "Stay friendly at the school gate for now, and save any invitation for after the last day of term."
  just-single:
    signs: ["just broke|split up, just got dumped, newly single, just out of a relationship"]
    unless: ["i|we just broke|split up, i just got dumped, i am newly single, i am just out of a relationship"]
    note: "Someone fresh from a break-up may welcome company long before they are ready to be wanted."
    counsel: "Be a friend for some weeks, and wait until {{ they.nom }} can get through a conversation without mentioning the ex."
    avoid: [failed.past, failed.ideal, failed.silence, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          "yes": "You can show {{ person.obj }} a little interest, as long as you go gently so soon after the break-up."
          dated: "{{ person.nom | capital }} may be ready for a clearer sign of your interest {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care enough to think about the timing. Someone who has just come out of a relationship is usually glad of company that is warm and wants nothing yet."
          against: "In the way was {{ card.nom }}, the relationship that has only just ended. But it {{ deed }}. You will be able to hear it fading, as the ex comes up less and you get asked more about yourself."
          close: "Be friendly now, and let the flirting grow only as fast as it is returned. Start an easy chat with {{ person.obj }} about anything but the break-up, and take care not to become the official shoulder to cry on."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "Show {{ person.obj }} your interest once the break-up has stopped being the main news."
          not-yet: "It is too soon after the break-up to make a move on {{ person.obj }}."
          "no": "Do not rush to make a move on {{ person.obj }} just because the relationship is over."
          dated: "Once the break-up has settled, a move on {{ person.obj }} could be better received {{ time }}."
          undated: "There is no good date for a move yet, as {{ person.nom }} needs to get over the break-up first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your liking is real enough to last a few more weeks, and you want to be more than a distraction."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the ex, who is gone from the relationship but probably not from the mind. What feels like an opening to you may be a miserable month to {{ person.obj }}, and even a yes now could be mostly about someone else."
          close: "Waiting gives you a better chance of being liked for yourself. Stay pleasant and unhurried, and look for signs of life, such as new plans and a whole conversation without the ex in it."
  close-to-home:
    signs: ["brother~|sister~ is? best? friend|mate, my neighbour|neighbor, same building"]
    note: "You will go on running into each other whatever happens, so the best move is one that you could both laugh off."
    counsel: "Find a few minutes' talk with {{ they.obj }} when nobody else is about, and see whether it runs on by itself."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Make a small move with {{ person.obj }}, of a kind that you could both laugh off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for liking someone whom you have seen in real life, being ordinary. That is better information than most people start with."
          against: "Against you was {{ card.nom }}, the thought of bumping into each other afterwards. But it {{ deed }}, and any awkwardness should be short. It lasts about as long as you act as though it should."
          close: "You can show some interest without making home ground uncomfortable. When you next pass the time of day with {{ person.obj }}, say that you always enjoy running into each other, and see what is done with that."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          almost: "Make a move with {{ person.obj }}, once you have thought about who else it would affect."
          not-yet: "Wait for a clearer sign from {{ person.obj }} before you make a move so close to home."
          "no": "Do not make a bold move on {{ person.obj }}, when you will have to keep meeting whatever happens."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your paths will go on crossing, so there is no last chance to be seized."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: no way out. With a stranger, a misjudged moment is gone by morning, but this one would be saying hello to you for years."
          close: "Being so close gives you time, so use it to be surer. Notice how the ordinary conversations with {{ person.obj }} go, and ask yourself whether you could take a no cheerfully."
  ask-help:
    signs: ["ask ... for help with, pretend* ... need help"]
    note: "An excuse to talk is fair enough, but you need not pretend to know less than you do."
    counsel: "Suggest working on it together, which gets you the same hour and needs no acting."
    avoid: [failed.past, failed.haste]
  kiss:
    signs:
      - "kiss*, lean in, snog"
      - "smooch*, make out with, peck on"
    "yes": "The cards favour a kiss, if the moment is plainly welcome to you both."
    almost: "A kiss could be right, once you are sure that it is wanted."
    not-yet: "Save the kiss until you know a little more."
    "no": "As things stand, the cards would leave the kiss to {{ person.obj }}."
    note: "Asking “May I kiss you?” spoils nothing, and it takes all the guesswork out."
    counsel: "When the moment comes, ask with a smile, and go only by a clear yes."
    avoid: [failed.silence, failed.others, failed.haste, out.warmth]
    failed:
      haste:
        with: steadiness
        why: "A kiss goes best when both people have seen it coming."
        for: "You can enjoy the time together without treating it as a run-up to anything."
        against: "Haste is the risk. Decide in advance that it must happen by a certain moment, and you will be watching the clock when you should be watching {{ they.obj }}."
        close: "So drop the deadline, and let the goodbye be a slow one. If {{ they.nom }} should linger too, that is the time to ask."
      doubt:
        with: clarity
        why: "Enjoying your company and being ready for a kiss are not quite the same."
        for: "You notice how people respond, and can tell someone who is staying close from someone who is being polite."
        against: "Doubt is the obstacle. While you are still guessing, a kiss would be a gamble for you and a surprise for {{ they.obj }}."
        close: "So wait until you have more than a guess. Say that you do not want the evening to end, and see what {{ they.nom }} will do with that."
      ideal:
        with: openness
        why: "A first kiss needs two willing people more than it needs the perfect setting."
        for: "You can laugh when something goes slightly wrong, which is useful where noses are involved."
        against: "The film version gets in the way. If the light and the timing must be just so, you will be too busy arranging them to notice what {{ they.nom }} would like."
        close: "So give up the script. Enjoy the next meeting for itself, and leave a quiet moment in it that either of you could use."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Go for the kiss, so long as {{ person.nom }} plainly wants it too."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for the kind of closeness that you can both feel, when the talk slows down and nobody is in a hurry to get their coat."
          against: "Against you was {{ card.nom }}, the fear of getting the moment wrong. It {{ deed }}, so there is no need to spend the whole time plotting. You do not have to guess, because you are allowed to ask."
          close: "A kiss goes best when you both know that it is coming. If the mood is there, say, “I'd really like to kiss you,” and let {{ person.obj }} come the rest of the way."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "Kiss {{ person.obj }} only after you have asked and had a happy yes."
          not-yet: "Save the kiss until you are surer that {{ person.nom }} wants it."
          "no": "The cards would not spring a kiss on {{ person.obj }} as things stand."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You like this person enough to be nervous, and to care how it would be received."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the kiss that has been scheduled in advance. Once you have settled on a time, you spend the evening watching for your cue, and stop noticing how the other person is actually feeling."
          close: "The kiss will keep, and it will be better for being wanted by you both. Take it off the plan and enjoy the company. If {{ person.nom }} keeps drawing closer, you can always ask."
  hand:
    signs: ["hold|take his|her|their hand, hold hands"]
    "yes": "The cards favour offering your hand."
    almost: "Offer your hand, once you both seem at ease."
    not-yet: "Wait a little before you reach for {{ person.its }} hand."
    "no": "As things stand, the cards would let {{ person.obj }} reach for your hand."
    note: "A hand left within easy reach asks the question, and lets the other person answer without a word."
    counsel: "Sit close enough for your sleeves to touch, and go by whether {{ they.nom }} will stay that near."
    avoid: [failed.silence, failed.haste, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Offer {{ person.obj }} your hand or your arm, because it has a good chance of being taken."
          for: "For you is {{ card.nom }}, which {{ deed }}: the ease of being side by side. When two people like each other, they tend to end up a little closer than the space requires."
          against: "Against you was {{ card.nom }}, the nerves that make six inches feel like a mile. But it {{ deed }}, and you need not spend the whole time thinking about your own arm."
          close: "This only takes a moment's nerve, and no speech at all. Hold out your hand where {{ person.nom }} can see it, smile, and wait to be met halfway. Nobody has ever minded a slightly damp palm."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Reach for {{ person.its }} hand, but ask first, even if it is only with a whispered “May I?”"
          not-yet: "Wait a little before taking {{ person.its }} hand, until you are both more relaxed."
          "no": "Don't take {{ person.its }} hand or arm by surprise, and let the closeness come from both sides."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is a sweet thing to want, and you care whether it would be welcome, which is most of getting it right."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the urge to get the move over with. If you are busy counting down from three, you can miss whether the other person is leaning in, or just holding the popcorn."
          close: "Holding hands is nicest when you both saw it coming. Leave yours within easy reach, enjoy the company, and see whether {{ person.nom }} moves any nearer. There will be other chances if this is not the day."
  old-photo:
    signs: ["old photo~|pic~|post~"]
    note: "Liking something old announces how far back you scrolled, which is a louder signal than you may intend."
    counsel: "Leave the old photo in peace, and save your like for the next new one."
    avoid: [failed.silence, failed.past, failed.ideal]
  on-duty:
    signs: ["postman, bartender, barman, barista, waiter, waitress, lifeguard, cashier, receipt, doing my kitchen|bathroom|garden, builder, plumber"]
    note: "Someone who is working has to be pleasant, so the kindest move is one that can be answered later or not at all."
    counsel: "If you do offer your number, do it on paper as you part, once, and be just as pleasant if nothing comes of it."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Offer {% if known %}{{ person.obj }} {% endif %}your number once, in a way that needs no answer on the spot."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a light touch. Someone at work can hardly ask you out, so if there is any interest, the first move probably has to be yours."
          against: "Against you was {{ card.nom }}, the worry that the smile is only part of the job. But it {{ deed }}. You do not have to solve that, because a number in a pocket can be used or lost in private."
          close: "You can show interest without putting anyone on the spot at work. Write your name and number with “no pressure”, and hand it over in parting. If no message comes, take that as the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          almost: "You can offer {% if known %}{{ person.obj }} {% endif %}your number, but first look for a sign beyond workday friendliness."
          not-yet: "Wait to make a move{% if known %} on {{ person.obj }}{% endif %} until you have had a chat that the job did not require."
          "no": "Do not make a move{% if known %} on {{ person.obj }}{% endif %} in the middle of a shift, when it is hard to refuse."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. Someone has brightened your day, and you are considerate enough to think before you act on it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the job. A person at work has to be pleasant and cannot walk off, so a smile tells you less than it would anywhere else."
          close: "Being considerate here means leaving the other person an easy way out. When you would be crossing paths anyway, say something friendly and brief, and see whether you get a question back that has nothing to do with work."
  give-number:
    signs: ["my real? number"]
    "yes": "The cards favour offering your number."
    almost: "Offer your number, once you have exchanged a few words."
    not-yet: "Keep your number back until you know a little more."
    "no": "As things stand, the cards would wait to be asked for your number."
    note: "Handing over your number leaves the choice with the other person, so nobody is put on the spot."
    counsel: "Keep your name and number ready on a slip of paper, for a moment when the talk is going well."
    avoid: [failed.past, failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "Give {{ person.obj }} your number, and leave the rest to the other side."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a move that puts nobody on the spot. You are handing over a compliment and a choice."
          against: "Against you was {{ card.nom }}, the wait to be asked, which could go on for years with two polite people. But it {{ deed }}, and you only need about five seconds of nerve."
          close: "A scrap of paper will settle what all the glancing cannot. Write your first name and number clearly, give it to {{ person.obj }} as you are leaving, and do it just the once."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, ideal]
          almost: "Give {{ person.obj }} your number, after you have had one real conversation."
          not-yet: "Wait to give {{ person.obj }} your number until you have talked a bit more."
          "no": "Do not hand {{ person.obj }} your number out of the blue."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Somebody has caught your eye, and you are willing to do something about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how little you know of each other. A number from a near stranger is flattering and hard to use, because there is nothing to write except “Hello, it's me from earlier.”"
          close: "Your number will mean more with a conversation attached. When {{ person.nom }} is not busy, say something friendly, and see whether you still want to hand it over five minutes later."
  get-number:
    signs:
      - "his|her number"
      - "ask for his|her|their digits|phone, ask for their number, give him|her my number, slip him|her my number, leave my number, swap|exchange numbers"
    note: "Offering your own number is often easier on both sides than asking for somebody else's."
    counsel: "Have one proper conversation first, and bring up numbers only if it ends with more to say."
    avoid: [failed.past, failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "Ask {{ person.obj }} for that number, or better still, offer yours."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simply wanting to talk again. Put like that, it is a nice thing for anybody to hear."
          against: "Against you was {{ card.nom }}, the wait for a natural way to bring it up. It {{ deed }}, and just as well, since there is none. Everyone who ever swapped numbers had five awkward seconds first."
          close: "The chance of another conversation is worth a moment's awkwardness. Next time you are talking, say that you have enjoyed it and offer your number. Then {{ person.nom }} is free to use it or not."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, doubt]
          almost: "Ask {{ person.obj }} for a number, once you have had a proper conversation."
          not-yet: "Talk to {{ person.obj }} a little more before you ask for a number."
          "no": "Do not ask for that number out of the blue, as it could put {{ person.obj }} on the spot."
          for: "{{ card.nom }}, which {{ deed }}, is your interest. Somebody has caught your attention, and that does not happen every week."
          against: "{{ card.nom }}, which {{ deed }}, warns of skipping a step. You may have been thinking about this for days while the other person has had no notice. A number given from surprise tends not to get answered."
          close: "Your interest will be more welcome when there is something to carry on talking about. If a chat with {{ person.obj }} comes naturally, see whether you get questions back. That would be the time to think about numbers."
  follow:
    signs: ["follow, friend request, add him|her, snap*"]
    "yes": "The cards favour sending that request."
    almost: "Send the request, once you are sure that your name would be recognised."
    not-yet: "Hold back the request until you know each other a little better."
    "no": "As things stand, the cards would let the request come from {{ person.obj }}."
    note: "A request is a much smaller event to receive than it is to send."
    counsel: "Whichever of you sends the request, leave the old posts alone, and wait for something new that you would really like to answer."
    avoid: [failed.haste, failed.ideal, failed.past]
    failed:
      doubt:
        with: clarity
        why: "Being connected online will not tell you what {{ person.nom }} feels."
        for: "You know how little thought you give to most of the people you follow, and can allow for that."
        against: "Doubt would get a great deal more to work on. How fast {{ they.nom }} responded and what {{ they.nom }} looked at could fill your evenings and settle nothing."
        close: "So be clear what you want from it. If that is a conversation, think of the conversation first, and let the button wait until then."
      haste:
        with: steadiness
        why: "The button matters less than what you do in the hour after pressing it."
        for: "You can make one small move and then leave it alone for a few days."
        against: "Haste is the risk. One tap leads easily to five likes and a message, and {{ they.nom }} would get them all at once."
        close: "So sleep on it, and take one step at a time. If you do connect, wait for something new that you would really like to answer."
      silence:
        with: warmth
        why: "A name on a screen means more when there has been some talk to go with it."
        for: "You come across as friendly in a way that no profile picture can manage."
        against: "Silence is the drawback of a follow. Two people can watch each other's posts for a year without exchanging a word."
        close: "So put a little friendliness first. Find a chance to say hello, and let swapping names online come out of that."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Add {{ person.obj }}, because it is a much smaller thing than it feels."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simple friendliness. A follow says “I know who you are and I do not mind,” which is hardly a proposal."
          against: "Against you was {{ card.nom }}, the feeling that one tap will reveal everything. But it {{ deed }}, and you can stop hovering. What has taken you all day will take the other person two seconds."
          close: "You have very little to lose, and an easier way of talking to gain. Tap the button for {{ person.obj }}, stay out of the photographs from three years ago, and put your phone down."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, ideal]
          almost: "Add {{ person.obj }}, once you have a reason to say hello as well."
          not-yet: "Wait until you have next spoken to {{ person.obj }}, and add each other then."
          "no": "Do not add {{ person.obj }} just to see what it makes happen."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are curious about someone and would like to be a bit nearer."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how little a follow settles. It gives you a whole new set of things to wonder about, such as who viewed what and how quickly, and still no conversation."
          close: "You will get further with a few words than with a button. Next time you have the chance to talk to {{ person.obj }}, mention something worth sending, and you will have your excuse."
  like:
    signs: ["like his|her story|photo|post|pic, react*"]
    note: "A like is far less obvious than it feels, and is as easily missed as noticed."
    counsel: "Save your like for something that you really do like, and be ready with a sentence if {{ they.nom }} should answer it."
    avoid: [failed.ideal, failed.past, failed.haste]
  back:
    signs: ["wink|smile|wave|flirt back"]
    note: "If you would only be returning a signal, the riskiest part has been done for you."
    counsel: "When the next signal comes your way, hold the look for a second longer than usual, and smile."
    avoid: [failed.doubt, failed.past, failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "Return the signal if you like {{ person.obj }}, because the brave part has been done for you."
          for: "For you is {{ card.nom }}, which {{ deed }}. Somebody has shown a bit of interest, and you were pleased enough to ask about it. Answering in kind promises nothing except that you noticed."
          against: "Against you was {{ card.nom }}, the worry about looking keen. It can turn a two-second gesture into an afternoon's deliberation, while the other person concludes that they have made a fool of themselves. But it {{ deed }}, and this can stay light."
          close: "You risk very little by giving back what you were given. Match it with something of the same size, and let {{ person.obj }} have the next turn."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, haste]
          almost: "Return the signal from {{ person.obj }}, once you are sure that you want to and are not just being polite."
          not-yet: "Wait and see whether {{ person.nom }} does it again before you make anything of it."
          "no": "Do not answer one little signal from {{ person.obj }} with a big move."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been noticed, which is pleasant in itself, and you owe nothing in return."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of building a lot on very little. Some people send such signals after a week of gathering courage, and others hand them out like leaflets."
          close: "You can enjoy the attention without deciding yet what it meant. Stay as friendly with {{ person.obj }} as you would normally be, and notice whether anything follows that has actual words in it."
  note:
    signs: ["a note, post it"]
    note: "A note lets the other person blush in private, and needs only your name and one friendly line."
    counsel: "Write the note and keep it in your pocket, for a day when you are leaving anyway and {{ they.nom }} can read it in peace."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Give {% if known %}{{ person.obj }}{% else %}your crush{% endif %} the note, and keep it short, friendly and signed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the charm of something handwritten. A note shows that you took trouble, and lets the other person blush without being watched."
          against: "Against you was {{ card.nom }}, the dread of having it in writing if the answer is no. But it {{ deed }}. Two pleasant lines are nothing to be embarrassed about, even read twice."
          close: "A note is a kind way to ask, because it is easy to answer and easy to leave. Write one compliment, your name and how to reach you, and let any next move be theirs."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "Leave the note once you are sure {% if known %}{{ person.nom }}{% else %}your crush{% endif %} will know who it is from."
          not-yet: "Keep the note in your pocket until you and {% if known %}{{ person.nom }}{% else %}your crush{% endif %} have had a chat."
          "no": "A note out of the blue may puzzle {% if known %}{{ person.obj }}{% else %}your crush{% endif %} more than it pleases."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is a sweet idea, and a considerate one, since you are trying not to put anyone on the spot."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a note has no face or voice. The reader cannot see you smile, and if no reply comes, you may never know whether it was shyness, a no or the cleaner."
          close: "The same words will mean more when there is a friendly face to put to them. Say hello at the next natural chance, and let the welcome you get decide about the note."
  sit:
    signs: ["sit next|by|with|beside|near, move|change|swap seats"]
    note: "Choosing a seat is the most deniable move there is, and it makes talking almost unavoidable."
    counsel: "On a day when the seat is free anyway, ask whether it is taken, and have one ordinary remark ready."
    avoid: [failed.haste, failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Do sit next to {% if known %}{{ person.obj }}{% else %}them{% endif %}, as it is about the easiest first move there is."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have to sit somewhere, so nothing is being confessed. And once you are side by side, it is harder not to talk than to talk."
          against: "{{ card.nom }} is the feeling that the whole place will watch you cross the floor. They are all thinking about their own seats. It {{ deed }}, so the nerves should last about three steps."
          close: "Getting into the chair is all that you need to manage this time. Arrive a little early, ask {% if known %}{{ person.obj }}{% else %}them{% endif %}, “Is anyone sitting here?”, and make one remark about whatever is in front of you both."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, doubt]
          almost: "Sit next to {% if known %}{{ person.obj }}{% else %}them{% endif %} once you have said hello and have something to talk about."
          not-yet: "Sit nearby for now, and take the seat beside {% if known %}{{ person.obj }}{% else %}them{% endif %} when you are on hello terms."
          "no": "Do not make a sudden move to the seat beside {% if known %}{{ person.obj }}{% else %}them{% endif %} with nothing to say."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are regularly in the same place, so there will be other days and other seats."
          against: "The catch is {{ card.nom }}, which {{ deed }}: spending all your courage on sitting down. Then you are a foot away, staring straight ahead and breathing carefully. With empty seats all round, it can be puzzling for the other person too."
          close: "Let a few words come first, and the seat will follow naturally. Choose a place close by, say hi to {% if known %}{{ person.obj }}{% else %}them{% endif %} on the way in or out, and move up when you get a warm hello back."
  glances:
    signs: ["eye contact, staring, glanc*, looking at me"]
    note: "Looks can go on for months without settling anything, because each of you can always have imagined it."
    counsel: "Next time your eyes meet, add a smile, and see whether one comes back."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Say hello, because all those looks have gone about as far as looks can go."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being halfway acquainted already. You would not be a stranger coming out of nowhere, only a familiar face that turns out to have a voice."
          against: "Against you was {{ card.nom }}, the fear that you have imagined it. But it {{ deed }}. Even if you have, a hello is such an ordinary thing that nobody could hold it against you."
          close: "A few words will tell you more than another month of eye contact. Next time you catch each other's eye, say, “I keep seeing you here,” and give your name. If the answer is brief, smile and leave it."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, haste]
          almost: "You can go over and talk, but try a smile first and see whether it comes back."
          not-yet: "Wait to make a move until the looks have grown into a friendly hello."
          "no": "Do not jump straight from eye contact to asking for a date or a number."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your paths cross regularly, so nothing has to be achieved in one go."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how much can be built on a glance. You may be several chapters into this story, while the other person is on the first page, or was looking at the clock behind you."
          close: "Since you will see each other again, you can find out by easy stages. Try a passing remark about where you both are, at a moment when they are not busy, and see whether they start the next one."
  shy:
    signs: ["he|she is so|really|very? shy"]
    note: "A shy person may be delighted and still slow to show it, so a startled face is not yet an answer."
  stranger:
    signs: ["approach, go up to, dog park, gym, on the train|bus"]
    note: "With someone you hardly know, a remark about what is in front of you both does better than any line."
    counsel: "Begin with a nod and a hello when {{ they.nom }} can easily look up, and let a few of those go by before anything more."
    avoid: [failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Go and say hello, lightly, and in a way that is easy to walk away from."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are both in the same place, which gives you something to talk about. A remark about what is in front of you will do better than any line."
          against: "Against you was {{ card.nom }}, the wait for a perfect opening, which usually ends with watching them leave. It {{ deed }}. The worst likely result is twenty awkward seconds with a stranger."
          close: "A friendly hello risks very little, and will tell you more than any amount of looking. Pick a moment when they are not busy. If they ask you something back, stay; if not, smile and leave them to their day."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, doubt]
          almost: "Catch their eye first, and go over only if your smile is returned."
          not-yet: "Wait for a natural opening before you go up to a stranger."
          "no": "Do not march over with a line while they are busy with something else."
          for: "{{ card.nom }}, which {{ deed }}, is your readiness to notice a real person in a real room. That is rarer than it used to be, and worth keeping."
          against: "Against it is {{ card.nom }}, which {{ deed }}: how little you know. You have been thinking about them, but to them you would come out of nowhere. They may be taken, tired, or just enjoying not being spoken to."
          close: "Let them have a say in it before you cross the floor. Try a glance and a smile, once. A second look is your opening, while headphones or a turned shoulder mean that you can keep your seat and your dignity."
  compliment:
    signs: ["compliment*"]
    note: "A compliment is easiest to enjoy when it is brief and nothing is expected for it."
  track-down:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "It is worth one light try at finding your stranger, in a way that leaves them free to ignore it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a meeting that has stayed with you. Most conversations with strangers are gone by teatime, and this one may have lingered at the other end too."
          against: "Against you was {{ card.nom }}, the kicking of yourself for not asking at the time, and the fear that looking now would seem odd. But it {{ deed }}. One friendly attempt is a compliment, and only the detective work is not."
          close: "You can give chance a second go without hunting anybody. Choose one open route, such as a mutual acquaintance or a public note, let them be the one to answer, and stop there."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "Look for your stranger only in a way that you would be happy to tell them about."
          not-yet: "Give it a week before looking for your stranger, and see if the glow is still there."
          "no": "Do not go searching for this stranger, lovely as the meeting was."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can strike up something real with a person you have only just met, and that gift goes everywhere with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you know one pleasant scene and have been writing the rest. They may have a whole life with no vacancy in it, and being traced can feel very different from being remembered."
          close: "The best of that meeting is something you can have again. Leave the searching alone, go only where you would be going anyway, and next time a conversation goes that well, offer your number before it ends."
out:
  openness:
    with: ideal
    why: "You can show your interest lightly, and that is the best way to do it."
    for: "You are curious to see what happens, and able to enjoy a bit of flirting without needing it to lead anywhere."
    against: "The idea that you must wait for the perfect moment is fading. Quite ordinary ones have started to look good enough."
    close: "So take an ordinary moment and be a little playful in it. Offer one small sign that you have noticed {{ they.obj }}, and leave room for {{ they.obj }} to return it or not."
  warmth:
    with: silence
    why: "All that you need to do is let your liking show a little."
    for: "Your warmth puts people at ease, and attention from you feels friendly before it feels like anything else."
    against: "Any shyness about your interest is wearing off. Hiding it is hard work, and gives {{ they.obj }} nothing to respond to."
    close: "So be as friendly as you feel. Pay {{ they.obj }} one true compliment, about something that {{ they.nom }} chose or did, and see how it is received."
  clarity:
    with: doubt
    why: "You know that you are interested in {{ person.obj }}, and showing it commits you to nothing more."
    for: "You read people clearly, so you will recognise a welcome, and you would recognise polite reserve and respect it."
    against: "The guessing is losing its charm. You are getting to the point where you would sooner know than have another theory."
    close: "Stop guessing, and trust yourself to read {{ they.its }} response. Make one gesture that is small but hard to mistake, and then leave the next to {{ they.obj }}."
failed:
  haste:
    with: steadiness
    why: "Impatience could make you come on more strongly than you mean to."
    for: "You can take things steadily, and interest shown a little at a time gives {{ they.obj }} the chance to meet you halfway."
    against: "In a rush of courage it is tempting to do everything at once: pay the compliment, offer your number, suggest a date. {{ they.nom | capitalize }} might be too startled to feel pleased."
    close: "So go steadily, one small step at a time. Think of the ways in which you could show interest, and keep only the smallest in mind."
  doubt:
    with: clarity
    why: "It is natural to wait for a sign from {{ person.obj }}, but most signs can be read two ways."
    for: "You are observant, and you have the sense to know that a single glance proves very little."
    against: "Doubt keeps asking whether that was friendliness or something more. The wondering can make anyone awkward, so that your own signals are just as hard to read."
    close: "So use your good sense, and leave the glances out of it. Think whether {{ they.nom }} ever sought you out when there was no need, and count only those times."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} may not yet be sure that you are interested."
    for: "You are naturally warm, and with people who do not make you nervous it shows without any effort."
    against: "It is easy to go quiet around someone you like. From the outside that looks like indifference, so a sudden advance would only be puzzling."
    close: "So let some of that ordinary warmth reach {{ they.obj }} first. Be as friendly as you are to everybody else, and see what comes back."
  others:
    with: support
    why: "The thought of who else might notice makes a small gesture feel like an announcement."
    for: "You have a friend who wants this to go well, and who can keep it quiet."
    against: "It is hard to be natural while you are wondering who is watching and what they will say."
    close: "So confide in that one friend, and forget the rest of the audience. Describe the move that you have in mind, and ask for an honest opinion."
  ideal:
    with: openness
    why: "It is easy to wait for an approach so smooth that nothing could go wrong."
    for: "You have a light, playful side, and laughing when something comes out wrong is attractive in itself."
    against: "In your mind the moment is perfect and you know just what to say. Real chances are brief and a little awkward, so it is easy to let them all pass."
    close: "Since you can laugh at yourself, you do not have to be smooth. Imagine the clumsiest way that it could go, and think what you would say next."
  past:
    with: openness
    why: "Any nerves may have more to do with the past than with {{ person.obj }}."
    for: "You are open to someone new, or you would not have noticed {{ they.obj }} at all, and that curiosity is a good start."
    against: "One old embarrassment can make a person cautious for years. It is easy to hide your interest so well that nothing ever begins."
    close: "Give your attention to what makes you curious now. Choose one thing that you would like to know about {{ they.obj }}, and save it for an ordinary conversation."
  means:
    with: clarity
    why: "A first move needs the right moment more than it needs nerve."
    for: "You would rather know than go on guessing, and you can tell when someone is at ease with you."
    against: "The right moment may be hard to find. When there is a rush or an audience, even a welcome move can be awkward to answer."
    close: "So wait for a relaxed moment, and see how {{ they.nom }} may be feeling. Start with a little conversation, and go further only if it is plainly enjoyed."
