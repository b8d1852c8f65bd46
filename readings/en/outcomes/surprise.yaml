# Whether somebody is planning a surprise or a present for the asker. The person may be a partner, friend or relative, and there may be no occasion.
"yes": "{{ person.nom | capitalize }} seems to have something nice in store for you."
almost: "{{ person.nom | capitalize }} probably has something in mind, though it may be modest."
not-yet: "Any surprise from {{ person.obj }} is still no more than a good intention."
"no": "The cards see no surprise on the way from {{ person.obj }} just now."
dated: "{{ person.nom | capitalize }} may have something to surprise you with {{ time }}."
early: "A hint of what {{ person.nom }} has in mind may slip out {{ time }}."
undated: "If {{ person.nom }} has a day in mind, the cards are keeping the secret."
whole:
  out:
    - helps: [warmth]
      hinders: [silence, doubt]
      "yes": "The cards think {% if known %}{{ person.nom }}{% else %}somebody{% endif %} has a nice surprise in store for you, so practise looking astonished."
      lead: "It looks as though {% if known %}{{ person.nom }}{% else %}somebody{% endif %} is up to something nice, and you will be glad when you find out."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that somebody has been thinking about what would please you. The surprise may be modest, but it has been chosen with care."
      against: "Against you was {{ card.nom }}, the unease of being kept in the dark. Even a lovely secret makes people behave oddly. But the card {{ deed }}, so you should not be wondering for long."
      close: "A good surprise is worth a little suspense. Ask no clever questions and open no cupboards. When the moment comes, say thank you for the plotting as well as the treat."
  failed:
    - helps: [openness]
      hinders: [ideal, doubt]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}Somebody{% endif %} may have a surprise for you, though probably a smaller one than you are imagining."
      not-yet: "If {% if known %}{{ person.nom }}{% else %}somebody{% endif %} has a surprise in mind for you, it is not ready yet."
      "no": "The cards see no surprise on the way{% if known %} from {{ person.obj }}{% endif %} just now, though they would be the last to be told."
      lead: "The cards suspect an ordinary explanation, and would not expect a surprise{% if known %} from {{ person.obj }}{% endif %} just yet."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You are easily delighted, which makes you a rewarding person to surprise."
      against: "The catch is {{ card.nom }}, which {{ deed }}. It warns that once you start hoping, everything looks like a clue. You could end up disappointed over something that nobody ever promised."
      close: "You do not have to wait for a surprise to have something to look forward to. Arrange a treat of your own for the next week or two, and invite someone along. Anything else that turns up will be a bonus."
