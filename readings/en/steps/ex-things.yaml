# Whether to return, delete or throw out an ex's things, presents or photos. Which of these, who left, and whether there is contact are not known.
doing: "parting with the reminders of your ex"
"yes": "The cards are in favour of parting with the reminders of your ex."
almost: "Part with the reminders of your ex, but sort through them first."
not-yet: "Put the reminders of your ex out of sight, and decide later."
"no": "As things stand, the cards would store these reminders and do nothing final."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [past, doubt]
      "yes": "You look ready to part with some of what is left over from {{ person.obj }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting your home and your head to yourself. Asking the question usually means that a reminder has begun to cost more than it comforts."
      against: "Against you was {{ card.nom }}, the fear that giving something up means that it never mattered. It {{ deed }}, so that should trouble you less. You will remember what is worth remembering."
      close: "You can keep the good of the relationship without keeping everything from it. Start with whatever you would miss least. Anything shared, or alive, needs a proper agreement and should not be settled by a card."
  failed:
    - helps: [steadiness, warmth]
      hinders: [haste, past]
      almost: "Part with what reminds you of {{ person.obj }}, but give it a calm week's thought first."
      not-yet: "Wait a while before you give up anything connected with {{ person.obj }}."
      "no": "The cards would do nothing final about what is left from your time with {{ person.obj }}."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You are trying to put things in order after a break-up, and that is a sign of mending."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope that one decisive act will finish the feeling off. It tends to work for about an evening, and what has been burnt or handed over cannot be had back."
      close: "You do not have to settle what to keep while it still hurts. Choose a date a month from now to decide, and until then put away whatever will go in a box."
