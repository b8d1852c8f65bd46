# Whether to do the chores now. Which chores, and who else lives there, are not known.
doing: "doing the chores now"
"yes": "The cards are in favour of getting the chores done now."
almost: "Do the chores, but decide first where you will stop."
not-yet: "The chores can wait until a little later."
"no": "The cards let you off all but the most pressing chores for now."
advice: "Ten minutes by the clock is a fair compromise."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [delay, strain]
      "yes": "Do the cleaning now, and have the rest of the day with it behind you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the quiet smugness of a job done. You will keep going back to look at it."
      against: "Against you was {{ card.nom }}, the feeling that it can wait and will only get dirty again. But it {{ deed }}, and starting should be the worst of it. Most chores take less time than has already gone on avoiding them."
      close: "You will enjoy sitting down much more afterwards. Put on something loud, set a timer for twenty minutes, and begin with the part that shows most."
  failed:
    - helps: [clarity, warmth]
      hinders: [strain, ideal]
      almost: "Do a bit of the cleaning, once you have had a cup of tea."
      not-yet: "The cleaning can wait until tomorrow without anybody suffering."
      "no": "Skip the big clean today, and do only what cannot wait."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your sense of proportion, which has noticed that there are other uses for a day."
      against: "Against the job is {{ card.nom }}, which {{ deed }}: too little energy for doing it properly. Start now and you will get halfway, with everything out and a bucket in the way."
      close: "You can let yourself off, as long as you do it wholeheartedly. Give five minutes to whatever annoys you most, choose a day for the rest, and stop looking at it."
details:
  tired:
    signs: ["tired, exhausted, shattered, knackered, hour shift, long day"]
    note: "When you are this tired, the bare minimum counts as a full job."
  low:
    signs: ["breakup, depress*, let the flat|house|place go"]
    note: "A home slides when life is hard, and that is nothing to be ashamed of."
  visitors:
    signs: ["in laws, guests, visitors, before mum|mom|dad, coming over|round"]
    note: "People notice the first room and the bathroom, and doors can be shut on the rest."
  job:
    names:
      the laundry: "laundry, the washing"
      the dishes: "dishes, washing up"
      the ironing: "ironing"
      the bathroom: "bathroom"
      your room: "my room, tidy room, bedroom"
      the lawn: "lawn, mow, mow*, cut the grass"
      the oven: "oven"
      the garage: "garage"
      the hoovering: "hoover*, vacuum*"
      the house: "clean|tidy|cleaning|tidying the|my house"
      the flat: "clean|tidy the|my flat"
      the apartment: "clean|tidy the|my apartment"
      the car: "wash|clean the|my car"
      the kitchen: "kitchen"
      the fridge: "fridge"
      the freezer: "defrost*"
      the windows: "windows"
      the floors: "mop*, floors"
      the vacuuming: "vacuum*"
      the dusting: "dust, dusting"
      the bins: "bins"
      the trash: "trash, garbage"
      the recycling: "recycling"
      the bedding: "sheets, bedding"
      the washing-up: "washing up, wash up"
      the weeding: "weeding, weeds"
      the hedge: "hedge~"
      the gutters: "gutter~"
      the leaves: "rake, raking"
      the garden: "garden"
      the shed: "shed"
      the food shop: "food shop, big shop, groceries, grocery shopping"
      the litter tray: "litter tray|box"
      the toilet: "toilet"
      the shower: "clean|scrub the shower"
      the paperwork: "paperwork, admin"
      the unpacking: "unpack*"
      the dishwasher: "dishwasher"
      the patio: "patio"
      the wardrobe: "wardrobe"
      your desk: "my desk"
      the housework: "housework"
      the snow: "shovel*"
      the fish tank: "fish tank"
    "yes": "The cards are in favour of tackling {{ it }} now."
    almost: "Tackle {{ it }}, but decide first where you will stop."
    not-yet: "{{ it | capitalize }} can wait until a little later."
    "no": "The cards let you off {{ it }} for now."
    counsel: "Give {{ it }} fifteen minutes by the clock, and stop with a clear conscience when they are up."
    failed:
      strain:
        with: clarity
        why: "The job will be no bigger tomorrow, and you may be fresher."
        for: "You can tell what is really needed by morning from what is merely nagging."
        against: "Energy is the difficulty. A chore done on the last of it takes twice as long, and uses up the only free time that you had."
        close: "So ask what would actually go wrong if you left {{ it }} for a day. Do just that much, and sit down."
      delay:
        with: steadiness
        why: "A chore can safely wait, so long as it is waiting for a particular time."
        for: "You are perfectly capable of it once it has a slot, and it seldom takes as long as it threatens to."
        against: "A vague “later” is the trouble. It follows you about all day, so that you get neither the job done nor a proper rest."
        close: "So make the postponement official. Name an hour for {{ it }}, set an alarm, and enjoy yourself until then."
      ideal:
        with: openness
        why: "The job looks large because you are picturing it done thoroughly."
        for: "You are free to do a shamelessly partial version, and nobody is coming to inspect it."
        against: "High standards turn ten minutes into an afternoon. Faced with that, any sensible person finds something else to do."
        close: "So lower the standard until it looks easy. When you do get to {{ it }}, put on three songs and stop with the last."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          "yes": "Tackle {{ it }} now, and have the rest of the day with a clear conscience."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for getting going. Once you are on your feet with something in your hand, the job more or less carries on by itself."
          against: "Against you was {{ card.nom }}, the promise of doing it later. But it {{ deed }}. Later you will be the same person, slightly more tired, and you will not have enjoyed the sit-down."
          close: "Dealing with {{ it }} will take less out of you than avoiding the job does. Put on something loud, set a timer for fifteen minutes, and stop when it rings if you still want to."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, ideal]
          almost: "Tackle {{ it }}, but have a drink and something to eat first."
          not-yet: "Leave {{ it }} until later, and pick the time now so that it stops nagging."
          "no": "Do not try to get through the whole of {{ it }} today. Five minutes will do."
          for: "{{ card.nom }}, which {{ deed }}, is your conscience, which is evidently in working order. The job is not going to be forgotten."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for low energy meeting high standards. Start a thorough job in that state and you will stop halfway, with everything out on the floor."
          close: "You will make a better job of {{ it }} when you have more in the tank. Do only the bit that somebody will notice or need, name a time for the rest, and go and enjoy yourself."
