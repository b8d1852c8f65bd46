# Whether somebody will like a present, a surprise or a thing that the asker made. It may be for one person or several, and may already have been given.
quick: true
"yes": "It looks set to give real pleasure."
almost: "It should please, even if the reaction is quieter than you hope."
not-yet: "It may take a little while to be fully appreciated."
"no": "The thought behind it may please more than the thing itself."
dated: "You should know how your gift has gone down {{ time }}."
undated: "The cards cannot say when you will hear how your gift was liked."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [doubt]
      "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should really like it, and will not just be being polite."
      lead: "It should go down well{% if known %} with {{ person.obj }}{% endif %}, and better than you have been expecting."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the thought you have put in. People can tell when somebody has taken trouble, and it puts them in a mood to be pleased."
      against: "Against you was only {{ card.nom }}, a case of second thoughts. It {{ deed }}, so you can stop fretting. You know every way this might have been different, but nobody else does."
      close: "{% if known %}{{ person.nom | capital }}{% else %}People{% endif %} will notice the trouble you took long before any flaw. Offer no apologies or explanations, and when you are told that it is lovely, believe it."
  failed:
    - helps: [warmth]
      hinders: [ideal, others]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably like it, though with less fuss than you are hoping for."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may take a while to warm to it, so do not go by the first reaction."
      "no": "It may not be quite to {% if known %}{{ person.its }}{% else %}everyone's{% endif %} taste, but the effort should be appreciated."
      lead: "You may get a mixed reaction{% if known %} from {{ person.obj }}{% endif %}, which will say more about taste than about you."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for the care you have taken. You want this to be enjoyed, and that much will come across."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for personal taste. People like what they are used to, for reasons they could not tell you, and something can be very good and still not be their thing."
      close: "You can take all the care in the world, but you cannot choose what {% if known %}{{ person.nom }} likes{% else %}people like{% endif %}. Afterwards, ask which part went down best. You should hear something nice, and you will know more for next time."
    - helps: [openness, warmth]
      hinders: [ideal, silence]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably like it, even if you have to look closely to tell."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may like it more after a while, and say so when you have stopped expecting it."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not be as thrilled as you hope, but that is a long way from disliking it."
      lead: "You may get a calmer response{% if known %} from {{ person.obj }}{% endif %} than you pictured, with more liking behind it than shows."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It shows how much you enjoy making people happy, and that is hard to miss."
      against: "The catch is {{ card.nom }}, which {{ deed }}. It stands for the delighted face you have already imagined. Real people are often tired or distracted, and many go stiff when they know that they are being watched."
      close: "You can make {% if known %}{{ person.obj }}{% else %}people{% endif %} happy without seeing it on the spot. When the moment comes, talk about something else and try not to hover. If it gets mentioned a few days later, that is the real review."