details:
  evidence:
    signs: ["abus*, threat*, evidence, court, custody, police, stalk*"]
    warning: "Keep it for now, somewhere that you do not have to see it."
    note: "It could matter as a record, so ask an adviser before anything goes, and do not meet to hand things over."
  presents:
    signs: ["presents, gifts"]
    "yes": "The cards are in favour of parting with the presents."
    almost: "You could part with the presents, once you have slept on it."
    not-yet: "Put the presents out of sight, and decide later."
    "no": "As things stand, the cards would hold on to the presents."
    note: "Whatever was a gift is yours, so you owe nobody its return, or a place on your shelf."
    counsel: "Box the presents for a month, and then take back out only those that you have missed for their own sake."
  mine-back:
    signs: ["my stuff|things|hoodie|jumper|books|records|clothes|jacket back"]
    "yes": "The cards are in favour of asking for your things back."
    almost: "Ask for your things back, once you know which you really want."
    not-yet: "Leave it a little while before you ask for your things."
    "no": "As things stand, the cards would ask only for what you cannot replace."
    note: "What is yours is still yours, and asking for it need not reopen anything else."
    counsel: "List what you would really miss, and when you ask, keep to that list and offer to have a friend collect."
    avoid: [out.openness, out.warmth, failed.past, failed.doubt, failed.haste]
    failed:
      silence:
        with: clarity
        why: "A request for belongings can easily turn into a way of getting in touch."
        for: "You are honest enough to know whether you want the things or the conversation."
        against: "Whatever went unsaid at the end may try to get into the message. Then a note about a bag of clothes leaves you waiting all evening for a reply."
        close: "So check what you are really asking for. If you would be just as happy to find it all on the doorstep, suggest exactly that."
      means:
        with: support
        why: "The difficulty is in the handing over."
        for: "A friend could call for your things without its costing them a pang."
        against: "The practical side means more dealings with your ex: a time, a door and some small talk. For something cheap, that may be too high a price."
        close: "So list only what is worth the trouble. Send the list once, and name the friend who will collect."
      haste:
        with: steadiness
        why: "Your things will be easier to ask for on a calm day."
        for: "You can do without most of them for a few weeks, and choose your moment."
        against: "Haste is the risk. A demand sent while you are sore can turn a simple errand into one more quarrel."
        close: "So draft the message and sleep on it. Keep only the lines that say what, when and where."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "Ask {{ person.obj }} for your things back, simply and with nothing else attached."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a plain practical matter. What was yours before the break-up is yours after it, and there is nothing petty about wanting it home."
          against: "Against you was {{ card.nom }}, the worry that asking will look like an excuse or start everything up again. But it {{ deed }}. A request with a list and a day in it is very hard to mistake for a love letter."
          close: "You can get your things back without reopening anything. Send one polite message naming what you want, and suggest a doorstep or a friend for the handover. If contact feels unsafe, let someone else do all of it."
      failed:
        - helps: [clarity, support]
          hinders: [past, strain]
          almost: "Ask {{ person.obj }} for your things, but settle first how to get them without a long meeting."
          not-yet: "Wait to ask {{ person.obj }} for your things until hearing back would not upset your week."
          "no": "Do not get back in touch with {{ person.obj }} over anything that you could easily replace."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are entitled to what belongs to you, and it is natural to dislike the thought of it lying about over there."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what comes back along with the things. There is the message, the wait, the few minutes at the door, and then several days of going over how they looked."
          close: "Your peace is worth more than most belongings, so ask only for what you would really miss. Think whether you would be just as pleased if it came by post. If so, have a friend arrange that."
  accounts:
    names:
      the shared account: "family plan, spotify, netflix, shared account, subscription, my password~"
      your Netflix: "netflix"
      your Spotify: "spotify"
      your Disney Plus: "disney plus"
      your Amazon account: "amazon, my prime"
      your Hulu: "hulu"
      the family plan: "family plan"
      your phone plan: "phone plan"
      your location sharing: "my location, location sharing, find my, life360"
      the shared calendar: "shared calendar"
      the shared album: "shared album"
      your Costco card: "costco"
    "yes": "The cards are in favour of taking your ex off {{ it }}."
    almost: "Take your ex off {{ it }}, but give a little notice first."
    not-yet: "Let {{ it }} run to the end of the month, and decide then."
    "no": "As things stand, the cards would change nothing about {{ it }} without a word first."
    note: "There is nothing petty about separating accounts, which is just the last of the housekeeping."
    counsel: "When you are ready, send one polite line giving the date on which {{ it }} will change."
    avoid: [failed.past, failed.strain, failed.doubt, out.clarity]
  wearing-ring:
    signs: ["ring & wear|wearing|off"]
    "yes": "The cards think that you are ready to take the ring off."
    almost: "You look nearly ready to take the ring off, perhaps for a day at first."
    not-yet: "The ring can stay on a little longer."
    "no": "The cards see no need to take the ring off until you want to."
    note: "A hand feels strange without it for a while, and a drawer is not a final decision."
    counsel: "Try one quiet day at home without the ring, keep it somewhere safe, and see how your hand feels by evening."
    avoid: [failed.means, failed.silence, failed.strain, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "You seem ready to take the ring off, and you can do it without any ceremony."
          dated: "Taking the ring off looks like feeling right {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. For a long time you did not notice the ring at all, and now you notice it daily. That is usually how a person finds out that it has stopped telling the truth."
          against: "Against you was {{ card.nom }}, the feeling that taking it off makes everything final, or cancels the good years. But it {{ deed }}, and those years do not depend on your finger."
          close: "You can honour what the ring meant without wearing it. Put it somewhere safe on a quiet day at home. Your thumb will go looking for it for a few weeks, and then one day will not."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          almost: "Take the ring off for an afternoon first, and see how your hand feels."
          not-yet: "Keep the ring on for now, since you do not sound quite ready."
          "no": "There is no need to take the ring off just because you think that you ought to."
          dated: "You look like being ready to take the ring off {{ time }}."
          undated: "There is no date for taking the ring off, and it can wait until you want to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You meant it when you put that ring on, and feelings like that do not keep to a schedule."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all that the ring is still holding. A bare finger also tells the world, and you may not want to be asked about it by somebody at the checkout."
          close: "You can know that things have changed and still let your hand catch up in its own time. Choose a box for the ring, so that it has somewhere to go, or try it on the other hand."
  ring:
    signs: ["ring"]
    "yes": "The cards are in favour of parting with the ring."
    almost: "Part with the ring, once you are sure whose it is."
    not-yet: "Put the ring somewhere safe, and decide later."
    "no": "As things stand, the cards would do nothing final about the ring."
    note: "A ring can carry money and family history as well as feeling, so it should never simply be thrown away."
    counsel: "Find out whether the ring is an heirloom and what it is worth, and keep it somewhere safe until you have decided."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, silence]
          "yes": "The cards favour the ring going back to whoever gave it, calmly and with a record."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a clean finish. A ring is a very small object to have so much unfinished business attached to it."
          against: "Against you was {{ card.nom }}, everything the ring once meant. Settling it can feel like ending things a second time. But it {{ deed }}, so that may hurt less than you expect."
          close: "Once the ring is dealt with, you can stop having this argument with yourself. Check whose it legally is, keep any message to two polite lines, and let it travel by insured post or a trusted friend."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, past]
          almost: "The ring can go back, but first find out what it is worth and whose it legally is."
          not-yet: "Leave the question of the ring until you can think about it calmly."
          "no": "Do nothing final about the ring while feelings are still running high."
          for: "{{ card.nom }}, which {{ deed }}, stands for having time. A ring does not spoil, and you lose nothing by thinking."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of using the ring to say something. It may be money, family history and a promise all at once, so keeping it or claiming it is easily heard as an insult."
          close: "Treat the ring as property first, and the feelings will be easier to manage. Find out who owns it under the law where you live, and until then let it stay somewhere safe, unsold."
  voice:
    signs: ["voicemail~, voice note~|message~"]
    "yes": "The cards think that you could do without that recording now."
    almost: "You look nearly ready to do without that recording."
    not-yet: "Move the recording off your phone, and decide later."
    "no": "The cards would store the recording out of reach, and not delete it yet."
    note: "A voice brings someone back as nothing else does, so notice how you feel after listening."
    counsel: "Save the recording somewhere other than your phone, and see how a fortnight goes without playing it."
    avoid: [failed.means, failed.silence, failed.past, out.warmth]
  album:
    signs: ["wedding album|photos|dress|video|pictures"]
    "yes": "The cards think that you can part with those reminders of the wedding."
    almost: "Part with the wedding things, but look through them first."
    not-yet: "Put the wedding things in the loft, and decide later."
    "no": "The cards would store the wedding things and do nothing final."
    note: "That day belonged to other people you love as well, and someone in the family may be glad of it."
    counsel: "Before any of the wedding things go, take out what shows people you love, and offer a relative the rest."
    avoid: [failed.silence, failed.past]
  letters:
    signs:
      - "letters, cards, notes"
      - "love letter~, postcards, poems he|she wrote, valentines cards"
    "yes": "The cards are in favour of parting with the letters."
    almost: "Part with the letters, but set aside any that you would miss."
    not-yet: "Seal the letters up, and decide later."
    "no": "As things stand, the cards would store the letters and do nothing final."
    note: "They cannot be replaced, and they are a record of who you were as much as of anyone else."
    counsel: "Seal the letters in an envelope with a date on it, and decide on that day, without having to reread them."
    avoid: [failed.means, failed.past]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          "yes": "Get rid of the letters, if having them around is doing you no good."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being ready for a clear drawer. You know what those letters say, and have probably had all that you can from them."
          against: "Against you was {{ card.nom }}, the pull of reading them once more. Old love letters are always in the present tense, which is what makes them so unfair. But it {{ deed }}, and the pull is weakening."
          close: "Your past is still yours without the paperwork. Seal the letters up unread for a week, and if all you feel is relief, they can go."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, past]
          almost: "Get rid of the letters if you like, but pick out one to keep first."
          not-yet: "Wait a few months before you destroy the letters, and keep them out of sight meanwhile."
          "no": "Do not burn or bin the letters now, because you cannot get them back."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own history. Those pages are a record of who you were, as much as of the person who wrote them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wish to be done with the feeling tonight. Paper is gone in a minute, but the feeling tends to be there at breakfast all the same."
          close: "You can get the letters out of your life without destroying them. Tape them into a box, write next year's date on it, and leave it with a friend."
  digital:
    names:
      the photos: "photo~, pics, pictures, pics, pictures"
      the videos: "videos"
      the messages: "whatsapp, messages, texts, chat~, texts, dms"
      the voice notes: "voice note~"
      the voicemails: "voicemail~"
      the screenshots: "screenshots"
      the chat: "our|the chat|chats"
      the playlist: "playlist~"
      the emails: "emails"
      the selfies: "selfies"
    "yes": "The cards are in favour of clearing out {{ it }}."
    almost: "Clear out {{ it }}, but save the few that you would miss."
    not-yet: "Hide {{ it }} away, and decide later."
    "no": "As things stand, the cards would archive {{ it }} and delete nothing."
    note: "What hurts is often coming across them by accident, and getting them off your phone cures that."
    counsel: "Copy {{ it }} to somewhere that you never look, clear them from your phone, and decide about the copy in six months."
    avoid: [failed.means, failed.past, out.warmth]
    failed:
      haste:
        with: steadiness
        why: "Deleting takes a second, and it is the one choice here that cannot be changed."
        for: "You can wait for a calm day, and what you decide on those tends to last."
        against: "Haste is the risk. On a bad night {{ it }} could all be gone in three taps, and the feeling would still be there in the morning."
        close: "So do only the part that can be undone. Move {{ it }} to a drive in a drawer, and look at the question again in six months."
      past:
        with: clarity
        why: "Your own life is in {{ it }} as well as your ex's."
        for: "You can tell the ones that hurt from those that record a place, a friend or a good year of yours."
        against: "The past is all mixed together there. While the break-up colours everything, you could wipe something that you would one day be glad of."
        close: "So store them now, and sort them when your eye is cooler. Turn off the reminders on your phone in the meantime."
      strain:
        with: support
        why: "Going through {{ it }} one by one would mean living it all again."
        for: "A friend could do the job in ten minutes, because none of it holds memories for them."
        against: "The strain is in the scrolling. You open the first in order to delete it, and an hour later you are still there."
        close: "So have that friend beside you. Move {{ it }} into one hidden folder without opening any, and go out for something to eat."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          "yes": "Clear {{ it }} off your phone. You will be glad not to keep running into reminders."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a phone that is safe to open. You should be able to look for a recipe without meeting your ex on the way."
          against: "Against you was {{ card.nom }}, the fear that deleting them would wipe out that part of your life. But it {{ deed }}. What mattered is in you already, and needs no storage."
          close: "You can keep what those days gave you without carrying {{ it }} in your pocket. Copy a few somewhere out of reach if you like, then have a friend sit with you while you clear the rest."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, past]
          almost: "Delete {{ it }} from your phone, but save a copy somewhere awkward first."
          not-yet: "Hide {{ it }} for six months, and decide then whether to delete anything."
          "no": "Do not delete {{ it }} for good while you are still hurting this much."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own history. You are in there too, with your friends, your jokes and a stretch of your life that you may want one day."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope that one button will delete the feeling. It takes a second, and going through them first to choose takes all night."
          close: "What hurts is coming across {{ it }}, and you can stop that without destroying anything. Move the lot to a drive without looking, turn off your phone's memories, and put the drive in a drawer."
  gift:
    names:
      the necklace: "necklace"
      the bracelet: "bracelet"
      the watch: "watch"
      the teddy: "teddy"
      the mug: "mug"
      the laptop: "laptop"
      the jewellery: "jewel*"
      the present: "the present|gift"
      the earrings: "earrings"
      the locket: "locket"
      the perfume: "perfume"
      the painting: "painting"
      the guitar: "guitar"
      the handbag: "handbag, purse"
      the plushie: "plushie~, plush, stuffed animal, squishmallow"
      the book: "book he|she gave"
      the plant: "plant"
      the blanket: "blanket"
      the dried flowers: "dried flowers|roses"
      the scrapbook: "scrapbook"
      the keyring: "keyring, keychain"
      the pendant: "pendant"
      the camera: "camera"
      the record player: "record player"
      the headphones: "headphones, airpods"
      the Lego: "lego"
      the lamp: "lamp"
      the vase: "vase"
    "yes": "The cards are in favour of parting with {{ it }}."
    almost: "You could part with {{ it }}, once you have slept on it."
    not-yet: "Put {{ it }} out of sight, and decide later."
    "no": "As things stand, the cards would hold on to {{ it }}."
    note: "Whatever was a gift is yours, so you owe nobody its return, or a place on your shelf."
    counsel: "Put {{ it }} in a box for a month, and if you have not missed it by then, find it another home."
    avoid: [failed.strain, failed.means]
    failed:
      past:
        with: clarity
        why: "The question is whether {{ it }} can become simply a thing of yours."
        for: "You know your own taste, and can tell liking something from missing the person who chose it."
        against: "The past is still attached to it. For now you may not be able to see {{ it }} without seeing the day that you were given it."
        close: "So give the memory time to wear off. Box it for three months, and then ask whether you would pick it out in a shop."
      silence:
        with: steadiness
        why: "Parting with a present can say more than you mean it to."
        for: "You can leave a thing in a drawer without needing to make a point with it."
        against: "Something unsaid may be looking for a way out. If {{ it }} goes in order to send a message, you will be left waiting to hear whether it arrived."
        close: "So keep the object and the message apart. Write down what you would like your ex to know, and decide about {{ it }} another week."
      doubt:
        with: warmth
        why: "There is no date by which {{ it }} has to be kept or gone."
        for: "You were once glad to be given it, and there is nothing foolish in still having a soft spot."
        against: "Doubt pulls both ways. Keeping it can feel like clinging, and losing it like saying that none of it mattered."
        close: "So be gentle, and try it out first. Put {{ it }} on a high shelf for a fortnight, and notice whether you feel lighter."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          "yes": "Part with {{ it }}, in whatever way gives you the least trouble."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having your own things around you. It is restful to look round a room and not be reminded of anybody."
          against: "Against you was {{ card.nom }}, the feeling that it would be unkind to the good times. But it {{ deed }}. They still happened, whether or not you keep the evidence."
          close: "You can keep the memory without keeping {{ it }}. Leave a packed bag by the door for a week, and if you have missed nothing, send it on its way. A return can go by post or through a friend."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, past]
          almost: "Part with {{ it }}, but first make sure that you are not doing it to get a reaction."
          not-yet: "Put {{ it }} out of sight for a few months before you decide."
          "no": "Keep {{ it }} for now, because there is no need to do anything final."
          for: "{{ card.nom }}, which {{ deed }}, says that the choice can wait. A present belongs to the person it was given to, and you owe nobody a decision."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wish to make a gesture. Getting rid of something can be a way of having the last word, and then you find yourself waiting to hear how it was taken."
          close: "You will know what to do with {{ it }} once the sting has gone. Use a box on a high shelf for now, and look again when the season changes."
  clothes:
    names:
      the hoodie: "hoodie"
      the jumper: "jumper, sweater"
      the jacket: "jacket, coat"
      the shirt: "shirt"
      the sweater: "sweater"
      the sweatshirt: "sweatshirt"
      the T-shirt: "t shirt, tshirt, tee"
      the coat: "coat"
      the scarf: "scarf"
      the hat: "hat, beanie, cap"
      the jersey: "jersey"
      the cardigan: "cardigan"
      the fleece: "fleece"
      the flannel: "flannel"
      the dressing gown: "dressing gown, robe"
      the dress: "dress"
    "yes": "The cards are in favour of parting with {{ it }}."
    almost: "Part with {{ it }}, once you have found an easy way to return it."
    not-yet: "Put {{ it }} out of sight, and decide later."
    "no": "As things stand, the cards would pack {{ it }} away and do nothing final."
    note: "Clothes keep a person close longer than most things do, and a parcel can return them without a meeting."
    counsel: "Wash {{ it }}, fold it into a bag, and give yourself a week before you settle where it goes."
    avoid: [failed.strain, failed.past]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "It is time to part with {{ it }}, and you will miss it less than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have begun to see it as a piece of clothing that belongs to somebody else, and there was probably a time when you could not."
          against: "Against you was {{ card.nom }}, the comfort of having something that still holds a person's shape. It {{ deed }}, so you look able to do without that now."
          close: "Giving {{ it }} back can be a small errand, with no scene attached. Wash it, and send it by post or through a friend, without a note. Then get yourself a better one."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, haste]
          almost: "Give {{ it }} back, once you are sure that it is not an excuse to see {{ person.obj }}."
          not-yet: "Put {{ it }} away for a month before you decide what to do with it."
          "no": "The cards would not bin {{ it }} or make a delivery of it while feelings are running high."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to stop being ambushed by a bit of laundry, and that is a healthy wish."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how much that one garment has come to stand for. Binning it would be a statement and returning it would be a message, and either way you would be waiting for a reaction."
          close: "You can get {{ it }} out of your sight without making a gesture of it. Bag it and put it on a high shelf. If {{ person.nom }} asks for it, a friend can drop it round."
  toothbrush:
    signs: ["toothbrush, razor, shampoo"]
    note: "The smallest things can be the hardest, because they were left by someone who expected to be back."
    counsel: "Start by moving it off the bathroom shelf, and see how the next few mornings feel."
    avoid: [failed.means, failed.past, failed.silence]
  theirs:
    signs:
      - "his|her|their|exs stuff|things|records|books|clothes|belongings, ex is stuff|things, left a box|bag, left ... stuff|things here"
      - "his|her boxes|junk|furniture|tools|toothbrush|vinyl|shoes|crap, still has stuff|things, not collected|picked up, never collected|picked up"
    note: "What belongs to your ex should be offered back once, in writing, with a date for collecting it."
    counsel: "Pack your ex's belongings in one box, and when the time comes, let a friend do the handing over."
    avoid: [failed.past, failed.doubt]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, delay]
          "yes": "Get your ex's things out of your home, after giving one fair chance to have them back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having your space to yourself. You have probably learned to walk round those things without looking, and it will be nice to stop."
          against: "Against you was {{ card.nom }}, the sense that while they are there, something is still unfinished. But it {{ deed }}, and they are turning back into clutter."
          close: "You can be fair to your ex without running a storage service. Box everything up and send one written message with a date for collection. A friend can do the handover, or pass on the message."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, past]
          almost: "Clear out your ex's things, but offer them back in writing first."
          not-yet: "Pack your ex's things out of sight, and deal with them when you feel steadier."
          "no": "Do not throw out your ex's things just yet, however satisfying it would be."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to have this over with. It is a healthy one, and there is a tidy way to get it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the quick way can keep things going. Bin something that is not yours, and you hand your ex a grievance and a reason to get in touch."
          close: "The dullest way of returning those things will free you soonest. Put them in a box, take a photo of the contents, and ask someone you both know to arrange the rest."
