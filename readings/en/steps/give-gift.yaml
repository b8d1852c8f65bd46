# Whether to give a particular present. What it is, who it is for and whether it is bought yet are not known.
doing: "giving the present"
"yes": "The cards are in favour of giving the present."
almost: "Give the present, once you have checked that it suits them."
not-yet: "Keep the present back until you are surer of it."
"no": "As things stand, the cards suggest thinking again about the present."
advice: "Something they once mentioned beats something expensive."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [doubt, ideal]
      "yes": "Give the present, because it looks like a thoughtful one."
      for: "For you is {{ card.nom }}, which {{ deed }}: you thought of this with one particular person in mind. That comes across, and it is what people like best about being given something."
      against: "Against you was {{ card.nom }}, the worry that it is not quite right. It {{ deed }}, so you can stop second-guessing yourself. Hardly any present is perfect, and most are enjoyed all the same."
      close: "A present chosen with care does not have to be perfect. Check that they have whatever they need to enjoy it, and add a line saying why you thought of them. Then give it without expecting anything back."
  failed:
    - helps: [warmth, openness]
      hinders: [ideal, haste]
      almost: "The present could be a good one, but check first that it would be welcome."
      not-yet: "Hold on to the present idea for a few days before you decide."
      "no": "Think again about this present, as something simpler may suit them better."
      for: "{{ card.nom }}, which {{ deed }}, stands for your generosity. You want to give somebody pleasure, and there is more than one way to do it."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: it is easy to choose the present that you would enjoy giving. The person who gets it has to find the time for it, or the space, or the right thing to say."
      close: "Your kindness will go further if the present fits their life as it is now. Ask somebody close to them whether they would be pleased. If there is any hesitation, keep the thought and change the gift."