details:
  secret-santa:
    signs: ["secret santa, kris kringle, white elephant, gift exchange"]
    "yes": "The cards see a decent present in the draw for you."
    almost: "Your present from the draw should be pleasant, if modest."
    not-yet: "Whoever drew your name may not have been shopping yet."
    "no": "The cards would expect socks, and be glad of anything better."
    counsel: "Mention something small that you like within everyone's hearing, and take some trouble over the name that you drew."
    avoid: [failed.delay, failed.doubt, failed.means, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, means]
          "yes": "Your Secret Santa looks like a good one, with a present that you will actually take home."
          lead: "Expect something small from your Secret Santa that shows you have been listened to."
          who: "The cards keep the secret, but your Santa looks like {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a giver who takes the job seriously. Somebody may already have been asking round about you, in what they believe is a casual manner."
          against: "Against you was {{ card.nom }}: the spending limit, and the long shadow of the novelty mug. But it {{ deed }}, so a little thought should triumph over the gift aisle."
          close: "Your Santa is willing, and could only do better with a clue. Mention something cheap that you love, clearly and in company, and put the same effort into the name that you drew."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, means]
          almost: "Your Secret Santa should come up with something decent, though possibly on the morning."
          not-yet: "Your Secret Santa does not seem to have done the shopping yet, so there is still time to hint."
          "no": "Expect socks or a mug from your Secret Santa, and be delighted by anything better."
          lead: "Your Secret Santa present is likely to be well meant, and either scented or edible."
          who: "No names are given away, but whoever drew you may be {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for goodwill. Whoever has your name would honestly like you to be pleased."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a person in a shop with ten minutes, a small budget and only two facts about you. That is how most of the world's candles come to be bought."
          close: "You can improve your chances by giving your Santa a third fact. Let it be widely known which chocolate you like, practise your pleased face, and remember that a mug can always go in next year's draw."
  nothing-planned:
    signs: ["planned nothing, nothing planned, no sign of"]
    hopeful: "From where you stand, a well-kept secret looks exactly like nothing at all."
    doubtful: "If the day matters to you, it is no cheating to mention it."
    counsel: "Ask whether you should keep that day free, which will either protect a plan or prompt one."
    avoid: [failed.doubt, failed.haste]
  santa:
    names:
      Santa: "santa, getting coal"
      Father Christmas: "father christmas"
      the tooth fairy: "tooth fairy"
      the Easter Bunny: "easter bunny"
      Saint Nicholas: "st|saint nick|nicholas, sinterklaas"
    "yes": "{{ it | capitalize }} seems to have something nice in store for you."
    almost: "{{ it | capitalize }} has not forgotten you, though it may not be just what you asked for."
    not-yet: "{{ it | capitalize }} is keeping very quiet about it for now."
    "no": "{{ it | capitalize }} never tells the cards, so you will have to wait and see."
    note: "It always helps to let a grown-up at home know what you are hoping for."
    unless: ["secret santa"]
    counsel: "Write or draw your three favourite wishes, and leave the list where a grown-up can help it on its way."
    avoid: [failed.means, failed.delay, failed.doubt]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [delay, doubt]
          "yes": "{{ it | capital }} has not forgotten you, and it looks as if something nice is on the way."
          lead: "{{ it | capital }} likes to keep the details secret, but the cards expect you to wake up smiling."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you are loved, and that your kind moments have been noticed. Nobody has to be good every single minute. Even grown-ups cannot do that."
          against: "The only trouble was {{ card.nom }}, which means waiting. The night before a special visit is the longest night there is! But it {{ deed }}, so morning will get here in the end."
          close: "Being asleep is the quickest way through the wait. Write a note or draw a picture for {{ it }} about what you are hoping for, and ask a grown-up at home to help you leave it in the right place."
      failed:
        - helps: [warmth, support]
          hinders: [silence, delay]
          almost: "{{ it | capital }} may well have something for you, though it might be different from what you expect."
          not-yet: "{{ it | capital }} is keeping it a secret for now, so you have a little longer to wait."
          "no": "{{ it | capital }} never tells the cards what is coming, so you will have to wait and see."
          lead: "{{ it | capital }} loves a surprise, and will not let even the cards have a peek."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you are a lovely person to give things to. What you get is never a score for how good you have been."
          against: "The tricky one is {{ card.nom }}, which {{ deed }}. That is the card of secrets, and it will not say a word. There are a great many children to visit, and sometimes a wish gets swapped for a different surprise."
          close: "You are loved just the same, whatever the secret turns out to be. Make a note for {{ it }} with your biggest wish and a little one too, and show it to a grown-up at home."
  wished-for:
    names:
      a PS5: "ps 5, playstation"
      a Switch: "switch"
      an Xbox: "xbox"
      a puppy: "puppy"
      a kitten: "kitten"
      a phone: "a phone|iphone, an iphone, new phone, iphone"
      a bike: "bike"
      flowers: "flowers, roses, roses, bouquet"
      a ring: "ring"
      a necklace: "necklace"
      a bracelet: "bracelet"
      earrings: "earrings"
      jewellery: "jewellery, jewelry"
      a watch: "a|the watch"
      perfume: "perfume"
      chocolates: "chocolate~"
      a handbag: "handbag, purse"
      a laptop: "laptop"
      an iPad: "ipad"
      AirPods: "airpods"
      headphones: "headphones"
      a Kindle: "kindle"
      a camera: "camera"
      a guitar: "guitar"
      a skateboard: "skateboard"
      a scooter: "scooter"
      Lego: "lego"
      a gaming PC: "gaming pc"
      tickets: "tickets"
      new trainers: "trainers, sneakers, jordans"
      a car: "a car"
      a pony: "pony"
      a hamster: "hamster"
      a weekend away: "weekend away"
      a cake: "a cake"
      breakfast in bed: "breakfast in bed"
    "yes": "The cards can see {{ it }} coming your way."
    almost: "Something nice seems to be coming, though it may not be {{ it }}."
    not-yet: "You may have to wait a little longer for {{ it }}."
    "no": "The cards would not count on {{ it }} this time."
    counsel: "Let it be known, just once, that you would love {{ it }}, and then leave room to be surprised."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "You have a good chance of getting {{ it }}{% if known %} from {{ person.obj }}{% endif %}, so practise looking surprised."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you know just what you want, and that makes things easy. People like giving a present that is sure to be loved."
          against: "Against you was {{ card.nom }}, the worry that nobody was listening. It {{ deed }}, so do not give up hope. People who are planning a present often pretend not to hear."
          close: "Your wish has probably been heard, so there is no need to keep repeating it. Mention {{ it }} once more at most, and then leave {% if known %}{{ person.obj }}{% else %}the giver{% endif %} the fun of choosing the moment. Have a proper thank-you ready."
      failed:
        - helps: [clarity, openness]
          hinders: [others, means]
          almost: "You might get {{ it }}{% if known %} from {{ person.obj }}{% endif %}, but you will probably have to say clearly what you would like."
          not-yet: "You may have to wait a bit longer for {{ it }} than you hoped."
          "no": "You may not get {{ it }} this time, and that does not mean you are loved any less."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know what you want, and that is a help to anybody who cares about you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It says that a present is somebody else's decision. There may be reasons you cannot see, such as the cost, the timing or simply not realising that it matters so much."
          close: "You know what you want, so the next step is to ask nicely. At a calm moment, {% if known %}tell {{ person.obj }}{% else %}say{% endif %} why {{ it }} would make you happy, and listen to the answer. There is a big difference between “no” and “not now”."
  clues:
    signs:
      - "whisper*, shifty, being weird, secretive, suspicious, shut up when, will not say why, hiding"
      - "going|go quiet when, being|acting sus, acting weird|strange|odd|funny, up to, sneaking, sneaky, something secret, keep ... free, will not let me see|look|in, hid a|the, mysterious parcel|package, cagey, found a receipt"
    hopeful: "People who are fond of you tend to be very bad at hiding a nice secret."
    doubtful: "Odd behaviour has many dull explanations, so it is best not to build too much on it."
    counsel: "Pretend not to have noticed the odd behaviour, and leave yourself free on the likeliest day."
    avoid: [failed.silence, failed.delay, failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to be planning something nice for you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection with a project. People who love you are generally terrible at secrets, and go about looking pleased and shifty at once."
          against: "Against you was {{ card.nom }}, the unease of being kept in the dark. But it {{ deed }}, so all should be explained before long. The odd behaviour will make a good story afterwards."
          close: "You have probably guessed right, and the kind thing now is to stop guessing. Do not go looking or ask {{ person.obj }} clever questions. Keep the likely day free, and practise looking astonished."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may be planning something, though perhaps smaller than you have begun to imagine."
          not-yet: "{{ person.nom | capital }} may have an idea for a surprise, but nothing seems to be arranged yet."
          "no": "Do not count on {{ person.its }} odd behaviour meaning a surprise for you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know your partner well enough to spot a change, and you think well enough of them to suspect something nice."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how quickly clues add up once you have a theory. By now you may have imagined something so splendid that a lovely dinner would be a let-down."
          close: "You will enjoy whatever {{ person.nom }} does more if you expect nothing in particular. If the occasion matters to you, say how you would like to mark it, and let anything further be a bonus."
  unmentioned:
    signs:
      - "forgot*, forget, not mentioned, not said anything, never plans, remember my"
      - "no mention, not said a word, nobody has said|mentioned, no one has said|mentioned, or just ignoring, no sign of, not brought it up, acting like it is a normal"
    hopeful: "Saying nothing is just what a person with a plan would do, maddening as it is."
    doubtful: "If the day matters to you, it is no cheating to mention it."
    counsel: "Ask whether you should keep that day free, which will either protect a plan or prompt one."
    avoid: [failed.doubt, failed.haste]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} has probably not forgotten, and may well have something planned for you."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for being thought about when you are not in the room. A plan can be well under way and show nothing but a phone put down rather quickly."
          against: "Against you was {{ card.nom }}, the silence about the day. But it {{ deed }}, so you should not be wondering for much longer. People keeping a secret often overdo it and avoid the subject altogether."
          close: "The quiet looks more like planning than forgetting. Keep the day fairly free, and ask {{ person.obj }} innocently whether there is any time you should not book."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} will probably remember the day, but any plans may be last-minute."
          not-yet: "{{ person.nom | capital }} may not have planned anything yet, and there is still time for a hint."
          "no": "Do not count on a surprise from {{ person.obj }} unless you say that the day matters."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like a bit of fuss made of you, and that is a perfectly good thing to want."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: saying nothing to see what happens. It turns the day into a test, and people who are very fond of you can fail it just by being bad at dates."
          close: "You are more likely to get a lovely day if you ask for one. Tell {{ person.obj }} that you would love to mark it, and leave the details open so that there is still something to be surprised by."
  occasion:
    names:
      "Valentine's Day": "valentine*"
      your anniversary: "anniversary, golden wedding, our 10|20|25|30|40|50 th, our 10th|20th|25th|30th|40th|50th"
      your birthday: "birthday, my <number> th|st, bday, my 18|21|30|40|50|60|70|80 th|st, my 18th|21st|30th|40th|50th|60th|70th|80th"
      your graduation: "graduation"
      your retirement: "retirement"
      Christmas: "christmas, xmas"
      "Mother's Day": "mothers day"
      "Father's Day": "fathers day"
      your last day: "my last day, leaving do"
      your baby shower: "baby shower"
      your hen do: "my hen"
      your stag do: "my stag"
      Easter: "easter"
      Eid: "eid"
      Diwali: "diwali"
      Hanukkah: "hanukkah"
      New Year: "new year~"
      your homecoming: "when i get|come home|back"
    "yes": "{{ person.nom | capitalize }} seems to have something nice in store for {{ it }}."
    almost: "{{ person.nom | capitalize }} probably has something in mind for {{ it }}, though it may be modest."
    not-yet: "Any plan for {{ it }} is still no more than a good intention."
    "no": "The cards see no surprise being planned for {{ it }} just now."
    counsel: "Say once that you are looking forward to {{ it }}, and keep the day itself free."
    failed:
      silence:
        with: clarity
        why: "It may not be obvious that you are hoping for a fuss."
        for: "You know what would make the day for you, and it is probably quite simple."
        against: "Keeping quiet about {{ it }}, to see who remembers, is a test that fond people often fail. They take it that you want the day kept small."
        close: "Give away the wish, and keep only the details a surprise. Say that you would love something arranged, and that you do not want to know what."
      ideal:
        with: warmth
        why: "An occasion invites bigger hopes than most real plans can meet."
        for: "What you care about is being thought of, and that comes in many sizes."
        against: "It is easy to picture {{ it }} with the door opening and everyone in on it. A card and a good meal would then feel like a let-down."
        close: "Look for the thought, whatever size it comes in. Decide now on one small thing that would be enough to make the day."
      delay:
        with: support
        why: "Plans for such days are often made at the very last minute."
        for: "You have people who would be glad to celebrate with you, given a day and a time."
        against: "Good intentions get put off until {{ it }} is nearly here. If you keep everything clear just in case, you could end up with nothing."
        close: "Make sure of one good thing with those people. Arrange it for a day close by, and leave the date itself open."
    whole:
      out:
        - helps: [warmth]
          hinders: [silence, doubt]
          "yes": "The cards think {% if known %}{{ person.nom }}{% else %}somebody{% endif %} has something nice planned for {{ it }}, and that you will be touched."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that the date has been remembered. Somebody may even have been listening to things you mentioned months ago."
          against: "Against you was {{ card.nom }}, the worry that nobody has thought about it. A well-kept secret looks exactly like having forgotten. But the card {{ deed }}, so you can stop fretting."
          close: "Somebody has gone to some trouble, so let them enjoy their secret. Keep a little time free around {{ it }}, and resist fishing for details. Be ready to look delighted, even if you would have picked another colour."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, ideal]
          almost: "You should get something{% if known %} from {{ person.obj }}{% endif %} for {{ it }}, though perhaps simpler than you are hoping."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not have planned anything for {{ it }} yet, so there is still time for a hint."
          "no": "Do not count on a surprise{% if known %} from {{ person.obj }}{% endif %} for {{ it }}, or take that as a measure of how much you are loved."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what would make the day special, and there is nothing greedy about that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the hope that people who love us will simply know. Plenty of devoted people are bad at occasions, and would be grateful for instructions."
          close: "You are far likelier to get what you would like if you say what it is. Tell {% if known %}{{ person.obj }}{% else %}someone close{% endif %} that {{ it }} matters to you, and name something you would enjoy. Leave the details open, so that there is still a little surprise."
  flowers:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "There is a good chance of {{ person.obj }} turning up with flowers for you."
          lead: "Flowers from {{ person.obj }} are likeliest to come on an impulse, from somewhere on the way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being thought of while you are elsewhere. That is what flowers really are, and it takes only a bucket by a shop door to turn the thought into a bunch."
          against: "Against you was {{ card.nom }}, the fear that it simply would not occur to {{ person.obj }}. But it {{ deed }}. Your admiring remarks may have gone in further than it looked."
          close: "The fondness is there, and it has a fair chance of taking the form of flowers. If they come, be openly delighted, whatever they are and wherever they are from. That is how you get the second bunch."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "You may well get flowers from {{ person.obj }}, but probably only after a hint."
          not-yet: "Flowers may not occur to {{ person.obj }} just yet, however much you are on {{ they.its }} mind."
          "no": "Do not count on {{ person.obj }} bringing flowers without knowing how much you would love them."
          lead: "{{ person.nom | capital }} may have no idea that flowers mean so much to you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. What you want is sweet, simple and sold on most high streets. There is nothing demanding about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the rule that it does not count if you have to ask. That leaves {{ person.obj }} sitting a test without knowing it, and you glancing at two empty hands."
          close: "You can ask for the habit and still be surprised by the day. Say, “I love being given flowers for no reason,” and name your favourites. Meanwhile there is no law against buying yourself some."
  what-is-it:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "You should like your present{% if known %} from {{ person.obj }}{% endif %}, which looks to have been chosen with you firmly in mind."
          lead: "Your present{% if known %} from {{ person.obj }}{% endif %} looks like something personal, picked because of a thing you once said."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have been listened to. The best presents come from a remark that you made months ago and have forgotten, which is why you cannot guess this one."
          against: "Against you was {{ card.nom }}, the worry about what your face will do when the paper comes off. But it {{ deed }}, and you should not need to act. The giver is probably more nervous about that moment than you are."
          close: "A present with that much thought in it is worth not spoiling. Write down your best guess, leave the cupboards alone, and afterwards ask {% if known %}{{ person.obj }}{% else %}the giver{% endif %} how the idea came about."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, haste]
          almost: "You should like the present{% if known %} from {{ person.obj }}{% endif %}, though it is probably not what you have guessed."
          not-yet: "The present{% if known %} from {{ person.obj }}{% endif %} may puzzle you at first and grow on you later."
          "no": "Do not count on the present{% if known %} from {{ person.obj }}{% endif %} being just what you would have picked, though it is lovingly meant."
          lead: "The present{% if known %} from {{ person.obj }}{% endif %} looks like something that you would never have thought of getting for yourself."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Whatever is inside, time has been spent wondering what would please you, and that part is certain to fit."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: all your guessing. The longer a present stays wrapped, the more splendid it becomes, until a perfectly good real thing has to compete with one that you made up."
          close: "You will enjoy the present more if you stop shopping for it in your head. When you open it, ask {% if known %}{{ person.obj }}{% else %}the giver{% endif %}, “What made you choose this?” The answer is often the best bit."
  extra-nice:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well be planning something, and all this sweetness is the secret leaking out."
          lead: "{{ person.nom | capital }} seems to be feeling very fond of you, and may have a treat in mind as well."
          for: "{{ card.nom }}, which {{ deed }}, shows a partner with you on the brain. People who are arranging something nice tend to enjoy it in advance, and go about looking pleased with themselves."
          against: "Against you was only {{ card.nom }}, the little voice that asks what all this is in aid of. It {{ deed }}, so you can put the magnifying glass down."
          close: "Whatever is coming, the sweetness looks sincere, and you can enjoy that now. Tell {{ person.obj }} how nice it has been lately, ask no clever questions, and have a surprised face ready."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may have a little treat in store, though nothing as big as you are imagining."
          not-yet: "If {{ person.nom }} is working up to a surprise, it does not look ready yet."
          "no": "{{ person.nom | capital }} is probably just being lovely to you, with nothing planned and nothing to confess."
          lead: "{{ person.nom | capital }} may simply be in a good patch, and you are getting the benefit."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the kindness itself, which has already arrived. Sometimes people look at their partner and remember that they are lucky."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of treating every nice gesture as a clue. Build up a grand surprise in your head, and a lovely week could end with you feeling let down."
          close: "Take the sweetness as the present, and anything further as a bonus. Thank {{ person.obj }} for something in particular, and do a nice thing back for no reason. Then you can both look suspicious."
  mystery-outing:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{% if known %}{{ person.nom | capital }} seems{% else %}They seem{% endif %} to be planning a real treat, somewhere chosen with you in mind."
          lead: "The mystery outing{% if known %} with {{ person.obj }}{% endif %} looks like a treat, probably built on something you once said you would love."
          for: "{{ card.nom }}, which {{ deed }}, shows someone enjoying this enormously. Booking a thing and keeping quiet about it takes effort, and people go to that trouble for the look on your face."
          against: "{{ card.nom }} is the suspense, which has you examining every remark for clues. It {{ deed }}, so you should not be kept guessing much longer."
          close: "A surprise is meant for your enjoyment, so you can have as much mystery as you like. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} whatever you would rather know, then write down your best guess at the rest."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, silence]
          almost: "{% if known %}{{ person.nom | capital }} has{% else %}They have{% endif %} something nice planned for this outing, though probably not what you have guessed."
          not-yet: "{% if known %}{{ person.nom | capital }} is{% else %}They are{% endif %} unlikely to give away the plan before you get there."
          "no": "The mystery outing{% if known %} with {{ person.obj }}{% endif %} may be simpler than you are imagining, so do not expect a grand occasion."
          lead: "The mystery outing{% if known %} with {{ person.obj }}{% endif %} looks like good food and time together, with no great announcement behind it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are being taken out by someone who has thought about it, and that much is no secret."
          against: "The catch is {{ card.nom }}, which {{ deed }}: your imagination, which has no budget to keep to. Given a few days, it can turn a nice dinner into Paris, and then the nice dinner has a lot to live up to."
          close: "Go expecting a pleasant time, and let anything more be a bonus. Check with {% if known %}{{ person.obj }}{% else %}them{% endif %} which shoes you will need, and give the guessing a rest."
  found-something:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "What you spotted may well be a present for you from {{ person.obj }}, so practise looking surprised."
          lead: "You have most likely stumbled on a surprise that {{ person.nom }} was rather proud of hiding."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you have been thought about, and shopped for. People who are bad at hiding presents are often very good at choosing them."
          against: "Against you was {{ card.nom }}, the itch of knowing only half the story. But it {{ deed }}. A present can sit for weeks waiting for its day, so hearing nothing yet is part of the plan."
          close: "The kindest thing to do with your discovery is to leave it where it is. Look no further, drop no hints, and let {{ person.obj }} have the pleasure of handing it over."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          almost: "What you spotted could be a present for you, though {{ person.nom }} may be saving it for later."
          not-yet: "It is too soon to know whether what you saw is a present from {{ person.obj }} for you."
          "no": "Do not count on what you spotted being for you, as {{ person.nom }} may have some quite ordinary reason."
          lead: "What you came across could be {{ person.its }} surprise for you, or just as easily an errand for a relative."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your first thought was of something nice, and it is pleasant to have a person you can suspect of that."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of building a whole story on one glimpse. People also buy things for their mothers and themselves, and it is a pity to be disappointed over a gift that nobody promised."
          close: "Let the next likely occasion answer this, and do not go looking for more clues. If it passes and you are still wondering, simply tell {{ person.obj }} what you happened to see."
