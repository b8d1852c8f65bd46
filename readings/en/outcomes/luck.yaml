# Whether the asker's luck will turn. The run of bad luck may be in anything; never encourage a gamble.
"yes": "Your everyday luck looks set to take a turn for the better."
almost: "Your luck is on the mend, with a hiccup or two still to come."
not-yet: "Your luck has not turned yet, so go gently for a while."
"no": "The cards show no sudden stroke of luck, but no jinx on you either."
dated: "Things should start going your way {{ time }}."
early: "A first small piece of luck may come {{ time }}."
undated: "The cards can put no date on a turn in your luck."
open:
  why:
    out: "There is no jinx on you, only a bad run, and it looks to be ending."
    failed: "The cards find no jinx on you, only the way that chance comes in clumps."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [past, doubt]
      "yes": "Your luck is about to turn, starting with small everyday things."
      lead: "You are not jinxed, and the cards see a better run of luck coming."
      dated: "Your luck should pick up {{ time }}, in small ways first."
      for: "For you is {{ card.nom }}, which {{ deed }}. It brings the everyday kind of luck. The bus is there, the thing works, and somebody rings back with good news."
      against: "Against you was {{ card.nom }}, which stands for expecting things to go wrong. After a few knocks, anyone would. But it {{ deed }}, so you can stop bracing yourself."
      close: "Your luck is turning, and you will enjoy it more if you notice. Each night this week, name one thing that went your way. This is not the sort of luck to bet on, so keep your money in your pocket."
  failed:
    - helps: [steadiness, support]
      hinders: [strain, past]
      almost: "Your luck should improve, but slowly, and with another nuisance or two on the way."
      not-yet: "Your luck may not turn just yet, so be kind to yourself in the meantime."
      "no": "No big stroke of luck is on the way just now, but you are not jinxed either."
      lead: "Your luck has been patchy by plain chance, and it has probably worn you out."
      dated: "Things should start going your way {{ time }}, a little at a time."
      undated: "The cards give no date for your luck to turn, but a rest would help you first."
      for: "{{ card.nom }}, which {{ deed }}, stands for how well you cope. You deal with one thing after another, usually without any thanks."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of tiredness. When you have been waiting a long time for a break, even a dropped cup feels personal."
      close: "You cannot order good luck, but you can give yourself an easier week. Pick one nagging problem that could be fixed, and ask somebody to help you fix it. Leave the rest until you have slept."
    - helps: [openness, clarity]
      hinders: [delay, ideal]
      almost: "You could get a lucky break, but you will probably have to go halfway to meet it."
      not-yet: "Your lucky break does not look close yet, so do not put things off until it comes."
      "no": "Your luck is unlikely to turn by itself just now, so do not wait for it or bet on it."
      lead: "Your luck looks neither good nor bad just now, only a bit stuck."
      dated: "You may get a lucky break {{ time }}, most likely through somebody you talk to."
      undated: "There is no date for your luck to turn, but trying something new would give it a chance."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are still hopeful. You would know a good chance if you saw one."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for waiting until you feel lucky before you try anything. Then every week is much like the last, and nothing new has a way in."
      close: "You cannot make luck happen, but you can give it more chances. Do one thing that costs nothing and might lead somewhere. Ask a favour, accept an invitation, or tell a friend what you are looking for."
