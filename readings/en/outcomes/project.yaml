# Whether the asker's project will succeed. It may be for work, for study or their own, and at any stage.
"yes": "Your project looks set to succeed."
almost: "Your project can succeed, though one part needs attention."
not-yet: "The project has further to go before it shows results."
"no": "In its present form, the project looks unlikely to do all that you hope."
dated: "Your project may bear fruit {{ time }}."
early: "A first result from the project may show {{ time }}."
undated: "The cards cannot say when the project will bear fruit."
out:
  steadiness:
    with: delay
    why: "Your project is being carried by the hours that you keep giving it."
    for: "You return to it whether or not you feel inspired, and the dull groundwork that others skip is what will make it hold."
    against: "The stretch with nothing to show is ending, and separate pieces are beginning to join up."
    close: "So the groundwork is about to repay you in progress that you can see. Choose the piece that is nearest to finished, and complete it before starting another."
  openness:
    with: ideal
    why: "This project gains from your willingness to let it change."
    for: "You treat a setback as information, and you are quick to notice when an accident is better than the plan."
    against: "The first perfect picture of it is fading, which leaves you free to see the merits of what you are actually making."
    close: "Follow what is working, now that the old picture no longer forbids it. Name the part that has turned out better than expected, and give it your next free hour."
  support:
    with: strain
    why: "Your project has more people behind it than you tend to remember."
    for: "There are those who want it to work and have something to offer, from a skill to a sensible second opinion."
    against: "The feeling that it all rests on you is lifting, and the work is becoming enjoyable again."
    close: "So let them further in, and it will stay that way to the finish. Send a short account of your progress to someone who has shown interest, with one specific request."
failed:
  ideal:
    with: clarity
    why: "Your project keeps growing, and its finish moves further off each time."
    for: "You can still say what it was meant to do in the first place, and that gives you a test for every addition."
    against: "Each new idea seems too good to leave out. The imagined result gets finer by the week, while the real one has many beginnings and nothing that works yet."
    close: "So hold each bright idea up against the original purpose. Write it at the top of your plan, and shelve whatever does not serve it."
  delay:
    with: steadiness
    why: "The danger to this project is the long middle, where nothing seems to move."
    for: "You can work without the thrill of novelty, a little at a time, and that is how the middle gets crossed."
    against: "A project is easily put aside for things that are due sooner. After each gap, half of your time goes on remembering where you were."
    close: "Small, regular visits will keep those gaps from opening. Give the project a fixed slot, and end each one by writing down the very next thing to do."
  silence:
    with: openness
    why: "Your project needs an outside opinion sooner than you would like."
    for: "You can hear a suggestion without taking it as an insult, and change course while changing is still cheap."
    against: "It is natural to keep the thing to yourself until it is presentable. A wrong assumption then gets built in, when one remark could have caught it."
    close: "So put your open mind to use while the work is still rough. Show it to one person of the kind it is meant for, and ask what puzzles them."
  others:
    with: warmth
    why: "The project depends on people to whom it matters less than it does to you."
    for: "Your enthusiasm for it is catching, and you make those who help feel that their part was noticed."
    against: "Anyone whose help or approval you need has other priorities. Your request sits at the bottom of their list, and the whole thing waits with it."
    close: "People move a job up the list when they feel wanted for it. Tell the person you most depend on why their part matters, and agree a day for it."
  means:
    with: support
    why: "Your project calls for more time and materials than you have."
    for: "You know people with skills, tools and experience, and much of what you lack is lying idle with one of them."
    against: "Everything takes a little longer and costs a little more than the estimate. The shortfall shows up near the end, when there is least room to deal with it."
    close: "So find the shortfall early, while your friends have time to be useful. List what the project still needs, and who could help with each item."
  doubt:
    with: steadiness
    why: "You keep reopening the question of whether this project is any good."
    for: "You are capable of carrying on through a day when you do not believe in it, and work done on such days is just as sound."
    against: "Half-made things always look unpromising. Doubt takes that as a reason to rethink, and you pull up a decision before it has had time to work."
    close: "Let persistence have the working days, and give doubt an appointment. Choose the next milestone, and save every misgiving on a list until you get there."
