# What to cook, wear, give, watch or name, with no options given. A short reading that suggests a kind of choice: yes is something bold, almost a favourite with a twist, not-yet something simple, no something familiar.
quick: true
"yes": "The cards favour something new, and a little bolder than usual."
almost: "The cards favour an old favourite with one thing changed."
not-yet: "The cards favour the simplest thing that would do."
"no": "The cards favour something familiar that has never let you down."
advice: "Take the first thing that came to mind as you read that, or the one that you wished it had said."
whole:
  out:
    - helps: [openness, warmth]
      "yes": "Pick something that you have never tried, and a little bolder than usual."
      short: "{{ card.nom }}, which {{ deed }}, is bored with your usual choices, and suspects that you are too. Think of the idea that you keep passing over as not quite you, and give it its turn."
  failed:
    - hinders: [doubt, ideal, strain]
      almost: "Pick an old favourite, and change one thing about it."
      not-yet: "Pick the simplest thing that you would enjoy."
      "no": "Pick something familiar that has never let you down."
      short: "{{ card.nom }}, which {{ deed }}, warns that hunting for the perfect idea can use up the time meant for enjoying it. Name three that would do, and take whichever you would be sorriest to cross out."
details:
  gift:
    signs:
      - "gift~, present~, secret santa, i get|buy|give ... for|him|her|mum|mom|dad, thank you, flowers"
      - "stocking filler~|stuffer~, want for his|her|their birthday|christmas|anniversary|_0th, get|buy my wife|husband|girlfriend|boyfriend|gf|bf|sister|brother|mum|mom|dad|boss|teacher|friend|nan|grandma, mothers|fathers day & get|buy|give"
    "yes": "Give something that they would never think to buy for themselves."
    almost: "Give a better version of something that they use every day."
    not-yet: "Give something small and good, with a few handwritten lines."
    "no": "Give more of something that you already know they love."
    advice: "Think back to the last thing that they admired or grumbled about, since the clue is usually there."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Give something that they would never think to buy for themselves."
          short: "{{ card.nom }}, which {{ deed }}, likes a surprise, provided it shows that you were listening. Think of what they last admired and then put back on the shelf. That is the present."
      failed:
        - hinders: [ideal, doubt, means]
          almost: "Give a nicer version of something that they use every day."
          not-yet: "Give something simple, with a few lines in your own hand."
          "no": "Give more of something that you already know they love."
          short: "{{ card.nom }}, which {{ deed }}, warns that the hunt for a perfect present tends to end in a panic and a candle. Picture their ordinary Sunday, and buy something that belongs in it."
  pet-name:
    signs: ["name~|call & kitten|cat|puppy|dog|goldfish|fish|hamster|rabbit|pet|horse|parrot"]
    "yes": "Choose a name far too grand for the animal, such as Augustus or the Duchess."
    almost: "Choose a name from the larder, such as Biscuit, Olive or Pickle."
    not-yet: "Watch for a day or two, and let a habit or a marking supply the name."
    "no": "Choose a plain, friendly name, such as Molly or Fred."
    advice: "Say it aloud a few times, and imagine it being read out at the vet's."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Give {{ pet.nom }} a name several sizes too grand, such as Augustus, Cleopatra or the Admiral."
          short: "{{ card.nom }}, which {{ deed }}, has a sense of occasion, and expects the animal to grow into the title. It will be shortened to something silly within a week anyway. Say three aloud, and see which gets a look."
      failed:
        - hinders: [ideal, doubt, haste]
          almost: "Name {{ pet.nom }} after something good to eat, with a twist, such as Pickle, Miso or Crumpet."
          not-yet: "Give {{ pet.nom }} a short, bright name, such as Pip, Bo or Kit."
          "no": "Give {{ pet.nom }} a friendly old-fashioned name, such as Molly, Mabel or Fred."
          short: "The hitch is {{ card.nom }}, which {{ deed }}: hunting for the perfect name for somebody who would settle for dinner. Any name starts to fit with use. Try one for two days, and imagine it called out at the vet's."
  baby-name:
    signs: ["name~|call & baby|daughter|son"]
    "yes": "The cards favour a name that nobody in the family has had before."
    almost: "The cards favour an old name that is ready to come round again."
    not-yet: "The cards favour a short name that never needs spelling out."
    "no": "The cards favour a name borrowed from someone you love."
    advice: "Try it with the surname, check the initials, and live with it for a week."
  name:
    signs: ["name, username, call the|my|our"]
    "yes": "Choose an odd name that people will ask about."
    almost: "Take a familiar phrase, and change one word of it."
    not-yet: "Choose one short word that is easy to spell."
    "no": "Borrow the name of a street or a place that means something to you."
    advice: "Tell it to a friend, and see whether they remember it the next day."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Pick a bold, odd name that people will ask about, something like Velvet Badger or Second Breakfast."
          short: "{{ card.nom }}, which {{ deed }}, is a playful card, and favours a name that is fun to say. Write down ten unlikely pairs of words, read them aloud, and keep the one that makes you grin, provided it is free."
      failed:
        - hinders: [ideal, doubt, delay]
          almost: "Take a name or phrase you already love and change one word of it."
          not-yet: "Keep the name short and easy to spell, something like Juniper, Lantern or Magpie."
          "no": "Borrow the name from a street, a place or an old joke that means something to you."
          short: "The block is {{ card.nom }}, which {{ deed }}: waiting for a name that sounds right at once. Most good ones sounded silly for the first week. Shortlist three, check that they are not taken, and try them on a friend."
  bake:
    signs: ["bake, baking, dessert, pudding"]
    "yes": "Bake something that you have never dared, such as choux buns or a plaited loaf."
    almost: "Bake your usual cake, with lemon or ginger added."
    not-yet: "Bake something that needs only one bowl, such as flapjacks."
    "no": "Bake whatever you loved as a child."
    advice: "Check the cupboard before you set your heart on it."
  food:
    signs:
      - "cook, eat, dinner, lunch, breakfast, supper, for tea, takeaway, takeout, order, snack"
      - "cooking tonight, recipe, what meal|dish, meal prep, potluck, brunch, what|something to make tonight"
    "yes": "Have something with a bit of spice that you have never tried."
    almost: "Have an old favourite, with one new thing on the side."
    not-yet: "Have something quick and simple, along the lines of eggs or noodles."
    "no": "Have the comforting thing that you could eat every week."
    advice: "Settle it in the next five minutes, since hunger does not improve anybody's judgement."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Make something with a bit of spice that you have never cooked before."
          short: "{{ card.nom }}, which {{ deed }}, has an appetite for a change. Find the jar that you bought for one recipe and never opened again, and build the meal around that. A curry will take almost anything."
      failed:
        - hinders: [strain, doubt, means]
          almost: "Make an old favourite, with one new thing in it."
          not-yet: "Make something simple, such as eggs, soup or pasta."
          "no": "Make the comforting dish that you could cook in your sleep."
          short: "{{ card.nom }}, which {{ deed }}, suspects that the deciding is more tiring than the cooking. See what in the fridge most needs using up, start frying an onion, and the rest will follow."
  drink:
    signs: ["cocktail, drink"]
    "yes": "Try a drink that you have never had, with something sharp in it."
    almost: "Have your usual, with a different mixer."
    not-yet: "Have something long and simple, with plenty of ice."
    "no": "Have the drink that you always enjoy."
    advice: "Whatever it is, use the good glass."
  costume:
    signs: ["costume, fancy dress, halloween, theme"]
    "yes": "Pick something splendid and slightly ridiculous."
    almost: "Pick a classic, and give it one joke of your own."
    not-yet: "Pick something that can be done with one good hat."
    "no": "Pick something from a film that everybody knows."
    advice: "Make sure that it allows for sitting down and eating."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Go as something splendid and slightly ridiculous, such as a glam rock star, a sea monster or a disco ball."
          short: "{{ card.nom }}, which {{ deed }}, is a show-off, and knows that the only people who feel silly in fancy dress are the half-hearted ones. Bend the idea to suit any theme, and check that you can sit down in it."
      failed:
        - hinders: [ideal, delay, means]
          almost: "Go as a character you love, but in a version nobody expects, such as on holiday."
          not-yet: "Go as something simple, such as a pirate, a cat or a burglar in a striped top."
          "no": "Go as somebody everyone knows, such as Dracula, Sherlock Holmes or Mary Poppins."
          short: "The snag is {{ card.nom }}, which {{ deed }}: the brilliant costume that takes three weeks to make and all evening to explain. One good hat or prop does most of the work. Search your own wardrobe before you buy anything."
  wear:
    signs:
      - "wear, outfit, dressed, clothes"
      - "dress up as, dress for, which dress|shirt|top|jacket|shoes|suit, put on tonight|today, ootd"
    "yes": "Wear the good thing that you keep saving for another day."
    almost: "Wear a trusted outfit, with one brighter touch."
    not-yet: "Wear something plain that fits well and needs no thought."
    "no": "Wear whatever you had on when you last felt at your best."
    advice: "Try it on with the shoes, and make sure that you can forget about it."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Wear the smart thing you keep saving, with one good splash of colour."
          short: "{{ card.nom }}, which {{ deed }}, favours looking as though you were glad to come. People forget an outfit quickly, but they remember who seemed happy in theirs. Let one piece do the talking, and keep the shoes comfortable."
      failed:
        - hinders: [doubt, ideal, others]
          almost: "Wear your favourite outfit, sharpened up with a different jacket or better shoes."
          not-yet: "Wear something plain and well fitting, in navy or another easy colour."
          "no": "Wear whatever you had on the last time you felt really good."
          short: "{{ card.nom }}, which {{ deed }}, warns of the second thoughts that end with the whole wardrobe on the bed. You look best in clothes you can forget about. Try the outfit sitting down, and if nothing needs tugging, keep it on."
  watch:
    signs: ["watch, film, movie, series, netflix, anime"]
    "yes": "Watch something from a country or a decade that you usually skip."
    almost: "Watch something new with an actor you already love."
    not-yet: "Watch something short and funny."
    "no": "Watch an old favourite again."
    advice: "Give it twenty minutes before you are allowed to go back to the menu."
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "Watch a mystery from a country whose films and series you have never tried."
          short: "{{ card.nom }}, which {{ deed }}, is a curious card, and wants a story whose ending you cannot guess. Take the first one with a title you like, skip the reviews, and give it twenty minutes with your phone face down."
      failed:
        - hinders: [ideal, doubt, strain]
          almost: "Watch something you have not seen from the makers of your old favourite."
          not-yet: "Watch a short comedy with a plot you could explain in one breath."
          "no": "Watch an old favourite, the one whose lines you already know."
          short: "The trouble is {{ card.nom }}, which {{ deed }}: the belief that something better is one row further down. Whole evenings have gone that way. Give yourself two minutes to find a title that fits, and press play."
  read:
    signs: ["read, book"]
    "yes": "Read something from a shelf that you usually walk past."
    almost: "Read a lesser-known book by a writer you love."
    not-yet: "Read something slim enough to finish in a weekend."
    "no": "Read the one that has been waiting longest on your own shelf."
    advice: "Try the first page, and see whether you turn it without deciding to."
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "Read a novel in translation, set in a country you know next to nothing about."
          short: "{{ card.nom }}, which {{ deed }}, is an inquisitive card, and suggests that your next favourite is on a shelf you usually walk past. Ask a librarian or bookseller for three, try the first page of each, and keep the one you turn."
      failed:
        - hinders: [ideal, strain, doubt]
          almost: "Read a lesser-known book by an author you already love."
          not-yet: "Read something short with a strong plot, such as a classic detective story."
          "no": "Reread an old favourite, and see what you missed the first time."
          short: "In the way is {{ card.nom }}, which {{ deed }}: the book you feel you ought to read, which has stopped many people reading anything. Choose for pleasure this time. Give it thirty pages, and swap it if you are counting them."
  music:
    signs: ["music, song, sing, karaoke, listen, playlist"]
    "yes": "Choose something loud that nobody would expect of you."
    almost: "Choose a song you love, in somebody else's version."
    not-yet: "Choose something easy, with a good chorus."
    "no": "Choose what you knew by heart at fifteen."
    advice: "If your foot has not moved by the chorus, pick again."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Choose a big, bold soul number, something by Aretha Franklin or Stevie Wonder."
          short: "{{ card.nom }}, which {{ deed }}, is a wholehearted card, and wants music that gets to your feet before you have formed an opinion. Play the first minute of three songs, and go with the one you cannot bring yourself to stop."
      failed:
        - hinders: [doubt, others, ideal]
          almost: "Choose a song you already love, in a cover version you have never heard."
          not-yet: "Choose something simple with a tune anyone can hum, such as early Beatles."
          "no": "Choose the music you knew by heart at fifteen, since you still do."
          short: "The wrong note is {{ card.nom }}, which {{ deed }}: wondering what your choice says about your taste. Music you really like always goes down better than music you ought to. Take the first song that came to mind just now."
  colour:
    signs: ["colour, color, shade"]
    "yes": "Choose a deep, bold colour, such as teal or plum."
    almost: "Choose your usual colour, one shade warmer."
    not-yet: "Choose something soft and pale."
    "no": "Choose the colour that you already own most of."
    advice: "Try a little first, and look at it by daylight."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Choose a deep, rich colour, and if you want it named, make it teal or plum."
          short: "{{ card.nom }}, which {{ deed }}, is a confident card, and backs the shade you keep admiring and then talking yourself out of. Get a sample, and look at it by daylight and lamplight before you commit."
      failed:
        - hinders: [doubt, ideal, haste]
          almost: "Choose your usual favourite colour, but two shades deeper than you would normally dare."
          not-yet: "Choose a soft, easy colour, such as sage green or a warm cream."
          "no": "Choose the colour you already own most of, since you have never tired of it."
          short: "The trouble is {{ card.nom }}, which {{ deed }}: so many shades that they have all begun to look alike. Cut the list to three, see them in real daylight, and keep the one you still like next morning."
  topic:
    signs:
      - "essay, project, topic, write, story, draw, talk on"
      - "dissertation, thesis, presentation, speech on|about, poem, blog about, science fair, assignment, show and tell, paint next"
    "yes": "Choose the odd subject that you suspect nobody else would pick."
    almost: "Choose a well-worn subject, and come at it from your own experience."
    not-yet: "Choose one small thing, and look at it very closely."
    "no": "Choose what you already talk about without being asked."
    advice: "Give three ideas five minutes each on paper, and keep the one that you did not want to stop."
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "Pick the odd subject that nobody else would choose, like pigeons, lost gloves or why toast burns."
          short: "{{ card.nom }}, which {{ deed }}, stands for curiosity. A peculiar subject does half the work for you, because people want to see where you are going with it. List three things that made you look twice lately, and take the strangest."
      failed:
        - hinders: [ideal, doubt, strain]
          almost: "Pick a favourite subject from a new angle, like your home town as a dog would see it."
          not-yet: "Pick one simple, everyday subject, like a key, a shoe or a cup of tea."
          "no": "Pick the subject you know best, the one you talk about without being asked."
          short: "{{ card.nom }}, which {{ deed }}, warns against waiting for an impressive idea while the page stays blank. Something close to home gives you details that nobody else has. Rough it out for ten minutes before you allow yourself an opinion."
  do:
    signs:
      - "weekend, bored, do today|tonight, date night, shall we do, hobby"
      - "day off, days off, my saturday|sunday, on saturday|sunday & do, do with my summer|evening|evenings|afternoon|holidays, free time, spare time, nothing planned, the move tonight, half term, spring break, bank holiday, week off, year off, something to do, do for fun, do tomorrow"
    "yes": "Do something nearby that you have always meant to try."
    almost: "Do a favourite thing in a different place."
    not-yet: "Do something small and unhurried that needs no booking."
    "no": "Do the thing that you always enjoy and keep forgetting to make time for."
    advice: "Fix a time to start, or the choosing will use up the day."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Spend your free time on something new, like a climbing wall, a pottery class or a town you have never visited."
          short: "{{ card.nom }}, which {{ deed }}, is in the mood for a first attempt. Look up what is within half an hour of home, and take the first thing that tempts you."
      failed:
        - hinders: [strain, ideal, doubt]
          almost: "Do an old favourite with a twist, like your usual walk from the other end or a picnic indoors."
          not-yet: "Do something simple, like baking, a jigsaw or a stroll that ends at a café."
          "no": "Go back to something you know you enjoy, like a favourite place, film or game."
          short: "{{ card.nom }}, which {{ deed }}, warns against hunting for the perfect plan, which can use up all the free time it was meant to fill. Anything pleasant beats another hour of scrolling for ideas. Give yourself ten minutes to get started."
  this-dish:
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "The dish you have in mind is a good choice, so make it and serve it proudly."
          short: "{{ card.nom }}, which {{ deed }}, is a hospitable card, and hints at second helpings. People judge a menu far less than the cook imagines. Check what anyone cannot eat, and get as much as you can done ahead."
      failed:
        - hinders: [strain, ideal, doubt]
          almost: "The dish you have in mind should suit, with something fresh and sharp beside it."
          not-yet: "Your dish could work, but make the simplest version of it this time."
          "no": "Make that dish only if you know it well, and otherwise cook an old favourite."
          short: "The catch is {{ card.nom }}, which {{ deed }}, and warns of a cook too busy worrying to sit down and eat. Hungry people are easier to please than you think. Count the mouths and the hours before you shop."
  where-go:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Go somewhere you have never been, ideally an old harbour city with good food."
          short: "{{ card.nom }}, which {{ deed }}, is a traveller's card, and points to steep streets, boats and a menu you have to guess at. Find three such places within your time and budget, and pick the one you keep going back to."
      failed:
        - hinders: [strain, means, ideal]
          almost: "Go to the kind of place you already love, but try the next town along."
          not-yet: "Keep this trip simple, with one small town by the water and one easy journey."
          "no": "Go somewhere you already know and love, and give it longer than you usually do."
          short: "The warning is {{ card.nom }}, which {{ deed }}: a trip so ambitious that you need another to recover. The best place is one you reach with time and money left. Set a limit on travelling hours, and choose inside it."
  lucky:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Your luck is in bold things: red, the number three, Tuesdays, a fox and a piece of garnet."
          short: "{{ card.nom }}, which {{ deed }}, is a lively card, and picks whatever makes you stand a little straighter. That is most of what a charm does. Take the one you asked for, and keep a reminder of it in your pocket."
      failed:
        - hinders: [doubt, ideal, haste]
          almost: "Your luck runs to green, the number seven, Fridays, a hare and a piece of jade."
          not-yet: "Your luck is in simple things: white, the number one, Mondays, a wren and clear quartz."
          "no": "Your luck is in homely things: blue, the number four, Sundays, a dog and a piece of amber."
          short: "The catch is {{ card.nom }}, which {{ deed }}, and warns against asking again until you get a nicer answer. A charm grows lucky by being kept. Stick with yours for a week, and stake nothing on it."
  for-guests:
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "Cook something generous to share, such as a fragrant tagine with couscous and plenty of herbs."
          short: "{{ card.nom }}, which {{ deed }}, is a hospitable card, and favours a dish that makes people ask what is in it. This one also improves with waiting. Find out what anyone cannot eat, and make it the day before."
      failed:
        - hinders: [strain, ideal, haste]
          almost: "Cook the dish that people always compliment, and add a pudding you have not served before."
          not-yet: "Keep the meal simple, with one big pasta bake, a green salad and good bread."
          "no": "Cook the meal you have made most often, since it will be new to somebody."
          short: "The risk is {{ card.nom }}, which {{ deed }}: trying so hard to impress that you never sit down. People enjoy a meal more when the cook does. Ask about allergies, and have the work done before anyone is hungry."
  resolution:
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "Make “explore” your word, and give up one stale habit to make room for something new."
          short: "{{ card.nom }}, which {{ deed }}, is an adventurous card, and favours a resolution that you will look forward to. Those are the ones that last. Choose something you have never tried, and put a first date for it in your diary."
      failed:
        - hinders: [ideal, strain, haste]
          almost: "Make “deeper” your word, and give something you already love ten more minutes a day."
          not-yet: "Make “enough” your word, and give up just one thing, such as your phone in bed."
          "no": "Make “return” your word, and take up a good habit that you used to have."
          short: "The trap is {{ card.nom }}, which {{ deed }}: resolving to become a different person by Monday. Make your promise so modest that you could keep it on a bad day, and write it where you will see it each morning."
  long-break:
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "Spend your time off on one real adventure, going somewhere new to learn something new."
          short: "{{ card.nom }}, which {{ deed }}, is a card of open doors, and favours whatever would never fit into a weekend. Free weeks look endless until about halfway. Pick what you would most like to say you did, cost it, and give it dates."
      failed:
        - hinders: [delay, strain, ideal]
          almost: "Spend your time off on something you already love, but do it somewhere new."
          not-yet: "Keep your time off simple, with a proper rest first and one modest project after."
          "no": "Spend your time off on the people and places you are usually too busy for."
          short: "The risk is {{ card.nom }}, which {{ deed }}: with so many free days, everything can start tomorrow. Give each week one fixed outing or task, and enjoy the rest without guilt. Put the first in the calendar tonight."
  hobby:
    whole:
      out:
        - helps: [openness, support]
          "yes": "Take up something nobody would expect of you, such as climbing, pottery or the drums."
          short: "{{ card.nom }}, which {{ deed }}, is a beginner's card, and favours a room full of people being cheerfully bad at something together. A fixed evening will carry you past the clumsy stage. Book one taster session before you buy any equipment."
      failed:
        - hinders: [ideal, means, doubt]
          almost: "Take up the doing side of something you already love watching, hearing or eating."
          not-yet: "Take up something cheap and easy to start, such as sketching, walking or the ukulele."
          "no": "Go back to the hobby you loved at ten, which you may find you still do."
          short: "The obstacle is {{ card.nom }}, which {{ deed }}: wanting to know you will be good at it before you begin. A hobby only has to make an hour disappear. Borrow what you need, and give it three tries."
  order:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Order something spicy that you have never tried, the dish you always pause over and pass."
          short: "{{ card.nom }}, which {{ deed }}, has an appetite, and points to whatever the kitchen is proudest of. Your usual will still be there next time. Look for the house special, add one side you know you like, and close the menu."
      failed:
        - hinders: [doubt, delay, ideal]
          almost: "Order your usual main dish, with one side that you have never tried."
          not-yet: "Order something simple and hot, such as a bowl of noodles or a plain pizza."
          "no": "Order your usual from your favourite place, as you half knew you would."
          short: "The trouble is {{ card.nom }}, which {{ deed }}: the hungrier you get, the harder it is to choose, and the longer the menu seems. This is only one meal. Give yourself two minutes, and read nothing more once you have ordered."
  make:
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "Make something inspired by the sea, with an octopus or a lighthouse in it and your boldest colours."
          short: "{{ card.nom }}, which {{ deed }}, is an inventive card, and favours a project slightly beyond what you know how to do. Working out the awkward part is what will keep you at it. Rough out a little version today."
      failed:
        - hinders: [ideal, doubt, delay]
          almost: "Make your favourite piece again, at twice the size or in completely different colours."
          not-yet: "Make something small with a leaf or a bird in it, that you can finish in a sitting."
          "no": "Make the kind of thing you do best, with one particular person in mind."
          short: "The block is {{ card.nom }}, which {{ deed }}: waiting for an idea good enough to deserve the materials. Ideas tend to come once your hands are busy. Call this one a practice piece, and give it fifteen minutes now."
  will-i-like:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "You will probably like it, and wonder why you took so long to try it."
          short: "{{ card.nom }}, which {{ deed }}, has a healthy appetite, and says that being curious is half of liking a new taste. Ask whoever is serving what they would give a first-timer, and reserve judgement until the third mouthful."
      failed:
        - hinders: [ideal, doubt, past]
          almost: "You will probably like most of what you taste, with one thing you would skip next time."
          not-yet: "You may need a second tasting before you decide that you like it."
          "no": "It may not be to your taste, though trying is the only way to know."
          short: "The catch is {{ card.nom }}, which {{ deed }}: other people's opinions, which you will be tasting along with everything else. You are allowed to find it merely all right. Order something small, and take a friend who will finish it."
  pack:
    whole:
      out:
        - helps: [clarity, openness]
          "yes": "Pack your charger, a warm layer and comfortable shoes, plus one thing purely for fun."
          short: "{{ card.nom }}, which {{ deed }}, is a well-prepared card, and suspects that the frivolous item will get the most use. Walk through your first day there in your head, from waking to bedtime, and pack whatever you reach for."
      failed:
        - hinders: [doubt, haste, strain]
          almost: "Pack what you use every day, plus earplugs and one more warm layer than seems necessary."
          not-yet: "Pack light, starting with your charger, toothbrush, documents and any medicines."
          "no": "Pack the clothes you always wear and one comfort from home, and leave the maybes behind."
          short: "The trouble is {{ card.nom }}, which {{ deed }}: packing for everything that might happen, and forgetting what happens daily. The things left behind are the ones still in use that morning. List those now, and put the list on your bag."
  wants-nothing:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Give{% if known %} {{ person.obj }}{% endif %} a day out with you, since even people who want nothing like being taken somewhere."
          short: "{{ card.nom }}, which {{ deed }}, favours a present that needs no shelf. Wanting nothing usually means wanting no more things. Book a meal or a show, and put the date in an envelope."
      failed:
        - hinders: [ideal, doubt, silence]
          almost: "Get{% if known %} {{ person.obj }}{% endif %} a better version of something already in daily use, which hardly counts as a present."
          not-yet: "Take “nothing” almost at its word, and give{% if known %} {{ person.obj }}{% endif %} something good to eat and a proper note."
          "no": "When the wish list is empty, give{% if known %} {{ person.obj }}{% endif %} more of an old favourite."
          short: "{{ card.nom }}, which {{ deed }}, warns against hunting for a surprise. People who want nothing still have things they reach for every day. Think what is always running out or wearing thin, and start there."
  new-partner-gift:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Be a little bold and get{% if known %} {{ person.obj }}{% endif %} two cheap tickets for something soon."
          short: "{{ card.nom }}, which {{ deed }}, favours a present that doubles as the next date. This early on, it says “I like you” at just the right volume. Pick something within the fortnight, and leave next summer alone."
      failed:
        - hinders: [haste, ideal, doubt]
          almost: "Get{% if known %} {{ person.obj }}{% endif %} a favourite treat, with a twist taken from a joke you already share."
          not-yet: "This early on, keep it simple and give{% if known %} {{ person.obj }}{% endif %} a paperback or something sweet."
          "no": "With a romance this new, stick to something you already know {% if known %}{{ person.nom }}{% else %}your date{% endif %} enjoys."
          short: "{{ card.nom }}, which {{ deed }}, warns of a present that is further along than the two of you are. Having listened is impressive enough. Look through your messages for a hint, and spend about the price of lunch."
  perform:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Perform the bold piece, the one you do best when nobody is listening."
          short: "{{ card.nom }}, which {{ deed }}, backs the number you enjoy too much to be stiff in. A room can tell within a few lines. Try it on a friend first, standing up and at full volume."
      failed:
        - hinders: [ideal, strain, doubt]
          almost: "Perform an old favourite, with one change of pace or mood that makes it yours."
          not-yet: "Choose a simple piece to perform, one that sits well inside your range."
          "no": "Perform the piece you know so well that nerves cannot take it from you."
          short: "{{ card.nom }}, which {{ deed }}, warns against the showpiece that comes off one time in three. Listeners give no marks for what you nearly reached. Record two candidates on your phone, and keep whichever sounds easier."
  interview-outfit:
    whole:
      out:
        - helps: [clarity, openness]
          "yes": "Go a step smarter than the job requires, and wear one good bit of colour."
          short: "{{ card.nom }}, which {{ deed }}, favours looking as though you are glad to be there. A new employer seldom minds a little effort. Choose a jacket, which can always come off if everyone else is in jumpers."
      failed:
        - hinders: [doubt, ideal, strain]
          almost: "Wear your favourite work outfit, sharpened up with a jacket or a crisper shirt."
          not-yet: "Dress simply for a new employer: plain top, dark trousers, clean shoes and nothing too formal."
          "no": "Meet a new employer in smart clothes that you have worn before and can forget about."
          short: "{{ card.nom }}, which {{ deed }}, warns of an outfit that has you tugging at it while you talk. Find a photo of the staff, go slightly smarter, and try sitting down in everything the night before."
  own-birthday:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "Spend your birthday doing something you have never done, somewhere you have never been."
          short: "{{ card.nom }}, which {{ deed }}, wants this birthday to be easy to tell from the others. That takes neither a crowd nor much money. Pick the outing you keep saying you must try, and claim the day now."
      failed:
        - hinders: [ideal, others, strain]
          almost: "Do your favourite thing on your birthday, only in a new place."
          not-yet: "Keep your birthday simple, with a slow start, a walk and a very good dinner."
          "no": "Spend your birthday on old favourites, with the food and the voices you like best."
          short: "{{ card.nom }}, which {{ deed }}, is the feeling that a birthday ought to be an event. That is how people end up working as staff at their own. Make a single plan you would enjoy on any day, and add cake."