details:
  draft:
    signs: ["draft, supervisor, boss, teacher, client"]
    warning: "Expect some comments, which is not the same as dislike."
    note: "People mark up the work that they think worth improving. Say which part you are unsure of, and you will get a more useful answer."
  for-children:
    signs: ["will the|my kid|kids|children|son|daughter like|love"]
    note: "Children give their real verdict by what they go back to a week later, whatever they do in the first five minutes."
    counsel: "Leave one thing about it for a child to choose, even just a colour or a sticker, so that it feels like theirs."
    avoid: [failed.others, failed.silence, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "What you have chosen looks like being a real hit with {% if known %}{{ person.obj }}{% else %}your young audience{% endif %}."
          lead: "Expect real delight{% if known %} from {{ person.obj }}{% endif %}, even if it takes a little while to show."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have thought about what a particular child would love, and children can tell when somebody has been paying attention."
          against: "Against you was {{ card.nom }}, the picture in your head of the big moment. The young are apt to go silent when thrilled, or to ask what is for tea. But it {{ deed }}, and you are unlikely to be left wondering."
          close: "You have put in the thought, so you need not worry about the first five minutes. Leave room for {% if known %}{{ person.obj }}{% else %}them{% endif %} to enjoy it in the wrong order, and listen for who gets told about it afterwards."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, strain]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}The young ones{% endif %} should like it, though perhaps for a reason that you never thought of."
          not-yet: "It may take {% if known %}{{ person.obj }}{% else %}a child{% endif %} a few days to fall for what you have chosen."
          "no": "Do not count on squeals of joy{% if known %} from {{ person.obj }}{% endif %}, even if your surprise is liked."
          lead: "The first reaction{% if known %} from {{ person.obj }}{% endif %} may be cooler than the real one, which comes later."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is love in what you have picked, and that tends to be remembered long after the details."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of expecting too much from one small face. Children can be tired, distracted or shy of being watched, and they have not yet learnt to put on a show for your sake."
          close: "The care you took will count even if the big reaction never comes. Hold off asking “Do you like it?” and see what {% if known %}{{ person.nom }} is{% else %}they are{% endif %} still talking about a week later."
  place:
    names:
      the restaurant: "like|love the restaurant"
      the new place: "like|love the|our|my new? place|flat|house|apartment"
      the café: "the cafe"
      the pub: "the pub"
      the hotel: "the hotel"
      the cottage: "the cottage"
      the cabin: "the cabin"
      the spa: "the spa"
      the play: "the play"
      the panto: "panto, pantomime"
      the musical: "the musical"
      the concert: "the concert"
      the museum: "the museum"
      the zoo: "the zoo"
      the aquarium: "the aquarium"
      the picnic: "picnic"
      the trip: "the trip"
      the cruise: "the cruise"
      the weekend away: "weekend away"
      the escape room: "escape room"
      the theme park: "theme park"
      Venice: "booked|to venice"
      Paris: "booked|to paris"
      Rome: "booked|to rome"
      London: "booked|to london"
      New York: "booked|to new york"
      Disneyland: "disneyland"
    "yes": "The cards expect {{ it }} to go down well."
    almost: "The cards expect {{ it }} to please, with perhaps one remark."
    not-yet: "It may take a little while for {{ it }} to win approval."
    "no": "Your company may please more than {{ it }} does."
    note: "Guests mostly remember whether they were comfortable and could hear each other."
    counsel: "Give your guests the best seats at {{ it }}, say what you like about it, and make no apologies in advance."
    avoid: [failed.silence, failed.means, out.openness, out.steadiness]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} should like {{ it }}, and enjoy being there with you."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for the welcome. People make up their minds about a place by whether they are comfortable and somebody is glad to see them."
          against: "Against you was {{ card.nom }}, the nerves that have you inspecting everything through another person's eyes. But it {{ deed }}, and you can relax. Most of the faults you have found are visible only to you."
          close: "If you relax and enjoy {{ it }}, your company is likely to do the same. Offer the best seat, make time for a drink early on, and do not apologise for anything that nobody has noticed."
      failed:
        - helps: [warmth, openness]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} should like {{ it }} on the whole, with a remark or two."
          not-yet: "{{ person.nom | capital }} may need a little time to warm to {{ it }}."
          "no": "{{ person.nom | capital }} may not love {{ it }}, but can still have a good time with you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want the visit to be a pleasure, and that kind of care gets noticed even when it is not mentioned."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's taste. Everyone walks in comparing a place with what they are used to, and some can only settle down once they have commented on the parking."
          close: "You cannot make anybody love {{ it }}, but you can make the visit a happy one. Think of one comfort that matters to {{ person.obj }}, such as a seat out of the draught, and see to that."
  book-club:
    signs: ["book club|group"]
    "yes": "Your pick looks set to go down well with the book club."
    almost: "Most of the book club should enjoy your pick."
    not-yet: "Your pick may take the book club a few chapters to warm to."
    "no": "Your pick may divide the book club."
    note: "The books that split the room tend to make the best evenings."
    counsel: "Bring one question about the book that you really want answered, and put it first to whoever liked it least."
    avoid: [failed.silence, failed.means, failed.ideal, out.steadiness]
  animal:
    signs: ["puppy, kitten"]
    note: "An animal is years of work as well as a present, so leave room for a frank talk once the surprise is over."
    counsel: "Once the first cuddle is over, talk through who will do the walks, the nights and the vet's bills."
    avoid: [failed.means, failed.silence, failed.doubt, out.steadiness]
  visit:
    signs: ["surprising her|him|them, surprise visit, turn* up, show* up, by flying|coming|going home"]
    "yes": "Your surprise looks set to be a welcome one."
    almost: "Your surprise should please, once the shock has passed."
    not-yet: "Your surprise may take a moment to sink in."
    "no": "The cards would give a little warning before the surprise."
    note: "Check quietly that the day is free, since even a lovely surprise can land on a bad one."
    counsel: "Ask casually what the weekend holds before you set off, and have somewhere of your own to stay in case."
    avoid: [failed.silence, failed.means, failed.doubt, out.steadiness]
  ring:
    signs: ["ring"]
    "yes": "The ring looks set to be loved."
    almost: "The ring should please, even if the words are slow to come."
    not-yet: "The ring may take a little getting used to."
    "no": "What the ring means may please more than its style."
    note: "A ring chosen for one particular person says more than a conventional one, and sizes can be altered."
  made:
    names:
      shawl: "shawl"
      cardigan: "cardigan & knit*|made"
      scarf: "scarf & knit*|made"
      jumper: "jumper|sweater & knit*|made"
      blanket: "blanket|quilt & knit*|made|crochet*"
      scrapbook: "scrapbook"
      photo book: "photo book"
      album: "album"
      drawing: "drawing"
      painting: "painting, portrait"
      bracelet: "bracelet & made"
      card: "card & made"
      quilt: "quilt & made|making|sewed|sewn|sewing"
      hat: "hat & knitted|knit|knitting|crocheted|made"
      socks: "socks & knitted|knit|knitting|made"
      sweater: "sweater & knitted|knit|knitting|crocheted|made"
      mittens: "mittens & knitted|knit|made"
      cake: "cake & made|making|baked|baking"
      pie: "pie & made|making|baked|baking|my"
      cookies: "cookies & made|making|baked|baking"
      brownies: "brownies & made|making|baked|baking"
      lasagne: "lasagne|lasagna & made|making|cooked|cooking|my"
      curry: "curry & made|making|cooked|cooking|my"
      stew: "stew & made|making|cooked|cooking|my"
      mac and cheese: "my mac and cheese"
      meal: "if i cook, i cooked, i am cooking"
      jam: "jam & made|making|homemade"
      portrait: "portrait & drew|drawn|painted|painting|made"
      cross-stitch: "cross stitch"
      embroidery: "embroider*"
      mug: "mug & made|painted|threw"
      candle: "candle~ & made|making|homemade"
      video: "video & made|making|edited"
      slideshow: "slideshow"
      collage: "collage"
      birdhouse: "birdhouse, bird box"
      toy: "toy|plushie|teddy & made|knitted|crocheted|sewed"
    "yes": "The {{ it }} looks set to be treasured."
    almost: "The {{ it }} should please, even if the reaction is quieter than you hope."
    not-yet: "The {{ it }} may be valued more as time goes on."
    "no": "Even if {{ it }} is not a perfect match for {{ person.its }} taste, the work in it will be appreciated."
    note: "You see every flaw because you made it, and nobody else will look so closely."
    counsel: "Hand over {{ it }} with a smile, and point out none of the mistakes."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          "yes": "{{ person.nom | capital }} looks set to love the {{ it }}, all the more because you made it."
          for: "{{ card.nom }}, which {{ deed }}, stands for the time that went into it. A handmade present says that you were thinking of someone the whole while, and no shop sells that."
          against: "Against you was {{ card.nom }}, your eye for the bit that went wrong. It {{ deed }}, so you can stop worrying. You have been looking from six inches away, and nobody else ever will."
          close: "{{ person.nom | capital }} will see the care long before any mistake. Present the {{ it }} without an apology or a tour of the faults."
      failed:
        - helps: [warmth, openness]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} should like the {{ it }}, though with less fuss than you are hoping for."
          not-yet: "The {{ it }} may take a little while to grow on {{ person.obj }}."
          "no": "The {{ it }} may not be quite what {{ person.nom }} would choose, but your effort should still mean a lot."
          for: "For you is {{ card.nom }}, which {{ deed }}. You made something with one person in mind, and that is a compliment whatever the result."
          against: "Against you is {{ card.nom }}, which {{ deed }}: somebody else's taste. You have lived with this for hours, and {{ person.nom }} gets about three seconds to find the right face."
          close: "A person can be touched that you made the {{ it }} without finding a new favourite. Add a note saying why you wanted to, and do not judge by the first reaction. Handmade things get remembered."
  words:
    names:
      playlist: "playlist, mixtape"
      poem: "poem"
      song: "song"
      letter: "letter"
      mixtape: "mixtape"
      love note: "note & wrote|left|written"
      story: "story & wrote|written|writing"
      speech: "speech & wrote|written|writing|my"
      voice note: "voice note"
      vows: "my vows"
    "yes": "The {{ it }} looks set to go straight to the heart."
    almost: "The {{ it }} should please, even if little is said."
    not-yet: "The {{ it }} may take a while to sink in."
    "no": "The thought behind the {{ it }} may count for more than the details."
    note: "Something so personal is best taken in privately, so do not watch for the reaction."
    counsel: "Leave the {{ it }} to sink in for a few days, and then ask only which part stayed in the mind."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} should love the {{ it }}, and go back to your words more than once."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the time you spent thinking about one person. A gift like this cannot be picked up on the way, and anybody who gets one knows that."
          against: "Against you was {{ card.nom }}, the fear that it is too much. But it {{ deed }}, and you can stop cringing. Sincere things always embarrass the sender far more than the person they are for."
          close: "The care you took will come through, whatever you would change now. Give {{ person.obj }} time to take in the {{ it }}, and do not add an apology."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} will probably like the {{ it }}, but may be shy about saying much."
          not-yet: "{{ person.nom | capital }} may need a while with the {{ it }} before you hear anything."
          "no": "The {{ it }} may not be quite to {{ person.its }} taste, though the thought should still please."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You made something personal, and that takes more nerve than buying a present."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how much you have packed into it. You know what every line is meant to say, and the other person may simply think, “That's nice,” and miss the lot."
          close: "The care you put into the {{ it }} is real, however much of it gets noticed. Keep a copy of the part you are proudest of, and leave it to {{ person.obj }} whether to say anything."
  food:
    signs: ["cooking, lasagne, cake, dinner, meal, baked, roast"]
    "yes": "Your cooking looks set to go down very well."
    almost: "Your cooking should please, even if the praise is quiet."
    not-yet: "Your cooking may win its admirers gradually."
    "no": "Being cooked for may please more than the dish itself."
    note: "A second helping is the only review that matters."
    counsel: "Ask which of your dishes you should make again, since that question gets a truer answer than “is it nice?”"
    avoid: [failed.means, failed.silence, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} really does like your cooking, by the look of these cards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the clean plate. Compliments can be faked, but hardly anybody takes a second helping out of politeness."
          against: "Against you was {{ card.nom }}, the cook's habit of tasting only what went wrong. You know what it was meant to be like, and {{ they.nom }} just got a nice dinner. But the card {{ deed }}, so you can relax."
          close: "You can believe the praise, and stop apologising as you serve. Ask {{ person.obj }} to pick a dish for next week, and see how quickly the answer comes."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} likes most of your cooking, and may be tactful about a dish or two."
          not-yet: "You may not know what {{ person.nom }} thinks of your cooking until you ask a better question."
          "no": "{{ person.nom | capital }} may love being cooked for more than every dish that you make."
          for: "{{ card.nom }}, which {{ deed }}, stands for the care that goes into it. Being fed by someone is a pleasure quite apart from the seasoning."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is good manners. Nobody with any sense criticises a dinner while the cook is watching, so “lovely” has to cover everything from a triumph to a narrow escape."
          close: "You will get an honest review if you make it safe to give one. Ask {{ person.obj }} which of two meals {{ they.nom }} would rather have again, and take the answer cheerfully."
  costume:
    signs: ["costume, outfit, cosplay"]
    "yes": "Your costume looks set to be a hit."
    almost: "Your costume should go down well, with those who get it."
    not-yet: "Your costume may take a moment to be appreciated."
    "no": "The spirit of your costume may please more than the details."
    note: "Half of any costume is looking glad to be in it."
  trip:
    signs: ["trip, weekend, holiday, tickets"]
    "yes": "What you have planned looks set to delight."
    almost: "What you have planned should please, even if the reaction is quiet."
    not-yet: "What you have planned may be appreciated most afterwards."
    "no": "Your having planned it may please more than the plan itself."
    note: "Having everything thought of by somebody else is a treat in itself."
    counsel: "Leave a few hours of the plan empty, and let your companion choose how to fill them."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} should love the trip you have planned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having thought of somebody from start to finish. To be taken away and not have to look up a single train is a treat before you have even arrived."
          against: "Against you was {{ card.nom }}, the planner's worry that every detail must be right. But it {{ deed }}, and you can ease off. Whatever goes slightly wrong will probably be the part you both talk about."
          close: "The care you have taken will please more than any one booking. Tell {{ person.obj }} what to pack, leave a morning empty, and do not keep asking, “Are you enjoying it?”"
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, haste]
          almost: "{{ person.nom | capital }} should enjoy the trip, once the surprise has had time to sink in."
          not-yet: "{{ person.nom | capital }} may need a little warning in order to enjoy the trip properly."
          "no": "{{ person.nom | capital }} may be more touched by your planning than thrilled by every part of the trip."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have gone to real trouble to give pleasure, and that will be noticed."
          against: "The catch is {{ card.nom }}, which {{ deed }}: your head start. You have been looking forward to this for weeks, and the other person's first thought may be about work and clean socks."
          close: "The trip will go down best if {{ person.nom }} has some say in it. Make sure that the dates are clear, and keep one part open to be chosen together."
  bought:
    names:
      necklace: "necklace"
      watch: "watch"
      bracelet: "bracelet"
      perfume: "perfume"
      book: "book"
      bag: "bag, handbag"
      pair of earrings: "earrings"
      care package: "care package"
      bouquet: "flowers"
      fishing reel: "reel"
      surprise: "surprise"
      present: "present, gift"
      locket: "locket"
      ring: "the ring"
      pendant: "pendant"
      pair of cufflinks: "cufflinks"
      Lego set: "lego"
      kit: "the kit"
      wallet: "wallet"
      purse: "purse"
      hoodie: "hoodie"
      shirt: "shirt"
      dress: "dress i got|bought|picked"
      pair of slippers: "slippers"
      pair of trainers: "trainers"
      pair of sneakers: "sneakers"
      pair of headphones: "headphones"
      aftershave: "aftershave"
      cologne: "cologne"
      candle: "candle"
      plant: "plant i got|bought|picked"
      flowers: "flowers"
      chocolates: "chocolates"
      hamper: "hamper"
      voucher: "voucher, gift card"
      tickets: "tickets"
      record: "vinyl, record i got|bought"
      game: "game i got|bought|picked"
      jigsaw: "jigsaw"
      teddy: "teddy, plushie"
      doll: "doll"
      bike: "bike"
      scooter: "scooter"
      guitar: "guitar"
      camera: "camera"
      Kindle: "kindle"
      iPad: "ipad"
      air fryer: "air fryer"
      coffee machine: "coffee machine"
      recliner: "recliner"
      pyjamas: "pyjamas, pajamas"
      dressing gown: "dressing gown"
      pen: "fountain pen, pen i got|bought"
      photo frame: "photo frame"
      telescope: "telescope"
      baby shower: "baby shower"
      party: "surprise|birthday party"
      Tamagotchi: "tamagotchi"
    "yes": "The {{ it }} looks set to give real pleasure."
    almost: "The {{ it }} should please, even if the reaction is quieter than you hope."
    not-yet: "The {{ it }} may take a little while to be fully appreciated."
    "no": "The thought behind the {{ it }} may please more than the thing itself."
    counsel: "Say what made you choose the {{ it }}, since the reason is the part that no shop could supply."
    avoid: [out.openness]
    failed:
      others:
        with: warmth
        why: "It comes down to taste, and even the people we know best can surprise us there."
        for: "You chose the {{ it }} with one person in mind, and that will be plain."
        against: "Another person's taste has corners that nobody can guess. A colour or a style can be slightly off without the thought being off at all."
        close: "So let the thought be the main thing. Say why you picked it, and make it clear that you would rather hear the truth than a polite fib."
      silence:
        with: clarity
        why: "The first reaction will tell you less than the following month."
        for: "You know how {{ person.nom }} usually shows pleasure, and can judge by that."
        against: "People often go quiet over a present. Being watched makes even real delight come out as a stiff little “thank you”."
        close: "So look for the later signs. Notice whether you hear the {{ it }} mentioned on an ordinary day, when nobody is being polite."
      doubt:
        with: steadiness
        why: "Second thoughts arrive with nearly every present, as soon as it is paid for."
        for: "You had a reason for choosing the {{ it }}, and nothing has happened to change it."
        against: "Doubt brings to mind everything else that you might have bought. It can make you start apologising before anyone has found a fault."
        close: "So stand by your choice. Put that reason into one line, in a card or aloud, and leave out “it's only”."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should love the {{ it }}, so you can stop second-guessing yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you chose with the right person in mind. Half the pleasure of any gift is finding out that somebody was thinking about you when you were not there."
          against: "Against you was {{ card.nom }}, the doubt that arrives as soon as you have paid. Suddenly your choice seems too much, or too little, or the wrong kind. But the card {{ deed }}, and your first instinct stands."
          close: "You knew what you were doing when you picked the {{ it }}, so trust that over the nerves. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} in a sentence why you chose as you did, because that is the part people remember."
      failed:
        - helps: [warmth]
          hinders: [ideal]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should like the {{ it }}, and like the thought even more."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may take a while to warm to the {{ it }}, so do not judge by the first thank-you."
          "no": "The {{ it }} may not be exactly {% if known %}{{ person.its }}{% else %}their{% endif %} taste, but being thought of will still mean a lot."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the affection behind the gift, which nobody could mistake for anything else."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that people are particular. Even those we know best have private rules about colour, style and fuss. A near miss does not mean that you know them badly."
          close: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will see the affection in the {{ it }} even if a detail is off. Say cheerfully, and only once, that you will not mind if it is not quite right, and then enjoy having been generous."
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably like the {{ it }} more than the first reaction suggests."
          not-yet: "It may be a while before you can tell how much {% if known %}{{ person.nom }} likes{% else %}they like{% endif %} the {{ it }}."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not make a fuss over the {{ it }}, but plenty of grateful people never do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the days afterwards. A gift goes on being thought about long after it is given, and that is when most of the liking happens."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the awkward moment of giving. People say “you shouldn't have” whether they are thrilled or puzzled, and you are left studying their face."
          close: "The next few weeks will tell you more about the {{ it }} than that first minute can. Resist asking “do you really like it?”, and listen for whether {% if known %}{{ person.nom }} mentions{% else %}they mention{% endif %} your present to somebody else."
  really-liked:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to like your present, and was not just being polite."
          lead: "{{ person.nom | capital }} seems really pleased with the present, and more so with having been thought about."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the thought that went in. A present says that somebody stood in a shop or stared at a screen thinking only of you, and few people are proof against that."
          against: "Against you was {{ card.nom }}, the trouble with thanks. Real delight and good manners use the same words, so you are left replaying the tone of voice. But it {{ deed }}, and you can stop."
          close: "You chose with care, and you can take the thanks at face value. Do not ask {{ person.obj }} whether it was really all right. Wait for the present to come up by itself."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} probably likes the present, and likes you for giving it even more."
          not-yet: "It is too soon to tell whether {{ person.nom }} really likes the present, as some take a while."
          "no": "The present may not be quite to {{ person.its }} taste, though the thought will have been welcome."
          lead: "{{ person.nom | capital }} may feel one thing about the present and something much warmer about being given it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You wanted to give pleasure and you still care whether you did, and that part of a present always arrives."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how hard it is to guess another person's taste. Anyone fond of you would say that they loved it either way, so asking again will only get you the same answer, louder."
          close: "Your kindness has been received, whether or not the present was a bullseye. Leave this one be, and note down the next thing that {{ person.nom }} admires in passing."
  crowd-dish:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Your dish should go down well, and you are unlikely to be left with much of it."
          lead: "Your dish is likely to win people over once the first of them has tried it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for food that somebody has taken trouble over. On a full table, that is the thing people ask about with their mouths full."
          against: "Against you was {{ card.nom }}, the picture of your dish sitting there untouched. But it {{ deed }}. A crowd is only shy of being first, and after that it is mostly afraid of missing out."
          close: "Good cooking needs just one brave eater to get it going. Put your dish where people can reach it, serve the first portion yourself, and do not introduce it with an apology."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "Your dish should find its fans, though it may not be to everybody's taste."
          not-yet: "Your dish may be slow to go, so do not judge it by the first round of plates."
          "no": "Your dish may not be the crowd's favourite, so be ready for some leftovers."
          lead: "Your dish is likely to please a few people a lot, while others stick to what they know."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are going to the trouble of feeding people, and they notice that even when they choose something else."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the habits of a crowd. Faced with one plate and several choices, most people take what they had last time, and it is no review of your cooking."
          close: "You do not need everyone to love your dish, so make it easy to sample. Offer it in little portions, say what is in it, and have a tub ready for whoever comes back for thirds."
  my-work:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "Your work looks like going down well, and for the part that is most your own."
          lead: "Expect real interest in your work, with praise for something that you nearly left out."
          for: "For you is {{ card.nom }}, which {{ deed }}. You made a choice of your own where you could have played safe, and people who see a lot of dutiful work sit up at that."
          against: "Against you was {{ card.nom }}, knowing it too well. You can see every join and everything that you meant it to be, while they will meet only what is there. But it {{ deed }}, and your doubts are unlikely to be theirs."
          close: "Fresh eyes will be kinder to your work than yours are by now. Put it in front of them without apologising for it first, and afterwards ask which part stayed with them."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, ideal]
          almost: "Your work should be liked on the whole, with a reservation or two attached."
          not-yet: "Your work may need another pass, or a second look, before it is properly appreciated."
          "no": "Do not count on your work getting just the reaction that you hope for this time."
          lead: "Expect a mixed response to your work, with something useful in it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have made something and are letting it be seen, which is the only way that anybody ever got good."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's taste. They come with their own moods and preferences, and you will hear one “but” more loudly than five compliments."
          close: "The work is yours whatever is said, and one response is not the final mark. Decide now what you like best about it. Then write down all that you hear, good parts included, and read it again two days later."
  my-home:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your visitors{% endif %} should like your home, and like seeing you happy in it even more."
          lead: "Expect {% if known %}{{ person.obj }}{% else %}your visitors{% endif %} to look into every room, make one suggestion and go away pleased."
          for: "For you is {{ card.nom }}, which {{ deed }}: the feel of a place that somebody cares about. People decide whether they like a home in the first minute, mostly from the light and the welcome."
          against: "Against you was {{ card.nom }}, your private list of everything that is wrong with it. But it {{ deed }}, and the list should go unnoticed. You are the only person who knows about the mark behind the door."
          close: "If you look at home there, {% if known %}{{ person.nom }}{% else %}your guests{% endif %} will find it easy to like. Start the tour with your favourite corner, have the kettle on, and do not apologise for anything."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, ideal]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your visitors{% endif %} will probably like your home, but may mention a fault before saying so."
          not-yet: "It may take {% if known %}{{ person.obj }}{% else %}your visitors{% endif %} a second visit to warm to your home."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}your visitors{% endif %} praising your home as warmly as you hope."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your visitors{% endif %} may greet your home with practical questions, when you were hoping for admiration."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you like about the place, and you are the one who gets to wake up in it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: other people's taste. Everybody walks through a home working out how they would live there. In those who are fond of you, concern can also come out as a remark about the price or the storage."
          close: "Your home can suit you perfectly without getting full marks from {% if known %}{{ person.obj }}{% else %}your guests{% endif %}. Say, “I'm really happy here,” as you open the door, and it will be clear what kind of comment is wanted."
  party:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} should love the party, and be touched that you went to the trouble."
          lead: "Expect {{ person.obj }} to be a little overwhelmed at the start of the party, and very happy by the middle."
          for: "For you is {{ card.nom }}, which {{ deed }}: a room full of people who came for {{ person.obj }}. Even those who say they want no fuss are seldom proof against that."
          against: "Against you was {{ card.nom }}, the organiser's fear of having got it all wrong. But it {{ deed }}, and the fear should go with the first hug. You have been staring at the details for so long that you have forgotten how the whole thing will look."
          close: "The faces will matter more to {{ person.obj }} than any of the arrangements. Allow a few calm minutes after the big entrance, and hand someone else the camera so that you get to see it."
      failed:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          almost: "{{ person.nom | capital }} should enjoy the party, after a few minutes of not knowing where to look."
          not-yet: "{{ person.nom | capital }} may need a while to warm to the party, and appreciate it most afterwards."
          "no": "Do not count on {{ person.obj }} loving every minute of the party, though the thought will be felt."
          lead: "How much {{ person.nom }} enjoys the party depends on how much of it has to be spent in the spotlight."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have gone to real trouble to show that {{ person.nom }} is loved, and that will come across whatever happens to the cake."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being guest of honour is hard work. You have had time to get used to the idea. {{ person.nom | capital }} will have to look delighted on cue, with everyone watching to see if it took."
          close: "Your kindness will land best if the party asks very little of its star. Keep speeches and games short, put a favourite person close by, and do not judge the day by the first expression you see."
  new-look:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} should like your new look, after a second of surprise."
          lead: "Expect a double take from {{ person.obj }} at the new look, and approval soon after."
          for: "For you is {{ card.nom }}, which {{ deed }}: your own pleasure in the change. People take their cue from the wearer, and almost anything suits someone who is plainly enjoying it."
          against: "Against you was {{ card.nom }}, the dread of that first pause. But it {{ deed }}, and the pause should be a short one. {{ person.nom | capital }} knows your appearance by heart, and needs a moment to catch up with it."
          close: "Show that you like it, and {{ person.nom }} will find it easy to agree. Reveal the new look in person if you can, and say, “I love it,” before you ask, “What do you think?”"
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, others]
          almost: "{{ person.nom | capital }} will probably like your new look, though the first comment may not be the best one."
          not-yet: "{{ person.nom | capital }} may need a week or two to get used to your new look."
          "no": "Do not count on {{ person.obj }} loving the new look, which does not mean that it was a mistake."
          lead: "{{ person.its | capital }} first reaction to the new look will be mostly surprise, so wait for the second."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You fancied a change, and you are the one who meets it in the mirror every morning."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: {{ person.nom }} was fond of the old version. People get attached to the way someone they love looks, and can greet any alteration as if you had moved the furniture without asking."
          close: "Your own opinion of the new look is the one that needs to last. Decide what you think before you show {{ person.obj }}, and if the response is “Well, it's different,” ask again in a fortnight."
  too-much:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} should be delighted with the gift, and will not think that you overdid it."
          lead: "Expect a “you shouldn't have” from {{ person.obj }}, said by someone who is very glad that you did."
          for: "For you is {{ card.nom }}, which {{ deed }}: the thought behind it. A generous present is easy to accept when it shows that the giver has been paying attention."
          against: "Against you was {{ card.nom }}, the fear of having shown too much. But it {{ deed }}, and that fear should not survive the thank-you. Nearly everyone who gives something good goes through a spell of wishing it were a box of chocolates."
          close: "The gift will not feel too big to {{ person.obj }} as long as you are light about it. Say, “It made me think of you,” and never mention the price, even to apologise for it."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, haste]
          almost: "{{ person.nom | capital }} should like the gift, but may be a little embarrassed by how generous it is."
          not-yet: "{{ person.nom | capital }} may need time to get over the size of the gift before enjoying it."
          "no": "The gift may feel like a bit much to {{ person.obj }}, though the kindness will not be missed."
          lead: "{{ person.nom | capital }} is likely to be touched by the gift, and then to worry about matching it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You got carried away because you care, and there are far worse faults to be caught in."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a big present can make people feel behind. While you are watching for delight, {{ person.nom }} may be doing a quick sum and remembering what {{ they.nom }} last gave you."
          close: "Your generosity will be easier to enjoy once it is clear that nothing is owed for it. Tell {{ person.obj }} cheerfully, “I got carried away, and you're not to match it,” and then talk about something else."
  too-little:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should be really pleased with your present, and will not be thinking about the price."
          lead: "Your present should go down well{% if known %} with {{ person.obj }}{% endif %}, however modest it looks to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You remembered, and you care how it lands. Most people cannot say what their favourite present cost, only who gave it."
          against: "Against you was {{ card.nom }}, the receipt in your head. You know what it cost and how long it took to choose, but neither of those is in the parcel. It {{ deed }}, so you can stop adding up."
          close: "A little present is plenty when it is given gladly. Write two lines in a card about what {% if known %}{{ person.nom }} means{% else %}they mean{% endif %} to you, and do not say “It's only something small.”"
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should like your present, especially with a few personal words to go with it."
          not-yet: "Your present may not make a big impression{% if known %} on {{ person.obj }}{% endif %} at first, but could grow into a favourite."
          "no": "Your present may not dazzle{% if known %} {{ person.obj }}{% endif %}, but nobody is likely to think you mean."
          lead: "Expect a kind thank-you{% if known %} from {{ person.obj }}{% endif %}, with your note counting for more than the present's size."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would not be fretting if you were not fond of them, and the fondness is what a present is for."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your own embarrassment. A gift handed over with three apologies starts to look like something that needs them, and the other person ends up comforting you."
          close: "There is no need to spend more, just to make it personal. Add a handwritten line about a day you both enjoyed, or promise {% if known %}{{ person.obj }}{% else %}them{% endif %} an afternoon together, and give it with a smile."