out:
  steadiness:
    with: delay
    why: "The work will take less time than you have spent thinking about it."
    for: "You are steady once you have begun, and one job leads you to the next without much persuasion."
    against: "The wish to put them off is wearing thin. Sitting and looking at them has stopped being any kind of rest."
    close: "So you only have to begin, and you will keep going steadily. Set a timer for ten minutes, and start with whatever is nearest."
  warmth:
    with: strain
    why: "You will be glad tomorrow morning that you took the trouble."
    for: "You care about your home, and feel the good of a clear table or a fresh bed more than most."
    against: "The weariness that made it all look impossible is lifting. You have enough energy for a few small jobs."
    close: "So spend that energy on what would please you most. Do the spot that you see first in the morning, and then put the kettle on."
  openness:
    with: ideal
    why: "Half an hour of housework can be quite pleasant if you take it lightly."
    for: "You can find some fun in most things, and a job that needs only your hands leaves your head free for it."
    against: "The feeling that it must all be done properly or not at all is passing. Better than before is beginning to seem a fine result."
    close: "With no inspection coming, you may as well enjoy yourself. Put on something that you want to hear, and stop when it ends."
failed:
  strain:
    with: clarity
    why: "There is more housework just now than you have energy for."
    for: "You can see clearly which jobs matter by tomorrow, such as a clean plate and something to wear, and which only look untidy."
    against: "When you are tired, every task takes twice as long and reveals another. You could use up what strength you have and hardly see a difference."
    close: "So decide what really matters before you start. Write down what would cause trouble if left, and save the rest for another day."
  ideal:
    with: steadiness
    why: "A few small jobs can easily turn into a plan for a spotless home."
    for: "You are good at doing a little at a time, and that is how every pleasant home is really kept."
    against: "If you want it perfect, the floor leads to the cupboards and then the windows. The job grows until it needs a whole free day, which never comes."
    close: "Keep to a little at a time, and never mind perfection. Cut the work into quarters of an hour, and put one against each day."
  haste:
    with: steadiness
    why: "Jobs done in a rush have a way of needing to be done again."
    for: "You work well at an even pace, finishing one thing before you pick up the next."
    against: "In a sudden fit of tidying, you start in three rooms at once. Then the time runs out, with wet washing in the machine and a drawer emptied on the bed."
    close: "So take on only what you can finish at a steady pace. See how long you really have, and which single job would fit, including putting things away."
  silence:
    with: support
    why: "Housework feels heavier when you ask nobody for help."
    for: "Help may be easier to get than you suppose, whether it is a hand with the work or just company on the phone."
    against: "It seems quicker to say nothing and do it all yourself. But you can finish with a clean home and a bad temper."
    close: "So ask, and it will go both faster and more cheerfully. Before you start anything, think who could share one job or keep you company."
  delay:
    with: clarity
    why: "Small jobs seem bigger the longer they are left."
    for: "You have a realistic head, and can say how long a job takes when you stop to think about it."
    against: "Whatever you put off hangs over you all day. Ten minutes of washing-up can spoil an entire afternoon without being touched."
    close: "Work out how long it would really take, and fix a time. Write the minutes beside each job, add them up, and see when you are free."
  doubt:
    with: openness
    why: "You are unsure whether tidying is the best use of this hour."
    for: "You are flexible about when things get done, and most housework can be fitted into odd moments."
    against: "While you tidy, you feel that you should be doing something else, and while you do something else, you think about tidying. Neither gets your full attention."
    close: "Being flexible, you can give the hour to whatever needs it most. Look through the rest of your day for a dull gap, and pencil the chores in there."