details:
  gambling:
    signs: ["casino, slots, betting, bets, poker, roulette, pokies, win it back, gambl*"]
    warning: "The cards will not call a turn in your luck where money is staked."
    note: "Nobody is ever due a win, and the odds are the same after every loss. Keep hold of anything that you cannot spare."
  running-out:
    signs: ["luck ... run|running out"]
    "yes": "The cards see no end to your good run just yet."
    almost: "Your luck should mostly hold, with a hiccup or two."
    not-yet: "Your luck shows no sign of a sharp turn either way."
    "no": "Enjoy your good run, but do not lean on it."
    note: "Luck is not a ration, and having had some does not mean that you owe a bad patch."
    counsel: "While things are going well, see to one thing that you have been leaving to chance."
    avoid: [failed.past, failed.strain, failed.others, failed.delay, out.steadiness, out.support]
  cars:
    names:
      cars: "luck with cars"
      phones: "luck with phones"
      jobs: "luck with jobs"
      landlords: "luck with landlords"
      houses: "luck with houses|flats"
      money: "luck with money"
      love: "luck in|with love"
      dating: "luck with|in dating"
      men: "luck with men|guys|boys"
      women: "luck with women|girls"
      friends: "luck with friends"
      flatmates: "luck with flatmates"
      roommates: "luck with roommates"
      neighbours: "luck with neighbours|neighbors"
      bosses: "luck with bosses"
      builders: "luck with builders|contractors"
      interviews: "luck with|in interviews"
      exams: "luck with|in exams"
      work: "luck at|with work"
      flats: "luck with flats"
      apartments: "luck with apartments"
      holidays: "luck with holidays|vacations"
      flights: "luck with flights"
      trains: "luck with trains"
      the weather: "luck with the? weather"
      plants: "luck with plants"
      technology: "luck with tech|technology|computers|laptops"
      appliances: "luck with appliances, things stop breaking"
      parking: "luck with parking"
      backgammon: "backgammon luck"
      fishing: "fishing luck, luck with fishing"
    "yes": "Your luck with {{ it }} looks set to improve."
    almost: "Your luck with {{ it }} is on the mend, with a hiccup still to come."
    not-yet: "Your luck with {{ it }} has not turned yet."
    "no": "The cards show no sudden change in your luck with {{ it }}, but no jinx either."
    counsel: "Before you choose the next one, get a second opinion from someone who knows about {{ it }}."
    avoid: [failed.delay, failed.others, out.openness, out.steadiness]
  sibling:
    signs: ["sister|brother|friend|cousin got|gets the|everything|all"]
    note: "Good things are not handed out by family, so nothing that went to someone else came out of your share."
    counsel: "Pick the one thing on their list that you really want, and take a first small step towards your own."
    avoid: [failed.haste, failed.means]
  curse:
    signs: ["curse~, jinx*, hex*, evil eye"]
    "yes": "The cards see no curse on you, and better luck ahead."
    almost: "The cards see no curse on you, and your luck is on the mend."
    not-yet: "The cards see no curse on you, only a bad run that is not quite over."
    "no": "The cards show no sudden stroke of luck, but certainly no curse."
    note: "Never pay anyone who offers to lift one."
    counsel: "List what has gone wrong with the ordinary cause beside each, and see how little is left for a curse to explain."
  bad-omen:
    signs: ["mirror, black cat, ladder, magpie, friday the 13, spilt|spilled salt"]
    note: "Old omens have no hold on you, beyond making you notice every small thing that goes wrong."
    counsel: "Give the omen a day in which you note only what goes right, and see how it stands up."
    avoid: [failed.others, failed.means]
  good-omen:
    signs: ["clover, horseshoe, shooting star, ladybird, ladybug, penny, bird poo*"]
    note: "A lucky sign at least shows that you are someone who notices things, which is half of luck."
    counsel: "Take your lucky sign as an excuse to ask for something this week, so long as no money rides on it."
    avoid: [failed.past, failed.strain, failed.haste]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, past]
          "yes": "Take it as a lucky sign. Some good fortune does seem to be heading your way."
          lead: "Your lucky sign looks like the start of a run of small things going right."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are the sort of person who notices. People who feel lucky look up more, talk to more strangers and try more doors, and then put it all down to the omen."
          against: "Against you was {{ card.nom }}, the sensible voice saying that it means nothing. But it {{ deed }}, and can have the day off. A bit of superstition is one of the few pleasures that are still free."
          close: "Act like someone who has had a good sign, and you will help it come true. Keep your money in your pocket, and spend the luck on asking for something that you would usually be too shy to."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          almost: "Your lucky sign may well bring something, though more on the scale of a free coffee than a fortune."
          not-yet: "The luck that your sign promises may take a while to turn up."
          "no": "Do not count on a lucky sign to change your fortunes, though it is a nice thing to have."
          lead: "The sign may do more for your mood than for your luck, and that is still worth something."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can still be cheered by a little thing, and hopeful people are quicker to spot a real chance."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: omens are very vague about delivery. They never say what or when, so it is easy to sit back and wait, and then feel let down by a perfectly decent week."
          close: "Treat the sign as a nudge, and give luck something to work with. Stake nothing on it, but make one call or enquiry that you have been putting off."
  streak:
    signs: ["my lucky streak|run, on a lucky streak|run, good luck last|hold|continue, luck hold|last"]
    "yes": "Your good run looks to have further to go."
    almost: "Your good run should last, with a hiccup or two."
    not-yet: "Your good run may pause for a while."
    "no": "Enjoy your good run, but do not lean on it."
    note: "A good spell is the time to put a little by, and never a reason to raise the stakes."
    counsel: "While the good run lasts, see to one thing that you have been leaving to chance."
    avoid: [failed.past, failed.strain, failed.others, out.steadiness, out.support]
  pile-up:
    signs: ["all in a|one, same day|week, one thing after, in threes, everything ... wrong, car died|broke, flat tyre|tire"]
    note: "When mishaps come together they feel personal, but none of them knew about the others."
    counsel: "Sort out whichever mishap is holding up the others, and give the rest a day each."
    avoid: [failed.delay, failed.others, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, means]
          "yes": "Your run of bad luck looks nearly over, with some pleasantly dull days to follow."
          lead: "Your mishaps have bunched up by chance, and there is nothing about you that attracts them."
          dated: "Your run of mishaps should let up {{ time }}, and life get pleasantly dull again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you have kept going. Each thing has landed on top of the last, and you are still here dealing with them."
          against: "Against you was {{ card.nom }}, the feeling of being picked on. But it {{ deed }}. When things go wrong together it seems personal, yet none of them knew about the others."
          close: "You have had a pile-up, and a pile can be cleared one thing at a time. Put right whichever mishap is quickest to fix, and allow yourself to be unreasonably pleased about it."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, haste]
          almost: "Your luck should turn soon, though there may be some clearing up to do first."
          not-yet: "This run of mishaps may not feel over until you have had a chance to catch your breath."
          "no": "Do not wait for your luck to turn by itself, when a rest and some help would do more."
          lead: "There is no jinx behind these mishaps, but each one leaves you more frazzled for the next."
          dated: "Your run of mishaps should ease {{ time }}, as you get the backlog sorted."
          undated: "There is no date for your luck to turn, but clearing one mishap will make the rest look smaller."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the help you can call on. After a run like this, you have a story that would get sympathy out of a traffic warden."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wear of one thing after another. Each costs time, money or sleep, until a dropped spoon feels like part of the plot."
          close: "You cannot order better luck, but you need not sort all this out alone. List the mishaps, deal with the one that cannot wait, and hand another to someone who has offered to help."
  others:
    signs: ["all the luck, everyone else, my|our turn"]
    note: "Luck keeps no queue, which is unfair, but it also means that nobody has had your share."
    counsel: "Decide what you would want your turn to bring, and tell two people who might hear of it first."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [others, delay]
          "yes": "Your turn for some good luck looks to be coming, and you have waited long enough."
          lead: "Good things have not passed you over for ever, and yours may come from a direction you are not watching."
          dated: "Your turn for something good may come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your having kept going through a lean spell. Luck mostly arrives as a chance remark or an opening, and it finds the people who are still turning up."
          against: "Against you was {{ card.nom }}, the sight of everyone else getting theirs. But it {{ deed }}. You hear the good news of fifty people and set it against the life of one."
          close: "Nobody else has had your share, so there is as much luck left for you as ever. Tell two people what you are hoping for, so that it has an address to come to."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, delay]
          almost: "Your turn for some luck may be near, though it could be smaller at first than other people's looks."
          not-yet: "Your turn may not have come just yet, and that is through no fault of yours."
          "no": "Luck does not take turns, unfairly enough, but that also means you have not been skipped."
          lead: "You have not been singled out, though a long wait among lucky people can feel very like it."
          dated: "Some luck of your own may come {{ time }}, so do not give up on it."
          undated: "There is no date for your turn, since luck keeps no queue."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have gone on being pleased for other people, or doing a decent imitation, and that takes some stamina."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for comparison. Other people announce their lucky breaks and keep their dry years to themselves, so it always looks as though the whole queue has been served but you."
          close: "You are allowed to be fed up, and you need not leave everything to luck. Take a few days off from other people's news, and make one request or application that could come back as a yes."
  due:
    signs: ["due, for once, catch a break, deserve, finally"]
    note: "Wanting one thing to go smoothly is a modest request, especially when you have waited for it."
    counsel: "Pick the one break that you would most like, and give it an extra chance this week by asking somebody."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "You could do with a break, and it looks as though one is coming, by way of other people."
          lead: "Your luck should turn with one thing going smoothly, and then another."
          dated: "Your lucky break looks set to come {{ time }}, and from a fairly ordinary direction."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your staying power. You have gone on asking and turning up with very little encouragement, and a break needs just such a person to land on."
          against: "Against you was {{ card.nom }}, the belief that luck is something other people have. After a long wait, it is an easy thing to think. But it {{ deed }}, and a bad record is no forecast."
          close: "You have waited long enough to stop expecting a break, so take care not to wave it past. Accept the next invitation or offer of help that you would normally assume was no use."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, strain]
          almost: "A break is coming, though it may be a modest one to begin with."
          not-yet: "Your lucky break looks a little further off, unfair as that is."
          "no": "Do not count on luck to come to the rescue just now, though you have not been singled out."
          lead: "Things look likelier to improve by inches than by one stroke of luck."
          dated: "You may have to wait for your break, but look for it {{ time }}."
          undated: "Your break has no date yet, and some help from another person may have to come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Whatever you have, you got without much help from fortune, and that has made you more capable than you feel."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the tiring fact that luck keeps no queue. Having waited longest does not make you next, and watching others get served first wears a person down."
          close: "You have managed without luck, but you should not have to manage without help as well. Pick the one thing you most need to go right, and tell somebody who could give it a push."
  bad-run:
    signs:
      - "bad|rotten|worst luck, unlucky, misfortune, bad run|year|streak"
      - "flop era, catch a break, get a break, everything has broken, everything is|has going|gone wrong, everything goes wrong, one thing after another, nothing goes right, nothing is going right, losing streak, terrible|awful|rubbish|crap|shit|lousy|horrible luck, no luck, rough patch, start going my way, start going right"
    note: "A bad run is tiring, but it has no say in what happens next."
    counsel: "Mark the end of the bad run yourself, by fixing one small thing that it left broken."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, past]
          "yes": "The cards see your run of bad luck coming to an end."
          lead: "You are not an unlucky person. Several things have gone wrong close together, and the run looks ready to end."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a clean slate. Tomorrow has no idea what sort of month you have had, and no reason to continue it."
          against: "Against you was {{ card.nom }}, the flinch that you develop after the third mishap, when even a dropped spoon seems to be in on it. But it {{ deed }}, so things should start to feel separate again."
          close: "A bad streak usually ends without announcing it, so you may have to look. For a week, write down one thing each evening that went right."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          almost: "Your luck should improve, though there may be one more nuisance before it does."
          not-yet: "Your bad patch may take a little longer to clear, but it is not permanent."
          "no": "The cards show no sudden change of luck, and no jinx on you either."
          lead: "Your bad luck looks like one trouble leading to the next, and not like anything about you."
          for: "{{ card.nom }}, which {{ deed }}, is your stamina. You have dealt with each thing as it came, which has been more work than anyone has noticed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for having nothing in reserve. One setback uses up your sleep, time and spare cash, so the next lands much harder than it should."
          close: "You cannot order good luck, but you can make the next knock matter less. Fix the one nuisance that keeps causing others, and let somebody help you with it."
  lucky-when:
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, haste]
          "yes": "Luck looks to be on your side, in the form of good timing and helpful people."
          lead: "Your luck looks good for the days ahead, especially wherever other people are involved."
          dated: "Your luckiest spell looks likely to fall {{ time }}, so leave a little room for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the happy accident: the cancellation that lets you in, or bumping into just the person you needed."
          against: "Against you was {{ card.nom }}, the habit of assuming the answer will be no, which lets a lot of good fortune go by unclaimed. But it {{ deed }}, and you should feel more like chancing a question."
          close: "This is the kind of luck that comes to people who ask, and it has no interest in betting. Think of a request you have been putting off, and make it on the first morning you wake up cheerful."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, ideal]
          almost: "There is some luck about for you, though it comes late and in small change."
          not-yet: "Your lucky spell looks a little further off than the days you are asking about."
          "no": "Your luck looks ordinary for now, with no windfall and nothing against you either."
          lead: "The outlook is for middling luck, with things going about as well as you arrange them."
          dated: "Luck is taking its time, and your best spell should come {{ time }}."
          undated: "No lucky day stands out yet, so pick the one that suits you and prepare for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for good management, which from a distance is very hard to tell from good fortune."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of saving things up for a lucky day. Such days are only ever recognised afterwards, and some perfectly usable Tuesdays get wasted in the waiting."
          close: "You can get along nicely without luck, provided you leave nothing depending on it. Take the thing you most want to go well, and give it ten minutes' more preparation than it seems to need."