out:
  warmth:
    with: doubt
    why: "What you chose shows how well you have been paying attention."
    for: "You care enough to notice what somebody likes, and being noticed in that way is rarer than being given things."
    against: "Any doubts are the ordinary nerves of a person who minds, and have little to do with the thing itself."
    close: "So let the caring show and keep the nerves to yourself. When you are thanked, say “I am so glad”, and do not list what could have been better."
  openness:
    with: ideal
    why: "The charm of it is that nobody else would have had the same idea."
    for: "You followed an idea of your own instead of the safe and obvious one, and there is some fun in the result."
    against: "It does not need to be flawless, and any small oddities are what make it yours."
    close: "Since the oddities are part of the fun, share them. Tell the story of how it came about, including anything that went wrong."
  steadiness:
    with: strain
    why: "The trouble that you have taken is going to show."
    for: "You stuck at it, when something quicker would have done, and people can tell when time has been spent on them."
    against: "The anxious part is nearly over. The deciding and the fretting are behind you, and what remains is the pleasant bit."
    close: "You have put in the effort, so now you can relax and enjoy it. Stop adjusting things, and give the moment of thanks your whole attention."
failed:
  ideal:
    with: warmth
    why: "A real reaction seldom matches the one that we picture."
    for: "You have put real affection into this, and spent time thinking about what would make somebody else happy."
    against: "It is easy to picture gasps, and perhaps tears. A smile and a “Thank you” would then feel like failure, though that is how most people show delight."
    close: "Your affection will come across, even if the thanks are quiet. Write one line about why you thought of it, and pass that on too."
  doubt:
    with: clarity
    why: "It is hard to judge a thing fairly once you have thought about it so much."
    for: "You had a clear reason for the idea, something that you noticed or remembered, and that reason is still good."
    against: "Second thoughts show you only the flaws. They tempt you to apologise for it, and so to point out faults that nobody would have found."
    close: "So trust the reason that you started with, more than your second thoughts. When you speak of it, give that reason, and do not apologise."
  silence:
    with: openness
    why: "There may be a good deal more pleasure than you get to hear about."
    for: "You are open to the different ways in which people show things, and you notice what they do as well as what they say."
    against: "Many people go quiet when they are given something, especially if they are touched. You could mistake that for disappointment."
    close: "So look for the thanks in other forms. Notice whether it gets used, kept in view or mentioned to somebody else, and count that as your answer."
  others:
    with: warmth
    why: "Much depends on somebody else's taste, which nobody can be sure of."
    for: "Your care is plain in the trouble that you took, and that comes across whatever anybody's preferences may be."
    against: "Other people have likes and dislikes that even their families get wrong. If they see how much you mind, they may feel that they have to pretend."
    close: "So show your care once more, by making it easy to be honest. Let it be known, cheerfully, that you would not mind hearing the truth."
  haste:
    with: steadiness
    why: "You may want to hear the verdict before there has been time to form one."
    for: "You were patient enough to think this out and get it ready, and that effort will show."
    against: "In your excitement it is tempting to keep asking “Do you like it?” That gets polite answers, and leaves no room for the real one."
    close: "So be as patient over the reaction as you were over the preparing. Ask nothing for a day or two, and let the subject come up by itself."
  means:
    with: warmth
    why: "It is easy to feel that you should have done more, when it is the thought that will be remembered."
    for: "You have put real care into it, and people notice that."
    against: "With more time or money, there is always a better version. It is easy to see only the ways in which yours falls short."
    close: "The care matters more than the finish, so offer it without apology. Let it be enjoyed as it is."
