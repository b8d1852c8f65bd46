# Whether somebody secretly likes the asker, or who sent the flowers or the valentine. There may or may not have been a gift; the cards name nobody.
"yes": "Somebody does seem to be quietly fond of you."
almost: "You probably have an admirer, though a very cautious one."
not-yet: "If you have an admirer, that person is not ready to be known."
"no": "The cards cannot pick out an admirer for you just now."
dated: "An admirer may come out of hiding {{ time }}."
early: "You may get a small clue to an admirer {{ time }}."
undated: "The cards cannot say when an admirer might step forward."
whole:
  out:
    - helps: [warmth]
      hinders: [silence, doubt]
      "yes": "You do seem to have an admirer, and a rather shy one."
      lead: "Somebody seems to have a crush on you, and to be too shy to say so."
      who: "The cards give no name, but your admirer looks like {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the impression you make without trying. People mostly get admired while they are laughing at something or being kind to someone else, and have no idea that it is happening."
      against: "In the way was {{ card.nom }}, the shyness of someone who has a lot to lose by speaking. But it {{ deed }}, so the signs may get clearer."
      close: "You have made your impression already, so any next move is your admirer's to make. Notice who remembers things that you mentioned only once, and then ask yourself whether you like them back."
  failed:
    - helps: [warmth, openness]
      hinders: [silence]
      almost: "You may well have an admirer, though not one who is ready to own up."
      not-yet: "If somebody likes you, it may be a while before they let you know."
      "no": "No admirer is coming forward just now, which is not to say that nobody has noticed you."
      lead: "If somebody has a crush on you, they are hiding it well for now."
      who: "The cards give no name, but your likeliest admirer is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says there is plenty in you to like, whether or not anybody comes forward."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for secrecy, since most crushes are never confessed. Think of the people you have admired yourself, and how few of them ever found out."
      close: "You can be much admired and hear nothing about it, so do not take the silence to heart. Leave the detective work, and pay somebody an honest compliment. It makes you easier to own up to."
    - helps: [clarity]
      hinders: [ideal, doubt]
      almost: "You may well have an admirer, though the feeling could be friendly rather than romantic."
      not-yet: "It is too soon to say that you have an admirer, so wait for a clearer sign."
      "no": "There is no clear sign of a secret admirer for now, so do not build too much on a guess."
      lead: "Somebody may be fond of you, but there is too little to say who, or in what way."
      who: "It is too soon to name an admirer, but keep an eye out for {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you can tell when attention is real. You will know it when somebody keeps choosing your company."
      against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for the mystery itself. An unknown admirer can be anyone you like, and once you start looking for clues, every smile seems to be one."
      close: "A real admirer will give you more to go on than clues. For a couple of weeks, count only what is done openly and more than once, such as seeking you out or making a plan."
