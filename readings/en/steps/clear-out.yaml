# Whether to get rid of old things. They may be clutter, keepsakes or the belongings of someone who has gone.
doing: "clearing out the old things"
"yes": "The cards favour a clear-out, taken at your own pace."
almost: "A clear-out would do you good, once the precious things are set aside."
not-yet: "The old things can stay where they are a little longer."
"no": "The cards advise against a wholesale clear-out as things stand."
advice: "A box at a friend's house is a halfway step that can be undone."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [past, doubt]
      "yes": "Have the clear-out, and start with whatever you neither use nor love."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is your own good sense about what earns its space. People rarely ask this question about the things they would hate to lose."
      against: "Against you was {{ card.nom }}, the thought that you might want it all again some day. But it {{ deed }}, and that pull is weakening. You can remember a time of your life perfectly well without dusting it."
      close: "You are likely to enjoy the space more than you miss the things. Choose the one item you feel least about and find it a new home. Anything that brings a lump to your throat can stay."
  failed:
    - helps: [clarity, steadiness]
      hinders: [haste, past]
      almost: "Get rid of the old things, once you have set aside any you could never replace."
      not-yet: "Wait a month before you get rid of anything you are in two minds about."
      "no": "Do not get rid of things in one sweep, because you may miss something afterwards."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see that your home has only so much room, and you want it for things that matter."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: the urge to have it over with. In that mood everything looks like junk, and charity shops have a way of selling the very thing you go back for."
      close: "You can try having the space before you part with anything. Put whatever you are unsure of out of sight, with the date on it, and see whether you go looking for it within a month."