details:
  early-days:
    signs:
      - "not official, <number>|two|three|four|five|few dates, two|2|three|3 months, too soon, first date, my crush"
      - "just started dating|seeing, only just met, only been dating|together|seeing, few weeks in, a month in, second|third date, talking stage, situationship, new boyfriend|girlfriend|bf|gf, not exclusive"
    note: "Early on, a present is read as a message, so small and well observed says it better than grand."
    counsel: "Choose something small that picks up a remark from your time together, and keep anything grand for a later occasion."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "Give {{ person.obj }} a present, and keep it light enough for these early days."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having listened. Something that picks up a passing remark says “I like you” without asking what you are to each other."
          against: "Against you was {{ card.nom }}, the fear of looking too keen. But it {{ deed }}, and you can relax. Nobody who likes you will be alarmed by a paperback or their favourite chocolate."
          close: "At this stage the thought should be bigger than the price. Choose something that {{ person.nom }} could accept without wishing there were one to give back, and hand it over with no speech."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "Give {{ person.obj }} something, once you have scaled it down to suit how new this is."
          not-yet: "Save any big present for {{ person.obj }} until you have known each other longer."
          "no": "Do not give {{ person.obj }} a present that says more than you two have said."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are generous and you like this person, and neither needs hiding."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how an early present gets read. You mean “I saw this and thought of you,” and they may stand there with nothing in their hands, working out what it cost."
          close: "Your generosity will be more welcome in a small size for now. Treat {{ person.obj }} to a cake or an outing that you can share, and keep the bigger idea for next year."
  after-row:
    signs: ["fight, tiff, row, argument"]
    note: "After a quarrel, a present goes down well beside a few honest words, and badly in place of them."
    counsel: "Decide what you want to say about the quarrel first, and put that in the note, in your own words."
    avoid: [failed.means, failed.haste, failed.others, out.clarity, out.openness]
  handmade:
    names:
      the poem: "poem"
      the jumper: "knit* ... jumper|sweater"
      the scarf: "knit* ... scarf"
      the mixtape: "mixtape, playlist"
      the album: "album"
      what you have made: "i made, made him|her, handmade, homemade, homemade, handmade, home made, hand made"
      the dolls house: "build|make|built|made ... dolls house, build|make|built|made ... dollhouse"
      the quilt: "quilt"
      the blanket: "knit*|crochet* ... blanket"
      the socks: "knit* ... socks"
      the hat: "knit*|crochet* ... hat"
      the scrapbook: "scrapbook"
      the painting: "my painting, painting i, paint her|him|them a"
      the portrait: "portrait"
      the drawing: "drawing, sketch"
      the song: "wrote|write|written ... song"
      the playlist: "playlist"
      the cake: "bake|baked|make|made ... cake"
      the cookies: "bake|baked|make|made ... cookies"
      the brownies: "brownies"
      the jam: "homemade jam, my jam, make|made jam"
      the borscht: "borscht"
      the photo book: "photo book, photobook"
      the cardigan: "knit* ... cardigan"
    "yes": "The cards are in favour of giving {{ it }}."
    almost: "Give {{ it }}, and choose a quiet moment for it."
    not-yet: "Keep {{ it }} back until you feel surer."
    "no": "As things stand, the cards suggest thinking again about {{ it }}."
    note: "Something that you make yourself feels riskier to give, which is exactly why such things get kept."
    counsel: "Ask yourself whether you would enjoy making {{ it }} whatever came of it, and find out their taste before you finish."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "Give {{ person.obj }} {{ it }}, because nobody else could have made that present."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the hours. Anything made by hand says that you were thinking of one person for all that time, and such presents get kept through house moves."
          against: "Against you was {{ card.nom }}, the maker's eye, which goes straight to the bit that went wrong. But it {{ deed }}. You are the only one who knows how it was supposed to turn out."
          close: "The care in {{ it }} will be far more obvious than any flaw. Wrap it properly, say “I made this for you”, and do not point out a single mistake."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, haste]
          almost: "Give {{ it }}, but choose a private moment when {{ person.nom }} does not have to perform."
          not-yet: "Hold {{ it }} back until you can give it to {{ person.obj }} without watching for the reaction."
          "no": "Do not give {{ person.obj }} {{ it }} with all your hopes wrapped up inside."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Making something for a person is about as generous as presents get, and the wish to do it is a good one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the two of you come to it unequally. You have lived with it for hours, and they get five seconds to find the right face. A quiet “oh, thank you” could hurt more than it should."
          close: "The work you put into {{ it }} deserves a moment with no pressure on it. Think whether it is to their taste as well as yours, and plan a short note so that it can be opened alone."
  heirloom:
    signs: ["my mothers|fathers|grandmothers|grans ring|watch|cufflinks|necklace, my mother|father is ring|watch|cufflinks, heirloom"]
    note: "A family piece means most when its story comes with it, and you are the one who can tell that."
  regift:
    signs: ["regift*"]
    "yes": "The cards see no harm in passing it on."
    almost: "Pass it on, once you are sure that the two givers will never compare notes."
    not-yet: "Keep it back until you are surer of who would like it."
    "no": "The cards would not pass this one on."
  what:
    names:
      the flowers: "flowers, roses"
      the ring: "ring"
      the watch: "watch"
      the bracelet: "bracelet"
      the necklace: "necklace"
      the whisky: "whisky"
      the voucher: "voucher"
      the photograph: "photo, photos, framed photo"
      the money: "money"
      the phone: "phone"
      the console: "ps 5, xbox"
      the book: "a|the book"
      the perfume: "perfume"
      the aftershave: "aftershave, cologne"
      the earrings: "earrings"
      the chocolates: "chocolates"
      the wine: "wine"
      the champagne: "champagne"
      the tickets: "tickets"
      the gift card: "gift card"
      the chemistry set: "chemistry set"
      the microscope: "microscope"
      the telescope: "telescope"
      the rice cooker: "rice cooker"
      the air fryer: "air fryer"
      the coffee machine: "coffee|espresso machine|maker"
      the pogo stick: "pogo stick"
      "the chef's knife": "chefs knife"
      the bike: "a|the bike"
      the scooter: "scooter"
      the Lego: "lego"
      the headphones: "headphones, airpods, earbuds"
      the Kindle: "kindle"
      the tablet: "a tablet, ipad"
      the laptop: "laptop"
      the camera: "camera"
      the guitar: "guitar"
      the candle: "candle~"
      the plant: "a|the plant, houseplant"
      the hamper: "hamper"
      the handbag: "handbag"
      the wallet: "wallet"
      the hoodie: "hoodie"
      the slippers: "slippers"
      the teddy bear: "teddy"
      the board game: "board game"
      the jigsaw: "jigsaw"
      the locket: "locket"
      the spa day: "spa day"
      the record player: "record player, turntable"
      the mug: "mug"
      the pen: "a|the pen, fountain pen"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards like {{ it }}, once you have checked that it is the right sort of thing."
    not-yet: "Hold off on {{ it }} until you feel surer."
    "no": "As things stand, the cards suggest thinking again about {{ it }}."
    counsel: "Write the line that would go with {{ it }}, and check that the two say the same thing."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "Give {{ person.obj }} {{ it }}, because the thought is likely to be very welcome."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the simple message in any present, which is “I was thinking of you when you weren't there.” Hardly anybody gets tired of that."
          against: "Against you was {{ card.nom }}, the worry that it is a bit silly. It {{ deed }}, so that need not trouble you. Between people on good terms, a slightly silly present is often the favourite."
          close: "A present goes down best when it is given lightly. Spend only what you can easily afford, hand over {{ it }} without ceremony, and say only that you were thinking of them."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          almost: "Give {{ person.obj }} {{ it }}, but spend modestly and make no fuss."
          not-yet: "Hold back {{ it }} until you are surer how {{ person.nom }} would take the gesture."
          "no": "The cards would think again about {{ it }}, which may say more to {{ person.obj }} than you intend."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to make somebody happy, and there are plenty of ways of showing that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a present can feel like a question. The person has to react on the spot, with you watching, and may wonder what they are agreeing to by saying thank you."
          close: "Showing that you listen will please {{ person.obj }} more than a big gesture would. Before you settle on {{ it }}, think back to some little thing they have mentioned liking, and consider starting with that."
  child:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "It looks like a good present{% if known %} for {{ person.obj }}{% endif %}, provided that the age on the box and the parents agree."
          for: "For you is {{ card.nom }}, which {{ deed }}. Children love being given something a little grown-up. It tells them that you have noticed who they are becoming."
          against: "Against it was {{ card.nom }}, the worry that it is too much, too soon. It {{ deed }}. Often the difference between too old and just right is an adult willing to sit on the floor and help."
          close: "Give some of your time with it, and the present should be a success. Check the age guidance and anything needed to use it safely, and agree any rules at home before it is unwrapped."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "Give it{% if known %} to {{ person.obj }}{% endif %}, once you have checked the age guidance and the house rules."
          not-yet: "That present may suit {% if known %}{{ person.obj }}{% else %}the child{% endif %} better in a year or two."
          "no": "That present may not be right for {% if known %}{{ person.obj }}{% else %}the child{% endif %} at this age, so look for a simpler version."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to see a face light up. You have thought about what would be exciting, which beats a voucher."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of buying for the child of a few years hence. A present that comes too early ends up on a high shelf, or as a daily argument for whoever lives with it."
          close: "Buy for what the child enjoys this month, and save the bigger idea. Think what actually gets played with, and compare that with the age on the box. There is often a beginner's version, which leaves you next year's present too."
  practical:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "The present you have in mind is a good choice, and {% if known %}{{ person.nom }}{% else %}they{% endif %} should be really pleased with it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You thought of a particular thing for someone you know well, and ideas like that usually come from having paid attention all year."
          against: "Against you was {{ card.nom }}, the suspicion that there must be something better. It {{ deed }}, so the dithering is nearly over. Any present starts to look ordinary when you have been staring at it for days."
          close: "Trust your first idea, because {% if known %}{{ person.nom }}{% else %}whoever unwraps it{% endif %} will be seeing it fresh. Add a note saying what made you choose this present. That line may be kept as long as the gift."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "That present should please{% if known %} {{ person.obj }}{% endif %}, once you have checked that there isn't one in the house already."
          not-yet: "Hold off on that present until you have a better idea whether {% if known %}{{ person.nom }}{% else %}they{% endif %} would enjoy it."
          "no": "That present may not be quite to {% if known %}{{ person.its }}{% else %}their{% endif %} taste, though you are probably not far off."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to give real pleasure, and you have got further than a voucher. That much thought tends to show through any wrapping."
          against: "{{ card.nom }}, which {{ deed }}, warns of choosing what you would like to unwrap yourself. People are loyal to their own ways, and to some very battered belongings. Plenty of excellent presents are warmly thanked for and then live in a cupboard."
          close: "A little detective work will make sure the thought isn't wasted. Mention something similar{% if known %} to {{ person.obj }}{% endif %} in passing, and see whether you get questions or a polite nod. Choose the present after that."