out:
  openness:
    with: past
    why: "Your best chances lie a little outside your usual routine."
    for: "You keep your eyes open and do not mind a change of plan. That is how you come to spot the notice that everyone else walks past."
    against: "Any habit of expecting the worst is wearing off. Past setbacks are beginning to look like plain accidents."
    close: "Now that you are less busy bracing yourself, you can afford to look around. Take a different way home this week, and follow up one thing that catches your eye."
  steadiness:
    with: delay
    why: "Much of your good fortune will be your own persistence paying off."
    for: "You have kept trying through a spell when nothing came of it. Each attempt has taught you something, or put you in somebody's mind."
    against: "The long wait for some reward is ending, and things that you had almost stopped expecting are on the move."
    close: "So look for your good fortune where you have already put in the work. Think of one enquiry or favour that went unanswered, and send a friendly reminder."
  support:
    with: strain
    why: "Your good fortune is most likely to come through other people."
    for: "You have well-wishers, and they hear of things that you do not. One of them mentioning your name could do more than any lucky charm."
    against: "The weariness of dealing with one mishap after another is passing, and you are starting to feel like company again."
    close: "As your energy returns, let your friends know what you are hoping for. Tell two of them what a lucky break would look like."
failed:
  haste:
    with: steadiness
    why: "Hurrying to make up for a setback is the surest way to cause another."
    for: "You have the patience to do a thing slowly and properly. That works equally well on lucky days and unlucky ones."
    against: "When something goes wrong, it is tempting to rush to put it right the same day. That is when corners get cut, and one mishap turns into three."
    close: "So after the next setback, slow down. Leave a full day before trying again, and never risk money to make up for a loss."
  past:
    with: clarity
    why: "Past setbacks can make you feel unluckier than you really are."
    for: "You are fair-minded about evidence. If a friend claimed to be jinxed, you would want to hear about the times when nothing went wrong."
    against: "Old disappointments stay in the memory, while the bus that came on time is forgotten. After a while it can seem hardly worth trying."
    close: "So be as fair to yourself, and count the good along with the bad. For one week, note everything that goes right, including the things that merely work."
  strain:
    with: support
    why: "Every mishap hits twice as hard when you are already worn down."
    for: "You have people who would help you, which is one piece of good fortune that does not depend on how the week is going."
    against: "Tiredness makes a lost key feel like the last straw. With no energy to spare, one small accident can spoil the whole day."
    close: "So let other people take some of the strain for now. Pick the most tiresome thing that has gone wrong, and ask for a hand with it."
  delay:
    with: openness
    why: "Lucky breaks come oftener to people who are out and about."
    for: "You are curious about people, and much of what gets called luck begins with an idle question."
    against: "It is tempting to put everything off until things are going better. But fewer outings mean fewer happy accidents, and the quiet weeks then look like more bad luck."
    close: "So go out and be curious now, without waiting for a better week. Try one thing that costs nothing, and talk to somebody you do not know."
  others:
    with: warmth
    why: "Luck never looks worse than when it is set beside somebody else's."
    for: "You have a generous nature, and can be truly pleased for someone. That makes people want to pass good things your way."
    against: "Somebody else always seems to get things more easily. That can make you want to avoid the very people who could help you."
    close: "So be glad for them, and stay in touch. Congratulate one person who has done well lately, and ask how it really came about."
  means:
    with: clarity
    why: "What feels like bad luck often comes of having little time or money to spare."
    for: "You can see plainly which troubles were pure chance and which are liable to happen again. The second kind can be planned for."
    against: "When time or money is tight, a late bus or a broken appliance becomes a crisis. With more to fall back on, you would forget it by teatime."
    close: "So prepare for whichever trouble is likeliest to recur. Take one small precaution this week: an earlier start, a spare key, a reminder."