details:
  bereaved:
    signs: ["died, passed, my late, grans, nans, dads, mums, grandmas, part with _ is"]
    unless: ["mums house"]
    note: "When things belonged to someone you love, there is no right time to part with them, and no disloyalty in keeping only a few."
    counsel: "Choose the two or three things that bring them back most clearly, and offer others to people who knew them, when you are ready."
    avoid: [failed.doubt, failed.means, out.clarity]
  ex:
    signs: ["exs, my ex"]
    note: "You need not choose between keeping them in view and destroying them, for a sealed box on a high shelf will do meanwhile."
  baby-things:
    signs: ["baby clothes|things|stuff, old toys, cot"]
    note: "It is the years that are hard to part with, and one small outfit or toy can hold those as well as ten boxes."
    counsel: "Put your favourite few baby things in one small box, and think who would love to have the rest some day."
    avoid: [failed.doubt, failed.haste, out.clarity]
  clothes:
    signs: ["clothes, wardrobe, closet"]
    "yes": "The cards favour clearing out the wardrobe, at your own pace."
    almost: "A wardrobe clear-out would do you good, once the favourites are set aside."
    not-yet: "The clothes can stay where they are a little longer."
    "no": "The cards advise against emptying the wardrobe as things stand."
    note: "Clothes should suit the person who opens the wardrobe each morning, just as you are now."
    counsel: "Turn the hangers backwards, and in three months see which clothes you have not touched."
    avoid: [failed.haste, failed.means]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          "yes": "Clear out the old clothes, and keep the ones that suit you as you are now."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already know what you wear, because it is the same dozen things, and they live on the chair. The wardrobe could be theirs."
          against: "Against you was {{ card.nom }}, the thought that you might need it all again, for another size or another life. It {{ deed }}. Clothes that reproach you every morning are not earning their hangers."
          close: "Getting dressed will be pleasanter when everything in there fits the life you have. Start with one rail, and bag whatever you would not buy today. Leave the bag by the door for a week before it goes."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          almost: "Clear out the clothes, but put aside the few with memories in them first."
          not-yet: "Box up the doubtful clothes for a season before you get rid of them."
          "no": "Do not empty the whole wardrobe in one ruthless afternoon."
          for: "{{ card.nom }}, which {{ deed }}, is your wish for some room. A full wardrobe with nothing to wear in it is a fair thing to be tired of."
          against: "The catch is {{ card.nom }}, which {{ deed }}. A purge starts well and ends with everything on the bed at midnight. That is when the good coat goes, along with the only thing you had for weddings."
          close: "Sort the clothes slowly, and you will get the space without the regrets. Turn all the hangers backwards, and turn each one round as you wear it. In a few months the wardrobe will have made the list for you."
  place:
    names:
      the attic: "attic"
      the loft: "loft"
      the garage: "garage"
      the shed: "shed"
      the spare room: "spare room"
      the basement: "basement, cellar"
      the wardrobe: "wardrobe~"
      the closet: "closet~"
      the cellar: "cellar"
      the kitchen cupboards: "kitchen cupboard~|cabinet~"
      the pantry: "pantry"
      the storage unit: "storage unit|locker, lock up"
      the study: "the|my study"
      the office: "office"
      the bedroom: "bedroom"
      the playroom: "playroom"
      the box room: "box room"
      the junk drawer: "junk drawer"
      the bookshelves: "bookshel*, bookcase~"
      the cupboard under the stairs: "under the stairs"
      the workshop: "workshop"
      the barn: "barn"
      the freezer: "freezer"
      the craft room: "craft room"
      the utility room: "utility room"
      the conservatory: "conservatory"
      the greenhouse: "greenhouse"
      the house: "clear*|declutter* out? the|my whole? house"
      the flat: "clear*|declutter* out? the|my flat"
      your inbox: "inbox"
      the toy box: "toy box"
    unless: ["garage sale"]
    "yes": "The cards favour clearing {{ it }}, at your own pace."
    almost: "Clearing {{ it }} would do you good, once the precious things are set aside."
    not-yet: "{{ it | capitalize }} can stay as it is a little longer."
    "no": "The cards advise against emptying {{ it }} wholesale as things stand."
    counsel: "Bring just one box out of {{ it }}, and sort it somewhere comfortable before you fetch another."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [delay, past]
          "yes": "Clear out {{ it }}, starting with whatever is nearest the door."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the space you would get back, and for no longer feeling faintly told off whenever you think of it. Much of what is there you have already done without for years."
          against: "Against you was {{ card.nom }}, the sheer size of the job, which has always made next weekend look more suitable. But it {{ deed }}. Once you begin, most things take about three seconds to decide."
          close: "You do not have to finish {{ it }} to feel the good of starting. Set a timer for an hour, fill one bag for the tip and one to give away, and leave any photographs for last."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, past]
          almost: "Clear {{ it }}, once you know where the stuff is going and whose it all is."
          not-yet: "Leave {{ it }} until you have a free day and someone to carry the other end."
          "no": "Do not try to empty {{ it }} in one furious go."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to own less, and that is the part which no amount of shelving can do for a person."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of dragging everything out by eleven and flagging by two. That is when people either shove it all back or throw away the one box that mattered to somebody."
          close: "Your wish to be rid of the junk will go further in instalments. Mark off one corner of {{ it }}, arrange the trip to the tip first, and keep a box for things to ask about."
  one-item:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          "yes": "Get rid of it, because you will enjoy the space more than you have been enjoying the thing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the room that you get back. You will also be spared the little twinge of guilt that comes each time you move it to reach something else."
          against: "Against you was {{ card.nom }}, the thought that you might start using it. But it {{ deed }}. It has been available every day for a long time, and has had a very fair trial."
          close: "Keeping the thing will not get you your money's worth, but somebody else might get theirs. Take a photograph and offer it round today. If nobody wants it within a fortnight, look up where to recycle it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          almost: "You can get rid of it, but give it one last outing first to be sure."
          not-yet: "Keep it for another month, somewhere you can see it, and find out whether you use it."
          "no": "Do not just throw it out in a fit of tidiness, while you are still in two minds."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that this thing is not earning its place, and there is no hurry about the sentence."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the doubt that made you ask. Some things go unused because you have no use for them, and others only because they are behind something."
          close: "A real trial will settle it better than another look. Get it out and use it once this week. If that is a pleasure, give it a better spot, and if it is a chore, you have your answer."
  books-papers:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "Clear out the old books or papers, keeping just the few that you would be glad to read again."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have already had the good of those pages. What you learnt and felt went into you long ago, and it does not depend on their staying in the house."
          against: "Against you was {{ card.nom }}, the feeling that you would be throwing away the person you used to be. But it {{ deed }}, so parting with them should hurt less than you expect."
          close: "A handful of favourites will remind you of those years better than a heap you never open. Fill one box with the pages you love, and let the rest wait by the door for a week before they go."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, past]
          almost: "Thin out the old books or papers, but first set aside anything that could never be replaced."
          not-yet: "Wait to clear out those old pages until you have an afternoon to look through them."
          "no": "Don't get rid of all your old books or papers in one go, because you may miss a few badly."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You kept these things because they meant something, and you are now ready to ask whether they all still do."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the mood in which everything goes into the same bag. Most print can be found again. Handwriting can't, whether it is a whole page or a note inside a cover."
          close: "You can have the space and still save what matters. Start with a single shelf or box, keep whatever makes you sit down and read, and photograph the pages you are unsure about."