out:
  warmth:
    with: silence
    why: "You are a pleasure to spoil, and {{ person.nom }} knows it."
    for: "Your warmth makes you a rewarding person to give things to. You notice the trouble that someone has taken, and it shows on your face."
    against: "Any silence on the subject is nearly over, and it may only have meant that there was a secret to keep."
    close: "So wait a little longer, and let your pleasure show when the moment comes. Whatever it is, large or small, ask {{ they.obj }} afterwards how {{ they.nom }} thought of it."
  openness:
    with: ideal
    why: "You are unlikely to guess what {{ person.nom }} is planning."
    for: "You are open to the unexpected, and can enjoy a thing that you would never have chosen for yourself. That gives {{ they.obj }} room to be inventive."
    against: "It helps to have no fixed picture of the perfect present, since {{ they.nom }} could hardly guess it."
    close: "With nothing particular in mind, you are free to enjoy whatever comes. Leave a little room in your plans, in case there is an invitation."
  support:
    with: means
    why: "There is no shortage of people who would help to plan a treat for you."
    for: "The people around you wish you well, and between them they know your tastes and your free days. Any of them would make a willing accomplice."
    against: "The practical snags of cost and timing are sorting themselves out, and what seemed awkward to arrange is getting simpler."
    close: "So leave the arrangements to {{ they.obj }} and anyone who is helping. Mention something that you would love to a person who knows you both, and ask no questions."