details:
  will-get:
    signs: ["will i get a valentine*, love letter in my future, will i get a love letter, will anyone send me"]
    "yes": "The cards see a fond message coming your way."
    almost: "Somebody may well write, if their nerve holds."
    not-yet: "If anyone means to write, they have not found the courage yet."
    "no": "The cards would not watch the letterbox this time."
    note: "Far more cards and letters are thought about than ever get sent, so the post is a poor count of who likes you."
    counsel: "Send a card yourself to someone who would never expect one, and enjoy the day from that side too."
    avoid: [failed.doubt, failed.haste, failed.others, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "A valentine or a loving note looks to be coming your way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for somebody's fondness, which has reached the stage of wanting to be written down."
          against: "Against you was {{ card.nom }}, the sender's nerves. But it {{ deed }}, so the thing should get sent. It may be only a line, and that line will have been through several drafts."
          close: "Someone looks ready to put it in writing, so do not overlook it for being modest. Read your messages with an open mind, and if a shy one pleases you, let the sender know."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "You may get a fond message, though perhaps not in an envelope or from the person you expect."
          not-yet: "Your valentine may be for another year, or some less obvious day."
          "no": "Do not watch the letterbox for a valentine this time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a romantic streak, and would make a very rewarding person to write to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: cold feet. Far more cards are picked up in shops than are ever posted, so the doormat is a poor count of who likes you."
          close: "You cannot make a love letter arrive, but you can be sure that one gets sent. Write a few lines to somebody you are fond of, even a friend, and buy yourself the chocolates."
  who-crush:
    signs:
      - "who has a crush, who has feelings, who fancies me, carrying a torch, under my nose"
      - "crushing on me, crush on me, anyone|anybody|someone|somebody actually? fancy|fancies me, has a thing for me, anyone|anybody|someone|somebody into me, sweet on me, who likes me, pining for me, who is in love with me"
    unless: ["who has a crush on me at|in, who fancies me at|in"]
    note: "The cards give no names, but a crush usually shows in who keeps happening to be where you are."
    counsel: "For one week, notice who looks at you first when everybody laughs, and keep what you see to yourself."
    avoid: [failed.doubt, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Somebody does seem to have a crush on you, and may be closer than you think."
          who: "The cards name nobody, but the person with a crush on you looks to be {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for the effect you have when you are not trying. People get crushes on someone laughing or explaining something, seldom on their best outfit."
          against: "Against you was {{ card.nom }}, your habit of putting every sign down to niceness. But it {{ deed }}, and you may be about to notice."
          close: "You have probably seen the signs already and explained them away. Think who brightens when you come in, and who laughs at your weaker jokes. If the answer pleases you, sit next to them."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, ideal]
          almost: "Somebody may have a crush on you, but is hiding it very well."
          not-yet: "If anybody has a crush on you, they are not ready to let you know."
          "no": "The cards cannot see a secret crush on you just now, though these things start quickly."
          who: "The cards cannot name anyone with a crush on you, but keep an eye out for {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are curious and ready to be surprised, which is a good state in which to be noticed."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little a crush gives away. Some people chatter and some can hardly say hello, so once you start looking, nearly everybody is a suspect."
          close: "You cannot spot every admirer, but you can make it easier for one to speak. Be a little warmer to the people you like, and give the quiet ones time to finish their sentences."
  uneasy:
    signs: ["creep*, stalk*, scared, scary, frighten*, following me, uneasy, unsettl*, freak* me"]
    note: "Attention that unsettles you is no compliment, so keep a record of it and tell somebody you trust."
  suspect:
    signs: ["who i think, a suspect, i suspect, my suspicion~, a hunch, hope|hoping it is|was, hope|hoping its"]
    "yes": "The cards think that your guess is a good one."
    almost: "Your guess may well be right, though you have no proof yet."
    not-yet: "It is too soon to be sure of your guess."
    "no": "The cards cannot confirm your guess."
    note: "The person responsible will be curious about how it went down, so notice who seems to be watching for your reaction."
    counsel: "Mention to your suspect how much pleasure it has given you, without asking anything, and watch the face."
    avoid: [failed.doubt, failed.past, out.openness]
  flowers:
    names:
      the tulips: "tulip~"
      the roses: "roses"
      the flowers: "flower~, bouquet, lilies, sunflowers, daffodils, peonies"
      the carnations: "carnations"
      the lilies: "lilies"
      the sunflowers: "sunflowers"
      the daffodils: "daffodils"
      the peonies: "peonies"
      the orchid: "orchid~"
      the bouquet: "bouquet"
      the chocolates: "chocolates"
      the cupcake: "cupcake~"
      the cookies: "cookies"
      the love hearts: "love hearts"
      the note: "left|put|wrote|sent ... note, anonymous|unsigned note"
      the letter: "anonymous|unsigned|love letter"
      the poem: "poem"
      the teddy bear: "teddy"
      the gift: "anonymous|mystery gift|present, who left|sent the gift|present"
      the postcard: "postcard"
      the sweets: "sweets"
      the candy: "candy"
      the balloons: "balloons"
    "yes": "There does seem to be real fondness behind {{ it }}."
    almost: "You probably owe {{ it }} to an admirer, though a cautious one."
    not-yet: "Whoever is behind {{ it }} is not ready to be known."
    "no": "The cards cannot say that {{ it }} meant romance."
    note: "Flowers have to be chosen, paid for and got to the right place, so somebody gave you a good deal of thought."
    counsel: "Put {{ it }} where they can be seen, say openly that they pleased you, and notice who looks pleased too."
    avoid: [failed.past, out.openness]
    failed:
      silence:
        with: warmth
        why: "Whoever chose {{ it }} wanted you to be pleased more than they wanted the credit."
        for: "You can take a kindness graciously, and that is what the giver is hoping to hear about."
        against: "Silence is the giver's shelter. With no name attached, they can enjoy your surprise and never have to risk your answer."
        close: "So let your pleasure be known. Say in company that {{ it }} made your day, and that you would like to thank somebody."
      doubt:
        with: clarity
        why: "Flowers can mean love, thanks or sympathy, and these came without a translation."
        for: "You can reason it out, since only so many people knew where {{ it }} would find you."
        against: "Uncertainty makes a suspect of everyone. By the second day, each friendly good morning sounds like a confession."
        close: "So begin with the practical clues. Look for a florist's label, think whom you have helped lately, and rule out the family first."
      haste:
        with: steadiness
        why: "The giver is likelier to own up than to be found out."
        for: "You can enjoy {{ it }} for a few days without knowing, and they will look just as well."
        against: "Impatience wants to go round asking. But thanking the wrong person is awkward, and the right one may deny it from fright."
        close: "So give the mystery as long as the petals last. Notice who asks, a little too casually, whether you have had a nice week."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "The cards read {{ it }} as a compliment, and your guess at the sender may well be right."
          who: "Whoever sent {{ it }} looks to be {{ kind }}, and probably knows you already."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for trouble taken. Flowers have to be chosen, paid for and got to the right place, so you were on somebody's mind for a good while."
          against: "In the way was {{ card.nom }}, the nerve that failed when it came to signing a name. It {{ deed }}, so the mystery may not last. Few people can send flowers and bear not to know how they went down."
          close: "The sender of {{ it }} probably wants to be found out, and you owe nothing for the trouble taken. Ask anyone who might have seen the delivery, and decide what you think once you have a name."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "Somebody meant {{ it }} fondly, but it may not be the person you have in mind."
          not-yet: "Whoever sent {{ it }} does not look ready to own up."
          "no": "The cards cannot confirm who sent {{ it }}, or that romance was the reason."
          who: "The sender of {{ it }} may be {{ kind }}, though the cards give no name."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Somebody thought that you should have flowers, and that much is true whoever it turns out to be."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the missing name, which leaves room for whichever one you would like best. Flowers can also mean thank you, cheer up or wrong address."
          close: "You can enjoy {{ it }} without deciding yet who the sender is. Ask whether anybody saw the delivery before you thank the wrong person. If the attention makes you uneasy, tell someone, since a gift obliges you to nothing."
  valentine:
    signs:
      - "valentine* card, a valentine, card ... no name, anonymous|unsigned card|valentine*, postmark"
      - "valentines day, for|this valentines, valentine rose|gift"
    "yes": "There does seem to be a real admirer behind that card."
    almost: "That card probably came from an admirer, though a cautious one."
    not-yet: "Whoever sent that card is not ready to be known."
    "no": "The cards cannot say that it was sent in earnest."
    note: "People who leave a card unsigned usually half hope to be guessed, and the wording is where they give themselves away."
    counsel: "Read the card once more for a turn of phrase that you know, then stand it somewhere visible and see who remarks on it."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "The cards see a real admirer for you this Valentine's, and a shy one."
          who: "The valentine seems to come from {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for real liking. A valentine has to be chosen, paid for and worried over, and few people go to that trouble without meaning it."
          against: "In the way was {{ card.nom }}, the shyness that leaves a name off. It lets someone speak up and hide at the same time. But it {{ deed }}, and such people usually half hope to be guessed."
          close: "Anyone fond enough to send a valentine will find it hard to keep the secret for long. Bring up Valentine's Day in company, and notice who takes a sudden interest in their shoes."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "You may well have a Valentine's admirer, though not one who is ready to own up."
          not-yet: "It may be some time before anyone puts a name to a valentine for you."
          "no": "The cards cannot promise you a secret romance behind a valentine this time."
          who: "If there is an admirer behind a valentine, look for {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are somebody people can be fond of, in February and the rest of the year."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little a valentine proves. An unsigned one may be from a sweetheart or a well-meaning aunt, and plenty of real admirers never get as far as the shop."
          close: "Enjoy the wondering, but do not let the post decide how liked you are. Send a card yourself to a friend who would not expect one, and sign it."
  santa:
    signs:
      - "secret santa"
      - "kris kringle, kris kindle"
    note: "Secret Santa is perfect cover for a soft spot, and the thought in the present tells you more than the price."
    counsel: "Say in front of everyone how much you liked the present, and see who finds a reason to ask about it later."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Your Secret Santa does seem to have a soft spot for you."
          who: "Your Secret Santa looks to be {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the thought behind the present. Your name came out of a hat, but anything better than a scented candle is somebody's own idea."
          against: "In the way was {{ card.nom }}, the secrecy. The game is perfect cover for being nicer than one would normally dare. But it {{ deed }}, and people who are proud of a present seldom stay hidden."
          close: "A Santa who likes you will want to know that the gift went down well. Say what you like about it where everyone can hear, and see who looks pleased."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "Your Secret Santa may well like you, but is unlikely to admit it over the wrapping paper."
          not-yet: "It is too soon to tell whether your Secret Santa has a crush on you."
          "no": "The cards see goodwill from your Secret Santa, but cannot call it a crush."
          who: "For your Secret Santa, the best guess is {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being thought about. Somebody has had to stand in a shop and ask themselves what you would like."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of reading too much into a present. A lavish one can mean devotion, or that the shop was closing and the giver panicked."
          close: "Take the gift as a kindness, and look elsewhere for signs of a crush. Thank your Santa out loud, then notice who still makes time for you in January."
  coffee:
    signs: ["paid for my, bought my|me a? coffee|drink|lunch, sent me? a drink"]
    note: "Paying for someone and slipping away is about as bold as a shy person gets, and it was meant to please you."
    counsel: "Go back at the same hour another day, and tell whoever serves you that you would like to say thank you."
    avoid: [failed.past, failed.others, out.clarity]
  online:
    signs: ["ngl, anon, anonymous message~|text~|confession|dm~|post|account|comment~, confession~, tellonym, spotted page, unknown|wrong number, burner"]
    note: "An unsigned message takes very little nerve to send, so the real test is whether anyone follows it up under their own name."
    counsel: "If you answer at all, say only that you would rather hear it with a name attached, and give away nothing private."
    avoid: [failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "That unsigned message may well be from a real admirer, who has yet to prove it."
          who: "The cards give no name, but the sender of that message looks to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your being easy to like. There would be nothing surprising in somebody noticing, and wanting to say so."
          against: "Against you was {{ card.nom }}, the shyness that left the name off. But it {{ deed }}, so the sender may give themselves away. They will be longing to know what you made of it."
          close: "Take the compliment, and let the writer do the rest. Mention the message among friends, and see who goes pink. Share nothing personal unless it turns out to be somebody you already know and like."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "That unsigned message may be from an admirer, but not one who is ready to own up."
          not-yet: "You are unlikely to learn who sent that message for a while."
          "no": "Do not read a secret admirer into that message, because it could be a joke or a mistake."
          who: "The cards cannot unmask the sender, though anyone worth hearing from would be {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It was a pleasant thing to read, and you can keep that much whoever wrote it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: no name. Such a message takes five seconds and no courage, and could come from a friend, a stranger or a machine fishing for replies."
          close: "An admirer only really counts once they are willing to be known. Do not pay to find out or reply with anything private, and let the sender come forward if they mean it."
  repeated:
    signs: ["keep~ leaving|putting|sending, been leaving|putting|sending, every day|week|morning + someone|somebody|who"]
    note: "Once might be a whim, but doing it again and again takes planning, and some knowledge of your routine."
    counsel: "If you enjoy it, leave a thank-you in the same spot and ask for an initial, and if you do not, tell someone."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "Those repeated little offerings do look like the work of an admirer."
          lead: "Whoever keeps leaving things for you may mean it fondly, and is probably a regular part of your week."
          who: "The one who keeps leaving things for you looks like {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: the repetition. Once could be a whim or a mistake, but doing it again means that somebody is thinking of you in advance."
          against: "Against you was {{ card.nom }}, the shyness that leaves off the name. But it {{ deed }}, and the secret may not keep much longer. Anyone who goes to that trouble is dying to know how it was received."
          close: "Whoever is leaving these things will probably be known before long, and you owe them nothing for it. Mention it to the people around you, who may have seen something, and be honest about whether you like it."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "It may well be an admirer who keeps leaving things, though perhaps not the one you have in mind."
          not-yet: "Whoever keeps leaving things for you is not ready to own up yet."
          "no": "Do not assume that the things being left are romantic. They could be plain friendliness."
          lead: "Whoever keeps leaving things probably crosses your path often, but the reason is still unclear."
          who: "The one who keeps leaving things may be {{ kind }}, though that is too little to name anybody by."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody has taken trouble over you more than once, and you get to decide how you feel about that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: with no name attached, you can pin it on anyone. Soon every good morning sounds like a confession, and the person you would like it to be has become the chief suspect on no evidence at all."
          close: "Ask for a name before you spend any feelings on a guess. Let it be known that you would like the giver to come forward. If it ever stops feeling sweet, keep a note of the dates and tell someone."
  note:
    signs: ["a|the|love|anonymous note~|letter~|poem, post it, locker"]
    note: "Whoever leaves a note has to know where you will find it, which narrows the field a good deal."
    counsel: "Keep the note, and if you would like to know more, leave a line in reply where you found it."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "It looks as though you have a real admirer, and the note was meant just as it reads."
          lead: "The note probably came from someone who sees you often and is braver on paper."
          who: "The cards give no name, but they picture the writer of the note as {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for trouble taken. Somebody had to think what to put, learn where you would find it and wait until nobody was looking."
          against: "Against you was {{ card.nom }}, the missing signature, which has turned everyone you know into a suspect. But it {{ deed }}. People who leave notes can seldom bear not knowing how they went down."
          close: "Whoever cared enough to leave it will probably give themselves away. Mention within earshot of the likely people that the note made your day, and see who becomes very busy with something else."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "Somebody does seem to admire you, but the writer of the note may need a while to own up."
          not-yet: "Whoever left the note is not ready to be found out yet."
          "no": "You may never learn who left the note, though it can still be enjoyed."
          lead: "The note is likely to be from someone nearby who would much rather stay unknown for now."
          who: "No card can name the writer, but the note has the feel of {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You crossed somebody's mind, and they did something about it. Most such thoughts never get as far as a pen."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a blank where the name should be fills up with whoever you would like it to be. After that, even their handwriting starts to look similar."
          close: "Be slow to pin the note on anyone, however much you would like a name. Put it somewhere safe, think who would have known where to leave it, and see what a level-headed friend makes of it."
  gift:
    signs: ["chocolate~, gift~, a present, kitkat~, sweets, cookie~, teddy, parcel, on my desk|doorstep|car|bike"]
    note: "A present with no name asks nothing of you, though the choice of it shows how well the giver knows you."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "That unsigned present does look like the work of someone with a soft spot for you."
          lead: "The unsigned present probably comes from someone who knows you a little and would like to know you better."
          who: "The present may have come from {{ kind }}, though the cards give no names."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trouble taken. Somebody thought of you when you were not there, chose a thing, and worked out how to get it to you."
          against: "Against you was {{ card.nom }}, the missing name. But it {{ deed }}, so the secret may not keep. People who give anonymously nearly always want to know how it went down."
          close: "The giver is likelier to own up if the present seems to have been welcome. If it was, say so cheerfully among the people you see most, and notice who takes a sudden interest in the floor."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "The present may well be from an admirer, though perhaps not the one you have in mind."
          not-yet: "Whoever left the present does not seem ready to own up just yet."
          "no": "The present may be from a friend or well-wisher, with no romance intended."
          lead: "The unsigned present shows that someone thought of you, and leaves it open in what way."
          who: "The giver could be {{ kind }}, and may have meant it simply as a kindness."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Whoever it was, you were on somebody's mind, and a present with no name on it asks for nothing back."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the blank where the name should be. You can fill that with whoever you hope or dread it is, while the truth is often a kind soul who forgot the card."
          close: "Take the present as a kindness until someone tells you that it was more. Ask the likeliest friend outright, and think who could have known that you would like that particular thing."
  place:
    names:
      at work: "work, office, colleague~, coworker~, job, office, coworker~, colleague~"
      at school: "school, my class|year"
      at university: "uni, university, campus, lecture~"
      at college: "college"
      at church: "church"
      at the gym: "gym"
      among your friends: "my friends|mates, friend group, friend group, one of my friends"
      in your choir: "choir"
      in your class: "in my|our class, classmate~"
      in your building: "in my building"
      on your street: "on my street|road"
      on your team: "on my team"
      at your club: "my|the _? club"
      on your course: "on my course"
      on your commute: "my commute|train|bus"
      at camp: "at camp"
      in your halls: "my halls"
      in your dorm: "my dorm"
      at the library: "the library"
      at the café: "the cafe, coffee shop"
      online: "online admirer, someone|anyone online"
    "yes": "Somebody {{ it }} does seem to be quietly fond of you."
    almost: "You probably have an admirer {{ it }}, though a very cautious one."
    not-yet: "If anyone {{ it }} has a soft spot for you, it is still well hidden."
    "no": "The cards cannot pick out an admirer {{ it }} just now."
    note: "People who will have to see you again whatever you answer have every reason to be discreet."
    counsel: "Notice who {{ it }} goes out of their way to cross your path, and give that person five unhurried minutes."
    avoid: [failed.past]
    failed:
      others:
        with: warmth
        why: "It is hard to show a liking {{ it }} without an audience."
        for: "You are friendly to be around, and people who see you often have had time to notice."
        against: "Other people miss very little {{ it }}. Anyone with a soft spot for you will take care to treat you just like the rest, or even a shade more coolly."
        close: "So be easy to talk to away from the crowd. Notice who is different with you on the way in or the way out."
      doubt:
        with: clarity
        why: "Friendliness and fancying look much alike {{ it }}."
        for: "You see the same people often, so you can compare how each treats you with how they treat everybody."
        against: "Doubt can make something of any smile. When people are thrown together, sitting near you or saying hello proves very little."
        close: "So look for the exception. Ask yourself who does something for you that they do for nobody else, and does it more than once."
      silence:
        with: openness
        why: "Anyone {{ it }} who likes you has something to lose by saying so."
        for: "You are open to the idea, and could make room for a conversation that goes beyond the usual."
        against: "Silence is the safe course when you will both be back next week. A liking can last for a year on nothing but good mornings."
        close: "So offer an easy opening. Mention something that you plan to do at the weekend, and see who remembers to ask about it afterwards."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Somebody {{ it }} does seem to have a soft spot for you."
          who: "The cards give no name, but your admirer {{ it }} looks to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being seen often. Fondness grows very well on small, regular doses of a person, and you have been handing those out without knowing."
          against: "Against you was {{ card.nom }}, the discretion of someone who would have to face you again next week. But it {{ deed }}, so a sign may slip out soon."
          close: "An admirer {{ it }} will be careful, so look for small things. Notice who remembers what you said last time, and if you like who it turns out to be, stop for a longer chat."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, others]
          almost: "Somebody {{ it }} may like you, but is unlikely to let it show."
          not-yet: "Nobody {{ it }} seems ready to show an interest in you yet."
          "no": "The cards cannot pick out an admirer {{ it }} just now."
          who: "No admirer stands out {{ it }}, though the likeliest would be {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are open to being liked, and that makes a person much easier to approach."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody being on their best behaviour. Where people meet regularly and news travels, a crush and ordinary good manners look almost the same."
          close: "You will get further by deciding whom you like than by searching faces. Think who you are most pleased to see {{ it }}, and have one conversation with them that goes beyond the usual subjects."
  thinking:
    signs:
      - "manifest*, thinking about|of me, dream* about|of me"
      - "on someones|anyones mind, someone|somebody|anyone missing me, think|thinks about me, daydream* about me"
    "yes": "You do seem to be on somebody's mind."
    almost: "You probably cross somebody's mind more often than they let on."
    not-yet: "If you are on somebody's mind, that person is not ready to say so."
    "no": "The cards cannot pick out anyone dwelling on you just now."
    note: "Thoughts alone leave no trace, but people who think of you often tend to find excuses to turn up."
    counsel: "Notice who next sends you something that “made me think of you”, since that is as near to proof as it gets."
    avoid: [failed.doubt, failed.others, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Somebody does seem to be thinking about you, and fondly."
          who: "The person with you on their mind seems to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the impression you leave. Something you said and forgot at once may be what another person remembers on the bus."
          against: "Against you was {{ card.nom }}, the fact that thoughts make no noise. Being thought about all day feels exactly like not being thought about. But it {{ deed }}, so a sign may reach you."
          close: "Anyone who thinks of you often will sooner or later find an excuse to say hello. Watch for a message with no real reason behind it, and answer warmly if you like the sender."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "You probably do cross somebody's mind, though they may not be about to tell you."
          not-yet: "If someone is thinking about you, it may be a while before they let it show."
          "no": "The cards cannot pick out anyone dreaming of you just now, which does not mean that you are forgotten."
          who: "The likeliest person to have you in mind is {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to matter to someone. It is a good wish, and it makes you ready to notice people."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the fond thoughts that never get sent. You have had a few yourself lately, about people who have no idea."
          close: "Wondering who is thinking of you is a lonelier business than hearing from someone. Pick a friend who crossed your mind today, and write to say what reminded you of them."
  nobody:
    signs: ["at all, anyone ever|even, nobody, no one, even one"]
    note: "Most crushes are never confessed, so the number you have heard about is a poor guide to the number there have been."
    counsel: "Ask a friend you trust whether anyone has ever asked about you, and be ready to believe the answer."
    avoid: [failed.doubt, failed.others, failed.haste, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "It is very likely that somebody has had a crush on you and never found the nerve to say."
          lead: "You have probably been liked more often than you know, by people who kept it to themselves."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are more noticeable than you feel. People fall for a laugh, or a way of explaining things, that its owner has never thought twice about."
          against: "Against you was {{ card.nom }}, the silence that you have taken to mean nobody. But it {{ deed }}. Think of the people you have liked, and how few of them ever found out."
          close: "Never having been told is very different from never having been fancied. When someone next pays you a compliment or lingers to talk, allow that they might mean it, and stay a minute longer."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "Somebody may well like you, though too shyly for you to have noticed."
          not-yet: "It may be a while before anyone tells you that they like you, which does not mean nobody does."
          "no": "No admirer looks about to speak up just now, but that says nothing about how likeable you are."
          lead: "It may seem that nobody fancies you because most people hide a crush as carefully as they can."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have affection to give, and the wish to be somebody's favourite is about the most ordinary one there is."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is everything that goes unsaid. You only hear about the bold admirers, who are few. The rest avoid your eye and say something dull, which is easy to mistake for no interest at all."
          close: "Do not judge yourself by a count that leaves out all the shy people. Ask a good friend what someone would fall for in you, and listen to the answer without arguing."
  unnoticed:
    signs:
      - "have not noticed, has not said|told, do not know about, hidden feelings, secretly, in secret"
      - "too shy|scared|afraid to tell|say, not telling me, from afar, without me knowing, hiding feelings, hiding a crush, about to confess, oblivious, i not know about"
    note: "A hidden liking often looks like awkwardness, so do not rule out whoever goes a little quiet when you arrive."
    counsel: "Think of the person you would never have suspected, who always seems to have time for you, and look again."
    avoid: [failed.haste, failed.others, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Somebody does seem to have a soft spot for you, and to be keeping it to themselves."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the impression you make when you are not trying. That is the side of you that people fall for, and the one you never get to see."
          against: "In the way was {{ card.nom }}, plain shyness. It {{ deed }}, so a hint may slip out before long. A secret crush seldom looks romantic, and is more often somebody going oddly quiet or remembering a remark you forgot making."
          close: "A shy admirer needs to feel that speaking up would be safe. Notice who finds reasons to linger, and if you like them too, give the conversation five more minutes."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, ideal]
          almost: "Somebody may well like you in secret, but does not look close to saying so."
          not-yet: "If you have a secret admirer, it is too early for any sign to show."
          "no": "The cards cannot pick out a secret admirer just now, which says nothing about how likeable you are."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are open to being liked, and people find that much easier to approach than they do good looks."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the nature of secrets. A well-hidden crush looks exactly like no crush at all, so you could study everybody you know and end up none the wiser."
          close: "A liking that nobody mentions would not do you much good anyway. Ask yourself who you were hoping it might be. If a name comes, start a chat, and if none does, accept the next invitation with new people in it."
out:
  warmth:
    with: silence
    why: "It is probably someone you were once kind to, without thinking much of it, who admires you."
    for: "Your warmth goes out to people as a matter of course, and one of them has taken it to heart."
    against: "The secret is getting harder to keep. It is starting to show in small attentions and in conversations that go on longer than they need."
    close: "So go on being kind, and see who is especially kind in return. Notice who remembers something that you only mentioned once."
  clarity:
    with: doubt
    why: "You have probably sensed already where the admiration is coming from."
    for: "You are perceptive, and you pick up a change in someone's manner well before you could say what it was."
    against: "It is easy to fear that you are flattering yourself, but the idea is a perfectly reasonable one."
    close: "So you can afford to trust your first impression. Take the name that came to mind first, keep it to yourself, and decide whether you would be pleased."
  openness:
    with: others
    why: "Your admirer is likely to be someone you know only slightly."
    for: "You are open and lively with all sorts of people, so even a passing acquaintance can grow fond of you."
    against: "The fear of what others would say, which keeps a shy person at a distance, is fading."
    close: "As that person grows bolder, your friendliness will make it easier to speak. Spare a few words this week for someone you usually only nod to, and see who brightens."
failed:
  silence:
    with: warmth
    why: "Anyone who likes you in secret is probably too shy to risk your answer."
    for: "You are kind, and you would be gentle with a person's feelings even if you could not return them."
    against: "To a shy person, saying nothing feels safest. So you could be liked for a long time without ever hearing a word about it."
    close: "The more your kindness shows, the safer it will feel to speak to you. Give the quieter people around you an easy chance to talk."
  doubt:
    with: clarity
    why: "Any clues that you have could point to almost anyone."
    for: "You have a sensible head, and you know what would count as evidence and what is only good manners."
    against: "When you are unsure, any long look or quick reply can seem to be a sign. You can end up awkward with several people and no nearer to a name."
    close: "So be sensible, and go only by real evidence. Write down what has actually happened, and treat everyone as usual until you know more."
  ideal:
    with: openness
    why: "An admirer may not be the person you would have guessed, or hoped for."
    for: "You are open-minded about people, and you have changed your opinion of someone for the better before."
    against: "If you have an ideal person in mind, every hint seems to point to them. Real fondness from someone else could go unnoticed, or come as a disappointment."
    close: "So keep an open mind about who it could be. Think who has been reliably nice to you lately, and enjoy the thought without doing anything about it."
  others:
    with: support
    why: "Someone who likes you is less likely to say so if everyone starts guessing."
    for: "You have someone trustworthy on your side, who can enjoy a mystery with you and keep it quiet."
    against: "Other people can turn it into a game of guessing and teasing. A shy person who overheard that would deny everything for years."
    close: "So keep the guessing between you and the one you trust. Tell them what you have noticed, including anything that makes you uneasy, and ask what they make of it."
  haste:
    with: steadiness
    why: "Pressing for a name is the surest way to frighten a shy person off."
    for: "You are patient enough to leave a pleasant puzzle unsolved for a while."
    against: "Impatience makes it tempting to ask the likeliest person today. A wrong guess would embarrass you both, and a right one might be denied out of sheer fright."
    close: "If you can be patient, they have a chance to speak when they are ready. Ask nobody for a fortnight, and notice who keeps finding reasons to talk to you."
  past:
    with: support
    why: "It can be hard to believe that someone might like you without saying so."
    for: "You have people who think well of you already, and say better things behind your back than you suppose."
    against: "Any memory of being overlooked makes it easy to explain compliments away. You could take a real sign of interest for a joke or a mistake."
    close: "So start by believing the people who openly think well of you. The next time one of them praises you, say thank you and nothing else."