out:
  warmth:
    with: doubt
    why: "Your choice shows that you have been thinking about the person, and that is what counts."
    for: "You chose it with affection, and that would show even if the colour were wrong."
    against: "The second thoughts are settling. You have stopped comparing it with everything else that you might have chosen."
    close: "So hand it over with the affection and without the second thoughts. Add a line saying why it made you think of them, and make no apology for it."
  clarity:
    with: ideal
    why: "You have chosen something that really suits this person."
    for: "You see people clearly, and notice what they use, lack and linger over."
    against: "The hunt for the perfect gift is losing its appeal. Something that they will simply enjoy has begun to seem enough."
    close: "Trust what you have noticed, and do not try to astonish them. Wrap it simply, and choose a quiet moment when nobody else is watching."
  openness:
    with: others
    why: "You are expecting nothing back, which makes a gift easy to accept."
    for: "You are light-hearted about giving, and would not be wounded if it were exchanged."
    against: "The thought of what other people are giving, or would say, is bothering you less. It has stopped feeling like a competition."
    close: "Keep it light, and between the two of you. Offer it without a speech, and let them know that they are free to change it."
failed:
  ideal:
    with: warmth
    why: "You may be counting on more delight than you will get to see."
    for: "You give out of real affection, and the thought that went into this is already a compliment."
    against: "It is easy to imagine the perfect reaction, but people often open things shyly or distractedly. If you are waiting for delight, an ordinary thank you will hurt."
    close: "So make sure that the pleasure of giving would be enough. Imagine a quick smile and the thing set aside, and ask whether you would still give it."
  means:
    with: clarity
    why: "The price could get more attention than the thought behind it."
    for: "You have a clear sense of proportion, and know what usually passes between the two of you."
    against: "Money makes a gift awkward if you spend far more or less than expected. You feel uneasy, and they start wondering what they ought to give back."
    close: "So use your sense of proportion on the price. Suppose that they gave you something of just this value, and notice whether you would be comfortable."
  silence:
    with: clarity
    why: "You may be hoping that a gift will say something that you have not said."
    for: "You are honest enough to know what the message is, whether thanks, sorry or something fonder."
    against: "If you say nothing, they have to guess. They could take it as merely a nice thing, or read in far more than you meant."
    close: "So put what you mean into words as well. Write the note that would go with it, and see whether you are willing to have it read."
  doubt:
    with: support
    why: "You have thought about your choice for so long that you can no longer judge it."
    for: "You have someone to ask who knows this person's tastes, and would tell you the truth."
    against: "Doubt makes it seem too much one moment and too little the next. You could hand it over with so many apologies that they would have to comfort you."
    close: "Get a second opinion, and stop arguing with yourself. Describe the present without defending it, and go by the first reaction."
  haste:
    with: steadiness
    why: "It is easy to fall for something quickly because you like it yourself."
    for: "You pay steady attention to people, and know more about this person's tastes than you realise."
    against: "In the excitement of finding something, you can forget to ask whether they would want it. Then it sits unused in a cupboard."
    close: "Slow down, and use what you know about them. Recall three things that they have chosen for themselves, and see whether this belongs among them."
  others:
    with: openness
    why: "Whatever you choose has to fit into somebody else's life."
    for: "You are open to other people's tastes, and not so attached to one idea that you cannot swap it."
    against: "Other people have their own views on what they need and have room for. The wrong present becomes a duty, to be brought out when you call."
    close: "So be ready to change it until you know what they would like. Steer a conversation near the subject and listen, and keep any receipt."