failed:
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} may have no idea how much a treat would mean to you."
    for: "You know exactly what would delight you, and it may be simpler than {{ they.nom }} would guess."
    against: "It is tempting to say nothing, because asking seems to spoil the point. But then {{ they.nom }} may think that you want no fuss."
    close: "So tell {{ they.obj }} what you like, and leave the choice to {{ they.obj }}. Mention three things that would please you, so that there is still something to find out."
  ideal:
    with: warmth
    why: "It is easy to imagine something grander than {{ person.nom }} is likely to arrange."
    for: "You are warm-hearted, and what you really want from a present is to know that somebody was thinking of you."
    against: "The more you picture the perfect present, the harder it is to match. A small, real kindness could come along and feel like a disappointment."
    close: "Since it is the thought that you care about, look for it in small things. Thank {{ they.obj }} for the next little favour, and say why it pleased you."
  means:
    with: openness
    why: "Treats take money and planning, and either may be difficult for {{ person.obj }} just now."
    for: "You enjoy anything new, so you are easy to delight. An unexpected afternoon out can please you as much as a present."
    against: "Cost and lack of time put a stop to many good ideas. You would never know that {{ they.nom }} had been thinking of it."
    close: "So let {{ they.obj }} know how little it takes to delight you. Suggest that you each surprise the other with something that costs nothing."
  haste:
    with: steadiness
    why: "Trying to find out now could spoil anything that {{ person.nom }} has planned."
    for: "You can wait when you choose to, and waiting is the only job that the person being surprised has to do."
    against: "Impatience makes it tempting to fish for clues. If there is a plan you will spoil it, and if there is none you will both be embarrassed."
    close: "A little patience will spare you both the awkwardness. The next time you feel like asking, talk about something else."
  doubt:
    with: clarity
    why: "Once you start hoping, almost anything that {{ person.nom }} does can look like a clue."
    for: "You have the good sense to laugh at your own detective work, and to know how much of it is wishing."
    against: "When you are unsure, even a vague answer about the weekend can raise your hopes. Soon you could feel let down over something that was never promised."
    close: "So be sensible about the clues. Think of the dullest explanation for each one, and make your plans as if that were true."
  delay:
    with: support
    why: "{{ person.nom | capitalize }} may be slower about treats and presents than you would wish."
    for: "You have other people who like to see you happy, and who need little excuse to celebrate."
    against: "Kind intentions get put off until next week, and then the week after. If you keep your days free just in case, you could miss other pleasures."
    close: "Those people could give you a treat to look forward to meanwhile. Fix a small outing, and tell {{ they.obj }} which day is taken."