out:
  clarity:
    with: doubt
    why: "You know by now which of these things you want in your life."
    for: "You see the relationship clearly, and you do not need objects or pictures to prove that it happened."
    against: "The fear of regretting it is fading. You can pick something up and know, quite quickly, whether it still belongs with you."
    close: "So trust that quick, clear answer. Set it aside for a week, and if you feel the same then, you will know."
  openness:
    with: past
    why: "You are ready to look around you without being reminded of your ex."
    for: "You have an appetite for something new, and can already think of better uses for the space."
    against: "The past is loosening its hold. What once stopped you in your tracks is slowly turning back into something ordinary."
    close: "As the old things lose their pull, your own taste can take their place. Move the one that you see most often, and put something that you chose in its spot."
  warmth:
    with: haste
    why: "You can part with these things now without any bitterness."
    for: "You have enough goodwill to be glad of what was good, and to treat anything that belongs to your ex with care."
    against: "Any urge to make a bonfire of it all is cooling. What is left is a calm wish for a little more room."
    close: "So do it kindly, and you will have nothing to wince at later. Pick a calm day, and keep it simple."
failed:
  haste:
    with: steadiness
    why: "The urge to be rid of a reminder is strongest on a bad day."
    for: "You are steady enough to wait out a bad evening, and you make decisions that last when you do."
    against: "In the heat of the moment, everything can go in ten minutes. The feeling is still there afterwards, and something that you wanted may have gone with the rest."
    close: "So leave the choice to one of your steadier days. Put it all out of sight, and look again in a month."
  past:
    with: clarity
    why: "What is left of a relationship holds a piece of your own life too."
    for: "You can tell the reminders that hurt from those that are simply good things which came from a certain person."
    against: "Any old hurt can colour everything from that time. You could lose something that you like because of who it came from."
    close: "So use that clear eye before anything goes. Ask yourself whether you would want it if it had come from anyone else."
  silence:
    with: clarity
    why: "Clearing out an ex's things can be a way of saying something to them."
    for: "You are honest enough to know whether you want the space or want a reaction."
    against: "When something has gone unsaid, it is tempting to let a returned parcel or a vanished photograph say it. Then you are left waiting to hear whether it was noticed."
    close: "So be honest about the message before you touch anything. Write down what you want your ex to understand, then ask whether you would still do this if they never knew."
  strain:
    with: support
    why: "Going through what is left of a relationship is more tiring than it looks."
    for: "You have someone who would keep you company for this, and for whom none of it holds memories."
    against: "Even one small thing can bring it all back. On your own, five minutes of deciding can become an evening of remembering."
    close: "It will be lighter with that person beside you. Ask them to set aside an hour, in daylight, and plan a meal for afterwards."
  means:
    with: support
    why: "Before anything goes, there is the practical question of whether it might be needed."
    for: "You have people who would help, whether by storing a box or by carrying it to a door."
    against: "Some things may be valuable, borrowed or needed later as a record. Throwing out the wrong one, or arranging a handover badly, could mean more dealings with your ex than you want."
    close: "So let a helper stand between you and the arrangements. List anything that is not plainly yours, keep it safe, and ask who could act as go-between."
  doubt:
    with: warmth
    why: "It is hard to know in advance how you would feel without these things."
    for: "You have a tender heart, and there is nothing foolish in caring about what is left of a love."
    against: "Doubt pulls both ways. Keeping them can feel like clinging, and losing them like saying that it never mattered."
    close: "Be tender with yourself, and try it out before you decide. Put them somewhere awkward to reach for a fortnight, and notice whether you feel lighter or miss anything."