out:
  clarity:
    with: doubt
    why: "You know which of your things belong to the life that you lead now."
    for: "Your judgement is quick and sound here. You can usually tell as you pick something up whether it is wanted or merely there."
    against: "The doubt about whether you might need it one day is fading. So far, that day has never come."
    close: "So trust what you think in the first few seconds. Fill one box that way, date the lid, and see whether you open it within the month."
  warmth:
    with: past
    why: "What you no longer need could be of real use to someone else."
    for: "You are warm-hearted, and would get more pleasure from seeing a thing enjoyed than you get from storing it."
    against: "The pull of the past is weakening. You are finding that you can keep a memory without keeping the object."
    close: "So there is no hurry to part with anything that you love. Start with spare household things, and ask a friend round to help you sort them."
  steadiness:
    with: strain
    why: "The job can be done a little at a time, which suits you."
    for: "You are good at doing a little and doing it again tomorrow, which empties more cupboards than any grand weekend."
    against: "The sheer amount is worrying you less. It is only so many shelves, after all."
    close: "One shelf a day would get to the end of it quite comfortably. Start where there is nothing to feel, with old cables or odd lids."
failed:
  past:
    with: warmth
    why: "Belongings are hard to sort when each one reminds you of something."
    for: "You are affectionate, and remember who gave you what. You would feel just the same with fewer boxes."
    against: "Memories come out of the cupboard with every object. An hour later you are still holding the first, and parting with anything feels unkind."
    close: "So begin with what you love, and decide what stays. Pick the few things that mean the most, and put them where you will see them."
  haste:
    with: steadiness
    why: "If you do it all in one fierce afternoon, good things will go with the rubbish."
    for: "You can work steadily, a drawer at a time, and that pace lets you see what you are holding."
    against: "In a rush, whole boxes get thrown out unopened. The one letter or certificate that mattered is usually in the middle of something worthless."
    close: "At your steadier pace, that letter would be found. Sort a single box by hand, and keep whatever you reject in the house for a month."
  doubt:
    with: clarity
    why: "The thought that you might need it one day makes it hard to part with anything."
    for: "You are a realist about your own life, and know quite well what you wear, read and use."
    against: "Doubt finds a possible use for everything. You pick something up, imagine being sorry, and move it to a different shelf."
    close: "So be realistic about whether that day will come. Take ten things, and note when you last used each and how hard it would be to replace."
  strain:
    with: support
    why: "Every object needs its own decision, and that is surprisingly tiring."
    for: "You have someone who would keep you company, and who could hold up an old coat without feeling anything about it."
    against: "Tiredness sets in long before the job is done. By the fiftieth object you are worn out, with the cupboard empty and the bed covered."
    close: "So share the work, and stop before you are tired. Ask that person for one hour, and choose beforehand which shelf it is for."
  silence:
    with: warmth
    why: "Someone else might treasure one of these things, and would never think to say so."
    for: "You are generous, and would much rather see a thing go to a person who wants it than into a skip."
    against: "People do not like to ask for what is in another person's cupboard. They mention it afterwards, when it has gone, and then you are both sorry."
    close: "So ask before you decide, and keep whatever you still enjoy. Invite someone close to look through one box with you, and tell them what prompted it."
  means:
    with: openness
    why: "The difficult part is getting everything out of the building."
    for: "You are open to ideas, and do not much mind whether a thing is sold, given or recycled, so long as it is dealt with."
    against: "The practical side is a nuisance: one item needs a van, another a buyer and a third a special bin. The bags wait in the hall, and gradually get unpacked."
    close: "Since you are flexible, choose whichever way is easiest. Before filling a bag, find who collects locally and what they will take."
